//! Names the mistakes that no wrong answer shows, by changing one thing and running again.

use crate::case::Case;
use crate::difference::same_words;
use crate::flawed_run::FlawedRun;
use crate::mistake::Mistake;
use crate::puzzle::{Danger, Puzzle};
use crate::runner::{CrashCause, Ending, Job, RunError, Runner, Solution, Stack, Variant};
use crate::trial::Trial;
use crate::trials::{Ran, Trials};

impl Mistake {
    /// Looks for its input in a file.
    pub const READS_FILE: Self = Self("reads-file");
}

/// Whether the program fails `sample` because it looks for its input in a file.
pub async fn reads_a_file<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    failure: &Trial<P::Input>,
    sample: &Case<P::Input>,
) -> Ran<bool, R> {
    const FILE: &str = "gridwise_input.txt";
    if failure.missed_a_text_file() {
        return Ok(true);
    }
    let original = trials.variant.clone();
    let Solution::Source(source) = &original.solution else { return Ok(false) };
    let Some(edited) = source.reading_from(FILE) else { return Ok(false) };
    let with_file = Variant {
        solution: Solution::Source(edited),
        entry: original.entry,
        files: vec![(FILE.to_owned(), sample.text.clone())],
    };
    let time_limit = trials.limit(sample);
    let mut passes = async |variant, input| match trials
        .experiment(variant, Job { input, time_limit, stack: Stack::Usual })
        .await
    {
        Ok(run) => Ok(same_words(&run.answer, &sample.expected)),
        Err(RunError::DoesNotBuild(_)) => Ok(false),
        Err(error) => Err(error),
    };
    // Offer the sample in a file alone. A program that merely may use one passes without it too.
    Ok(passes(&with_file, "").await? && !passes(&original, &sample.text).await?)
}

/// The mistake that made the program hang or crash, if taking its hazard out of the input cures that.
pub async fn breakdown<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    failure: &Trial<P::Input>,
) -> Ran<Option<(Mistake, FlawedRun)>, R> {
    if failure.finished() {
        return Ok(None);
    }
    let puzzle = trials.puzzle;
    for known in P::MISTAKES {
        let Some(hazard) = known.hazard(&failure.case.input) else { continue };
        let fits = match hazard.danger {
            Danger::EndlessLoop(tiny) => {
                let wait = Some(trials.brief_wait());
                failure.ran_away() && trials.run(puzzle.case(tiny), wait).await?.ran_away()
            }
            Danger::DeepStack => {
                failure.overflowed_its_stack() || is_cured_by_more_stack(trials, failure).await?
            }
        };
        if fits && trials.run(puzzle.case(hazard.without), None).await?.finished() {
            return Ok(Some((known.mistake, hazard.flawed_run)));
        }
    }
    Ok(None)
}

/// A native program's overflow looks like any other bad access, but for this.
async fn is_cured_by_more_stack<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    failure: &Trial<P::Input>,
) -> Ran<bool, R> {
    if failure.crash_cause() != Some(CrashCause::InvalidAccess) {
        return Ok(false);
    }
    let job = Job { input: &failure.case.text, time_limit: failure.limit, stack: Stack::Deep };
    Ok(trials.experiment(&trials.variant.clone(), job).await?.ending == Ending::Finished)
}
