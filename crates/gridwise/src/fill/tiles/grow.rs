//! Adding the pixels near a region: dilation by a ball.

use super::element::Element;
use super::morphology::dilated;
use super::plane::Plane;
use super::tiling::Tiling;
use super::window::Margins;

/// Adds every pixel within a Euclidean distance.
pub fn by_distance(tiling: &Tiling, region: &Plane, distance: f64) -> Plane {
    // Rounding may put the square of a root, such as that of 3, just under its whole number.
    let nearest = (distance * distance).round();
    let squared = if nearest.sqrt() <= distance { nearest } else { nearest - 1.0 };
    let diagonal: f64 = tiling.sides.iter().map(|&side| ((side - 1) as f64).powi(2)).sum();
    if squared >= diagonal && !region.is_empty() {
        return Plane::of_tiles(tiling, tiling.keys().map(|key| (key, tiling.inside(key))));
    }
    let squared = squared.min(diagonal) as u64;
    let reach = tiling.sides.map(|side| squared.isqrt().min(side as u64 - 1) as usize);
    let ball = Element::of_sides(reach.map(|reach| 2 * reach + 1)).rounded(4 * squared);
    let mut grown = dilated(tiling, region, &ball, &Margins::all_round(reach));
    grown.update(|key, tile| tiling.clip(key, tile));
    grown
}
