//! Runs one program on many cases, and remembers what it did.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::budget::{Budget, Price};
use crate::case::Case;
use crate::effects::{self, Effect};
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::runner::{Isolation, Job, Purpose, Run, RunError, Runner, Solution, Stack, Variant};
use crate::source::Source;
use crate::trial::{Trial, Verdict};

/// Cases cost something to make, and the wanted one often comes early. So a batch starts with just
/// enough to keep a few cores busy, and doubles.
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 256;

/// A case of `P`.
pub type CaseOf<P> = Arc<Case<<P as Puzzle>::Input>>;
/// A trial on a case of `P`.
pub type TrialOf<P> = Rc<Trial<<P as Puzzle>::Input>>;
/// The result of anything that runs a program with `R`.
pub type Ran<T, R> = Result<T, RunError<<R as Runner>::Error>>;

/// How to run a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Manner {
    pub isolation: Isolation,
    /// Gives up on a small case once it has taken this much longer than a probable hang.
    pub patience: Option<Duration>,
}

impl Manner {
    /// Good enough to pass a case, and to suspect one.
    pub const QUICK: Self = Self { isolation: Isolation::Shared, patience: Some(Duration::ZERO) };
    pub const QUICK_AND_FRESH: Self = Self { isolation: Isolation::Fresh, ..Self::QUICK };
    /// As a judge would. No other run may accuse a program.
    pub const PROOF: Self = Self { isolation: Isolation::Fresh, patience: None };
}

pub struct Trials<'a, P: Puzzle, R> {
    pub puzzle: &'a P,
    pub variant: Variant,
    pub pace: Pace,
    /// The user's own, which replaces the pace's.
    pub time_limit: Option<Duration>,
    runner: &'a mut R,
    /// Whether runs may still share a process.
    is_warm: bool,
    /// In a repeatable order. A run that was given up on proves nothing, and is left out.
    history: Vec<TrialOf<P>>,
    by_input: HashMap<String, TrialOf<P>>,
}

impl<'a, P: Puzzle, R: Runner> Trials<'a, P, R> {
    pub fn new(
        puzzle: &'a P,
        variant: Variant,
        runner: &'a mut R,
        time_limit: Option<Duration>,
    ) -> Self {
        Self {
            puzzle,
            pace: Pace::new(Price::of(&variant.solution).seconds_for_a_cell()),
            variant,
            time_limit,
            runner,
            is_warm: true,
            history: Vec::new(),
            by_input: HashMap::new(),
        }
    }

    /// The first call in `source` that makes it unsafe to run an edited copy here.
    pub fn risk_of_editing(&self, source: &Source) -> Option<Effect> {
        effects::unchecked(source, self.runner.can_confine())
    }

