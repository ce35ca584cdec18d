//! All that one fill paints.

use std::borrow::Cow;

use super::Footprint;
use super::soft::Rim;
use crate::fill::rule::Rule;
use crate::fill::strided::{StridedLayout, View};

/// A region in one colour, and for a soft fill the blends on its rim.
pub struct Coat<'a> {
    region: &'a Footprint,
    rim: Option<Rim>,
    colour: &'a [u8],
}

impl<'a> Coat<'a> {
    /// For a region that was found under `rule`. `image` is not painted yet.
    pub fn new(region: &'a Footprint, image: View<'_>, rule: &Rule<'_>, colour: &'a [u8]) -> Self {
        Self {
            region,
            rim: rule.spread.soft.then(|| Rim::new(region, image, rule, colour)),
            colour,
        }
    }

    /// Every pixel that it covers.
    pub fn footprint(&self) -> Cow<'a, Footprint> {
        self.rim
            .as_ref()
            .map_or(Cow::Borrowed(self.region), |rim| Cow::Owned(rim.around(self.region)))
    }

    /// Paints it on the image that it was made for.
    pub fn paint(&self, bytes: &mut [u8], image: &StridedLayout) {
        self.region.paint(bytes, image, self.colour);
        self.rim.iter().for_each(|rim| rim.paint(bytes, image));
    }
}
