//! The image that a caller gives: a NumPy array, or anything that makes one.

use gridwise::internal::{Kind, SampleType};
use numpy::{
    PyArrayDescr, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::IntoPyDict;

use crate::errors::about;
use crate::memory;
use crate::objects::{Array, Object, helpers};

/// A mask of up to this many bytes costs no more than any other Python object.
const SMALL_MASK: usize = 1 << 12;

/// `None` if no image may hold it.
pub fn sample_type(dtype: &Bound<'_, PyArrayDescr>) -> Option<SampleType> {
    let kind = match (dtype.kind(), dtype.itemsize()) {
        (b'b', _) => Kind::Bool,
        (b'u', _) => Kind::Unsigned,
        (b'i', _) => Kind::Signed,
        (b'f', 2 | 4 | 8) => Kind::Float,
        _ => return None,
    };
    Some(SampleType { kind, bytes: dtype.itemsize() })
}

pub struct Given<'py> {
    /// A list, say, or an instance of a subclass of `ndarray`.
    object: Object<'py>,
    in_place: bool,
    pub array: Array<'py>,
    pub sample_type: SampleType,
    /// A masked array's mask.
    pub hidden: Option<Array<'py>>,
}

impl<'py> Given<'py> {
    pub fn new(image: &Object<'py>, in_place: bool) -> PyResult<Self> {
        let py = image.py();
        if let Ok(array) = image.cast_exact::<PyUntypedArray>() {
            return Self::of_array(image.clone(), in_place, array.clone(), None);
        }
        if in_place && !image.is_instance_of::<PyUntypedArray>() {
            let found = image.get_type().fully_qualified_name()?;
            return Err(PyTypeError::new_err(format!(
                "in_place=True needs a NumPy array, not {found}"
            )));
        }
        let image = helpers(py)?
            .call_method1("computed", (image,))
            .map_err(|error| about(py, "image", error))?;
        let plain = py.import("numpy")?.call_method1("asarray", (&image,))?.cast_into()?;
        let hidden = helpers(py)?.call_method1("mask_of", (&image,))?.extract()?;
        Self::of_array(image, in_place, plain, hidden)
    }

    fn of_array(
        object: Object<'py>,
        in_place: bool,
        array: Array<'py>,
        hidden: Option<Array<'py>>,
    ) -> PyResult<Self> {
        let dtype = array.dtype();
        let sample_type = sample_type(&dtype).ok_or_else(|| {
            PyTypeError::new_err(format!(
                "an image must hold bools, integers, or floats of up to 64 bits, not {dtype}"
            ))
        })?;
        Ok(Self { object, in_place, array, sample_type, hidden })
    }

    /// Refuses now what painting in place would refuse later.
    pub fn expect_writeable(&self) -> PyResult<()> {
        if self.in_place { memory::write(&self.array).map(drop) } else { Ok(()) }
    }

    /// The array to paint: the caller's own, or a copy in the same order.
    pub fn target(&self) -> PyResult<Array<'py>> {
        if self.in_place {
            return Ok(self.array.clone());
        }
        let py = self.array.py();
        Ok(self.array.call_method1(intern!(py, "copy"), (intern!(py, "K"),))?.cast_into()?)
    }

    /// Lets `work` paint a contiguous array in this machine's byte order, and returns the result as
    /// the caller wants it. `is_plain` says whether the caller's own layout will do.
    pub fn paint_plain(
        &self,
        is_plain: bool,
        work: impl FnOnce(&Array<'py>) -> PyResult<()>,
    ) -> PyResult<Object<'py>> {
        let (py, array) = (self.array.py(), &self.array);
        self.expect_writeable()?;
        let target = if is_plain {
            self.target()?
        } else {
            array.call_method1("copy", ("C",))?.cast_into()?
        };
        let is_swapped = array.dtype().is_native_byteorder() == Some(false);
        let swap = || is_swapped.then(|| target.call_method1("byteswap", (true,))).transpose();
        swap()?;
        let outcome = work(&target);
        swap()?;
        if self.in_place && !is_plain {
            // Only what changed: in a broadcast view, many pixels are one place in memory.
            let changed = [("where", target.call_method1("__ne__", (array,))?)].into_py_dict(py)?;
            py.import("numpy")?.call_method("copyto", (array, &target), Some(&changed))?;
        }
        outcome.and_then(|()| self.result(target))
    }

    /// The caller's own object if that was painted, or else `painted`, masked as the caller's is.
    pub fn result(&self, painted: Array<'py>) -> PyResult<Object<'py>> {
        if self.in_place {
            Ok(self.object.clone())
        } else if self.object.is(&self.array) {
            Ok(painted.into_any())
        } else {
            helpers(painted.py())?.call_method1("masked_like", (painted, &self.object))
        }
    }

    /// A mask for the first `axes` axes, in their order in memory.
    pub fn zeros(&self, axes: usize) -> PyResult<Array<'py>> {
        if self.array.is_c_contiguous() {
            return zeros(self.array.py(), &self.array.shape()[..axes]);
        }
        Ok(helpers(self.array.py())?
            .call_method1("zeros_like", (&self.array, axes))?
            .cast_into()?)
    }
}

pub fn zeros<'py>(py: Python<'py>, shape: &[usize]) -> PyResult<Array<'py>> {
    // rust-numpy's `zeros` is quicker, but it panics where NumPy's raises `MemoryError`.
    if shape.iter().product::<usize>() <= SMALL_MASK {
        return Ok(PyArrayDyn::<bool>::zeros(py, shape, false).as_untyped().clone());
    }
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(ZEROS.import(py, "numpy", "zeros")?.call1((shape, numpy::dtype::<bool>(py)))?.cast_into()?)
}
