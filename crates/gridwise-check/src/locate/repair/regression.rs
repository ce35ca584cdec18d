//! The few dozen cases that an edit must pass before it is worth a whole check.

use std::cell::Cell;
use std::iter;
use std::sync::Arc;

use gridwise_problems::{Case, Stage, Suite};

use super::mutants::{Mutant, Mutants};
use crate::harness::{Budget, Harness, RunMode, RunResult, Trial};
use crate::runner::Runner;

/// How many cases the program is run on, to learn which it fails, and the budget for that in runs.
const SURVEY: usize = 64;
const SURVEY_RUNS: u64 = 1_500;
/// A program that hangs more often than this is not surveyed further.
const MAX_HANGS: usize = 2;
const MAX_FAILING: usize = 10;
const MAX_PASSING: usize = 14;
/// With its steps corrected, a program is run on this many cases, since no whole check follows.
const CORRECTED_CASES: usize = 32;

pub struct Test {
    pub case: Arc<Case>,
    /// Whether the program fails it without the edit.
    pub is_failure: bool,
}

pub struct RegressionSet {
    /// The first is the smallest failure.
    pub all: Vec<Test>,
}

impl RegressionSet {
    /// Takes `failure`, and then small failing and passing cases in turn. The program is run on
    /// `suspects` and on some of `pool` to find them.
    pub async fn choose<R: Runner>(
        harness: &mut Harness<'_, R>,
        failure: &Trial,
        suspects: &[Arc<Case>],
        pool: &[Arc<Case>],
        suite: &Suite,
        whole: &Budget<'_>,
    ) -> RunResult<Self, R> {
        let surveyed = Vec::from_iter(
            suspects.iter().chain(pool.iter().filter(|it| !suspects.contains(it))).take(SURVEY),
        );
        let hangs = Cell::new(usize::from(failure.hit_a_limit()));
        let hangs_often = |trial: &Trial| {
            hangs.update(|count| count + usize::from(trial.hit_a_limit()));
            hangs.get() > MAX_HANGS
        };
        let mut small =
            Vec::from_iter(surveyed.iter().filter(|it| !it.input.is_large).map(|&it| it.clone()));
        small.sort_by_key(|case| case.input.work);
        harness
            .find(
                small.into_iter(),
                RunMode::QUICK,
                &whole.part_for_locating(SURVEY_RUNS),
                hangs_often,
            )
            .await?;
        let cases = surveyed.into_iter().chain(suite.stage(Stage::Edge).await?);
        let known = cases.filter(|&case| *case != failure.case && !case.input.is_large);
        let mut known: Vec<_> = known.filter_map(|case| Some(&**harness.trial_of(case)?)).collect();
        // The very smallest cases tell little, so they go last.
        let least = suite.sample().await?.input.work.min(failure.case.input.work * 4);
        known.sort_by_key(|trial| (trial.case.input.work < least, trial.case.input.work));
        let (passes, failures): (Vec<_>, Vec<_>) = known.into_iter().partition(|it| it.passed());
        let failures = failures.into_iter().take(MAX_FAILING).enumerate();
        let passes = passes.into_iter().take(MAX_PASSING).enumerate();
        let mut turns: Vec<_> = failures.chain(passes).collect();
        turns.sort_by_key(|&(turn, _)| turn);
        let trials = iter::once(failure).chain(turns.into_iter().map(|(_, trial)| trial));
        let test = |trial: &Trial| Test { case: trial.case.clone(), is_failure: !trial.passed() };
        Ok(Self { all: trials.map(test).collect() })
    }

    /// The set for a program that only passes as `mutant`, with a failure first. `None` if the
    /// budget ends before enough cases have run.
    pub async fn by_running<R: Runner>(
        mutants: &mut Mutants<'_, '_, R>,
        mutant: &Mutant,
        suspects: &[Arc<Case>],
        pool: &[Arc<Case>],
        suite: &Suite,
        budget: &Budget<'_>,
    ) -> RunResult<Option<Self>, R> {
        let edge = suite.stage(Stage::Edge).await?.iter().take(MAX_FAILING);
        let mut cases =
            Vec::from_iter(suspects.iter().chain(edge).chain(pool.iter().take(CORRECTED_CASES)));
        cases.retain(|case| !case.input.is_large);
        cases.sort_by_key(|case| (case.input.work, &case.input.text));
        cases.dedup();
        let tests = Vec::from_iter(cases.iter().map(|&case| (mutant, case)));
        let passed = mutants.passes(&tests, &budget.overdraft(), &|_| true).await?;
        let test =
            |(case, passed): (&Arc<Case>, &bool)| Test { case: case.clone(), is_failure: !passed };
        let mut all = Vec::from_iter(cases.into_iter().zip(&passed).map(test));
        let first = all.iter().position(|test| test.is_failure);
        all[..first.map_or(0, |first| first + 1)].rotate_right(usize::from(first.is_some()));
        Ok((passed.len() >= CORRECTED_CASES).then_some(Self { all }))
    }

    /// Whether `mutant` passes all but the first test. It stops at the first that it fails, and moves that one
    /// to the front for the next mutant.
    pub async fn passes<R: Runner>(
        &mut self,
        mutants: &mut Mutants<'_, '_, R>,
        mutant: &Mutant,
        budget: &Budget<'_>,
    ) -> RunResult<bool, R> {
        let rest = &mut self.all[1..];
        let mut done = 0;
        // Most mutants fail at once, and writing a script for each test takes a while.
        for size in [2, 6, rest.len()] {
            let tests: Vec<_> =
                rest[done..].iter().take(size).map(|it| (mutant, &it.case)).collect();
            let passed = mutants.passes(&tests, budget, &|passed| passed).await?;
            if let Some(missed) = passed.iter().position(|passed| !passed) {
                rest[..=done + missed].rotate_right(1);
                return Ok(false);
            } else if passed.len() < tests.len() {
                return Ok(false);
            }
            done += passed.len();
        }
        Ok(true)
    }

    /// The tests that fail once the mutant's edit is made, if they are fewer than before.
    /// Two bugs may hide each other, so an edit may break a test for each two that it cures.
    pub async fn failures_after<R: Runner>(
        &self,
        mutants: &mut Mutants<'_, '_, R>,
        mutant: &Mutant,
        budget: &Budget<'_>,
    ) -> RunResult<Option<Vec<Arc<Case>>>, R> {
        let mut tests = Vec::from_iter(&self.all);
        tests.sort_by_key(|test| !test.is_failure);
        let (failures, before) = (self.failures().count(), Cell::new(0));
        let (left, broken) = (Cell::new(0), Cell::new(0));
        let may_do =
            || left.get() + broken.get() < failures && 2 * broken.get() <= failures - left.get();
        let goes_on = |passed: bool| {
            let count = if before.replace(before.get() + 1) < failures { &left } else { &broken };
            count.update(|count| count + usize::from(!passed));
            may_do()
        };
        let runs = Vec::from_iter(tests.iter().map(|test| (mutant, &test.case)));
        let passed = mutants.passes(&runs, budget, &goes_on).await?;
        let failing = tests.iter().zip(&passed).filter(|(_, passed)| !**passed);
        let failing = failing.map(|(test, _)| test.case.clone());
        Ok((passed.len() == tests.len() && may_do()).then(|| failing.collect()))
    }

    pub fn failures(&self) -> impl Iterator<Item = &Arc<Case>> {
        self.all.iter().filter(|it| it.is_failure).map(|it| &it.case)
    }
}
