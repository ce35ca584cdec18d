use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use proptest::prelude::*;

use super::lanes::{Axis, Lanes};
use super::node::{Batch, Node, enqueue};
use super::reach::Prover;
use super::transpositions::{Key, Transpositions};
use super::*;
use crate::reference::slide as plain;
use crate::testing::{levels, seeded, sequences};
use crate::{Error, Grid};

fn board(side: usize, exponents: impl IntoIterator<Item = usize>) -> Board {
    let tiles = exponents.into_iter().map(|n| if n == 0 { 0 } else { 1 << n }).collect();
    Board::new(Grid::new(side, side, tiles).unwrap()).unwrap()
}

/// Boards from full to sparse, of few or many kinds of tile, small or huge.
fn boards(sides: Vec<usize>) -> impl Strategy<Value = Board> {
    let pick = prop::sample::select;
    (pick(sides), pick(vec![1, 2, 3, 5, 10]), pick(vec![0, 1, 4, 30]), pick(vec![0, 0, 30]))
        .prop_flat_map(|(side, kinds, gaps, base)| {
            let tile =
                (0..kinds + gaps).prop_map(move |n| if n < kinds { base + n + 1 } else { 0 });
            prop::collection::vec(tile, side * side).prop_map(move |tiles| board(side, tiles))
        })
}

fn after(board: &Board, path: &[Move]) -> Board {
    path.iter().fold(board.clone(), |board, &toward| plain::play(&board, toward, |_| ()))
}

fn search(moves: u32, threads: usize) -> Search<'static> {
    Search::new(moves).unwrap().threads(NonZeroUsize::new(threads).unwrap())
}

fn assert_matches_reference(board: &Board, search: Search, moves: u32) {
    let tile = plain::best_tile(board, moves);
    let path = plain::shortest_path(board, tile, moves).unwrap();
    let quick = search.best_tile(board);
    assert_eq!((quick.tile, after(board, &quick.path).largest()), (tile, tile), "{board:?}");
    assert_eq!(
        search.with_shortest_path().best_tile(board),
        Best { tile, path: path.clone(), proven: true }
    );
    assert_eq!(search.fewest_moves(board, tile), Route { path: Some(path), proven: true });
    assert_eq!(search.fewest_moves(board, tile + 1), Route { path: None, proven: true });
}

#[test]
fn every_tiny_board() {
    for (side, kinds, moves) in [(1, 4, 2), (2, 5, 0), (2, 5, 1), (2, 5, 4), (3, 3, 3)] {
        for exponents in sequences(kinds, side * side) {
            assert_matches_reference(&board(side, exponents), search(moves, 1), moves);
        }
    }
}

/// Only the pairs of `exponent` add to the mass of the larger tiles.
fn pairs_merged(start: &Board, path: &[Move], exponent: u8) -> u32 {
    let above = |board: &Board| -> u64 {
        board.tiles().cells().iter().map(|tile| tile >> (exponent + 1)).sum()
    };
    (above(&after(start, path)) - above(start)) as u32
}

/// For each first move: the outlook, and the most pairs that any second move truly makes it.
fn outlooks(start: &Board, exponent: u8, level: Level) -> Vec<(u32, u32)> {
    let bounds = Axis::BOTH.map(|axis| {
        dispatch!(level, simd => {
            outlook::most_pairs(&Lanes::of(simd, start), axis, exponent).map(|most| most[0])
        })
    });
    let most = |first: Move| {
        let pairs = Move::ALL.map(|then| pairs_merged(start, &[first, then], exponent));
        pairs.into_iter().fold(0, u32::max)
    };
    bounds.into_iter().flatten().zip(Move::ALL.map(most)).collect()
}

