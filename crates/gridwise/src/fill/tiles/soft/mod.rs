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
/// The most profiles that one tile keeps between the two passes.
const MOST_KEPT: usize = if crate::IS_MINIATURE { 8 } else { 6 * SIDE };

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
        hidden: rule.hidden.map(|mask| mask.turned(tiling.axes)),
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

    let mut by_tile = TileMap::<Sources<C>>::new(tiling);
    for Survey { key, kept, strays, reached, .. } in surveys {
        if !kept.is_empty() {
            by_tile.get_or(key, Sources::default).own = kept;
        }
        for (other, profile) in strays {
            by_tile.get_or(other, Sources::default).strays.push_or_halt(profile);
        }
        reached
            .into_iter()
            .for_each(|other| by_tile.get_or(other, Sources::default).again.push(key));
    }
    let keys = by_tile.entries().iter().map(|&(key, _)| key);
    let mut tiles = collected(keys.map(|key| (key, Tile::Empty, Vec::new())));
    let mixer = Mixer { scene, picture: edges.picture, strokes, new };
    let parts = tiles.iter_mut().zip(by_tile.iter_mut());
    threads::for_each(threads, parts, |((_, tile, samples), (key, sources))| {
        let Sources { own, mut strays, again } = std::mem::take(sources);
        for source in again {
            let profiles = outline.profiles::<C>(&edges, source);
            halt::progress(PROFILE_WORK * profiles.len());
            strays.extend_or_halt(
                profiles.into_iter().filter(|it| it.tiles().any(|other| other == key)),
            );
        }
        halt::progress(PROFILE_WORK * (own.len() + strays.len()));
        (*tile, *samples) = mixer.tile(key, own.iter().chain(&strays));
    });
    tiles
}

/// What starts in one tile of the outline.
struct Survey<C> {
    key: Key,
    inks: Vec<Ink<C>>,
    /// Its profiles, and again those that have blends in another tile, each with that tile.
    kept: Vec<Profile<C>>,
    strays: Vec<(Key, Profile<C>)>,
    /// If those would take too much memory, as in noise or a volume: just the tiles with blends.
    reached: Vec<Key>,
}

/// The profiles through one tile.
struct Sources<C> {
    own: Vec<Profile<C>>,
    strays: Vec<Profile<C>>,
    /// The tiles whose profiles must be traced again.
    again: Vec<Key>,
}

impl<C> Default for Sources<C> {
    fn default() -> Self {
        Self { own: Vec::new(), strays: Vec::new(), again: Vec::new() }
    }
}

impl<C: Colour> Survey<C> {
    fn new(key: Key) -> Self {
        Self { key, inks: Vec::new(), kept: Vec::new(), strays: Vec::new(), reached: Vec::new() }
    }

    fn take(&mut self, mut profiles: Vec<Profile<C>>) {
        halt::progress(SIDE + PROFILE_WORK * profiles.len());
        self.inks = Ink::of_cells(&profiles);
        let visits = || profiles.iter().flat_map(|it| it.tiles().map(move |key| (key, it)));
        let strays: Vec<_> = visits().filter(|&(key, _)| key != self.key).collect();
        if profiles.len() + strays.len() > MOST_KEPT {
            for (key, _) in visits() {
                self.reached.extend(Some(key).filter(|key| !self.reached.contains(key)));
            }
            return;
        }
        self.strays = strays.into_iter().map(|(key, profile)| (key, profile.clone())).collect();
        profiles.shrink_to_fit();
        self.kept = profiles;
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
