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
//! [`sweep`] orders the work, [`brush`] compares and paints, and [`surface`] joins the two.

mod brush;
mod palette;
mod seeds;
mod spread;
mod surface;
mod sweep;
mod visited;
mod words;

use fearless_simd::{Level, dispatch};

use super::layout::Layout;
use super::options::Rule;
use super::region::Tally;
use super::sample::Kind;
use super::vector::with_width;
use super::{Region, Tolerance};
use crate::Position;
use crate::neighbours::neighbours;
use brush::{Brush, Exact, Ranged, Scalar};
use palette::Palette;
use surface::{Marking, Painting};
use sweep::Sweep;
use visited::Visited;
use words::Words;

/// Fills one image under one rule, and keeps its buffers from one fill to the next.
pub struct Filler<'a> {
    level: Level,
    layout: Layout,
    /// Of the flattened layout, which is how the sweep sees the image.
    words: Words,
    tolerance: Tolerance,
    border: Option<&'a [u8]>,
    /// Whether a pixel is one lane, compared for equal bits.
    one_lane: bool,
    palette: Palette,
    sweep: Sweep,
}

/// Evaluates `$body` with `$brush` bound to the general brush that suits the filler's layout.
macro_rules! with_general_brush {
    ($filler:ident, |$brush:ident| $body:expr) => {
        if $filler.words.bit_per_sample() {
            with_width!($filler.layout.sample_type.bytes, |W| dispatch!($filler.level, simd => {
                let $brush = Ranged::<_, W>::new(simd, &$filler.palette, $filler.words);
                $body
            }))
        } else {
            let $brush = Scalar(&$filler.palette);
            $body
        }
    };
}

impl<'a> Filler<'a> {
    pub fn new(level: Level, layout: Layout, rule: &Rule<'a>) -> Self {
        let bitwise = rule.is_exact() && layout.sample_type.kind != Kind::Float;
        let layout = if bitwise { layout.packed() } else { layout };
        let words = Words::new(layout.flattened());
        Self {
            level,
            layout,
            words,
            tolerance: rule.tolerance,
            border: rule.border,
            one_lane: bitwise && layout.channels == 1,
            palette: Palette::new(layout, rule.border.is_some()),
            sweep: Sweep::new(words, rule.connectivity),
        }
    }

    /// Paints the region at `seed`, and measures it even if nothing changes.
    pub fn fill(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> Region {
        self.paint(pixels, seed, colour).region(self.layout)
    }

    /// Paints the region at `seed`, and returns how many words that took.
    pub fn repaint(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> usize {
        let exact = self.border.is_none() && self.tolerance == Tolerance::default();
        if exact && self.pixel(pixels, seed) == colour {
            return 0;
        }
        if self.is_speck(pixels, seed) {
            pixels[self.layout.offset(seed)..][..colour.len()].copy_from_slice(colour);
            return 0;
        }
        self.paint(pixels, seed, colour);
        self.sweep.work()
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

    /// The region at `seed`, as one value a pixel in reading order.
    pub fn mask(&mut self, pixels: &[u8], seed: Position) -> Vec<bool> {
        self.aim(pixels, seed);
        let (_, visited) = self.mark(pixels, seed);
        let mut mask = vec![false; self.layout.shape.cells()];
        visited.for_each(|row, word, bits| self.words.unpack(row, word, bits, &mut mask));
        mask
    }

    fn pixel<'p>(&self, pixels: &'p [u8], at: Position) -> &'p [u8] {
        &pixels[self.layout.offset(at)..][..self.layout.pixel_bytes()]
    }

    /// Sets the palette to the colours that belong to the seed's region.
    fn aim(&mut self, pixels: &[u8], seed: Position) {
        let centre = self.border.unwrap_or(self.pixel(pixels, seed));
        self.palette.aim(centre, self.tolerance);
    }

    fn paint(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> Tally {
        let sample_type = self.layout.sample_type;
        let words = self.words;
        let start = self.layout.shape.index_inside(seed);
        if self.one_lane {
            let old = sample_type.read(self.pixel(pixels, seed));
            let new = sample_type.read(colour);
            if old != new {
                return with_width!(sample_type.bytes, |W| dispatch!(self.level, simd => {
                    let brush = Exact::<_, W>::new(simd, old, new);
                    self.sweep.run(&mut Painting { brush, pixels, words }, start)
                }));
            }
        }
        self.aim(pixels, seed);
        self.palette.load(colour);
        if !self.palette.belongs(colour) {
            return with_general_brush!(self, |brush| {
                self.sweep.run(&mut Painting { brush, pixels, words }, start)
            });
        }
        // Painted pixels would still belong, so paint cannot serve as the mark of a visit.
        let (tally, visited) = self.mark(pixels, seed);
        with_general_brush!(self, |brush| visited.for_each(
            #[inline(always)]
            |row, word, bits| brush.paint(&mut pixels[words.offset(row, word)..], bits)
        ));
        tally
    }

    fn mark(&mut self, pixels: &[u8], seed: Position) -> (Tally, Visited) {
        let words = self.words;
        let start = self.layout.shape.index_inside(seed);
        let mut visited = Visited::new(words);
        let tally = with_general_brush!(self, |brush| {
            self.sweep.run(&mut Marking { brush, pixels, words, visited: &mut visited }, start)
        });
        (tally, visited)
    }
}