/// The board that each sequence of `moves` moves leads to, in whatever lane it comes: its path, its
/// key, and its exponents column by column.
fn every_sequence<S: Simd>(simd: S, start: &Board, moves: u32) -> Vec<(Vec<Move>, Key, Vec<u8>)> {
    let mut made = vec![(Lanes::of(simd, start), vec![Node::START])];
    for _ in 0..moves {
        let mut queue = Vec::new();
        for (lanes, nodes) in made.drain(..) {
            for axis in Axis::BOTH {
                enqueue(
                    &mut queue,
                    &lanes,
                    axis,
                    nodes.iter().map(|node| node.facing(axis)).enumerate(),
                );
            }
        }
        for Batch { lanes, nodes } in queue {
            for away in [false, true] {
                let mut children = lanes.emptied();
                lanes.play(away, &mut children);
                made.push((children, nodes.iter().map(|node| node.after(away)).collect()));
            }
        }
    }
    let mut boards = Vec::new();
    for (lanes, nodes) in made {
        let key = Key::of_each(&lanes, 0);
        for (lane, node) in nodes.iter().enumerate() {
            let exponents = lanes.columns().flatten().map(|cell| cell[lane]);
            boards.push((node.path(), key(lane), exponents.filter(|&n| n > 0).collect()));
        }
    }
    boards
}

/// The exponents as [`Lanes`] has them after a path: from the wall of the last move, and line by line
/// from that of the last move across it.
fn turned(start: &Board, path: &[Move]) -> Vec<Vec<u8>> {
    let board = after(start, path);
    let is_vertical = |toward: Move| toward >= Move::Up;
    let last = path[path.len() - 1];
    let across = path.iter().rfind(|&&toward| is_vertical(toward) != is_vertical(last));
    let place = |n: usize, toward: Option<&Move>| match toward {
        Some(Move::Right | Move::Down) => board.side() - 1 - n,
        _ => n,
    };
    let line = |line: usize| {
        let tiles = (0..board.side()).map(|n| {
            let (n, line) = (place(n, Some(&last)), place(line, across));
            let (row, column) = if is_vertical(last) { (n, line) } else { (line, n) };
            board.tiles().cells()[row * board.side() + column]
        });
        tiles.filter_map(|tile| Some(tile.checked_ilog2()? as u8)).collect::<Vec<_>>()
    };
    (0..board.side()).map(line).filter(|line| !line.is_empty()).collect()
}

#[test]
fn the_outlook_is_never_too_low_on_tiny_boards() {
    for exponents in sequences(4, 9).step_by(5) {
        let start = board(3, exponents);
        let outlooks = outlooks(&start, 2, levels()[0]);
        assert!(outlooks.iter().all(|(bound, most)| bound >= most), "{start:?}: {outlooks:?}");
    }
}

#[test]
#[rustfmt::skip]
fn the_outlook_is_exact_on_simple_boards() {
    let start = board(3, [
        2, 2, 5,
        6, 7, 8,
        9, 0, 0,
    ]);
    assert_eq!(outlooks(&start, 2, levels()[0]), [(1, 1), (1, 1), (1, 1), (0, 0)]);
    let apart = board(3, [
        2, 7, 5,
        6, 2, 8,
        9, 3, 4,
    ]);
    assert_eq!(outlooks(&apart, 2, levels()[0]), [(0, 0); 4]);
}

#[test]
fn rows_merge_as_the_statement_says() {
    for (row, expected) in [
        ([1, 1, 1, 0], [4, 2, 0, 0]),
        ([1, 1, 2, 0], [4, 4, 0, 0]),
        ([1, 0, 0, 1], [4, 0, 0, 0]),
        ([1, 1, 1, 1], [4, 4, 0, 0]),
    ] {
        let start = board(4, row.into_iter().chain([0; 12]));
        assert_eq!(after(&start, &[Move::Left]).tiles().cells()[..4], expected);
    }
}

#[test]
#[rustfmt::skip]
fn the_best_path_gathers_scattered_tiles() {
    let start = Board::new(Grid::from_rows([
        [2, 0, 2],
        [0, 4, 0],
        [8, 0, 0],
    ]).unwrap()).unwrap();
    let best = search(5, 1).with_shortest_path().best_tile(&start);
    assert_eq!(best.path, [Move::Left, Move::Up, Move::Up]);
    assert_eq!(after(&start, &best.path).tiles().cells(), [
        16, 0, 0,
        0,  0, 0,
        0,  0, 0,
    ]);
}

