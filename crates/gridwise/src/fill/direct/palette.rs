//! A fill's colours, laid out for the general brushes.

use crate::fill::layout::Layout;
use crate::fill::rule::Spread;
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
    pub fn new(layout: Layout, inverted: bool) -> Self {
        Self {
            sample_type: layout.sample_type,
            channels: layout.channels,
            inverted,
            ranges: PerChannel::new(),
            lows: Pattern::new(),
            spans: Pattern::new(),
            paint: Pattern::from_elem(0, 64 * layout.sample_type.bytes),
        }
    }

    /// Sets the ranges to the colours near `centre`.
    pub fn aim(&mut self, centre: &[u8], spread: &Spread) {
        let sample_type = self.sample_type;
        let range = |(channel, bits)| sample_type.near(bits, spread.margin(channel));
        self.ranges.clear();
        self.ranges.extend(sample_type.split(centre).enumerate().map(range));
        self.lows = self.across_a_word(self.ranges.iter().map(|range| range.low));
        self.spans = self.across_a_word(self.ranges.iter().map(|range| range.span));
    }

    /// As [`aim`](Self::aim), and sets the paint. Returns whether that marks a visit, by not belonging.
    pub fn load(&mut self, centre: &[u8], spread: &Spread, colour: &[u8]) -> bool {
        self.aim(centre, spread);
        self.paint = self.across_a_word(self.sample_type.split(colour));
        !self.belongs(colour)
    }

    fn across_a_word(&self, pixel: impl ExactSizeIterator<Item = u64>) -> Pattern {
        self.sample_type.repeat(pixel, 64usize.div_ceil(self.channels))
    }

    /// Whether the pixel that `bytes` starts with belongs to the region.
    pub fn belongs(&self, bytes: &[u8]) -> bool {
        let sample_type = self.sample_type;
        let mut channels = self.ranges.iter().zip(bytes.chunks_exact(sample_type.bytes));
        channels.all(|(&range, sample)| sample_type.contains(range, sample_type.read(sample)))
            != self.inverted
    }
}
