//! The other crates' facts, as messages. Most are a `From` for [`Message`](crate::Message).

pub mod check;
pub mod evidence;
mod input;
#[cfg(feature = "native")]
mod paint;
pub mod problem;
pub mod report;
#[cfg(feature = "native")]
mod runner;
mod system;

pub use input::{STORED_SAMPLE, unreadable};

use crate::{Argument, message};

/// "a, b or c".
pub fn any_of(choices: &[impl AsRef<str>]) -> Argument {
    let choices: Vec<&str> = choices.iter().map(AsRef::as_ref).collect();
    match choices.split_last() {
        Some((&last, some @ [_, ..])) => message!(either, some = some.join(", "), last).into(),
        _ => choices.concat().into(),
    }
}
