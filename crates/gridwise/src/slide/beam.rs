//! A quick, inexact search that keeps only the most promising boards at each depth.
//!
//! It gives the exact search a high tile to beat, and a stopped search a good answer.

use std::cmp::Reverse;

use fearless_simd::Level;
use foldhash::HashSet;

use super::Move;
use super::claims::Key;
use super::node::{Children, Node};

/// Returns the largest exponent found within `moves`, going no further than `enough`, and its path.
pub fn search(
    level: Level,
    start: &Node,
    moves: u32,
    enough: u8,
    stop: &dyn Fn() -> bool,
) -> (u8, Vec<Move>) {
    // Small beside the exact search, which grows about threefold with each move.
    let width = 1 << moves.saturating_sub(7).min(10);
    let mut best = (start.largest, Vec::new());
    let mut beam = vec![(start.clone(), Vec::new())];
    let mut children = Children::EMPTY;
    let mut seen = HashSet::default();
    for _ in 0..moves {
        if best.0 >= enough || stop() {
            break;
        }
        let mut next = Vec::with_capacity(4 * beam.len());
        for (node, path) in &beam {
            node.expand(level, &mut children);
            for child in
                children.as_slice().iter().filter(|child| seen.insert(Key::of(&child.lanes, 0)))
            {
                let path = [&path[..], &[child.up]].concat();
                if child.largest > best.0 {
                    best = (child.largest, path.clone());
                }
                next.push((child.clone(), path));
            }
        }
        next.sort_by_cached_key(|(node, _)| Reverse(promise(node)));
        next.truncate(width);
        beam = next;
    }
    best
}

/// The sum of the squares of the tiles, which every merge raises, and large merges most.
fn promise(node: &Node) -> u64 {
    let floor = node.largest.saturating_sub(20);
    let sum: u64 =
        node.lanes.exponents().map(|exponent| 1 << (2 * exponent.saturating_sub(floor))).sum();
    u64::from(floor) << 52 | sum
}
