//! How much effort a search may take.
//!
//! A budget counts runs, so that a busy machine reaches the same result as an idle one. Its unit is
//! one run of a compiled program on a small input, which takes about a millisecond. Other runs, and
//! the checker's own simulations of a program, count as several, at prices fixed here.
//!
//! What takes far longer than its price also goes on a clock. A search that the clock ends could
//! have gone further on another machine, and so the check is then *cut short*.

use std::cell::Cell;
use std::iter;
use std::time::Duration;

use gridwise_problems::Input;
use gridwise_source::Language;

use crate::observer::Observer;
use crate::runner::{Ending, Run, Solution};

/// The cells that a compiled program visits in the time of one run, at 2 ns each.
const CELLS_PER_RUN: u64 = 500_000;
const SECONDS_PER_RUN: f64 = 0.001;
/// A warm runtime starts a case in the time of this many runs.
const WARM_START: u64 = 3;
/// Reading and printing a byte takes as long as visiting this many cells, though an interpreter
/// does that in compiled code, and so is slower at it only up to a point.
const CELLS_PER_BYTE: u64 = 10;
const MAX_SLOWNESS_AT_TEXT: u64 = 10;
/// The most that a run is charged from its input's size alone. A program that prunes does far less
/// work than that size suggests.
const MAX_RUNS_FORESEEN: u64 = 400;
/// A run that is stopped as a hang counts as this many.
const HANG_RUNS: u64 = 400;
/// A run this long goes on the clock. Else a slow program could take hours.
const SLOW: Duration = Duration::from_secs(1);
/// In a search for the line, shorter runs do so too if they take this many times
/// their price. Programs that copy vectors, or search too deep, are far slower than a plain one.
const SLOW_WHEN_LOCATING: Duration = Duration::from_millis(6);
const UNDERPRICED: u64 = 3;
/// A simulation has a switch for every flaw, and runs on one core.
const SIMULATION_SLOWNESS: u64 = 5;
/// Building and comparing a simulation's text costs about this many cells.
const SIMULATION_START: u64 = 5_000;

/// A probe costs at least this many cells, since mutants are built without optimisation.
const MIN_TICK_SLOWNESS: u64 = 5;
/// The runs that are lent to finish a step that has been begun.
const OVERDRAFT_RUNS: u64 = 4_000;

/// What a run of one solution costs.
#[derive(Clone, Copy)]
pub struct Price {
    /// The cost of starting it, in runs.
    start: u64,
    /// How many times longer a cell takes than in a compiled program.
    slowness: u64,
    /// The cost of building it, in runs.
    build: u64,
    /// How many bytes of its code a runtime compiles or loads in the time of one run.
    bytes_per_run: u64,
    /// A run this long may go on the clock.
    slow: Duration,
}

impl Price {
    /// Round figures for each runtime, from the benchmark of `check`.
    pub fn of(solution: &Solution) -> Self {
        let language = match solution {
            Solution::Source(source) => Some(source.language),
            Solution::Command(_) => None,
        };
        let (start, slowness, build) = match language {
            Some(Language::C) => (1, 1, 200),
            Some(Language::Cpp | Language::Rust) => (1, 1, 1500),
            Some(Language::Python) => (15, 200, 100),
            Some(Language::JavaScript) => (40, 10, 100),
            Some(Language::Java) => (100, 10, 1500),
            Some(Language::Tabled(row)) => (row.start_time, 10, 1500),
            None => (15, 10, 0),
        };
        let bytes_per_run = match language {
            Some(Language::Python) => 3_000,
            Some(Language::JavaScript) => 4_000,
            Some(Language::Java) => 20_000,
            _ => u64::MAX,
        };
        Self { start, slowness, build, bytes_per_run, slow: SLOW }
    }

    /// The price where an input's work is only a guess, so that a run's time is the better measure.
    pub fn by_time(self) -> Self {
        Self { slow: SLOW_WHEN_LOCATING, ..self }
    }

