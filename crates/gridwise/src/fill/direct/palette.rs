//! A fill's colours, laid out for the general brushes.

use crate::fill::row_layout::RowLayout;
use crate::fill::rule::Rule;
use crate::fill::sample::{KeyRange, Pattern, PerChannel, SampleType};

/// The colours that belong to a region, and the colour to paint it, for any layout.
pub struct Palette {
    pub sample_type: SampleType,
    pub channels: usize,
    /// Whether the ranges describe the border rather than the region.
    pub inverted: bool,
    ranges: PerChannel<KeyRange>,
    /// The ranges' two parts and the paint, each repeated across a word.
    pub lows: Pattern,
    pub spans: Pattern,
    pub paint: Pattern,
}

impl Palette {
    /// For the region of `rule` whose seed has the colour `own`.
    pub fn new(layout: RowLayout, rule: &Rule<'_>, own: &[u8], paint: &[u8]) -> Self {
        let RowLayout { sample_type, channels, .. } = layout;
        let range = |(channel, bits)| sample_type.near(bits, rule.spread.centre_margin(channel));
        let centre = sample_type.split(rule.centre().unwrap_or(own));
        let ranges: PerChannel<_> = centre.enumerate().map(range).collect();
        let pixels = 64usize.div_ceil(channels);
        Self {
            sample_type,
            channels,
            inverted: rule.border.is_some(),
            lows: sample_type.repeat(ranges.iter().map(|range| range.low), pixels),
            spans: sample_type.repeat(ranges.iter().map(|range| range.span), pixels),
            paint: sample_type.repeat(sample_type.split(paint), pixels),
            ranges,
        }
    }

    /// Whether the pixel that `bytes` starts with belongs to the region.
    pub fn belongs(&self, bytes: &[u8]) -> bool {
        let sample_type = self.sample_type;
        let mut channels = self.ranges.iter().zip(bytes.chunks_exact(sample_type.bytes));
        channels.all(|(&range, sample)| sample_type.contains(range, sample_type.read(sample)))
            != self.inverted
    }
}
