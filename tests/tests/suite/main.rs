//! The integration tests, in one binary so that they link once. All go through the public API.

mod reference;
mod screens;