    /// For an experiment on a changed program. Code that is not the learner's own is confined.
    pub fn of(&mut self, mut variant: Variant) -> Trials<'_, P, R> {
        let is_edited =
            variant.solution != self.variant.solution || variant.purpose == Purpose::Switching;
        variant.is_confined = (variant.is_confined || is_edited) && self.runner.can_confine();
        let trials = Trials::new(self.puzzle, variant, self.runner, self.time_limit);
        Trials { is_warm: self.is_warm, ..trials }
    }

    /// For an experiment on the same program with other code.
    pub fn of_code(&mut self, source: Source, purpose: Purpose) -> Trials<'_, P, R> {
        self.of(Variant { solution: Solution::Source(source), purpose, ..self.variant.clone() })
    }

    /// For the experiment of running it with all the stack that it could want.
    pub fn with_ample_stack(&mut self) -> Trials<'_, P, R> {
        self.of(Variant { stack: Stack::Ample, ..self.variant.clone() })
    }

    pub fn history(&self) -> &[TrialOf<P>] {
        &self.history
    }

    /// The latest trial of `case`, unless it was given up on.
    pub fn of_case(&self, case: &Case<P::Input>) -> Option<&TrialOf<P>> {
        self.by_input.get(&case.text).filter(|trial| !trial.was_given_up)
    }

    /// Stops sharing processes, and forgets all that came of it.
    pub fn go_cold(&mut self) {
        self.is_warm = false;
        self.history.retain(|trial| !trial.run.was_shared);
        self.by_input.retain(|_, trial| !trial.run.was_shared);
    }

    /// The time past which a run of `case` is a fault.
    pub fn limit(&self, case: &Case<P::Input>) -> Duration {
        self.time_limit.unwrap_or_else(|| self.pace.limit(self.puzzle.work(&case.input)))
    }

    /// Gives the compiler's warnings.
    pub async fn build(&mut self) -> Ran<String, R> {
        self.runner.build(&self.variant).await
    }

    pub fn time_in_builds(&self) -> Duration {
        self.runner.time_in_builds()
    }

    /// Runs that are not remembered.
    pub async fn run_jobs(
        &mut self,
        jobs: &[Job<'_>],
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Ran<(), R> {
        self.runner.run(&self.variant, jobs, take).await
    }

    /// One run on any text, which is not remembered.
    pub async fn run_job(&mut self, job: Job<'_>) -> Ran<Run, R> {
        let mut result = None;
        let mut keep = |run| {
            result = Some(run);
            ControlFlow::Continue(())
        };
        self.run_jobs(&[job], &mut keep).await?;
        Ok(result.expect("a runner gives a run for each job"))
    }

    /// An earlier trial will do, if it was at least as careful.
    pub async fn run(&mut self, case: CaseOf<P>, manner: Manner) -> Ran<TrialOf<P>, R> {
        match self.recall(&case, manner) {
            Some(trial) => Ok(trial),
            None => self.run_again(case, manner).await,
        }
    }

    pub async fn run_again(&mut self, case: CaseOf<P>, manner: Manner) -> Ran<TrialOf<P>, R> {
        let job = self.job(&case, manner);
        let run = self.run_job(job).await?;
        let trial = Trial::new(case.clone(), &job, self.limit(&case), run, self.variant.entry);
        let trial = Rc::new(trial);
        self.remember(trial.clone());
        Ok(trial)
    }

    /// The first of `cases` whose trial is `wanted`, with its index; `None` too if the budget ends.
    pub async fn find(
        &mut self,
        cases: impl Iterator<Item = CaseOf<P>>,
        manner: Manner,
        budget: &Budget<'_>,
        wanted: impl Fn(&Trial<P::Input>) -> bool,
    ) -> Ran<Option<(usize, TrialOf<P>)>, R> {
        // Cases that exist already go in one batch.
        let mut size = cases.size_hint().0.max(FIRST_BATCH);
        let mut cases = cases.enumerate().peekable();
        while !budget.is_spent() && cases.peek().is_some() {
            let mut unknown = Vec::new();
            let mut recalled = None;
            for (index, case) in cases.by_ref().take(size) {
                match self.recall(&case, manner) {
                    None => unknown.push((index, case)),
                    Some(trial) if wanted(&trial) => {
                        recalled = Some((index, trial));
                        break;
                    }
                    Some(_) => {}
                }
            }
            let found = self.run_batch(&unknown, manner, budget, &wanted).await?.or(recalled);
            if found.is_some() {
                return Ok(found);
            }
            size = LARGEST_BATCH.min(2 * size);
        }
        Ok(None)
    }

    async fn run_batch(
        &mut self,
        batch: &[(usize, CaseOf<P>)],
        manner: Manner,
        budget: &Budget<'_>,
        wanted: impl Fn(&Trial<P::Input>) -> bool,
    ) -> Ran<Option<(usize, TrialOf<P>)>, R> {
        let jobs: Vec<_> = batch.iter().map(|(_, case)| self.job(case, manner)).collect();
        let limits: Vec<_> = batch.iter().map(|(_, case)| self.limit(case)).collect();
        let price = Price::of(&self.variant.solution);
        let mut made = Vec::new();
        let mut found = None;
        let take = |run| {
            let (index, case) = &batch[made.len()];
            budget.pay_for_run(price, &case.text, self.puzzle.work(&case.input), &run);
            let job = &jobs[made.len()];
            let trial = Trial::new(case.clone(), job, limits[made.len()], run, self.variant.entry);
            let trial = Rc::new(trial);
            found = wanted(&trial).then(|| (*index, trial.clone()));
            made.push(trial);
            let is_over = found.is_some() || budget.is_spent();
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.runner.run(&self.variant, &jobs, take).await?;
        made.into_iter().for_each(|trial| self.remember(trial));
        Ok(found)
    }

    fn job<'c>(&self, case: &'c Case<P::Input>, manner: Manner) -> Job<'c> {
        let affordable = match manner.patience {
            _ if case.is_large => self.time_limit.unwrap_or(self.pace.share()),
            Some(more) => self.pace.brief_limit(self.puzzle.work(&case.input)) + more,
            None => Duration::MAX,
        };
        Job {
            input: &case.text,
            setting: "",
            time_limit: self.limit(case).min(affordable),
            isolation: if self.is_warm { manner.isolation } else { Isolation::Fresh },
        }
    }

    fn recall(&self, case: &Case<P::Input>, manner: Manner) -> Option<TrialOf<P>> {
        let trial = self.by_input.get(&case.text)?;
        let is_isolated = manner.isolation == Isolation::Shared || !trial.run.was_shared;
        // The pace shifts a little with every run, which is no reason to wait all over again.
        let waited = trial.verdict != Verdict::TimeLimit
            || manner.patience == Some(Duration::ZERO)
            || !trial.was_given_up && trial.limit * 2 >= self.limit(case);
        (is_isolated && waited).then(|| trial.clone())
    }

    fn remember(&mut self, trial: TrialOf<P>) {
        self.pace.note(self.puzzle.work(&trial.case.input), &trial.run);
        if let Some(earlier) = self.by_input.insert(trial.case.text.clone(), trial.clone()) {
            self.history.retain(|other| !Rc::ptr_eq(other, &earlier));
        }
        if !trial.was_given_up {
            self.history.push(trial);
        }
    }
}
