//! `pandemic` and `best_tile`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use gridwise::pandemic::Problem;
use gridwise::slide::{Board, Move, Search};
use gridwise::{Grid, limits};
use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::raise;
use crate::halting::{
    POLL, can_start_threads, detached, guarded, guarded_off_python, out_of_memory,
};
use crate::number::Number;
use crate::rows::for_each_row;

/// Return the int32 grid of counts after all queries.
///
/// `queries` is a list, or a Q × 2 array, of (r, c) counted from 1, as the statement has them.
///
/// >>> gridwise.pandemic(1, 4, 1, [[1, 1], [1, 1], [1, 1]])
/// array([[1, 1, 1, 0]], dtype=int32)
#[pyfunction]
pub fn pandemic<'py>(
    rows: Number,
    columns: Number,
    max_virus: Number,
    queries: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyArray2<i32>>> {
    let py = queries.py();
    let rows = rows.count("rows")?;
    let columns = columns.count("columns")?;
    let mut problem = Problem::new(rows, columns, max_virus.count("max_virus")?).map_err(raise)?;
    for_each_row(queries, "query", |numbers| {
        let &[row, column] = numbers else { return Err(PyValueError::new_err("expected (r, c)")) };
        problem
            .push((row.index("row", 1, rows)?, column.index("column", 1, columns)?))
            .map_err(raise)
    })?;
    let counts = detached(py, || problem.solve().into_cells())?;
    bytemuck::cast_vec(counts).into_pyarray(py).reshape([rows, columns])
}

/// The largest `tile`, and a shortest `path` to it: a string of L, R, U and D.
#[pyclass(frozen, eq, get_all, module = "gridwise")]
#[derive(PartialEq)]
pub struct Best {
    tile: u64,
    path: String,
}

#[pymethods]
impl Best {
    fn __repr__(&self) -> String {
        format!("Best(tile={}, path='{}')", self.tile, self.path)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (u64, String))> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (self.tile, self.path.clone())))
    }

    /// Stored pickles call this, so its name and arguments stay.
    #[staticmethod]
    fn _restore(tile: u64, path: String) -> Self {
        Self { tile, path }
    }
}

/// Return the largest 2048 tile within `moves` moves, and a shortest path to it.
///
/// `board` is square, with 0 for an empty cell. Ctrl-C interrupts the search.
///
/// >>> gridwise.best_tile([[2, 0], [0, 2]])
/// Best(tile=4, path='LU')
#[pyfunction]
#[pyo3(signature = (board, moves = Number::Whole(5)), text_signature = "(board, moves=5)")]
pub fn best_tile(board: &Bound<PyAny>, moves: Number) -> PyResult<Best> {
    let py = board.py();
    let mut rows = Vec::new();
    for_each_row(board, "row", |row| {
        if row.len().max(rows.len() + 1) > limits::BOARD_SIDE {
            return Err(raise(gridwise::Error::BoardShape));
        }
        rows.push(row.iter().map(|tile| tile.count("a tile")).collect::<PyResult<Vec<u64>>>()?);
        Ok(())
    })?;
    let board = Grid::from_rows(rows).and_then(Board::new).map_err(raise)?;
    let stopped = AtomicBool::new(false);
    let stop = || stopped.load(Relaxed);
    let search =
        Search::new(moves.count("moves")?).map_err(raise)?.with_shortest_path().stop_when(&stop);

    if !guarded(|| can_start_threads(1))? {
        return Err(out_of_memory());
    }
    // Only Python's own thread can see a signal, so that thread waits while another searches.
    let best = py.detach(|| {
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let work = move || sender.send(guarded_off_python(|| search.best_tile(&board)));
            thread::Builder::new().spawn_scoped(scope, work).map_err(|_| out_of_memory())?;
            loop {
                match receiver.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| stopped.store(true, Relaxed))?,
                    best => return best.expect("the search sends its result"),
                }
            }
        })
    })?;
    Ok(Best { tile: best.tile, path: best.path.iter().map(Move::to_string).collect() })
}
