//! One round of a repair: divides the program, and looks for the edits that mend one part of it.

use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use gridwise_messages::message;
use gridwise_problems::Case;
use gridwise_problems::model::{Division, Limits, Observation};
use gridwise_source::edits::{self, Bounds, Edit, Slip};
use gridwise_source::{Code, Function};

use super::coverage::Coverage;
use super::debugger::Lent;
use super::draft::Draft;
use super::leads::{self, Leads};
use super::mutants::{Mutant, Mutants};
use super::regression::RegressionSet;
use super::search::{Outcome, Partial, Search};
use super::shallow::ShallowFilter;
use super::steps::{Progress, StepSearch};
use super::verifier::Verifier;
use crate::harness::{Budget, Harness, RunMode, RunResult, Trial};
use crate::report::{Clue, Fault, FaultyFunction, Proof, Verdict};
use crate::runner::{RunError, Runner};
use crate::shrink;

/// How long a search may go with no gain, in runs: at first, once an edit has been made, and for
/// each guess at an edit but the first.
const FIRST_STALL: u64 = 20_000;
const LATER_STALL: u64 = 10_000;
const DOUBTFUL_STALL: u64 = 6_000;
/// What each edit of a draft adds to its doubt, and the most that is worth a round.
const ONE_MORE_BUG: i32 = 20;
const MAX_DOUBT: i32 = 130;
/// The budget for coverage.
const COVERAGE_RUNS: u64 = 1_000;

/// What a round leads to.
pub enum Next {
    /// Another round. The program may fail these cases.
    Search(Draft, Vec<Arc<Case>>),
    Verify(Draft),
    Repaired(Draft),
    /// Nothing more is proven of it, though another draft may lead further.
    Stuck(Draft),
    End(Draft),
}

impl Next {
    pub fn draft(&self) -> &Draft {
        let (Self::Search(draft, _)
        | Self::Verify(draft)
        | Self::Repaired(draft)
        | Self::Stuck(draft)
        | Self::End(draft)) = self;
        draft
    }
}

/// What is carried from round to round.
#[derive(Default)]
pub struct Findings {
    /// The functions whose steps are still wrong.
    pub culprits: Vec<FaultyFunction>,
    /// The functions whose steps are right, once that is known.
    innocent: Option<Vec<String>>,
    /// The last draft before edits that only made the steps better.
    sure: Option<Draft>,
    /// Whether the steps have been given up on.
    are_steps_beyond_repair: bool,
    /// Drafts with edits that cure some failures, each with those that are left.
    frontier: Vec<(Draft, Vec<Arc<Case>>)>,
    /// How many of those have been gone on from.
    guesses: usize,
}

impl Findings {
    /// What follows a round that led to `next`. If that is stuck, it is the least doubtful draft.
    pub fn choose(&mut self, next: Next) -> Next {
        if !matches!(next, Next::Stuck(_)) {
            self.frontier.clear();
        }
        self.frontier.sort_by_key(|(draft, _)| Reverse(draft.doubt));
        self.guesses += usize::from(!self.frontier.is_empty());
        self.frontier.pop().map_or(next, |(draft, failures)| Next::Search(draft, failures))
    }
}

pub struct Round<'r> {
    pub draft: &'r Draft,
    pub failures: &'r [Arc<Case>],
    /// Lines of the original to try first.
    pub suspects: &'r [usize],
    pub pool: &'r [Arc<Case>],
    pub verifier: &'r Verifier<'r>,
    pub budget: &'r Budget<'r>,
    pub fault: &'r mut Fault,
    pub findings: &'r mut Findings,
}

