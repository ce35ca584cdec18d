//! One run of the program on one case, and what it means.

use std::sync::Arc;
use std::time::Duration;

use crate::case::Case;
use crate::difference::{Difference, same_words};
use crate::runner::{Crash, CrashCause, Ending, Entry, Job, Run};
use crate::source::Source;

/// What runtimes say when they are refused memory. An abort alone is no such sign.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "allocation failed",
];
/// What they say when the stack runs out.
const STACK_OVERFLOW: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack",
    "overflowed its stack",
    "stack overflow",
];
/// What they say when a write is past the end of an array, such as a queue of a fixed size.
const ARRAY_IS_FULL: [&str; 6] = [
    "list assignment index out of range",
    "Invalid array length",
    "stack smashing",
    "malloc(): ",
    "realloc(): ",
    "Queue full",
];
/// No array as long as this is needed for a grid of a few cells.
const LONG_ARRAY: u64 = 64;
/// What they say when a file is not there.
const NO_SUCH_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "No such file", "no such file"];

/// A judge's word on a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the judges' own")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// The name in JSON, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong_answer",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::CompileError => "compile_error",
        }
    }
}

pub struct Trial<I> {
    pub case: Arc<Case<I>>,
    pub run: Run,
    /// The time that it was allowed.
    pub limit: Duration,
    /// Whether it ran out of a time that was less than its due.
    pub was_given_up: bool,
    pub verdict: Verdict,
}

fn says(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

impl<I> Trial<I> {
    /// `due` is the time past which the run would be a fault.
    pub fn new(case: Arc<Case<I>>, job: &Job, due: Duration, run: Run, entry: Entry) -> Self {
        let is_right = || match entry {
            Entry::Main => same_words(&case.expected, &run.answer),
            // A judge compares a returned grid row by row.
            Entry::Function => Difference::between(&case.expected, &run.answer).is_none(),
        };
        let verdict = match run.ending {
            Ending::Finished if is_right() => Verdict::Passed,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) if says(&run.stderr, &OUT_OF_MEMORY) => Verdict::MemoryLimit,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        let was_given_up =
            verdict == Verdict::TimeLimit && (job.time_limit < due || run.was_shared);
        Self { case, run, limit: job.time_limit, was_given_up, verdict }
    }

    /// Whether it was ended for its time, its memory or its output. An endless loop meets whichever
    /// limit comes first.
    pub fn hit_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    pub fn fails_like(&self, failure: &Self) -> bool {
        self.verdict == failure.verdict || self.hit_a_limit() && failure.hit_a_limit()
    }

    /// Whether it repeats a trial of the same input.
    pub fn did_as(&self, other: &Self) -> bool {
        self.fails_like(other)
            && (!self.finished() || same_words(&self.run.answer, &other.run.answer))
    }

    /// Whether the program gave an answer, right or wrong.
    pub fn finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    pub fn crash_cause(&self) -> Option<CrashCause> {
        match self.run.ending {
            Ending::Crashed(Crash::Killed { cause, .. }) => cause,
            _ => None,
        }
    }

    /// Whether the runtime or the system said so.
    pub fn overflowed_its_stack(&self) -> bool {
        self.crash_cause() == Some(CrashCause::StackOverflow)
            || says(&self.run.stderr, &STACK_OVERFLOW)
    }

    /// Whether a run on a tiny input ended as an endless loop or recursion would.
    pub fn ran_away(&self) -> bool {
        let index = Source::pattern(r"(?:Index|IndexOutOfBoundsException:|the index is) (\d+)");
        let mut indices = index.captures_iter(&self.run.stderr);
        let overran_an_array = says(&self.run.stderr, &ARRAY_IS_FULL)
            || indices.any(|found| found[1].parse().is_ok_and(|index: u64| index >= LONG_ARRAY));
        self.hit_a_limit()
            || !self.finished() && overran_an_array
            || self.overflowed_its_stack()
            || self.crash_cause() == Some(CrashCause::InvalidAccess)
    }

    pub fn missed_a_text_file(&self) -> bool {
        let misses = |line: &str| says(line, &NO_SUCH_FILE) && line.to_lowercase().contains(".txt");
        self.run.stderr.lines().any(misses)
    }
}
