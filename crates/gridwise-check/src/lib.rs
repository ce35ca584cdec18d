//! The inside of `gridwise check`. It changes with the command, and promises no stable API.
//!
//! ```text
//! source ─ build ─► Program ─┐
//!                            ├─► run until one fails ─► diagnose ─► shrink ─► Report
//! seed ─ generate ─► Suite ──┘
//! ```
//!
//! Everything particular to one problem is behind [`Puzzle`].

mod diagnose;
mod error;
mod lab;
mod mistake;
mod process;
mod program;
mod puzzle;
pub mod puzzles;
mod session;
mod shrink;
mod suite;
mod symptoms;

pub use error::Error;
pub use lab::{Trial, Verdict};
pub use mistake::Mistake;
pub use program::Solution;
pub use puzzle::{Puzzle, Rival, RivalStep};
pub use session::{Checker, Fault, Finding, Observer, Phase, Report};
pub use suite::{Case, examples};
