//! Names the mistake behind a wrong answer, or declines to.
//!
//! A [`Theory`] must reproduce everything that the program has printed so far. Then it is put at
//! risk: on further cases where it predicts a wrong answer, on cases where it predicts a right one,
//! and on cases where it differs from each theory still left. One is named only if no simpler one
//! stands.
//!
//! If none explains everything, one flaw may still explain nearly everything, with a second bug
//! beside it. No theory outlives a right answer where it predicts a wrong one.

use std::cell::Cell;

use crate::budget::Budget;
use crate::difference::same_words;
use crate::observer::Observer;
use crate::puzzle::Puzzle;
use crate::runner::{Entry, Runner};
use crate::theory::{self, Fit, Theory};
use crate::trial::{Trial, Verdict};
use crate::trials::{CaseOf, Manner, Ran, TrialOf, Trials};

/// A near miss of a theory agrees with it on most wrong answers, but errs on cases of its own too.
/// Those are rare, so there are more probes where the theory predicts a right answer.
const WRONG_PROBES: usize = 16;
const RIGHT_PROBES: usize = 32;
/// Fewer wrong answers foretold than this could be chance.
const LEAST_FORETOLD: usize = 4;
/// Of a pair, each flaw is probed where it alone makes the difference, and must do so more than once.
const PROBES_OF_EACH_FLAW: usize = 12;
const LEAST_NEEDING_BOTH: usize = 2;
/// A theory that explains only a part gets this many probes of either kind, and must foretell more.
/// It may miss one answer in twelve. A crash is plainly another bug's, so a third may be those.
const PART_PROBES: usize = 48;
const ANSWERS_TO_A_MISS: usize = 12;
const MOST_MISSES: usize = PART_PROBES / ANSWERS_TO_A_MISS;
const MOST_CRASHES: usize = PART_PROBES / 3;
const LEAST_FORETOLD_OF_PART: usize = 6;
/// A program that hangs on more probes than this follows no rule that can be imitated.
const MOST_HANGS: usize = 4;
/// What a look at the largest cases may cost: about two seconds.
const FURTHER_RUNS: u64 = 4_000;

pub struct Diagnosis<'d, 'a, P: Puzzle, R> {
    pub trials: &'d mut Trials<'a, P, R>,
    /// Cases to draw experiments from.
    pub pool: &'d [CaseOf<P>],
    /// The extremes, where a second bug is likeliest to show.
    pub further: &'d [CaseOf<P>],
    /// Whether a trial is accounted for already.
    pub is_excused: &'d dyn Fn(&Trial<P::Input>) -> bool,
    pub budget: &'d Budget<'d>,
    pub observer: &'d dyn Observer,
    /// How many probes have run away.
    pub hangs: Cell<usize>,
}

pub struct Finding<'a, P: Puzzle> {
    pub theory: Theory<'a, P>,
    /// Whether it explains every run.
    pub is_whole: bool,
}

