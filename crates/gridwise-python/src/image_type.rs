//! An image's shape and sample type, which positions and colours are checked against.

use gridwise::Position;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::errors::raise;
use crate::number::{Element, Number};
use crate::rows::flatten;

#[derive(Clone)]
pub struct ImageType {
    pub shape: Vec<usize>,
    /// NumPy's letter for the kind of sample, and its size.
    pub kind: (u8, usize),
    /// Whether the engines see columns as rows. A Fortran-ordered array then needs no copy.
    pub transposed: bool,
}

/// Evaluates `$body` with `$T` naming the sample type of an [`ImageType`]. A bool is a byte.
macro_rules! with_element {
    ($image_type:expr, |$T:ident| $body:expr) => {
        with_element!($image_type, $T, $body, (b'b' | b'u', 1) u8, (b'u', 2) u16, (b'u', 4) u32, (b'u', _) u64,
            (b'i', 1) i8, (b'i', 2) i16, (b'i', 4) i32, (b'i', _) i64, (_, 4) f32, (_, _) f64)
    };
    ($image_type:expr, $T:ident, $body:expr, $(($kind:pat, $size:pat) $type:ty),*) => {
        match $image_type.kind {$(
            ($kind, $size) => {
                type $T = $type;
                $body
            }
        )*}
    };
}
pub(crate) use with_element;

impl ImageType {
    pub fn channels(&self) -> usize {
        self.shape.get(2).copied().unwrap_or(1)
    }

    /// Rows, then columns, as the engines see them.
    pub fn oriented<T>(&self, row: T, column: T) -> (T, T) {
        if self.transposed { (column, row) } else { (row, column) }
    }

    #[inline]
    pub fn position(&self, row: Number, column: Number) -> PyResult<Position> {
        let row = row.index("row", 0, self.shape[0])?;
        let column = column.index("column", 0, self.shape[1])?;
        Ok(self.oriented(row, column).into())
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
        let mut numbers = Vec::new();
        let mut samples = Vec::new();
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
