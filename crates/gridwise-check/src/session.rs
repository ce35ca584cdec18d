//! One check, from the solution to what it found.

use std::cell::Cell;
use std::iter;
use std::time::Duration;

use crate::budget::Budget;
use crate::case::Case;
use crate::diagnosis::Diagnosis;
use crate::flawed_run::FlawedRun;
use crate::mistake::Mistake;
use crate::observer::{Observer, Phase};
use crate::puzzle::{Puzzle, Stage};
use crate::report::{Fault, Finding, Symptom};
use crate::runner::{Entry, RunError, Runner, Solution, Variant};
use crate::shrink::{self, Shrunk};
use crate::suite::Suite;
use crate::symptoms;
use crate::theory::Theory;
use crate::trial::{Trial, Verdict};
use crate::trials::{CaseOf, Ran, TrialOf, Trials};

/// Budgets, in runs. On two cores they last about 20 s, 15 s and 1 s, which a learner will wait.
const DIAGNOSIS_RUNS: u64 = 40_000;
const SHRINKING_RUNS: u64 = 30_000;
const HEAD_START_RUNS: u64 = 2_000;
/// Shrinking ends in a local minimum, so it pays to start from several failures when that is free.
const HEAD_STARTS: usize = 8;

/// Why a check reached no verdict.
#[derive(Debug, PartialEq, Eq)]
pub enum Halt<E> {
    /// The user has had enough.
    Stopped,
    /// The [`Runner`] failed, through no fault of the program's.
    Host(E),
}

pub struct Session<'a, P: Puzzle, R> {
    suite: &'a Suite<P>,
    trials: Trials<'a, P, R>,
    observer: &'a dyn Observer,
    /// The cases that have run, up to the first that failed.
    cases: usize,
}

impl<'a, P: Puzzle, R: Runner> Session<'a, P, R> {
    pub fn new(
        suite: &'a Suite<P>,
        solution: Solution,
        time_limit: Option<Duration>,
        runner: &'a mut R,
        observer: &'a dyn Observer,
    ) -> Self {
        let is_function = P::TAKES_FUNCTION
            && matches!(&solution, Solution::Source(source) if source.defines_solution());
        let entry = if is_function { Entry::Function } else { Entry::Main };
        let variant = Variant { solution, entry, files: Vec::new() };
        let trials = Trials::new(&suite.puzzle, variant, runner, time_limit);
        Self { suite, trials, observer, cases: 0 }
    }

    /// How many cases ran, and what they showed.
    pub async fn check(mut self, first: &[Case]) -> Result<(usize, Finding), Halt<R::Error>> {
        match self.find_fault(first).await {
            Err(RunError::Host(error)) => Err(Halt::Host(error)),
            Err(RunError::Stopped) => Err(Halt::Stopped),
            // A search that was stopped finds nothing, which must not pass for a finding.
            _ if self.observer.should_stop() => Err(Halt::Stopped),
            Err(RunError::DoesNotBuild(failure)) => Ok((0, Finding::CompileError(failure))),
            Ok(Some(fault)) => Ok((self.cases, Finding::Fault(Box::new(fault)))),
            Ok(None) => {
                let times = self.trials.history().iter().map(|trial| trial.run.time);
                Ok((self.cases, Finding::Passed { slowest: times.max().unwrap_or_default() }))
            }
        }
    }

    async fn find_fault(&mut self, first: &[Case]) -> Ran<Option<Fault>, R> {
        self.observer.progress(Phase::Building);
        self.trials.build().await?;
        let suite = self.suite;
        let own = first.iter().map(|case| {
            suite.puzzle.case(case.input.clone().try_into().ok().expect("a case of this problem"))
        });
        let own: Vec<_> = own.collect();
        let generated = Stage::ALL.into_iter().map(|stage| (Some(stage), suite.stage(stage)));
        for (stage, cases) in iter::once((None, &own[..])).chain(generated) {
            if let Some(failure) = self.first_failure(stage, cases).await? {
                return self.investigate(failure).await.map(Some);
            }
            if self.observer.should_stop() {
                return Err(RunError::Stopped);
            }
        }
        Ok(None)
    }

