//! The searches that users ask for, built from [one question](super::reach).

use std::fmt;
use std::num::NonZeroUsize;

use fearless_simd::Level;

use super::reach::{Prover, Stopped};
use super::transpositions::Transpositions;
use super::{Board, Move, beam};
use crate::{Error, limits, reference, threads};

/// The judge's five moves, which take less time than asking for the number of cores.
const MAX_MOVES_ON_ONE_CORE: u32 = 5;

/// The settings of an exact search.
///
/// Time grows about threefold with each move at worst, times the board's side squared. Memory
/// stays under 512 MiB. A search that finishes gives the same tile for any number of threads.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    moves: u32,
    threads: Option<NonZeroUsize>,
    shortest: bool,
    stop: &'a (dyn Fn() -> bool + Sync),
    improved: &'a (dyn Fn(u64) + Sync),
    pub(super) level: Level,
}

/// The answer to [`Search::best_tile`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The largest tile found; 0 on an empty board.
    pub tile: u64,
    /// Moves that make it.
    pub path: Vec<Move>,
    /// False if the search was stopped first.
    pub proven: bool,
}

/// The answer to [`Search::fewest_moves`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The shortest sequence found that makes the target, if any.
    pub path: Option<Vec<Move>>,
    /// False if the search was stopped first.
    pub proven: bool,
}

impl<'a> Search<'a> {
    /// A search of at most `moves` moves, on every core, or as many as `RAYON_NUM_THREADS` or else
    /// `OMP_NUM_THREADS` says.
    ///
    /// # Errors
    /// `moves` is past [`limits::MOVES`].
    pub fn new(moves: u32) -> Result<Self, Error> {
        if moves > limits::MOVES {
            return Err(Error::TooManyMoves);
        }
        Ok(Self {
            moves,
            threads: None,
            shortest: false,
            stop: &|| false,
            improved: &|_| (),
            level: Level::new(),
        })
    }

    /// Uses at most this many threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Makes [`best_tile`](Self::best_tile) return the path that
    /// [`fewest_moves`](Self::fewest_moves) would, which can take as long again.
    #[must_use]
    pub fn with_shortest_path(self) -> Self {
        Self { shortest: true, ..self }
    }

    /// Ends the search with the best so far once `stop` returns true. Every thread calls it, up to
    /// thousands of times a second.
    #[must_use]
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, ..self }
    }

    /// Calls `improved` with each larger tile that [`best_tile`](Self::best_tile) finds.
    #[must_use]
    pub fn on_improvement(self, improved: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self { improved, ..self }
    }

    /// The largest tile that the moves can make.
    pub fn best_tile(&self, board: &Board) -> Best {
        if board.is_stuck() {
            return Best { tile: board.largest(), path: Vec::new(), proven: true };
        }
        let mut prover = self.prover();
        let ceiling = board.tiles().cells().iter().sum::<u64>().checked_ilog2().unwrap_or(0) as u8;
        let (mut exponent, mut path) =
            beam::search(self.level, board, self.moves, ceiling, self.stop);
        let tile = |exponent: u8| if exponent == 0 { 0 } else { 1 << exponent };
        let mut prove = || {
            (self.improved)(tile(exponent));
            // A move raises the largest exponent by at most 1, so each path makes just its goal.
            while let Some(better) = prover.reach(board, exponent + 1, self.moves)? {
                exponent += 1;
                path = better;
                (self.improved)(tile(exponent));
            }
            if self.shortest { shorten(&mut prover, board, exponent, &mut path) } else { Ok(()) }
        };
        let proven = prove().is_ok();
        Best { tile: tile(exponent), path, proven }
    }

    /// The fewest moves that make a tile of at least `target`. Of several such sequences it gives
    /// the first in the order of [`Move::ALL`].
    ///
    /// ```
    /// use gridwise::{Grid, slide::{Board, Search}};
    ///
    /// let board = Board::new(Grid::from_rows([[2, 2], [2, 2]])?)?;
    /// let search = Search::new(5)?;
    /// assert_eq!(search.fewest_moves(&board, 8).path.map(|path| path.len()), Some(2));
    /// assert_eq!(search.fewest_moves(&board, 16).path, None);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn fewest_moves(&self, board: &Board, target: u64) -> Route {
        let goal = if target == 0 { 0 } else { (target - 1).max(1).ilog2() as u8 + 1 };
        let mut prover = self.prover();
        let (exponent, guess) = beam::search(self.level, board, self.moves, goal, self.stop);
        let mut path = (exponent >= goal).then_some(guess);
        let mut prove = || {
            let most = path.as_ref().map_or(self.moves + 1, |path| path.len() as u32);
            path = shortest_under(&mut prover, board, goal, most)?.or(path.take());
            path.as_mut().map_or(Ok(()), |path| make_first(&mut prover, board, goal, path))
        };
        let proven = prove().is_ok();
        Route { path, proven }
    }

    fn prover(&self) -> Prover<'a> {
        let cores = || if self.moves > MAX_MOVES_ON_ONE_CORE { threads::most() } else { 1 };
        let threads = self.threads.map_or_else(cores, NonZeroUsize::get);
        Prover {
            level: self.level,
            threads,
            stop: self.stop,
            transpositions: Transpositions::new(self.moves),
            questions: 0,
        }
    }
}

fn shorten(
    prover: &mut Prover,
    start: &Board,
    goal: u8,
    path: &mut Vec<Move>,
) -> Result<(), Stopped> {
    if let Some(shorter) = shortest_under(prover, start, goal, path.len() as u32)? {
        *path = shorter;
    }
    make_first(prover, start, goal, path)
}

/// A shortest path to the goal, if one has fewer than `moves` moves.
fn shortest_under(
    prover: &mut Prover,
    start: &Board,
    goal: u8,
    moves: u32,
) -> Result<Option<Vec<Move>>, Stopped> {
    (0..moves).find_map(|length| prover.reach(start, goal, length).transpose()).transpose()
}

/// Turns a shortest path into the first of its length, by trying earlier moves at each step.
fn make_first(
    prover: &mut Prover,
    start: &Board,
    goal: u8,
    path: &mut Vec<Move>,
) -> Result<(), Stopped> {
    let mut board = start.clone();
    for step in 0..path.len() {
        let after = |toward| reference::slide::play(&board, toward, |_| ());
        for &earlier in &Move::ALL[..path[step] as usize] {
            if let Some(rest) =
                prover.reach(&after(earlier), goal, (path.len() - step - 1) as u32)?
            {
                path.splice(step.., std::iter::once(earlier).chain(rest));
                break;
            }
        }
        board = after(path[step]);
    }
    Ok(())
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Search");
        fields.field("moves", &self.moves).field("threads", &self.threads).finish_non_exhaustive()
    }
}
