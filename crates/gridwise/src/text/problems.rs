//! Each problem's input, in the text form and by key.

use std::io::Read;

use super::defect::{Expected, Items, Quantity, Record, RecordName, Series};
use super::field::Field;
use super::forms::{Grammar, Lined};
use super::keyed::Keyed;
use super::lines::Lines;
use super::{Input, ReadError};
use crate::slide::Board;
use crate::{Grid, fill, limits, pandemic};

const CHECKED: &str = "every value was checked as it was read";
const MAX_VIRUS: Field = Field::Size(Quantity::MaxVirus, 1, limits::MAX_VIRUS as u64);

/// Reads `rows columns max_virus`, `Q`, and Q lines `r c` counted from 1; or the same by name.
///
/// # Errors
/// The input is doubtful, past a [limit](limits), or cannot be read.
pub fn read_pandemic(reader: impl Read) -> Result<Input<pandemic::Problem>, ReadError> {
    let sizes = |problem: &pandemic::Problem| vec![problem.queries().len()];
    let keys = &["rows", "columns", "max_virus", "queries"];
    Grammar {
        keys,
        has_named_form: true,
        by_lines: pandemic_by_lines,
        by_keys: pandemic_by_keys,
        sizes,
    }
    .read(reader)
}

/// Reads `H W`, H rows, `Q`, and Q lines `i j c` counted from 1; or `image` and `operations`.
///
/// # Errors
/// The input is doubtful, past a [limit](limits), or cannot be read.
pub fn read_fill(reader: impl Read) -> Result<Input<fill::Problem>, ReadError> {
    let sizes = |problem: &fill::Problem| {
        vec![problem.image().rows(), problem.image().columns(), problem.operations().len()]
    };
    let keys = &["image", "operations"];
    Grammar { keys, has_named_form: false, by_lines: fill_by_lines, by_keys: fill_by_keys, sizes }
        .read(reader)
}

/// Reads `N` and N rows; or `board`.
///
/// # Errors
/// The input is doubtful, past a [limit](limits), or cannot be read.
pub fn read_board(reader: impl Read) -> Result<Input<Board>, ReadError> {
    let sizes = |board: &Board| vec![board.tiles().rows()];
    Grammar {
        keys: &["board"],
        has_named_form: false,
        by_lines: board_by_lines,
        by_keys: board_by_keys,
        sizes,
    }
    .read(reader)
}

fn coordinates(rows: usize, columns: usize) -> [Field; 2] {
    [Field::Coordinate(Quantity::Row, 1, rows), Field::Coordinate(Quantity::Column, 1, columns)]
}

fn position(row: u64, column: u64) -> (usize, usize) {
    (row as usize - 1, column as usize - 1)
}

fn line(symbols: &'static str) -> Record {
    Record { name: RecordName::Line(symbols), numbers: symbols.split(' ').count() }
}

fn count(lines: &mut Lines, quantity: Quantity) -> Result<usize, ReadError> {
    let field = Field::Size(quantity, 0, limits::OPERATIONS as u64);
    Ok(lines.number(line("Q"), 0, field)? as usize)
}

#[inline(always)]
fn grid_by_lines<T>(
    lines: &mut Lines,
    (rows, columns): (usize, usize),
    field: Field,
    narrow: impl Fn(u64) -> T,
) -> Result<Grid<T>, ReadError> {
    let mut cells = Vec::new();
    lines.rows((rows, columns), field, |value| cells.push(narrow(value)))?;
    Ok(Grid::new(rows, columns, cells).expect(CHECKED))
}

/// Reads a list of equal rows. `height` gives the bounds on their number, from their width.
#[inline(always)]
fn grid_by_keys<T>(
    keyed: &mut Keyed,
    widest: usize,
    height: impl Fn(usize) -> (usize, usize),
    field: Field,
    narrow: impl Fn(u64) -> T,
) -> Result<Grid<T>, ReadError> {
    let mut cells = Vec::new();
    let columns = std::cell::Cell::new(None);
    let bounds = || columns.get().map_or((1, 1), &height);
    let rows = keyed.growing_list(Items::Records(Series::Rows), bounds, |keyed, _| {
        let width = columns.get().map_or((1, widest), |columns| (columns, columns));
        let cell =
            |keyed: &mut Keyed, _| keyed.number(field).map(|value| cells.push(narrow(value)));
        keyed
            .list(Items::NumbersInOneOf(Series::Rows), width, cell)
            .map(|width| columns.set(Some(width)))
    })?;
    Ok(Grid::new(rows, cells.len() / rows, cells).expect(CHECKED))
}

