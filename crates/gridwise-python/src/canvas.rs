//! `Canvas`.

use std::any::Any;
use std::sync::{Mutex, PoisonError};

use gridwise::fill;
use numpy::{IntoPyArray, PyArrayDescr, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::errors::raise;
use crate::image_type::{ImageType, with_element};
use crate::number::{Element, Number};
use crate::pixels::{Pixels, swap_axes};

/// What a fill covered: its `area` in pixels, and its half-open `bbox`, (row0, col0, row1, col1).
#[pyclass(frozen, eq, get_all, module = "gridwise")]
#[derive(PartialEq)]
pub struct Region {
    area: usize,
    bbox: (usize, usize, usize, usize),
}

#[pymethods]
impl Region {
    fn __repr__(&self) -> String {
        format!("Region(area={}, bbox={:?})", self.area, self.bbox)
    }
}

/// A copy of an image for fills that come one at a time, as clicks do.
///
/// It keeps the image's regions between fills, so a fill takes about the same time whatever its area.
///
/// >>> canvas = gridwise.Canvas([[1, 2, 1, 3]])
/// >>> canvas.fill((0, 1), 1).area
/// 1
/// >>> canvas.fill((0, 0), 9)
/// Region(area=3, bbox=(0, 0, 1, 3))
/// >>> canvas.to_numpy()
/// array([[9, 9, 9, 3]])
#[pyclass(frozen, module = "gridwise")]
pub struct Canvas {
    image_type: ImageType,
    dtype: Py<PyArrayDescr>,
    /// A `fill::Canvas` of the image's sample type. Locked only without the GIL, so that threads
    /// can share it.
    inner: Mutex<Box<dyn Any + Send>>,
}

#[pymethods]
impl Canvas {
    #[new]
    #[pyo3(signature = (image, *, connectivity = Number::Whole(4)), text_signature = "(image, *, connectivity=4)")]
    fn new(image: &Bound<PyAny>, connectivity: Number) -> PyResult<Self> {
        let pixels = Pixels::new(image, false)?;
        let connectivity = connectivity.connectivity()?;
        let inner: Box<dyn Any + Send> = with_element!(pixels.image_type, |T| Box::new(
            pixels.read::<T, _>(|image| Ok(fill::Canvas::new(image, connectivity)))?
        ));
        Ok(Self {
            dtype: pixels.dtype().unbind(),
            image_type: pixels.image_type,
            inner: Mutex::new(inner),
        })
    }

    /// Repaint the region at `point`, a (row, col) pair, and return it as it was before.
    fn fill(&self, point: &Bound<PyAny>, value: &Bound<PyAny>) -> PyResult<Region> {
        let at = self.image_type.point(point)?;
        let region = with_element!(self.image_type, |T| {
            let colour = self.image_type.colour::<T>(value)?;
            self.with(point.py(), |canvas| canvas.fill(at, &colour)).map_err(raise)?
        });
        let (rows, columns) = self.image_type.oriented(region.rows, region.columns);
        Ok(Region { area: region.area, bbox: (rows.start, columns.start, rows.end, columns.end) })
    }

    /// Return the image as it stands, as a new array of the original shape and dtype.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let mut shape = self.image_type.shape.clone();
        (shape[0], shape[1]) = self.image_type.oriented(shape[0], shape[1]);
        let array = with_element!(self.image_type, |T| self
            .with::<T, _>(py, |canvas| canvas.samples().to_vec())
            .into_pyarray(py)
            .reshape(shape)?
            .cast_into()?);
        let array = if self.image_type.transposed { swap_axes(&array)? } else { array };
        array.call_method("astype", (&self.dtype,), Some(&[("copy", false)].into_py_dict(py)?))
    }
}

impl Canvas {
    fn with<T: Element, R: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut fill::Canvas<T>) -> R + Send,
    ) -> R {
        py.detach(|| {
            let mut inner = self.inner.lock().unwrap_or_else(PoisonError::into_inner);
            work(inner.downcast_mut().expect("the type that it was made with"))
        })
    }
}
