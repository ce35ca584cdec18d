//! Runs a program on many cases at once, and remembers what it did.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::Error;
use crate::process::{self, Ending, Run};
use crate::program::{Cancel, Program};
use crate::suite::Case;

const TIME: Duration = Duration::from_secs(5);
const LARGE_TIME: Duration = Duration::from_secs(30);
/// What runtimes say when they are refused memory. An abort alone is no such sign.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "allocation failed",
];

/// A judge's word on one run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the judges' own")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// One run of the program on one case.
#[derive(Debug)]
pub struct Trial<I> {
    /// What it was given.
    pub case: Arc<Case<I>>,
    /// How that went.
    pub verdict: Verdict,
    /// The time that it was allowed.
    pub limit: Duration,
    pub(crate) run: Run,
}

pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

impl<I> Trial<I> {
    fn new(case: Arc<Case<I>>, run: Run, limit: Duration, by_rows: bool) -> Self {
        let shaped = !by_rows
            || run.stdout.lines().count() == case.expected.lines().count()
                && run.stdout.lines().zip(case.expected.lines()).all(|(a, b)| same_tokens(a, b));
        let verdict = match run.ending {
            _ if run.succeeded() && shaped && same_tokens(&run.stdout, &case.expected) => {
                Verdict::Passed
            }
            _ if run.succeeded() => Verdict::WrongAnswer,
            Ending::OutOfTime | Ending::Cancelled => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
            Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) => {
                Verdict::MemoryLimit
            }
            Ending::Exited(_) => Verdict::RuntimeError,
        };
        Self { case, verdict, limit, run }
    }

    /// What the program answered.
    pub fn actual(&self) -> &str {
        &self.run.stdout
    }

    /// What it wrote to standard error.
    pub fn stderr(&self) -> &str {
        &self.run.stderr
    }

    /// The wall time that it took.
    pub fn time(&self) -> Duration {
        self.run.time
    }

    /// How it crashed, if it did, to follow "It ".
    pub fn crash(&self) -> Option<String> {
        match self.run.ending {
            Ending::Exited(status) if !status.success() => Some(process::describe(status)),
            _ => None,
        }
    }

    /// Whether the case is among the largest, on which a time-out means slow more likely than endless.
    pub fn is_large(&self) -> bool {
        self.case.large
    }

    /// Whether the program gave an answer, right or wrong.
    pub(crate) fn finished(&self) -> bool {
        self.run.succeeded()
    }
}

/// A trial, and its case's place in a batch.
pub type Found<I> = (usize, Arc<Trial<I>>);

/// How long to wait, for one batch of cases.
#[derive(Clone, Copy, Default)]
pub struct Patience {
    /// Gives up on a run after this, if that is sooner than its limit.
    pub each: Option<Duration>,
    pub until: Option<Instant>,
}

pub struct Lab<'a, I> {
    pub program: &'a Program,
    pub cancel: Cancel<'a>,
    time_limit: Option<Duration>,
    /// In a repeatable order. Runs that were given up on early prove nothing, and are left out.
    trials: Vec<Arc<Trial<I>>>,
    known: HashMap<String, Arc<Trial<I>>>,
}

impl<'a, I: Send + Sync> Lab<'a, I> {
    pub fn new(program: &'a Program, time_limit: Option<Duration>, cancel: Cancel<'a>) -> Self {
        Self { program, cancel, time_limit, trials: Vec::new(), known: HashMap::new() }
    }

    pub fn trials(&self) -> &[Arc<Trial<I>>] {
        &self.trials
    }

    pub fn limit(&self, case: &Case<I>) -> Duration {
        self.time_limit.unwrap_or(if case.large { LARGE_TIME } else { TIME })
    }

    /// A wait long enough to tell a hang from this program's usual run on a small case.
    pub fn brief(&self) -> Duration {
        let finished = self.trials.iter().filter(|trial| trial.finished() && !trial.case.large);
        let mut times: Vec<_> = finished.map(|trial| trial.time()).collect();
        times.sort();
        times
            .get(times.len() / 2)
            .map_or(Duration::from_secs(1), |&usual| Duration::from_millis(250) + usual * 5)
    }

    pub fn run(
        &mut self,
        case: Arc<Case<I>>,
        each: Option<Duration>,
    ) -> Result<Arc<Trial<I>>, Error> {
        let found = self.first([case].into_iter(), Patience { each, until: None }, |_| true)?;
        Ok(found.expect("the one case is wanted").1)
    }

    /// The first of `cases` whose trial is `wanted`, with its index. Every core runs them, but the
    /// result is that of running them in order.
    pub fn first(
        &mut self,
        cases: impl Iterator<Item = Arc<Case<I>>> + Send,
        patience: Patience,
        wanted: impl Fn(&Trial<I>) -> bool + Sync,
    ) -> Result<Option<Found<I>>, Error> {
        let (cases, found) = (Mutex::new(cases.enumerate().fuse()), AtomicUsize::new(usize::MAX));
        let late = || patience.until.is_some_and(|until| Instant::now() > until);
        let work = || {
            let mut done = Vec::new();
            loop {
                let next = cases.lock().ok().and_then(|mut cases| cases.next());
                let Some((index, case)) = next else { return Ok(done) };
                let needless = || index > found.load(SeqCst) || (self.cancel)() || late();
                if needless() {
                    return Ok(done);
                }
                let trial = self
                    .attempt(case, patience.each, &needless)
                    .inspect_err(|_| found.store(0, SeqCst))?;
                if trial.run.ending != Ending::Cancelled {
                    if wanted(&trial) {
                        found.fetch_min(index, SeqCst);
                    }
                    done.push((index, trial));
                }
            }
        };
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let results: Vec<Result<_, Error>> = thread::scope(|scope| {
            let others: Vec<_> =
                (1..cores).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let own = work();
            others
                .into_iter()
                .map(|other| other.join().expect("a worker does not panic"))
                .chain([own])
                .collect()
        });
        if (self.cancel)() {
            return Err(Error::Stopped);
        }
        let mut done = results.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        let found = found.into_inner();
        done.retain(|&(index, _)| index <= found);
        done.sort_by_key(|&(index, _)| index);
        done.iter().for_each(|(_, trial)| self.remember(trial));
        Ok(done.pop().filter(|&(index, _)| index == found))
    }

    fn attempt(
        &self,
        case: Arc<Case<I>>,
        each: Option<Duration>,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Arc<Trial<I>>, Error> {
        let limit = self.limit(&case).min(each.unwrap_or(Duration::MAX));
        match self.known.get(&case.text) {
            Some(trial) if trial.verdict != Verdict::TimeLimit || trial.limit >= limit => {
                Ok(trial.clone())
            }
            _ => {
                let run = self.program.run(&case.text, limit, cancel)?;
                // A judge compares a returned grid row by row.
                Ok(Arc::new(Trial::new(case, run, limit, self.program.is_driven())))
            }
        }
    }

    fn remember(&mut self, trial: &Arc<Trial<I>>) {
        let before = self.known.insert(trial.case.text.clone(), trial.clone());
        let conclusive =
            trial.verdict != Verdict::TimeLimit || trial.limit == self.limit(&trial.case);
        if conclusive && before.is_none_or(|before| !Arc::ptr_eq(&before, trial)) {
            self.trials.push(trial.clone());
        }
    }
}
