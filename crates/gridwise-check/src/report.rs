//! The outcome of a check, as facts. The terminal, JSON and the page are views of it.

use std::time::Duration;

use gridwise::slide::Move;

use crate::case::Case;
use crate::difference::{Difference, same_words};
use crate::flawed_run::FlawedRun;
use crate::judge::Judge;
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
    /// What chose the cases.
    pub seed: u64,
    /// How many cases ran, up to the first that failed.
    pub cases: usize,
    /// What they showed.
    pub finding: Finding,
}

/// What a check found.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// Every answer was right.
    Passed {
        /// The longest run.
        slowest: Duration,
    },
    /// No case could run.
    CompileError(BuildFailure),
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
    /// What the program answered.
    pub actual: String,
    /// What it wrote to standard error.
    pub stderr: String,
    /// What was wrong with that.
    pub symptom: Symptom,
    /// In 2048, the fewest moves that reach the right answer.
    pub winning_moves: Option<Vec<Move>>,
    /// Empty if the cause is unknown.
    pub mistakes: Vec<Mistake>,
    /// Those mistakes at work on the case, where they can be imitated.
    pub flawed_run: Option<FlawedRun>,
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
            Finding::Passed { .. } => Verdict::Passed,
            Finding::CompileError(_) => Verdict::CompileError,
            Finding::Fault(fault) => fault.symptom.verdict(),
        }
    }

    /// The failure, if a case failed.
    pub fn fault(&self) -> Option<&Fault> {
        if let Finding::Fault(fault) = &self.finding { Some(fault) } else { None }
    }

    /// The longest run of a right program, if a judge would likely not have waited for it.
    pub fn too_slow(&self) -> Option<Duration> {
        let Finding::Passed { slowest } = self.finding else { return None };
        (slowest > self.judge.limits().time.unwrap_or(SLOW)).then_some(slowest)
    }
}

impl Symptom {
    /// `failure` must not have passed.
    pub(crate) fn of<I>(failure: &Trial<I>) -> Self {
        let Trial { case, run, limit, verdict } = failure;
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

    fn verdict(&self) -> Verdict {
        match self {
            Self::Differs(_) | Self::ReturnedNothing => Verdict::WrongAnswer,
            Self::Crashed(_) | Self::CrashedAfterAnswering(_) => Verdict::RuntimeError,
            Self::OutOfTime(_) => Verdict::TimeLimit,
            Self::OutOfMemory => Verdict::MemoryLimit,
            Self::TooMuchOutput => Verdict::OutputLimit,
        }
    }
}
