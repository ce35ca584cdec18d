//! How much effort a search may take.
//!
//! A budget counts runs, so that a busy machine reaches the same result as an idle one. Its unit is
//! one run of a compiled program on a small input, which takes about a millisecond. Other runs, and
//! the checker's own imitations of a program, count as several, at prices fixed here.

use std::cell::Cell;
use std::time::Duration;

use crate::language::Language;
use crate::observer::Observer;
use crate::runner::{Ending, Run, Solution};

/// The cells that a compiled program visits in the time of one run, at 2 ns each.
const CELLS_PER_RUN: u64 = 500_000;
const SECONDS_PER_RUN: f64 = 0.001;
/// A warm runtime starts a case in the time of this many runs.
const WARM_START: u64 = 3;
/// Reading and printing a byte takes as long as visiting this many cells, though an interpreter does
/// that in compiled code, and so is slower at it only up to a point.
const CELLS_PER_BYTE: u64 = 10;
const MOST_SLOWNESS_AT_TEXT: u64 = 10;
/// A program that prunes does far less than a plain one, so no run is priced higher beforehand.
const MOST_RUNS_FORESEEN: u64 = 400;
/// A run this long counts as one run for each millisecond. Else a slow program could take hours.
const SLOW: Duration = Duration::from_secs(1);
/// An imitation has a switch for every flaw, and runs on one core.
const IMITATION_SLOWNESS: u64 = 5;
/// Building and comparing an imitation's text costs about this many cells.
const IMITATION_START: u64 = 5_000;

/// What a run of one solution costs.
#[derive(Clone, Copy)]
pub struct Price {
    /// In runs.
    start: u64,
    /// How many times longer a cell takes than in a compiled program.
    slowness: u64,
}

impl Price {
    /// Round figures for each runtime, from the benchmark of `check`.
    pub fn of(solution: &Solution) -> Self {
        let Solution::Source(source) = solution else { return Self { start: 15, slowness: 10 } };
        match source.language {
            Language::C | Language::Cpp | Language::Rust => Self { start: 1, slowness: 1 },
            Language::Python => Self { start: 15, slowness: 200 },
            Language::JavaScript => Self { start: 40, slowness: 10 },
            Language::Java => Self { start: 100, slowness: 10 },
        }
    }

    /// For a plain solution.
    pub fn seconds_for_a_cell(self) -> f64 {
        self.slowness as f64 * SECONDS_PER_RUN / CELLS_PER_RUN as f64
    }
}

pub struct Budget<'a> {
    /// In cells.
    left: Cell<u64>,
    observer: &'a dyn Observer,
}

impl<'a> Budget<'a> {
    pub fn of_runs(runs: u64, observer: &'a dyn Observer) -> Self {
        Self { left: Cell::new(runs.saturating_mul(CELLS_PER_RUN)), observer }
    }

    pub fn unlimited(observer: &'a dyn Observer) -> Self {
        Self::of_runs(u64::MAX, observer)
    }

    /// Also true once the check has been stopped.
    pub fn is_spent(&self) -> bool {
        self.left.get() == 0 || self.observer.should_stop()
    }

    /// Pays for a run on `input`, where a plain solution visits `work` cells.
    pub fn pay_for_run(&self, price: Price, input: &str, work: u64, run: &Run) {
        let start = if run.was_shared { WARM_START } else { price.start };
        let text = input.len() as u64 * CELLS_PER_BYTE * price.slowness.min(MOST_SLOWNESS_AT_TEXT);
        let foreseen = start * CELLS_PER_RUN + text + work.saturating_mul(price.slowness);
        let was_slow = run.time >= SLOW || run.ending == Ending::OutOfTime;
        self.pay(if was_slow {
            (run.time.as_millis() as u64).saturating_mul(CELLS_PER_RUN)
        } else {
            foreseen.min(MOST_RUNS_FORESEEN * CELLS_PER_RUN)
        });
    }

    /// Pays for an imitation that visited `work` cells.
    pub fn pay_for_imitation(&self, work: u64) {
        self.pay(IMITATION_START + work * IMITATION_SLOWNESS);
    }

    fn pay(&self, cells: u64) {
        self.left.update(|left| left.saturating_sub(cells));
    }
}
