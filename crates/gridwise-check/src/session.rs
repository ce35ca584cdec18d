//! One check: its four steps in order, and the report that they add to.

use std::sync::Arc;
use std::time::Duration;

use gridwise_problems::{
    Case, Mistake, Problem, ProblemError, Stage, Suite, same_layout, same_words,
};
use gridwise_source::Entry;
use gridwise_source::diagnostics::{Advice, FirstError, with_plain_spaces};

use crate::diagnose::{self, symptoms};
use crate::find::{self, Failure, entry};
use crate::harness::{Budget, Harness, RunMode, RunResult, Trial, judge_limits};
use crate::locate::{Locator, undefined};
use crate::observer::{Observer, Phase};
use crate::report::{Cause, Fault, Finding, Location, Report, Shrinking};
use crate::runner::{BuildFailure, Run, RunError, Runner, Solution, Stack, Variant};
use crate::shrink;

/// The budget for all that follows a verdict, in runs. On two cores it lasts about 30 s.
const RUNS: u64 = 56_000;

/// Why a check reached no verdict.
#[derive(Debug, PartialEq, Eq)]
pub enum CheckError<E> {
    /// The user stopped it.
    Stopped,
    /// The [`Runner`] failed, through no fault of the program's.
    Host(E),
    /// The problem failed.
    Problem(ProblemError),
}

/// How far a check goes once it has its verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// No further.
    Verdict,
    /// It shrinks the input.
    Input,
    /// It also looks for the mistake, for what the failures share, and for undefined behaviour.
    Cause,
    /// It also looks for the line, and for a repair.
    Line,
}

impl Goal {
    /// Whether a pass is followed by a search for undefined behaviour, which takes a second build.
    pub fn doubts_a_pass(self, solution: &Solution) -> bool {
        self >= Self::Cause && solution.source().is_some_and(|it| it.language.is_c_family())
    }
}

/// One run, on an input of the learner's own.
#[derive(Debug, Clone, PartialEq)]
pub struct Attempt {
    /// Its fault has no cause and no line.
    pub report: Report,
    /// `None` if the program does not build.
    pub run: Option<Run>,
}

pub struct Session<'a, R> {
    suite: &'a Suite,
    harness: Harness<'a, R>,
    observer: &'a dyn Observer,
    /// What is known so far.
    report: Report,
}

impl<'a, R: Runner> Session<'a, R> {
    pub fn new(
        suite: &'a Suite,
        solution: Solution,
        fixed_limit: Option<Duration>,
        runner: &'a mut R,
        observer: &'a dyn Observer,
    ) -> Self {
        let problem = &suite.problem;
        let language = solution.language();
        let report = Report {
            problem: problem.name.clone(),
            time_limit: judge_limits::time(problem, language),
            language,
            seed: suite.seed,
            cases: 0,
            resized: 0,
            beyond_the_host: Vec::new(),
            slowest: Duration::ZERO,
            finding: Finding::Passed,
            undefined: None,
            has_other_layout: false,
        };
        let variant = Variant {
            entry: entry::likeliest(problem, &solution),
            stack: if problem.conventions.has_large_stack { Stack::Large } else { Stack::Usual },
            memory: judge_limits::allowed_memory(problem.conventions.memory_limit, language),
            ..Variant::plain(solution)
        };
        Self {
            suite,
            harness: Harness::new(problem, variant, runner, fixed_limit),
            observer,
            report,
        }
    }

    pub async fn check(
        mut self,
        own: &[Arc<Case>],
        goal: Goal,
    ) -> Result<Report, CheckError<R::Error>> {
        let failure = match self.find_failure(own).await {
            Ok(None) => return Ok(self.passed(goal).await),
            Ok(Some(failure)) => failure,
            Err(error) => return self.without_a_run(error),
        };
        let mut fault = self.fault(&failure.trial, &failure.start, false, failure.is_unstable);
        if goal > Goal::Verdict {
            // The verdict stands, even if a virus scanner then refuses one of the experiments.
            let budget = Budget::of_runs(RUNS, self.observer);
            let outcome = self.investigate(failure, goal, own, &budget, &mut fault).await;
            if let Err(RunError::Problem(error)) = outcome {
                return Err(CheckError::Problem(error));
            }
            fault.cause.is_cut_short |= outcome.is_err()
                || self.observer.should_stop()
                || goal > Goal::Input && budget.was_cut_short();
        }
        Ok(Report { finding: Finding::Fault(Box::new(fault)), ..self.report })
    }

    pub async fn attempt(mut self, case: &Arc<Case>) -> Result<Attempt, CheckError<R::Error>> {
        let run = async {
            self.build().await?;
            self.harness.run(case, RunMode::AS_JUDGE).await
        };
        let trial = match run.await {
            Ok(trial) => trial,
            Err(error) => return Ok(Attempt { report: self.without_a_run(error)?, run: None }),
        };
        let finding = match trial.passed() {
            true => Finding::Passed,
            false => Finding::Fault(Box::new(self.fault(&trial, case, false, false))),
        };
        let report = Report { cases: 1, slowest: trial.run.time, finding, ..self.report };
        Ok(Attempt { report, run: Some(trial.run.clone()) })
    }

    #[tracing::instrument(skip_all)]
    async fn build(&mut self) -> RunResult<(), R> {
        self.observer.progress(Phase::Building);
        if entry::answers_on_its_own(&mut self.harness, self.suite).await? {
            self.harness.variant.entry = Entry::Main;
        }
        self.harness.build().await.map(drop)
    }