#[test]
fn the_largest_board_at_the_most_moves() {
    let best = search(64, 2).with_shortest_path().best_tile(&board(32, [40; 1024]));
    assert_eq!((best.tile, best.path.len(), best.proven), (1 << 50, 10, true));
    assert_eq!(search(64, 1).fewest_moves(&board(2, [1; 4]), u64::MAX).path, None);
}

#[test]
fn a_stopped_search_keeps_a_real_path() {
    let start = board(20, (0..400).map(|n: usize| n.pow(3) % 401 % 10 + 1));
    for polls in [0, 5, 40] {
        let left = AtomicU32::new(0);
        let stop = || left.fetch_add(1, Ordering::Relaxed) >= polls;
        let best = search(20, 2).stop_when(&stop).best_tile(&start);
        assert!(!best.proven);
        assert_eq!(after(&start, &best.path).largest(), best.tile);
    }
}

#[test]
fn invalid_boards_are_refused() {
    let new = |rows, columns, tile| {
        Board::new(Grid::new(rows, columns, vec![tile; rows * columns]).unwrap())
    };
    assert_eq!(new(1, 2, 2), Err(Error::BoardShape));
    assert_eq!(new(33, 33, 2), Err(Error::BoardShape));
    for tile in [1, 6, 1 << 41] {
        assert_eq!(new(1, 1, tile), Err(Error::NotATile(tile)));
    }
    assert_eq!(Search::new(65).unwrap_err(), Error::TooManyMoves);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn moves_and_keys_match_the_reference_in_every_lane(
        start in boards(vec![3, 4, 5, 15, 16, 17, 20, 31, 32]),
        moves in 1..5u32,
    ) {
        for level in levels() {
            let boards = dispatch!(level, simd => every_sequence(simd, &start, moves));
            prop_assert_eq!(boards.len(), 4usize.pow(moves));
            let mut by_key = HashMap::new();
            let mut by_board = HashMap::new();
            for (path, key, exponents) in boards {
                let board = turned(&start, &path);
                prop_assert_eq!(exponents, board.concat());
                prop_assert!(*by_board.entry(board.clone()).or_insert(key) == key);
                prop_assert_eq!(by_key.entry(key).or_insert(board.clone()), &board);
            }
        }
    }

    #[test]
    fn the_outlook_is_never_too_low(start in boards(vec![4, 7, 8, 9, 15, 20, 29, 32]), below in 0..3u8) {
        let exponent = (start.largest().max(2).ilog2() as u8).saturating_sub(below).max(2);
        for level in levels() {
            for (bound, most) in outlooks(&start, exponent, level) {
                prop_assert!(bound >= most);
            }
        }
    }

    #[test]
    fn wide_boards_at_every_level(start in boards(vec![15, 16, 17, 20, 31, 32]), moves in 0..4u32) {
        for level in levels() {
            let mut search = search(moves, 1);
            search.level = level;
            assert_matches_reference(&start, search, moves);
        }
    }

    #[test]
    fn deep_searches_on_threads(start in boards(vec![3, 4, 5]), moves in 5..9u32, threads in 1..4usize) {
        assert_matches_reference(&start, search(moves, threads), moves);
    }

    /// With no move to spare and no beam to help, any unsound cut loses the only paths.
    #[test]
    fn pruning_is_sound_on_tight_boards(start in boards(vec![3, 4, 6, 9]), buckets in prop::sample::select(vec![1, 1024]), level in prop::sample::select(levels())) {
        let tile = plain::best_tile(&start, 7).max(2);
        let fewest = plain::shortest_path(&start, tile, 7).map(|path| path.len() as u32);
        let transpositions = Transpositions::with_buckets(buckets);
        let mut prover = Prover { level, threads: 2, stop: &|| false, transpositions, questions: 0 };
        for moves in 0..=7 {
            let path = prover.reach(&start, tile.ilog2() as u8, moves).unwrap();
            prop_assert_eq!(path.is_some(), fewest.is_some_and(|fewest| fewest <= moves));
            prop_assert!(path.is_none_or(|path| after(&start, &path).largest() == tile));
        }
    }
}
