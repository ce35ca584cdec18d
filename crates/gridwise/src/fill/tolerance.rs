//! How unlike two colours may be.

use crate::Error;

/// How far each channel may differ from a colour, inclusive. Made from a `u64` or an `f64`.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tolerance {
    /// For integer samples; an `f64` cannot hold every 64-bit distance.
    pub(super) whole: u64,
    pub(super) real: f64,
}

impl From<u64> for Tolerance {
    fn from(whole: u64) -> Self {
        Self { whole, real: whole as f64 }
    }
}

impl TryFrom<f64> for Tolerance {
    type Error = Error;

    fn try_from(real: f64) -> Result<Self, Error> {
        if real >= 0.0 { Ok(Self { whole: real as u64, real }) } else { Err(Error::Tolerance) }
    }
}
