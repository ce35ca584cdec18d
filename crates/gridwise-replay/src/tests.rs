//! Frames against the engines, and each output against what it looked like when last approved.
//!
//! `INSTA_UPDATE=always cargo test` regenerates the screens and the pictures alike.

use std::path::Path;
use std::time::Duration;

use gridwise::fill::Connectivity;
use gridwise::slide::{Board, Move, Search};
use gridwise::{Grid, fill, pandemic, text};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::picture::{Animation, Sheet};
use crate::stories::{Fill, Pandemic, Slide};
use crate::terminal::{Colours, Stepper, draw, write_plain};
use crate::view::View;
use crate::{Replay, Steps, Story, page};

fn whole(story: &impl Story) -> Replay {
    Replay::new(story, Steps::default()).unwrap()
}

/// The last frame, which must not depend on where the replay begins or on going back first.
fn ending(story: &impl Story, first: usize) -> Vec<u64> {
    let (replay, later) = (
        whole(story),
        Replay::new(story, format!("{}..", first.min(story.steps())).parse().unwrap()).unwrap(),
    );
    let (mut view, mut later) = (View::new(&replay), View::new(&later));
    [usize::MAX, first, usize::MAX].into_iter().for_each(|frame| view.seek(frame));
    later.seek(usize::MAX);
    assert_eq!((&view.values, &view.marks), (&later.values, &later.marks));
    view.values
}

