//! The integration tests, in one binary so that they link once. All go through the public API.

mod backend;
mod controls;
mod examples;
mod fitting;
mod input;
mod layout;
mod limits;
mod live;
mod monkey;
mod motion;
mod navigation;
mod reactive;
mod reference;
mod seats;
mod skins;
mod support;
mod text;
mod widgets;
