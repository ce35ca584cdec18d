//! Which pixels of a tile are near a colour.

use fearless_simd::{Simd, dispatch};

use super::channels::Channels;
use super::rows::{Reader, layers};
use super::tile::{SIDE, Tile, Words};
use super::tiling::{Key, Tiling};
use crate::fill::lattice::View;
use crate::fill::sample::{KeyRange, Kind};
use crate::fill::vector::{self, BYTES, with_width};

pub struct Matcher<'a> {
    image: View<'a>,
    /// One for each channel.
    ranges: Vec<KeyRange>,
    /// Whether the ranges describe the border rather than the region.
    is_inverted: bool,
    interleaved: Option<Interleaved>,
}

/// For a layer of several channels: the two parts of their ranges, repeated across a word.
struct Interleaved {
    channels: Channels,
    lows: Vec<u8>,
    spans: Vec<u8>,
}

impl<'a> Matcher<'a> {
    pub fn new(image: View<'a>, ranges: Vec<KeyRange>, is_inverted: bool) -> Self {
        let sample_type = image.lattice.sample_type;
        let repeated =
            |part: fn(&KeyRange) -> u64| sample_type.join(ranges.iter().map(part)).repeat(SIDE);
        let interleaved = layers(&image.lattice)
            .next()
            .filter(|(_, layer)| layer.channels > 1)
            .map(|_| Interleaved {
                channels: Channels::new(ranges.len()),
                lows: repeated(|range| range.low),
                spans: repeated(|range| range.span),
            });
        Self { image, ranges, is_inverted, interleaved }
    }

    /// Those of `wanted` that match.
    pub fn test(&self, tiling: &Tiling, key: Key, wanted: Tile) -> Tile {
        if wanted.is_empty() {
            return wanted;
        }
        with_width!(self.image.lattice.sample_type.bytes, |W| {
            dispatch!(tiling.level, simd => self.test_lanes::<_, W>(simd, tiling, key, &wanted))
        })
    }

    #[inline(always)]
    fn test_lanes<S: Simd, const W: usize>(
        &self,
        simd: S,
        tiling: &Tiling,
        key: Key,
        wanted: &Tile,
    ) -> Tile {
        let [slice, top, left] = tiling.corner(key);
        let (rows, columns) = tiling.extent(key);
        let is_float = W > 1 && self.image.lattice.sample_type.kind == Kind::Float;
        let mut near: Words = [u64::MAX; SIDE];
        for (first, lattice) in layers(&self.image.lattice) {
            let mut reader = Reader::new(View { lattice, ..self.image });
            if let Some(Interleaved { channels, lows, spans }) = &self.interleaved {
                let mut parts = vec![[0; SIDE]; channels.count()];
                for row in 0..rows {
                    let samples =
                        reader.read([slice, top + row, left], columns).chunks_exact(SIDE * W);
                    let ranges = lows.chunks_exact(SIDE * W).zip(spans.chunks_exact(SIDE * W));
                    for ((part, samples), (lows, spans)) in
                        parts.iter_mut().zip(samples).zip(ranges)
                    {
                        let mut word = 0;
                        for offset in (0..2 * W).map(|n| n * BYTES) {
                            let keys = vector::keys::<S, W>(simd, &samples[offset..], is_float);
                            let low = vector::load(simd, &lows[offset..]);
                            let span = vector::load(simd, &spans[offset..]);
                            word |= vector::within::<S, W>(keys, low, span) << (offset / W);
                        }
                        part[row % SIDE] = word;
                    }
                }
                channels.keep_whole(&parts, &mut near[..rows]);
            } else {
                let low = vector::splat::<S, W>(simd, self.ranges[first].low);
                let span = vector::splat::<S, W>(simd, self.ranges[first].span);
                for (row, near) in near[..rows].iter_mut().enumerate() {
                    let samples = &reader.read([slice, top + row, left], columns)[..SIDE * W];
                    let mut word = 0;
                    for offset in (0..2 * W).map(|n| n * BYTES) {
                        let keys = vector::keys::<S, W>(simd, &samples[offset..], is_float);
                        word |= vector::within::<S, W>(keys, low, span) << (offset / W);
                    }
                    *near &= word;
                }
            }
        }
        let invert = if self.is_inverted { u64::MAX } else { 0 };
        let near = &mut near[..tiling.height];
        near.iter_mut()
            .zip(wanted.words())
            .for_each(|(near, wanted)| *near = (*near ^ invert) & wanted);
        Tile::of(near)
    }
}
