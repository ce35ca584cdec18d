//! Finds the learner's own line. Each module is one source of [`Evidence`], and the cheapest go first.

mod anchors;
mod coverage;
pub mod crash;
mod exam;
mod grids;
mod mending;
mod obstacle;
mod repair;
mod shared;
mod shortcut;
pub mod undefined;

use std::collections::HashSet;
use std::iter;

use exam::{Exam, Question};
use obstacle::{obstacle, parsed};

use crate::budget::Budget;
use crate::evidence::{Clue, Evidence, Unsearched};
use crate::mistake::Mistake;
use crate::observer::Observer;
use crate::puzzle::{Puzzle, Stage};
use crate::report::Fault;
use crate::runner::{Runner, Solution};
use crate::suite::Suite;
use crate::trial::{Trial, Verdict};
use crate::trials::{CaseOf, Manner, Ran, TrialOf, Trials};

/// The budget for each look at a few dozen cases, in runs: about a second and a half.
const SURVEY_RUNS: u64 = 3_000;
/// One for each of four near-copies.
const MOST_EDITS: usize = 4;
/// How many cases the program is run on to see what its failures share, and how many an edit is.
const SURVEY: usize = 64;
const FAILING_QUESTIONS: usize = 12;
const PASSING_QUESTIONS: usize = 20;
/// A program that hangs more often than this is not surveyed further.
const MOST_HANGS: usize = 2;
const MOST_LINES: usize = 3;

pub struct Locator<'l, P: Puzzle> {
    pub suite: &'l Suite<P>,
    /// The user's own cases.
    pub own: &'l [CaseOf<P>],
    pub observer: &'l dyn Observer,
    /// It gets each piece of evidence as that is found, so that a stop loses only the step under way.
    pub fault: &'l mut Fault,
}

