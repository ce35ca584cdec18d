//! A program written against the release, which must compile and pass in every later one.
//!
//! It spells out each type, because `.ci/semver` does not see a changed parameter or result. Add
//! to it after a release; a line that has to change marks a broken promise.

#![allow(clippy::type_complexity, reason = "an alias would hide the signature that is pinned")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::ops::{IndexMut, Range};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gridwise::fill::{
    self, Canvas, Connectivity, Image, ImageMut, Operations, Options, Region, Sample, Seeds,
    Selection, Tolerance, Volume, VolumeConnectivity, VolumeMut,
};
use gridwise::reference::fill::Painter;
use gridwise::reference::pandemic::{Outbreak, Trigger};
use gridwise::reference::slide::Slide;
use gridwise::slide::{Best, Board, Move, Route, Search};
use gridwise::text::{self, Form, Input, Place, ReadError};
use gridwise::{Error, Grid, Position, limits, pandemic, reference};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// A function that takes this and a [`Position`] takes any `impl Into<Position>`.
struct Origin;

impl From<Origin> for Position {
    fn from(_: Origin) -> Self {
        at(0, 0)
    }
}

/// A cell with no traits, so that a new bound on `T` fails to compile.
struct Bare;

/// A cell with only the traits that [`Painter`] asks for.
#[derive(Clone, PartialEq)]
struct Paint;

const fn at(row: usize, column: usize) -> Position {
    Position { row, column }
}

/// Collects what must be an `impl ExactSizeIterator` that can go to another thread.
fn listed<T>(items: impl ExactSizeIterator<Item = T> + Send + Sync + Unpin) -> Vec<T> {
    items.collect()
}

// Traits.

trait Plain: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

macro_rules! implements {
    ($($($type:ty),+ => [$($bounds:tt)+];)+) => {$(
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    )+};
}

implements! {
    Position => [Plain + Copy + Ord + Hash + From<(usize, usize)>];
    Move => [Plain + Copy + Ord + Hash + Display];
    Grid<u8>, Board => [Plain + Clone + Eq + Hash];
    Grid<Bare> => [IndexMut<Position, Output = Bare> + IndexMut<Origin, Output = Bare>];
    Error => [Plain + Clone + Eq + std::error::Error];
    Connectivity => [Plain + Copy + Eq + Default];
    Tolerance => [Plain + Copy + PartialEq + Default + From<u64> + TryFrom<f64, Error = Error>];
    Options<f32>, Operations<f32>, fill::Problem => [Plain + Clone + PartialEq];
    Options<Bare> => [Default];
    Image<'static, u8> => [Plain + Copy + From<&'static Grid<u8>>];
    ImageMut<'static, u8> => [Debug + Send + Sync + Unpin + RefUnwindSafe];
    ImageMut<'static, u8> => [From<&'static mut Grid<u8>>];
    Canvas<u8> => [Plain];
    Canvas<Bare> => [Debug];
    Region => [Plain + Clone + Eq + Default];
    pandemic::Problem, Best, Route, Input<Board> => [Plain + Clone + Eq];
    Search<'static> => [Debug + Copy + Send + Sync + Unpin];
    Painter<u8>, Outbreak => [Plain + Clone];
    Trigger, Slide, Form => [Plain + Copy + Eq];
    Place => [Plain + Clone + Eq + Display];
    ReadError => [Send + Sync + Unpin + std::error::Error + From<io::Error>];
    u8, u16, u32, u64, i8, i16, i32, i64, f32, f64 => [Sample];
}

// Signatures. Those that return an `impl Trait` are in the tests below.

const _: fn(usize, usize, Vec<Bare>) -> Result<Grid<Bare>, Error> = Grid::new;
const _: fn(Vec<Option<Bare>>) -> Result<Grid<Bare>, Error> = Grid::from_rows;
const _: [fn(&Grid<Bare>) -> usize; 2] = [Grid::rows, Grid::columns];
const _: fn(&Grid<Bare>) -> &[Bare] = Grid::cells;
const _: fn(Grid<Bare>) -> Vec<Bare> = Grid::into_cells;

const _: fn(usize, usize, u32) -> Result<pandemic::Problem, Error> = pandemic::Problem::new;
const _: fn(&mut pandemic::Problem, Origin) -> Result<(), Error> = pandemic::Problem::push;
const _: [fn(&pandemic::Problem) -> usize; 2] =
    [pandemic::Problem::rows, pandemic::Problem::columns];
