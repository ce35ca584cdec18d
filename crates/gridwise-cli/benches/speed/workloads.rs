//! The seeded inputs.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use gridwise::slide::Board;
use gridwise::{Grid, fill, pandemic, text};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub struct Workload {
    pub name: &'static str,
    pub build: fn() -> Job,
}

pub enum Job {
    /// Timed against the plain search.
    Pandemic(pandemic::Problem),
    /// Timed against the rim list.
    LongPandemic(pandemic::Problem),
    Fills(fill::Problem),
    /// With eight neighbours, and timed against the walled search.
    CornerFills(fill::Problem),
    /// One fill of bytes from the top left corner.
    OneFill(Grid<u8>),
    /// Boards, the engine's moves and the baseline's moves.
    Boards(Vec<Board>, u32, u32),
}

/// The colour of every single fill.
pub const PAINT: u8 = 7;
const SIDE: usize = 4096;

macro_rules! workloads {
    ($($name:literal => $job:expr,)*) => { &[$(Workload { name: $name, build: || $job }),*] };
}

pub const MAIN: &[Workload] = workloads! {
    "spots" => Job::Pandemic(spots((512, 512), 100, 100_000, 16)),
    "deep" => Job::LongPandemic(spots((1024, 1024), 1000, 2_000_000, 16)),
    "scatter" => Job::LongPandemic(scatter((2048, 2048), 2, 7_000_000)),
    "labels" => Job::Fills(uniform(voronoi(2048, 2000, 16), 16, 5000)),
    "flood-it" => Job::Fills(cycling(noise(1024, 1024, 6), &[(0, 0)], 0..6, 4000)),
    "contest" => Job::Fills(uniform(noise(448, 448, 4), 4, 100_000)),
    "specks" => Job::Fills(uniform(noise(2048, 2048, 256), 256, 500)),
    "open" => Job::OneFill(grid(SIDE, SIDE, |_, _| 0)),
    "line-art" => Job::OneFill(line_art()),
    "noise" => Job::OneFill(blocked(SIDE, 0.25)),
    "comb" => Job::OneFill(grid(SIDE, SIDE, |row, column| u8::from(row > 0 && column % 2 == 1))),
    "hard" => Job::Boards(mixed_boards(), 10, 10),
    "deeper" => Job::Boards(mixed_boards(), 13, 13),
    "twenty" => Job::Boards(mixed_boards(), 20, 13),
};

/// The inputs that each engine likes least.
pub const WORST: &[Workload] = workloads! {
    "pandemic-row" => Job::Pandemic(scatter((1, 1_000_000), 3, 1_500_000)),
    "pandemic-column" => Job::Pandemic(scatter((1_000_000, 1), 3, 1_500_000)),
    "pandemic-islands" => Job::Pandemic(spots((1024, 1024), 100, 4_000_000, 20_000)),
    "pandemic-crowded" => Job::LongPandemic(scatter((512, 512), 20, 6_000_000)),
    "spiral" => Job::OneFill(spiral(2047)),
    "maze" => Job::OneFill(maze(2047)),
    "upright-snake" => Job::OneFill(upright_snake(2047)),
    "barely-open" => Job::OneFill(blocked(2048, 0.37)),
    "one-row" => Job::OneFill(grid(1, 1 << 22, |_, _| 0)),
    "one-column" => Job::OneFill(grid(1 << 22, 1, |_, _| 0)),
    "two-columns" => Job::OneFill(grid(1 << 21, 2, |_, _| 0)),
    "checkerboard" => Job::Fills(uniform(grid(1024, 1024, |row, column| ((row + column) % 2) as u32), 1 << 30, 1_000_000)),
    "hub" => Job::Fills(cycling(hub(640), &[(0, 0)], 0..2, 500)),
    "two-combs" => Job::Fills(cycling(two_combs(640), &[(0, 0), (639, 0)], 2..7, 500)),
    "few-on-combs" => Job::Fills(cycling(two_combs(1024), &[(0, 0), (1023, 0)], 2..7, 12)),
    "weave" => Job::CornerFills(uniform(weave(316), 1 << 30, 100_000)),
    "plaid" => Job::CornerFills(plaid(316, 100_000)),
    "equal-tiles" => Job::Boards(vec![board(|_, _| 1)], 12, 12),
    "no-merges" => Job::Boards(vec![board(|row, column| 1 + (row + column) as u32 % 2)], 12, 12),
    "distinct-tiles" => Job::Boards(vec![board(|row, column| if row == column { 1 + row as u32 } else { 0 })], 11, 11),
};