fn pandemic_by_lines(lines: &mut Lines) -> Lined<pandemic::Problem> {
    let header = line("rows columns max_virus");
    let rows = lines.number(header, 0, Field::ROWS)? as usize;
    let columns = lines.number(header, 1, Field::Columns(rows))? as usize;
    let max_virus = lines.number(header, 2, MAX_VIRUS)? as u32;
    let mut problem = pandemic::Problem::new(rows, columns, max_virus).expect(CHECKED);
    let queries = count(lines, Quantity::QueryCount)?;
    lines.tuples(Series::Queries, queries, coordinates(rows, columns), |[row, column]| {
        problem.push(position(row, column)).expect(CHECKED);
    })?;
    Ok((problem, Expected::InputEndAfter(Series::Queries, queries)))
}

fn pandemic_by_keys(keyed: &mut Keyed) -> Result<pandemic::Problem, ReadError> {
    let rows = keyed.value("rows", |keyed| keyed.number(Field::ROWS))? as usize;
    let columns = keyed.value("columns", |keyed| keyed.number(Field::Columns(rows)))? as usize;
    let max_virus = keyed.value("max_virus", |keyed| keyed.number(MAX_VIRUS))? as u32;
    let mut problem = pandemic::Problem::new(rows, columns, max_virus).expect(CHECKED);
    let query = |keyed: &mut Keyed, _| {
        let [row, column] =
            keyed.tuple(Items::NumbersInOneOf(Series::Queries), coordinates(rows, columns))?;
        problem.push(position(row, column)).expect(CHECKED);
        Ok(())
    };
    keyed.value("queries", |keyed| {
        keyed.list(Items::Records(Series::Queries), (0, limits::OPERATIONS), query)
    })?;
    Ok(problem)
}

fn fill_by_lines(lines: &mut Lines) -> Lined<fill::Problem> {
    let header = line("H W");
    let rows = lines.number(header, 0, Field::ROWS)? as usize;
    let columns = lines.number(header, 1, Field::Columns(rows))? as usize;
    let image = grid_by_lines(lines, (rows, columns), Field::Colour, |colour| colour as u32)?;
    let mut problem = fill::Problem::new(image);
    let operations = count(lines, Quantity::OperationCount)?;
    let [row, column] = coordinates(rows, columns);
    lines.tuples(
        Series::Operations,
        operations,
        [row, column, Field::Colour],
        |[row, column, colour]| {
            problem.push(position(row, column), colour as u32).expect(CHECKED);
        },
    )?;
    Ok((problem, Expected::InputEndAfter(Series::Operations, operations)))
}

fn fill_by_keys(keyed: &mut Keyed) -> Result<fill::Problem, ReadError> {
    let height = |columns| (1, limits::CELLS / columns);
    let image = |keyed: &mut Keyed| {
        grid_by_keys(keyed, limits::CELLS, height, Field::Colour, |colour| colour as u32)
    };
    let mut problem = fill::Problem::new(keyed.value("image", image)?);
    let [row, column] = coordinates(problem.image().rows(), problem.image().columns());
    let operation = |keyed: &mut Keyed, _| {
        let [row, column, colour] =
            keyed.tuple(Items::NumbersInOneOf(Series::Operations), [row, column, Field::Colour])?;
        problem.push(position(row, column), colour as u32).expect(CHECKED);
        Ok(())
    };
    keyed.value("operations", |keyed| {
        keyed.list(Items::Records(Series::Operations), (0, limits::OPERATIONS), operation)
    })?;
    Ok(problem)
}

fn board_by_lines(lines: &mut Lines) -> Lined<Board> {
    let field = Field::Size(Quantity::BoardSide, 1, limits::BOARD_SIDE as u64);
    let side = lines.number(line("N"), 0, field)? as usize;
    let tiles = grid_by_lines(lines, (side, side), Field::Tile, |tile| tile)?;
    Ok((Board::new(tiles).expect(CHECKED), Expected::InputEndAfter(Series::Rows, side)))
}

fn board_by_keys(keyed: &mut Keyed) -> Result<Board, ReadError> {
    let tiles = |keyed: &mut Keyed| {
        grid_by_keys(keyed, limits::BOARD_SIDE, |side| (side, side), Field::Tile, |tile| tile)
    };
    Ok(Board::new(keyed.value("board", tiles)?).expect(CHECKED))
}
