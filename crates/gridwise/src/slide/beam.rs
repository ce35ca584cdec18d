//! Beam search: a quick, inexact search that keeps only the most promising boards at each depth.
//!
//! It gives the exact search a high tile to beat, and a stopped search a good answer.

use std::cmp::Reverse;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use foldhash::HashSet;

use super::lanes::{Axis, Counts, Lanes, widen};
use super::node::{Batch, Node, enqueue};
use super::transpositions::Key;
use super::{Board, Move};

/// Up to this many moves the beam is one board wide, since the exact search is then quick by
/// itself. It doubles with each move after, and so stays small beside that search, which about
/// triples.
const MAX_GREEDY_MOVES: u32 = 7;
/// 1,024 boards. A stop is noticed only between depths, so a depth must be brief.
const MAX_WIDTH_LOG: u32 = 10;

/// Returns the largest exponent found within `moves`, going no further than `enough`, and its path.
pub fn search(
    level: Level,
    start: &Board,
    moves: u32,
    enough: u8,
    stop: &dyn Fn() -> bool,
) -> (u8, Vec<Move>) {
    let mut best = (start.largest().checked_ilog2().unwrap_or(0) as u8, Node::START);
    if best.0 < enough {
        dispatch!(level, simd => improve(Lanes::of(simd, start), moves, enough, stop, &mut best));
    }
    (best.0, best.1.path())
}

fn improve<S: Simd>(
    start: Lanes<S>,
    moves: u32,
    enough: u8,
    stop: &dyn Fn() -> bool,
    best: &mut (u8, Node),
) {
    let width = 1 << moves.saturating_sub(MAX_GREEDY_MOVES).min(MAX_WIDTH_LOG);
    let mut made = vec![start];
    // Each board is a lane of one of `made`.
    let mut beam = vec![(0, 0, Node::START)];
    let mut seen = HashSet::default();
    for _ in 0..moves {
        if best.0 >= enough || stop() {
            break;
        }
        let mut queue = Vec::new();
        for (n, from) in made.drain(..).enumerate() {
            for axis in Axis::BOTH {
                let kept = beam.iter().filter(|&&(source, ..)| source == n);
                enqueue(
                    &mut queue,
                    &from,
                    axis,
                    kept.map(|&(_, lane, node)| (lane, node.facing(axis))),
                );
            }
        }
        let mut next = Vec::new();
        for Batch { lanes, nodes } in &queue {
            for away in [false, true] {
                let mut children = lanes.emptied();
                let largest = lanes.play(away, &mut children).largest;
                let promise = promise(&children);
                let key = Key::of_each(&children, 0);
                for (lane, node) in nodes.iter().enumerate().filter(|&(n, _)| seen.insert(key(n))) {
                    if largest[lane] > best.0 {
                        *best = (largest[lane], node.after(away));
                    }
                    next.push((Reverse(promise[lane]), (made.len(), lane, node.after(away))));
                }
                made.push(children);
            }
        }
        next.sort_by_key(|&(promise, _)| promise);
        beam = next.into_iter().take(width).map(|(_, board)| board).collect();
    }
}

/// The sum of the squares of the tiles, which every merge raises, and large merges most. It is the
/// bits of a float, which are in the same order as the sums.
fn promise<S: Simd>(boards: &Lanes<S>) -> Counts<S> {
    boards.simd.vectorize(
        #[inline(always)]
        || {
            let mut sums = [S::f32s::splat(boards.simd, 0.0); 4];
            for column in boards.columns() {
                for &cell in column {
                    for (sum, exponent) in sums.iter_mut().zip(widen::<S>(cell)) {
                        // Twice the tile's exponent, in the place of a float's.
                        *sum += (exponent << f32::MANTISSA_DIGITS).bitcast::<S::f32s>();
                    }
                }
            }
            Counts(sums.map(Bytes::bitcast))
        },
    )
}
