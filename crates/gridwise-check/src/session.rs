//! One check, from the solution to what it found.

use std::time::Duration;

use crate::advice::Advice;
use crate::case::Case;
use crate::complaint::FirstError;
use crate::difference::same_layout;
use crate::entry;
use crate::evidence::Whereabouts;
use crate::inquiry::Inquiry;
use crate::judge::Judge;
use crate::locate::{Locator, undefined};
use crate::mistake::Mistake;
use crate::observer::{Observer, Phase};
use crate::pasted::with_plain_spaces;
use crate::puzzle::{Puzzle, Stage};
use crate::report::{Cause, Fault, Finding, Report, Symptom};
use crate::runner::{
    Boxes, BuildFailure, Entry, Purpose, Run, RunError, Runner, Solution, Variant,
};
use crate::shrink::Shrinker;
use crate::suite::Suite;
use crate::sweep::{Failure, sweep};
use crate::symptoms;
use crate::trial::{Trial, Verdict};
use crate::trials::{CaseOf, Manner, Ran, Trials};

/// How many cases a program that passed is run on again, with checks, and how long each may have taken.
const GUARDED_CASES: usize = 64;
const QUICK: Duration = Duration::from_millis(250);

/// Why a check reached no verdict.
#[derive(Debug, PartialEq, Eq)]
pub enum Halt<E> {
    /// The user has had enough.
    Stopped,
    /// The [`Runner`] failed, through no fault of the program's.
    Host(E),
}

/// How far a check goes once it has its verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// No further.
    Verdict,
    /// It shrinks the input.
    Input,
    /// It looks for the mistake too, for what the failures share, and for luck behind a pass.
    Cause,
    /// And for the line, and a repair.
    Line,
}

impl Goal {
    /// Whether a pass is followed by a search for undefined behaviour, which takes a second build.
    pub fn doubts_a_pass(self, solution: &Solution) -> bool {
        self >= Self::Cause
            && matches!(solution, Solution::Source(source) if source.language.is_c_family())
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

pub struct Session<'a, P: Puzzle, R> {
    suite: &'a Suite<P>,
    trials: Trials<'a, P, R>,
    observer: &'a dyn Observer,
    /// What is known so far.
    report: Report,
}

impl<'a, P: Puzzle, R: Runner> Session<'a, P, R> {
    pub fn new(
        judge: Judge,
        suite: &'a Suite<P>,
        solution: Solution,
        time_limit: Option<Duration>,
        runner: &'a mut R,
        observer: &'a dyn Observer,
    ) -> Self {
        let entry = entry::likeliest::<P>(&solution);
        let language = solution.language();
        let variant = Variant {
            solution,
            entry,
            files: Vec::new(),
            stack: P::STACK,
            boxes: Boxes::Usual,
            purpose: Purpose::Judging,
            support: "",
            is_confined: false,
        };
        let report = Report {
            judge,
            language,
            seed: suite.seed,
            cases: 0,
            resized: 0,
            slowest: Duration::ZERO,
            finding: Finding::Passed,
            undefined: None,
            has_other_layout: false,
        };
        let trials = Trials::new(&suite.puzzle, variant, runner, time_limit);
        Self { suite, trials, observer, report }
    }

    pub async fn check(mut self, first: &[Case], goal: Goal) -> Result<Report, Halt<R::Error>> {
        let own: Vec<_> = first.iter().map(|case| self.own(case)).collect();
        let failure = match self.find_failure(&own).await {
            Ok(None) => return Ok(self.passed(goal).await),
            Ok(Some(failure)) => failure,
            Err(error) => return self.without_a_run(error),
        };
        let mut fault = self.fault(&failure.trial, false, failure.is_unstable);
        if goal > Goal::Verdict {
            // The verdict stands, even if a virus scanner then refuses one of the experiments.
            let outcome = self.investigate(failure, goal, &own, &mut fault).await;
            fault.cause.is_cut_short |= outcome.is_err() || self.observer.should_stop();
        }
        Ok(Report { finding: Finding::Fault(Box::new(fault)), ..self.report })
    }

    pub async fn attempt(mut self, case: &Case) -> Result<Attempt, Halt<R::Error>> {
        let case = self.own(case);
        let run = async {
            self.build().await?;
            self.trials.run(case, Manner::PROOF).await
        };
        let trial = match run.await {
            Ok(trial) => trial,
            Err(error) => return Ok(Attempt { report: self.without_a_run(error)?, run: None }),
        };
        let finding = match trial.verdict {
            Verdict::Passed => Finding::Passed,
            _ => Finding::Fault(Box::new(self.fault(&trial, false, false))),
        };
        let report = Report { cases: 1, slowest: trial.run.time, finding, ..self.report };
        Ok(Attempt { report, run: Some(trial.run.clone()) })
    }

    fn own(&self, case: &Case) -> CaseOf<P> {
        self.suite.puzzle.case(case.input.clone().try_into().ok().expect("a case of this problem"))
    }

    async fn build(&mut self) -> Ran<(), R> {
        self.observer.progress(Phase::Building);
        if entry::answers_on_its_own(&mut self.trials, self.suite).await? {
            self.trials.variant.entry = Entry::Main;
        }
        self.trials.build().await.map(drop)
    }

