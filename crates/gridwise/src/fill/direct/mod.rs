//! One fill, straight on the pixels: a scanline fill that takes 64 samples at a time.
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
//! Most regions are filled depth first, by a [`walk`]. A large region is cut into [`slabs`], each
//! of which a thread fills row by row with a [`sweep`]; an image of very few rows is swept too. A
//! [`brush`] compares and paints words, and a [`surface`] offers it to the walk and the sweep.
//! There is no set of visited pixels: the new colour, or a [mask](marks), marks a visit. The fill
//! goes to [`tiles`] if the new colour is within the tolerance, if the rule asks for more than
//! colours, or if the walk finds the region too tangled.

mod brush;
mod extent;
mod marks;
mod palette;
mod pen;
mod pillar;
mod row;
mod search;
mod slabs;
mod stretches;
mod surface;
mod sweep;
mod walk;
mod words;

use fearless_simd::Level;
use prefetch_index::prefetch_index;

use super::row_layout::RowLayout;
use super::rule::Rule;
use super::sample::Pixel;
use super::strided::{StridedLayout, View};
use super::tiles::{self, Channels, Coat, Footprint};
use super::vector::with_width;
use super::{Region, Seeds};
use crate::Position;
use crate::fallible::has_room_for;
use crate::halt::{self, Ignored};
use crate::neighbours::neighbours;
use marks::MarkPen;
use palette::Palette;
use pen::{LanePen, Pen, RangePen};
use search::Search;
use words::{Note, Words};

/// In a batch, a fill tries slabs only if the fill before it took this much work.
const MIN_SCOUTED_WORK: usize = if crate::IS_MINIATURE { 16 } else { 1 << 12 };

/// A fill's pending seeds take less than a byte for each pixel. A host that watches its memory
/// reserves enough for an image of this many pixels.
const ALWAYS_AFFORDABLE: usize = 1 << 24;

/// Fills one image under one rule, and keeps its buffers from one fill to the next.
pub struct Filler<'a> {
    level: Level,
    layout: RowLayout,
    rule: &'a Rule<'a>,
    is_exact: bool,
    /// Whether it paints as it goes. If memory might run out halfway, it does not.
    is_direct: bool,
    /// Whether a pixel is one lane, compared for equal bits.
    one_lane: bool,
    /// It sees an image of one column as [one row](RowLayout::flattened).
    search: Search,
}

impl<'a> Filler<'a> {
    pub fn new(level: Level, layout: RowLayout, rule: &'a Rule<'a>) -> Self {
        let is_exact = rule.is_exact();
        let bitwise = is_exact && layout.sample_type.is_bitwise();
        let layout = if bitwise { layout.packed() } else { layout };
        let words = Words::new(layout.flattened());
        let cells = layout.shape.cells();
        let is_direct = rule.is_by_colour() && (cells <= ALWAYS_AFFORDABLE || has_room_for(cells));
        Self {
            level,
            layout,
            rule,
            is_exact,
            is_direct,
            one_lane: is_direct && bitwise && layout.channels == 1,
            search: Search::new(words, rule.spread.connectivity()),
        }
    }

    /// Whether a fill that is halted may leave a part of its region painted.
    pub fn is_direct(&self) -> bool {
        self.is_direct
    }

    /// Whether [`repaint_lanes`](Self::repaint_lanes) will do.
    pub fn has_one_lane(&self) -> bool {
        self.one_lane
    }

