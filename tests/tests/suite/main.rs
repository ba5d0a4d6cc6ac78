//! The integration tests, in one binary so that they link once. All go through the public API.

mod backend;
mod examples;
mod input;
mod layout;
mod limits;
mod live;
mod monkey;
mod navigation;
mod reactive;
mod reference;
mod support;
mod widgets;
