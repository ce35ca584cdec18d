//! A mistaken program's run, to play beside the right one.

use gridwise::Grid;
use gridwise::slide::Move;

/// What a program with some mistake does with an input, step by step.
#[derive(Debug, Clone, PartialEq)]
pub struct FlawedRun {
    /// The start, and then each query, operation or move. Never empty.
    pub steps: Vec<FlawedStep>,
    /// The moves that the right rule should play beside it, if not its own best.
    pub moves: Option<Vec<Move>>,
    /// The tile that it answers with, in 2048.
    pub answer: Option<u64>,
}

/// One step of a [`FlawedRun`].
#[derive(Debug, Clone, PartialEq)]
pub struct FlawedStep {
    /// What the program did.
    pub event: Event,
    /// The grid after that; `None` if it never finishes the step.
    pub grid: Option<Grid<u64>>,
}

/// What a mistaken program does in a step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// Nothing yet.
    Start,
    /// It finishes the query or the operation.
    Finishes,
    /// It does not.
    BreaksDown(Breakdown),
    /// It makes a move.
    Moves {
        /// That move.
        toward: Move,
        /// The moves that it tried here first, and left on the board.
        not_undone: Vec<Move>,
    },
    /// It leaves this move out.
    NeverTries(Move),
}

/// How a program comes to give no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Breakdown {
    LeavesGrid,
    NeverEnds,
    OverflowsStack,
}

impl FlawedRun {
    /// A run that starts at the first of `grids`, finishes a step for each of the rest, and then
    /// perhaps breaks down.
    pub(crate) fn through(grids: &[Grid<u32>], breakdown: Option<Breakdown>) -> Self {
        debug_assert!(!grids.is_empty());
        let finished = grids.iter().enumerate().map(|(step, grid)| FlawedStep {
            event: if step == 0 { Event::Start } else { Event::Finishes },
            grid: Some(grid.map(|&cell| cell.into())),
        });
        let last = breakdown.map(|how| FlawedStep { event: Event::BreaksDown(how), grid: None });
        Self { steps: finished.chain(last).collect(), moves: None, answer: None }
    }
}
