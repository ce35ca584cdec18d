//! A fill that measures each pixel from the neighbour that reached it.

use super::links::Links;
use super::plane::Plane;
use super::scene::Scene;
use super::{flood, gap};
use crate::fallible::collected;
use crate::fill::rule::Spread;

pub fn flood(scene: &Scene<'_>, mut seeds: Plane, spread: &Spread) -> Plane {
    let (tiling, step_axes) = (&scene.tiling, spread.step_axes);
    let links = Links::new(scene.image, spread);
    let reach = |seeds: &Plane| {
        let mut open = scene.open(None);
        flood::flood(tiling, step_axes, seeds, &mut |key| open.take(key), Some(&links))
    };
    if spread.gap == 0 {
        return reach(&seeds);
    }
    // A gap is measured within what its own seed can reach, and all else counts as wall, even where
    // another seed goes. So only seeds that reach each other are filled together.
    let reversed =
        || Spread { below: spread.above.clone(), above: spread.below.clone(), ..spread.clone() };
    let backwards = (!links.is_symmetric()).then(|| Links::new(scene.image, &reversed()));
    let mut region = Plane::new(tiling);
    for key in collected(seeds.tiles().map(|&(key, _)| key)) {
        while let Some(seed) = seeds.any_pixel(tiling, key) {
            let seed = Plane::of_pixels(tiling, [seed]);
            let reached = reach(&seed);
            let open = &mut |key| reached[key].clone();
            let mutual = backwards
                .as_ref()
                .map(|back| flood::flood(tiling, step_axes, &seed, open, Some(back)));
            let together = seeds.split_off(tiling, mutual.as_ref().unwrap_or(&reached));
            // A seed that the masks keep out has reached nothing, not even itself.
            seeds.split_off(tiling, &seed);
            region.add(gap::flood(tiling, spread, together, open));
        }
    }
    region
}
