//! Runs one program on many cases, and remembers what it did.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::budget::{Budget, Price};
use crate::case::Case;
use crate::puzzle::Puzzle;
use crate::runner::{Job, Run, RunError, Runner, Stack, Variant};
use crate::trial::{Trial, Verdict};

/// Several times what any judge allows a slow language.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// Twice what a right Python search takes on fill's worst input.
const LARGE_TIME_LIMIT: Duration = Duration::from_secs(30);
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

pub struct Trials<'a, P: Puzzle, R> {
    pub puzzle: &'a P,
    pub variant: Variant,
    runner: &'a mut R,
    /// The user's own, which replaces the usual ones.
    time_limit: Option<Duration>,
    /// In a repeatable order. A run that was given up on early proves nothing, and is left out.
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
        Self { puzzle, variant, runner, time_limit, history: Vec::new(), by_input: HashMap::new() }
    }

    pub fn history(&self) -> &[TrialOf<P>] {
        &self.history
    }

    pub fn limit(&self, case: &Case<P::Input>) -> Duration {
        self.time_limit.unwrap_or(if case.is_large { LARGE_TIME_LIMIT } else { TIME_LIMIT })
    }

    /// A wait long enough to tell a hang from this program's usual run on a small case.
    pub fn brief_wait(&self) -> Duration {
        const WITHOUT_EVIDENCE: Duration = Duration::from_secs(1);
        // Room for a pause of the system's, and for a case that is slower than the median.
        const SLACK: Duration = Duration::from_millis(250);
        const FACTOR: u32 = 5;
        let usual = self.history.iter().filter(|trial| trial.finished() && !trial.case.is_large);
        let mut times: Vec<_> = usual.map(|trial| trial.run.time).collect();
        times.sort();
        times.get(times.len() / 2).map_or(WITHOUT_EVIDENCE, |&median| SLACK + median * FACTOR)
    }

    pub async fn build(&mut self) -> Ran<(), R> {
        self.runner.run(&self.variant, &[], |_| ControlFlow::Continue(())).await
    }

    /// One run of any variant, which is not remembered.
    pub async fn experiment(&mut self, variant: &Variant, job: Job<'_>) -> Ran<Run, R> {
        let mut result = None;
        let keep = |run| {
            result = Some(run);
            ControlFlow::Continue(())
        };
        self.runner.run(variant, &[job], keep).await?;
        Ok(result.expect("a runner gives a run for each job"))
    }

    /// Gives up on the run after `wait`, if that is sooner than its limit.
    pub async fn run(&mut self, case: CaseOf<P>, wait: Option<Duration>) -> Ran<TrialOf<P>, R> {
        if let Some(trial) = self.recall(&case, wait) {
            return Ok(trial);
        }
        let job = self.job(&case, wait);
        let run = self.experiment(&self.variant.clone(), job).await?;
        let trial = Rc::new(Trial::new(case.clone(), run, job.time_limit, self.variant.entry));
        self.remember(trial.clone());
        Ok(trial)
    }

    /// The first of `cases` whose trial is `wanted`, with its index; `None` too if the budget ends.
    pub async fn find(
        &mut self,
        cases: impl Iterator<Item = CaseOf<P>>,
        wait: Option<Duration>,
        budget: &Budget<'_>,
        wanted: impl Fn(&Trial<P::Input>) -> bool,
    ) -> Ran<Option<(usize, TrialOf<P>)>, R> {
        // Cases that exist already go in one batch.
        let mut size = cases.size_hint().0.max(FIRST_BATCH);
        let mut cases = cases.enumerate().peekable();
        while !budget.is_spent() && cases.peek().is_some() {
            let mut fresh = Vec::new();
            let mut recalled = None;
            for (index, case) in cases.by_ref().take(size) {
                match self.recall(&case, wait) {
                    None => fresh.push((index, case)),
                    Some(trial) if wanted(&trial) => {
                        recalled = Some((index, trial));
                        break;
                    }
                    Some(_) => {}
                }
            }
            let found = self.run_batch(&fresh, wait, budget, &wanted).await?.or(recalled);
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
        wait: Option<Duration>,
        budget: &Budget<'_>,
        wanted: impl Fn(&Trial<P::Input>) -> bool,
    ) -> Ran<Option<(usize, TrialOf<P>)>, R> {
        let jobs: Vec<_> = batch.iter().map(|(_, case)| self.job(case, wait)).collect();
        let price = Price::of(&self.variant.solution);
        let mut made = Vec::new();
        let mut found = None;
        let take = |run| {
            let (index, case) = &batch[made.len()];
            budget.pay_for_run(price, self.puzzle.work(&case.input), &run);
            let limit = jobs[made.len()].time_limit;
            let trial = Rc::new(Trial::new(case.clone(), run, limit, self.variant.entry));
            found = wanted(&trial).then(|| (*index, trial.clone()));
            made.push(trial);
            let is_over = found.is_some() || budget.is_spent();
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.runner.run(&self.variant, &jobs, take).await?;
        made.into_iter().for_each(|trial| self.remember(trial));
        Ok(found)
    }

    fn job<'c>(&self, case: &'c Case<P::Input>, wait: Option<Duration>) -> Job<'c> {
        let time_limit = self.limit(case).min(wait.unwrap_or(Duration::MAX));
        Job { input: &case.text, time_limit, stack: Stack::Usual }
    }

    /// An earlier trial of this case, unless it was given up on sooner than it would be now.
    fn recall(&self, case: &Case<P::Input>, wait: Option<Duration>) -> Option<TrialOf<P>> {
        let trial = self.by_input.get(&case.text)?;
        let holds =
            trial.verdict != Verdict::TimeLimit || trial.limit >= self.job(case, wait).time_limit;
        holds.then(|| trial.clone())
    }

    fn remember(&mut self, trial: TrialOf<P>) {
        if trial.verdict != Verdict::TimeLimit || trial.limit == self.limit(&trial.case) {
            self.history.push(trial.clone());
        }
        self.by_input.insert(trial.case.text.clone(), trial);
    }
}
