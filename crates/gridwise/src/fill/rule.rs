//! [`Options`](super::Options) with the sample type erased, so that the engines are compiled once.

use super::Tolerance;
use super::strided::View;
use super::tolerance::Margin;
use crate::Error;
use crate::neighbours::Connectivity;

/// The options that hold no samples.
#[derive(Debug, Clone, PartialEq)]
pub struct Spread {
    /// Along how many axes at once a step to a neighbour may go: 1, 2 or 3.
    pub step_axes: usize,
    /// The tolerance in each direction for which `below` or `above` is empty.
    pub tolerance: Tolerance,
    /// The tolerance toward lower values: none, one for all channels, or one for each.
    pub below: Vec<Tolerance>,
    /// The tolerance toward higher values, in the same form.
    pub above: Vec<Tolerance>,
    /// Whether each pixel is measured from its neighbour.
    pub floating: bool,
    /// The widest opening that stops the fill.
    pub gap: usize,
    /// The distance to add around the region.
    pub grow: f64,
    /// Whether pixels need not be joined to a seed.
    pub everywhere: bool,
    /// Whether painting recolours the blends on the region's rim.
    pub soft: bool,
    /// Whether colours have been multiplied by their alpha. Only `soft` needs to know.
    pub is_premultiplied: bool,
    /// For each channel, how far the colour to match lies above the sample that stands for it. That
    /// is 0, or left out, unless the samples cannot hold the colour.
    pub match_offsets: Vec<f64>,
}

impl Default for Spread {
    fn default() -> Self {
        Self {
            step_axes: 1,
            tolerance: Tolerance::default(),
            below: Vec::new(),
            above: Vec::new(),
            floating: false,
            gap: 0,
            grow: 0.0,
            everywhere: false,
            soft: false,
            is_premultiplied: false,
            match_offsets: Vec::new(),
        }
    }
}

impl Spread {
    pub(super) fn connectivity(&self) -> Connectivity {
        if self.step_axes == 1 { Connectivity::Four } else { Connectivity::Eight }
    }

    pub(super) fn margin(&self, channel: usize) -> Margin {
        let side = |own: &[Tolerance]| *own.get(channel).or(own.first()).unwrap_or(&self.tolerance);
        Margin { below: side(&self.below), above: side(&self.above) }
    }

    /// As [`margin`](Self::margin), around the sample that is measured from.
    pub(super) fn centre_margin(&self, channel: usize) -> Margin {
        let margin = self.margin(channel);
        self.match_offsets.get(channel).and_then(|&offset| margin.moved(offset)).unwrap_or(margin)
    }

    /// Whether a sample matches a level that lies this far above it.
    pub fn reaches(&self, channel: usize, offset: f64) -> bool {
        self.margin(channel).moved(offset).is_some()
    }

    /// Whether these options make a region just the connected pixels of some range of colours.
    pub(super) fn is_by_colour(&self) -> bool {
        !(self.floating || self.everywhere || self.gap > 0 || self.grow > 0.0)
    }

    /// Whether every tolerance is zero.
    pub(super) fn is_strict(&self) -> bool {
        let listed = self.below.len().max(self.above.len()).max(1);
        (0..listed).all(|channel| self.margin(channel) == Margin::default())
    }
}

/// All that decides a region, but for its seeds. Colours are in this machine's byte order.
#[derive(Debug, Clone, Copy)]
pub struct Rule<'a> {
    /// The options that hold no samples.
    pub spread: &'a Spread,
    /// The one colour that is not entered.
    pub border: Option<&'a [u8]>,
    /// The colour to measure from, in place of a seed's.
    pub matching: Option<&'a [u8]>,
    /// Bools or integers: a pixel is entered only where this is not zero.
    pub within: Option<View<'a>>,
    /// Bools: a pixel is entered only where every channel of this is false.
    pub hidden: Option<View<'a>>,
}

impl<'a> From<&'a Spread> for Rule<'a> {
    fn from(spread: &'a Spread) -> Self {
        Self { spread, border: None, matching: None, within: None, hidden: None }
    }
}

impl Rule<'_> {
    /// # Errors
    /// Two options make no sense together, or one does not suit pixels of this many channels.
    pub fn check(&self, channels: usize, from_edge: bool) -> Result<(), Error> {
        let spread = self.spread;
        let conflicts = [
            ("match", "border", self.matching.is_some() && self.border.is_some()),
            ("floating", "border", spread.floating && self.border.is_some()),
            // A fill from the edge may have both, since the colour then chooses the seeds.
            ("floating", "match", spread.floating && self.matching.is_some() && !from_edge),
            ("everywhere", "floating", spread.everywhere && spread.floating),
            ("everywhere", "gap", spread.everywhere && spread.gap > 0),
            ("soft", "grow", spread.soft && spread.grow > 0.0),
        ];
        if let Some((first, second, _)) = conflicts.into_iter().find(|conflict| conflict.2) {
            return Err(Error::Conflict { first, second });
        }
        let counts = [spread.below.len(), spread.above.len()];
        if let Some(found) = counts.into_iter().find(|&count| count > 1 && count != channels) {
            return Err(Error::WrongTolerances { channels, found });
        }
        if spread.grow >= 0.0 { Ok(()) } else { Err(Error::Distance) }
    }

    /// Whether a fill paints just the joined pixels of some colours.
    pub(super) fn is_by_colour(&self) -> bool {
        self.spread.is_by_colour()
            && !self.spread.soft
            && self.within.is_none()
            && self.hidden.is_none()
    }

    /// Whether a region is the same from any of its pixels, which the region graph needs.
    pub(super) fn is_exact(&self) -> bool {
        self.is_by_colour() && self.spread.is_strict() && self.centre().is_none()
    }

    /// The colour that is measured from, unless it is the seed's.
    pub(super) fn centre(&self) -> Option<&[u8]> {
        self.border.or(self.matching)
    }
}
