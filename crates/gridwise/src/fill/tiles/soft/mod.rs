//! Soft edges: the blends on a region's rim, with the region's share of each recoloured.
//!
//! ```text
//!   region ─ outline ─► profiles ─┬─ strokes ─► inks ─┐
//!                                 └───────────────────┴─► shares ─► Rim
//! ```

mod colour;
mod mixer;
mod outline;
mod profile;
mod ray;
mod strokes;

use self::colour::{Colour, Picture};
use self::mixer::Mixer;
use self::outline::Outline;
use self::profile::{Edges, Profile};
use self::strokes::{Ink, Strokes};
use super::Footprint;
use super::map::TileMap;
use super::plane::Plane;
use super::rows::with_pixel_size;
use super::scene::Scene;
use super::tile::{SIDE, Tile};
use super::tiling::{Key, Tiling};
use crate::fallible::{List, collected};
use crate::fill::rule::Rule;
use crate::fill::sample::{Kind, SampleType};
use crate::fill::strided::{StridedLayout, View};
use crate::fill::vector::ones;
use crate::halt::{self, Ignored};
use crate::threads;

/// A tile on the outline takes about as long as reading this many bytes.
const BYTES_PER_TILE: usize = 1 << 15;
/// A profile counts as this many words of work.
const PROFILE_WORK: usize = 32;
const MOST_KEPT: usize = if crate::IS_MINIATURE { 8 } else { 4 * SIDE };

/// The pixels that a soft fill gives colours of their own.
pub struct Rim {
    tiling: Tiling,
    /// Each tile's pixels, and their samples in reading order.
    tiles: Vec<(Key, Tile, Vec<u8>)>,
}

impl Rim {
    /// For a region that was found in `image` under `rule`, and is yet to be painted `colour`.
    pub fn new(region: &Footprint, image: View<'_>, rule: &Rule<'_>, colour: &[u8]) -> Self {
        let scene = Scene::with_masks(*region.tiling(), image, rule.within, rule.hidden);
        let region = region.plane();
        let tiles = match image.layout.channels {
            _ if image.layout.sample_type.kind == Kind::Bool => Vec::new(),
            1 => blends::<[f64; 1]>(&scene, &region, rule, colour),
            3 => blends::<[f64; 3]>(&scene, &region, rule, colour),
            4 => blends::<[f64; 4]>(&scene, &region, rule, colour),
            _ => blends::<Vec<f64>>(&scene, &region, rule, colour),
        };
        Self { tiling: scene.tiling, tiles }
    }

    /// The region that it was made for, with its own pixels.
    pub fn around(&self, region: &Footprint) -> Footprint {
        let mut plane = region.plane();
        self.tiles.iter().for_each(|(key, tile, _)| plane.add_tile(*key, tile.clone()));
        Footprint::new(self.tiling, plane.into_sorted())
    }

    /// Writes its pixels, once the region has been painted.
    pub fn paint(&self, bytes: &mut [u8], image: &StridedLayout) {
        let _begun = halt::ignore(Ignored::Memory);
        let image = image.turned(self.tiling.axes);
        let size = image.sample_type.bytes;
        with_pixel_size!(size, |size| for (key, tile, samples) in &self.tiles {
            halt::progress(samples.len());
            let [slice, top, left] = self.tiling.corner(*key);
            let mut samples = samples.chunks_exact(size);
            for (row, &word) in (top..).zip(&tile.words()[..self.tiling.height]) {
                for start in ones(word).map(|column| image.offset([slice, row, left + column])) {
                    for (channel, sample) in (0..image.channels.cast_signed()).zip(&mut samples) {
                        let to = &mut bytes
                            [start.wrapping_add_signed(channel * image.channel_stride)..][..size];
                        to.copy_from_slice(sample);
                        if image.is_swapped {
                            to.reverse();
                        }
                    }
                }
            }
        });
    }
}

