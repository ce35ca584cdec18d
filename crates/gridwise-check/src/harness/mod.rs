//! Runs one program on many cases, judges each run, and remembers the results. Every step of a
//! check reaches the [`Runner`] through this.

mod budget;
pub mod judge_limits;
mod time_limits;
mod trial;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

pub use budget::{Budget, Price};
use gridwise_problems::{Case, Input, Problem, ProblemError, Ruling, Timing};
use gridwise_source::Source;
use gridwise_source::side_effects::{self, SideEffect};
pub use time_limits::{TINY_WORK, TimeLimits};
pub use trial::Trial;

use crate::report::Verdict;
use crate::runner::{
    Ending, Isolation, Job, Purpose, Run, RunError, Runner, Solution, Stack, Variant,
};

/// Cases cost something to make, and the wanted one often comes early. So a batch starts with just
/// enough to keep a few cores busy, and doubles.
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 256;
/// A batch ends once its new inputs hold this many bytes, since each then takes long to answer.
const MAX_BATCH_BYTES: usize = 256 << 10;

/// The result of anything that runs a program with `R`.
pub type RunResult<T, R> = Result<T, RunError<<R as Runner>::Error>>;

/// How to run a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RunMode {
    pub isolation: Isolation,
    /// `None` gives a case its whole time limit. Otherwise a small case is stopped early: this long
    /// after the time at which it starts to look like a hang.
    pub patience: Option<Duration>,
}

impl RunMode {
    /// Good enough to pass a case, or to suspect one.
    pub const QUICK: Self = Self { isolation: Isolation::Shared, patience: Some(Duration::ZERO) };
    pub const QUICK_AND_FRESH: Self = Self { isolation: Isolation::Fresh, ..Self::QUICK };
    /// As a judge would run it. No other mode may fail a program.
    pub const AS_JUDGE: Self = Self { isolation: Isolation::Fresh, patience: None };
}

/// Something to run the program on.
pub enum Candidate {
    Case(Arc<Case>),
    /// It is validated and answered only when its turn comes, and skipped if it is illegal.
    Input(Input),
    /// A cut that gave no input. It only keeps its place in the list.
    Nothing,
}

impl From<Option<Input>> for Candidate {
    fn from(input: Option<Input>) -> Self {
        input.map_or(Self::Nothing, Self::Input)
    }
}

impl From<Arc<Case>> for Candidate {
    fn from(case: Arc<Case>) -> Self {
        Self::Case(case)
    }
}

pub struct Harness<'a, R> {
    pub problem: &'a Problem,
    pub variant: Variant,
    pub limits: TimeLimits,
    /// The limit that the user chose.
    users_limit: Option<Duration>,
    runner: &'a mut R,
    /// Whether the program is one of our variants of the learner's.
    is_experiment: bool,
    /// Whether runs may still share a process.
    is_warm: bool,
    /// In a repeatable order. A run that was given up on proves nothing, and is left out.
    history: Vec<Rc<Trial>>,
    by_input: HashMap<String, Rc<Trial>>,
    /// The cases that were answered for a batch, but whose turn never came.
    not_run: RefCell<HashMap<String, Arc<Case>>>,
}

impl<'a, R: Runner> Harness<'a, R> {
    pub fn new(
        problem: &'a Problem,
        variant: Variant,
        runner: &'a mut R,
        users_limit: Option<Duration>,
    ) -> Self {
        Self {
            problem,
            limits: TimeLimits::new(Price::of(&variant.solution).seconds_for_a_cell()),
            variant,
            users_limit,
            runner,
            is_experiment: false,
            is_warm: true,
            history: Vec::new(),
            by_input: HashMap::new(),
            not_run: RefCell::default(),
        }
    }

