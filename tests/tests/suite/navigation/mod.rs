//! Where moves go, and how the selection is kept.

mod audit;
mod far;
mod field_reports;
mod links;
mod memory;
mod moves;
mod reading;
mod recovery;
mod scan;
mod scopes;
mod screens;
mod selection;
