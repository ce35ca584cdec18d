//! The cases that a seed stands for.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::puzzle::{Puzzle, Rng, Stage};

/// An input, with what the program is given and what it should print.
#[derive(Debug)]
pub struct Case<I> {
    /// The input itself.
    pub input: I,
    /// Its text form.
    pub text: String,
    /// The right answer.
    pub expected: String,
    pub(crate) large: bool,
}

impl<I> Case<I> {
    pub(crate) fn new<P: Puzzle<Input = I>>(puzzle: &P, input: I) -> Arc<Self> {
        let (text, expected) = (P::text(&input), puzzle.answer(&input));
        Arc::new(Self { large: puzzle.is_large(&input), input, text, expected })
    }
}

type Cases<I> = Vec<Arc<Case<I>>>;

/// Each stage is generated when it is first needed, from a stream of its own.
pub struct Suite<'a, P: Puzzle> {
    pub puzzle: &'a P,
    seed: u64,
    stages: [OnceLock<Cases<P::Input>>; 4],
}

pub const STAGES: [Stage; 4] = [Stage::Edge, Stage::Random, Stage::Tight, Stage::Largest];

impl<'a, P: Puzzle> Suite<'a, P> {
    pub fn new(puzzle: &'a P, seed: u64) -> Self {
        Self { puzzle, seed, stages: Default::default() }
    }

    fn rng(&self, stream: u64) -> Rng {
        Rng::seed_from_u64(self.seed.wrapping_mul(8).wrapping_add(stream) ^ self.seed >> 61)
    }

    pub fn stage(&self, stage: Stage) -> &[Arc<Case<P::Input>>] {
        self.stages[stage as usize].get_or_init(|| {
            let inputs = self.puzzle.cases(stage, &mut self.rng(stage as u64));
            let mut seen = HashSet::new();
            let cases = inputs.into_iter().map(|input| Case::new(self.puzzle, input));
            cases.filter(|case| seen.insert(case.text.clone())).collect()
        })
    }

    /// These stages' cases, shuffled, and dealt from each stage in turn.
    pub fn mixed(&self, stages: &[Stage]) -> Cases<P::Input> {
        let (mut rng, mut dealt) = (self.rng(STAGES.len() as u64), Vec::new());
        for &stage in stages {
            let mut cases = self.stage(stage).to_vec();
            cases.shuffle(&mut rng);
            dealt.extend(cases.into_iter().enumerate());
        }
        dealt.sort_by_key(|&(round, _)| round);
        dealt.into_iter().map(|(_, case)| case).collect()
    }
}

/// An endless supply of different cases, drawn from every stage in turn.
pub fn examples<P: Puzzle>(puzzle: &P, seed: u64) -> impl Iterator<Item = Arc<Case<P::Input>>> {
    let mut seen = HashSet::new();
    let order = [Stage::Random, Stage::Tight, Stage::Edge, Stage::Largest];
    (0..)
        .flat_map(move |round: u64| {
            Suite::new(puzzle, seed.wrapping_add(round << 32)).mixed(&order)
        })
        .filter(move |case| seen.insert(case.text.clone()))
}
