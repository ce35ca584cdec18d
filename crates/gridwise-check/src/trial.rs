//! One run of the program on one case, and what it means.

use std::sync::Arc;
use std::time::Duration;

use crate::case::Case;
use crate::difference::{Difference, same_words};
use crate::runner::{Crash, CrashCause, Ending, Entry, Run};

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
    pub verdict: Verdict,
}

fn says(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

impl<I> Trial<I> {
    pub fn new(case: Arc<Case<I>>, run: Run, limit: Duration, entry: Entry) -> Self {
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
        Self { case, run, limit, verdict }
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

    /// Whether the run ended as an endless loop or recursion would.
    pub fn ran_away(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
            || self.overflowed_its_stack()
            || self.crash_cause() == Some(CrashCause::InvalidAccess)
    }

    pub fn missed_a_text_file(&self) -> bool {
        let misses = |line: &str| says(line, &NO_SUCH_FILE) && line.to_lowercase().contains(".txt");
        self.run.stderr.lines().any(misses)
    }
}
