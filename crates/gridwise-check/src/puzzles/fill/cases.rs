//! Inputs for fill.

use gridwise::fill::Problem;
use gridwise::{Grid, Position, text};
use rand::RngExt;

use super::{COLOUR, OPERATIONS, SIDE, painter, problem};
use crate::puzzle::Rng;
use crate::puzzles::{Shape, anywhere, grid, neighbours, on_snake, pick, shape};

/// Colours that careless types confuse: boxed integers, bytes, 16 bits, floats, text, hashes.
const PALETTES: [&[u32]; 9] = [
    &[1, 2, 3],
    &[1, 2],
    &[1, 2, 3, 4, 9],
    &[127, 128, 1000],
    &[1, 257, 65_537, 16_777_217],
    &[16_777_216, 16_777_217, 16_777_218],
    &[COLOUR, COLOUR - 1, COLOUR - 2],
    &[1, 11, 10, 100, 111],
    &[1, COLOUR, 1_000_001, 536_870_913],
];

const SAMPLE_IMAGE: &str = "7 9  4 2 3 4 3 2 3 2 3  2 1 3 4 3 3 4 2 4  1 3 3 4 4 4 3 2 2  1 4 4 4 1 4 3 3 3  \
                            1 2 3 4 4 4 4 4 4  3 1 3 3 3 4 3 3 3  4 4 1 3 3 4 3 4 3";

pub fn edge() -> Vec<Problem> {
    let inputs = [
        "1 1  1  1  1 1 2",
        "1 2  1 1  1  1 1 2",
        "2 1  1 1  1  2 1 2",
        "1 1  1  1  1 1 1",
        "1 2  1 1  1  1 1 1",
        "2 2  1 2  2 1  1  1 1 3",
        "2 2  2 1  1 2  1  2 1 3",
        "1 3  1 2 1  1  1 3 3",
        "1 3  1 2 1  2  1 2 1  1 1 3",
        "2 2  1 1  1 1  2  2 2 2  1 1 2",
        "1 2  1000000000 999999999  1  1 1 1",
        "1 9  1 1 2 2 2 1 1 2 2  2  1 5 1  1 5 2",
        &format!("{SAMPLE_IMAGE}  4  3 5 3  1 9 2  3 9 3  3 9 1"),
        &format!("{SAMPLE_IMAGE}  1  3 5 3"),
    ];
    inputs.map(|input| text::read_fill(input.as_bytes()).expect("a valid input").problem).into()
}

fn noise(rng: &mut Rng, shape: Shape, palette: &[u32]) -> Grid<u32> {
    // One colour may dominate, so that regions are large and tangled.
    let bias = pick(rng, &[0.0, 0.3, 0.5]);
    grid(shape, |_, _| if rng.random_bool(bias) { palette[0] } else { pick(rng, palette) })
}

pub fn random(rng: &mut Rng) -> Vec<Problem> {
    let case = |n: usize| {
        let (palette, side) = (PALETTES[n % PALETTES.len()], 3 + n / 30);
        let shape = (rng.random_range(1..=side), rng.random_range(1..=side));
        let image = noise(rng, shape, palette);
        problem(
            image,
            (0..rng.random_range(1..=side)).map(|_| (anywhere(rng, shape), pick(rng, palette))),
        )
    };
    (0..150).map(case).collect()
}

/// Operations chosen by watching the image: they join regions, return to them, and restore old
/// colours. New colours keep the image from ending up plain, which would hide earlier slips.
fn guided(rng: &mut Rng, image: Grid<u32>, count: usize) -> Problem {
    let (shape, mut painter) = (shape(&image), painter(&image));
    let mut operations: Vec<(Position, u32)> = Vec::new();
    let joining = (image.cells().len() as f64 / count as f64 / 8.0).min(0.5);
    while operations.len() < count {
        let earlier = (!operations.is_empty()).then(|| pick(rng, &operations));
        let at = match (earlier, operations.last(), rng.random_range(0..5)) {
            (Some((at, _)), _, 0) | (_, Some(&(at, _)), 1) => at,
            _ => anywhere(rng, shape),
        };
        let around: Vec<_> = neighbours(shape, at, true).chain([at]).collect();
        let colour = match (earlier, rng.random_range(0..10)) {
            _ if rng.random_bool(joining) => painter.image()[pick(rng, &around)],
            (_, 0) => painter.image()[at],
            (Some((_, colour)), 1 | 2) => colour,
            (_, 3) => image[at],
            _ => rng.random_range(1..=COLOUR),
        };
        painter.fill(at, colour, |_| ());
        operations.push((at, colour));
    }
    problem(image, operations)
}

