//! A mistaken program's run, to play beside the right one.

use gridwise::Grid;
use gridwise::slide::Move;
use gridwise_messages::{Argument, Message, message};

/// What a program with some mistake does with an input, step by step.
#[derive(Debug, Clone, PartialEq)]
pub struct FlawedRun {
    /// The start, and then each query, operation or move. Never empty.
    pub steps: Vec<FlawedStep>,
    /// In 2048, the moves to play by the right rule beside it. Without them, the best are played.
    pub moves: Option<Vec<Move>>,
    /// The tile that it answers with, in 2048.
    pub answer: Option<u64>,
}

/// One step of a [`FlawedRun`].
#[derive(Debug, Clone, PartialEq)]
pub struct FlawedStep {
    /// What the program did.
    pub kind: StepKind,
    /// The grid after that; `None` if it never finishes the step.
    pub grid: Option<Grid<u64>>,
}

/// What a mistaken program does in a step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StepKind {
    /// Nothing yet.
    Start,
    /// It finishes the query or the operation.
    Finishes,
    /// It does not finish.
    BreaksDown(Breakdown),
    /// It makes a move.
    Moves {
        /// That move.
        toward: Move,
        /// The moves that it tried here first, and left on the board.
        not_undone: Vec<Move>,
    },
    /// It makes this move, and was seen to break the rules in it.
    MovesWrongly(Move),
    /// It leaves this move out.
    NeverTries(Move),
}

/// How a program comes to give no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Breakdown {
    LeavesGrid,
    NeverEnds,
    TakesTooLong,
    OverflowsStack,
}

impl FlawedRun {
    /// A run that starts at the first of `grids`, finishes a step for each of the rest, and then
    /// perhaps breaks down.
    pub(crate) fn through(grids: &[Grid<u32>], breakdown: Option<Breakdown>) -> Self {
        debug_assert!(!grids.is_empty());
        let finished = grids.iter().enumerate().map(|(step, grid)| FlawedStep {
            kind: if step == 0 { StepKind::Start } else { StepKind::Finishes },
            grid: Some(grid.map(|&cell| cell.into())),
        });
        let last = breakdown.map(|how| FlawedStep { kind: StepKind::BreaksDown(how), grid: None });
        Self { steps: finished.chain(last).collect(), moves: None, answer: None }
    }

    /// How it comes to give no answer, if it does.
    pub fn breakdown(&self) -> Option<Breakdown> {
        if let StepKind::BreaksDown(how) = self.steps.last()?.kind { Some(how) } else { None }
    }

    /// Whether it makes a tile larger than the `expected` answer, and answers with that.
    pub fn overshoots(&self, expected: &str) -> bool {
        let last = self.steps.last().and_then(|step| step.grid.as_ref());
        let right: Option<u64> = expected.trim().parse().ok();
        self.answer
            .zip(last)
            .is_some_and(|(tile, last)| Some(tile) > right && last.cells().contains(&tile))
    }

    /// The board at the start and after each move, with a word for how it came about.
    pub fn boards(&self) -> impl Iterator<Item = (Message, &Grid<u64>)> {
        self.steps.iter().enumerate().filter_map(|(step, FlawedStep { kind, grid })| {
            let caption = match kind {
                StepKind::Moves { toward, .. } => {
                    message!(flawed_moves, step, toward = toward.to_string())
                }
                StepKind::MovesWrongly(toward) => {
                    message!(flawed_moves_wrongly, step, toward = toward.to_string())
                }
                _ => message!(flawed_start),
            };
            Some((caption, grid.as_ref()?))
        })
    }

    /// A caption for each step, in the problem of this name.
    pub fn captions(&self, problem: &str) -> Vec<Message> {
        let caption = |(step, kind): (usize, &StepKind)| match *kind {
            StepKind::Start => message!(flawed_start),
            StepKind::Finishes => message!(flawed_finishes, problem, step),
            StepKind::BreaksDown(how) => message!(flawed_breaks_down, problem, step, how),
            StepKind::Moves { toward, ref not_undone } if not_undone.is_empty() => {
                message!(flawed_moves, step, toward = toward.to_string())
            }
            StepKind::Moves { toward, ref not_undone } => {
                let others = letters(not_undone);
                message!(flawed_moves_after, step, toward = toward.to_string(), others)
            }
            StepKind::MovesWrongly(toward) => {
                message!(flawed_moves_wrongly, step, toward = toward.to_string())
            }
            StepKind::NeverTries(toward) => {
                message!(flawed_never_tries, toward = toward.to_string())
            }
        };
        let mut captions: Vec<_> =
            self.steps.iter().map(|step| &step.kind).enumerate().map(caption).collect();
        if let Some(tile) = self.answer {
            let last = captions.pop().map(|caption| message!(flawed_answers, caption, tile));
            captions.extend(last);
        }
        captions
    }
}

/// Moves as letters, with spaces between them.
pub fn letters(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// The catalogues select on this word, and never show it.
impl From<Breakdown> for Argument {
    fn from(breakdown: Breakdown) -> Self {
        Self::from(match breakdown {
            Breakdown::LeavesGrid => "leaves",
            Breakdown::NeverEnds => "loops",
            Breakdown::TakesTooLong => "stalls",
            Breakdown::OverflowsStack => "overflows",
        })
    }
}