    async fn first_failure(
        &mut self,
        stage: Option<Stage>,
        cases: &[CaseOf<P>],
    ) -> Ran<Option<TrialOf<P>>, R> {
        let done = Cell::new(0);
        let fails = |trial: &Trial<P::Input>| {
            done.update(|done| done + 1);
            self.observer.progress(Phase::Running { stage, done: done.get(), total: cases.len() });
            trial.verdict != Verdict::Passed
        };
        let budget = Budget::unlimited(self.observer);
        let found = self.trials.find(cases.iter().cloned(), None, &budget, fails).await?;
        let (index, failure) = found.unzip();
        self.cases += index.map_or(cases.len(), |index| index + 1);
        Ok(failure)
    }

    async fn investigate(&mut self, failure: TrialOf<P>) -> Ran<Fault, R> {
        self.observer.progress(Phase::Diagnosing);
        if symptoms::reads_a_file(&mut self.trials, &failure, self.suite.sample()).await? {
            let unshrunk = Shrunk { trial: failure, is_minimal: true };
            return Ok(self.fault(&unshrunk, vec![Mistake::READS_FILE], None));
        }
        let theory = self.diagnose(&failure).await?;

        self.observer.progress(Phase::Shrinking);
        let start = self.head_start(failure, theory.as_ref()).await?;
        let budget = Budget::of_runs(SHRINKING_RUNS, self.observer);
        let shrunk = shrink::by_running(&mut self.trials, start, &budget).await?;

        // Shrinking was one more test of the theory.
        if let Some(theory) = theory.filter(|theory| self.explains_every_failure(theory)) {
            let imitate = || self.suite.puzzle.flawed_run(&theory.flaws, &shrunk.trial.case.input);
            let flawed_run = if theory.flaws.is_empty() { None } else { imitate() };
            return Ok(self.fault(&shrunk, theory.mistakes, flawed_run));
        }
        let (mistake, flawed_run) =
            symptoms::breakdown(&mut self.trials, &shrunk.trial).await?.unzip();
        Ok(self.fault(&shrunk, Vec::from_iter(mistake), flawed_run))
    }

    async fn diagnose(&mut self, failure: &Trial<P::Input>) -> Ran<Option<Theory<'a, P>>, R> {
        if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(None);
        }
        let mut pool = self.suite.mixed(&[Stage::Tight, Stage::Random]);
        pool.sort_by_key(|case| case.is_large);
        let budget = Budget::of_runs(DIAGNOSIS_RUNS, self.observer);
        Diagnosis { trials: &mut self.trials, pool: &pool, budget: &budget }.best_theory().await
    }

    /// The smallest failure of the same kind so far, shrunk on the theory if there is one: asking
    /// it takes microseconds, where starting the program can take a tenth of a second.
    async fn head_start(
        &mut self,
        failure: TrialOf<P>,
        theory: Option<&Theory<'_, P>>,
    ) -> Ran<TrialOf<P>, R> {
        let history = self.trials.history().iter();
        let mut alike: Vec<_> =
            history.filter(|trial| trial.verdict == failure.verdict).cloned().collect();
        alike.sort_by_key(|trial| trial.case.text.len());
        if let Some(theory) = theory.filter(|_| failure.verdict == Verdict::WrongAnswer) {
            let budget = Budget::of_runs(HEAD_START_RUNS, self.observer);
            let shrunk = alike.iter().take(HEAD_STARTS).map(|trial| {
                shrink::by_theory(&self.suite.puzzle, theory, trial.case.clone(), &budget)
            });
            if let Some(smallest) = shrunk.min_by_key(|case| case.text.len()) {
                let trial = self.trials.run(smallest, None).await?;
                if trial.verdict == failure.verdict {
                    return Ok(trial);
                }
            }
        }
        Ok(alike.into_iter().next().unwrap_or(failure))
    }

    fn explains_every_failure(&self, theory: &Theory<P>) -> bool {
        let budget = Budget::unlimited(self.observer);
        let history = self.trials.history().iter();
        let mut failures = history.filter(|trial| trial.verdict != Verdict::Passed);
        failures.all(|failure| theory.allows(failure, &budget))
    }

    fn fault(
        &self,
        Shrunk { trial, is_minimal }: &Shrunk<P>,
        mistakes: Vec<Mistake>,
        flawed_run: Option<FlawedRun>,
    ) -> Fault {
        Fault {
            case: trial.case.erased(),
            is_minimal: *is_minimal,
            actual: trial.run.answer.clone(),
            stderr: trial.run.stderr.clone(),
            symptom: Symptom::of(trial),
            winning_moves: self.suite.puzzle.winning_moves(&trial.case.input),
            mistakes,
            flawed_run,
        }
    }
}
