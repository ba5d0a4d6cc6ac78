//! What the integration tests share with the `replay` and `monkey` binaries.

pub mod monkey;
pub mod replay;
