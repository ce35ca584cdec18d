//! `fill_holes`.

use gridwise::internal::{self, HoleRule};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::array::Given;
use crate::call::{change, inspect};
use crate::frame::Frame;
use crate::keywords::{Mask, read};
use crate::number::Number;
use crate::objects::Object;
use crate::region::mark;

/// Return a 2-D or 3-D mask with its holes filled, as `scipy.ndimage.binary_fill_holes` does.
///
/// A hole is false pixels that are not joined to the edge. Any number but 0 is true.
///
/// - connectivity: that of the holes. 4 (the default) or 8 in an image or a slice; 6 (the default),
///   18 or 26 in a volume.
/// - `max_size`: fill only the holes of at most this many pixels.
/// - axis: treat each slice along this axis of a volume by itself.
/// - labels: the array holds labels, with 0 for the background. A hole that touches one label takes
///   it, and one that touches several stays. The dtype is kept.
///
/// >>> gridwise.fill_holes([[0, 1, 0], [1, 0, 1], [0, 1, 0]]).astype(int)
/// array([[0, 1, 0],
///        [1, 1, 1],
///        [0, 1, 0]])
/// >>> gridwise.fill_holes([[4, 4, 4, 7, 7], [4, 0, 4, 0, 7], [4, 4, 4, 7, 7]], labels=True)[1]
/// array([4, 4, 4, 0, 7])
#[pyfunction]
#[pyo3(
    signature = (mask, *, connectivity = None, max_size = None, axis = None, labels = None, in_place = false),
    text_signature = "(mask, *, connectivity=None, max_size=None, axis=None, labels=False, in_place=False)"
)]
pub fn fill_holes<'py>(
    mask: &Object<'py>,
    connectivity: Option<Object<'py>>,
    max_size: Option<Object<'py>>,
    axis: Option<Object<'py>>,
    labels: Option<Object<'py>>,
    in_place: bool,
) -> PyResult<Object<'py>> {
    let mask = Given::new(mask, in_place)?;
    mask.expect_writeable()?;
    let array = &mask.array;
    if !(2..=3).contains(&array.ndim()) {
        let shape = array.getattr("shape")?;
        return Err(PyValueError::new_err(format!("mask must be H × W or D × H × W, not {shape}")));
    }
    let labels = read("labels", &labels, |given| given.extract())?.unwrap_or(false);
    if in_place && !labels && array.dtype().kind() != b'b' {
        let words = format!("with in_place=True, mask must hold bools, not {}", array.dtype());
        return Err(PyTypeError::new_err(words));
    }
    let frame = Frame::new(&mask, array.ndim())?;
    frame.check_size()?;
    let axis = read("axis", &axis, |given| axis_of(given.extract()?, &frame))?;
    let max_size = read("max_size", &max_size, |given| given.extract::<Number>()?.count("a size"))?;
    let connectivity = read("connectivity", &connectivity, |given| given.extract::<Number>())?;
    // Slices take an image's connectivity, or a volume's: 6 stands for 4, and more for 8.
    let is_flat = axis.is_some() && !connectivity.is_some_and(Number::is_volume_connectivity);
    let step_axes =
        connectivity.map_or(Ok(1), |it| it.step_axes(if is_flat { 2 } else { frame.axes }))?;
    let hidden = Mask::hidden(&mask, &frame)?;
    let rule = HoleRule { step_axes, max_size, axis, hidden: hidden.as_ref().map(Mask::view) };

    if labels {
        let found = inspect(array, &frame, |labels| internal::label_holes(labels, &rule))?;
        let target = mask.target()?;
        change(&target, &frame, |bytes, labels| found.paint(bytes, labels))?;
        return mask.result(target);
    }
    let solid = inspect(array, &frame, |mask| internal::fill_holes(mask, &rule))?;
    if in_place {
        change(array, &frame, |bytes, mask| solid.paint(bytes, mask, &[1]))?;
        return mask.result(array.clone());
    }
    mask.result(mark(&solid, mask.zeros(frame.axes)?, [0; 3])?)
}

fn axis_of(number: Number, frame: &Frame) -> PyResult<usize> {
    match number {
        _ if frame.axes == 2 => Err(PyValueError::new_err("only a volume, D × H × W, has slices")),
        Number::Whole(axis @ -3..3) => Ok(axis.rem_euclid(3) as usize),
        _ => {
            Err(PyValueError::new_err(format!("expected an integer from -3 to 2, found {number}")))
        }
    }
}