    async fn find_failure(&mut self, own: &[Arc<Case>]) -> RunResult<Option<Failure>, R> {
        self.build().await?;
        let Self { suite, harness, observer, report } = self;
        let on_progress = |phase| observer.progress(phase);
        let result =
            find::first_failure(harness, own, suite, &Stage::ALL, *observer, &on_progress).await?;
        report.slowest = harness.history().iter().map(|it| it.run.time).max().unwrap_or_default();
        report.cases = result.cases;
        report.resized = result.resized;
        report.beyond_the_host = result.beyond_the_host;
        Ok(result.failure)
    }

    async fn passed(mut self, goal: Goal) -> Report {
        self.report.has_other_layout = self.harness.history().iter().any(|trial| {
            let (expected, actual) = (&trial.case.expected, &trial.run.answer);
            trial.passed() && !same_layout(expected, actual) && same_words(expected, actual)
        });
        if goal.doubts_a_pass(&self.harness.variant.solution) {
            self.observer.judged(&self.report);
            self.observer.progress(Phase::Sanitizing);
            let found = undefined::behind_a_pass(&mut self.harness, self.suite).await;
            self.report.undefined = found.unwrap_or_default();
        }
        self.report
    }

    /// A program that does not build still has a verdict.
    fn without_a_run(self, error: RunError<R::Error>) -> Result<Report, CheckError<R::Error>> {
        match error {
            RunError::DoesNotBuild(failure) => Ok(self.compile_error(failure)),
            RunError::Stopped => Err(CheckError::Stopped),
            RunError::Host(error) => Err(CheckError::Host(error)),
            RunError::Problem(error) => Err(CheckError::Problem(error)),
        }
    }

    fn compile_error(self, mut failure: BuildFailure) -> Report {
        if let BuildFailure::Rejected(complaint) = &mut failure {
            *complaint = with_plain_spaces(complaint);
        }
        let (first_error, advice) = match (self.harness.variant.solution.source(), &failure) {
            (Some(source), BuildFailure::Rejected(complaint)) => {
                let first_error = FirstError::of(complaint, source);
                let advice = Advice::on(source, complaint, first_error.line);
                (first_error, advice)
            }
            _ => Default::default(),
        };
        Report { finding: Finding::CompileError { failure, first_error, advice }, ..self.report }
    }

    /// Improves `fault` step by step, so that a stop loses only the step under way.
    async fn investigate(
        &mut self,
        failure: Failure,
        goal: Goal,
        own: &[Arc<Case>],
        budget: &Budget<'_>,
        fault: &mut Fault,
    ) -> RunResult<(), R> {
        let Self { suite, observer, .. } = *self;
        observer.progress(Phase::Shrinking);
        if symptoms::reads_a_file(&mut self.harness, &failure.trial, suite.sample().await?).await? {
            fault.shrinking = Shrinking::Complete;
            fault.cause.mistakes.push(Mistake::READS_FILE);
            let locator = Locator { suite, own, budget, fault };
            return locator.run(&mut self.harness, &failure.trial, goal == Goal::Line).await;
        }

        // A stage that has not run may not exist yet, and the tight one takes a while to make.
        // Without a model, though, it has the smallest inputs to start from.
        let has_tight = matches!(failure.stage, Some(Stage::Tight | Stage::Largest))
            || suite.problem.model.is_none();
        let stages = [Stage::Random, Stage::Tight];
        let others = suite.mixed(if has_tight { &stages } else { &stages[..1] }).await?;
        let shrunk = shrink::fully(&mut self.harness, failure.trial, &others, budget).await?;
        let was_in_doubt = fault.provenance.as_ref().is_some_and(|it| it.caveat.is_some());
        let start = shrunk.start.unwrap_or(failure.start);
        *fault = self.fault(&shrunk.trial, &start, shrunk.is_minimal, failure.is_unstable);
        // The program has failed on an input that nobody doubts, whichever one is shown.
        if let Some(provenance) = fault.provenance.as_mut().filter(|_| !was_in_doubt) {
            provenance.caveat = None;
        }
        observer.judged(&self.report_of(fault));
        if goal == Goal::Input {
            return Ok(());
        }

        observer.progress(Phase::Diagnosing);
        let cause = &mut fault.cause;
        diagnose::name_mistakes(&mut self.harness, &shrunk.trial, suite, budget, cause).await?;
        // A program that prints the time it took is no less sure of its answer.
        fault.is_unstable &= !fault.cause.mistakes.contains(&Mistake::DEBUG_OUTPUT);
        observer.diagnosed(&self.report_of(fault));

        observer.progress(Phase::Locating);
        let locator = Locator { suite, own, budget, fault };
        locator.run(&mut self.harness, &shrunk.trial, goal == Goal::Line).await
    }

    fn report_of(&self, fault: &Fault) -> Report {
        Report { finding: Finding::Fault(Box::new(fault.clone())), ..self.report.clone() }
    }

    /// The facts of `trial`, whose input was cut from that of `start`.
    fn fault(&self, trial: &Trial, start: &Case, is_minimal: bool, is_unstable: bool) -> Fault {
        let Problem { inputs, model, .. } = &self.suite.problem;
        let was_cut = trial.case.input.text != start.input.text;
        let shrinking = match is_minimal {
            _ if !was_cut && !inputs.can_cut(&start.input) => Shrinking::Impossible,
            true => Shrinking::Complete,
            false => Shrinking::Partial,
        };
        Fault {
            case: trial.case.clone(),
            shrinking,
            provenance: inputs.provenance(&start.input),
            was_cut,
            grids: inputs.grids(&trial.case.input),
            is_unstable,
            actual: trial.run.answer.clone(),
            stderr: trial.run.stderr.clone(),
            symptom: trial.symptom(&self.suite.problem, self.harness.variant.memory),
            why_expected: model.as_ref().and_then(|model| model.explain_answer(&trial.case)),
            cause: Cause::default(),
            location: Location::default(),
            own_run: None,
        }
    }
}
