//! What decides how far a fill spreads.

use super::layout::Layout;
use super::{Sample, Tolerance};
use crate::Error;
use crate::neighbours::Connectivity;

/// How far a fill spreads. By default: through edges, over pixels of exactly the seed's colour.
///
/// ```
/// use gridwise::fill::{Connectivity, Image, Options, flood};
///
/// let options = Options::default().connectivity(Connectivity::Eight).border(&[9]);
/// let mask = flood(Image::new(&[0, 7, 0, 9, 0], 1, 5, 1)?, (0, 0), &options)?;
/// assert_eq!(mask.cells(), [true, true, true, false, false]);
/// # Ok::<(), gridwise::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Options<T> {
    connectivity: Connectivity,
    tolerance: Tolerance,
    border: Option<Vec<T>>,
}

impl<T> Default for Options<T> {
    fn default() -> Self {
        Self { connectivity: Connectivity::Four, tolerance: Tolerance::default(), border: None }
    }
}

impl<T: Sample> Options<T> {
    /// Sets which pixels are neighbours.
    #[must_use]
    pub fn connectivity(self, connectivity: Connectivity) -> Self {
        Self { connectivity, ..self }
    }

    /// Spreads over pixels whose every channel is within `tolerance` of the seed pixel's. With a
    /// [border](Self::border), the tolerance is measured from the border colour instead.
    #[must_use]
    pub fn tolerance(self, tolerance: impl Into<Tolerance>) -> Self {
        Self { tolerance: tolerance.into(), ..self }
    }

    /// Spreads over every colour but this one. A seed on the border has an empty region.
    #[must_use]
    pub fn border(self, colour: &[T]) -> Self {
        Self { border: Some(colour.to_vec()), ..self }
    }

    pub(super) fn rule(&self, layout: Layout) -> Result<Rule<'_>, Error> {
        if let Some(border) = &self.border {
            layout.expect_channels(border.len())?;
        }
        let border = self.border.as_deref().map(bytemuck::cast_slice);
        Ok(Rule { connectivity: self.connectivity, tolerance: self.tolerance, border })
    }
}

/// [`Options`] that fit an image, with the sample type erased.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rule<'a> {
    pub connectivity: Connectivity,
    pub tolerance: Tolerance,
    pub border: Option<&'a [u8]>,
}

impl Rule<'_> {
    /// Whether regions are the same from whichever pixel they are seen.
    pub fn is_exact(&self) -> bool {
        self.tolerance.real == 0.0 && self.border.is_none()
    }
}
