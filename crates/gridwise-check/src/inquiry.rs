//! Finds the mistakes in a program that has failed.
//!
//! Each mistake that is proven is set aside, by avoiding its hazard or by curing it, so that it does
//! not hide the next.

use std::cell::Cell;
use std::iter;

use crate::budget::Budget;
use crate::diagnosis::Diagnosis;
use crate::identity;
use crate::mistake::Mistake;
use crate::observer::Observer;
use crate::puzzle::{KnownMistake, Puzzle, Stage};
use crate::report::{Cause, Unexplained};
use crate::runner::{RunError, Runner, Solution, Variant};
use crate::suite::Suite;
use crate::sweep::sweep;
use crate::symptoms;
use crate::theory::Fit;
use crate::trial::{Trial, Verdict};
use crate::trials::{CaseOf, Manner, Ran, TrialOf, Trials};

/// On two cores this many last about 20 s, which a learner will wait.
const DIAGNOSIS_RUNS: u64 = 40_000;
/// How many cases it takes to get a fair idea of a program.
const SURVEY: usize = 48;
/// A program that is silent on this many cases and the sample is taken to be so on all.
const SILENT_CASES: usize = 8;

pub struct Inquiry<'i, P: Puzzle> {
    suite: &'i Suite<P>,
    observer: &'i dyn Observer,
    budget: Budget<'i>,
    /// The endless loops that are proven.
    loops: Vec<&'static KnownMistake<P>>,
    /// Whether a mistake accounts for the input that the learner was shown.
    explains_input: bool,
    cause: &'i mut Cause,
}

impl<'i, P: Puzzle> Inquiry<'i, P> {
    pub fn new(suite: &'i Suite<P>, observer: &'i dyn Observer, cause: &'i mut Cause) -> Self {
        let budget = Budget::of_runs(DIAGNOSIS_RUNS, observer);
        Self { suite, observer, budget, loops: Vec::new(), explains_input: false, cause }
    }

    pub async fn explain<R: Runner>(
        mut self,
        trials: &mut Trials<'_, P, R>,
        failure: &TrialOf<P>,
    ) -> Ran<(), R> {
        let others = self.suite.stage(Stage::Random).iter().take(SILENT_CASES);
        if symptoms::never_prints(trials, iter::once(self.suite.sample()).chain(others)).await? {
            self.name([Mistake::NO_OUTPUT], true);
            return Ok(());
        }
        self.find_loops(trials, failure).await?;
        if !self.explains_input && self.find_deep_recursion(trials, failure).await? {
            return Ok(());
        }

        // A program that runs away on the sample too has no answers to learn from.
        let sample = self.harmless(vec![self.suite.sample().clone()]).remove(0);
        if failure.hit_a_limit() && trials.run(sample, Manner::QUICK).await?.hit_a_limit() {
            return Ok(());
        }

        let mut pool = self.harmless(self.suite.mixed(&[Stage::Tight, Stage::Random]));
        pool.sort_by_key(|case| case.is_large);
        match self.find_identity_compare(trials, failure, &pool).await? {
            Some(cured) => {
                pool.retain(|case| identity::covers(&cured, case));
                let mut trials = trials.of(cured);
                let failure = trials.run(failure.case.clone(), Manner::PROOF).await?;
                self.find_wrong_rule(&mut trials, &failure, &pool).await?;
            }
            None => self.find_wrong_rule(trials, failure, &pool).await?,
        }
        if !self.explains_input && !self.cause.mistakes.is_empty() {
            self.cause.unexplained = Some(Unexplained::ThisInput);
        }
        self.cause.is_cut_short = self.budget.is_spent();
        Ok(())
    }

    /// Those that account for the input come first.
    fn name(&mut self, mistakes: impl IntoIterator<Item = Mistake>, explains_input: bool) {
        let is_first = explains_input && !self.explains_input;
        let place = if is_first { 0 } else { self.cause.mistakes.len() };
        self.cause.mistakes.splice(place..place, mistakes);
        self.explains_input |= explains_input;
    }

    async fn find_loops<R: Runner>(
        &mut self,
        trials: &mut Trials<'_, P, R>,
        failure: &Trial<P::Input>,
    ) -> Ran<(), R> {
        for known in P::MISTAKES {
            if symptoms::loops(trials, known).await? {
                self.cause.flawed_run = symptoms::breakdown(trials, known, failure).await?;
                self.name([known.mistake], self.cause.flawed_run.is_some());
                self.loops.push(known);
            }
        }
        Ok(())
    }

