//! How many pairs of one tile can merge in two moves, told without making either.
//!
//! Most boards in a proof are one move from its dead ends, and closing gaps is most of a move's
//! cost. But the second move needs only the places of one kind of tile, and those fit in a word a
//! column.

use fearless_simd::prelude::*;

use super::lanes::{Axis, Counts, Lanes, ones, widen};

/// A byte holds a mark for each of these rows, and one for the tile before them.
const BAND: usize = 7;

/// What a vertical move makes of one column, a bit for each place from the last tile back. Each word
/// is in quarters, as [`widen`] gives them.
struct Column<S: Simd> {
    /// The tiles that may have the exponent.
    marks: [S::u32s; 4],
    /// The places past the tiles.
    vacant: [S::u32s; 4],
    length: S::u8s,
    /// The pairs of the exponent that the move merges.
    pairs: S::u8s,
}

/// At most how many pairs of `exponent` merge in a move on `axis` and any one move after it: for the
/// move toward the first row, and for the move away.
///
/// After the move a tile can meet one from an earlier column only if, at the same distance from the
/// wall, the column before its own has a mark or nothing.
pub fn most_pairs<S: Simd>(lanes: &Lanes<S>, axis: Axis, exponent: u8) -> [Counts<S>; 2] {
    lanes.simd.vectorize(
        #[inline(always)]
        || {
            let [mut first, mut along] = [Counts::zero(lanes.simd); 2];
            let mut across = [along; 2];
            let mut earlier_bars = [along.0.map(|zero| !zero); 2];
            for line in lanes.lines(axis) {
                let column = mark(lanes.simd, line, exponent);
                first.add(column.pairs);
                // Only an empty column has room for all 32, and it has nothing to shift.
                let room = widen::<S>((!column.length + 1) & (u32::BITS as u8 - 1));
                for (quarter, room) in room.into_iter().enumerate() {
                    let marks = column.marks[quarter];
                    along.0[quarter] += (marks & marks >> 1).count_ones();
                    // Other tiles bar the way.
                    let bars = !(marks | column.vacant[quarter]);
                    let ways = [(marks << room, bars << room), (marks, bars)];
                    for (way, (marks, bars)) in ways.into_iter().enumerate() {
                        across[way].0[quarter] +=
                            (marks & !earlier_bars[way][quarter]).count_ones();
                        earlier_bars[way][quarter] = bars;
                    }
                }
            }
            for most in &mut across {
                for (quarter, most) in most.0.iter_mut().enumerate() {
                    *most = first.0[quarter] + along.0[quarter].max(*most);
                }
            }
            across
        },
    )
}

/// Which two of three equal tiles merge depends on the direction. Both results are marked, so that
/// one pass serves up and down.
///
/// ```text
///   one column   3  .  5  2  2  2  1     the exponent is 3
///   up           3     5  3     2  1
///   down         3     5  2     3  1
///   marks        1     .  1     1  .
/// ```
#[inline(always)]
fn mark<S: Simd>(
    simd: S,
    mut cells: impl ExactSizeIterator<Item = S::u8s>,
    exponent: u8,
) -> Column<S> {
    let zero = S::u8s::splat(simd, 0);
    let mut last = !zero;
    // All ones where the last tile has just merged.
    let mut taken = zero;
    let nothing = S::u32s::splat(simd, 0);
    let mut column =
        Column { marks: [nothing; 4], vacant: [!nothing; 4], length: zero, pairs: zero };
    while cells.len() > 0 {
        let mut marks = zero;
        let mut added = S::u8s::splat(simd, cells.len().min(BAND) as u8);
        for cell in cells.by_ref().take(BAND) {
            let empty = ones::<S>(cell.simd_eq(zero));
            let repeats = ones::<S>(cell.simd_eq(last));
            let joins = repeats & !taken;
            let adds_nothing = empty | joins;
            last = cell | (last & empty);
            taken = joins | (taken & empty);
            added += adds_nothing;
            let is_whole = ones::<S>(cell.simd_eq(exponent));
            column.pairs -= joins & is_whole;
            marks += marks & !adds_nothing;
            marks |= (is_whole | (repeats & ones::<S>(cell.simd_eq(exponent - 1)))) & 1;
        }
        column.length += added;
        let (added, marks) = (widen::<S>(added), widen::<S>(marks));
        for quarter in 0..4 {
            column.marks[quarter] = column.marks[quarter] << added[quarter] | marks[quarter];
            column.vacant[quarter] <<= added[quarter];
        }
    }
    column
}