/// One long, thin region of colour 1 that holds the top left corner.
fn winding(shape: Shape, kind: usize) -> Grid<u32> {
    let (rows, columns) = shape;
    let on_spiral = |row: usize, column: usize| {
        let ring = row.min(column).min(rows - 1 - row).min(columns - 1 - column);
        ring.is_multiple_of(2) != (row == ring + 1 && column == ring)
    };
    grid(shape, |row, column| {
        let on_path = match kind % 4 {
            0 => on_snake(shape, row, column),
            1 => on_snake((columns, rows), column, row),
            2 => on_spiral(row, column),
            _ => row == rows - 1 || column.is_multiple_of(2),
        };
        if on_path { 1 } else { 2 }
    })
}

fn corners((rows, columns): Shape) -> [Position; 4] {
    [(0, 0), (rows - 1, columns - 1), (0, columns - 1), (rows - 1, 0)].map(Position::from)
}

pub fn tight(rng: &mut Rng) -> Vec<Problem> {
    let mut cases = Vec::new();
    for n in 0..90 {
        let shape = (rng.random_range(2..=10), rng.random_range(2..=10));
        let (image, count) =
            (noise(rng, shape, PALETTES[n % PALETTES.len()]), rng.random_range(2..=14));
        cases.push(guided(rng, image, count));
    }
    for n in 0..16 {
        let shape = (rng.random_range(5..=18), rng.random_range(5..=18));
        cases.push(problem(winding(shape, n), [(corners(shape)[n / 4], 3)]));
    }
    for side in [16, 17, 32, 33, 64, 65, 100, 101, SIDE - 1, SIDE] {
        let thin = rng.random_range(1..=3);
        for shape in [(side, thin), (thin, side)] {
            let image = noise(rng, shape, &[1, 1, 1, 2]);
            let ends = corners(shape).into_iter().zip(5..);
            let middle = guided(rng, image, 6);
            cases.push(problem(middle.image().clone(), middle.operations().chain(ends)));
        }
    }
    for count in [100, 130, 260, OPERATIONS - 1, OPERATIONS] {
        let image = noise(rng, (12, 12), PALETTES[2]);
        cases.push(guided(rng, image, count));
    }
    // A visit stamp that wraps round meets its own old marks.
    for gap in [127, 128, 255, 256] {
        let elsewhere = (1..gap).map(|n| ((0, 4).into(), 10 + n));
        let operations =
            [((0, 0).into(), 3)].into_iter().chain(elsewhere).chain([((0, 0).into(), 4)]);
        cases.push(problem(grid((2, 5), |_, column| 1 + column as u32 / 3), operations));
    }
    cases
}

pub fn largest(rng: &mut Rng) -> Vec<Problem> {
    let full = (SIDE, SIDE);
    let plain = grid(full, |_, _| 1);
    let mut cases = vec![
        problem(plain.clone(), [((0, 0).into(), 2)]),
        problem(
            grid(full, |_, _| COLOUR),
            [((SIDE / 2, SIDE / 2).into(), 1), ((SIDE - 1, SIDE - 1).into(), COLOUR)],
        ),
    ];
    cases.extend((0..4).map(|kind| problem(winding(full, kind), [((0, 0).into(), 3)])));
    // The slowest input of all comes early, so that the rest can run beside it.
    cases.push(problem(plain, (0..OPERATIONS as u32).map(|n| (anywhere(rng, full), 2 + n))));
    for (shape, palette, count) in [
        (full, PALETTES[6], OPERATIONS),
        ((SIDE, SIDE - 1), PALETTES[1], 40),
        ((SIDE - 1, SIDE), PALETTES[4], 40),
        ((1, SIDE), PALETTES[1], OPERATIONS),
        ((SIDE, 1), PALETTES[1], OPERATIONS),
    ] {
        let image = noise(rng, shape, palette);
        cases.push(guided(rng, image, count));
    }
    cases.push(guided(
        rng,
        grid(full, |row, column| COLOUR - (row * SIDE + column) as u32),
        OPERATIONS,
    ));
    cases.push(guided(rng, grid(full, |row, column| 1 + (row + column) as u32 % 2), OPERATIONS));
    cases
}
