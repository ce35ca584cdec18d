//! The outcome of a check, as facts. The terminal, JSON and the page are views of it.

use std::time::Duration;

use gridwise::slide::Move;

use crate::advice::Advice;
use crate::case::Case;
use crate::complaint::FirstError;
use crate::difference::{Difference, same_words};
use crate::evidence::{Evidence, Unsearched, Whereabouts};
use crate::flawed_run::FlawedRun;
use crate::judge::Judge;
use crate::language::Language;
use crate::mistake::Mistake;
use crate::runner::{BuildFailure, Crash, Ending};
use crate::trial::{Trial, Verdict};

/// Worth a word, where the judge's own limit is not known.
const SLOW: Duration = Duration::from_secs(3);
/// What a function that returns nothing gives in Python, Java and JavaScript.
const NOTHING: [&str; 3] = ["None", "null", "undefined"];

/// The outcome of a check.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// The problem.
    pub judge: Judge,
    /// The program's, if it is known.
    pub language: Option<Language>,
    /// What chose the cases.
    pub seed: u64,
    /// How many cases ran, up to the first that failed.
    pub cases: usize,
    /// How many were made smaller, or left out, because the program is too slow for them.
    pub resized: usize,
    /// The longest of their runs.
    pub slowest: Duration,
    /// What they showed.
    pub finding: Finding,
    /// Of a program that passed: where it did so by luck.
    pub undefined: Option<Evidence>,
    /// Of a program that passed: whether it printed its numbers on other lines than one for each row.
    pub has_other_layout: bool,
}

/// What a check found.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// Every answer was right.
    Passed,
    /// No case could run.
    CompileError {
        /// What the compiler did.
        failure: BuildFailure,
        /// The start of that.
        first_error: FirstError,
        /// The habits that it refused, where they are known ones.
        advice: Vec<Advice>,
    },
    /// Some case failed.
    Fault(Box<Fault>),
}

/// A failure, shrunk and explained.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    /// The smallest failing case.
    pub case: Case,
    /// False if shrinking ran out of budget.
    pub is_minimal: bool,
    /// Whether the program has answered one input in two ways.
    pub is_unstable: bool,
    /// What the program answered.
    pub actual: String,
    /// What it wrote to standard error.
    pub stderr: String,
    /// What was wrong with that.
    pub symptom: Symptom,
    /// In 2048, the fewest moves that reach the right answer.
    pub winning_moves: Option<Vec<Move>>,
    /// Why it fails.
    pub cause: Cause,
    /// Where it does.
    pub whereabouts: Whereabouts,
    /// The program's own grids, up to the first wrong one.
    pub own_run: Option<FlawedRun>,
}

/// What is known of why a program fails.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cause {
    /// Empty if none is known. Those that account for the failing case come first.
    pub mistakes: Vec<Mistake>,
    /// They at work on the case, where they can be imitated.
    pub flawed_run: Option<FlawedRun>,
    /// Where the program fails for some other reason too.
    pub unexplained: Option<Unexplained>,
    /// For a deep recursion: whether a large stack is all that the program lacks.
    pub passes_with_more_stack: Option<bool>,
    /// Whether the search was stopped, or ran out of budget, before it ended.
    pub is_cut_short: bool,
}

/// Failures that the named mistakes do not account for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unexplained {
    /// The one that is shown.
    ThisInput,
    /// Only others.
    OtherInputs,
}

/// Something to know beside the verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Warning {
    /// The program is right, but a judge would likely not have waited for it.
    Slow,
    /// See [`Fault::is_unstable`].
    Unstable,
    /// See [`Report::undefined`].
    UndefinedBehaviour,
    /// See [`Cause::is_cut_short`].
    CutShort,
    /// See [`Report::has_other_layout`].
    Layout,
    /// See [`Whereabouts::unsearched`].
    NotSearched,
}

