//! The gallery and the two browsers, with no window.

#[cfg(unix)]
mod browser;
mod gallery;
mod saves;
mod servers;
mod theme_watch;
