//! A NumPy array as the engines need it: aligned, contiguous and in this machine's byte order.

use gridwise::fill::{Image, ImageMut};
use numpy::{
    PyArrayDescr, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::errors::{busy, raise};
use crate::image_type::ImageType;
use crate::number::Element;

type Array<'py> = Bound<'py, PyUntypedArray>;

pub struct Pixels<'py> {
    /// What the caller passed: a list, say, or an instance of a subclass of `ndarray`.
    given: Bound<'py, PyAny>,
    in_place: bool,
    array: Array<'py>,
    pub image_type: ImageType,
}

impl<'py> Pixels<'py> {
    pub fn new(image: &Bound<'py, PyAny>, in_place: bool) -> PyResult<Self> {
        let array = match image.cast_exact::<PyUntypedArray>() {
            Ok(array) => array.clone(),
            Err(_) if in_place && !image.is_instance_of::<PyUntypedArray>() => {
                return Err(PyTypeError::new_err("in_place=True needs a NumPy array"));
            }
            Err(_) => image.py().import("numpy")?.call_method1("asarray", (image,))?.cast_into()?,
        };
        let dtype = array.dtype();
        let shape = array.shape().to_vec();
        let kind = (dtype.kind(), dtype.itemsize());
        if !matches!(kind, (b'b' | b'i' | b'u', _) | (b'f', 4 | 8)) {
            return Err(PyTypeError::new_err(format!(
                "an image must hold bools, integers, float32 or float64, not {dtype}"
            )));
        }
        if !(2..=3).contains(&shape.len()) {
            return Err(PyValueError::new_err(format!(
                "an image must be H × W or H × W × C, not {}",
                array.getattr("shape")?
            )));
        }
        if shape[0].saturating_mul(shape[1]) > gridwise::limits::CELLS {
            return Err(raise(gridwise::Error::TooManyCells { rows: shape[0], columns: shape[1] }));
        }
        if in_place && !array.getattr("flags")?.getattr("writeable")?.is_truthy()? {
            return Err(PyValueError::new_err("in_place=True needs a writeable array"));
        }
        let transposed = !array.is_c_contiguous() && swap_axes(&array)?.is_c_contiguous();
        let image_type = ImageType { shape, kind, transposed };
        Ok(Self { given: image.clone(), in_place, array, image_type })
    }

    pub fn dtype(&self) -> Bound<'py, PyArrayDescr> {
        self.array.dtype()
    }

    /// Turns an array as the engines see it into one as the caller does, or back.
    pub fn turned(&self, array: Array<'py>) -> PyResult<Array<'py>> {
        if self.image_type.transposed { swap_axes(&array) } else { Ok(array) }
    }

    /// Runs `work` on the pixels, without the GIL.
    pub fn read<T: Element, R: Send>(
        &self,
        work: impl FnOnce(Image<T>) -> Result<R, gridwise::Error> + Send,
    ) -> PyResult<R> {
        let mut array = self.turned(self.array.clone())?;
        if !is_plain(&array) || is_swapped(&array) {
            array = native_copy(&array)?;
        }
        let array = typed::<T>(&array)?.try_readonly().map_err(busy)?;
        let (rows, columns, channels) = self.sizes();
        let samples = array.as_slice()?;
        self.array
            .py()
            .detach(|| work(Image::new(samples, rows, columns, channels)?))
            .map_err(raise)
    }

    /// Runs `work`, without the GIL, and returns the caller's own object if that was to be painted in
    /// place, or else a painted copy.
    pub fn paint<T: Element>(
        &self,
        work: impl FnOnce(ImageMut<T>) -> Result<(), gridwise::Error> + Send,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = self.array.py();
        let array = self.turned(self.array.clone())?;
        let (rows, columns, channels) = self.sizes();
        let run = |target: &Array| {
            let mut target = typed::<T>(target)?.try_readwrite().map_err(busy)?;
            let samples = target.as_slice_mut()?;
            py.detach(|| work(ImageMut::new(samples, rows, columns, channels)?)).map_err(raise)
        };
        if self.in_place && is_plain(&array) {
            let swap_bytes =
                || is_swapped(&array).then(|| array.call_method1("byteswap", (true,))).transpose();
            swap_bytes()?;
            let painted = run(&array);
            return swap_bytes().and(painted).map(|()| self.given.clone());
        }
        let copy = native_copy(&array)?;
        run(&copy)?;
        if self.in_place {
            // Only what changed: in a broadcast view, many pixels are one place in memory.
            let changed = [("where", copy.call_method1("__ne__", (&array,))?)].into_py_dict(py)?;
            py.import("numpy")?.call_method("copyto", (&array, &copy), Some(&changed))?;
            return Ok(self.given.clone());
        }
        let kept = [("copy", false)].into_py_dict(py)?;
        let painted = copy.call_method("astype", (self.dtype(),), Some(&kept))?.cast_into()?;
        Ok(self.turned(painted)?.into_any())
    }

    /// The rows, columns and channels that the engines see.
    fn sizes(&self) -> (usize, usize, usize) {
        let (rows, columns) =
            self.image_type.oriented(self.image_type.shape[0], self.image_type.shape[1]);
        (rows, columns, self.image_type.channels())
    }
}

pub fn swap_axes<'py>(array: &Array<'py>) -> PyResult<Array<'py>> {
    Ok(array.call_method1("swapaxes", (0, 1))?.cast_into()?)
}

fn is_plain(array: &Array) -> bool {
    array.is_c_contiguous() && array.is_aligned()
}

fn is_swapped(array: &Array) -> bool {
    array.dtype().is_native_byteorder() == Some(false)
}

fn native_copy<'py>(array: &Array<'py>) -> PyResult<Array<'py>> {
    let native = array.dtype().call_method1("newbyteorder", ("=",))?;
    Ok(array.call_method1("astype", (native, "C"))?.cast_into()?)
}

/// The same bytes as samples of `T`.
fn typed<'py, T: Element>(array: &Array<'py>) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    match array.cast::<PyArrayDyn<T>>() {
        Ok(array) => Ok(array.clone()),
        Err(_) => Ok(array.call_method1("view", (numpy::dtype::<T>(array.py()),))?.cast_into()?),
    }
}
