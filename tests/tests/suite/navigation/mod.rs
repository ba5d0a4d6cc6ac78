//! Where moves go, and how the selection is kept.

mod audit;
mod field_reports;
mod moves;
mod recovery;
mod scan;
mod scopes;
mod screens;
mod selection;
