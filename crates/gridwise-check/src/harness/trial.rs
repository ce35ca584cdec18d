//! One run of the program on one case, with its verdict.

use std::sync::Arc;
use std::time::Duration;

use gridwise_problems::{
    Case, Difference, Problem, ProblemError, Ruling, misspaced_line, same_words,
};
use gridwise_source::Entry;
use gridwise_source::diagnostics::crash;

use crate::report::{Symptom, Verdict};
use crate::runner::{Crash, CrashCause, Ending, OUTPUT_LIMIT, Run};

/// What a function that returns nothing gives in Python, Java and JavaScript.
const NOTHING: [&str; 3] = ["None", "null", "undefined"];

pub struct Trial {
    pub case: Arc<Case>,
    pub run: Run,
    pub verdict: Verdict,
    /// Why the problem's checker refused the answer, if it has one.
    pub objection: Option<String>,
    /// The time that the run was allowed.
    pub limit: Duration,
    /// Whether it was ended without a fair chance, so that it proves nothing.
    pub was_given_up: bool,
}

/// The bytes that a run may print. A right answer may have a space and a carriage return more for each
/// digit.
pub fn output_limit(case: &Case) -> usize {
    OUTPUT_LIMIT.max(2 * case.expected.len())
}

/// What the problem makes of the answer of a run that finished.
pub async fn ruling(
    problem: &Problem,
    case: &Case,
    answer: &str,
    entry: Entry,
) -> Result<Ruling, ProblemError> {
    let is_spaced_well = || {
        !problem.conventions.compares_spacing || misspaced_line(&case.expected, answer).is_none()
    };
    let is_the_answer = match entry {
        Entry::Main => same_words(&case.expected, answer) && is_spaced_well(),
        // A judge compares a returned grid row by row.
        Entry::Function => Difference::between(&case.expected, answer).is_none(),
    };
    if is_the_answer { Ok(Ruling::Right) } else { problem.oracle.judge(case, answer).await }
}

/// The verdict on `run`, whose answer may have been found wrong.
pub fn verdict(run: &Run, is_wrong: bool) -> Verdict {
    match run.ending {
        Ending::Finished if is_wrong => Verdict::WrongAnswer,
        Ending::Finished | Ending::BeyondTheHost => Verdict::Passed,
        Ending::Crashed(_) if crash::is_out_of_memory(&run.stderr) => Verdict::MemoryLimit,
        Ending::Crashed(_) => Verdict::RuntimeError,
        Ending::OutOfTime => Verdict::TimeLimit,
        Ending::OutOfMemory => Verdict::MemoryLimit,
        Ending::TooMuchOutput => Verdict::OutputLimit,
    }
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    /// Whether the program gave an answer, right or wrong.
    pub fn finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    /// Whether the run was ended for its time, its memory or its output.
    pub fn hit_a_limit(&self) -> bool {
        self.verdict.is_a_limit()
    }

    pub fn fails_like(&self, failure: &Self) -> bool {
        self.verdict == failure.verdict || self.hit_a_limit() && failure.hit_a_limit()
    }

    /// Whether the program did the same as in another trial of the same input.
    pub fn repeats(&self, other: &Self) -> bool {
        self.fails_like(other)
            && (!self.finished() || same_words(&self.run.answer, &other.run.answer))
    }

    pub fn crash_cause(&self) -> Option<CrashCause> {
        match self.run.ending {
            Ending::Crashed(Crash::Killed { cause, .. }) => cause,
            _ => None,
        }
    }

    /// Whether the runtime or the system said that the stack ran out.
    pub fn overflowed_its_stack(&self) -> bool {
        self.crash_cause() == Some(CrashCause::StackOverflow)
            || crash::is_stack_overflow(&self.run.stderr)
    }

    /// Whether a run on a tiny input ended as an endless loop or recursion would.
    pub fn ran_away(&self) -> bool {
        self.hit_a_limit()
            || !self.finished() && crash::is_array_full(&self.run.stderr)
            || self.overflowed_its_stack()
            || self.crash_cause() == Some(CrashCause::InvalidAccess)
    }

    /// How the run failed. It must not have passed. It was allowed `memory` bytes.
    pub fn symptom(&self, problem: &Problem, memory: u64) -> Symptom {
        let Self { case, run, limit, verdict, objection, .. } = self;
        let (expected, actual) = (&case.expected, &run.answer);
        // Without a model, such a word may be a legal answer.
        let is_nothing = problem.model.is_some() && NOTHING.contains(&actual.trim());
        match &run.ending {
            _ if *verdict == Verdict::MemoryLimit => Symptom::OutOfMemory(memory),
            Ending::Finished if is_nothing => Symptom::ReturnedNothing,
            Ending::Finished if let Some(reason) = objection => Symptom::Refused(reason.clone()),
            Ending::Finished
                if same_words(expected, actual)
                    && let Some(line) = misspaced_line(expected, actual) =>
            {
                Symptom::Misspaced(line)
            }
            Ending::Finished => {
                Symptom::Differs(Difference::between(expected, actual).expect("it is wrong"))
            }
            Ending::Crashed(crash) if same_words(expected, actual) => {
                Symptom::CrashedAfterAnswering(crash.clone())
            }
            Ending::Crashed(crash) => Symptom::Crashed(crash.clone()),
            Ending::OutOfTime => Symptom::OutOfTime(*limit),
            Ending::OutOfMemory => Symptom::OutOfMemory(memory),
            Ending::TooMuchOutput => Symptom::TooMuchOutput(output_limit(case)),
            Ending::BeyondTheHost => unreachable!("such a run does not fail"),
        }
    }
}
