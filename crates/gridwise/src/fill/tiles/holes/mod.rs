//! Holes: the zeros that are not joined to the edge.

mod components;
mod labels;

use fearless_simd::Level;
use tracing::debug;

use self::components::Labelling;
pub use self::labels::Relabelling;
use super::plane::Plane;
use super::scene::Scene;
use super::tiling::Tiling;
use super::turn::turned;
use super::{Footprint, edge, flood};
use crate::fill::strided::{StridedLayout, View};

/// Which zeros make a hole, and which holes are filled.
#[derive(Debug, Clone, Copy)]
pub struct HoleRule<'a> {
    /// Along how many axes at once a step from a zero to its neighbour may go.
    pub step_axes: usize,
    /// The most pixels that a hole to fill has.
    pub max_size: Option<usize>,
    /// The axis of a volume along which each slice is an image by itself.
    pub axis: Option<usize>,
    /// Bools: the pixels that are walls, and are left out.
    pub hidden: Option<View<'a>>,
}

/// The pixels that are not zero, and the holes to fill.
pub fn solid(level: Level, mask: View<'_>, rule: &HoleRule<'_>) -> Footprint {
    let scene = rule.scene(level, mask);
    let mut left_open = if rule.max_size.is_none() && rule.axis.is_none() {
        // Only the tiles that the outside reaches need be read.
        let zeros = scene.zeros();
        let mut zeros = scene.open(Some(&zeros));
        let edge = edge::plane(&scene.tiling);
        flood::flood(&scene.tiling, rule.step_axes, &edge, &mut |key| zeros.take(key), None)
    } else {
        let tiling = rule.tiling(&scene, &mask.layout);
        let (mut outside, holes) = rule.split(&scene, &tiling);
        if let Some(most) = rule.max_size {
            let holes = Labelling::of(&tiling, rule.step_axes, &holes);
            holes.for_each_run(holes.all_rows(), |first, length, hole| {
                if holes.areas[hole] > most {
                    outside.insert_run(&tiling, first, length);
                }
            });
        }
        turned(outside, &tiling, &scene.tiling)
    };
    let mut allowed = scene.open(None);
    let mut allowed =
        |key| if rule.hidden.is_some() { allowed.take(key) } else { scene.tiling.inside(key) };
    let rest = |key| (key, left_open.take(key).missing_from(&allowed(key)));
    Footprint::new(scene.tiling, scene.tiling.keys().map(rest))
}

impl<'a> HoleRule<'a> {
    fn scene(&self, level: Level, image: View<'a>) -> Scene<'a> {
        debug!(engine = "tiles", "fill_holes");
        Scene::with_masks(Tiling::new(level, &image.layout), image, None, self.hidden)
    }

    /// The scene's, unless there is an axis. Then its slices are those along that axis.
    fn tiling(&self, scene: &Scene<'_>, image: &StridedLayout) -> Tiling {
        let Some(axis) = self.axis else { return scene.tiling };
        let mut axes = scene.tiling.axes;
        axes.sort_by_key(|&other| other != axis);
        Tiling { is_volume: false, ..Tiling::along(scene.tiling.level, image, axes) }
    }

    /// The zeros that are joined to the edge, and the others.
    fn split(&self, scene: &Scene<'_>, tiling: &Tiling) -> (Plane, Plane) {
        let zeros = turned(scene.all_open(Some(&scene.zeros())), &scene.tiling, tiling);
        let open = &mut |key| zeros[key].clone();
        let outside = flood::flood(tiling, self.step_axes, &edge::plane(tiling), open, None);
        let holes = zeros.without(&outside);
        (outside, holes)
    }
}