fn blends<C: Colour>(
    scene: &Scene<'_>,
    region: &Plane,
    rule: &Rule<'_>,
    colour: &[u8],
) -> Vec<(Key, Tile, Vec<u8>)> {
    let (tiling, layout) = (&scene.tiling, &scene.image.layout);
    let mut levels = layout.sample_type.split(colour).map(|bits| layout.sample_type.value(bits));
    let new = C::from_fn(layout.channels, |_| levels.next().unwrap_or_default());
    let has_alpha = matches!(layout.channels, 2 | 4) && !rule.spread.is_premultiplied;
    // A border's tolerance says nothing about the region's own colour.
    let margins = (0..layout.channels)
        .filter(|_| rule.border.is_none())
        .map(|channel| rule.spread.margin(channel));
    let edges = Edges {
        picture: Picture {
            image: scene.image,
            opaque: has_alpha.then(|| opaque(layout.sample_type)),
        },
        hidden: rule.hidden.map(|mask| View { layout: mask.layout.turned(tiling.axes), ..mask }),
        noise: margins.map(|it| it.below.real.min(it.above.real).powi(2)).fold(0.0, f64::max),
        rounding: if layout.sample_type.kind == Kind::Float {
            0.0
        } else {
            layout.channels as f64 / 3.0
        },
    };
    let outline =
        Outline { tiling, region, is_uniform: rule.spread.is_strict() && rule.border.is_none() };

    let is_inner = |key: Key| {
        let beside =
            (0..6).map(|n| [0, 1, 2].map(|axis| if axis == n / 2 { n % 2 * 2 - 1 } else { 0 }));
        beside
            .filter_map(|step| tiling.beside(key, step))
            .chain([key])
            .all(|key| region[key] == Tile::Full)
    };
    let keys = region.tiles().map(|&(key, _)| key).filter(|&key| !is_inner(key));
    let mut surveys = collected(keys.map(Survey::new));
    let threads = threads::worth(surveys.len() * BYTES_PER_TILE);
    threads::for_each(threads, surveys.iter_mut(), |survey| {
        survey.take(outline.profiles(&edges, survey.key));
    });
    let strokes = Strokes::new(
        surveys.iter_mut().flat_map(|it| std::mem::take(&mut it.inks)),
        tiling.is_volume,
    );

    // Each tile has its own profiles, unless they were too many to keep, and those that stray in.
    let mut by_tile = TileMap::<(Option<Vec<Profile<C>>>, Vec<Profile<C>>)>::new(tiling);
    for survey in
        surveys.iter_mut().filter(|it| it.kept.as_ref().is_none_or(|kept| !kept.is_empty()))
    {
        by_tile.place_or(survey.key, || (survey.kept.take(), Vec::new()));
    }
    for (key, profile) in surveys.into_iter().flat_map(|it| it.strays) {
        by_tile.get_or(key, || (Some(Vec::new()), Vec::new())).1.push_or_halt(profile);
    }
    let mut tiles =
        collected(by_tile.entries().iter().map(|&(key, _)| (key, Tile::Empty, Vec::new())));
    let mixer = Mixer { scene, picture: edges.picture, strokes, new };
    threads::for_each(
        threads,
        tiles.iter_mut().zip(by_tile.iter_mut()),
        |((_, tile, samples), (key, profiles))| {
            let (kept, strays) = std::mem::take(profiles);
            let own = kept.unwrap_or_else(|| outline.profiles(&edges, key));
            halt::progress(PROFILE_WORK * (own.len() + strays.len()));
            (*tile, *samples) = mixer.tile(key, own.iter().chain(&strays));
        },
    );
    tiles
}

/// What starts in one tile of the outline.
struct Survey<C> {
    key: Key,
    inks: Vec<Ink<C>>,
    /// Its profiles, unless they would take too much memory, as those of noise do.
    kept: Option<Vec<Profile<C>>>,
    /// Those that have blends in another tile, each with that tile.
    strays: Vec<(Key, Profile<C>)>,
}

impl<C: Colour> Survey<C> {
    fn new(key: Key) -> Self {
        Self { key, inks: Vec::new(), kept: None, strays: Vec::new() }
    }

    fn take(&mut self, profiles: Vec<Profile<C>>) {
        halt::progress(SIDE + PROFILE_WORK * profiles.len());
        self.inks = Ink::of_cells(&profiles);
        for profile in &profiles {
            let mut last = self.key;
            for other in profile.blends().map(|index| Key::holding(profile.ray.at(index))) {
                if other != self.key && std::mem::replace(&mut last, other) != other {
                    self.strays.push((other, profile.clone()));
                }
            }
        }
        self.kept = Some(profiles).filter(|profiles| profiles.len() <= MOST_KEPT);
    }
}

/// Alpha's scale cancels out of a blend. It only weighs alpha against colour in the search for ink.
fn opaque(sample_type: SampleType) -> f64 {
    match (sample_type.kind, sample_type.bytes) {
        (Kind::Float, _) => 1.0,
        (Kind::Unsigned, 2) => u16::MAX.into(),
        _ => u8::MAX.into(),
    }
}