const _: fn(&pandemic::Problem) -> u32 = pandemic::Problem::max_virus;
const _: fn(&pandemic::Problem) -> Grid<u32> = pandemic::Problem::solve;

const _: fn(Grid<u32>) -> fill::Problem = fill::Problem::new;
const _: fn(&mut fill::Problem, Origin, u32) -> Result<(), Error> = fill::Problem::push;
const _: fn(&fill::Problem) -> &Grid<u32> = fill::Problem::image;
const _: fn(fill::Problem, Connectivity) -> Grid<u32> = fill::Problem::solve;

/// Generic, so that `Sample` stays the only bound that a caller needs.
fn _fill_signatures<'a, T: Sample>(sample: &'a T) -> impl Copy + Send + Sync {
    let _: fn(&'a [T], usize, usize, usize) -> Result<Image<'a, T>, Error> = Image::new;
    let _: fn(&'a mut [T], usize, usize, usize) -> Result<ImageMut<'a, T>, Error> = ImageMut::new;
    let _: fn(Options<T>, Connectivity) -> Options<T> = Options::connectivity;
    let _: fn(Options<T>, Tolerance) -> Options<T> = Options::tolerance;
    let _: fn(Options<T>, &[T]) -> Options<T> = Options::border;
    let _: fn(usize) -> Operations<T> = Operations::new;
    let _: fn(&mut Operations<T>, Origin, &[T]) -> Result<(), Error> = Operations::push;
    let _: fn(Image<T>, Connectivity) -> Canvas<T> = Canvas::new;
    let _: fn(&mut Canvas<T>, Origin, &[T]) -> Result<Region, Error> = Canvas::fill;
    let _: fn(&mut Canvas<T>) -> &[T] = Canvas::samples;
    let _: fn(Image<T>, Origin, &Options<T>) -> Result<Grid<bool>, Error> = fill::flood::<T>;
    let _: fn(ImageMut<T>, Origin, &[T], &Options<T>) -> Result<Region, Error> =
        fill::flood_fill::<T>;
    let _: fn(ImageMut<T>, &Operations<T>, &Options<T>) -> Result<(), Error> = fill::fill_many::<T>;
    // `Sample` implies the traits of the result.
    *sample
}

const _: fn(&Selection) -> usize = Selection::area;
const _: fn(&Selection) -> [Range<usize>; 3] = Selection::bounds;
const _: fn(&Selection) -> Vec<bool> = Selection::mask;

fn _selection_signatures<'a, T: Sample>(_: &'a T) {
    type Made<T> = Result<T, Error>;
    let _: fn(&'a [T], usize, usize, usize, usize) -> Made<Image<'a, T>> = Image::with_row_stride;
    let _: fn(&'a mut [T], usize, usize, usize, usize) -> Made<ImageMut<'a, T>> =
        ImageMut::with_row_stride;
    let _: fn(&'a [T], usize, usize, usize, usize) -> Made<Volume<'a, T>> = Volume::new;
    let _: fn(&'a mut [T], usize, usize, usize, usize) -> Made<VolumeMut<'a, T>> = VolumeMut::new;
    let _: fn(Options<T>, VolumeConnectivity) -> Options<T> = Options::volume_connectivity;
    let _: [fn(Options<T>, [Tolerance; 3]) -> Options<T>; 2] = [Options::below, Options::above];
    let _: [fn(Options<T>, bool) -> Options<T>; 2] = [Options::floating, Options::everywhere];
    let _: fn(Options<T>, &[T]) -> Options<T> = Options::matching;
    let _: fn(Options<T>, Vec<bool>) -> Options<T> = Options::within;
    let _: fn(Options<T>, usize) -> Options<T> = Options::gap;
    let _: fn(Options<T>, f64) -> Options<T> = Options::grow;
    let _: fn(Image<'a, T>, Seeds, &Options<T>) -> Made<Selection> = fill::select::<T>;
    let _: fn(Volume<'a, T>, VolumeConnectivity) -> Selection = fill::fill_holes::<T>;
    let _: fn(&Selection, ImageMut<'a, T>, &[T]) -> Made<()> = Selection::paint::<T>;
    let _: fn(Canvas<T>, usize) -> Canvas<T> = Canvas::with_history;
    let _: [fn(&mut Canvas<T>) -> Option<Region>; 2] = [Canvas::undo, Canvas::redo];
    let _: fn(&mut Canvas<T>, Range<usize>, Range<usize>) -> Made<Vec<T>> = Canvas::read;
    let _: fn(&mut Canvas<T>, Origin, Image<T>) -> Made<Region> = Canvas::write;
}

const _: fn(Move) -> Move = Move::opposite;
const _: fn(Grid<u64>) -> Result<Board, Error> = Board::new;
const _: fn(&Board) -> usize = Board::side;
const _: fn(&Board) -> &Grid<u64> = Board::tiles;
const _: fn(&Board) -> u64 = Board::largest;

fn _search_signatures<'a>(_: Search<'a>) {
    let _: fn(u32) -> Result<Search<'a>, Error> = Search::new;
    let _: fn(Search<'a>, NonZeroUsize) -> Search<'a> = Search::threads;
    let _: fn(Search<'a>) -> Search<'a> = Search::with_shortest_path;
    let _: fn(Search<'a>, &'a (dyn Fn() -> bool + Sync)) -> Search<'a> = Search::stop_when;
    let _: fn(Search<'a>, &'a (dyn Fn(u64) + Sync)) -> Search<'a> = Search::on_improvement;
    let _: fn(&Search<'a>, &Board) -> Best = Search::best_tile;
    let _: fn(&Search<'a>, &Board, u64) -> Route = Search::fewest_moves;
}

const _: fn(Grid<Paint>, Connectivity) -> Painter<Paint> = Painter::new;
const _: fn(&mut Painter<Paint>, Position, Paint, Box<dyn FnMut(Position)>) = Painter::fill;
const _: fn(&Painter<Paint>) -> &Grid<Paint> = Painter::image;
const _: fn(&fill::Problem, Connectivity) -> Grid<u32> = reference::fill::solve;
const _: fn(&pandemic::Problem) -> Outbreak = Outbreak::new;
const _: fn(Grid<u32>, u32) -> Outbreak = Outbreak::resume;
const _: fn(&mut Outbreak, Position, Box<dyn FnMut(Trigger)>) = Outbreak::query;
const _: fn(&Outbreak) -> &Grid<u32> = Outbreak::counts;
const _: fn(&pandemic::Problem) -> Grid<u32> = reference::pandemic::solve;
const _: fn(&Board, Move, Box<dyn FnMut(Slide)>) -> Board = reference::slide::play;
const _: fn(&Board, u32) -> u64 = reference::slide::best_tile;
const _: fn(&Board, u64, u32) -> Option<Vec<Move>> = reference::slide::shortest_path;

const _: fn(&ReadError) -> Option<&Place> = ReadError::place;
const _: fn(&ReadError) -> bool = ReadError::is_incomplete;

/// Generic, so that a reader or a writer never has to be `Send`, `'static` or buffered.
fn _text_signatures<R: Read, W: Write, C, F: Fn(&str) -> Result<C, &'static str>>() {
    let _: fn(R) -> Result<Input<pandemic::Problem>, ReadError> = text::read_pandemic;
    let _: fn(R) -> Result<Input<fill::Problem>, ReadError> = text::read_fill;
    let _: fn(R) -> Result<Input<Board>, ReadError> = text::read_board;
    let _: fn(R, (usize, usize), F) -> Result<Vec<(Position, C)>, ReadError> =
        text::read_fills::<C>;
    let _: fn(W, &Grid<u32>, Form) -> io::Result<()> = text::write_grid;
    let _: fn(W, &pandemic::Problem) -> io::Result<()> = text::write_pandemic;
    let _: fn(W, &fill::Problem) -> io::Result<()> = text::write_fill;
    let _: fn(W, &Board) -> io::Result<()> = text::write_board;
}

// Fields.

const _: fn(Position) -> (usize, usize) = |Position { row, column }| (row, column);
const _: fn(Region) -> (usize, Range<usize>, Range<usize>) =
    |Region { area, rows, columns, .. }| (area, rows, columns);
const _: fn(Best) -> (u64, Vec<Move>, bool) =
    |Best { tile, path, proven, .. }| (tile, path, proven);
const _: fn(Route) -> (Option<Vec<Move>>, bool) = |Route { path, proven, .. }| (path, proven);
const _: fn(Trigger) -> (Position, u32, bool) =
    |Trigger { at, wave, gained, .. }| (at, wave, gained);
const _: fn(Slide) -> (Position, Position, bool) =
    |Slide { from, to, merged, .. }| (from, to, merged);
const _: fn(Input<Bare>) -> (Bare, Form, Option<u64>) =
    |Input { problem, form, ignored_from, .. }| (problem, form, ignored_from);
const _: fn(Place) -> (u64, u64) = |Place { line, column, .. }| (line, column);

// Enums that a program may match without a wildcard.

const _: fn(Connectivity) = |(Connectivity::Four | Connectivity::Eight)| ();
const _: fn(Form) = |(Form::Text | Form::Json)| ();
const _: fn(Move) = |(Move::Left | Move::Right | Move::Up | Move::Down)| ();

#[test]
fn the_limits_keep_their_types_and_values() {
    assert_eq!(limits::CELLS, 1_usize << 28);
    assert_eq!(limits::OPERATIONS, 100_000_000_usize);
    assert_eq!(limits::MAX_VIRUS, 1_000_000_000_u32);
    assert_eq!(limits::BOARD_SIDE, 32_usize);
    assert_eq!(limits::TILE, 1_u64 << 40);
    assert_eq!(limits::MOVES, 64_u32);
}

#[test]
fn the_enums_keep_their_order() {
    let moves: [Move; 4] = Move::ALL;
    assert_eq!(moves, [Move::Left, Move::Right, Move::Up, Move::Down]);
    assert!(moves.is_sorted());
    assert_eq!(moves.map(|toward| toward as u8), [0, 1, 2, 3]);
    assert_eq!(moves.map(|toward| toward.to_string()), ["L", "R", "U", "D"]);
    assert_eq!(moves.map(Move::opposite), [Move::Right, Move::Left, Move::Down, Move::Up]);
    assert_eq!([Connectivity::Four as u8, Connectivity::Eight as u8], [0, 1]);
    assert_eq!([Form::Text as u8, Form::Json as u8], [0, 1]);
    assert_eq!(Connectivity::default(), Connectivity::Four);
}

#[test]
fn each_error_keeps_its_fields_and_its_text() {
    let [two, three]: [usize; 2] = [2, 3];
    let errors = [
        (Error::EmptyGrid, "a grid needs at least one row and one column"),
        (
            Error::TooManyCells { rows: two, columns: three },
            "2 × 3 is more than the limit of 268435456 cells",
        ),
        (Error::WrongLength { expected: two, found: three }, "expected 2 values, found 3"),
        (
            Error::Outside { at: at(4, 5), rows: two, columns: three },
            "row 4, column 5 is outside the 2 × 3 grid",
        ),
        (Error::TooManyOperations, "more than the limit of 100000000 queries or operations"),
        (Error::MaxVirus, "max_virus must be from 1 to 1000000000"),
        (Error::NoChannels, "a pixel needs at least one channel"),
        (
            Error::WrongChannels { expected: two, found: three },
            "the image has 2 channel(s), but the colour has 3",
        ),
        (Error::Tolerance, "a tolerance must be a number from 0"),
        (Error::BoardShape, "a board must be square, with a side from 1 to 32"),
        (Error::NotATile(3_u64), "3 is not a tile: expected 0, or a power of two from 2 to 2^40"),
        (Error::TooManyMoves, "a search takes at most 64 moves"),
    ];
    for (error, text) in errors {
        assert_eq!(error.to_string(), text);
    }
}

#[test]
fn each_fault_gives_the_same_error() -> Outcome {
    let mut problem = pandemic::Problem::new(1, 2, 1)?;
    let faults = [
        (Grid::<u8>::new(0, 1, vec![]).err(), Error::EmptyGrid),
        (Grid::new(1, 2, vec![0]).err(), Error::WrongLength { expected: 2, found: 1 }),
        (
            pandemic::Problem::new(2, 1 << 28, 1).err(),
            Error::TooManyCells { rows: 2, columns: 1 << 28 },
        ),
        (pandemic::Problem::new(1, 1, 0).err(), Error::MaxVirus),
        (problem.push((1, 0)).err(), Error::Outside { at: at(1, 0), rows: 1, columns: 2 }),
        (Image::<u8>::new(&[], 1, 1, 0).err(), Error::NoChannels),
        (
            Operations::new(3).push(Origin, &[0_u8]).err(),
            Error::WrongChannels { expected: 3, found: 1 },
        ),
        (Tolerance::try_from(-1.0).err(), Error::Tolerance),
        (Board::new(Grid::from_rows([[2, 2]])?).err(), Error::BoardShape),
        (Board::new(Grid::from_rows([[3]])?).err(), Error::NotATile(3)),
        (Search::new(65).err(), Error::TooManyMoves),
    ];
    for (found, expected) in faults {
        assert_eq!(found, Some(expected));
    }
    Ok(())
}

#[test]
fn a_grid_is_stored_row_by_row() -> Outcome {
    let mut grid = Grid::new(2, 3, vec![1_u8, 2, 3, 4, 5, 6])?;
    grid[(1, 0)] = 9;
    assert_eq!((grid.rows(), grid.columns(), grid[at(0, 1)]), (2, 3, 2));
    assert_eq!(listed::<&[u8]>(grid.iter_rows()), [[1, 2, 3], [9, 5, 6]]);
    assert_eq!(grid.into_cells(), [1, 2, 3, 9, 5, 6]);
    assert!(at(0, 9) < at(1, 0));
    Ok(())
}

#[test]
fn pandemic_is_solved_and_replayed() -> Outcome {
    let mut problem = pandemic::Problem::new(1, 3, 1)?;
    problem.push((0, 0))?;
    problem.push(at(0, 0))?;
    assert_eq!((problem.rows(), problem.columns(), problem.max_virus()), (1, 3, 1));
    assert_eq!(listed::<Position>(problem.queries()), [at(0, 0); 2]);
    assert_eq!(problem.solve().cells(), [1, 1, 0]);
    assert_eq!(reference::pandemic::solve(&problem).cells(), [1, 1, 0]);
    assert_eq!(Outbreak::new(&problem).counts().cells(), [0; 3]);

    let mut outbreak = Outbreak::resume(problem.solve(), 1);
    let mut triggers = Vec::new();
    outbreak.query(at(0, 0), |step| triggers.push((step.at.column, step.wave, step.gained)));
    assert_eq!(triggers, [(0, 0, false), (1, 1, false), (2, 2, true)]);
    assert_eq!(outbreak.counts().cells(), [1; 3]);
    Ok(())
}

#[test]
fn fill_is_solved_and_replayed() -> Outcome {
    let mut problem = fill::Problem::new(Grid::from_rows([[1, 2], [2, 1]])?);
    problem.push((0, 0), 5)?;
    assert_eq!(listed::<(Position, u32)>(problem.operations()), [(at(0, 0), 5)]);
    assert_eq!(reference::fill::solve(&problem, Connectivity::Four).cells(), [5, 2, 2, 1]);

    let mut painter = Painter::new(problem.image().clone(), Connectivity::Eight);
    let mut painted = Vec::new();
    painter.fill(at(0, 0), 5, |pixel| painted.push(pixel));
    assert_eq!(painted, [at(0, 0), at(1, 1)]);
    assert_eq!(painter.image().cells(), [5, 2, 2, 5]);
    assert_eq!(problem.solve(Connectivity::Eight).cells(), [5, 2, 2, 5]);
    Ok(())
}

#[test]
fn the_options_decide_a_region() -> Outcome {
    let grid = Grid::from_rows([[1_u8, 3, 9], [9, 1, 5]])?;
    let exact = Options::default;
    let regions = [
        (exact(), [1, 0, 0, 0, 0, 0]),
        (exact().connectivity(Connectivity::Eight), [1, 0, 0, 0, 1, 0]),
        // A bare literal compiles only while no second integer type converts.
        (exact().tolerance(2), [1, 1, 0, 0, 1, 0]),
        (exact().tolerance(Tolerance::try_from(4.5)?), [1, 1, 0, 0, 1, 1]),
        (exact().border(&[3]), [1, 0, 1, 1, 1, 1]),
    ];
    for (options, inside) in regions {
        let mask = fill::flood((&grid).into(), (0, 0), &options)?;
        assert_eq!(mask.cells(), inside.map(|pixel| pixel == 1), "{options:?}");
    }
    Ok(())
}

#[test]
fn images_are_painted() -> Outcome {
    let mut samples = [1_u8, 2, 1, 2, 1, 3];
    let image = ImageMut::new(&mut samples, 1, 3, 2)?;
    let region = fill::flood_fill(image, (0, 1), &[7, 8], &Options::default())?;
    assert_eq!((region.area, region.rows, region.columns), (2, 0..1, 0..2));
    assert_eq!(samples, [7, 8, 7, 8, 1, 3]);

    let mut canvas = Canvas::new(Image::new(&samples, 1, 3, 2)?, Connectivity::Four);
    assert_eq!(canvas.fill((0, 2), &[7, 8])?.columns, 2..3);
    assert_eq!(canvas.samples(), [7, 8, 7, 8, 7, 8]);

    let mut grid = Grid::from_rows([[1_i16, 1, 2]])?;
    let mut operations = Operations::new(1);
    operations.push((0, 1), &[-4])?;
    assert_eq!(listed::<(Position, &[i16])>(operations.iter()), [(at(0, 1), &[-4][..])]);
    fill::fill_many((&mut grid).into(), &operations, &Options::default())?;
    assert_eq!(grid.cells(), [-4, -4, 2]);
    Ok(())
}

#[test]
fn a_board_is_searched_and_replayed() -> Outcome {
    let board = Board::new(Grid::from_rows([[2, 0], [0, 2]])?)?;
    let path = vec![Move::Left, Move::Up];
    assert_eq!((board.side(), board.largest()), (2, 2));

    let latest = AtomicU64::new(0);
    let improved = |tile| latest.store(tile, Relaxed);
    let search = Search::new(5)?.threads(NonZeroUsize::MIN).stop_when(&|| false);
    let best = search.with_shortest_path().on_improvement(&improved).best_tile(&board);
    assert_eq!((best.tile, &best.path, best.proven), (4, &path, true));
    assert_eq!(latest.load(Relaxed), 4);
    assert_eq!(search.fewest_moves(&board, 4).path.as_ref(), Some(&path));
    let route = search.fewest_moves(&board, 8);
    assert_eq!((route.path, route.proven), (None, true));

    assert_eq!(reference::slide::best_tile(&board, 1), 2);
    assert_eq!(reference::slide::shortest_path(&board, 4, 5), Some(path));
    let mut slides = Vec::new();
    let report = |slide: Slide| slides.push((slide.from, slide.to, slide.merged));
    let after = reference::slide::play(&board, Move::Left, report);
    assert_eq!(after.tiles().cells(), [2, 0, 2, 0]);
    assert_eq!(slides, [(at(0, 0), at(0, 0), false), (at(1, 1), at(1, 0), false)]);
    Ok(())
}

#[test]
fn problems_are_read_and_written() -> Outcome {
    let outbreak =
        text::read_pandemic(&b"rows: 1, columns: 2, max_virus: 3, queries: [[1,2]]"[..])?;
    let image = text::read_fill(&b"1 2 3 4 1 1 2 5"[..])?;
    let board = text::read_board(&b"1\n2\nOutput\n2\n"[..])?;
    assert_eq!((outbreak.form, outbreak.ignored_from), (Form::Json, None));
    assert_eq!((board.form, board.ignored_from), (Form::Text, Some(3)));

    let mut written: [Vec<u8>; 5] = Default::default();
    text::write_pandemic(&mut written[0], &outbreak.problem)?;
    text::write_fill(&mut written[1], &image.problem)?;
    text::write_board(&mut written[2], &board.problem)?;
    text::write_grid(&mut written[3], image.problem.image(), Form::Text)?;
    text::write_grid(&mut written[4], image.problem.image(), Form::Json)?;
    let expected = ["1 2 3\n1\n1 2\n", "1 2\n3 4\n1\n1 2 5\n", "1\n2\n", "3 4\n", "[[3,4]]\n"];
    assert_eq!(written, expected.map(str::as_bytes));

    let grey = |text: &str| text.parse::<u8>().map_err(|_| "a grey level");
    assert_eq!(text::read_fills(&b"x,y,grey\n3,0,255\n"[..], (1, 4), grey)?, [(at(0, 3), 255)]);
    Ok(())
}

#[test]
fn a_read_error_has_its_place_and_speaks_english() {
    let wrong = text::read_board(&b"2\n2 2\n4 5\n"[..]).unwrap_err();
    let place = wrong.place().unwrap();
    assert_eq!((place.line, place.column, wrong.is_incomplete()), (3, 3, false));
    assert_eq!(place.to_string(), " 3 | 4 5\n   |   ^");
    assert!(wrong.to_string().starts_with("line 3, column 3: 5 is not a tile"), "{wrong}");
    assert!(text::read_board(&b"2\n2 2\n"[..]).unwrap_err().is_incomplete());

    let unread = ReadError::from(io::Error::other("unplugged"));
    assert_eq!((unread.place(), unread.to_string().as_str()), (None, "unplugged"));
}