    /// Paints the region at `seed`, and measures it even if nothing changes.
    pub fn fill(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> Region {
        let rest = self.paint(pixels, seed, colour);
        let direct = self.search.tally().region(self.layout);
        direct.and(rest.map(|rest| rest.region()).unwrap_or_default())
    }

    /// Paints the region at `seed`, and returns how many words that took.
    pub fn repaint(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> usize {
        if self.is_exact && self.layout.pixel(pixels, seed) == colour {
            return 0;
        }
        self.paint(pixels, seed, colour).map_or(0, |rest| rest.work()) + self.search.work()
    }

    /// As [`repaint`](Self::repaint), for one of many fills on pixels of one lane. It has less
    /// set-up, and a program that calls only this, such as the site, links none of the other
    /// kernels.
    #[inline]
    pub fn repaint_lanes(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> usize {
        debug_assert!(self.one_lane);
        if with_width!(colour.len(), |W| self.paint_speck::<W>(pixels, seed, colour)) {
            return 0;
        }
        // Probing for a large region would slow a small fill, and the fills of a batch are mostly
        // of like size.
        let fill =
            if self.search.work() < MIN_SCOUTED_WORK { slabs::fill_alone } else { slabs::fill };
        let (note, pen) = (self.start(seed, false), self.lane_pen(pixels, seed, colour));
        fill(&pen, &mut self.search, pixels, note);
        self.search.work()
    }

    /// Sets the region at `seed` in a mask of zeros, for a rule that goes by colour. Returns false
    /// if some or all of that is left to tiles.
    pub fn mark(&mut self, pixels: &[u8], seed: Position, mask: &mut [u8]) -> bool {
        if !self.search.words.bit_per_sample() {
            return false;
        }
        let note = self.start(seed, true);
        let own = self.layout.pixel(pixels, seed);
        // It paints nothing, so any colour will do.
        let palette = Palette::new(self.layout, self.rule, own, own);
        let colours = RangePen { level: self.level, palette: &palette };
        let pen = MarkPen { colours, pixels, channels: Channels::new(self.layout.channels) };
        slabs::fill(&pen, &mut self.search, mask, note);
        self.search.abandon().is_empty()
    }

    /// Starts fetching the pixels that a fill looks at first.
    #[inline]
    pub fn touch(&self, pixels: &[u8], seed: Position) {
        let at = self.layout.offset(seed);
        let around = [at.wrapping_sub(self.layout.stride), at, at + self.layout.stride];
        around.into_iter().for_each(|at| prefetch_index(pixels, at));
    }

    /// Does a fill that changes one pixel or none, if this is one. That reads three cache lines,
    /// where a search would read three whole words.
    #[inline(always)]
    fn paint_speck<const W: usize>(
        &self,
        pixels: &mut [u8],
        seed: Position,
        colour: &[u8],
    ) -> bool {
        let read = |at: Position| &pixels[self.layout.offset(at)..][..W];
        let own = read(seed);
        let sides = (self.layout.shape.rows, self.layout.shape.columns);
        let is_speck = own == &colour[..W]
            || neighbours(sides, seed, self.search.connectivity).all(|next| read(next) != own);
        if is_speck {
            pixels[self.layout.offset(seed)..][..W].copy_from_slice(&colour[..W]);
        }
        is_speck
    }

    fn start(&mut self, seed: Position, may_give_up: bool) -> Note {
        self.search.walk.may_give_up = may_give_up;
        self.search.restart();
        Note::of_pixel(&self.search.words, self.layout.shape.index_inside(seed))
    }

    fn lane_pen(&self, pixels: &[u8], seed: Position, colour: &[u8]) -> LanePen {
        let sample_type = self.layout.sample_type;
        let old = sample_type.read(self.layout.pixel(pixels, seed));
        LanePen { level: self.level, bytes: sample_type.bytes, old, new: sample_type.read(colour) }
    }

    /// Paints the region. Returns the part that was left to tiles.
    fn paint(&mut self, pixels: &mut [u8], seed: Position, colour: &[u8]) -> Option<Footprint> {
        let note = self.start(seed, true);
        if !self.is_direct {
            return Some(self.paint_by_tiles(pixels, &[seed], self.rule, colour));
        }
        let own = Pixel::from_slice(self.layout.pixel(pixels, seed));
        let palette;
        let pen: &dyn Pen = if self.one_lane && *own != *colour {
            &self.lane_pen(pixels, seed, colour)
        } else {
            palette = Palette::new(self.layout, self.rule, &own, colour);
            // Paint cannot mark a visit if the new colour itself belongs to the region.
            if palette.belongs(colour) {
                return Some(self.paint_by_tiles(pixels, &[seed], self.rule, colour));
            }
            &RangePen { level: self.level, palette: &palette }
        };
        let _begun = halt::ignore(Ignored::Memory);
        slabs::fill(pen, &mut self.search, pixels, note);

        let seeds = self.search.abandon();
        if seeds.is_empty() {
            return None;
        }
        debug_assert!(!self.layout.can_flatten(), "one row is no tangle");
        let matching = self.rule.border.is_none().then_some(self.rule.centre().unwrap_or(&own));
        Some(self.paint_by_tiles(pixels, &seeds, &Rule { matching, ..*self.rule }, colour))
    }

    fn paint_by_tiles(
        &self,
        pixels: &mut [u8],
        seeds: &[Position],
        rule: &Rule<'_>,
        colour: &[u8],
    ) -> Footprint {
        let layout = StridedLayout::of_rows(self.layout);
        let image = View { bytes: pixels, layout };
        let footprint = tiles::select(self.level, image, Seeds::Pixels(seeds), rule);
        let coat = Coat::new(&footprint, image, rule, colour);
        let with_rim = rule.spread.soft.then(|| coat.footprint().into_owned());
        let _whole = halt::ignore(Ignored::Everything);
        coat.paint(pixels, &layout);
        with_rim.unwrap_or(footprint)
    }
}
