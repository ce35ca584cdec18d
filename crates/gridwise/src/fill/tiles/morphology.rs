//! Erosion, dilation and opening of a set of pixels by an [`Element`].

use fearless_simd::dispatch;

use super::element::Element;
use super::lazy::Lazy;
use super::plane::{Plane, Source};
use super::tile::{SIDE, Tile};
use super::tiling::Tiling;
use super::window::{Margins, Window};
use crate::fallible::collected;
use crate::fill::strided::Voxel;
use crate::fill::vector::ones;
use crate::{halt, threads};

/// Dilating a tile takes about as long as reading this many bytes.
const BYTES_PER_TILE: usize = 1 << 13;
/// A thread dilates this many blocks at a time.
const BLOCKS_PER_PART: usize = 32;

/// Erosion: the places at which the element lies wholly in `space`.
pub fn places<'a>(tiling: &'a Tiling, space: &'a impl Source, element: &'a Element) -> Lazy<'a> {
    let margins = Margins { after: element.reach(), ..Margins::default() };
    mapped(tiling, space, margins, |window| window.erode(element))
}

/// Opening: the pixels that the element covers from any of its [`places`].
pub fn opening<'a>(tiling: &'a Tiling, space: &'a impl Source, element: &'a Element) -> Lazy<'a> {
    mapped(tiling, space, Margins::all_round(element.reach()), |window| {
        window.erode(element);
        window.dilate(element);
    })
}

/// What `change` makes of `space`, as in [`Window::map`].
pub fn mapped<'a>(
    tiling: &'a Tiling,
    space: &'a impl Source,
    margins: Margins,
    change: impl Fn(&mut Window<'a>) + 'a,
) -> Lazy<'a> {
    let mut window = Window::new(tiling);
    Lazy::by_blocks(tiling, move |key, tiles| {
        for (key, tile) in window.map(space, key, &margins, &change) {
            tiles.place_or(key, || tile);
        }
    })
}

/// Dilation: the pixels that the element covers from these places.
pub fn cover(tiling: &Tiling, places: &Plane, element: &Element) -> Plane {
    dilated(tiling, places, element, &Margins { before: element.reach(), ..Margins::default() })
}

/// Those of `places` from which the element covers one of `pixels`.
pub fn covering(tiling: &Tiling, pixels: &Plane, element: &Element, places: &Lazy<'_>) -> Plane {
    let margins = Margins { after: element.reach(), ..Margins::default() };
    dilated(tiling, pixels, element, &margins).and(places)
}

/// Sets each pixel if the element, from `margins.before` ahead of it, covers some of `plane`. The
/// result may reach past the image's end.
pub fn dilated(tiling: &Tiling, plane: &Plane, element: &Element, margins: &Margins) -> Plane {
    let blocks = margins.blocks_near(tiling, plane);
    let mut parts = collected(blocks.chunks(BLOCKS_PER_PART).map(|keys| (keys, Vec::new())));
    let threads = threads::worth(blocks.len() * BYTES_PER_TILE).min(parts.len());
    threads::for_each(threads, parts.iter_mut(), |(keys, tiles)| {
        let mut window = Window::new(tiling);
        for &key in *keys {
            tiles.extend(window.map(plane, key, margins, |window| window.dilate(element)));
        }
    });
    Plane::of_tiles(tiling, parts.into_iter().flat_map(|(_, tiles)| tiles))
}

/// Of the `places` from which the element covers a pixel, finds those that centre it best, and gives
/// `visit` the pixel with each. Returns the pixels that no place covers.
pub fn nearest(
    tiling: &Tiling,
    mut pixels: Plane,
    (places, element): (&Lazy<'_>, &Element),
    mut visit: impl FnMut(Voxel, Voxel),
) -> Plane {
    let reach = element.reach();
    let margins = Margins { before: reach, ..Margins::default() };
    let mut window = Window::new(tiling);
    let mut outward = None;
    pixels.update(|key, mut tile| {
        let uniform = window.load(places, key, &margins);
        if uniform == Some(Tile::Empty) {
            return tile;
        }
        let (_, origin) = margins.block(tiling, key).find(|it| it.0 == key).expect("its own block");
        let corner = tiling.corner(key);
        let pending = tile.words_mut(tiling.height);
        let outward = outward.get_or_insert_with(|| element.pixels_outward());
        dispatch!(tiling.level, _simd => for alike in outward.chunk_by(|a, b| a.0 == b.0) {
            halt::progress(alike.len() * SIDE);
            let mut found = [0; SIDE];
            for (_, offset) in alike {
                let from = [0, 1, 2].map(|axis| origin[axis] + offset[axis]);
                let mut hits = [u64::MAX; SIDE];
                if uniform.is_none() {
                    let pairs = pending.iter().zip(window.seen_from(from));
                    if pairs.fold(0, |any, (own, fits)| any | own & fits) == 0 {
                        continue;
                    }
                    hits.iter_mut().zip(window.seen_from(from)).for_each(|(to, fits)| *to = fits);
                }
                for (row, (hit, own)) in hits.iter().zip(&*pending).enumerate() {
                    found[row] |= hit & own;
                    for column in ones(hit & own) {
                        let at = [corner[0], corner[1] + row, corner[2] + column];
                        visit(at, [0, 1, 2].map(|axis| at[axis] + offset[axis] - reach[axis]));
                    }
                }
            }
            pending.iter_mut().zip(found).for_each(|(own, found)| *own &= !found);
            if pending.iter().fold(0, |any, own| any | own) == 0 {
                break;
            }
        });
        Tile::of(pending)
    });
    pixels
}
