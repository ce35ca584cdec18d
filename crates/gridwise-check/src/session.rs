//! One check, from the source file to the report.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crate::diagnose::{Inquiry, Theory};
use crate::lab::{Lab, Patience, Trial, Verdict, same_tokens};
use crate::program::{CompileError, Program};
use crate::puzzle::Stage;
use crate::suite::{Case, STAGES, Suite};
use crate::{Error, Mistake, Puzzle, Rival, Solution, shrink, symptoms};

const SHRINK_TIME: Duration = Duration::from_secs(15);
const DIAGNOSE_TIME: Duration = Duration::from_secs(20);
/// Shrinking ends in a local minimum, so it pays to start from several failures when that is free.
const MODEL_STARTS: usize = 8;
const MODEL_TIME: Duration = Duration::from_secs(1);

/// What a check is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Phase {
    Building,
    Running { kind: &'static str, done: usize, total: usize },
    Diagnosing,
    Shrinking,
}

/// Follows a check, and may end it.
pub trait Observer: Sync {
    /// The check has moved on.
    fn progress(&self, phase: Phase);

    /// Whether to give up with [`Error::Stopped`].
    fn should_stop(&self) -> bool;
}

/// The outcome of a check.
pub struct Report<I> {
    /// How many cases ran, up to the first that failed.
    pub cases: usize,
    /// What they showed.
    pub finding: Finding<I>,
}

/// What a check found.
pub enum Finding<I> {
    /// Every answer was right. This was the slowest run.
    Passed(Duration),
    /// The compiler's own words.
    CompileError(String),
    /// Some case failed.
    Fault(Fault<I>),
}

/// A failure, shrunk and explained.
pub struct Fault<I> {
    /// The smallest failing run.
    pub trial: Arc<Trial<I>>,
    /// False if shrinking ran out of time.
    pub minimal: bool,
    /// Empty if the cause is unknown.
    pub mistakes: Vec<Mistake>,
    /// The mistaken rule at work on the input, where there is one.
    pub rival: Option<Rival>,
}

/// Checks solutions to one problem, and keeps its cases from one check to the next.
pub struct Checker<'a, P: Puzzle> {
    suite: Suite<'a, P>,
    time_limit: Option<Duration>,
    own_cases: Vec<Arc<Case<P::Input>>>,
    last_failure: Option<Arc<Case<P::Input>>>,
}

impl<'a, P: Puzzle> Checker<'a, P> {
    /// `time_limit` replaces both the usual limit and the largest cases' one.
    pub fn new(puzzle: &'a P, seed: u64, time_limit: Option<Duration>) -> Self {
        Self {
            suite: Suite::new(puzzle, seed),
            time_limit,
            own_cases: Vec::new(),
            last_failure: None,
        }
    }

    /// Adds a case to run before the generated ones, and returns its right answer.
    pub fn add_case(&mut self, input: P::Input) -> &str {
        self.own_cases.push(Case::new(self.suite.puzzle, input));
        &self.own_cases[self.own_cases.len() - 1].expected
    }

    /// Checks `solution`, starting with the input that the last check reported.
    ///
    /// # Errors
    /// The solution could not be read or started, or `observer` stopped the check.
    pub fn check(
        &mut self,
        solution: &Solution,
        observer: &dyn Observer,
    ) -> Result<Report<P::Input>, Error> {
        let suite = &self.suite;
        let report = thread::scope(|scope| {
            // The slowest stage to generate is made while the compiler and the first cases run.
            drop(thread::Builder::new().spawn_scoped(scope, || suite.stage(Stage::Tight)));
            self.build_and_run(solution, observer)
        })?;
        if let Finding::Fault(fault) = &report.finding {
            self.last_failure = Some(fault.trial.case.clone());
        }
        Ok(report)
    }

