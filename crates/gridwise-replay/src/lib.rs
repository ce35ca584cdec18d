//! The inside of `gridwise show`. It changes with the command, and promises no stable API.
//!
//! ```text
//! reference ─► Story ─► Replay (frames of changes) ─► View ─► terminal, page, picture
//! ```
//!
//! A [`Story`] is all that is particular to one problem. No renderer knows any rule.

mod cells;
mod look;
pub mod page;
pub mod picture;
mod replay;
mod steps;
pub mod stories;
pub mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub use replay::{Error, Replay, Story};
pub use steps::Steps;
