//! The benchmarks' scenes and peers. `docs/performance.md` has the method.
#![expect(missing_docs, reason = "each row is described in docs/performance.md")]

pub mod buttons;
pub mod column;
pub mod dropdown;
pub mod layout;
pub mod moves;
pub mod options;
pub mod signals;
pub mod survey;
pub mod timing;
