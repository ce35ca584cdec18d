//! One fill, straight on the pixels, 64 samples at a time.
//!
//! A *word* is up to 64 samples of one row, as one bit each. Vector compares say which samples
//! belong to the region, arithmetic spreads the fill along the word, and the result seeds the
//! words above and below.
//!
//! ```text
//!   open    1 1 1 0 1 1 1 1 0 1 1
//!   seeds   . . . . . 1 . . . . .
//!   filled  . . . . 1 1 1 1 . . .
//! ```
//!
//! Pictures show a word as its pixels lie, with bit 0 on the left. So `<< 1` moves a bit to the
//! right, and a carry runs to the right too.
//!
//! [`sweep`] orders the work, [`brush`] compares and paints, and [`surface`] joins the two. Paint
//! is the only mark of a visit. Where it cannot be, or the rule asks for more than colours, the
//! fill goes to [`tiles`].

mod brush;
mod palette;
mod seeds;
mod surface;
mod sweep;
mod words;

use fearless_simd::{Level, dispatch};

use super::lattice::{Lattice, View};
use super::layout::Layout;
use super::region::Tally;
use super::rule::Rule;
use super::tiles::{self, Footprint};
use super::vector::with_width;
use super::{Region, Seeds};
use crate::Position;
use crate::neighbours::neighbours;
use brush::{Exact, Ranged, Scalar};
use palette::Palette;
use surface::Surface;
use sweep::Sweep;
use words::Words;

/// Fills one image under one rule, and keeps its buffers from one fill to the next.
pub struct Filler<'a> {
    level: Level,
    layout: Layout,
    /// Of the flattened layout, which is how the sweep sees the image.
    words: Words,
    rule: &'a Rule<'a>,
    is_exact: bool,
    /// Whether a pixel is one lane, compared for equal bits.
    one_lane: bool,
    palette: Palette,
    sweep: Sweep,
}

impl<'a> Filler<'a> {
    pub fn new(level: Level, layout: Layout, rule: &'a Rule<'a>) -> Self {
        let is_exact = rule.is_exact();
        let bitwise = is_exact && layout.sample_type.is_bitwise();
        let layout = if bitwise { layout.packed() } else { layout };
        let words = Words::new(layout.flattened());
        Self {
            level,
            layout,
            words,
            rule,
            is_exact,
            one_lane: bitwise && layout.channels == 1,
            palette: Palette::new(layout, rule.border.is_some()),
            sweep: Sweep::new(words, rule.spread.connectivity()),
        }
    }

    /// Paints the region at `seed`, and measures it even if nothing changes.
    pub fn fill(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> Region {
        match self.sweep(pixels, seed, colour) {
            Some(tally) => tally.region(self.layout),
            None => self.paint_by_tiles(pixels, seed, colour).region(),
        }
    }

    /// Paints the region at `seed`, and returns how many words that took.
    pub fn repaint(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> usize {
        if self.is_exact && self.pixel(pixels, seed) == colour {
            return 0;
        }
        if self.is_speck(pixels, seed) {
            pixels[self.layout.offset(seed)..][..colour.len()].copy_from_slice(colour);
            return 0;
        }
        match self.sweep(pixels, seed, colour) {
            Some(_) => self.sweep.work(),
            None => self.paint_by_tiles(pixels, seed, colour).work(),
        }
    }

    /// Whether the seed is surely a region by itself. Asking reads three cache lines, where a sweep
    /// would read three whole words.
    fn is_speck(&self, pixels: &[u8], seed: Position) -> bool {
        let colour = |at: Position| self.layout.sample_type.read(&pixels[self.layout.offset(at)..]);
        if !self.one_lane {
            return false;
        }
        let own = colour(seed);
        let sides = (self.layout.shape.rows, self.layout.shape.columns);
        neighbours(sides, seed, self.sweep.connectivity()).all(|next| colour(next) != own)
    }

    fn pixel<'p>(&self, pixels: &'p [u8], at: Position) -> &'p [u8] {
        &pixels[self.layout.offset(at)..][..self.layout.pixel_bytes()]
    }

    /// Paints the region, unless a sweep cannot.
    fn sweep(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> Option<Tally> {
        let sample_type = self.layout.sample_type;
        let words = self.words;
        let start = self.layout.shape.index_inside(seed);
        if self.one_lane {
            let old = sample_type.read(self.pixel(pixels, seed));
            let new = sample_type.read(colour);
            return (old != new).then(|| {
                with_width!(sample_type.bytes, |W| dispatch!(self.level, simd => {
                    let brush = Exact::<_, W>::new(simd, old, new);
                    self.sweep.run(&mut Surface { brush, pixels, words }, start)
                }))
            });
        }
        if !self.rule.is_by_colour() {
            return None;
        }
        let centre = self.rule.centre().unwrap_or(self.pixel(pixels, seed));
        self.palette.aim(centre, self.rule.spread);
        if self.palette.belongs(colour) {
            return None;
        }
        self.palette.load(colour);
        Some(if words.bit_per_sample() {
            with_width!(sample_type.bytes, |W| dispatch!(self.level, simd => {
                let brush = Ranged::<_, W>::new(simd, &self.palette, words);
                self.sweep.run(&mut Surface { brush, pixels, words }, start)
            }))
        } else {
            self.sweep.run(&mut Surface { brush: Scalar(&self.palette), pixels, words }, start)
        })
    }

    fn paint_by_tiles(&self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> Footprint {
        let lattice = Lattice::of_layout(self.layout);
        let image = View { bytes: pixels, lattice };
        let footprint = tiles::select(self.level, image, Seeds::Pixels(&[seed]), self.rule);
        footprint.paint(pixels, &lattice, colour);
        footprint
    }
}
