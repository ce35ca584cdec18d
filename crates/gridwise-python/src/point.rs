//! The argument `point`: one position, several, or `"edge"`.

use gridwise::internal::{List, Voxel};
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, PyTuple};
use smallvec::SmallVec;

use crate::errors::about;
use crate::frame::Frame;
use crate::number::Number;
use crate::objects::Object;
use crate::rows::{Numbers, flatten, for_each_row};

pub type Voxels = SmallVec<[Voxel; 1]>;

/// What a point's shape says about it, before the image is looked at.
#[derive(Clone, Copy)]
pub enum Form {
    Edge,
    /// With how many numbers it has.
    One(usize),
    /// With how many numbers the first has, if there is one.
    Several(Option<usize>),
}

impl Form {
    pub fn of(point: &Object) -> PyResult<Self> {
        if let Ok(tuple) = point.cast_exact::<PyTuple>()
            && tuple.iter_borrowed().next().is_some_and(|first| first.is_instance_of::<PyInt>())
        {
            return Ok(Self::One(tuple.len()));
        }
        if let Ok(word) = point.cast::<PyString>() {
            return if word == "edge" { Ok(Self::Edge) } else { Err(refusal(point, None)) };
        }
        let length = point.len().map_err(|_| refusal(point, None))?;
        Ok(match point.try_iter()?.next().transpose()? {
            None => Self::Several(
                point.cast::<PyUntypedArray>().ok().and_then(|array| array.shape().get(1).copied()),
            ),
            Some(first) if first.is_instance_of::<PyString>() => Self::One(length),
            Some(first) => {
                first.len().map_or(Self::One(length), |width| Self::Several(Some(width)))
            }
        })
    }

    /// How many axes its positions have, if it has any.
    pub fn axes(self) -> Option<usize> {
        match self {
            Self::One(axes) => Some(axes),
            Self::Several(axes) => axes,
            Self::Edge => None,
        }
    }

    /// The positions, or `None` for the edge.
    pub fn read(self, point: &Object, frame: &Frame) -> PyResult<Option<Voxels>> {
        let py = point.py();
        let mut voxels = Voxels::new();
        match self {
            Self::Edge => return Ok(None),
            Self::One(_) => voxels.push(one(point, frame)?),
            Self::Several(_) => for_each_row(point, "point", |numbers| {
                if numbers.len() != frame.axes {
                    return Err(PyValueError::new_err(format!(
                        "expected {}",
                        expected(frame.axes)
                    )));
                }
                frame.position(py, numbers).map(|at| voxels.push_or_halt(at))
            })?,
        }
        Ok(Some(voxels))
    }
}

fn one(point: &Object, frame: &Frame) -> PyResult<Voxel> {
    let py = point.py();
    let mut numbers = Numbers::new();
    match flatten(point, 1, &mut numbers) {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => numbers.clear(),
        flattened => flattened.map_err(|error| about(py, "point", error))?,
    }
    if numbers.len() != frame.axes || numbers.iter().any(|number| matches!(number, Number::Real(_)))
    {
        return Err(refusal(point, Some(frame.axes)));
    }
    frame.position(py, &numbers).map_err(|error| about(py, "point", error))
}

fn expected(axes: usize) -> &'static str {
    if axes == 2 { "two integers, (row, col)" } else { "three integers, (slice, row, col)" }
}

fn refusal(point: &Object, axes: Option<usize>) -> PyErr {
    let expected =
        axes.map_or("(row, col), (slice, row, col), a list of them, or \"edge\"", expected);
    match point.repr() {
        Ok(found) => PyTypeError::new_err(format!("point must be {expected}, not {found}")),
        Err(error) => error,
    }
}
