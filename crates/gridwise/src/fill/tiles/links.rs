//! For a floating range: which steps between neighbours a fill may take.

use fearless_simd::{Simd, dispatch};

use super::channels::Channels;
use super::rows::{Reader, layers};
use super::steps::Step;
use super::tile::{SIDE, Tile, Words};
use super::tiling::{Key, Tiling};
use crate::fill::lattice::View;
use crate::fill::rule::Spread;
use crate::fill::sample::{Kind, SampleType};
use crate::fill::tolerance::Margin;
use crate::fill::vector::{self, BYTES, with_width};

/// For one step, a bit at each pixel that it starts from.
#[derive(Default)]
pub struct Link {
    /// Whether the step may be taken.
    pub forth: Tile,
    /// Whether it may be taken back, if that is another matter.
    back: Option<Tile>,
}

impl Link {
    #[inline(always)]
    pub fn back(&self) -> &Tile {
        self.back.as_ref().unwrap_or(&self.forth)
    }
}

pub struct Links<'a> {
    image: View<'a>,
    /// One for each layer.
    limits: Vec<Limits>,
    channels: Channels,
    is_symmetric: bool,
}

/// The margins of a layer's channels, repeated across a word.
#[derive(Default)]
struct Limits {
    /// For integers, as samples.
    below: Vec<u8>,
    above: Vec<u8>,
    /// For floats.
    margins: Vec<Margin>,
}

impl Limits {
    fn new(sample_type: SampleType, margins: &[Margin]) -> Self {
        if sample_type.kind == Kind::Float {
            return Self { margins: margins.repeat(SIDE), ..Self::default() };
        }
        let side = |of: fn(&Margin) -> u64| {
            let limits = margins.iter().map(|margin| of(margin).min(sample_type.ones()));
            sample_type.join(limits).repeat(SIDE)
        };
        let below = side(|margin| margin.below.whole);
        Self { below, above: side(|margin| margin.above.whole), ..Self::default() }
    }

    /// Which of a part's samples may step from `from` to `to`.
    #[inline(always)]
    fn test<S: Simd, const W: usize>(
        &self,
        simd: S,
        kind: Kind,
        part: usize,
        [from, to]: [&[u8]; 2],
    ) -> u64 {
        if W > 1 && kind == Kind::Float {
            let float = |bytes: &[u8]| {
                let sample_type = SampleType { kind, bytes: W };
                sample_type.float(sample_type.read(bytes))
            };
            let pairs = from.chunks_exact(W).zip(to.chunks_exact(W));
            let mut word = 0;
            for (bit, (margin, (from, to))) in
                self.margins[part * SIDE..].iter().zip(pairs).enumerate()
            {
                word |= u64::from(margin.admits(float(from), float(to))) << bit;
            }
            return word;
        }
        let [below, above] =
            [&self.below, &self.above].map(|side| &side[part * SIDE * W..][..SIDE * W]);
        let mut word = 0;
        for offset in (0..2 * W).map(|n| n * BYTES) {
            let from = vector::ranks::<S, W>(simd, &from[offset..], kind);
            let to = vector::ranks::<S, W>(simd, &to[offset..], kind);
            let below = vector::load(simd, &below[offset..]);
            let above = vector::load(simd, &above[offset..]);
            word |= vector::near::<S, W>(from, to, below, above) << (offset / W);
        }
        word
    }
}

impl<'a> Links<'a> {
    pub fn new(image: View<'a>, spread: &Spread) -> Self {
        let lattice = &image.lattice;
        let margins: Vec<_> = (0..lattice.channels).map(|channel| spread.margin(channel)).collect();
        let limits: Vec<_> = layers(lattice)
            .map(|(first, layer)| {
                Limits::new(layer.sample_type, &margins[first..][..layer.channels])
            })
            .collect();
        Self {
            image,
            channels: Channels::new(lattice.channels / limits.len()),
            limits,
            is_symmetric: margins.iter().all(|margin| margin.below == margin.above),
        }
    }

    /// For a step that does not go left. Bits whose step leaves the image mean nothing.
    pub fn link(&self, tiling: &Tiling, key: Key, step: Step) -> Link {
        let test = |is_back: bool| {
            with_width!(self.image.lattice.sample_type.bytes, |W| {
                dispatch!(tiling.level, simd => self.test::<_, W>(simd, tiling, key, step, is_back))
            })
        };
        Link { forth: test(false), back: (!self.is_symmetric).then(|| test(true)) }
    }

    #[inline(always)]
    fn test<S: Simd, const W: usize>(
        &self,
        simd: S,
        tiling: &Tiling,
        key: Key,
        step: Step,
        is_back: bool,
    ) -> Tile {
        let corner = tiling.corner(key);
        let (rows, columns) = tiling.extent(key);
        let [slice, top, left] = [0, 1, 2].map(|axis| corner[axis].wrapping_add_signed(step[axis]));
        let columns_after = (tiling.sides[2] - left).min(SIDE);
        if slice >= tiling.sides[0] || columns_after == 0 {
            return Tile::Empty;
        }
        let kind = self.image.lattice.sample_type.kind;
        let mut allowed: Words = [u64::MAX; SIDE];
        let mut parts = vec![[0; SIDE]; self.channels.count()];
        for ((_, lattice), limits) in layers(&self.image.lattice).zip(&self.limits) {
            let [mut before, mut after] = [View { lattice, ..self.image }; 2].map(Reader::new);
            for row in (0..rows).filter(|&row| top.wrapping_add(row) < tiling.sides[1]) {
                let before = before.read([corner[0], corner[1] + row, corner[2]], columns);
                let after = after.read([slice, top.wrapping_add(row), left], columns_after);
                let (from, to) = if is_back { (after, before) } else { (before, after) };
                let pairs = from.chunks_exact(SIDE * W).zip(to.chunks_exact(SIDE * W));
                for (part, (words, pair)) in parts.iter_mut().zip(pairs).enumerate() {
                    words[row % SIDE] = limits.test::<S, W>(simd, kind, part, pair.into());
                }
            }
            self.channels.keep_whole(&parts, &mut allowed[..rows]);
        }
        Tile::of(&allowed[..tiling.height])
    }
}
