//! A learner's program as text. This crate reads, edits and instruments programs, and runs nothing.
//! It changes with the command, and promises no stable API.
//!
//! A [`Source`] is the text, and can be searched with regular expressions in every language. A
//! [`Code`] is a source that tree-sitter has parsed.

pub mod diagnostics;
pub mod edits;
mod entry;
pub mod instrument;
pub mod judge_like;
mod language;
mod line_change;
pub mod portable;
mod queries;
pub mod rewrites;
pub mod side_effects;
mod source;
mod syntax;

pub use entry::Entry;
pub use language::{Dialect, Language, Recipe, TabledLanguage};
pub use line_change::LineChange;
pub use queries::Function;
pub use source::Source;
pub use syntax::Code;

/// Whether all of `inner` is in `outer`.
fn holds(outer: &std::ops::Range<usize>, inner: &std::ops::Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
