//! A guess at what a program does: the rule with one or two flaws, and perhaps stray output.

use crate::budget::Budget;
use crate::case::Case;
use crate::difference::same_words;
use crate::mistake::Mistake;
use crate::puzzle::Puzzle;
use crate::trial::Trial;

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

pub struct Theory<'a, P: Puzzle> {
    puzzle: &'a P,
    pub mistakes: Vec<Mistake>,
    pub flaws: Vec<P::Flaw>,
    amid: Option<Amid>,
}

impl<'a, P: Puzzle> Theory<'a, P> {
    /// Every theory, in tiers from the simplest on.
    pub fn tiers(puzzle: &'a P) -> [Vec<Self>; 4] {
        let theory = |parts: &[(usize, P::Flaw)], amid: Option<Amid>| {
            let named = parts.iter().map(|&(entry, _)| P::MISTAKES[entry].mistake);
            Self {
                puzzle,
                mistakes: named.chain(amid.map(|_| Mistake::DEBUG_OUTPUT)).collect(),
                flaws: parts.iter().map(|&(_, flaw)| flaw).collect(),
                amid,
            }
        };
        // Each flaw, after the place of its mistake in the list.
        let flaws: Vec<(usize, P::Flaw)> = (0..P::MISTAKES.len())
            .flat_map(|entry| {
                P::MISTAKES[entry].flaws(puzzle).into_iter().map(move |flaw| (entry, flaw))
            })
            .collect();
        let pairs = flaws
            .iter()
            .flat_map(|&a| flaws.iter().filter(move |b| a.0 < b.0).map(move |&b| [a, b]));
        [
            flaws.iter().map(|&flaw| theory(&[flaw], None)).collect(),
            [Amid::Last, Amid::First, Amid::OwnLines].map(|amid| theory(&[], Some(amid))).into(),
            pairs.map(|pair| theory(&pair, None)).collect(),
            flaws.iter().map(|&flaw| theory(&[flaw], Some(Amid::Last))).collect(),
        ]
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

    /// Whether it allows this trial. Where it predicts nothing, it allows anything.
    pub fn allows(&self, trial: &Trial<P::Input>, budget: &Budget) -> bool {
        let matches = |predicted: String| self.matches(&trial.run.answer, &predicted);
        self.predict(&trial.case, budget).is_none_or(|answer| trial.finished() && matches(answer))
    }

    fn matches(&self, printed: &str, predicted: &str) -> bool {
        let words = printed.split_whitespace();
        let wanted = predicted.split_whitespace();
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