impl<'a, P: Puzzle, R: Runner> Diagnosis<'_, 'a, P, R> {
    pub async fn best_theory(mut self) -> Ran<Option<Finding<'a, P>>, R> {
        let whole = |theory| Finding { theory, is_whole: true };
        let part = |theory| Finding { theory, is_whole: false };
        let Some(theory) = self.explaining_all().await? else {
            return Ok(self.explaining_most().await?.map(part));
        };
        if self.holds_further(&theory).await? {
            return Ok(Some(whole(theory)));
        }
        // Another form of the same mistake may hold where this one did not.
        if let Some(better) = self.explaining_all().await? {
            return Ok(Some(whole(better)));
        }
        Ok((!self.is_contradicted(&theory)).then(|| part(theory)))
    }

    fn evidence(&self) -> impl DoubleEndedIterator<Item = &TrialOf<P>> {
        self.trials.history().iter().filter(|trial| !(self.is_excused)(trial))
    }

    fn weed(&self, theories: &mut Vec<Theory<P>>) {
        theory::weed(theories, self.evidence(), self.budget);
    }

    async fn explaining_all(&mut self) -> Ran<Option<Theory<'a, P>>, R> {
        // What a function prints is not its answer, so extra numbers are no debug output.
        let prints_its_answer = self.trials.variant.entry == Entry::Main;
        for mut theories in Theory::tiers(self.trials.puzzle) {
            theories.retain(|theory| prints_its_answer || !theory.has_stray_output());
            self.weed(&mut theories);
            while !theories.is_empty() {
                let lead = theories.remove(0);
                let survives = self.survives(&lead).await?;
                self.weed(&mut theories);
                if self.budget.is_spent() || self.hangs.get() > MOST_HANGS {
                    return Ok(None);
                }
                if !survives {
                    continue;
                }
                let Some(other) = theories.iter().find(|other| other.mistakes != lead.mistakes)
                else {
                    return Ok(Some(lead));
                };
                let case =
                    telling_apart(self.pool.iter().cloned(), &lead, other, self.budget).next();
                let Some(case) = case else { return Ok(None) };
                self.trials.run(case, Manner::PROOF).await?;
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

    async fn survives(&mut self, theory: &Theory<'_, P>) -> Ran<bool, R> {
        let budget = self.budget;
        let wrong = probes(self.pool, theory, true, budget).take(WRONG_PROBES);
        let right = probes(self.pool, theory, false, budget).take(RIGHT_PROBES);
        if self.refutes(theory, wrong.chain(right)).await? {
            return Ok(false);
        }
        for half in theory.halves() {
            // The pool may have few such cases, but there are more around one that has turned up.
            let seen = self.evidence().find(|trial| !half.allows(trial, budget)).cloned();
            let puzzle = self.trials.puzzle;
            let around = seen.iter().flat_map(|trial| P::smaller(&trial.case.input));
            let around = around.filter(P::is_legal).map(|input| puzzle.case(input));
            let cases = self.pool.iter().cloned().chain(around);
            let cases = telling_apart(cases, theory, &half, budget).take(PROBES_OF_EACH_FLAW);
            if self.refutes(theory, cases).await? {
                return Ok(false);
            }
            let needing_both = self.evidence().filter(|trial| !half.allows(trial, budget));
            if needing_both.take(LEAST_NEEDING_BOTH).count() < LEAST_NEEDING_BOTH {
                return Ok(false);
            }
        }
        let foretold = self.evidence().filter(|trial| {
            trial.verdict == Verdict::WrongAnswer && theory.fit(trial, budget) == Fit::Foretold
        });
        let needed = if theory.flaws.is_empty() { 1 } else { LEAST_FORETOLD };
        Ok(foretold.take(needed).count() == needed)
    }

    async fn refutes(
        &mut self,
        theory: &Theory<'_, P>,
        cases: impl Iterator<Item = CaseOf<P>>,
    ) -> Ran<bool, R> {
        let budget = self.budget;
        let hangs = &self.hangs;
        let is_against = |trial: &Trial<P::Input>| {
            hangs.update(|count| count + usize::from(trial.hit_a_limit()));
            hangs.get() > MOST_HANGS || !theory.allows(trial, budget)
        };
        Ok(self.trials.find(cases, Manner::QUICK, budget, is_against).await?.is_some())
    }

    async fn holds_further(&mut self, theory: &Theory<'_, P>) -> Ran<bool, R> {
        let budget = Budget::of_runs(FURTHER_RUNS, self.observer);
        let puzzle = self.trials.puzzle;
        let mut cases = self.further.to_vec();
        cases.sort_by_key(|case| puzzle.work(&case.input));
        // Running out of time or memory on a large case may well follow from the same mistake.
        let is_against = |trial: &Trial<P::Input>| {
            !(trial.case.is_large && trial.hit_a_limit() || theory.allows(trial, &budget))
        };
        let against = self.trials.find(cases.into_iter(), Manner::QUICK, &budget, is_against);
        let Some((_, trial)) = against.await? else { return Ok(true) };
        let proof = self.trials.run(trial.case.clone(), Manner::PROOF).await?;
        Ok(!is_against(&proof))
    }

    fn is_contradicted(&self, theory: &Theory<P>) -> bool {
        let budget = Budget::unlimited(self.observer);
        let mut passed = self.evidence().filter(|trial| trial.verdict == Verdict::Passed);
        passed.any(|trial| theory.fit(trial, &budget) == Fit::Contradicted)
    }

    /// The one mistake that explains nearly all that the program does, if there is just one.
    async fn explaining_most(&mut self) -> Ran<Option<Theory<'a, P>>, R> {
        if self.hangs.get() > MOST_HANGS {
            return Ok(None);
        }
        let crashes = Cell::new(0);
        let is_hopeless = |trial: &Trial<P::Input>| {
            crashes.update(|count| count + usize::from(!trial.finished()));
            self.hangs.update(|count| count + usize::from(trial.hit_a_limit()));
            crashes.get() > MOST_CRASHES || self.hangs.get() > MOST_HANGS
        };
        let survey = self.pool.iter().take(PART_PROBES).cloned();
        if self.trials.find(survey, Manner::QUICK, self.budget, is_hopeless).await?.is_some() {
            return Ok(None);
        }
        let mut found: Option<Theory<P>> = None;
        for theory in Theory::singles(self.trials.puzzle) {
            let is_new = found.as_ref().is_none_or(|found| found.mistakes != theory.mistakes);
            if is_new && self.explains_most(&theory).await? && found.replace(theory).is_some() {
                return Ok(None);
            }
        }
        Ok(found.filter(|theory| !self.budget.is_spent() && !self.is_contradicted(theory)))
    }

    async fn explains_most(&mut self, theory: &Theory<'_, P>) -> Ran<bool, R> {
        let budget = self.budget;
        let foretold = Cell::new(0);
        for errs in [true, false] {
            let misses = Cell::new(0);
            let crashes = Cell::new(0);
            let ends_it = |trial: &Trial<P::Input>| {
                let fit = theory.fit(trial, budget);
                foretold.update(|count| count + usize::from(fit == Fit::Foretold));
                let unexplained = if trial.finished() { &misses } else { &crashes };
                unexplained.update(|count| count + usize::from(fit == Fit::Missed));
                fit == Fit::Contradicted
                    || misses.get() > MOST_MISSES
                    || crashes.get() > MOST_CRASHES
            };
            let cases = probes(self.pool, theory, errs, budget).take(PART_PROBES);
            if self.trials.find(cases, Manner::QUICK, budget, ends_it).await?.is_some()
                || foretold.get() < LEAST_FORETOLD_OF_PART
                || errs && misses.get() * ANSWERS_TO_A_MISS > foretold.get() + misses.get()
            {
                return Ok(false);
            }
        }
        Ok(!self.is_contradicted(theory))
    }
}

/// The cases on which `theory` predicts a wrong answer, or else those on which it does not.
fn probes<P: Puzzle>(
    pool: &[CaseOf<P>],
    theory: &Theory<P>,
    errs: bool,
    budget: &Budget,
) -> impl Iterator<Item = CaseOf<P>> {
    let affordable = pool.iter().take_while(|_| !budget.is_spent());
    affordable.filter(move |case| theory.errs(case, budget) == Some(errs)).cloned()
}

/// Those of `cases` on which two theories predict different answers.
fn telling_apart<P: Puzzle>(
    cases: impl Iterator<Item = CaseOf<P>>,
    a: &Theory<P>,
    b: &Theory<P>,
    budget: &Budget,
) -> impl Iterator<Item = CaseOf<P>> {
    let differ = |case: &CaseOf<P>| {
        let predictions = a.predict(case, budget).zip(b.predict(case, budget));
        predictions.is_some_and(|(a, b)| !same_words(&a, &b))
    };
    cases.take_while(|_| !budget.is_spent()).filter(differ)
}
