//! `flood`, `flood_fill` and `fill_many`.

use gridwise::fill::{self, Operations, Options};
use numpy::{IntoPyArray, PyArrayMethods, PyUntypedArray};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::raise;
use crate::image_type::{ImageType, with_element};
use crate::number::{Element, Number};
use crate::pixels::Pixels;
use crate::rows::for_each_row;

type Object<'py> = Bound<'py, PyAny>;

fn options<T: Element>(
    image_type: &ImageType,
    connectivity: Number,
    tolerance: Number,
    border: Option<&Object>,
) -> PyResult<Options<T>> {
    let options = Options::default()
        .connectivity(connectivity.connectivity()?)
        .tolerance(tolerance.tolerance()?);
    Ok(match border {
        Some(border) => options.border(&image_type.colour(border)?),
        None => options,
    })
}

/// Return an H × W bool mask of the region at `point`, a (row, col) pair.
///
/// The other arguments are those of `flood_fill`.
///
/// >>> gridwise.flood([[10, 12, 20, 11]], (0, 0), tolerance=5)
/// array([[ True,  True, False, False]])
#[pyfunction]
#[pyo3(signature = (image, point, *, connectivity = Number::Whole(4), tolerance = Number::Whole(0), border = None))]
#[pyo3(text_signature = "(image, point, *, connectivity=4, tolerance=0, border=None)")]
pub fn flood<'py>(
    image: &Object<'py>,
    point: &Object,
    connectivity: Number,
    tolerance: Number,
    border: Option<&Object>,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    let pixels = Pixels::new(image, false)?;
    let at = pixels.image_type.point(point)?;
    let mask = with_element!(pixels.image_type, |T| {
        let options = options::<T>(&pixels.image_type, connectivity, tolerance, border)?;
        pixels.read(|image| fill::flood(image, at, &options))?
    });
    let shape = [mask.rows(), mask.columns()];
    pixels.turned(mask.into_cells().into_pyarray(image.py()).reshape(shape)?.cast_into()?)
}

/// Repaint the region at `point`, a (row, col) pair, with `value`. Return the image.
///
/// `image` is H × W or H × W × C, of bool, integers, float32 or float64. `value` is a number, or
/// one for each channel. Neighbours share an edge, or with `connectivity=8` also a corner.
///
/// The region is the pixels whose every channel is within `tolerance` of the pixel at `point`.
/// With `border`, it is instead those that are not within `tolerance` of that colour. Every NaN is
/// one colour, near no other. The result is a new array unless `in_place` is true.
///
/// >>> gridwise.flood_fill([[0, 0, 1], [1, 0, 1]], (0, 0), 7)
/// array([[7, 7, 1],
///        [1, 7, 1]])
/// >>> gridwise.flood_fill([[0, 7, 0, 9, 0]], (0, 0), 7, border=9)
/// array([[7, 7, 7, 9, 0]])
#[pyfunction]
#[pyo3(signature = (image, point, value, *, connectivity = Number::Whole(4), tolerance = Number::Whole(0), border = None, in_place = false))]
#[pyo3(
    text_signature = "(image, point, value, *, connectivity=4, tolerance=0, border=None, in_place=False)"
)]
pub fn flood_fill<'py>(
    image: &Object<'py>,
    point: &Object,
    value: &Object,
    connectivity: Number,
    tolerance: Number,
    border: Option<&Object>,
    in_place: bool,
) -> PyResult<Object<'py>> {
    let pixels = Pixels::new(image, in_place)?;
    let at = pixels.image_type.point(point)?;
    with_element!(pixels.image_type, |T| {
        let colour = pixels.image_type.colour::<T>(value)?;
        let options = options(&pixels.image_type, connectivity, tolerance, border)?;
        pixels.paint(|image| fill::flood_fill(image, at, &colour, &options).map(drop))
    })
}

/// Apply many fills in order, far faster than one by one. Return the image.
///
/// `operations` holds a (row, col, value) for each. It may be an array, of Q × 3, or Q × (2 + C)
/// for C channels. If one is bad, nothing changes. The other arguments are those of `flood_fill`.
///
/// >>> gridwise.fill_many([[1, 2, 1, 3]], [(0, 1, 1), (0, 0, 9)])
/// array([[9, 9, 9, 3]])
#[pyfunction]
#[pyo3(signature = (image, operations, *, connectivity = Number::Whole(4), tolerance = Number::Whole(0), border = None, in_place = false))]
#[pyo3(
    text_signature = "(image, operations, *, connectivity=4, tolerance=0, border=None, in_place=False)"
)]
pub fn fill_many<'py>(
    image: &Object<'py>,
    operations: &Object,
    connectivity: Number,
    tolerance: Number,
    border: Option<&Object>,
    in_place: bool,
) -> PyResult<Object<'py>> {
    let pixels = Pixels::new(image, in_place)?;
    with_element!(pixels.image_type, |T| {
        let options = options::<T>(&pixels.image_type, connectivity, tolerance, border)?;
        let operations = read_operations(&pixels.image_type, operations)?;
        pixels.paint(|image| fill::fill_many(image, &operations, &options))
    })
}

fn read_operations<T: Element>(image_type: &ImageType, rows: &Object) -> PyResult<Operations<T>> {
    let mut operations = Operations::new(image_type.channels());
    let mut colour = Vec::new();
    for_each_row(rows, "operation", |numbers| {
        let &[row, column, _, ..] = numbers else {
            return Err(PyValueError::new_err("expected (row, col, value)"));
        };
        colour.clear();
        image_type.samples(&numbers[2..], &mut colour)?;
        operations.push(image_type.position(row, column)?, &colour).map_err(raise)
    })?;
    Ok(operations)
}
