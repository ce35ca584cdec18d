//! A guess at what a program does: the rule with one or two flaws, and perhaps stray output.

use std::iter;

use crate::budget::Budget;
use crate::case::Case;
use crate::difference::same_words;
use crate::mistake::Mistake;
use crate::puzzle::{KnownMistake, Puzzle};
use crate::trial::{Trial, Verdict};
use crate::trials::TrialOf;

impl Mistake {
    /// Prints more than its answer. A theory imitates it by letting the answer stand among other text.
    pub const DEBUG_OUTPUT: Self = Self("debug-output");
}

/// Where the answer stands among other output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Amid {
    Last,
    First,
    OwnLines,
}

/// What a trial says of a theory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// Nothing: the theory predicts no answer, or the run was given up on.
    Silent,
    /// Both give the right answer.
    Agrees,
    /// Both give the same wrong one.
    Foretold,
    /// The program fails, but not as predicted.
    Missed,
    /// The program is right where the theory is not.
    Contradicted,
}

pub struct Theory<'a, P: Puzzle> {
    puzzle: &'a P,
    pub mistakes: Vec<Mistake>,
    pub flaws: Vec<P::Flaw>,
    amid: Option<Amid>,
}

impl<'a, P: Puzzle> Theory<'a, P> {
    /// `parts` are flaws, each after its mistake.
    fn new(puzzle: &'a P, parts: &[(Mistake, P::Flaw)], amid: Option<Amid>) -> Self {
        let (mut mistakes, flaws): (Vec<_>, _) = parts.iter().copied().unzip();
        mistakes.extend(amid.map(|_| Mistake::DEBUG_OUTPUT));
        Self { puzzle, mistakes, flaws, amid }
    }

    fn parts(puzzle: &P) -> Vec<(Mistake, P::Flaw)> {
        let of_one = |known: &'static KnownMistake<P>| {
            known.flaws(puzzle).into_iter().map(|flaw| (known.mistake, flaw))
        };
        P::MISTAKES.iter().flat_map(of_one).collect()
    }

    /// The theories of one flaw and nothing else.
    pub fn singles(puzzle: &'a P) -> Vec<Self> {
        Self::parts(puzzle).into_iter().map(|part| Self::new(puzzle, &[part], None)).collect()
    }

    /// Every theory, in tiers from the simplest on.
    pub fn tiers(puzzle: &'a P) -> [Vec<Self>; 4] {
        let parts = Self::parts(puzzle);
        let pairs = parts.iter().enumerate().flat_map(|(index, &a)| {
            let others = parts[index..].iter().filter(move |b| a.0 != b.0);
            others.filter(move |b| P::can_combine(a.1, b.1)).map(move |&b| [a, b])
        });
        let stray = [Amid::Last, Amid::First, Amid::OwnLines];
        [
            Self::singles(puzzle),
            stray.map(|amid| Self::new(puzzle, &[], Some(amid))).into(),
            pairs.map(|pair| Self::new(puzzle, &pair, None)).collect(),
            parts.iter().map(|&part| Self::new(puzzle, &[part], Some(Amid::Last))).collect(),
        ]
    }

    /// Of a theory of two flaws, each alone.
    pub fn halves(&self) -> Vec<Self> {
        let parts = iter::zip(&self.mistakes, &self.flaws).filter(|_| self.flaws.len() > 1);
        parts.map(|(&mistake, &flaw)| Self::new(self.puzzle, &[(mistake, flaw)], None)).collect()
    }

    pub fn has_stray_output(&self) -> bool {
        self.amid.is_some()
    }

    /// The answer that the program should give, unless it would step outside its arrays.
    pub fn predict(&self, case: &Case<P::Input>, budget: &Budget) -> Option<String> {
        if self.flaws.is_empty() {
            return Some(case.expected.clone());
        }
        let prediction = self.puzzle.predict(&self.flaws, &case.input);
        budget.pay_for_imitation(prediction.work);
        prediction.answer
    }

    /// Whether it predicts a wrong answer, if it predicts any.
    pub fn errs(&self, case: &Case<P::Input>, budget: &Budget) -> Option<bool> {
        Some(!same_words(&self.predict(case, budget)?, &case.expected))
    }

    pub fn fit(&self, trial: &Trial<P::Input>, budget: &Budget) -> Fit {
        let predicted = self.predict(&trial.case, budget).filter(|_| !trial.was_given_up);
        let Some(predicted) = predicted else { return Fit::Silent };
        let matches = trial.finished() && self.matches(&trial.run.answer, &predicted);
        match (matches, trial.verdict == Verdict::Passed) {
            (true, true) => Fit::Agrees,
            (true, false) => Fit::Foretold,
            (false, true) => Fit::Contradicted,
            (false, false) => Fit::Missed,
        }
    }

    pub fn allows(&self, trial: &Trial<P::Input>, budget: &Budget) -> bool {
        !matches!(self.fit(trial, budget), Fit::Missed | Fit::Contradicted)
    }

    fn matches(&self, printed: &str, predicted: &str) -> bool {
        let words = printed.split_ascii_whitespace();
        let wanted = predicted.split_ascii_whitespace();
        match self.amid {
            None => words.eq(wanted),
            Some(Amid::Last) => words.rev().take(wanted.clone().count()).eq(wanted.rev()),
            Some(Amid::First) => words.take(wanted.clone().count()).eq(wanted),
            Some(Amid::OwnLines) => {
                let mut lines = printed.lines();
                predicted.lines().all(|wanted| lines.any(|line| same_words(line, wanted)))
            }
        }
    }
}

/// Drops the theories that some trial is against. Out of budget, it keeps the rest untested.
pub fn weed<'t, P: Puzzle>(
    theories: &mut Vec<Theory<P>>,
    trials: impl DoubleEndedIterator<Item = &'t TrialOf<P>>,
    budget: &Budget,
) {
    let mut trials: Vec<_> = trials.rev().collect();
    trials.sort_by_key(|trial| (trial.case.is_large, trial.verdict == Verdict::Passed));
    theories.retain(|theory| {
        let mut affordable = trials.iter().take_while(|_| !budget.is_spent());
        let against = affordable.position(|trial| !theory.allows(trial, budget));
        // A trial that has ruled one theory out is the likeliest to rule out the next.
        against.inspect(|&index| trials[..=index].rotate_right(1)).is_none()
    });
}