    /// The first of a program's `effects` that makes it unsafe to run an edited copy here.
    pub fn risk_of_editing<'e>(&self, effects: &'e [SideEffect]) -> Option<&'e SideEffect> {
        side_effects::unchecked(effects, self.runner.can_confine())
    }

    pub fn may_run_edited(&self, source: &Source) -> bool {
        self.risk_of_editing(&side_effects::of(source)).is_none()
    }

    /// Code that we have changed is confined.
    fn confined(&self, variant: Variant) -> Variant {
        let is_edited =
            variant.solution != self.variant.solution || variant.purpose == Purpose::Instrumented;
        let is_confined = (variant.is_confined || is_edited) && self.runner.can_confine();
        Variant { is_confined, ..variant }
    }

    /// Builds other variants ahead of their turn, at once.
    pub async fn prepare(&mut self, variants: impl Iterator<Item = Variant>) -> RunResult<(), R> {
        let variants = Vec::from_iter(variants.map(|variant| self.confined(variant)));
        self.runner.prepare(&variants).await
    }

    /// A harness for an experiment on another variant.
    pub fn with_variant(&mut self, variant: Variant) -> Harness<'_, R> {
        let variant = self.confined(variant);
        let harness = Harness::new(self.problem, variant, self.runner, self.users_limit);
        Harness { is_warm: self.is_warm, is_experiment: true, ..harness }
    }

    pub fn with_code(&mut self, source: Source) -> Harness<'_, R> {
        self.with_variant(Variant { solution: Solution::Source(source), ..self.variant.clone() })
    }

    pub fn with_ample_stack(&mut self) -> Harness<'_, R> {
        self.with_variant(Variant { stack: Stack::Ample, ..self.variant.clone() })
    }

    /// The program's variant with instrumented code, which is linked with `support`.
    pub fn instrumented(&self, source: Source, support: &'static str, purpose: Purpose) -> Variant {
        Variant { solution: Solution::Source(source), support, purpose, ..self.variant.clone() }
    }

    pub fn history(&self) -> &[Rc<Trial>] {
        &self.history
    }

    /// The latest trial of `case`, unless it was given up on.
    pub fn trial_of(&self, case: &Case) -> Option<&Rc<Trial>> {
        self.by_input.get(&case.input.text).filter(|trial| !trial.was_given_up)
    }

    /// Stops sharing processes, and forgets every run that shared one.
    pub fn go_cold(&mut self) {
        tracing::debug!("state leaks between runs, so each gets a process of its own from here on");
        self.is_warm = false;
        self.history.retain(|trial| !trial.run.was_shared);
        self.by_input.retain(|_, trial| !trial.run.was_shared);
    }

    /// Forgets a trial whose case has turned out to prove nothing.
    pub fn forget(&mut self, case: &Case) {
        self.by_input.remove(&case.input.text);
        self.history.retain(|trial| trial.case.input.text != case.input.text);
    }

    /// Whether an input's work is only a guess from its size.
    pub fn is_work_unknown(&self) -> bool {
        self.problem.conventions.timing == Timing::ByLimit
    }

    /// The user's or the problem's one limit for every case, which replaces `limits`.
    pub fn fixed_limit(&self) -> Option<Duration> {
        let language = || self.variant.solution.language();
        self.users_limit.or_else(|| judge_limits::failing_time(self.problem, language()))
    }

    /// The time past which a run on `input` is a fault.
    pub fn limit(&self, input: &Input) -> Duration {
        self.fixed_limit().unwrap_or_else(|| self.limits.limit(input.work))
    }

    /// Builds the program, and returns the compiler's warnings.
    pub async fn build(&mut self) -> RunResult<String, R> {
        self.runner.build(&self.variant).await
    }

    pub fn time_in_builds(&self) -> Duration {
        self.runner.time_in_builds()
    }

    /// Runs jobs without judging or remembering them.
    pub async fn run_jobs(
        &mut self,
        jobs: &[Job<'_>],
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> RunResult<(), R> {
        self.runner.run(&self.variant, jobs, take).await
    }

    /// Runs one job without judging or remembering it.
    pub async fn run_job(&mut self, job: Job<'_>) -> RunResult<Run, R> {
        let mut result = None;
        let mut keep = |run| {
            result = Some(run);
            ControlFlow::Continue(())
        };
        self.run_jobs(&[job], &mut keep).await?;
        Ok(result.expect("a runner gives a run for each job"))
    }

    /// Runs and judges each job, and hands `take` its index and its trial until `take` breaks. The
    /// trials are not remembered.
    pub async fn judge_jobs(
        &mut self,
        tests: &[(&Arc<Case>, Job<'_>)],
        take: &mut dyn FnMut(usize, Trial) -> ControlFlow<()>,
    ) -> RunResult<(), R> {
        let Self { problem, variant: Variant { entry, .. }, is_experiment, .. } = *self;
        let jobs: Vec<_> = tests.iter().map(|&(_, job)| job).collect();
        let dues: Vec<_> = tests.iter().map(|(case, _)| self.limit(&case.input)).collect();
        let judge = async |index: usize, run: Run| {
            let (case, Job { time_limit: limit, .. }) = tests[index];
            let ruling = match run.ending {
                Ending::Finished => trial::ruling(problem, case, &run.answer, entry).await,
                _ => Ok(Ruling::Right),
            };
            // What baffles a checker neither accuses the learner nor vouches for an edit.
            let (is_wrong, objection) = match ruling {
                Ok(Ruling::Unknown) | Err(ProblemError::Broken { .. }) if is_experiment => {
                    (true, None)
                }
                Ok(Ruling::Right | Ruling::Unknown) => (false, None),
                Ok(Ruling::Wrong(objection)) => (true, objection),
                Err(error) => return Err(error.into()),
            };
            let verdict = trial::verdict(&run, is_wrong);
            let was_given_up = run.ending == Ending::BeyondTheHost
                || verdict == Verdict::TimeLimit && (limit < dues[index] || run.was_shared);
            let case = case.clone();
            Ok::<_, RunError<_>>(Trial { case, run, verdict, objection, limit, was_given_up })
        };
        let mut done = 0;
        let mut flow = Ok(ControlFlow::Continue(()));
        while done < jobs.len() && matches!(flow, Ok(ControlFlow::Continue(()))) {
            // A runner's callback cannot wait. If the oracle must, the batch is ended and resumed.
            let mut pending = None;
            let rest = &jobs[done..];
            let mut judge_now = |run| {
                let mut judging = Box::pin(judge(done, run));
                match judging.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                    Poll::Ready(trial) => flow = trial.map(|trial| take(done, trial)),
                    Poll::Pending => pending = Some(judging),
                }
                done += 1;
                match (&flow, &pending) {
                    (Ok(flow), None) => *flow,
                    _ => ControlFlow::Break(()),
                }
            };
            self.run_jobs(rest, &mut judge_now).await?;
            if let Some(judging) = pending {
                flow = judging.await.map(|trial| take(done - 1, trial));
            }
        }
        flow.map(drop)
    }

    /// A trial of `case`. An earlier one will do, if it was at least as careful.
    pub async fn run(&mut self, case: &Arc<Case>, mode: RunMode) -> RunResult<Rc<Trial>, R> {
        match self.recall(&case.input, mode) {
            Some(trial) => Ok(trial),
            None => self.run_again(case, mode).await,
        }
    }

    /// A new trial of `case`.
    pub async fn run_again(&mut self, case: &Arc<Case>, mode: RunMode) -> RunResult<Rc<Trial>, R> {
        let mut result = None;
        let mut keep = |_, trial| {
            result = Some(Rc::new(trial));
            ControlFlow::Continue(())
        };
        self.judge_jobs(&[(case, self.job(case, mode))], &mut keep).await?;
        let trial = result.expect("a runner gives a run for each job");
        self.remember(trial.clone());
        Ok(trial)
    }

    /// The case of `input`, unless the input is illegal.
    pub async fn case_of(&self, input: Input) -> RunResult<Option<Arc<Case>>, R> {
        let known = self.known_case(&input);
        if known.is_some() || !self.problem.inputs.is_legal(&input).await? {
            return Ok(known);
        }
        let case = self.problem.case(input).await?;
        self.not_run.borrow_mut().insert(case.input.text.clone(), case.clone());
        Ok(Some(case))
    }

    fn known_case(&self, input: &Input) -> Option<Arc<Case>> {
        let known = self.by_input.get(&input.text).map(|trial| trial.case.clone());
        known.or_else(|| self.not_run.borrow().get(&input.text).cloned())
    }

    /// The first of `candidates` whose trial is `wanted`, with its index. `None` if there is none,
    /// or if the budget ends first.
    pub async fn find(
        &mut self,
        candidates: impl Iterator<Item = impl Into<Candidate>>,
        mode: RunMode,
        budget: &Budget<'_>,
        wanted: impl Fn(&Trial) -> bool,
    ) -> RunResult<Option<(usize, Rc<Trial>)>, R> {
        // Cases that exist already go in one batch.
        let mut size = candidates.size_hint().0.max(FIRST_BATCH);
        let mut candidates = candidates.map(Into::into).enumerate().peekable();
        while !budget.is_spent() && candidates.peek().is_some() {
            let mut unknown = Vec::new();
            let mut recalled = None;
            for (index, candidate) in self.next_batch(&mut candidates, size, budget).await? {
                let case = match candidate {
                    Candidate::Nothing => None,
                    Candidate::Case(case) => Some(case),
                    Candidate::Input(input) => self.case_of(input).await?,
                };
                let Some(case) = case else { continue };
                match self.recall(&case.input, mode) {
                    None => unknown.push((index, case)),
                    Some(trial) if wanted(&trial) => {
                        recalled = Some((index, trial));
                        break;
                    }
                    Some(_) => {}
                }
            }
            let found = self.run_batch(&unknown, mode, budget, &wanted).await?.or(recalled);
            if found.is_some() {
                return Ok(found);
            }
            size = LARGEST_BATCH.min(2 * size);
        }
        Ok(None)
    }

    /// Up to `size` of `candidates`, of whose new inputs the problem has been told.
    async fn next_batch(
        &self,
        candidates: &mut impl Iterator<Item = (usize, Candidate)>,
        size: usize,
        budget: &Budget<'_>,
    ) -> RunResult<Vec<(usize, Candidate)>, R> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < size
            && (bytes < MAX_BATCH_BYTES || batch.len() < 2)
            && let Some((index, candidate)) = candidates.next()
        {
            match &candidate {
                Candidate::Nothing => continue,
                Candidate::Input(input) => bytes += input.text.len(),
                Candidate::Case(_) => {}
            }
            batch.push((index, candidate));
        }
        let new = batch.iter().filter_map(|(_, candidate)| match candidate {
            Candidate::Input(input) if self.known_case(input).is_none() => Some(input),
            _ => None,
        });
        budget.pay_for_time(self.problem.inputs.prefetch(&Vec::from_iter(new)).await?);
        Ok(batch)
    }

    async fn run_batch(
        &mut self,
        batch: &[(usize, Arc<Case>)],
        mode: RunMode,
        budget: &Budget<'_>,
        wanted: &dyn Fn(&Trial) -> bool,
    ) -> RunResult<Option<(usize, Rc<Trial>)>, R> {
        let tests: Vec<_> = batch.iter().map(|(_, it)| (it, self.job(it, mode))).collect();
        let price = Price::of(&self.variant.solution);
        let price = if self.is_work_unknown() { price.by_time() } else { price };
        let mut made = Vec::new();
        let mut found = None;
        let mut take = |place: usize, trial| {
            let trial: Rc<Trial> = Rc::new(trial);
            budget.pay_for_run(price, &trial.case.input, &trial.run);
            found = wanted(&trial).then(|| (batch[place].0, trial.clone()));
            made.push(trial);
            let is_over = found.is_some() || budget.is_spent();
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.judge_jobs(&tests, &mut take).await?;
        made.into_iter().for_each(|trial| self.remember(trial));
        Ok(found)
    }

    fn job<'i>(&self, case: &'i Case, mode: RunMode) -> Job<'i> {
        let input = &case.input;
        let affordable = match mode.patience {
            _ if input.is_large => self.fixed_limit().unwrap_or(self.limits.for_a_large_case()),
            Some(more) => self.limits.probable_hang(input.work) + more,
            None => Duration::MAX,
        };
        Job {
            input: &input.text,
            setting: "",
            time_limit: self.limit(input).min(affordable),
            output_limit: trial::output_limit(case),
            isolation: if self.is_warm { mode.isolation } else { Isolation::Fresh },
        }
    }

    fn recall(&self, input: &Input, mode: RunMode) -> Option<Rc<Trial>> {
        let trial = self.by_input.get(&input.text)?;
        let is_isolated = mode.isolation == Isolation::Shared || !trial.run.was_shared;
        // The limits shift a little with every run, which is no reason to wait all over again.
        let has_waited = trial.verdict != Verdict::TimeLimit
            || mode.patience == Some(Duration::ZERO)
            || !trial.was_given_up && trial.limit * 2 >= self.limit(input);
        (is_isolated && has_waited).then(|| trial.clone())
    }

    fn remember(&mut self, trial: Rc<Trial>) {
        self.limits.learn(trial.case.input.work, &trial.run);
        self.not_run.get_mut().remove(&trial.case.input.text);
        if let Some(earlier) = self.by_input.insert(trial.case.input.text.clone(), trial.clone()) {
            self.history.retain(|other| !Rc::ptr_eq(other, &earlier));
        }
        if !trial.was_given_up {
            self.history.push(trial);
        }
    }
}
