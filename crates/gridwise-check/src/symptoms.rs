//! Names the mistakes that no wrong answer shows, by changing one thing and running again.

use crate::lab::{Lab, Trial, same_tokens};
use crate::process::{Ending, is_memory_fault};
use crate::program::{Program, Source};
use crate::puzzle::Hazard;
use crate::suite::Case;
use crate::{Error, Puzzle, Verdict};

/// What runtimes say when the stack runs out.
const STACK_OVERFLOW: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack",
    "overflowed its stack",
    "stack overflow",
];
const NO_SUCH_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "No such file", "no such file"];

/// Whether the program fails `sample` because it looks for its input in a file.
pub fn reads_a_file<P: Puzzle>(
    lab: &mut Lab<P::Input>,
    failure: &Trial<P::Input>,
    sample: &Case<P::Input>,
) -> Result<bool, Error> {
    let misses_a_file = |line: &str| {
        NO_SUCH_FILE.iter().any(|sign| line.contains(sign)) && line.to_lowercase().contains(".txt")
    };
    if failure.stderr().lines().any(misses_a_file) {
        return Ok(true);
    }
    let Some(source) = lab.program.source() else { return Ok(false) };
    let (names, limit) = (source.file_names(), lab.limit(sample));
    if names.is_empty() {
        return Ok(false);
    }
    // Offer the sample in a file alone. A program that merely may use one passes without it too.
    let text = source.edited(names.into_iter().map(|name| (name, "gridwise_input.txt")));
    let Ok(twin) =
        Program::build(Source { text, ..source.clone() }, P::TAKES_FUNCTION, lab.cancel)?
    else {
        return Ok(false);
    };
    twin.put("gridwise_input.txt", &sample.text)?;
    let passes = |program: &Program, stdin: &str| {
        program.run(stdin, limit, lab.cancel).map(|run| same_tokens(&run.stdout, &sample.expected))
    };
    Ok(passes(&twin, "")? && !passes(lab.program, &sample.text)?)
}

/// The hazard in the input that made the program hang or crash, if taking it out cures that.
pub fn hazard<P: Puzzle>(
    puzzle: &P,
    lab: &mut Lab<P::Input>,
    failure: &Trial<P::Input>,
) -> Result<Option<Hazard<P::Input>>, Error> {
    if failure.finished() {
        return Ok(None);
    }
    for hazard in puzzle.hazards(&failure.case.input) {
        let fits = match &hazard.endless_on {
            Some(smallest) => {
                let brief = lab.brief();
                runs_away(failure)
                    && runs_away(&*lab.run(Case::new(puzzle, smallest.clone()), Some(brief))?)
            }
            None => reports_overflow(failure) || cured_by_more_stack(lab, failure)?,
        };
        if fits && lab.run(Case::new(puzzle, hazard.without.clone()), None)?.finished() {
            return Ok(Some(hazard));
        }
    }
    Ok(None)
}

fn reports_overflow<I>(trial: &Trial<I>) -> bool {
    let crash = trial.crash().unwrap_or_default();
    STACK_OVERFLOW.iter().any(|sign| trial.stderr().contains(sign) || crash.contains(sign))
}

fn memory_fault<I>(trial: &Trial<I>) -> bool {
    matches!(trial.run.ending, Ending::Exited(status) if is_memory_fault(status))
}

/// Whether the run ended as an endless loop or recursion would.
fn runs_away<I>(trial: &Trial<I>) -> bool {
    let over_a_limit =
        matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
    over_a_limit || reports_overflow(trial) || memory_fault(trial)
}

/// A native program's overflow looks like any other bad access, but for this.
fn cured_by_more_stack<I: Send + Sync>(lab: &Lab<I>, failure: &Trial<I>) -> Result<bool, Error> {
    if !memory_fault(failure) {
        return Ok(false);
    }
    let run = lab.program.run_with_deep_stack(&failure.case.text, failure.limit, lab.cancel)?;
    Ok(run.is_some_and(|run| run.succeeded()))
}