impl Warning {
    /// The name in JSON, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Unstable => "unstable",
            Self::UndefinedBehaviour => "undefined-behaviour",
            Self::CutShort => "cut-short",
            Self::Layout => "layout",
            Self::NotSearched => "not-searched",
        }
    }
}

/// How a run failed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Symptom {
    /// Its answer is not the right one.
    Differs(Difference),
    /// Its answer is its language's word for nothing.
    ReturnedNothing,
    /// It ended with an error.
    Crashed(Crash),
    /// It ended with an error, though it had printed the right answer.
    CrashedAfterAnswering(Crash),
    /// It was still running after this long.
    OutOfTime(Duration),
    /// It used too much memory, or was refused some.
    OutOfMemory,
    /// It printed too much.
    TooMuchOutput,
}

impl Report {
    /// A judge's word for it.
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Passed => Verdict::Passed,
            Finding::CompileError { .. } => Verdict::CompileError,
            Finding::Fault(fault) => fault.symptom.verdict(),
        }
    }

    /// The failure, if a case failed.
    pub fn fault(&self) -> Option<&Fault> {
        if let Finding::Fault(fault) = &self.finding { Some(fault) } else { None }
    }

    /// The judge's limit for one case in the program's language, if the judge's limit is known.
    pub fn time_limit(&self) -> Option<Duration> {
        let limit = self.judge.limits().time?;
        Some(self.language.map_or(limit, |language| language.with_extra_time(limit)))
    }

    /// Why the search for the line was skipped, if it was.
    pub fn unsearched(&self) -> Option<&Unsearched> {
        self.fault()?.whereabouts.unsearched.as_ref()
    }

    /// Its warnings.
    pub fn warnings(&self) -> Vec<Warning> {
        let is_over = self.slowest > self.time_limit().unwrap_or(SLOW);
        let is_slow = self.resized > 0 || is_over && self.finding == Finding::Passed;
        let all = [
            (Warning::Slow, is_slow),
            (Warning::Unstable, self.fault().is_some_and(|fault| fault.is_unstable)),
            (Warning::UndefinedBehaviour, self.undefined.is_some()),
            (Warning::CutShort, self.fault().is_some_and(|fault| fault.cause.is_cut_short)),
            (Warning::Layout, self.has_other_layout),
            (Warning::NotSearched, self.unsearched().is_some()),
        ];
        all.into_iter().filter_map(|(warning, holds)| holds.then_some(warning)).collect()
    }
}

impl Symptom {
    /// `failure` must not have passed.
    pub(crate) fn of<I>(failure: &Trial<I>) -> Self {
        let Trial { case, run, limit, verdict, .. } = failure;
        match &run.ending {
            _ if *verdict == Verdict::MemoryLimit => Self::OutOfMemory,
            Ending::Finished if NOTHING.contains(&run.answer.trim()) => Self::ReturnedNothing,
            Ending::Finished => Self::Differs(
                Difference::between(&case.expected, &run.answer).expect("a wrong answer differs"),
            ),
            Ending::Crashed(crash) if same_words(&case.expected, &run.answer) => {
                Self::CrashedAfterAnswering(crash.clone())
            }
            Ending::Crashed(crash) => Self::Crashed(crash.clone()),
            Ending::OutOfTime => Self::OutOfTime(*limit),
            Ending::OutOfMemory => Self::OutOfMemory,
            Ending::TooMuchOutput => Self::TooMuchOutput,
        }
    }

    /// Whether it is how an endless loop ends.
    pub(crate) fn is_a_runaway(&self) -> bool {
        matches!(self, Self::OutOfTime(_) | Self::OutOfMemory | Self::TooMuchOutput)
    }

    /// A judge's word for it.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Differs(_) | Self::ReturnedNothing => Verdict::WrongAnswer,
            Self::Crashed(_) | Self::CrashedAfterAnswering(_) => Verdict::RuntimeError,
            Self::OutOfTime(_) => Verdict::TimeLimit,
            Self::OutOfMemory => Verdict::MemoryLimit,
            Self::TooMuchOutput => Verdict::OutputLimit,
        }
    }
}
