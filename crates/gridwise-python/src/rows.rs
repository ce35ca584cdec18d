//! Rows of numbers, from a list or from an array.

use gridwise::internal::Growing;
use numpy::{PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString, PyTuple};
use smallvec::SmallVec;

use crate::errors::{about, unavailable};
use crate::halting::{guarded, out_of_memory};
use crate::number::Number;

/// Ctrl-C is looked for once in this many rows.
const ROWS_PER_POLL: usize = 1 << 14;

/// A position or a colour, which seldom needs an allocation.
pub type Numbers = SmallVec<[Number; 4]>;

/// Appends a number, or the numbers in a sequence that is nested at most `depth` deep.
pub fn flatten(object: &Bound<PyAny>, depth: usize, numbers: &mut Numbers) -> PyResult<()> {
    if depth > 0
        && let Ok(tuple) = object.cast_exact::<PyTuple>()
    {
        return tuple.iter_borrowed().try_for_each(|item| flatten(&item, depth - 1, numbers));
    }
    let is_leaf = depth == 0
        || object.is_instance_of::<PyInt>()
        || object.is_instance_of::<PyFloat>()
        || object.is_instance_of::<PyString>();
    if is_leaf || object.len().is_err() {
        if numbers.len() == numbers.capacity() {
            object.py().check_signals()?;
            numbers.try_reserve(1).map_err(|_| out_of_memory())?;
        }
        numbers.push(object.extract()?);
        return Ok(());
    }
    object.try_iter()?.try_for_each(|item| flatten(&item?, depth - 1, numbers))
}

/// Visits each row, [`guarded`]. An error says which `noun` it was.
pub fn for_each_row(
    rows: &Bound<PyAny>,
    noun: &str,
    mut visit: impl FnMut(&[Number]) -> PyResult<()>,
) -> PyResult<()> {
    let py = rows.py();
    let locate = |index: usize, error| about(py, format_args!("{noun} at index {index}"), error);
    let mut visit = |index: usize, row: &[Number]| {
        if index.is_multiple_of(ROWS_PER_POLL) {
            py.check_signals()?;
        }
        visit(row).map_err(|error| locate(index, error))
    };
    guarded(|| match rows.cast::<PyUntypedArray>().map(|array| (array, array.dtype().kind())) {
        Ok((array, _)) if array.ndim() == 1 && array.is_empty() => Ok(()),
        Ok((array, b'i' | b'b')) => {
            array_rows(array, |whole: i64| Number::Whole(whole.into()), visit)
        }
        Ok((array, b'u')) => array_rows(array, |whole: u64| Number::Whole(whole.into()), visit),
        Ok((array, b'f')) => array_rows(array, Number::Real, visit),
        Ok((array, kind)) if !b"OV".contains(&kind) => Err(PyTypeError::new_err(format!(
            "expected numbers, found an array of {}",
            array.dtype()
        ))),
        _ => {
            let mut row = Numbers::new();
            rows.try_iter()?.enumerate().try_for_each(|(index, item)| {
                row.clear();
                flatten(&item?, 2, &mut row).map_err(|error| locate(index, error))?;
                visit(index, &row)
            })
        }
    })?
}

fn array_rows<T: numpy::Element + Copy>(
    array: &Bound<PyUntypedArray>,
    number: impl Fn(T) -> Number,
    mut visit: impl FnMut(usize, &[Number]) -> PyResult<()>,
) -> PyResult<()> {
    let &[count, width] = array.shape() else {
        return Err(PyValueError::new_err(format!(
            "expected an array of 2 dimensions, found {}",
            array.ndim()
        )));
    };
    // Contiguous, aligned, and not of a subclass.
    let plain = array
        .py()
        .import("numpy")?
        .call_method1("require", (array, numpy::dtype::<T>(array.py()), "CAE"))?;
    let plain = plain.cast::<PyArray2<T>>()?.try_readonly().map_err(unavailable)?;
    let cells = plain.as_slice()?;
    let mut row = Vec::new();
    row.make_room(width * count.min(1));
    (0..count).try_for_each(|index| {
        row.clear();
        row.extend(cells[index * width..][..width].iter().map(|&cell| number(cell)));
        visit(index, &row)
    })
}
