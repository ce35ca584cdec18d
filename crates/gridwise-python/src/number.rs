//! Python's numbers, and the checks that bring them into narrower types.

use std::fmt;

use gridwise::fill::{Connectivity, Sample, Tolerance};
use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};

use crate::errors::raise;

/// Any real number. Arguments arrive as this, so that none is wrapped, and none raises `OverflowError`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Number {
    Whole(i128),
    Real(f64),
}

impl<'a, 'py> FromPyObject<'a, 'py> for Number {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(real) = object.cast::<PyFloat>() {
            return Ok(Self::Real(real.value()));
        }
        let whole = object.extract::<i64>().map(i128::from).or_else(|_| object.extract::<i128>());
        match whole.map(Self::Whole).or_else(|_| object.extract().map(Self::Real)) {
            Ok(number) => Ok(number),
            Err(_) if object.is_instance_of::<PyInt>() => {
                Err(PyValueError::new_err("an integer is too large"))
            }
            Err(_) => Err(PyTypeError::new_err(format!(
                "expected a real number, found {}",
                object.get_type().name()?
            ))),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(whole) => write!(formatter, "{whole}"),
            Self::Real(real) => write!(formatter, "{real:?}"),
        }
    }
}

impl Number {
    /// A float counts if it is whole, since a table of floats has positions too.
    #[inline]
    fn whole(self) -> Option<i128> {
        match self {
            Self::Whole(whole) => Some(whole),
            Self::Real(real) => (real.fract() == 0.0).then_some(real as i128),
        }
    }

    pub fn count<T: TryFrom<i128>>(self, name: &str) -> PyResult<T> {
        let count = self.whole().and_then(|whole| whole.try_into().ok());
        count.ok_or_else(|| PyValueError::new_err(format!("{name} cannot be {self}")))
    }

    /// An index into `length` items, counted from `first`. If that is 0, negatives count from the end.
    #[inline]
    pub fn index(self, name: &str, first: i128, length: usize) -> PyResult<usize> {
        let whole = self.whole().ok_or_else(|| {
            PyTypeError::new_err(format!("a {name} must be an integer, not {self}"))
        })?;
        let index = if whole < 0 && first == 0 {
            whole + length as i128
        } else {
            whole.saturating_sub(first)
        };
        usize::try_from(index).ok().filter(|&index| index < length).ok_or_else(|| {
            PyIndexError::new_err(format!(
                "{name} {self} is out of range: there are {length}, counted from {first}"
            ))
        })
    }

    pub fn connectivity(self) -> PyResult<Connectivity> {
        match self {
            Self::Whole(4) => Ok(Connectivity::Four),
            Self::Whole(8) => Ok(Connectivity::Eight),
            _ => Err(PyValueError::new_err(format!("connectivity must be 4 or 8, not {self}"))),
        }
    }

    pub fn tolerance(self) -> PyResult<Tolerance> {
        match self {
            Self::Whole(whole) => {
                u64::try_from(whole).map(Tolerance::from).or_else(|_| (whole as f64).try_into())
            }
            Self::Real(real) => real.try_into(),
        }
        .map_err(raise)
    }
}

/// A sample type that NumPy has too.
pub trait Element: Sample + numpy::Element + 'static {
    /// `None` if the type cannot hold it. Floats round, but never overflow.
    fn hold(number: Number) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Element for $type {
            #[inline]
            fn hold(number: Number) -> Option<Self> {
                number.whole()?.try_into().ok()
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, i8, i16, i32, i64);

impl Element for f64 {
    fn hold(number: Number) -> Option<Self> {
        Some(match number {
            Number::Whole(whole) => whole as Self,
            Number::Real(real) => real,
        })
    }
}

impl Element for f32 {
    fn hold(number: Number) -> Option<Self> {
        f64::hold(number)
            .filter(|real| real.is_finite() == (*real as Self).is_finite())
            .map(|real| real as Self)
    }
}
