//! The structuring elements of [morphology](super::morphology): boxes and balls.
//!
//! A ball is a stack of lines. In an image it is a disc.
//!
//! ```text
//!   . 1 1 1 .     length 3, twice
//!   1 1 1 1 1     length 5, three times
//!   1 1 1 1 1
//!   1 1 1 1 1
//!   . 1 1 1 .
//! ```

use super::tiling::Tiling;
use crate::fallible::{List, collected};
use crate::halt;

/// Its *place* is that of the first pixel of its bounding box.
pub struct Element {
    pub sides: [usize; 3],
    /// A ball's lines, from the shortest: each one's length, and its first pixel. A box has none.
    pub lines: Vec<(usize, [usize; 3])>,
}

impl Element {
    pub fn of_sides(sides: [usize; 3]) -> Self {
        Self { sides, lines: Vec::new() }
    }

    /// A square, or a cube. It is flat along an axis of one pixel.
    pub fn square(tiling: &Tiling, side: usize) -> Self {
        Self::of_sides(tiling.sides.map(|length| if length > 1 { side } else { 1 }))
    }

    /// The pixels of a [square](Self::square) whose centres lie in its inscribed circle. A ball is
    /// half a voxel slimmer, since a slanting hole in a grid of voxels is rougher.
    pub fn disc(tiling: &Tiling, diameter: usize) -> Self {
        let slimming = if tiling.sides.contains(&1) { 0 } else { diameter - 1 };
        Self::square(tiling, diameter).rounded((diameter as u64).pow(2) - slimming as u64)
    }

    /// Those of a box's pixels that lie in a ball around its centre, given its diameter's square.
    pub fn rounded(self, squared: u64) -> Self {
        let [slices, rows, columns] = self.sides;
        if self.remoteness([0; 3]) <= squared {
            return self;
        }
        let mut lines = Vec::new();
        for slice in 0..slices {
            halt::progress(rows);
            for row in 0..rows {
                let off_axis = twice_away(slice, slices).pow(2) + twice_away(row, rows).pow(2);
                let Some(left) = squared.checked_sub(off_axis) else { continue };
                let first = (columns - 1).saturating_sub(left.isqrt() as usize).div_ceil(2);
                if 2 * first < columns {
                    lines.push_or_halt((columns - 2 * first, [slice, row, first]));
                }
            }
        }
        lines.sort_unstable();
        Self { lines, ..self }
    }

    /// How far its last pixel is from its first, along each axis.
    pub fn reach(&self) -> [usize; 3] {
        self.sides.map(|side| side - 1)
    }

    /// Its pixels from the centre outward, each after a number that rises with its distance.
    pub fn pixels_outward(&self) -> Vec<(u64, [usize; 3])> {
        let [slices, rows, columns] = self.sides;
        let of_box = (0..slices * rows).map(|n| (columns, [n / rows, n % rows, 0]));
        let lines = self.lines.iter().copied().chain(of_box.take_while(|_| self.lines.is_empty()));
        let pixels = lines.flat_map(|(length, [slice, row, first])| {
            halt::progress(length);
            (first..first + length).map(move |column| [slice, row, column])
        });
        let mut pixels = collected(pixels.map(|at| (self.remoteness(at), at)));
        pixels.sort_unstable();
        pixels
    }

    /// The square of twice a pixel's distance from the centre.
    fn remoteness(&self, at: [usize; 3]) -> u64 {
        (0..3).map(|axis| twice_away(at[axis], self.sides[axis]).pow(2)).sum()
    }
}

/// Distances are doubled, since the centre of an even side lies between two pixels.
fn twice_away(index: usize, side: usize) -> u64 {
    (2 * index).abs_diff(side - 1) as u64
}
