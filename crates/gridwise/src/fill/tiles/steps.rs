//! The steps from a pixel to its neighbours, sorted by the tile that they may land in.

use std::sync::LazyLock;

use super::tiling::Tiling;

/// A move in slices, rows and columns, each -1, 0 or 1.
pub type Step = [isize; 3];

/// The steps of one slice that do not go left or straight up. The others are these taken back.
pub const IN_SLICE: [Step; 4] = [[0, 0, 1], [0, 1, 0], [0, 1, 1], [0, -1, 1]];

/// The steps that can lead from a tile into one of its neighbours.
pub struct Crossing {
    /// Which neighbour, in tiles.
    pub offset: Step,
    pub steps: Vec<Step>,
}

/// For steps along at most this many axes at once.
pub fn crossings(tiling: &Tiling, step_axes: usize) -> &'static [Crossing] {
    static ALL: LazyLock<[Vec<Crossing>; 3]> = LazyLock::new(|| [1, 2, 3].map(list));
    let all = &ALL[step_axes - 1];
    let in_slice = if step_axes == 1 { 4 } else { 8 };
    if tiling.is_volume && tiling.counts[0] > 1 {
        all
    } else {
        &all[(all.len() - in_slice) / 2..][..in_slice]
    }
}

/// From the slice before to the slice after.
fn list(step_axes: usize) -> Vec<Crossing> {
    let steps =
        (0..27).map(|n| [n / 9 - 1, n / 3 % 3 - 1, n % 3 - 1]).filter(move |step: &Step| {
            (1..=step_axes).contains(&step.iter().filter(|&&along| along != 0).count())
        });
    // A tile is one slice thick, so a step to another slice always leaves it.
    let lands = |step: &Step, offset: Step| {
        step[0] == offset[0] && (1..3).all(|axis| offset[axis] == 0 || offset[axis] == step[axis])
    };
    let crossing = |offset| Crossing {
        offset,
        steps: steps.clone().filter(|step| lands(step, offset)).collect(),
    };
    steps.clone().map(crossing).collect()
}

/// The step of [`IN_SLICE`] that this is, or is the reverse of, and whether it is the reverse.
#[inline(always)]
pub fn as_linked(step: Step) -> (Step, bool) {
    let is_back = [step[2], step[1], step[0]] < [0; 3];
    (if is_back { step.map(|along| -along) } else { step }, is_back)
}
