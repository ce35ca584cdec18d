//! The 2048 search against its reference, which prunes nothing.
#![no_main]

use gridwise::slide::{Board, Search};
use gridwise::{Grid, reference};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[side, moves, ref cells @ ..] = bytes else { return };
    let side = usize::from(side % 32) + 1;
    // The reference takes 4^moves × cells.
    let moves = u32::from(moves) % [8, 6, 5, 4][(side / 5).min(3)];
    let tile = |cell: usize| {
        cells.get(cell % cells.len().max(1)).map_or(0, |byte| 1u64 << (byte % 8) & !1)
    };
    let board =
        Board::new(Grid::new(side, side, (0..side * side).map(tile).collect()).unwrap()).unwrap();
    let best = Search::new(moves).unwrap().with_shortest_path().best_tile(&board);
    assert_eq!(best.tile, reference::slide::best_tile(&board, moves));
    assert_eq!(Some(best.path), reference::slide::shortest_path(&board, best.tile, moves));
});
