//! Regions under any rule, in any layout, as planes of one bit a pixel.
//!
//! A *tile* is 64 × 64 pixels of one slice, with a word for each row. Tiles are made when a fill
//! first touches them, so time and memory follow the region. The image is only read until the
//! region is whole.
//!
//! ```text
//!   pixels ─ matcher ─► open ─ flood, or gap ─► region ─ grow ─► Footprint ─ paint ─► pixels
//!          └ links, for a floating range ─┘
//! ```
//!
//! Pictures show a word as its pixels lie, with bit 0 on the left.

mod ahead;
mod box_tree;
mod channels;
mod coat;
mod edge;
mod element;
mod floating;
mod flood;
mod footprint;
mod gap;
mod grow;
pub mod holes;
mod lazy;
mod links;
mod lone;
mod map;
mod matcher;
mod morphology;
mod paint;
mod plane;
mod rim;
mod rows;
mod scene;
mod settle;
mod soft;
mod steps;
mod summed_table;
mod tile;
mod tiling;
mod turn;
mod window;

use std::collections::BTreeMap;

use fearless_simd::Level;
use tracing::debug;

pub use channels::Channels;
pub use coat::Coat;
pub use footprint::Footprint;
use matcher::Matcher;
use plane::Plane;
use scene::Scene;

use super::Seeds;
use super::rule::{Rule, Spread};
use super::sample::PerChannel;
use super::strided::View;
use crate::fallible::List;
use crate::halt;

/// Filing a seed under its colour counts as this many words of work.
const SEED_WORK: usize = 16;
/// With a gap, seeds that are filled together may also take a narrow place between their regions.
/// So they are filled one by one, unless that would take too long.
const MOST_SEEDS_APART: usize = 32;

/// The region of `seeds`, which are inside the image, under a rule that has been checked.
pub fn select(level: Level, image: View<'_>, seeds: Seeds<'_>, rule: &Rule<'_>) -> Footprint {
    debug!(engine = "tiles", "fill");
    let scene = Scene::new(level, image, rule);
    let spread = rule.spread;
    let tiling = &scene.tiling;
    let given = rule.centre().map(|colour| image.layout.sample_type.split(colour).collect());
    let matcher = |centre: &PerChannel<u64>| scene.matcher(centre, spread, rule.border.is_some());
    let listed = || seeds.voxels().map(|at| tiling.turn(at));

    if let (Some(at), None) = (listed().next(), listed().nth(1))
        && spread.is_by_colour()
    {
        let matcher = matcher(&given.unwrap_or_else(|| scene.colour(at).collect()));
        return match lone::flood(&scene, &matcher, at, spread.step_axes) {
            Some(tile) => Footprint::new(*tiling, std::iter::once(tile)),
            None => {
                let region = spread_from(&scene, Plane::of_pixels(tiling, [at]), &matcher, spread);
                Footprint::new(*tiling, region.into_sorted())
            }
        };
    }
    let mut region = Plane::new(tiling);
    if let Seeds::Edge = seeds {
        if let Some(centre) = given.or_else(|| edge::backdrop(&scene, spread)) {
            region = spread_from(&scene, edge::plane(tiling), &matcher(&centre), spread);
        }
    } else if spread.gap > 0 && listed().nth(MOST_SEEDS_APART).is_none() {
        for at in listed() {
            let centre = given.clone().unwrap_or_else(|| scene.colour(at).collect());
            region.add(spread_from(
                &scene,
                Plane::of_pixels(tiling, [at]),
                &matcher(&centre),
                spread,
            ));
        }
    } else if spread.floating {
        region = floating::flood(&scene, Plane::of_pixels(tiling, listed()), spread);
    } else if let Some(centre) = given {
        region = spread_from(&scene, Plane::of_pixels(tiling, listed()), &matcher(&centre), spread);
    } else {
        let mut by_colour = BTreeMap::<_, Vec<_>>::new();
        for at in listed() {
            halt::progress(SEED_WORK);
            by_colour.entry(scene.colour(at).collect()).or_default().push_or_halt(at);
        }
        for (centre, seeds) in by_colour {
            region.add(spread_from(
                &scene,
                Plane::of_pixels(tiling, seeds),
                &matcher(&centre),
                spread,
            ));
        }
    }
    if spread.grow >= 1.0 {
        region = grow::by_distance(tiling, &region, spread.grow);
        if rule.within.is_some() || rule.hidden.is_some() {
            let mut allowed = scene.open(None);
            region.update(|key, tile| tile.and(&allowed.take(key)));
        }
    }
    Footprint::new(scene.tiling, region.into_sorted())
}

/// The region of those seeds that match.
fn spread_from<'a>(
    scene: &Scene<'a>,
    mut seeds: Plane,
    matcher: &Matcher<'a>,
    spread: &Spread,
) -> Plane {
    let tiling = &scene.tiling;
    let mut open = scene.open(Some(matcher));
    let open = &mut |key| open.take(key);
    if spread.floating || spread.everywhere {
        seeds.update(|key, tile| tile.and(&open(key)));
    }
    if seeds.is_empty() {
        seeds
    } else if spread.floating {
        floating::flood(scene, seeds, spread)
    } else if spread.everywhere {
        Plane::of_tiles(tiling, tiling.keys().map(|key| (key, open(key))))
    } else if spread.gap > 0 {
        gap::flood(tiling, spread, seeds, open)
    } else {
        flood::flood(tiling, spread.step_axes, &seeds, open, None)
    }
}
