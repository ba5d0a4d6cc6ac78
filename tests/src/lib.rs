//! What the integration tests share with the `replay` and `monkey` binaries and the benchmarks.

pub mod monkey;
pub mod replay;
pub mod scan;
pub mod stage;
