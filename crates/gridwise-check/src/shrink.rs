//! Makes a failing input as small as it can be.

use std::time::Duration;

use crate::budget::Budget;
use crate::puzzle::Puzzle;
use crate::runner::Runner;
use crate::theory::Theory;
use crate::trial::Verdict;
use crate::trials::{CaseOf, Ran, TrialOf, Trials};

/// How much longer than the failure a smaller input may take before it counts as a hang.
const SLOWER: u32 = 3;

/// The place in a round of cuts. A round resumes where the last cut worked, and shrinking ends when
/// a whole round has found none.
#[derive(Default)]
struct Round {
    tried: usize,
}

impl Round {
    fn cuts<P: Puzzle>(&self, puzzle: &P, input: &P::Input) -> impl Iterator<Item = CaseOf<P>> {
        let legal = P::smaller(input).filter(P::is_legal);
        legal.skip(self.tried).map(|input| puzzle.case(input))
    }

    /// Notes which of the [`cuts`](Self::cuts) worked, and tells whether to go on.
    fn goes_on(&mut self, worked: Option<usize>) -> bool {
        let was_whole = self.tried == 0;
        self.tried = worked.map_or(0, |index| self.tried + index);
        worked.is_some() || !was_whole
    }
}

/// Shrinks without running the program, for as long as `theory` gives a wrong answer.
pub fn by_theory<P: Puzzle>(
    puzzle: &P,
    theory: &Theory<P>,
    mut best: CaseOf<P>,
    budget: &Budget,
) -> CaseOf<P> {
    let mut round = Round::default();
    loop {
        let found = round
            .cuts(puzzle, &best.input)
            .take_while(|_| !budget.is_spent())
            .enumerate()
            .find(|(_, case)| theory.errs(case, budget) == Some(true));
        let (worked, smaller) = found.unzip();
        best = smaller.unwrap_or(best);
        if !round.goes_on(worked) {
            return best;
        }
    }
}

pub struct Shrunk<P: Puzzle> {
    pub trial: TrialOf<P>,
    /// Whether every cut was tried on it.
    pub is_minimal: bool,
}

/// Shrinks for as long as the program earns the same verdict.
pub async fn by_running<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    start: TrialOf<P>,
    budget: &Budget<'_>,
) -> Ran<Shrunk<P>, R> {
    let verdict = start.verdict;
    let hangs = verdict == Verdict::TimeLimit;
    if hangs && start.case.is_large {
        // A smaller case has less time, so it would fail for a different reason.
        return Ok(Shrunk { trial: start, is_minimal: false });
    }
    let mut best = start.clone();
    let mut round = Round::default();
    loop {
        let wait =
            trials.brief_wait() + if hangs { Duration::ZERO } else { best.run.time * SLOWER };
        let cuts = round.cuts(trials.puzzle, &best.case.input);
        let found = trials.find(cuts, Some(wait), budget, |trial| trial.verdict == verdict).await?;
        let (worked, smaller) = found.unzip();
        best = smaller.unwrap_or(best);
        if !round.goes_on(worked) {
            break;
        }
    }
    // A hang was only suspected after a brief wait, so it must now use up its whole limit.
    let confirmed = trials.run(best.case.clone(), None).await?;
    Ok(if confirmed.verdict == verdict {
        Shrunk { trial: confirmed, is_minimal: !budget.is_spent() }
    } else {
        Shrunk { trial: start, is_minimal: false }
    })
}