impl Workload {
    /// Saves the workload in the text form.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let file = |suffix: &str| File::create(folder.join(format!("{}{suffix}.in", self.name)));
        match (self.build)() {
            Job::Pandemic(problem) | Job::LongPandemic(problem) => {
                text::write_pandemic(file("")?, &problem)
            }
            Job::Fills(problem) | Job::CornerFills(problem) => {
                text::write_fill(file("")?, &problem)
            }
            Job::OneFill(image) => {
                let wide = image.map(|&pixel| pixel.into());
                text::write_fill(file("")?, &cycling(wide, &[(0, 0)], PAINT.into()..u32::MAX, 1))
            }
            Job::Boards(boards, ..) => boards
                .iter()
                .zip(1..)
                .try_for_each(|(board, n)| text::write_board(file(&format!("-{n}"))?, board)),
        }
    }
}

fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

pub fn grid<T>(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> T) -> Grid<T> {
    Grid::from_fn(rows, columns, |at| cell(at.row, at.column)).unwrap()
}

fn anywhere(rng: &mut Pcg64, (rows, columns): (usize, usize)) -> (usize, usize) {
    (rng.random_range(0..rows), rng.random_range(0..columns))
}

pub fn spots(shape: (usize, usize), max: u32, queries: usize, count: usize) -> pandemic::Problem {
    let mut rng = rng(1);
    let mut problem = pandemic::Problem::new(shape.0, shape.1, max).unwrap();
    let spots: Vec<_> = (0..count).map(|_| anywhere(&mut rng, shape)).collect();
    (0..queries).for_each(|_| problem.push(spots[rng.random_range(0..count)]).unwrap());
    problem
}

pub fn scatter(shape: (usize, usize), max: u32, queries: usize) -> pandemic::Problem {
    let mut rng = rng(2);
    let mut problem = pandemic::Problem::new(shape.0, shape.1, max).unwrap();
    (0..queries).for_each(|_| problem.push(anywhere(&mut rng, shape)).unwrap());
    problem
}

pub fn noise(rows: usize, columns: usize, colours: u32) -> Grid<u32> {
    let mut rng = rng(3);
    grid(rows, columns, |_, _| rng.random_range(0..colours))
}

pub fn voronoi(side: usize, cells: usize, colours: u32) -> Grid<u32> {
    let mut rng = rng(4);
    let sites: Vec<_> = (0..cells)
        .map(|_| (anywhere(&mut rng, (side, side)), rng.random_range(0..colours)))
        .collect();
    // Four times the sites' spacing: hardly any pixel is further from its nearest site.
    let reach = 4 * side / cells.isqrt();
    let mut nearest = grid(side, side, |_, _| (usize::MAX, 0));
    for ((site_row, site_column), colour) in sites {
        let around = |centre: usize| centre.saturating_sub(reach)..side.min(centre + reach);
        for (row, column) in
            around(site_row).flat_map(|row| around(site_column).map(move |column| (row, column)))
        {
            let distance = row.abs_diff(site_row).pow(2) + column.abs_diff(site_column).pow(2);
            nearest[(row, column)] = nearest[(row, column)].min((distance, colour));
        }
    }
    nearest.map(|&(_, colour)| colour)
}

pub fn uniform(image: Grid<u32>, colours: u32, operations: usize) -> fill::Problem {
    let shape = (image.rows(), image.columns());
    let mut rng = rng(5);
    let mut problem = fill::Problem::new(image);
    for _ in 0..operations {
        problem.push(anywhere(&mut rng, shape), rng.random_range(0..colours)).unwrap();
    }
    problem
}

pub fn cycling(
    image: Grid<u32>,
    places: &[(usize, usize)],
    colours: std::ops::Range<u32>,
    operations: usize,
) -> fill::Problem {
    let mut problem = fill::Problem::new(image);
    for (&at, colour) in places.iter().cycle().zip(colours.cycle()).take(operations) {
        problem.push(at, colour).unwrap();
    }
    problem
}

/// Keeps the seed's corner open, so that the fill gets out.
pub fn blocked(side: usize, share: f64) -> Grid<u8> {
    let mut rng = rng(6);
    grid(side, side, |row, column| u8::from(rng.random_bool(share) && row.max(column) >= 32))
}

