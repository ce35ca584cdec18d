//! Proves the mistakes that no wrong answer shows, by changing one thing and running again.

use crate::case::Case;
use crate::difference::same_words;
use crate::flawed_run::FlawedRun;
use crate::mistake::Mistake;
use crate::puzzle::{Danger, KnownMistake, Puzzle};
use crate::runner::{CrashCause, Entry, Isolation, Job, RunError, Runner, Solution, Variant};
use crate::trial::Trial;
use crate::trials::{CaseOf, Manner, Ran, TrialOf, Trials};

impl Mistake {
    /// Looks for its input in a file.
    pub const READS_FILE: Self = Self("reads-file");
    /// Ends without printing anything.
    pub const NO_OUTPUT: Self = Self("no-output");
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
    let Solution::Source(source) = &trials.variant.solution else { return Ok(false) };
    let edited = source.reading_from(FILE).filter(|it| trials.risk_of_editing(it).is_none());
    let Some(edited) = edited else { return Ok(false) };
    let with_file = Variant {
        solution: Solution::Source(edited),
        files: vec![(FILE.to_owned(), sample.text.clone())],
        ..trials.variant.clone()
    };
    let time_limit = trials.limit(sample);
    let job = |input| Job { input, setting: "", time_limit, isolation: Isolation::Fresh };
    // Offer the sample in a file alone. A program that merely may use one passes without it too.
    let from_file = match trials.of(with_file).run_job(job("")).await {
        Err(RunError::DoesNotBuild(_)) => return Ok(false),
        run => run?,
    };
    Ok(same_words(&from_file.answer, &sample.expected)
        && !same_words(&trials.run_job(job(&sample.text)).await?.answer, &sample.expected))
}

/// Whether the program has ended without a word every time, on `others` too.
pub async fn never_prints<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    others: impl Iterator<Item = &CaseOf<P>>,
) -> Ran<bool, R> {
    let is_silent =
        |trial: &Trial<P::Input>| trial.finished() && trial.run.answer.trim().is_empty();
    if trials.variant.entry != Entry::Main || !trials.history().iter().all(|one| is_silent(one)) {
        return Ok(false);
    }
    for case in others {
        if !is_silent(&*trials.run(case.clone(), Manner::QUICK).await?) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether `known` is an endless loop, and the program falls into it on the least input that can
/// start it, and on none of that input's harmless neighbours.
pub async fn loops<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    known: &KnownMistake<P>,
) -> Ran<bool, R> {
    let danger = known.hazard(&(known.shown_by)()).map(|hazard| hazard.danger);
    let Some(Danger::EndlessLoop { bait, decoys }) = danger else { return Ok(false) };
    let puzzle = trials.puzzle;
    for decoy in decoys {
        if !trials.run(puzzle.case(decoy), Manner::QUICK).await?.finished() {
            return Ok(false);
        }
    }
    Ok(trials.run(puzzle.case(bait), Manner::QUICK_AND_FRESH).await?.ran_away())
}

/// Whether `known` is a deep recursion, and `failure` ran out of stack on its hazard.
pub async fn overflows<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    known: &KnownMistake<P>,
    failure: &Trial<P::Input>,
) -> Ran<bool, R> {
    let danger = known.hazard(&failure.case.input).map(|hazard| hazard.danger);
    if !matches!(danger, Some(Danger::DeepStack { .. })) {
        return Ok(false);
    }
    if failure.crash_cause() != Some(CrashCause::InvalidAccess) {
        return Ok(failure.overflowed_its_stack());
    }
    // A native program's overflow looks like any other bad access, but for this.
    Ok(trials.with_ample_stack().run(failure.case.clone(), Manner::PROOF).await?.finished())
}

/// A plain input on which the program overflows as it did on `failure`, if that was a deep recursion.
///
/// Shrinking would end at the very edge of the stack, which moves from one run to the next.
pub async fn plain_overflow<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    failure: &TrialOf<P>,
) -> Ran<Option<TrialOf<P>>, R> {
    for known in P::MISTAKES {
        let hazard = known.hazard(&failure.case.input).filter(|_| !failure.finished());
        if let Some(Danger::DeepStack { baits }) = hazard.map(|hazard| hazard.danger)
            && overflows(trials, known, failure).await?
        {
            for bait in baits {
                let trial = trials.run(trials.puzzle.case(bait), Manner::PROOF).await?;
                if trial.fails_like(failure) {
                    return Ok(Some(trial));
                }
            }
        }
    }
    Ok(None)
}

/// The run up to the breakdown, if taking the hazard of `known` out of the input cures `failure`.
pub async fn breakdown<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    known: &KnownMistake<P>,
    failure: &Trial<P::Input>,
) -> Ran<Option<FlawedRun>, R> {
    let hazard = known.hazard(&failure.case.input).filter(|_| !failure.finished());
    let Some(hazard) = hazard else { return Ok(None) };
    let without = trials.puzzle.case(hazard.without);
    Ok(trials.run(without, Manner::PROOF).await?.finished().then_some(hazard.flawed_run))
}
