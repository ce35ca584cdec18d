//! A NumPy array as the engines need it: aligned, contiguous and in this machine's byte order.

use gridwise::Position;
use gridwise::fill::{Image, ImageMut};
use numpy::{
    PyArrayDescr, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::number::{Element, Number};
use crate::raise;
use crate::table::flatten;

type Array<'py> = Bound<'py, PyUntypedArray>;

/// What positions and colours are checked against.
#[derive(Clone)]
pub struct Frame {
    pub shape: Vec<usize>,
    /// NumPy's letter for the kind of sample, and its size.
    pub kind: (u8, usize),
    /// Whether the engines see columns as rows. A Fortran-ordered array then needs no copy.
    pub transposed: bool,
}

/// Evaluates `$body` with `$T` naming the sample type of a [`Frame`]. A bool is a byte.
macro_rules! with_element {
    ($frame:expr, |$T:ident| $body:expr) => {
        with_element!($frame, $T, $body, (b'b' | b'u', 1) u8, (b'u', 2) u16, (b'u', 4) u32, (b'u', _) u64,
            (b'i', 1) i8, (b'i', 2) i16, (b'i', 4) i32, (b'i', _) i64, (_, 4) f32, (_, _) f64)
    };
    ($frame:expr, $T:ident, $body:expr, $(($kind:pat, $size:pat) $type:ty),*) => {
        match $frame.kind {$(
            ($kind, $size) => {
                type $T = $type;
                $body
            }
        )*}
    };
}
pub(crate) use with_element;

pub fn busy(_: numpy::BorrowError) -> PyErr {
    PyValueError::new_err("the array is in use by another call")
}

impl Frame {
    pub fn channels(&self) -> usize {
        self.shape.get(2).copied().unwrap_or(1)
    }

    /// Rows, then columns, as the engines see them.
    pub fn oriented<T>(&self, row: T, column: T) -> (T, T) {
        if self.transposed { (column, row) } else { (row, column) }
    }

    #[inline]
    pub fn position(&self, row: Number, column: Number) -> PyResult<Position> {
        Ok(self
            .oriented(
                row.index("row", 0, self.shape[0])?,
                column.index("column", 0, self.shape[1])?,
            )
            .into())
    }

    pub fn point(&self, point: &Bound<PyAny>) -> PyResult<Position> {
        let mut numbers = Vec::new();
        flatten(point, 1, &mut numbers)?;
        let [row @ Number::Whole(_), column @ Number::Whole(_)] = numbers[..] else {
            return Err(PyTypeError::new_err(format!(
                "a position must be two integers, (row, col), not {}",
                point.repr()?
            )));
        };
        self.position(row, column)
    }

    /// Appends a colour's samples. One number stands for every channel.
    #[inline]
    pub fn samples<T: Element>(&self, numbers: &[Number], samples: &mut Vec<T>) -> PyResult<()> {
        if numbers.len() != 1 && numbers.len() != self.channels() {
            return Err(raise(gridwise::Error::WrongChannels {
                expected: self.channels(),
                found: numbers.len(),
            }));
        }
        for &number in numbers.iter().cycle().take(self.channels()) {
            let fits = self.kind.0 != b'b' || u8::hold(number).is_some_and(|byte| byte < 2);
            let unfit = || {
                PyValueError::new_err(format!(
                    "{number} does not fit the image's {}",
                    self.type_name()
                ))
            };
            samples.push(T::hold(number).filter(|_| fits).ok_or_else(unfit)?);
        }
        Ok(())
    }

    pub fn colour<T: Element>(&self, value: &Bound<PyAny>) -> PyResult<Vec<T>> {
        let (mut numbers, mut samples) = (Vec::new(), Vec::new());
        flatten(value, 1, &mut numbers)?;
        self.samples(&numbers, &mut samples).map(|()| samples)
    }

    fn type_name(&self) -> String {
        match self.kind {
            (b'b', _) => "bool".to_owned(),
            (b'u', size) => format!("uint{}", 8 * size),
            (b'i', size) => format!("int{}", 8 * size),
            (_, size) => format!("float{}", 8 * size),
        }
    }
}

pub struct Pixels<'py> {
    array: Array<'py>,
    pub frame: Frame,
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
        let (dtype, shape) = (array.dtype(), array.shape().to_vec());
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
        Ok(Self { array, frame: Frame { shape, kind, transposed } })
    }

    pub fn dtype(&self) -> Bound<'py, PyArrayDescr> {
        self.array.dtype()
    }

    /// Turns an array as the engines see it into one as the caller does, or back.
    pub fn turned(&self, array: Array<'py>) -> PyResult<Array<'py>> {
        if self.frame.transposed { swap_axes(&array) } else { Ok(array) }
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
        let (array, (rows, columns, channels)) =
            (typed::<T>(&array)?.try_readonly().map_err(busy)?, self.sizes());
        let samples = array.as_slice()?;
        self.array
            .py()
            .detach(|| work(Image::new(samples, rows, columns, channels)?))
            .map_err(raise)
    }

    /// Runs `work`, without the GIL, on the pixels or on a copy. Returns whichever it painted.
    pub fn paint<T: Element>(
        &self,
        in_place: bool,
        work: impl FnOnce(ImageMut<T>) -> Result<(), gridwise::Error> + Send,
    ) -> PyResult<Array<'py>> {
        let (py, array, (rows, columns, channels)) =
            (self.array.py(), self.turned(self.array.clone())?, self.sizes());
        let run = |target: &Array| {
            let mut target = typed::<T>(target)?.try_readwrite().map_err(busy)?;
            let samples = target.as_slice_mut()?;
            py.detach(|| work(ImageMut::new(samples, rows, columns, channels)?)).map_err(raise)
        };
        if in_place && is_plain(&array) {
            let swap_bytes =
                || is_swapped(&array).then(|| array.call_method1("byteswap", (true,))).transpose();
            swap_bytes()?;
            let painted = run(&array);
            return swap_bytes().and(painted).map(|()| self.array.clone());
        }
        let copy = native_copy(&array)?;
        run(&copy)?;
        if in_place {
            // Only what changed: in a broadcast view, many pixels are one place in memory.
            let changed = [("where", copy.call_method1("__ne__", (&array,))?)].into_py_dict(py)?;
            py.import("numpy")?.call_method("copyto", (&array, &copy), Some(&changed))?;
            return Ok(self.array.clone());
        }
        let kept = [("copy", false)].into_py_dict(py)?;
        self.turned(copy.call_method("astype", (self.dtype(),), Some(&kept))?.cast_into()?)
    }

    fn sizes(&self) -> (usize, usize, usize) {
        let (rows, columns) = self.frame.oriented(self.frame.shape[0], self.frame.shape[1]);
        (rows, columns, self.frame.channels())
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
