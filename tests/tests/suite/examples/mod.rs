//! The gallery and the folder browser, with no window.

#[cfg(unix)]
mod browser;
mod gallery;
mod saves;
