//! The one way in to the fill engines, for the public functions and for the bindings alike.
//!
//! | The job | Its engine |
//! |---|---|
//! | One seed, a range of colours, and an image in rows | [`direct`](super::direct) |
//! | Any other single region | [`tiles`] |
//! | Many fills | [`batch`]: direct, and then the region graph |
//!
//! Sample types and strides are known here only at run time, so each engine is compiled once. The
//! caller has checked the layout's size, the rule, and that every seed is inside.

use fearless_simd::Level;

pub use super::canvas::Editor;
use super::direct::Filler;
use super::row_layout::RowLayout;
pub use super::rule::{Rule, Spread};
pub use super::sample::{Kind, SampleType};
pub use super::strided::{StridedLayout, View, Voxel};
pub(super) use super::tiles::Coat;
pub use super::tiles::Footprint;
pub use super::tiles::holes::{HoleRule, Relabelling};
use super::{Region, Seeds, batch, operations, tiles};
use crate::Position;

/// As [`select`](super::select).
pub fn select(image: View<'_>, seeds: Seeds<'_>, rule: &Rule<'_>) -> Footprint {
    tiles::select(Level::new(), image, seeds, rule)
}

/// As [`Holes::fill`](super::Holes::fill).
pub fn fill_holes(mask: View<'_>, rule: &HoleRule<'_>) -> Footprint {
    tiles::holes::solid(Level::new(), mask, rule)
}

/// What [`Holes::fill_labels`](super::Holes::fill_labels) paints, in an image of one channel.
pub fn label_holes(labels: View<'_>, rule: &HoleRule<'_>) -> Relabelling {
    Relabelling::new(Level::new(), labels, rule)
}

/// Paints the region of `seeds`.
pub fn fill(
    bytes: &mut [u8],
    image: &StridedLayout,
    seeds: Seeds<'_>,
    rule: &Rule<'_>,
    colour: &[u8],
) {
    match for_a_direct_fill(image, seeds, rule) {
        Some((layout, seed, _)) => {
            Filler::new(Level::new(), layout, rule).repaint(bytes, seed, colour);
        }
        None => {
            let before = View { bytes, layout: *image };
            Coat::new(&select(before, seeds, rule), before, rule, colour).paint(bytes, image);
        }
    }
}

/// Paints the region of one seed in an image whose rows may be padded, and measures that region.
pub(super) fn fill_and_measure(
    bytes: &mut [u8],
    layout: RowLayout,
    seed: Position,
    rule: &Rule<'_>,
    colour: &[u8],
) -> Region {
    Filler::new(Level::new(), layout, rule).fill(bytes, seed, colour)
}

/// Writes 1 for each pixel of the region of `seeds` in a mask of zeros. It writes no other value.
pub fn mark(
    image: View<'_>,
    seeds: Seeds<'_>,
    rule: &Rule<'_>,
    zeros: &mut [u8],
    mask: &StridedLayout,
) {
    let is_done =
        for_a_direct_fill(&image.layout, seeds, rule).is_some_and(|(layout, seed, is_turned)| {
            mask.as_rows().is_some_and(|(_, is_turned_too)| is_turned == is_turned_too)
                && Filler::new(Level::new(), layout, rule).mark(image.bytes, seed, zeros)
        });
    if !is_done {
        select(image, seeds, rule).mark(zeros, mask, [0; 3]);
    }
}

/// The layout and the seed for a direct fill, if there can be one, and whether its rows are the
/// image's columns.
fn for_a_direct_fill(
    image: &StridedLayout,
    seeds: Seeds<'_>,
    rule: &Rule<'_>,
) -> Option<(RowLayout, Position, bool)> {
    let (Seeds::Voxels(&[[_, row, column]]) | Seeds::Pixels(&[Position { row, column }])) = seeds
    else {
        return None;
    };
    let (layout, is_turned) = image.as_rows().filter(|_| rule.is_by_colour())?;
    Some((layout, if is_turned { (column, row) } else { (row, column) }.into(), is_turned))
}

/// Whether [`fill_many`] takes this image: one in rows or columns, with no padding.
pub fn is_plain(image: &StridedLayout) -> bool {
    image.as_rows().is_some()
}

/// As [`fill_many`](super::fill_many), with a row and a column for each of `colours`. If it is
/// halted, the pixels are as one of the fills left them.
///
/// # Panics
/// If the image is not [plain](is_plain).
pub fn fill_many(
    bytes: &mut [u8],
    image: &StridedLayout,
    rule: &Rule<'_>,
    (positions, colours): (&[[u32; 2]], &[u8]),
) {
    let (layout, is_turned) = image.as_rows().expect("a plain image");
    let axes = if is_turned { [0, 2, 1] } else { [0, 1, 2] };
    let [within, hidden] =
        [rule.within, rule.hidden].map(|mask| mask.map(|mask| mask.turned(axes)));
    let fills = operations::fills(positions, colours, layout.pixel_bytes()).map(|(at, colour)| {
        (if is_turned { Position { row: at.column, column: at.row } } else { at }, colour)
    });
    batch::apply(bytes, layout, &Rule { within, hidden, ..*rule }, fills);
}
