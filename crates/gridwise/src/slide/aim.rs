//! Which moves from a node can still reach the goal, and lead to boards that no other move does.
//!
//! **The bound.** A tile at most doubles in a move. With `m` moves left, only tiles of at least
//! `goal / 2^m` can become part of the goal tile, so they must add up to the goal. What they have
//! beyond that is *spare*. Each move raises the threshold by one exponent, and so loses exactly
//! the threshold's tiles that it fails to merge.
//!
//! **Two moves on**, the tiles just above the threshold are lost too. If the larger ones fall short
//! of the goal, some pairs of those are *due*, and the [`outlook`] tells whether that many can
//! meet.
//!
//! **Twins.** Opposite moves merge the same pairs unless three equal tiles meet. Their boards then
//! have the same tiles in each column, in order, and so the same moves along the columns.

use fearless_simd::prelude::*;

use super::lanes::{Axis, Counts, Lanes};
use super::node::{Batch, Node, enqueue};
use super::{Board, outlook};

/// Few boards have a move that merges this many pairs of one tile.
const UNLIKELY_PAIRS: u32 = 3;

/// A tile of `2^goal`, to be made within `moves`.
#[derive(Clone, Copy)]
pub struct Aim {
    pub goal: u8,
    pub moves: u8,
}

/// A board that a move has made, and that may be worth searching.
#[derive(Clone, Copy)]
pub struct Child {
    pub lane: usize,
    pub node: Node,
    pub due: u32,
    /// It is the opposite move's board but for each column's direction.
    pub is_twin: bool,
}

/// What one of the two vertical moves makes of a batch.
pub struct Children<S: Simd> {
    pub lanes: Lanes<S>,
    pub list: Vec<Child>,
}

impl<S: Simd> Children<S> {
    /// Room for both moves of any boards that `lanes` leads to.
    pub fn like(lanes: &Lanes<S>) -> [Self; 2] {
        [(); 2].map(|()| Self { lanes: lanes.emptied(), list: Vec::with_capacity(S::u8s::LEN) })
    }
}

impl Aim {
    fn threshold(self) -> u8 {
        self.goal.saturating_sub(self.moves)
    }

    /// The same aim, a move later.
    pub fn next(self) -> Self {
        Self { moves: self.moves - 1, ..self }
    }

    /// The first node of a search, unless the bound forbids one.
    pub fn start(self, board: &Board) -> Option<Child> {
        let useful =
            board.tiles().cells().iter().filter(|&&tile| tile >> self.threshold().min(63) > 0);
        let spare = useful.sum::<u64>().checked_sub(1u64.checked_shl(self.goal.into())?)?;
        let mut node = Node::START;
        node.spare = spare;
        (self.moves > 0).then_some(Child { lane: 0, node, due: 0, is_twin: false })
    }

    /// Makes a batch's moves, toward the first row and away. Returns a node that reaches the goal,
    /// if one does.
    #[inline(always)]
    pub fn expand<S: Simd>(self, batch: &Batch<S>, made: &mut [Children<S>; 2]) -> Option<Node> {
        let threshold = self.threshold();
        let lost = match threshold {
            0 => Counts::zero(batch.lanes.simd),
            _ => batch.lanes.unmerged(threshold),
        };
        let played = batch.lanes.play(false, &mut made[0].lanes);
        batch.lanes.play(true, &mut made[1].lanes);
        // The two opposite moves leave the same number of each tile.
        let at_stake = self.next().at_stake(&made[0].lanes);
        let pairs = [made[0].lanes.pairs(), made[1].lanes.pairs()];
        made.iter_mut().for_each(|children| children.list.clear());
        for (lane, parent) in batch.nodes.iter().enumerate() {
            if played.largest[lane] >= self.goal {
                return Some(parent.after(false));
            }
            let Some(spare) = parent.spare.checked_sub(u64::from(lost[lane]) << threshold) else {
                continue;
            };
            let next = self.next().threshold();
            let due =
                ((u64::from(at_stake[lane]) << next).saturating_sub(spare) >> (next + 2)) as u32;
            let are_twins = parent.ways == [true; 2] && played.thirds[lane] == 0;
            for way in 0..2 {
                if !parent.ways[way] {
                    continue;
                }
                let mut node = parent.after(way == 1);
                let has_pair = pairs[way][lane] != 0;
                // With nothing to merge, the same move again is idle, and the opposite is the twin.
                node.ways = [has_pair, has_pair | !are_twins];
                node.spare = spare;
                node.is_doomed = due >= UNLIKELY_PAIRS && !parent.is_doomed;
                made[way].list.push(Child { lane, node, due, is_twin: are_twins && way == 1 });
            }
        }
        None
    }

    /// The mass that two moves lose unless it merges, in tiles of the threshold.
    #[inline(always)]
    fn at_stake<S: Simd>(self, lanes: &Lanes<S>) -> Counts<S> {
        match self.threshold() > 0 && self.moves >= 2 {
            true => lanes.mass(self.threshold()),
            false => Counts::zero(lanes.simd),
        }
    }

    /// Queues the children on each axis, with the moves on it that can still merge what is due.
    #[inline(always)]
    pub fn enqueue<S: Simd>(self, children: &Children<S>, queue: &mut Vec<Batch<S>>) {
        let Children { lanes, list } = children;
        let is_due = list.iter().any(|child| child.due > 0);
        for axis in Axis::BOTH {
            let most = match is_due {
                true => outlook::most_pairs(lanes, axis, self.threshold() + 1),
                false => [Counts::zero(lanes.simd); 2],
            };
            let picks = list.iter().filter_map(|&Child { lane, node, due, .. }| {
                let mut node = node.facing(axis);
                node.ways = [0, 1].map(|way| node.ways[way] & (most[way][lane] >= due));
                (node.ways != [false; 2]).then_some((lane, node))
            });
            enqueue(queue, lanes, axis, picks);
        }
    }
}

/// Leaves the moves along the columns to the first of two twins, if that one will be searched.
#[inline(always)]
pub fn share_moves(toward: &[Child], away: &mut [Child]) {
    let searched = toward.iter().fold(0u64, |lanes, child| lanes | 1 << child.lane);
    for child in away {
        let is_shared = child.is_twin & (searched >> child.lane & 1 == 1);
        child.node.ways = child.node.ways.map(|way| way & !is_shared);
    }
}