    async fn find_failure(&mut self, own: &[CaseOf<P>]) -> Ran<Option<Failure<P>>, R> {
        self.build().await?;
        let Self { suite, trials, observer, report } = self;
        let swept = sweep(trials, own, suite, *observer, &|phase| observer.progress(phase)).await?;
        let times = trials.history().iter().map(|trial| trial.run.time);
        report.slowest = times.max().unwrap_or_default();
        report.cases = swept.cases;
        report.resized = swept.resized;
        Ok(swept.failure)
    }

    async fn passed(mut self, goal: Goal) -> Report {
        let mut trials = self.trials.history().iter().filter(|it| it.verdict == Verdict::Passed);
        self.report.has_other_layout =
            trials.any(|it| !same_layout(&it.case.expected, &it.run.answer));
        let solution = &self.trials.variant.solution;
        let source = match solution {
            Solution::Source(source) if goal.doubts_a_pass(solution) => source.clone(),
            _ => return self.report,
        };
        self.observer.judged(&self.report);
        self.observer.progress(Phase::Guarding);
        let mixed = self.suite.mixed(&[Stage::Edge, Stage::Tight, Stage::Random, Stage::Largest]);
        let is_quick =
            |case: &CaseOf<P>| self.trials.of_case(case).is_some_and(|it| it.run.time < QUICK);
        let cases: Vec<_> = mixed.into_iter().take(GUARDED_CASES).filter(is_quick).collect();

        let evidence = undefined::find(&mut self.trials, &source, &cases).await.unwrap_or_default();
        Report { undefined: evidence.into_iter().next(), ..self.report }
    }

    /// A program that does not build still has a verdict.
    fn without_a_run(self, error: RunError<R::Error>) -> Result<Report, Halt<R::Error>> {
        match error {
            RunError::DoesNotBuild(failure) => Ok(self.compile_error(failure)),
            RunError::Stopped => Err(Halt::Stopped),
            RunError::Host(error) => Err(Halt::Host(error)),
        }
    }

    fn compile_error(self, mut failure: BuildFailure) -> Report {
        if let BuildFailure::Rejected(complaint) = &mut failure {
            *complaint = with_plain_spaces(complaint);
        }
        let (first_error, advice) = match (&self.trials.variant.solution, &failure) {
            (Solution::Source(source), BuildFailure::Rejected(complaint)) => {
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
        failure: Failure<P>,
        goal: Goal,
        own: &[CaseOf<P>],
        fault: &mut Fault,
    ) -> Ran<(), R> {
        self.observer.progress(Phase::Shrinking);
        if symptoms::reads_a_file(&mut self.trials, &failure.trial, self.suite.sample()).await? {
            fault.is_minimal = true;
            fault.cause.mistakes.push(Mistake::READS_FILE);
            let mut locator = Locator { suite: self.suite, own, observer: self.observer, fault };
            return locator.observe(&mut self.trials, &failure.trial).await;
        }

        // A stage that has not run may not exist yet, and the tight one takes a while to make.
        let has_tight = matches!(failure.stage, Some(Stage::Tight | Stage::Largest));
        let stages = [Stage::Random, Stage::Tight];
        let others = self.suite.mixed(if has_tight { &stages } else { &stages[..1] });
        let shrinker = Shrinker { trials: &mut self.trials, observer: self.observer };
        let shrunk = shrinker.shrink(failure.trial, &others).await?;
        *fault = self.fault(&shrunk.trial, shrunk.is_minimal, failure.is_unstable);
        self.observer.judged(&self.report_of(fault));
        if goal == Goal::Input {
            return Ok(());
        }

        self.observer.progress(Phase::Diagnosing);
        let inquiry = Inquiry::new(self.suite, self.observer, &mut fault.cause);
        inquiry.explain(&mut self.trials, &shrunk.trial).await?;
        // A program that prints the time it took is no less sure of its answer.
        fault.is_unstable &= !fault.cause.mistakes.contains(&Mistake::DEBUG_OUTPUT);
        self.observer.diagnosed(&self.report_of(fault));

        self.observer.progress(Phase::Locating);
        let mut locator = Locator { suite: self.suite, own, observer: self.observer, fault };
        locator.observe(&mut self.trials, &shrunk.trial).await?;
        if goal == Goal::Line {
            locator.experiment(&mut self.trials, &shrunk.trial).await?;
        }
        Ok(())
    }

    fn report_of(&self, fault: &Fault) -> Report {
        Report { finding: Finding::Fault(Box::new(fault.clone())), ..self.report.clone() }
    }

    fn fault(&self, trial: &Trial<P::Input>, is_minimal: bool, is_unstable: bool) -> Fault {
        Fault {
            case: trial.case.erased(),
            is_minimal,
            is_unstable,
            actual: trial.run.answer.clone(),
            stderr: trial.run.stderr.clone(),
            symptom: Symptom::of(trial),
            winning_moves: self.suite.puzzle.winning_moves(&trial.case.input),
            cause: Cause::default(),
            whereabouts: Whereabouts::default(),
            own_run: None,
        }
    }
}
