//! What decides how far a fill spreads.

use super::rule::{Rule, Spread};
use super::strided::{StridedLayout, View};
use super::{Connectivity, Sample, Tolerance, VolumeConnectivity};
use crate::Error;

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
///
/// A fill refuses options that make no sense together, with [`Error::Conflict`].
#[derive(Debug, Clone, PartialEq)]
pub struct Options<T> {
    spread: Spread,
    border: Option<Vec<T>>,
    matching: Option<Vec<T>>,
    within: Option<Vec<bool>>,
}

impl<T> Default for Options<T> {
    fn default() -> Self {
        Self { spread: Spread::default(), border: None, matching: None, within: None }
    }
}

impl<T: Sample> Options<T> {
    /// Sets which pixels are neighbours. In a volume, four stands for six, and eight for eighteen.
    #[must_use]
    pub fn connectivity(mut self, connectivity: Connectivity) -> Self {
        self.spread.step_axes = connectivity.step_axes();
        self
    }

    /// Sets which voxels are neighbours. In an image, six stands for four, and more for eight.
    #[must_use]
    pub fn volume_connectivity(mut self, connectivity: VolumeConnectivity) -> Self {
        self.spread.step_axes = connectivity.step_axes();
        self
    }

    /// Spreads over pixels whose every channel is within `tolerance` of the seed pixel's. With a
    /// [border](Self::border), the tolerance is measured from the border colour instead.
    #[must_use]
    pub fn tolerance(mut self, tolerance: impl Into<Tolerance>) -> Self {
        self.spread.tolerance = tolerance.into();
        self
    }

    /// Sets the tolerance toward lower values alone: one for all channels, or one for each.
    ///
    /// ```
    /// use gridwise::fill::{Image, Options, flood};
    ///
    /// let options = Options::default().below([2]).above([0]);
    /// let mask = flood(Image::new(&[8, 10, 11], 1, 3, 1)?, (0, 1), &options)?;
    /// assert_eq!(mask.cells(), [true, true, false]);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    #[must_use]
    pub fn below(mut self, tolerances: impl IntoIterator<Item: Into<Tolerance>>) -> Self {
        self.spread.below = tolerances.into_iter().map(Into::into).collect();
        self
    }

    /// As [`below`](Self::below), toward higher values.
    #[must_use]
    pub fn above(mut self, tolerances: impl IntoIterator<Item: Into<Tolerance>>) -> Self {
        self.spread.above = tolerances.into_iter().map(Into::into).collect();
        self
    }

    /// Measures each pixel from the neighbour that reaches it, so that a fill follows a gradient.
    #[must_use]
    pub fn floating(mut self, floating: bool) -> Self {
        self.spread.floating = floating;
        self
    }

    /// Measures from this colour in place of the seed's. A seed that does not match starts nothing.
    #[must_use]
    pub fn matching(self, colour: &[T]) -> Self {
        Self { matching: Some(colour.to_vec()), ..self }
    }

    /// Spreads over every colour but this one. A seed on the border has an empty region.
    #[must_use]
    pub fn border(self, colour: &[T]) -> Self {
        Self { border: Some(colour.to_vec()), ..self }
    }

    /// Enters only where `mask`, one value a pixel in reading order, is true.
    #[must_use]
    pub fn within(self, mask: impl Into<Vec<bool>>) -> Self {
        Self { within: Some(mask.into()), ..self }
    }

    /// Does not pass an opening up to this many pixels wide, but still reaches every corner on its
    /// own side. An opening's width is the diameter of the largest disc, or ball, that passes.
    #[must_use]
    pub fn gap(mut self, pixels: usize) -> Self {
        self.spread.gap = pixels;
        self
    }

    /// Then adds every pixel within this Euclidean distance, if it is [within](Self::within).
    #[must_use]
    pub fn grow(mut self, distance: f64) -> Self {
        self.spread.grow = distance;
        self
    }

    /// Takes every pixel that matches, joined to the seed or not.
    #[must_use]
    pub fn everywhere(mut self, everywhere: bool) -> Self {
        self.spread.everywhere = everywhere;
        self
    }

    /// When painting, also recolours the region's share of each blend on its rim. So the colour
    /// goes under an anti-aliased line, and a cut-out gets smooth alpha. The last of two or four
    /// channels is taken for straight alpha. It cannot go with [`grow`](Self::grow).
    ///
    /// ```
    /// use gridwise::fill::{ImageMut, Options, flood_fill};
    ///
    /// let mut pixels = [200u8, 200, 100, 0, 0, 0];
    /// let options = Options::default().soft(true);
    /// flood_fill(ImageMut::new(&mut pixels, 1, 6, 1)?, (0, 0), &[60], &options)?;
    /// assert_eq!(pixels, [60, 60, 30, 0, 0, 0]);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    #[must_use]
    pub fn soft(mut self, soft: bool) -> Self {
        self.spread.soft = soft;
        self
    }

    /// What a soft fill needs in order to be painted later, with the colours as bytes.
    pub(super) fn for_soft_painting(&self) -> Option<Options<u8>> {
        let bytes =
            |colour: &Option<Vec<T>>| colour.as_deref().map(|it| bytemuck::cast_slice(it).to_vec());
        self.spread.soft.then(|| Options {
            spread: self.spread.clone(),
            border: bytes(&self.border),
            matching: bytes(&self.matching),
            within: self.within.clone(),
        })
    }

    pub(super) fn rule(&self, image: &StridedLayout, from_edge: bool) -> Result<Rule<'_>, Error> {
        for colour in self.border.iter().chain(&self.matching) {
            image.expect_channels(colour.len())?;
        }
        let expected = image.sides.iter().product();
        if let Some(found) = self.within.as_ref().map(Vec::len).filter(|&found| found != expected) {
            return Err(Error::WrongLength { expected, found });
        }
        let rule = self.unchecked_rule(image);
        rule.check(image.channels, from_edge).map(|()| rule)
    }

    pub(super) fn unchecked_rule(&self, image: &StridedLayout) -> Rule<'_> {
        let view = |mask| View {
            bytes: bytemuck::cast_slice::<bool, u8>(mask),
            layout: StridedLayout::of_bools(image.sides),
        };
        Rule {
            spread: &self.spread,
            border: self.border.as_deref().map(bytemuck::cast_slice),
            matching: self.matching.as_deref().map(bytemuck::cast_slice),
            within: self.within.as_deref().map(view),
            hidden: None,
        }
    }
}
