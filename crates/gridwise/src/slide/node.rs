//! A position in the search, and the moves from it that can still reach the goal.
//!
//! **The bound.** A tile at most doubles in a move. With `m` moves left, only tiles of at least
//! `goal / 2^m` can become part of the goal tile, so they must add up to the goal. What they have
//! beyond that is *spare*. Each move raises the threshold by one exponent, and so loses exactly
//! the threshold's tiles that it fails to merge.

use fearless_simd::{Level, Simd, dispatch};

use super::lanes::Lanes;
use super::{Board, Move};

/// The board is turned so that the last move went toward its first row. Empty rows and columns
/// are dropped, since they change no move.
#[derive(Clone)]
pub struct Node {
    pub lanes: Lanes,
    /// The real moves toward the first row and toward the first lane.
    pub up: Move,
    left: Move,
    pub largest: u8,
    spare: u64,
}

/// The nodes one move from another.
pub struct Children {
    nodes: [Node; 4],
    len: usize,
    transposed: Lanes,
}

impl Children {
    pub const EMPTY: Self = Self { nodes: [Node::EMPTY; 4], len: 0, transposed: Lanes::EMPTY };

    pub fn as_slice(&self) -> &[Node] {
        &self.nodes[..self.len]
    }
}

impl Node {
    const EMPTY: Self =
        Self { lanes: Lanes::EMPTY, up: Move::Up, left: Move::Left, largest: 0, spare: 0 };

    pub fn new(board: &Board) -> Self {
        let tiles = board.tiles();
        let occupied = |&column: &usize| tiles.iter_rows().any(|row| row[column] != 0);
        let columns: Vec<usize> = (0..board.side()).filter(occupied).collect();
        let mut lanes = Lanes { width: columns.len(), ..Lanes::EMPTY };
        for row in tiles.iter_rows().filter(|row| row.iter().any(|&tile| tile != 0)) {
            for (exponent, &column) in lanes.rows[lanes.height].iter_mut().zip(&columns) {
                *exponent = row[column].checked_ilog2().unwrap_or(0) as u8;
            }
            lanes.height += 1;
        }
        Self { largest: lanes.exponents().fold(0, u8::max), lanes, ..Self::EMPTY }
    }

    /// This node with its bound set for reaching `2^goal` in `moves`, unless the bound forbids it.
    pub fn aimed(&self, goal: u8, moves: u32) -> Option<Self> {
        let threshold = goal.saturating_sub(moves as u8).max(1);
        let useful = self.lanes.exponents().filter(|&exponent| exponent >= threshold);
        let mass: u64 = useful.map(|exponent| 1 << exponent).sum();
        Some(Self { spare: mass.checked_sub(1u64.checked_shl(goal.into())?)?, ..self.clone() })
    }

    /// Makes the moves that keep `2^goal` within the bound, for a node [aimed](Self::aimed) at it.
    pub fn expand_toward(&self, level: Level, goal: u8, moves: u32, children: &mut Children) {
        dispatch!(level, simd => self.expand_with(simd, goal, moves as u8, children));
    }

    /// Makes all four moves.
    pub fn expand(&self, level: Level, children: &mut Children) {
        self.expand_toward(level, 0, 1, children);
    }

    /// What is left to spare after losing `count` tiles of exponent `threshold`, if that can be borne.
    #[inline(always)]
    fn after_losing(&self, threshold: u8, count: impl FnOnce() -> u32) -> Option<u64> {
        self.spare.checked_sub(if threshold == 0 { 0 } else { u64::from(count()) << threshold })
    }

    /// What is left to spare after a vertical move of `lanes`: this node's own, or their transpose.
    #[inline(always)]
    fn spare_after_sliding<S: Simd>(&self, simd: S, lanes: &Lanes, threshold: u8) -> Option<u64> {
        self.after_losing(
            threshold,
            #[inline(always)]
            || lanes.unmerged(simd, threshold),
        )
    }

    /// False only if a horizontal move is sure to break the bound.
    #[inline(always)]
    fn may_turn<S: Simd>(&self, simd: S, threshold: u8) -> bool {
        self.after_losing(
            threshold,
            #[inline(always)]
            || self.lanes.least_unmerged_across(simd, threshold),
        )
        .is_some()
    }

    #[inline(always)]
    fn expand_with<S: Simd>(&self, simd: S, goal: u8, moves: u8, children: &mut Children) {
        debug_assert!(moves > 0);
        let threshold = goal.saturating_sub(moves);
        let next_threshold = goal.saturating_sub(moves - 1);
        children.len = 0;
        let turns = self.may_turn(simd, threshold);
        if turns {
            self.lanes.transpose(simd, &mut children.transposed);
        }
        // Turning comes first: it usually merges more.
        let axes = [(&children.transposed, self.left, self.up), (&self.lanes, self.up, self.left)];
        for &(lanes, up, left) in &axes[usize::from(!turns)..] {
            let Some(spare) = self.spare_after_sliding(simd, lanes, threshold) else { continue };
            for away in [false, true] {
                let child = &mut children.nodes[children.len];
                child.largest = lanes.slide(simd, away, &mut child.lanes);
                child.up = if away { up.opposite() } else { up };
                child.left = left;
                child.spare = spare;
                // Most children are dead ends, and this is far cheaper than looking them up.
                let alive = child.largest >= goal
                    || child.may_turn(simd, next_threshold)
                    || child.spare_after_sliding(simd, &child.lanes, next_threshold).is_some();
                children.len += usize::from(alive);
            }
        }
    }
}
