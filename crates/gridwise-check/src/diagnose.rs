//! Names the mistake behind a wrong answer, or declines to.
//!
//! A *theory* is the rule with one or two flaws. It must reproduce everything that the program has
//! printed so far. Then it is put at risk: on further cases where it predicts a wrong answer, on
//! cases where it predicts a right one, and on cases where it differs from each theory still left.

use std::sync::Arc;
use std::time::Instant;

use crate::lab::{Lab, Patience, Trial, same_tokens};
use crate::suite::Case;
use crate::{Error, Mistake, Puzzle, Verdict};

const WRONG_PROBES: usize = 16;
const RIGHT_PROBES: usize = 32;
/// Fewer wrong answers foretold than this could be chance.
const LEAST_FORETOLD: usize = 4;

/// Where the answer stands among other output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Amid {
    Last,
    First,
    OwnLines,
}

#[derive(Clone)]
pub struct Theory<F> {
    pub mistakes: Vec<Mistake>,
    pub flaws: Vec<F>,
    debug: Option<Amid>,
}

impl<F> Theory<F> {
    fn accepts(&self, actual: &str, predicted: &str) -> bool {
let tokens = actual.split_whitespace();
let wanted = predicted.split_whitespace();
        let count = || wanted.clone().count();
        match self.debug {
            None => same_tokens(actual, predicted),
            Some(Amid::Last) => tokens.rev().take(count()).eq(wanted.clone().rev()),
            Some(Amid::First) => tokens.take(count()).eq(wanted.clone()),
            Some(Amid::OwnLines) => {
                let mut lines = actual.lines();
                predicted.lines().all(|wanted| lines.any(|line| same_tokens(line, wanted)))
            }
        }
    }

    /// Whether the theory allows this trial. Where it steps outside its arrays, it allows anything.
    pub fn allows<P: Puzzle<Flaw = F>>(&self, puzzle: &P, trial: &Trial<P::Input>) -> bool {
        let predicted = self.predict(puzzle, &trial.case);
        predicted
            .is_none_or(|predicted| trial.finished() && self.accepts(trial.actual(), &predicted))
    }

    fn predict<P: Puzzle<Flaw = F>>(&self, puzzle: &P, case: &Case<P::Input>) -> Option<String> {
        if self.flaws.is_empty() {
            Some(case.expected.clone())
        } else {
            puzzle.predict(&self.flaws, &case.input)
        }
    }

    /// Whether it predicts a wrong answer, if it predicts any.
    fn errs<P: Puzzle<Flaw = F>>(&self, puzzle: &P, case: &Case<P::Input>) -> Option<bool> {
        Some(!same_tokens(&self.predict(puzzle, case)?, &case.expected))
    }
}

/// Theories from the simplest on. One is named only if no simpler one stands.
fn tiers<P: Puzzle>(puzzle: &P) -> [Vec<Theory<P::Flaw>>; 4] {
    let theory = |parts: &[(Mistake, P::Flaw)], debug: Option<Amid>| Theory {
        mistakes: parts
            .iter()
            .map(|part| part.0)
            .chain(debug.map(|_| Mistake::DebugOutput))
            .collect(),
        flaws: parts.iter().map(|part| part.1).collect(),
        debug,
    };
    let flaws = puzzle.flaws();
    let pairs =
        flaws.iter().flat_map(|&a| flaws.iter().filter(move |b| a.0 < b.0).map(move |&b| [a, b]));
    [
        flaws.iter().map(|&flaw| theory(&[flaw], None)).collect(),
        [Amid::Last, Amid::First, Amid::OwnLines].map(|amid| theory(&[], Some(amid))).into(),
        pairs.map(|pair| theory(&pair, None)).collect(),
        flaws.iter().map(|&flaw| theory(&[flaw], Some(Amid::Last))).collect(),
    ]
}

pub struct Inquiry<'a, 'l, P: Puzzle> {
    pub puzzle: &'a P,
    pub lab: &'a mut Lab<'l, P::Input>,
    /// Cases to draw further experiments from.
    pub pool: &'a [Arc<Case<P::Input>>],
    pub until: Instant,
}

impl<P: Puzzle> Inquiry<'_, '_, P> {
    pub fn name_the_mistake(mut self) -> Result<Option<Theory<P::Flaw>>, Error> {
        for mut theories in tiers(self.puzzle) {
            // What a function prints is not its answer, so extra numbers are no debug output.
            theories.retain(|theory| theory.debug.is_none() || !self.lab.program.is_driven());
            self.weed(&mut theories);
            while let Some(lead) = theories.first().cloned() {
                if self.late() {
                    return Ok(None);
                }
                if !self.survives(&lead)? {
                    theories.remove(0);
                    self.weed(&mut theories);
                    continue;
                }
                self.weed(&mut theories);
                let Some(other) = theories.iter().find(|other| other.mistakes != lead.mistakes)
                else {
                    return Ok((!self.late()).then_some(lead));
                };
                let Some(case) = self.telling_apart(&lead, other) else { return Ok(None) };
                let before = theories.len();
                self.lab.run(case, None)?;
                self.weed(&mut theories);
                if theories.len() == before {
                    return Ok(None);
                }
            }
        }
        Ok(None)
    }

    fn late(&self) -> bool {
        Instant::now() > self.until || (self.lab.cancel)()
    }

    /// Drops the theories that some trial contradicts.
    fn weed(&self, theories: &mut Vec<Theory<P::Flaw>>) {
        let mut trials: Vec<_> = self.lab.trials().iter().rev().collect();
        trials.sort_by_key(|trial| (trial.is_large(), trial.verdict == Verdict::Passed));
        theories.retain(|theory| {
            let against =
                trials.iter().position(|trial| !self.late() && !theory.allows(self.puzzle, trial));
            // A trial that has ruled one theory out is the likeliest to rule out the next.
            against.inspect(|&index| trials[..=index].rotate_right(1)).is_none()
        });
    }

    fn survives(&mut self, theory: &Theory<P::Flaw>) -> Result<bool, Error> {
let puzzle = self.puzzle;
let until = self.until;
        let probes = |errs: bool, count: usize| {
            let in_time = self.pool.iter().take_while(move |_| Instant::now() < until);
            in_time.filter(move |case| theory.errs(puzzle, case) == Some(errs)).take(count).cloned()
        };
        let cases = probes(true, WRONG_PROBES).chain(probes(false, RIGHT_PROBES));
        let patience = Patience { each: None, until: Some(until) };
        if self.lab.first(cases, patience, |trial| !theory.allows(puzzle, trial))?.is_some() {
            return Ok(false);
        }
        let wrong = self.lab.trials().iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
        let foretold = wrong.filter(|trial| theory.predict(puzzle, &trial.case).is_some());
        Ok(theory.flaws.is_empty() || foretold.take(LEAST_FORETOLD).count() == LEAST_FORETOLD)
    }

    fn telling_apart(
        &self,
        a: &Theory<P::Flaw>,
        b: &Theory<P::Flaw>,
    ) -> Option<Arc<Case<P::Input>>> {
        let differ = |case: &&Arc<Case<_>>| {
            let predictions = a.predict(self.puzzle, case).zip(b.predict(self.puzzle, case));
            predictions.is_some_and(|(a, b)| !same_tokens(&a, &b))
        };
        self.pool.iter().take_while(|_| !self.late()).find(differ).cloned()
    }
}