impl Round<'_> {
    /// `harness` is that of the draft.
    #[tracing::instrument(name = "round", skip_all)]
    pub async fn run<R: Runner>(mut self, harness: &mut Harness<'_, R>) -> RunResult<Next, R> {
        let Some(code) = Code::parse(self.draft.source.clone()) else { return Ok(self.stuck()) };
        let model = harness.problem.model.as_deref();
        let bounds = model.map(|it| it.limits()).map(|Limits { side, value, steps }| Bounds {
            side,
            value,
            steps,
        });
        let mut mutants = Mutants::new(harness, &code, self.findings.innocent.is_none());
        let original = mutants.original(self.budget).await?;
        let division = match original.as_ref().filter(|_| mutants.probes.hooks.is_some()) {
            Some(original) => self.divide(&mut mutants, original).await?,
            None => None,
        };
        // More stack is no small edit.
        if self.fault.cause.passes_with_more_stack == Some(true) {
            return Ok(self.stuck());
        }
        let mut edits = edits::propose(&code, bounds);
        // Another order can make a runaway search end, but only by accident.
        let ran_away = self.fault.symptom.verdict().is_a_limit() && !self.draft.is_edited();
        edits.retain(|edit| !ran_away || edit.slip != Some(Slip::WrongEnd));
        let named = self.fault.cause.mistakes.iter().filter_map(|mistake| mistake.mending());
        leads::favour(&mut edits, named.chain(division.iter().flat_map(|it| it.mendings())));
        tracing::debug!(edits = edits.len(), is_divided = division.is_some());

        let Some((division, original)) = division.as_deref().zip(original.as_ref()) else {
            mutants.probes.hooks = None;
            return self.by_answers(&mut mutants, original.as_ref(), edits).await;
        };
        mutants.probes.hooks.iter_mut().for_each(|hooks| hooks.keep(&division.functions()));
        if !self.findings.are_steps_beyond_repair {
            if let Some(next) =
                self.by_steps(&mut mutants, original, division, edits.clone()).await?
            {
                return Ok(next);
            }
            self.findings.are_steps_beyond_repair = true;
            if let Some(sure) = self.findings.sure.take() {
                return Ok(Next::Search(sure, self.failures.to_vec()));
            }
        }
        if division.corrections(&self.failures[0].input).is_none() {
            return Ok(self.stuck());
        }
        let reach = mutants.functions(&division.reach());
        let printing = code.printing_lines();
        let is_in_a_step = |line| reach.iter().any(|function| function.holds(line));
        edits.retain(|edit| {
            let quietens = |line| edit.slip == Some(Slip::Extra) && printing.contains(&line);
            edit.lines(&code.source).all(|line| quietens(line) || !is_in_a_step(line))
        });
        mutants.corrector = Some(division);
        self.with_right_steps(&mut mutants, original, edits).await
    }

    fn stuck(&self) -> Next {
        Next::Stuck(self.draft.clone())
    }

    fn stall(&self) -> u64 {
        match self.draft {
            draft if draft.computes_alike() => FIRST_STALL,
            draft if draft.doubt > 0 && self.findings.guesses > 1 => DOUBTFUL_STALL,
            _ => LATER_STALL,
        }
    }

    /// Lets the model watch the program, and notes what it saw.
    #[tracing::instrument(skip_all)]
    async fn divide<R: Runner>(
        &mut self,
        mutants: &mut Mutants<'_, '_, R>,
        original: &Mutant,
    ) -> RunResult<Option<Box<dyn Division>>, R> {
        let Some(model) = mutants.harness.problem.model.as_deref() else { return Ok(None) };
        let (Fault { case, actual, .. }, budget) = (&*self.fault, self.budget);
        let mut program = Lent { mutants, original, budget, error: None };
        let seen = model.observe(&mut program, &case.input, actual).await;
        let Observation { wrong_step, run, culprits, remarks, innocent, division } =
            program.error.map_or(Ok(seen.unwrap_or_default()), Err)?;

        let location = &mut self.fault.location;
        if self.draft.computes_alike() {
            location.wrong_step = wrong_step;
            location.note(remarks.into_iter().map(|remark| Clue::Remark(remark).at(None)));
        }
        if !self.draft.is_edited() {
            self.fault.own_run = run;
        }
        if self.draft.is_all_proven() {
            let named = culprits.into_iter().filter_map(|culprit| {
                let function =
                    self.draft.in_the_original(mutants.functions(&[culprit.function]).first()?);
                Some(FaultyFunction { function, reason: Some(culprit.reason) })
            });
            self.findings.culprits = named.collect();
        }
        let names = Vec::from_iter(mutants.functions(&innocent).into_iter().map(|it| it.name));
        self.findings.innocent = (!names.is_empty()).then_some(names);
        Ok(division)
    }

    #[tracing::instrument(skip_all)]
    async fn by_steps<R: Runner>(
        &mut self,
        mutants: &mut Mutants<'_, '_, R>,
        original: &Mutant,
        division: &dyn Division,
        edits: Vec<Edit>,
    ) -> RunResult<Option<Next>, R> {
        let code = mutants.code;
        let Some(search) = StepSearch::new(mutants, original, division, self.budget).await? else {
            return Ok(None);
        };
        let progress = search.run(edits, self.stall(), self.budget).await?;
        // An edit that only let the program get this far is not proven by what its steps do.
        let earlier = self.findings.sure.clone().unwrap_or_else(|| self.draft.clone());
        Ok(Some(match progress {
            Progress::Cured { edits, is_all } => {
                self.findings.sure = None;
                self.findings.culprits.retain(|_| !is_all);
                let draft = self.draft.with(code, &edits).proven_since(&earlier, Proof::Steps);
                if is_all {
                    Next::Verify(draft)
                } else {
                    Next::Search(draft, self.failures.to_vec())
                }
            }
            Progress::Better(edit) => {
                self.findings.sure.get_or_insert_with(|| self.draft.clone());
                Next::Search(self.draft.with(code, &[edit]), self.failures.to_vec())
            }
            Progress::Nothing => return Ok(None),
        }))
    }

    /// Mends the rest of a program whose steps are corrected as it runs.
    #[tracing::instrument(skip_all)]
    async fn with_right_steps<R: Runner>(
        &mut self,
        mutants: &mut Mutants<'_, '_, R>,
        original: &Mutant,
        edits: Vec<Edit>,
    ) -> RunResult<Next, R> {
        let budget = self.budget.part_for_locating(LATER_STALL);
        let suite = self.verifier.suite;
        let Some(tests) =
            RegressionSet::by_running(mutants, original, self.failures, self.pool, suite, &budget)
                .await?
        else {
            return Ok(self.stuck());
        };
        if tests.failures().next().is_none() {
            if self.draft.computes_alike() {
                self.fault.location.note([Clue::Remark(message!(clue_rest_is_right)).at(None)]);
            }
            return Ok(self.stuck());
        }
        let code = mutants.code;
        let leads = Leads { noisy: code.printing_lines(), ..self.leads(code) };
        Ok(match self.search(mutants, Some(original), tests, edits, leads, &budget).await? {
            Outcome::Passes(edit) | Outcome::FailsLarge(edit, _) => {
                Next::End(self.draft.with(code, &[edit]).proven(Proof::Rest, |_| true))
            }
            Outcome::Improved(partials) => self.go_on(code, partials),
        })
    }

    #[tracing::instrument(skip_all)]
    async fn by_answers<R: Runner>(
        &mut self,
        mutants: &mut Mutants<'_, '_, R>,
        original: Option<&Mutant>,
        edits: Vec<Edit>,
    ) -> RunResult<Next, R> {
        let (code, harness) = (mutants.code, &mut *mutants.harness);
        let failure = match self.smallest_failure(harness).await {
            Err(RunError::DoesNotBuild(_)) => return Ok(self.stuck()),
            failure => failure?,
        };
        let Some(failure) = failure else { return Ok(Next::Verify(self.draft.clone())) };
        let tests = RegressionSet::choose(
            harness,
            &failure,
            self.failures,
            self.pool,
            self.verifier.suite,
            self.budget,
        )
        .await?;
        let words = |text: &str| text.split_whitespace().count();
        let is_noisy = failure.verdict == Verdict::OutputLimit
            || words(&failure.run.answer) > words(&failure.case.expected);
        let noisy = if is_noisy { code.printing_lines() } else { Vec::new() };
        let (leads, budget) =
            (Leads { noisy, ..self.leads(code) }, self.budget.part_for_locating(self.stall()));
        Ok(match self.search(mutants, original, tests, edits, leads, &budget).await? {
            Outcome::Passes(edit) => Next::Repaired(self.draft.with(code, &[edit])),
            Outcome::Improved(partials) => self.go_on(code, partials),
            Outcome::FailsLarge(edit, trial) => {
                let draft = self.draft.with(code, &[edit]);
                // An edit of a program that was only slow has shown nothing.
                let is_slow = trial.verdict == Verdict::TimeLimit;
                match draft.proven(Proof::Answers, |_| true) {
                    _ if is_slow && failure.hit_a_limit() => self.stuck(),
                    draft if is_slow => Next::End(draft),
                    draft => Next::Search(draft, vec![trial.case.clone()]),
                }
            }
        })
    }

    /// A failure of the draft, shrunk unless that has been done. `None` if none is left.
    async fn smallest_failure<R: Runner>(
        &self,
        harness: &mut Harness<'_, R>,
    ) -> RunResult<Option<Rc<Trial>>, R> {
        let smallest = self.failures.iter().min_by_key(|case| case.input.text.len());
        let Some(case) = smallest else { return Ok(None) };
        let failure = harness.run(case, RunMode::AS_JUDGE).await?;
        Ok(match failure.passed() {
            true => None,
            false if self.draft.is_edited() => {
                Some(shrink::briefly(harness, failure, self.budget).await?)
            }
            false => Some(failure),
        })
    }

    fn leads(&self, code: &Code) -> Leads {
        let mut lines = self.suspects.to_vec();
        for evidence in
            self.fault.location.evidence.iter().filter(|it| !matches!(it.clue, Clue::Edit(..)))
        {
            lines.extend(evidence.line);
            if matches!(evidence.clue, Clue::Crash(_) | Clue::Undefined(_) | Clue::Warning(_)) {
                lines.extend(evidence.line.into_iter().flat_map(|line| code.definitions_on(line)));
            }
        }
        let is_innocent =
            |it: &Function| self.findings.innocent.iter().flatten().any(|name| *name == it.name);
        let innocent =
            code.functions().filter(is_innocent).flat_map(|it| code.working_lines(&it)).collect();
        Leads { lines, last_edit: self.draft.last_edit.clone(), noisy: Vec::new(), innocent }
    }

    /// Keeps edits that cure some failures for later rounds. That proves no more than a stray print.
    fn go_on(&mut self, code: &Code, partials: Vec<Partial>) -> Next {
        for Partial { edit, doubt, failures } in partials {
            let edited = self.draft.with(code, &[edit]);
            let mut draft = edited.proven(Proof::Mistake, |slip| slip == Slip::StrayPrint);
            if draft.is_all_proven() {
                return Next::Search(draft, failures);
            }
            draft.doubt += doubt.max(0) + ONE_MORE_BUG;
            self.findings.frontier.extend((draft.doubt <= MAX_DOUBT).then_some((draft, failures)));
        }
        self.stuck()
    }

    async fn search<R: Runner>(
        &mut self,
        mutants: &mut Mutants<'_, '_, R>,
        original: Option<&Mutant>,
        mut tests: RegressionSet,
        mut edits: Vec<Edit>,
        mut leads: Leads,
        budget: &Budget<'_>,
    ) -> RunResult<Outcome, R> {
        let coverage = Coverage::measure(
            mutants,
            original,
            &mut tests,
            &self.budget.part_for_locating(COVERAGE_RUNS),
        )
        .await?;
        if !self.draft.is_edited() && mutants.corrector.is_none() {
            // Any program goes round many times on a large input.
            let is_stuck =
                self.fault.symptom.verdict().is_a_limit() && !self.fault.case.input.is_large;
            let busiest = coverage.busiest_loop();
            let stuck = busiest.clone().filter(|_| is_stuck);
            let found = Vec::from_iter(stuck.into_iter().chain(coverage.uncalled()));
            leads.lines.extend(found.iter().chain(&busiest).filter_map(|it| it.line));
            self.fault.location.note(found);
        }
        // A print that never runs is no fault, so an edit leaves it where it is.
        for edit in
            edits.iter_mut().filter(|it| it.slip == Some(Slip::Extra) && it.changes.len() > 1)
        {
            edit.changes.retain(|change| coverage.has_run(&change.range));
        }
        edits.retain(|edit| !edit.changes.is_empty());
        for edit in &mut edits {
            edit.cost += leads.cost(edit, &mutants.code.source, &coverage);
        }
        let filter = ShallowFilter::find(mutants, self.pool, budget).await?;
        let verifier = mutants.corrector.is_none().then_some(self.verifier);
        Search { mutants, tests, filter: filter.as_ref(), verifier, budget }.run(edits).await
    }
}
