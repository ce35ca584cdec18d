//! Baekjoon 12100 and 12094: the largest 2048 tile in a few moves.

mod cases;
mod cuts;
mod flaws;
mod tight;
mod tiles;

use std::num::NonZeroUsize;
use std::time::Duration;

use gridwise::slide::{Board, Move, Search};
use gridwise::text;

use super::written;
use crate::puzzle::{Rng, Stage};
use crate::{Mistake, Puzzle, Rival};

const SIDE: usize = 20;
/// The exponent of the largest tile in an input.
const EXPONENT: u8 = 10;

/// The 2048 problem, with some number of moves.
#[derive(Debug, Clone, Copy)]
pub struct Slide {
    moves: u32,
}

impl Slide {
    /// The most moves that a judge asks for. Past it, plain solutions take minutes.
    pub const MOST_MOVES: u32 = 10;

    /// # Panics
    /// Unless `moves` is from 1 to [`MOST_MOVES`](Self::MOST_MOVES).
    pub fn new(moves: u32) -> Self {
        assert!((1..=Self::MOST_MOVES).contains(&moves));
        Self { moves }
    }

    /// Whether trying every sequence of moves is slow even on a small board.
    fn is_deep(self) -> bool {
        self.moves > 6
    }

    fn search(self) -> Search<'static> {
        Search::new(self.moves).expect("a few moves").threads(NonZeroUsize::MIN)
    }

    fn path(self, board: &Board) -> Vec<Move> {
        self.search().with_shortest_path().best_tile(board).path
    }
}

impl Puzzle for Slide {
    type Input = Board;
    type Flaw = flaws::Flaw;

    const LIMITS: &str = "N of 1-20, tiles of 2-1024 and at least one tile";

    fn text(input: &Board) -> String {
        written(|out| text::write_board(out, input))
    }

    fn is_legal(input: &Board) -> bool {
        input.side() <= SIDE && (2..=1 << EXPONENT).contains(&input.largest())
    }

    fn is_large(&self, input: &Board) -> bool {
        input.side() > if self.is_deep() { 1 } else { 8 }
    }

    fn judge_time(&self) -> Option<Duration> {
        [5, 10].contains(&self.moves).then_some(Duration::from_secs(1))
    }

    fn answer(&self, input: &Board) -> String {
        format!("{}\n", self.search().best_tile(input).tile)
    }

    fn moves(&self, input: &Board) -> Option<Vec<Move>> {
        Some(self.path(input))
    }

    fn cases(&self, stage: Stage, rng: &mut Rng) -> Vec<Board> {
        let boards = match stage {
            Stage::Edge => return cases::edge(),
            Stage::Random => cases::random(*self, rng),
            Stage::Tight => tight::cases(*self, rng),
            Stage::Largest => cases::largest(*self, rng),
        };
        boards.iter().map(tiles::Tiles::board).collect()
    }

    fn smaller(input: &Board) -> impl Iterator<Item = Board> + Send {
        cuts::smaller(input)
    }

    fn flaws(&self) -> Vec<(Mistake, Self::Flaw)> {
        flaws::all(*self)
    }

    fn predict(&self, flaws: &[Self::Flaw], input: &Board) -> Option<String> {
        flaws::predict(*self, flaws, input).map(|tile| format!("{tile}\n"))
    }

    fn rival(&self, flaws: &[Self::Flaw], input: &Board) -> Option<Rival> {
        flaws::rival(*self, flaws, input)
    }
}
