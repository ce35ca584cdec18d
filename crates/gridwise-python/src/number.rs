//! Python's numbers, and the checks that bring them into narrower types.

use std::fmt;

use gridwise::fill::Tolerance;
use gridwise::internal::{Kind, SampleType};
use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};

use crate::errors::raise;

const LARGEST_HALF: f64 = 65504.0;

/// Any real number. Arguments arrive as this, so that none is wrapped, and none raises
/// `OverflowError`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Number {
    Whole(i128),
    Real(f64),
}

impl<'a, 'py> FromPyObject<'a, 'py> for Number {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        // The test for an integer reads one flag, where the test for a float walks the base
        // classes.
        if !object.is_instance_of::<PyInt>()
            && let Ok(real) = object.cast::<PyFloat>()
        {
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

    /// An index into `length` items, counted from `first`. If that is 0, negatives count from the
    /// end.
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

    /// For a connectivity in a space of 2 or 3 axes: along how many of them one step may go.
    pub fn step_axes(self, axes: usize) -> PyResult<usize> {
        let expected = match (axes, self) {
            (2, Self::Whole(4)) | (3, Self::Whole(6)) => return Ok(1),
            (2, Self::Whole(8)) | (3, Self::Whole(18)) => return Ok(2),
            (3, Self::Whole(26)) => return Ok(3),
            (2, Self::Whole(6 | 18 | 26)) => "4 or 8 in an image, where a position is (row, col)",
            (2, _) => "4 or 8",
            _ => "6, 18 or 26 in a volume, where a position is (slice, row, col)",
        };
        Err(PyValueError::new_err(format!("connectivity must be {expected}, not {self}")))
    }

    fn real(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
        }
    }

    pub fn distance(self) -> PyResult<f64> {
        Some(self.real())
            .filter(|&real| real >= 0.0)
            .ok_or_else(|| raise(gridwise::Error::Distance))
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

    /// Whether it is a connectivity that only a volume has.
    pub fn is_volume_connectivity(self) -> bool {
        matches!(self, Self::Whole(6 | 18 | 26))
    }

    /// The samples on either side of it, or itself twice if the type holds it. Each comes with how
    /// far this lies above it.
    pub fn neighbours(self, sample_type: SampleType) -> [(Self, f64); 2] {
        if self.as_sample(sample_type).is_some() {
            return [(self, 0.0); 2];
        }
        let count = 1i128 << (8 * sample_type.bytes);
        let (least, most) = match sample_type.kind {
            Kind::Bool => (0, 1),
            Kind::Unsigned => (0, count - 1),
            Kind::Signed => (-count / 2, count / 2 - 1),
            Kind::Float => {
                let largest = if sample_type.bytes == 2 { LARGEST_HALF } else { f32::MAX.into() };
                let end = largest.copysign(self.real());
                return [(Self::Real(end), self.real() - end); 2];
            }
        };
        [f64::floor, f64::ceil].map(|round| {
            let whole = self.whole().unwrap_or(round(self.real()) as i128).clamp(least, most);
            let offset = match self {
                Self::Whole(own) => own.saturating_sub(whole) as f64,
                Self::Real(own) => own - whole as f64,
            };
            (Self::Whole(whole), offset)
        })
    }

    /// Its bits as a sample, or `None` if the type cannot hold it. Floats round, but never
    /// overflow.
    #[inline]
    pub fn as_sample(self, sample_type: SampleType) -> Option<u64> {
        match self {
            Self::Whole(whole) => sample_type.hold_whole(whole),
            Self::Real(real) => sample_type.hold_real(real),
        }
    }
}
