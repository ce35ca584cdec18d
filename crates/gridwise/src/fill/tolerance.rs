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

/// How far one channel may be under and over a level.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Margin {
    pub below: Tolerance,
    pub above: Tolerance,
}

impl Margin {
    /// The same range, around a point `offset` below its centre. `None` if that is outside it.
    pub fn moved(self, offset: f64) -> Option<Self> {
        if offset == 0.0 {
            return Some(self);
        }
        let widened = |side: Tolerance, more: f64| {
            // An `f64` cannot hold every 64-bit distance.
            let exact = u64::try_from(i128::from(side.whole).saturating_add(more as i128)).ok();
            let rough = Tolerance::try_from(side.real + more).ok()?;
            let is_exact = more.fract() == 0.0 && side.whole < u64::MAX;
            Some(Tolerance { whole: exact.filter(|_| is_exact).unwrap_or(rough.whole), ..rough })
        };
        Some(Self { below: widened(self.below, -offset)?, above: widened(self.above, offset)? })
    }

    /// Whether a float is near enough to `centre`. An infinity is near itself, and so is any NaN.
    #[inline(always)]
    pub fn admits(self, centre: f64, value: f64) -> bool {
        let is_near = (centre - value <= self.below.real) & (value - centre <= self.above.real);
        is_near | (value == centre) | (value.is_nan() & centre.is_nan())
    }
}
