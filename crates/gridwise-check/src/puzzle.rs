//! What the checker needs to know about a problem.

use std::time::Duration;

use gridwise::Grid;
use gridwise::slide::Move;

use crate::Mistake;

pub type Rng = rand_pcg::Pcg64;

/// The kinds of case, in the order in which they run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The tiniest inputs, then the judge's samples. A hang is cheapest to explain on the former.
    Edge,
    Random,
    /// Built so that a slip in any one detail changes the answer.
    Tight,
    /// The extremes of every size and value.
    Largest,
}

/// One of the judges' problems.
pub trait Puzzle: Sync {
    /// An input that the engine accepts, though the judge might not.
    type Input: Clone + Send + Sync;
    /// One exact way to make a mistake.
    type Flaw: Copy + Send + Sync;

    /// The judge's limits, in words.
    const LIMITS: &str;
    /// Whether the judge calls `solution(rows, columns, max_virus, queries)`.
    const TAKES_FUNCTION: bool = false;

    /// The text form.
    fn text(input: &Self::Input) -> String;

    /// Whether the judge could give this input.
    fn is_legal(input: &Self::Input) -> bool;

    /// Whether a right solution in a slow language may need seconds for it.
    fn is_large(&self, input: &Self::Input) -> bool;

    /// The judge's time limit, where it is known.
    fn judge_time(&self) -> Option<Duration> {
        None
    }

    /// The engine's answer, as the judge expects it.
    fn answer(&self, input: &Self::Input) -> String;

    /// Moves that reach the answer.
    fn moves(&self, _input: &Self::Input) -> Option<Vec<Move>> {
        None
    }

    /// One stage's inputs, all legal.
    fn cases(&self, stage: Stage, rng: &mut Rng) -> Vec<Self::Input>;

    /// Inputs a little smaller, the boldest cuts first. Illegal ones are skipped by the caller.
    fn smaller(input: &Self::Input) -> impl Iterator<Item = Self::Input> + Send;

    /// Every known way to a wrong answer.
    fn flaws(&self) -> Vec<(Mistake, Self::Flaw)>;

    /// What a program with these flaws prints, or `None` if it would step outside its arrays.
    fn predict(&self, flaws: &[Self::Flaw], input: &Self::Input) -> Option<String>;

    /// A program with these flaws, step by step.
    fn rival(&self, flaws: &[Self::Flaw], input: &Self::Input) -> Option<Rival>;

    /// What in this input could make a program hang or overflow its stack.
    fn hazards(&self, _input: &Self::Input) -> Vec<Hazard<Self::Input>> {
        Vec::new()
    }
}

/// A feature of an input that trips programs with one mistake.
pub struct Hazard<I> {
    pub mistake: Mistake,
    /// The input with just that feature taken out.
    pub without: I,
    /// The smallest input with the feature, if it starts an endless loop. If not, it needs a deep stack.
    pub endless_on: Option<I>,
    /// The run up to the step that never ends.
    pub rival: Rival,
}

/// A mistaken program's run, to play beside the right one.
#[derive(Debug, Clone)]
pub struct Rival {
    /// Its grid at the start, and after each query, operation or move.
    pub steps: Vec<RivalStep>,
    /// The moves that the right rule should play beside it, if not its own best.
    pub moves: Option<Vec<Move>>,
}

/// One step of a [`Rival`].
#[derive(Debug, Clone)]
pub struct RivalStep {
    /// What the mistaken program did.
    pub caption: String,
    /// `None` if it never finishes the step.
    pub grid: Option<Grid<u64>>,
}

impl Rival {
    /// A run through `grids`, which ends with a step that `fails`, if one does.
    pub(crate) fn through(grids: &[Grid<u32>], noun: &str, fails: Option<&str>) -> Self {
        let step = |(n, grid): (usize, &Grid<u32>)| RivalStep {
            caption: if n == 0 { "Start".to_owned() } else { format!("After {noun} {n}") },
            grid: Grid::from_rows(grid.iter_rows().map(|row| row.iter().map(|&cell| cell.into())))
                .ok(),
        };
        let failure = fails.map(|how| RivalStep {
            caption: format!("In {noun} {}, it {how}", grids.len()),
            grid: None,
        });
        Self { steps: grids.iter().enumerate().map(step).chain(failure).collect(), moves: None }
    }
}