/// Rings two pixels thick, each drawn in a square box.
fn line_art() -> Grid<u8> {
    const BOX: usize = 96;
    let mut rng = rng(7);
    let mut image = grid(SIDE, SIDE, |_, _| 0);
    for _ in 0..600 {
        let (top, left) = anywhere(&mut rng, (SIDE - BOX, SIDE - BOX));
        let radius: usize = rng.random_range(10..=45);
        for (row, column) in (0..BOX).flat_map(|row| (0..BOX).map(move |column| (row, column))) {
            let distance = row.abs_diff(BOX / 2).pow(2) + column.abs_diff(BOX / 2).pow(2);
            if ((radius - 1).pow(2)..(radius + 1).pow(2)).contains(&distance) {
                image[(top + row, left + column)] = 1;
            }
        }
    }
    image
}

fn spiral(side: usize) -> Grid<u8> {
    grid(side, side, |row, column| {
        let ring = row.min(column).min(side - 1 - row).min(side - 1 - column);
        let door = row == ring + 1 && column == ring;
        u8::from((ring % 2 == 1) != door)
    })
}

fn upright_snake(side: usize) -> Grid<u8> {
    grid(side, side, |row, column| {
        u8::from(column % 2 == 1 && row != if column % 4 == 1 { side - 1 } else { 0 })
    })
}

/// Corridors one pixel wide, dug by a random depth-first walk.
fn maze(side: usize) -> Grid<u8> {
    let mut rng = rng(8);
    let mut image = grid(side, side, |_, _| 1);
    let mut walk = vec![(0usize, 0usize)];
    while let Some(&(row, column)) = walk.last() {
        image[(row, column)] = 0;
        // The order of these steps decides which maze the seed stands for.
        let steps = [
            (row + 2, column),
            (row, column + 2),
            (row.wrapping_sub(2), column),
            (row, column.wrapping_sub(2)),
        ];
        let open: Vec<_> =
            steps.into_iter().filter(|&at| at.0.max(at.1) < side && image[at] == 1).collect();
        if open.is_empty() {
            walk.pop();
        } else {
            let next = open[rng.random_range(0..open.len())];
            image[((row + next.0) / 2, (column + next.1) / 2)] = 0;
            walk.push(next);
        }
    }
    image
}

/// One region around 10⁵ single pixels, each of its own colour.
fn hub(side: usize) -> Grid<u32> {
    grid(
        side,
        side,
        |row, column| {
            if row % 2 == 1 && column % 2 == 1 { (row * side + column) as u32 } else { 0 }
        },
    )
}

/// Two regions whose teeth interlock.
fn two_combs(side: usize) -> Grid<u32> {
    grid(side, side, |row, column| u32::from(row == side - 1 || row > 0 && column % 2 == 1))
}

/// Diagonals one pixel wide, each of its own colour. Each crosses those of the other direction.
pub fn weave(side: usize) -> Grid<u32> {
    grid(side, side, |row, column| {
        let is_falling = (row + column) % 2 == 0;
        (if is_falling { row + side / 2 * 2 - column } else { row + column }) as u32
    })
}

/// A weave in few colours, which are dealt so that no two diagonals ever merge.
fn plaid(side: usize, operations: usize) -> fill::Problem {
    const FAMILIES: u32 = 4;
    let mut rng = rng(10);
    let families = weave(side).map(|diagonal| diagonal % FAMILIES);
    let mut problem = fill::Problem::new(families.clone());
    for _ in 0..operations {
        let at = anywhere(&mut rng, (side, side));
        problem.push(at, families[at] + FAMILIES * rng.random_range(0..4)).unwrap();
    }
    problem
}

/// A 20 × 20 board from each cell's exponent.
pub fn board(mut exponent: impl FnMut(usize, usize) -> u32) -> Board {
    Board::new(grid(20, 20, |row, column| (1 << exponent(row, column)) & !1)).unwrap()
}

/// Two each of full boards of 2–1024, half-empty ones, and full boards of 2–8.
fn mixed_boards() -> Vec<Board> {
    let mut rng = rng(9);
    let mut random = |(kinds, full): (u32, f64)| {
        board(|_, _| rng.random_range(1..=kinds) * u32::from(rng.random_bool(full)))
    };
    [(10, 1.0), (10, 0.5), (3, 1.0)].repeat(2).into_iter().map(&mut random).collect()
}
