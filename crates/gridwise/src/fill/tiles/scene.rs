//! An image and its masks, turned to the engine's axes.

use fearless_simd::Level;
use smallvec::smallvec;

use super::ahead::Ahead;
use super::matcher::Matcher;
use super::plane::Plane;
use super::tile::{SIDE, Tile};
use super::tiling::{Key, Tiling};
use crate::fallible::collected;
use crate::fill::rule::{Rule, Spread};
use crate::fill::strided::{View, Voxel};
use crate::fill::tolerance::Margin;
use crate::{halt, threads};

pub struct Scene<'a> {
    pub tiling: Tiling,
    pub image: View<'a>,
    /// A pixel is entered only if it matches all of these.
    gates: Vec<Matcher<'a>>,
}

impl<'a> Scene<'a> {
    pub fn new(level: Level, image: View<'a>, rule: &Rule<'a>) -> Self {
        Self::with_masks(Tiling::new(level, &image.layout), image, rule.within, rule.hidden)
    }

    /// The masks are as in a [`Rule`].
    pub fn with_masks(
        tiling: Tiling,
        image: View<'a>,
        within: Option<View<'a>>,
        hidden: Option<View<'a>>,
    ) -> Self {
        let gate = |(mask, wanted): (Option<View<'a>>, bool)| {
            let mask = mask?.turned(tiling.axes);
            let zero = mask.layout.sample_type.near(0, Margin::default());
            Some(Matcher::new(mask, smallvec![zero; mask.layout.channels], wanted))
        };
        let gates = [(within, true), (hidden, false)].into_iter().filter_map(gate).collect();
        Self { tiling, image: image.turned(tiling.axes), gates }
    }

    /// The pixels that a fill may enter: those that pass the masks, and `matcher` if there is one.
    pub fn open<'s>(&'s self, matcher: Option<&'s Matcher<'a>>) -> Ahead<'s, Tile> {
        Ahead::new(&self.tiling, self.pixel_bytes(matcher), move |first, count| {
            self.strip(matcher, first, count)
        })
    }

    /// All the [open](Self::open) pixels at once.
    pub fn all_open(&self, matcher: Option<&Matcher<'a>>) -> Plane {
        let tiling = &self.tiling;
        let mut tiles = collected(tiling.keys().map(|key| (key, Tile::Empty)));
        let rows = tiles.chunks_mut(tiling.counts[2]);
        let bytes = tiling.sides.iter().product::<usize>() * self.pixel_bytes(matcher);
        threads::for_each(
            threads::worth(bytes),
            rows.flat_map(|row| row.chunks_mut(tiling.widest_strip)),
            |strip| {
                halt::progress(strip.len() * SIDE);
                let made = self.strip(matcher, strip[0].0, strip.len());
                strip.iter_mut().zip(made).for_each(|((_, tile), made)| *tile = made);
            },
        );
        Plane::of_tiles(tiling, tiles)
    }

    fn strip(&self, matcher: Option<&Matcher<'a>>, first: Key, count: usize) -> Vec<Tile> {
        let words = first.word..first.word + count;
        let mut strip: Vec<_> =
            words.map(|word| self.tiling.inside(Key { word, ..first })).collect();
        self.narrow(matcher, first, &mut strip);
        strip
    }

    /// The bytes that are read to tell whether a pixel is open.
    fn pixel_bytes(&self, matcher: Option<&Matcher<'a>>) -> usize {
        self.gates.len() + matcher.map_or(0, |_| self.image.layout.pixel_bytes())
    }

    /// Keeps the [open](Self::open) pixels, in a strip that begins at `first`.
    pub fn narrow(&self, matcher: Option<&Matcher<'a>>, first: Key, strip: &mut [Tile]) {
        for test in self.gates.iter().chain(matcher) {
            test.narrow(&self.tiling, first, strip);
        }
    }

    /// A pixel's samples, each in canonical form.
    #[inline]
    pub fn colour(&self, at: Voxel) -> impl Iterator<Item = u64> {
        self.image.samples(at).map(|bits| self.image.layout.sample_type.canonical(bits))
    }

    pub fn zeros(&self) -> Matcher<'a> {
        self.matcher(&vec![0; self.image.layout.channels], &Spread::default(), false)
    }

    pub fn matcher(&self, centre: &[u64], spread: &Spread, is_border: bool) -> Matcher<'a> {
        let sample_type = self.image.layout.sample_type;
        let range = |(channel, &bits)| sample_type.near(bits, spread.centre_margin(channel));
        Matcher::new(self.image, centre.iter().enumerate().map(range).collect(), is_border)
    }
}