impl<P: Puzzle> Locator<'_, P> {
    fn note(&mut self, evidence: impl IntoIterator<Item = Evidence>) {
        let found = &mut self.fault.whereabouts;
        for one in evidence {
            if !found.evidence.contains(&one) {
                found.evidence.push(one);
            }
        }
        found.evidence.sort_by_key(|it| strength(&it.clue).unwrap_or(u8::MAX));
        let mut seen = HashSet::new();
        let strong = found.evidence.iter().filter(|it| strength(&it.clue).is_some());
        found.lines = strong
            .filter_map(|it| it.line)
            .filter(|&line| seen.insert(line))
            .take(MOST_LINES)
            .collect();
    }

    /// What the failing run, the inputs and the compiler tell, with no edit to the program.
    pub async fn observe<R: Runner>(
        &mut self,
        trials: &mut Trials<'_, P, R>,
        failure: &TrialOf<P>,
    ) -> Ran<(), R> {
        let source = match &trials.variant.solution {
            Solution::Source(source) => Some(source.clone()),
            Solution::Command(_) => None,
        };
        if let Some(source) = &source {
            if self.fault.cause.mistakes == [Mistake::READS_FILE] {
                let lines = source.input_paths().into_iter().map(|path| source.line_at(path.start));
                self.note(lines.map(|line| Clue::Mistake(Mistake::READS_FILE).at(line)));
                return Ok(());
            }
            if !failure.finished() {
                self.note(crash::evidence(&failure.run.stderr, source));
            }
        }
        let budget = Budget::for_the_line(SURVEY_RUNS, self.observer);
        let pool = self.pool();
        let hangs = std::cell::Cell::new(usize::from(failure.hit_a_limit()));
        let hangs_often = |trial: &Trial<P::Input>| {
            hangs.update(|count| count + usize::from(trial.hit_a_limit()));
            hangs.get() > MOST_HANGS
        };
        let survey = pool.iter().take(SURVEY).cloned();
        trials.find(survey, Manner::QUICK, &budget, hangs_often).await?;
        if self.fault.cause.mistakes.is_empty() && !self.fault.is_unstable && !failure.hit_a_limit()
        {
            let budget = Budget::for_the_line(SURVEY_RUNS, self.observer);
            let shared = shared::find(trials, failure, &pool, &budget).await?;
            self.note(shared.into_iter().map(|shared| Clue::Shared(shared).at(None)));
        }
        if let Some(source) = source.filter(|source| source.language.is_c_family()) {
            self.note(undefined::find(trials, &source, std::slice::from_ref(&failure.case)).await?);
        }
        Ok(())
    }

    /// Small cases of every kind.
    fn pool(&self) -> Vec<CaseOf<P>> {
        let mut pool = self.suite.mixed(&[Stage::Tight, Stage::Random]);
        pool.retain(|case| !case.is_large);
        pool
    }

    /// What runs of changed programs tell.
    pub async fn experiment<R: Runner>(
        &mut self,
        trials: &mut Trials<'_, P, R>,
        failure: &TrialOf<P>,
    ) -> Ran<(), R> {
        let code = match parsed(&trials.variant.solution) {
            Ok(code) => code,
            Err(reason) => return self.skip(reason),
        };
        let mistakes = self.fault.cause.mistakes.clone();
        let mut suspects = Vec::new();
        for &mistake in &mistakes {
            let lines = anchors::lines(mistake, &code);
            // A depth is given in one place, and a merge in at most one for each direction.
            self.note(
                lines
                    .iter()
                    .filter(|_| lines.len() <= MOST_EDITS)
                    .map(|&line| Clue::Mistake(mistake).at(line)),
            );
            suspects.extend(lines);
        }
        if let Some(reason) = obstacle(trials, &code.source, failure).await? {
            return self.skip(reason);
        }
        if failure.finished() && !failure.case.is_large {
            let found = grids::find(trials, &code, failure, &self.pool()).await?;
            self.note(found.evidence);
            self.fault.own_run = found.run;
            self.fault.whereabouts.wrong_move = found.wrong_move;
        }
        // More stack is no small edit.
        if self.fault.cause.passes_with_more_stack == Some(true) {
            return Ok(());
        }
        let exam = self.exam(trials, failure);
        self.mend(trials, code, exam, suspects).await
    }

    fn skip<E>(&mut self, reason: Unsearched) -> Result<(), E> {
        self.fault.whereabouts.unsearched = Some(reason);
        Ok(())
    }

    /// Of the cases that have run: the smallest that fail and pass, in turn.
    fn exam<R: Runner>(&self, trials: &Trials<'_, P, R>, failure: &TrialOf<P>) -> Exam<P> {
        let pool = self.pool();
        let cases = pool.iter().take(SURVEY).chain(self.suite.stage(Stage::Edge));
        let mut known: Vec<_> = cases
            .filter_map(|case| trials.of_case(case))
            .filter(|it| it.case.text != failure.case.text && !it.case.is_large)
            .collect();
        // The very smallest tell little, so they go last.
        let least = trials
            .puzzle
            .work(&self.suite.sample().input)
            .min(trials.puzzle.work(&failure.case.input) * 4);
        known.sort_by_key(|trial| {
            let work = trials.puzzle.work(&trial.case.input);
            (work < least, work)
        });
        let (passes, failures): (Vec<_>, Vec<_>) =
            known.into_iter().partition(|trial| trial.verdict == Verdict::Passed);
        let mut turns: Vec<_> = failures
            .into_iter()
            .take(FAILING_QUESTIONS)
            .enumerate()
            .chain(passes.into_iter().take(PASSING_QUESTIONS).enumerate())
            .collect();
        turns.sort_by_key(|&(turn, _)| turn);
        let question = |trial: &TrialOf<P>| Question {
            case: trial.case.clone(),
            is_failure: trial.verdict != Verdict::Passed,
        };
        Exam {
            questions: iter::once(failure)
                .chain(turns.into_iter().map(|(_, trial)| trial))
                .map(question)
                .collect(),
        }
    }
}

/// The order in which evidence gives lines. `None` if it is too weak to point at one: in real
/// programs, an edit that cures only some failures is more often beside the bug than on it.
fn strength(clue: &Clue) -> Option<u8> {
    match *clue {
        Clue::Repair => Some(0),
        Clue::OtherEdit => Some(1),
        Clue::Warning(_) => Some(2),
        Clue::Crash(_) | Clue::Undefined(_) => Some(3),
        Clue::Hang => Some(4),
        Clue::Mistake(_) => Some(5),
        Clue::WrongGrid | Clue::WrongMove(_) | Clue::InWrongMoves => Some(6),
        Clue::LeadsToCrash => Some(7),
        _ => None,
    }
}