    /// How many builds cost as much as `runs`.
    pub fn builds_in(self, runs: u64) -> usize {
        (runs / self.build.max(1)) as usize
    }

    /// The time that a plain solution takes for one cell.
    pub fn seconds_for_a_cell(self) -> f64 {
        self.slowness as f64 * SECONDS_PER_RUN / CELLS_PER_RUN as f64
    }
}

pub struct Budget<'a> {
    /// This and `left` are counted in cells.
    whole: u64,
    left: Cell<u64>,
    /// What is left on the clock, which has a millisecond for each run.
    time_left: Cell<Duration>,
    /// A run this long may go on the clock.
    slow: Duration,
    /// The budget that this is a part of, which pays for all that this does.
    parent: Option<&'a Budget<'a>>,
    /// Whether it goes on when its parent is spent.
    is_overdraft: bool,
    was_cut_short: Cell<bool>,
    pub observer: &'a dyn Observer,
}

impl<'a> Budget<'a> {
    pub fn of_runs(runs: u64, observer: &'a dyn Observer) -> Self {
        let whole = runs.saturating_mul(CELLS_PER_RUN);
        Self {
            whole,
            left: Cell::new(whole),
            time_left: Cell::new(Duration::from_millis(runs)),
            slow: SLOW,
            parent: None,
            is_overdraft: false,
            was_cut_short: Cell::new(false),
            observer,
        }
    }

    pub fn unlimited(observer: &'a dyn Observer) -> Self {
        Self::of_runs(u64::MAX, observer)
    }

    /// At most `runs` of what is left.
    pub fn part(&self, runs: u64) -> Budget<'_> {
        Budget { parent: Some(self), ..Budget::of_runs(runs, self.observer) }
    }

    /// A part that puts more runs on the clock, since the search for a line makes thousands.
    pub fn part_for_locating(&self, runs: u64) -> Budget<'_> {
        Budget { slow: SLOW_WHEN_LOCATING, ..self.part(runs) }
    }

    /// A little more, with which to finish a step that has been begun.
    pub fn overdraft(&self) -> Budget<'_> {
        Budget { slow: self.slow, is_overdraft: true, ..self.part(OVERDRAFT_RUNS) }
    }

    fn outwards(&self) -> impl Iterator<Item = &Budget<'_>> {
        iter::successors(Some(self), |budget| budget.parent)
    }

    /// Whether nothing is left, or the check has been stopped.
    pub fn is_spent(&self) -> bool {
        let is_late = self.left.get() > 0 && self.time_left.get().is_zero();
        self.outwards().filter(|_| is_late).for_each(|budget| budget.was_cut_short.set(true));
        is_late
            || self.left.get() == 0
            || self.parent.is_some_and(|parent| !self.is_overdraft && parent.is_spent())
            || self.observer.should_stop()
    }

    pub fn has_spent(&self, runs: u64) -> bool {
        self.whole - self.left.get() >= runs * CELLS_PER_RUN
    }

    /// Whether the clock has ended it, or a part of it.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.get()
    }

    /// How much is spent of the outermost budget.
    pub fn percent_spent(&self) -> usize {
        let Budget { whole, left, .. } = self.outwards().last().unwrap_or(self);
        100 - (left.get() / (whole / 100).max(1)).min(100) as usize
    }

    pub fn pay_for_run(&self, price: Price, input: &Input, run: &Run) {
        let text =
            input.text.len() as u64 * CELLS_PER_BYTE * price.slowness.min(MAX_SLOWNESS_AT_TEXT);
        self.charge(price, text + input.work.saturating_mul(price.slowness), run);
    }

    /// Pays for a run of a program with probes, which is expected to pass `ticks` of them. It must
    /// first take in `bytes` of code that is new to its runtime.
    pub fn pay_for_ticks(&self, price: Price, ticks: u64, bytes: usize, run: &Run) {
        let loading = bytes as u64 * CELLS_PER_RUN / price.bytes_per_run;
        self.charge(
            price,
            loading.saturating_add(ticks.saturating_mul(price.slowness.max(MIN_TICK_SLOWNESS))),
            run,
        );
    }

    fn charge(&self, price: Price, cells: u64, run: &Run) {
        let start = if run.was_shared { WARM_START } else { price.start };
        let foreseen = match run.ending {
            Ending::OutOfTime => HANG_RUNS * CELLS_PER_RUN,
            _ => cells.saturating_add(start * CELLS_PER_RUN).min(MAX_RUNS_FORESEEN * CELLS_PER_RUN),
        };
        self.pay(foreseen);
        let taken = (run.time.as_millis() as u64).saturating_mul(CELLS_PER_RUN);
        let is_underpriced =
            run.time >= self.slow.min(price.slow) && taken > UNDERPRICED * foreseen;
        if run.time >= SLOW || is_underpriced {
            self.pay_for_time(run.time);
        }
    }

    /// Pays for a build, and for this many runs more. An edit in a build costs as much as one.
    pub fn pay_for_build(&self, price: Price, runs: usize) {
        self.pay((price.build + runs as u64) * CELLS_PER_RUN);
    }

    /// Puts time on the clock that has no price, such as that of a problem's own programs.
    pub fn pay_for_time(&self, taken: Duration) {
        self.outwards().for_each(|it| it.time_left.update(|left| left.saturating_sub(taken)));
    }

    /// Pays for a simulation that visited `work` cells.
    pub fn pay_for_simulation(&self, work: u64) {
        self.pay(SIMULATION_START + work * SIMULATION_SLOWNESS);
    }

    fn pay(&self, cells: u64) {
        self.outwards().for_each(|it| it.left.update(|left| left.saturating_sub(cells)));
    }
}