    fn build_and_run(
        &self,
        solution: &Solution,
        observer: &dyn Observer,
    ) -> Result<Report<P::Input>, Error> {
        let cancel = || observer.should_stop();
        observer.progress(Phase::Building);
        let program = match Program::prepare(solution, P::TAKES_FUNCTION, &cancel)? {
            Ok(program) => program,
            Err(CompileError(text)) => {
                return Ok(Report { cases: 0, finding: Finding::CompileError(text) });
            }
        };
        let mut lab = Lab::new(&program, self.time_limit, &cancel);
        let given: Vec<_> = self.last_failure.iter().chain(&self.own_cases).cloned().collect();
        let generated = ["edge", "random", "tight", "largest"]
            .into_iter()
            .zip(STAGES.iter().map(|&stage| self.suite.stage(stage)));
        let mut ran = 0;
        for (kind, cases) in [("your", &given[..])].into_iter().chain(generated) {
            let done = AtomicUsize::new(0);
            let fails = |trial: &Trial<_>| {
                observer.progress(Phase::Running {
                    kind,
                    done: done.fetch_add(1, Relaxed) + 1,
                    total: cases.len(),
                });
                trial.verdict != Verdict::Passed
            };
            if let Some((index, failure)) =
                lab.first(cases.iter().cloned(), Patience::default(), fails)?
            {
                let fault = self.investigate(&mut lab, failure, observer)?;
                return Ok(Report { cases: ran + index + 1, finding: Finding::Fault(fault) });
            }
            ran += cases.len();
        }
        let slowest = lab.trials().iter().map(|trial| trial.time()).max().unwrap_or_default();
        Ok(Report { cases: ran, finding: Finding::Passed(slowest) })
    }

    fn investigate(
        &self,
        lab: &mut Lab<P::Input>,
        failure: Arc<Trial<P::Input>>,
        observer: &dyn Observer,
    ) -> Result<Fault<P::Input>, Error> {
        let puzzle = self.suite.puzzle;
        observer.progress(Phase::Diagnosing);
        let sample = self.suite.stage(Stage::Edge).last().expect("the samples end the edge cases");
        if symptoms::reads_a_file::<P>(lab, &failure, sample)? {
            return Ok(Fault {
                trial: failure,
                minimal: true,
                mistakes: vec![Mistake::ReadsFile],
                rival: None,
            });
        }
        let theory = match failure.verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                let mut pool = self.suite.mixed(&[Stage::Tight, Stage::Random]);
                pool.sort_by_key(|case| case.large);
                Inquiry { puzzle, lab, pool: &pool, until: Instant::now() + DIAGNOSE_TIME }
                    .name_the_mistake()?
            }
            _ => None,
        };

        observer.progress(Phase::Shrinking);
        let until = Instant::now() + SHRINK_TIME;
        let start = self.head_start(lab, failure, theory.as_ref())?;
        let (trial, minimal) = shrink::by_running(puzzle, lab, start, until)?;
        // Shrinking was one more test of the theory.
        let mut failures = lab.trials().iter().filter(|other| other.verdict != Verdict::Passed);
        let (mistakes, rival) = match theory
            .filter(|theory| failures.all(|other| theory.allows(puzzle, other)))
        {
            Some(theory) => (
                theory.mistakes,
                puzzle.rival(&theory.flaws, &trial.case.input).filter(|_| !theory.flaws.is_empty()),
            ),
            None => match symptoms::hazard(puzzle, lab, &trial)? {
                Some(hazard) => (vec![hazard.mistake], Some(hazard.rival)),
                None => (Vec::new(), None),
            },
        };
        Ok(Fault { trial, minimal, mistakes, rival })
    }

    /// The smallest failure of the same kind so far, shrunk on the theory if there is one: asking
    /// it takes microseconds, where starting the program can take a tenth of a second.
    fn head_start(
        &self,
        lab: &mut Lab<P::Input>,
        failure: Arc<Trial<P::Input>>,
        theory: Option<&Theory<P::Flaw>>,
    ) -> Result<Arc<Trial<P::Input>>, Error> {
        let (puzzle, verdict) = (self.suite.puzzle, failure.verdict);
        let mut alike: Vec<_> =
            lab.trials().iter().filter(|trial| trial.verdict == verdict).cloned().collect();
        alike.sort_by_key(|trial| trial.case.text.len());
        if let Some(Theory { flaws, .. }) = theory.filter(|_| verdict == Verdict::WrongAnswer) {
            let errs = |input: &P::Input| {
                puzzle
                    .predict(flaws, input)
                    .is_some_and(|answer| !same_tokens(&answer, &puzzle.answer(input)))
            };
            let until = Instant::now() + MODEL_TIME;
            let shrunk = alike
                .iter()
                .take(MODEL_STARTS)
                .map(|trial| shrink::by_model::<P>(trial.case.input.clone(), until, errs));
            if let Some(smallest) = shrunk.min_by_key(|input| P::text(input).len()) {
                let trial = lab.run(Case::new(puzzle, smallest), None)?;
                if trial.verdict == verdict {
                    return Ok(trial);
                }
            }
        }
        Ok(alike.into_iter().next().unwrap_or(failure))
    }
}