    async fn find_deep_recursion<R: Runner>(
        &mut self,
        trials: &mut Trials<'_, P, R>,
        failure: &Trial<P::Input>,
    ) -> Ran<bool, R> {
        for known in P::MISTAKES {
            if symptoms::overflows(trials, known, failure).await?
                && let Some(flawed_run) = symptoms::breakdown(trials, known, failure).await?
            {
                self.name([known.mistake], true);
                self.cause.flawed_run = Some(flawed_run);
                let mut ample = trials.with_ample_stack();
                ample.pace.hurry();
                let swept = sweep(&mut ample, &[], self.suite, self.observer, &|_| ()).await?;
                self.cause.passes_with_more_stack = Some(swept.failure.is_none());
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The cured program, if the cure changes what it does with large numbers, and only with those.
    async fn find_identity_compare<R: Runner>(
        &mut self,
        trials: &mut Trials<'_, P, R>,
        failure: &TrialOf<P>,
        pool: &[CaseOf<P>],
    ) -> Ran<Option<Variant>, R> {
        let Some(cured) = identity::cure(&trials.variant) else { return Ok(None) };
        if let Solution::Source(source) = &cured.solution
            && cured.solution != trials.variant.solution
            && trials.risk_of_editing(source).is_some()
        {
            return Ok(None);
        }
        let cases = iter::once(&failure.case).chain(pool);
        let cases = cases.filter(|case| identity::covers(&cured, case)).take(SURVEY).cloned();
        let cases: Vec<_> = cases.collect();
        let before = self.survey(trials, &cases).await?;
        let after = match self.survey(&mut trials.of(cured.clone()), &cases).await {
            Err(RunError::DoesNotBuild(_)) => return Ok(None),
            after => after?,
        };
        let pairs = iter::zip(before, after).filter_map(|(before, after)| before.zip(after));
        let changed: Vec<_> = pairs.filter(|(before, after)| !after.did_as(before)).collect();
        let Some((first, once_cured)) =
            changed.iter().find(|(it, _)| it.verdict != Verdict::Passed)
        else {
            return Ok(None);
        };
        let has_large_numbers = |(before, after): &(TrialOf<P>, TrialOf<P>)| {
            identity::has_large_number(before) || identity::has_large_number(after)
        };
        // A program that answers by chance would seem to be changed by anything.
        if !changed.iter().all(has_large_numbers)
            || !trials.run_again(first.case.clone(), Manner::PROOF).await?.did_as(first)
        {
            return Ok(None);
        }
        let is_the_input = first.case.text == failure.case.text;
        self.name(
            [Mistake::IDENTITY_COMPARE],
            is_the_input && once_cured.verdict == Verdict::Passed,
        );
        Ok(Some(cured))
    }

    /// A trial of each case, as far as the budget goes, unless the program hangs.
    async fn survey<R: Runner>(
        &self,
        trials: &mut Trials<'_, P, R>,
        cases: &[CaseOf<P>],
    ) -> Ran<Vec<Option<TrialOf<P>>>, R> {
        let hangs = |trial: &Trial<_>| trial.hit_a_limit();
        trials.find(cases.iter().cloned(), Manner::QUICK, &self.budget, hangs).await?;
        let trial = |case: &CaseOf<P>| trials.of_case(case).filter(|trial| !hangs(trial)).cloned();
        Ok(cases.iter().map(trial).collect())
    }

    async fn find_wrong_rule<R: Runner>(
        &mut self,
        trials: &mut Trials<'_, P, R>,
        failure: &Trial<P::Input>,
        pool: &[CaseOf<P>],
    ) -> Ran<(), R> {
        if self.explains_input {
            let survey = pool.iter().take(SURVEY).cloned();
            let fails = |trial: &Trial<_>| trial.verdict != Verdict::Passed && !trial.was_given_up;
            if trials.find(survey, Manner::QUICK, &self.budget, fails).await?.is_none() {
                return Ok(());
            }
        }
        let mut further = self.harmless(self.suite.stage(Stage::Edge).to_vec());
        further.extend(self.harmless(self.suite.stage(Stage::Largest).to_vec()));
        further.retain(|case| identity::covers(&trials.variant, case));
        let is_excused = |trial: &Trial<P::Input>| {
            !trial.finished()
                && self.loops.iter().any(|known| known.hazard(&trial.case.input).is_some())
        };
        let puzzle = trials.puzzle;
        let diagnosis = Diagnosis {
            trials,
            pool,
            further: &further,
            is_excused: &is_excused,
            budget: &self.budget,
            observer: self.observer,
            hangs: Cell::new(0),
        };
        let finding = diagnosis.best_theory().await?;
        let is_whole = finding.as_ref().is_some_and(|finding| finding.is_whole);
        if let Some(theory) = finding.map(|finding| finding.theory) {
            let fit = theory.fit(failure, &Budget::unlimited(self.observer));
            let explains_input = !self.explains_input && matches!(fit, Fit::Foretold | Fit::Silent);
            if explains_input && !theory.flaws.is_empty() {
                self.cause.flawed_run = puzzle.flawed_run(&theory.flaws, &failure.case.input);
            }
            self.name(theory.mistakes, explains_input);
        }
        let has_more = !is_whole && !self.cause.mistakes.is_empty();
        self.cause.unexplained = has_more.then_some(Unexplained::OtherInputs);
        Ok(())
    }

    /// The cases without the hazards that the program is known to loop on.
    fn harmless(&self, mut cases: Vec<CaseOf<P>>) -> Vec<CaseOf<P>> {
        for known in &self.loops {
            for case in &mut cases {
                if let Some(hazard) = known.hazard(&case.input) {
                    *case = self.suite.puzzle.case(hazard.without);
                }
            }
        }
        cases
    }
}