#[cfg(test)]
mod tests {
    use gridwise_source::Source;

    use super::*;

    struct Nobody;

    impl Observer for Nobody {
        fn progress(&self, _: crate::observer::Phase) {}

        fn should_stop(&self) -> bool {
            false
        }
    }

    fn price(language: Language) -> Price {
        Price::of(&Solution::Source(Source::new("", language, b"")))
    }

    /// Pays for a fresh run of a tiny C program that takes `time` ms.
    fn run(budget: &Budget, time: u64) {
        let run = Run {
            ending: Ending::Finished,
            answer: String::new(),
            stderr: String::new(),
            time: Duration::from_millis(time),
            was_shared: false,
        };
        budget.pay_for_ticks(price(Language::C), 0, 0, &run);
    }

    /// How many runs of `time` ms a part allows, and whether the whole is then cut short.
    fn runs_in(
        part: for<'p> fn(&'p Budget<'static>, u64) -> Budget<'p>,
        time: u64,
    ) -> (usize, bool) {
        let whole = Budget::unlimited(&Nobody);
        let part = part(&whole, 2000);
        let count =
            iter::repeat_with(|| run(&part, time)).take_while(|()| !part.is_spent()).count();
        (count + 1, whole.was_cut_short())
    }

    #[test]
    fn a_search_that_the_clock_ends_is_cut_short_and_one_that_its_count_ends_is_not() {
        let plain = [5, 50, 1000].map(|time| runs_in(Budget::part, time));
        assert_eq!(plain, [(2000, false), (2000, false), (2, true)]);
        let locating = [5, 50, 1000].map(|time| runs_in(Budget::part_for_locating, time));
        assert_eq!(locating, [(2000, false), (40, true), (2, true)]);
    }

    #[test]
    fn a_part_ends_with_the_whole_and_an_overdraft_does_not() {
        let whole = Budget::of_runs(1000, &Nobody);
        let part = whole.part(5000);
        part.pay_for_build(price(Language::C), 100);
        assert_eq!((part.percent_spent(), part.is_spent()), (30, false));
        part.overdraft().pay_for_simulation(140 * CELLS_PER_RUN);
        assert_eq!([&whole, &part, &part.overdraft()].map(Budget::is_spent), [true, true, false]);
        assert_eq!([Language::C, Language::Cpp].map(|it| price(it).builds_in(3000)), [15, 2]);
    }
}
