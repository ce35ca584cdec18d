//! Frames against the engines, and the captions that the samples do not reach.

use gridwise::fill::Connectivity;
use gridwise::slide::{Board, Move, Search};
use gridwise::{Grid, fill, pandemic, text};
use gridwise_messages::Locale;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{FillStory, PandemicStory, SlideStory};
use crate::replay::{Replay, Story};
use crate::samples::whole;
use crate::view::View;

fn from_step(story: &impl Story, first: usize) -> Replay {
    Replay::new(story, format!("{first}..").parse().unwrap()).unwrap()
}

/// The last frame, which must not depend on where the replay begins or on going back first.
fn ending(story: &impl Story, first: usize) -> Vec<u64> {
    let all_steps = whole(story);
    let mut wandering = View::new(&all_steps);
    for frame in [usize::MAX, first, usize::MAX] {
        wandering.seek(frame);
    }
    let later_steps = from_step(story, first.min(story.steps()));
    let mut direct = View::new(&later_steps);
    direct.seek(usize::MAX);
    assert_eq!(wandering.values, direct.values);
    assert_eq!(wandering.marks, direct.marks);
    direct.values
}

fn widened(grid: &Grid<u32>) -> Vec<u64> {
    grid.map(|&cell| cell.into()).into_cells()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pandemic_ends_at_the_answer(
        rows in 1..6usize,
        columns in 1..6usize,
        max_virus in 1..4u32,
        queries in vec((0..6usize, 0..6usize), 0..50),
        first in 0..50usize,
    ) {
        let mut problem = pandemic::Problem::new(rows, columns, max_virus).unwrap();
        for (row, column) in queries {
            problem.push((row % rows, column % columns)).unwrap();
        }
        prop_assert_eq!(ending(&PandemicStory(&problem), first), widened(&problem.solve()));
    }

    #[test]
    fn fill_ends_at_the_answer(
        cells in vec(0..3u32, 30),
        operations in vec((0..5usize, 0..6usize, 0..4u32), 0..12),
        diagonals: bool,
        first in 0..12usize,
    ) {
        let mut problem = fill::Problem::new(Grid::new(5, 6, cells).unwrap());
        for (row, column, colour) in operations {
            problem.push((row, column), colour).unwrap();
        }
        let connectivity = if diagonals { Connectivity::Eight } else { Connectivity::Four };
        let shown = ending(&FillStory(&problem, connectivity), first);
        prop_assert_eq!(shown, widened(&problem.solve(connectivity)));
    }

    #[test]
    fn slide_ends_at_the_answer(
        tiles in vec(prop::sample::select(&[0u64, 2, 4, 8][..]), 16),
        moves in 0..7u32,
        first in 0..7usize,
    ) {
        let board = Board::new(Grid::new(4, 4, tiles).unwrap()).unwrap();
        let best = Search::new(moves).unwrap().with_shortest_path().best_tile(&board);
        let shown = ending(&SlideStory(&board, &best.path), first);
        prop_assert_eq!(shown.into_iter().max(), Some(best.tile));
    }
}

#[test]
fn rare_captions() {
    let lone_cell = text::read_pandemic("1 1 1  2  1 1  1 1".as_bytes()).unwrap().problem;
    let two_cells = text::read_pandemic("1 2 1  3  1 1  1 1  1 1".as_bytes()).unwrap().problem;
    let lone_pixel = text::read_fill("1 1  1  2  1 1 2  1 1 3".as_bytes()).unwrap().problem;
    let board = text::read_board("2  2 0  0 2".as_bytes()).unwrap().problem;
    let replays = [
        from_step(&PandemicStory(&lone_cell), 2),
        from_step(&PandemicStory(&two_cells), 2),
        from_step(&FillStory(&lone_pixel, Connectivity::Four), 2),
        from_step(&SlideStory(&board, &[Move::Right, Move::Up]), 2),
        whole(&SlideStory(&board, &[Move::Right])),
        whole(&SlideStory(&board, &[])),
    ];
    let frames = replays.iter().flat_map(|replay| &replay.frames);
    let lines =
        frames.flat_map(|frame| Locale::ALL.map(|locale| frame.caption.line().text(locale)));
    insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}
