//! Names the mistake behind a wrong answer, or declines to.
//!
//! A [`Theory`] must reproduce everything that the program has printed so far. Then it is put at
//! risk: on further cases where it predicts a wrong answer, on cases where it predicts a right one,
//! and on cases where it differs from each theory still left. One is named only if no simpler one
//! stands.

use crate::budget::Budget;
use crate::difference::same_words;
use crate::puzzle::Puzzle;
use crate::runner::{Entry, Runner};
use crate::theory::Theory;
use crate::trial::Verdict;
use crate::trials::{CaseOf, Ran, Trials};

/// A near miss of a theory agrees with it on most wrong answers, but errs on cases of its own too.
/// Those are rare, so there are more probes where the theory predicts a right answer.
const WRONG_PROBES: usize = 16;
const RIGHT_PROBES: usize = 32;
/// Fewer wrong answers foretold than this could be chance.
const LEAST_FORETOLD: usize = 4;

pub struct Diagnosis<'d, 'a, P: Puzzle, R> {
    pub trials: &'d mut Trials<'a, P, R>,
    /// Cases to draw further experiments from.
    pub pool: &'d [CaseOf<P>],
    pub budget: &'d Budget<'d>,
}

impl<'a, P: Puzzle, R: Runner> Diagnosis<'_, 'a, P, R> {
    pub async fn best_theory(mut self) -> Ran<Option<Theory<'a, P>>, R> {
        // What a function prints is not its answer, so extra numbers are no debug output.
        let prints_its_answer = self.trials.variant.entry == Entry::Main;
        for mut theories in Theory::tiers(self.trials.puzzle) {
            theories.retain(|theory| prints_its_answer || !theory.has_stray_output());
            self.weed(&mut theories);
            while !theories.is_empty() {
                let lead = theories.remove(0);
                let survives = self.survives(&lead).await?;
                self.weed(&mut theories);
                if self.budget.is_spent() {
                    return Ok(None);
                }
                if !survives {
                    continue;
                }
                let Some(other) = theories.iter().find(|other| other.mistakes != lead.mistakes)
                else {
                    return Ok(Some(lead));
                };
                let Some(case) = self.telling_apart(&lead, other) else { return Ok(None) };
                self.trials.run(case, None).await?;
                theories.insert(0, lead);
                let before = theories.len();
                self.weed(&mut theories);
                if theories.len() == before {
                    return Ok(None);
                }
            }
        }
        Ok(None)
    }

    /// Drops the theories that some trial contradicts. Out of budget, it keeps the rest untested.
    fn weed(&self, theories: &mut Vec<Theory<P>>) {
        let mut trials: Vec<_> = self.trials.history().iter().rev().collect();
        trials.sort_by_key(|trial| (trial.case.is_large, trial.verdict == Verdict::Passed));
        theories.retain(|theory| {
            let mut affordable = trials.iter().take_while(|_| !self.budget.is_spent());
            let against = affordable.position(|trial| !theory.allows(trial, self.budget));
            // A trial that has ruled one theory out is the likeliest to rule out the next.
            against.inspect(|&index| trials[..=index].rotate_right(1)).is_none()
        });
    }

    async fn survives(&mut self, theory: &Theory<'_, P>) -> Ran<bool, R> {
        let budget = self.budget;
        let pool = self.pool.iter().take_while(|_| !budget.is_spent());
        let probes = |errs: bool| {
            pool.clone().filter(move |case| theory.errs(case, budget) == Some(errs)).cloned()
        };
        let cases = probes(true).take(WRONG_PROBES).chain(probes(false).take(RIGHT_PROBES));
        let refutation =
            self.trials.find(cases, None, budget, |trial| !theory.allows(trial, budget));
        if refutation.await?.is_some() {
            return Ok(false);
        }
        let history = self.trials.history().iter();
        let wrong = history.filter(|trial| trial.verdict == Verdict::WrongAnswer);
        let foretold = wrong.filter(|trial| theory.predict(&trial.case, budget).is_some());
        Ok(theory.flaws.is_empty() || foretold.take(LEAST_FORETOLD).count() == LEAST_FORETOLD)
    }

    fn telling_apart(&self, a: &Theory<P>, b: &Theory<P>) -> Option<CaseOf<P>> {
        let differ = |case: &&CaseOf<P>| {
            let predictions = a.predict(case, self.budget).zip(b.predict(case, self.budget));
            predictions.is_some_and(|(a, b)| !same_words(&a, &b))
        };
        self.pool.iter().take_while(|_| !self.budget.is_spent()).find(differ).cloned()
    }
}
