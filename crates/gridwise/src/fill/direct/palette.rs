//! A fill's colours, laid out for the general brushes.

use crate::fill::layout::Layout;
use crate::fill::rule::Spread;
use crate::fill::sample::{KeyRange, SampleType};

/// The colours that belong to a region, and the colour to paint it, for any layout.
pub struct Palette {
    pub sample_type: SampleType,
    pub channels: usize,
    /// Whether the ranges describe the border rather than the region.
    pub inverted: bool,
    ranges: Vec<KeyRange>,
    /// The ranges' two parts and the paint, each repeated across a word.
    pub lows: Vec<u8>,
    pub spans: Vec<u8>,
    pub paint: Vec<u8>,
}

impl Palette {
    pub fn new(layout: Layout, inverted: bool) -> Self {
        Self {
            sample_type: layout.sample_type,
            channels: layout.channels,
            inverted,
            ranges: Vec::new(),
            lows: Vec::new(),
            spans: Vec::new(),
            paint: Vec::new(),
        }
    }

    /// Sets the ranges to the colours near `centre`, and the paint to `colour`. Returns whether that
    /// paint marks a visit, by not belonging.
    pub fn load(&mut self, centre: &[u8], spread: &Spread, colour: &[u8]) -> bool {
        let sample_type = self.sample_type;
        let range = |(channel, bits)| sample_type.near(bits, spread.margin(channel));
        self.ranges.clear();
        self.ranges.extend(sample_type.split(centre).enumerate().map(range));
        if self.belongs(colour) {
            return false;
        }
        repeat(sample_type, self.ranges.iter().map(|range| range.low), &mut self.lows);
        repeat(sample_type, self.ranges.iter().map(|range| range.span), &mut self.spans);
        repeat(sample_type, sample_type.split(colour), &mut self.paint);
        true
    }

    /// Whether the pixel that `bytes` starts with belongs to the region.
    pub fn belongs(&self, bytes: &[u8]) -> bool {
        let sample_type = self.sample_type;
        let mut channels = self.ranges.iter().zip(bytes.chunks_exact(sample_type.bytes));
        channels.all(|(&range, sample)| sample_type.contains(range, sample_type.read(sample)))
            != self.inverted
    }
}

/// Makes `pattern` a pixel's samples, over and over, until it covers a word.
fn repeat(
    sample_type: SampleType,
    pixel: impl ExactSizeIterator<Item = u64>,
    pattern: &mut Vec<u8>,
) {
    let length = (64 + pixel.len()) * sample_type.bytes;
    pattern.clear();
    pattern.reserve(2 * length);
    pattern.resize(pixel.len() * sample_type.bytes, 0);
    for (bits, bytes) in pixel.zip(pattern.chunks_exact_mut(sample_type.bytes)) {
        sample_type.write(bits, bytes);
    }
    while pattern.len() < 64 * sample_type.bytes {
        pattern.extend_from_within(..);
    }
}
