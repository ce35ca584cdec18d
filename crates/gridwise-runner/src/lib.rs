//! Runs solutions for `gridwise check` on this machine: toolchains, drivers, processes and limits.
//! It changes with the command, and promises no stable API.
//!
//! ```text
//! Variant ─ plan ─► files and commands ─ build ─► Program ─ a process or a worker ─► Run
//! ```

mod compile;
mod error;
mod folder;
mod java;
mod judge_like;
mod native;
mod parallel;
mod plan;
mod process;
mod program;
mod toolchain;

use std::ops::ControlFlow;

pub use error::Error;
use gridwise_check::runner::{Job, Run, RunError, Runner, Variant};
use program::Program;

/// Runs jobs in processes, several at once. Dropping it removes all that it built, and ends all
/// that it started.
pub struct Processes<'a> {
    should_stop: &'a (dyn Fn() -> bool + Sync),
    at_once: usize,
    built: Vec<Program>,
}

impl<'a> Processes<'a> {
    /// `should_stop` is asked many times a second, from any thread.
    pub fn new(should_stop: &'a (dyn Fn() -> bool + Sync), at_once: usize) -> Self {
        Self { should_stop, at_once, built: Vec::new() }
    }

    /// Frees the memory of warm runtimes, but keeps what was built.
    pub fn rest(&self) {
        self.built.iter().for_each(Program::rest);
    }

    fn program(&mut self, variant: &Variant) -> Result<&Program, RunError<Error>> {
        let known = self.built.iter().position(|program| program.variant() == variant);
        if known.is_none() {
            self.built.push(Program::build(variant, self.should_stop)?);
        }
        Ok(&self.built[known.unwrap_or(self.built.len() - 1)])
    }
}

impl Runner for Processes<'_> {
    type Error = Error;

    /// This blocks, so its future is ready when it is first polled.
    async fn run(
        &mut self,
        variant: &Variant,
        jobs: &[Job<'_>],
        mut take: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), RunError<Error>> {
        let Self { should_stop, at_once, .. } = *self;
        let program = self.program(variant)?;
        let run = |job: &Job, is_needless: &dyn Fn() -> bool| {
            program.run(job, &|| is_needless() || should_stop())
        };
        let flow = parallel::in_order(jobs, at_once, run, |run| match run {
            Ok(run) => take(run).map_break(Ok),
            Err(error) => ControlFlow::Break(Err(error)),
        });
        flow.break_value().unwrap_or(Ok(()))
    }
}
