//! The inside of `gridwise check`: what to run, and what the results mean. It changes with the
//! command, and promises no stable API.
//!
//! ```text
//! Judge, seed ─► cases ─► run until one fails ─► shrink ─► name the mistakes ─► find the line ─► Report
//!                                 └───────────────────── Runner ────────────────────┘
//! ```
//!
//! This crate has no process, thread, file or clock, and no words for people. Programs run behind
//! [`Runner`], and a [`Report`] holds facts.

mod advice;
mod bench;
mod budget;
mod case;
mod catalogue;
mod checker;
mod complaint;
mod cuts;
mod diagnosis;
mod difference;
mod edits;
mod effects;
mod entry;
mod evidence;
mod flawed_run;
mod identity;
mod inquiry;
mod judge;
pub mod judge_like;
mod language;
mod locate;
mod mistake;
mod observer;
mod pace;
mod pasted;
mod puzzle;
mod puzzles;
mod report;
pub mod runner;
mod session;
mod shrink;
mod source;
mod suite;
mod sweep;
mod symptoms;
mod syntax;
#[cfg(test)]
mod tests;
mod theory;
mod trial;
mod trials;

pub use advice::Advice;
pub use case::{Case, Input};
pub use catalogue::{Example, Mistaken};
pub use checker::Checker;
pub use complaint::FirstError;
pub use difference::{Difference, Token};
pub use effects::{Effect, Reach};
pub use evidence::{
    Breach, Clue, Evidence, Failing, Feature, LineChange, Shared, Unsearched, Whereabouts,
    WrongMove,
};
pub use flawed_run::{Breakdown, Event, FlawedRun, FlawedStep};
pub use judge::Judge;
pub use language::Language;
pub use mistake::Mistake;
pub use observer::{Observer, Phase};
pub use pasted::{Lookalike, Pasted};
pub use puzzle::{Limits, Stage};
pub use report::{Cause, Fault, Finding, Report, Symptom, Unexplained, Warning};
pub use runner::Runner;
pub use session::{Attempt, Goal, Halt};
pub use source::Source;
pub use trial::Verdict;
