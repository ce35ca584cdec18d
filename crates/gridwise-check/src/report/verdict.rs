//! How a run fails, in a judge's word and in detail.

use std::time::Duration;

use gridwise_problems::Difference;

use crate::runner::Crash;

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
    /// Whether the run was ended for its time, its memory or its output. An endless loop meets
    /// whichever limit comes first.
    pub(crate) fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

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

/// How a run failed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Symptom {
    /// Its answer is not the right one.
    Differs(Difference),
    /// Several answers are right, but the problem's checker refused this one, in these words.
    Refused(String),
    /// Its answer has the right words, but other spaces on this line, counted from 0.
    Misspaced(usize),
    /// Its answer is its language's word for nothing.
    ReturnedNothing,
    /// It ended with an error.
    Crashed(Crash),
    /// It ended with an error, though it had printed the right answer.
    CrashedAfterAnswering(Crash),
    /// It was still running after this long.
    OutOfTime(Duration),
    /// It used more than this many bytes of memory, or was refused some.
    OutOfMemory(u64),
    /// It printed more than this many bytes.
    TooMuchOutput(usize),
}

impl Symptom {
    /// A judge's word for it.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Differs(_) | Self::Refused(_) | Self::Misspaced(_) | Self::ReturnedNothing => {
                Verdict::WrongAnswer
            }
            Self::Crashed(_) | Self::CrashedAfterAnswering(_) => Verdict::RuntimeError,
            Self::OutOfTime(_) => Verdict::TimeLimit,
            Self::OutOfMemory(_) => Verdict::MemoryLimit,
            Self::TooMuchOutput(_) => Verdict::OutputLimit,
        }
    }
}
