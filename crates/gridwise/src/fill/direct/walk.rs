//! The order of work for most regions: one [`Pillar`] at a time, depth first.
//!
//! A pillar is a column of words within a *tier* of rows. What is taken there gives *leads* into
//! the pillars around it.
//!
//! ```text
//!   . . . . | . . 1 1 | . . . .     words of four pixels
//!   . . . . | . 1 1 1 | > . . .
//!   . . . < | 1 1 1 . | . . . .     a lead to the left, one to the right with two rows,
//!   ─────────────────────────────   and one into the tier below
//!   . . . . | v v v . | . . . .
//! ```

use smallvec::SmallVec;

use super::extent::Extent;
use super::pillar::{Pillar, TIER, Taken};
use super::surface::Surface;
use super::words::{Note, Words};
use crate::Position;
use crate::fallible::List;
use crate::fill::Connectivity;
use crate::fill::vector::ones;
use crate::halt;

/// A region is a *tangle* if, after `MIN_TANGLED_PASSES`, it has taken fewer than
/// `TANGLED_BITS_PER_PASS` bits in each pass. Each pass compares and paints its words again, which
/// tiles do only once.
const MIN_TANGLED_PASSES: u64 = if crate::IS_MINIATURE { 16 } else { 2048 };
const TANGLED_BITS_PER_PASS: u64 = 32;
/// A region is *thin* if, after `MIN_THIN_WORK`, it has taken fewer than `THIN_PIXELS_PER_WORD` for
/// each word read. Every such word may miss the cache, where a tile's 64 rows lie together.
const MIN_THIN_WORK: usize = if crate::IS_MINIATURE { 256 } else { 1 << 14 };
const THIN_PIXELS_PER_WORD: u64 = 4;
/// A narrower image's rows lie together as they are, and its tiles would take a byte a pixel.
const MIN_THIN_COLUMNS: usize = 8;

/// The same seeds in some rows of a pillar.
#[derive(Clone, Copy)]
struct Lead {
    tier: u32,
    word: u32,
    from: Side,
    /// One bit for each row, numbered as in a [`Pillar`].
    rows: u64,
    bits: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
    End,
}

#[derive(Default)]
pub struct Walk {
    /// The first few are inline, since an allocation would slow a small fill.
    leads: SmallVec<[Lead; 4]>,
    /// Whether a run stops, and keeps its leads, once the region proves tangled or thin.
    pub may_give_up: bool,
}

impl Walk {
    pub fn sow(&mut self, Note { row, word, bits }: Note) {
        let (tier, row) = (row / TIER as u32, row % TIER as u32);
        self.leads.push_or_halt(Lead { tier, word, from: Side::End, rows: 2 << row, bits });
    }

    /// Removes the leads of a run that gave up, and returns their seeds, open or not.
    pub fn abandon(&mut self, words: &Words) -> Vec<Position> {
        let mut seeds = Vec::new();
        for Lead { tier, word, rows, bits, .. } in self.leads.drain(..) {
            // A corner that the fill touches may be past the row's end.
            let bits = bits & words.inside(word as usize);
            let rows = ones(rows >> 1).filter(|&row| row < TIER);
            for row in rows.map(|row| tier as usize * TIER + row).filter(|&row| row < words.rows) {
                let columns = ones(bits).map(|bit| words.column(word as usize, bit));
                seeds.extend_or_halt(columns.map(|column| Position { row, column }));
            }
        }
        seeds
    }

    /// Takes all that its seeds are joined to, unless it [gives up](Self::may_give_up).
    #[inline(always)]
    pub fn run(
        &mut self,
        surface: &mut impl Surface,
        connectivity: Connectivity,
        extent: &mut Extent,
    ) {
        let words = surface.words();
        let (mut passes, thin_bits) = (0, THIN_PIXELS_PER_WORD * u64::from(words.pixel_bits));
        while let Some(lead) = self.leads.pop() {
            let word = lead.word as usize;
            let next = if lead.from == Side::Right { word.saturating_sub(1) } else { word + 1 };
            let pillar = Pillar::new(surface, connectivity, lead.tier as usize, [word, next]);
            let taken = pillar.fill(lead.rows, lead.bits);
            extent.work += taken.work;
            halt::progress_of_total(extent.work - taken.work, extent.work);
            if taken.rows != 0 {
                let row = |bit: u32| lead.tier as usize * TIER + bit as usize - 1;
                extent.add_row(row(taken.rows.trailing_zeros()));
                extent.add_row(row(taken.rows.ilog2()));
                extent.add_words(lead.word..lead.word + 1, taken.columns, taken.count);
                self.follow(&lead, &taken, &words, connectivity);
            }
            passes += taken.passes;
            let is_tangle =
                passes >= MIN_TANGLED_PASSES && extent.bits < passes * TANGLED_BITS_PER_PASS;
            let is_thin = extent.work >= MIN_THIN_WORK
                && words.columns >= MIN_THIN_COLUMNS
                && extent.bits < extent.work as u64 * thin_bits;
            if self.may_give_up && (is_tangle || is_thin) {
                return log_tangle();
            }
        }
    }

    /// Adds the leads from a pillar. Those to its sides come last, so that a tier is finished
    /// first.
    #[inline(always)]
    fn follow(&mut self, lead: &Lead, taken: &Taken, words: &Words, connectivity: Connectivity) {
        for (rows, bits) in [(1, taken.above), (2 << TIER, taken.below)] {
            if bits != 0 {
                self.add(Lead { from: Side::End, rows, bits, ..*lead }, words);
            }
        }
        let sides = [
            (taken.left, lead.word.wrapping_sub(1), Side::Right, words.last_bit()),
            (taken.right, lead.word + 1, Side::Left, 1),
        ];
        for (mut rows, word, from, bits) in sides {
            if connectivity == Connectivity::Eight {
                rows |= rows << 1 | rows >> 1;
            }
            // No lead need go back to the rows of the pillar that this one came from.
            if lead.from != from && lead.from != Side::End {
                rows &= !lead.rows;
            }
            if rows != 0 && (word as usize) < words.per_row {
                self.add(Lead { tier: lead.tier, word, from, rows, bits }, words);
            }
        }
    }

    /// Takes a lead whose rows may reach into the tiers above and below, or out of the image.
    #[inline(always)]
    fn add(&mut self, lead: Lead, words: &Words) {
        let Lead { tier, rows, .. } = lead;
        if rows & 1 != 0 && tier > 0 {
            self.leads.push_or_halt(Lead { tier: tier - 1, rows: 1 << TIER, ..lead });
        }
        if rows & 2 << TIER != 0 && (tier as usize + 1) * TIER < words.rows {
            self.leads.push_or_halt(Lead { tier: tier + 1, rows: 2, ..lead });
        }
        if rows << 1 >> 2 != 0 {
            self.leads.push_or_halt(lead);
        }
    }
}

#[cold]
fn log_tangle() {
    tracing::debug!("the region is too tangled or thin for the walk");
}
