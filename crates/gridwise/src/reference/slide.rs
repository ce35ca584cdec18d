//! The 2048 rule: every sequence of moves, with nothing pruned.

use crate::slide::{Board, Move};
use crate::{Grid, Position};

/// Where one tile went in a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// Where it stood.
    pub from: Position,
    /// Where it stopped.
    pub to: Position,
    /// Whether it merged into a tile that had stopped there before it.
    pub merged: bool,
}

/// The board after one move, reporting every tile, in O(cells).
///
/// ```
/// use gridwise::{Grid, reference, slide::{Board, Move}};
///
/// let board = Board::new(Grid::from_rows([[2, 2, 4], [0, 0, 0], [2, 0, 2]])?)?;
/// let after = reference::slide::play(&board, Move::Left, |_| ());
/// assert_eq!(after.tiles().cells(), [4, 4, 0, 0, 0, 0, 4, 0, 0]);
/// # Ok::<(), gridwise::Error>(())
/// ```
pub fn play(board: &Board, toward: Move, mut report: impl FnMut(Slide)) -> Board {
    let side = board.side();
    let mut tiles = Grid { shape: board.tiles().shape, cells: vec![0; side * side] };
    for line in 0..side {
        let place = |from_wall: usize| match toward {
            Move::Left => Position::from((line, from_wall)),
            Move::Right => Position::from((line, side - 1 - from_wall)),
            Move::Up => Position::from((from_wall, line)),
            Move::Down => Position::from((side - 1 - from_wall, line)),
        };
        let mut stopped = 0;
        let mut can_merge = false;
        for from in (0..side).map(place) {
            let tile = board.tiles()[from];
            if tile == 0 {
                continue;
            }
            let merged = can_merge && tiles[place(stopped - 1)] == tile;
            if !merged {
                stopped += 1;
            }
            let to = place(stopped - 1);
            tiles[to] += tile;
            can_merge = !merged;
            report(Slide { from, to, merged });
        }
    }
    Board::reached(tiles)
}

/// The largest tile within `moves` moves, in O(4^moves × cells).
pub fn best_tile(board: &Board, moves: u32) -> u64 {
    let Some(left) = moves.checked_sub(1) else { return board.largest() };
    Move::ALL.iter().map(|&toward| best_tile(&play(board, toward, |_| ()), left)).fold(0, u64::max)
}

/// The first, in the order of [`Move::ALL`], of the shortest sequences of at most `moves` moves
/// that make a tile of at least `target`. Costs O(4^moves × cells).
pub fn shortest_path(board: &Board, target: u64, moves: u32) -> Option<Vec<Move>> {
    (0..=moves).find_map(|length| path_of_length(board, target, length))
}

fn path_of_length(board: &Board, target: u64, length: u32) -> Option<Vec<Move>> {
    let Some(left) = length.checked_sub(1) else {
        return (board.largest() >= target).then(Vec::new);
    };
    Move::ALL.into_iter().find_map(|toward| {
        let mut path = path_of_length(&play(board, toward, |_| ()), target, left)?;
        path.insert(0, toward);
        Some(path)
    })
}
