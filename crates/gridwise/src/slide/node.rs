//! Positions in the search, and the batches in which they wait for their next move.

use fearless_simd::prelude::*;

use super::Move;
use super::lanes::{Axis, Lanes};

/// Whether to make the move toward the first row, and the move away.
pub type Ways = [bool; 2];

/// What is known of a board beside its tiles. `aim.rs` explains how it stands to the goal.
#[derive(Clone, Copy)]
pub struct Node {
    /// Two bits for each move that led here, the last lowest.
    path: u128,
    moves: u8,
    /// The real moves toward the first row and toward the first column.
    up: Move,
    left: Move,
    /// The vertical moves that are worth making.
    pub ways: Ways,
    pub spare: u64,
    /// Whether the node is likely to have no children, and so is quicker to search than to look up.
    /// Its own children never are, so that a board reached in many ways is still caught a move
    /// later.
    pub is_doomed: bool,
}

const _: () = assert!(2 * crate::limits::MOVES <= u128::BITS);

impl Node {
    pub const START: Self = Self {
        path: 0,
        moves: 0,
        up: Move::Up,
        left: Move::Left,
        ways: [true; 2],
        spare: 0,
        is_doomed: false,
    };

    /// The node of the board that [`Lanes::play`] makes.
    #[inline(always)]
    pub fn after(self, away: bool) -> Self {
        let up = if away { self.up.opposite() } else { self.up };
        Self { path: self.path << 2 | up as u128, moves: self.moves + 1, up, ..self }
    }

    /// The node of the board turned so that the moves on `axis` are vertical.
    #[inline(always)]
    pub fn facing(self, axis: Axis) -> Self {
        match axis {
            Axis::Across => Self { up: self.left, left: self.up, ways: [true; 2], ..self },
            Axis::Along => self,
        }
    }

    pub fn path(&self) -> Vec<Move> {
        (0..self.moves).rev().map(|n| Move::ALL[(self.path >> (2 * n)) as usize & 3]).collect()
    }
}

/// Boards that wait for their vertical moves, and the node of each lane in use.
pub struct Batch<S: Simd> {
    pub lanes: Lanes<S>,
    pub nodes: Vec<Node>,
}

impl<S: Simd> Batch<S> {
    pub fn is_full(&self) -> bool {
        self.nodes.len() == S::u8s::LEN
    }
}

/// Adds boards of `from` to a queue, in which only the last batch has room. Each pick is a lane, and
/// its node [facing](Node::facing) `axis`.
#[inline(always)]
pub fn enqueue<S: Simd>(
    queue: &mut Vec<Batch<S>>,
    from: &Lanes<S>,
    axis: Axis,
    picks: impl Iterator<Item = (usize, Node)>,
) {
    let mut picks = picks.peekable();
    while picks.peek().is_some() {
        let mut batch = queue.pop_if(|last| !last.is_full()).unwrap_or_else(|| Batch {
            lanes: from.emptied(),
            nodes: Vec::with_capacity(S::u8s::LEN),
        });
        let mut sources = S::u8s::splat(from.simd, u8::MAX);
        let vacant = &mut sources.as_mut_slice()[batch.nodes.len()..];
        for (source, (lane, node)) in vacant.iter_mut().zip(&mut picks) {
            *source = lane as u8;
            batch.nodes.push(node);
        }
        batch.lanes.gather(from, axis, sources);
        queue.push(batch);
    }
}