fn wide(grid: &Grid<u32>) -> Vec<u64> {
    grid.cells().iter().map(|&cell| cell.into()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn pandemic_ends_at_the_answer(rows in 1..6usize, columns in 1..6usize, max in 1..4u32, queries in vec((0..6usize, 0..6usize), 0..50), first in 0..50usize) {
        let mut problem = pandemic::Problem::new(rows, columns, max).unwrap();
        queries.iter().for_each(|(row, column)| problem.push((row % rows, column % columns)).unwrap());
        prop_assert_eq!(ending(&Pandemic(&problem), first), wide(&problem.solve()));
    }

    #[test]
    fn fill_ends_at_the_answer(cells in vec(0..3u32, 30), operations in vec((0..5usize, 0..6usize, 0..4u32), 0..12), eight: bool, first in 0..12usize) {
        let mut problem = fill::Problem::new(Grid::new(5, 6, cells).unwrap());
        operations.iter().for_each(|&(row, column, colour)| problem.push((row, column), colour).unwrap());
        let connectivity = if eight { Connectivity::Eight } else { Connectivity::Four };
        prop_assert_eq!(ending(&Fill(&problem, connectivity), first), wide(&problem.clone().solve(connectivity)));
    }

    #[test]
    fn slide_ends_at_the_answer(exponents in vec(0..4u32, 16), moves in 0..7u32, first in 0..7usize) {
        let board = Board::new(Grid::new(4, 4, exponents.iter().map(|exponent| 1 << exponent & !1).collect()).unwrap()).unwrap();
        let best = Search::new(moves).unwrap().with_shortest_path().best_tile(&board);
        prop_assert_eq!(ending(&Slide(&board, &best.path), first).into_iter().max(), Some(best.tile));
    }
}

fn samples() -> [Replay; 3] {
    let outbreak =
        text::read_pandemic("3 4 2  8  3 2  3 2  2 2  3 2  1 4  3 2  2 3  3 1".as_bytes())
            .unwrap()
            .problem;
    let image =
        text::read_fill("3 4  1 1 2 3  1 2 2 3  1 1 1 250  3  2 2 1  1 1 1  3 3 3".as_bytes())
            .unwrap()
            .problem;
    let board = text::read_board("3  2 2 2  4 4 4  8 8 8".as_bytes()).unwrap().problem;
    [
        whole(&Pandemic(&outbreak)),
        whole(&Fill(&image, Connectivity::Four)),
        whole(&Slide(&board, &[Move::Left, Move::Down])),
    ]
}

/// The judge's heaviest fill: every operation repaints all that `blocked` leaves.
fn heavy_fill(blocked: impl Fn(usize) -> bool) -> fill::Problem {
    let cells =
        (0..128 * 128).map(|cell| if blocked(cell) { 999_000_000 + cell as u32 } else { 1 });
    let mut problem = fill::Problem::new(Grid::new(128, 128, cells.collect()).unwrap());
    (0..500).for_each(|n| problem.push((127, 127), 1_000_000_000 - n).unwrap());
    problem
}

fn screen(
    stepper: &mut Stepper,
    colours: Colours,
    (width, height): (u16, u16),
) -> (String, Buffer) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(stepper, colours, &mut buffer);
    let line = |y| {
        (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned() + "\n"
    };
    ((0..height).map(line).collect(), buffer)
}

fn press(stepper: &mut Stepper, keys: &[KeyCode]) {
    keys.iter().for_each(|&key| assert!(stepper.press(key.into()).is_continue()));
}

#[test]
fn plain_text() {
    let mut text = Vec::new();
    samples().iter().for_each(|replay| write_plain(replay, &mut text).unwrap());
    insta::assert_snapshot!(String::from_utf8(text).unwrap());
}

#[test]
fn screens() {
    let mut screens = String::new();
    for replay in samples() {
        let mut stepper = Stepper::new(&replay);
        press(&mut stepper, &[KeyCode::End]);
        screens += &screen(&mut stepper, Colours::True, (80, 20)).0;
        let (text, buffer) = screen(&mut stepper, Colours::None, (80, 10));
        assert!(
            buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        screens += &text;
    }
    let large = Replay::new(
        &Fill(&heavy_fill(|cell| cell % 7 == 0), Connectivity::Four),
        "..2".parse().unwrap(),
    )
    .unwrap();
    let mut stepper = Stepper::new(&large);
    for keys in
        [&[KeyCode::PageDown][..], &[KeyCode::Char('z')], &[KeyCode::Up, KeyCode::Char('a')]]
    {
        press(&mut stepper, keys);
        screens += &screen(&mut stepper, Colours::Cube, (80, 10)).0;
    }
    insta::assert_snapshot!(screens);
}

#[test]
fn any_size_of_screen_shows_what_it_can() {
    for replay in samples() {
        let mut stepper = Stepper::new(&replay);
        press(&mut stepper, &[KeyCode::Right]);
        stepper.tick(Duration::from_millis(100));
        for size @ (width, height) in
            (0..40).flat_map(|width| (0..20).map(move |height| (width, height)))
        {
            let (text, _) = screen(&mut stepper, Colours::True, size);
            assert!(width < 10 || height < 5 || text.contains(replay.theme.title), "{size:?}");
        }
    }
}

#[test]
fn playing_follows_the_speed_and_stops_at_the_end() {
    let [replay, ..] = samples();
    let mut stepper = Stepper::new(&replay);
    press(&mut stepper, &[KeyCode::Char(' ')]);
    stepper.tick(Duration::from_millis(500));
    assert_eq!(stepper.view.index(), 1);
    press(&mut stepper, &[KeyCode::Char('+')]);
    stepper.tick(Duration::from_millis(250));
    assert_eq!(stepper.view.index(), 2);
    for _ in 0..50 {
        stepper.tick(Duration::from_secs(1));
    }
    assert_eq!((stepper.view.index(), stepper.playing), (replay.frames.len() - 1, false));
    assert!(stepper.press(KeyCode::Char('q').into()).is_break());
}

/// A picture's width and samples.
type Samples = (u32, Vec<u8>);

/// A PNG, or each frame of a GIF.
fn decoded(bytes: &[u8]) -> Vec<Samples> {
    if let Ok(mut reader) = png::Decoder::new(std::io::Cursor::new(bytes)).read_info() {
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        return vec![(reader.next_frame(&mut samples).unwrap().width, samples)];
    }
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options
        .read_info(bytes)
        .unwrap()
        .into_iter()
        .map(|frame| frame.unwrap())
        .map(|frame| (frame.width.into(), frame.buffer.into_owned()))
        .collect()
}

#[test]
fn golden_pictures() {
    for replay in samples() {
        let (mut sheet, mut animation) = (Vec::new(), Vec::new());
        Sheet::new(&replay).unwrap().write(&mut sheet).unwrap();
        Animation::new(&replay).unwrap().write(&mut animation).unwrap();
        for (extension, bytes) in [("png", sheet), ("gif", animation)] {
            let path =
                Path::new("src/snapshots").join(replay.theme.title).with_extension(extension);
            if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
                std::fs::write(&path, &bytes).unwrap();
            }
            let (ours, golden) = (decoded(&bytes), decoded(&std::fs::read(&path).unwrap()));
            // Processors round the edges of shapes a little differently.
            let alike = |(ours, golden): (&Samples, &Samples)| {
                (ours.0, ours.1.len()) == (golden.0, golden.1.len())
                    && ours.1.iter().zip(&golden.1).all(|(a, b)| a.abs_diff(*b) < 48)
            };
            assert!(
                ours.len() == golden.len() && ours.iter().zip(&golden).all(alike),
                "{path:?} has changed"
            );
        }
    }
}

#[test]
fn the_heaviest_page_is_small_and_the_heaviest_pictures_are_refused() {
    let replay =
        whole(&Fill(&heavy_fill(|cell| cell % 2 == 0 && cell < 127 * 128), Connectivity::Four));
    assert!(page::render(&replay, "", None).len() < 2_000_000);
    let refusals = [Animation::new(&replay).err(), Sheet::new(&replay).err()]
        .map(|error| error.unwrap().to_string());
    insta::assert_snapshot!(refusals.join("\n"));
}
