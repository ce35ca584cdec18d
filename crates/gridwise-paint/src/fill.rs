//! Fills on a picture.

use gridwise::Position;
use gridwise::fill::{Connectivity, Seeds, Tolerance};
use gridwise::internal::{self, Kind, Rule, StridedLayout, View};

use crate::depth::Depth;
use crate::depth::Look;
use crate::model::{Channels, Model, Space};
use crate::premultiplied::Premultiplied;
use crate::raster::Raster;
use crate::repaint::Painted;
use crate::{Colour, FileFormat, Picture};

/// Counting what one fill changed takes a pass over the image, so more than this get a total.
const MAX_COUNTED: usize = 10;

/// Where a fill starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// At one pixel.
    At(Position),
    /// At every pixel of the picture's four sides.
    Edge,
}

/// How far fills spread, as [`gridwise::fill::Options`] has it.
#[derive(Debug, Clone, Default)]
pub struct Spread {
    /// Which pixels are neighbours.
    pub connectivity: Connectivity,
    /// In the samples' own units if every colour is a bare number, or the samples are floats or
    /// have more than 16 bits. Otherwise on a scale of 0 to 255.
    pub tolerance: f64,
    /// A colour to fill up to.
    pub border: Option<Colour>,
    /// A colour to measure from, in place of the seed's.
    pub matching: Option<Colour>,
    /// Whether each pixel is measured from its neighbour.
    pub floating: bool,
    /// For each pixel, whether a fill may enter it.
    pub within: Option<Vec<bool>>,
    /// The widest opening that stops a fill.
    pub gap: usize,
    /// The distance to add around each region.
    pub grow: f64,
    /// Whether pixels need not be joined to the seed.
    pub everywhere: bool,
    /// Whether the blends on each region's rim are recoloured too.
    pub soft: bool,
}

/// How many pixels changed.
#[derive(Debug)]
pub enum Changes {
    /// How many each fill changed.
    Each(Vec<usize>),
    /// How many differ between the picture before the first fill and after the last.
    Total(usize),
}

impl Picture {
    /// Applies `fills` in order, for a file of this format.
    ///
    /// # Panics
    /// A position is outside the picture, a colour does not [suit](Self::check) it, or the spread's
    /// fields do not suit it or each other.
    pub fn paint(
        &mut self,
        fills: &[(Place, Colour)],
        spread: &Spread,
        format: FileFormat,
    ) -> Changes {
        let model = self.raster.model.clone();
        let colours =
            || fills.iter().map(|&(_, colour)| colour).chain(spread.border).chain(spread.matching);
        let sample = |colour: Colour| colour.sample(&model).expect("the colour was checked");
        let mut named: Vec<_> = colours().filter_map(sample).collect();
        self.has_labels |= !named.is_empty();
        // A palette's indices cannot be blended, but their colours can.
        let blends_palette = spread.soft && model.palette().is_some();
        let goes_by_samples = named.len() == colours().count() && !blends_palette;
        if model.palette().is_some() && goes_by_samples {
            // Labels are told apart by their numbers, whatever colours the palette gives them.
            let grey = Model::opaque(Space::Grey, model.depth);
            let mut labels =
                self.raster.map(grey, |_, from, to| to.copy_from_slice(&from[..to.len()]));
            let (changes, _) =
                run(&mut labels, fills, spread, (spread.tolerance, false), |colour| {
                    [sample(colour).unwrap_or(0); 4]
                });
            self.raster
                .pixels_mut()
                .zip(labels.pixels())
                .for_each(|(to, from)| to[..from.len()].copy_from_slice(from));
            return changes;
        }

        let depth = if goes_by_samples && !spread.soft || self.keeps_levels(format) {
            model.depth
        } else {
            model.shown_depth()
        };
        let look = |colour: Colour| colour.look(&model, depth);
        let channels = colours()
            .map(|colour| Channels::needed(look(colour), depth))
            .fold(model.channels(), Channels::or);
        let mut work = self.raster.shown(channels, depth).into_owned();
        if channels.alpha {
            // Transparent pixels lose the colours hidden under them, and so are all alike.
            let alpha = work.model.pixel_bytes() - depth.bytes();
            work.pixels_mut()
                .filter(|pixel| pixel[alpha..].iter().all(|&byte| byte == 0))
                .for_each(|pixel| pixel.fill(0));
        }
        let is_scaled =
            !goes_by_samples && depth.sample_type.kind != Kind::Float && depth.bytes() <= 2;
        let tolerance = if is_scaled {
            spread.tolerance * depth.white as f64 / 255.0
        } else if goes_by_samples && depth != model.depth {
            spread.tolerance * depth.white as f64 / model.depth.white as f64
        } else {
            spread.tolerance
        };
        let is_translucent = |look: Look| look[3] != 0 && look[3] != depth.white;
        // One soft fill leaves translucent pixels for the next.
        let alpha_matters = tolerance > 0.0
            && channels.alpha
            && (spread.soft && fills.len() > 1
                || colours().map(look).chain(work.looks(depth)).any(is_translucent));
        let (changes, changed) = if alpha_matters {
            let premultiplied = Premultiplied::of(&work.model);
            let mut products = premultiplied.raster(&work);
            let tolerance = premultiplied.distance(tolerance);
            let (changes, changed) =
                run(&mut products, fills, spread, (tolerance, true), |colour| {
                    premultiplied.look(look(colour))
                });
            premultiplied.copy_back((&products, &changed), colours().map(look), &mut work);
            (changes, changed)
        } else {
            run(&mut work, fills, spread, (tolerance, false), look)
        };

        let eight = Depth::EIGHT_BITS;
        let is_rounded = |&(_, colour): &(Place, Colour)| {
            look(colour).map(|level| depth.convert(level, eight)) != colour.look(&model, eight)
        };
        self.is_rounded |=
            depth.is_unsigned() && depth.white < eight.white && fills.iter().any(is_rounded);
        named.dedup();
        let may_round = format == FileFormat::Gif && self.came_as(format);
        self.is_rounded |= self.raster.repaint(&Painted {
            look: &work,
            changed: &changed,
            named: &named,
            may_round,
        });
        changes
    }

    /// Whether a colour takes the nearest of the picture's own levels. Otherwise, if it has few,
    /// they are made finer when a colour needs it.
    fn keeps_levels(&self, format: FileFormat) -> bool {
        let model = &self.raster.model;
        let has_maxval = format.is_pnm() && model.space != Space::InvertedGrey;
        self.came_as(format) && model.palette().is_none() && (has_maxval || model.depth.bytes() > 1)
    }
}

/// Paints a plain raster, with `tolerance` in its samples' units, which may be premultiplied. Also
/// returns, for each pixel, whether it has changed.
fn run(
    work: &mut Raster,
    fills: &[(Place, Colour)],
    spread: &Spread,
    (tolerance, is_premultiplied): (f64, bool),
    look: impl Fn(Colour) -> Look,
) -> (Changes, Vec<bool>) {
    let model = work.model.clone();
    let depth = model.depth;
    let bytes = |colour| {
        let mut pixel = vec![0; model.pixel_bytes()];
        model.store(look(colour), depth, &mut pixel);
        pixel
    };
    let engines = internal::Spread {
        step_axes: if spread.connectivity == Connectivity::Four { 1 } else { 2 },
        tolerance: Tolerance::try_from(tolerance).expect("the tolerance was checked"),
        floating: spread.floating,
        gap: spread.gap,
        grow: spread.grow,
        everywhere: spread.everywhere,
        soft: spread.soft,
        is_premultiplied,
        ..internal::Spread::default()
    };
    let [border, matching] = [spread.border, spread.matching].map(|colour| colour.map(bytes));
    let layout = StridedLayout::of_bools(work.layout().sides);
    let within =
        spread.within.as_deref().map(|mask| View { bytes: bytemuck::cast_slice(mask), layout });
    let rule = Rule {
        border: border.as_deref(),
        matching: matching.as_deref(),
        within,
        ..Rule::from(&engines)
    };

    let before = work.clone();
    let mut each = Vec::new();
    let is_counted = fills.len() <= MAX_COUNTED;
    for batch in fills.chunk_by(|a, b| !is_counted && a.0 != Place::Edge && b.0 != Place::Edge) {
        if let &[(place, colour)] = batch {
            each.push(fill_and_count(work, place, &bytes(colour), &rule));
            continue;
        }
        let position = |&(place, _): &(Place, Colour)| match place {
            Place::At(at) => Some([at.row as u32, at.column as u32]),
            Place::Edge => None,
        };
        let positions: Vec<_> = batch.iter().filter_map(position).collect();
        let colours: Vec<_> = batch.iter().flat_map(|&(_, colour)| bytes(colour)).collect();
        let layout = work.layout();
        internal::fill_many(&mut work.bytes, &layout, &rule, (&positions, &colours));
    }
    let changed: Vec<_> =
        before.pixels().zip(work.pixels()).map(|(old, new)| old.iter().ne(new)).collect();
    let total = || Changes::Total(changed.iter().filter(|&&changed| changed).count());
    (if is_counted { Changes::Each(each) } else { total() }, changed)
}

/// Applies one fill, and returns how many pixels it changed.
fn fill_and_count(work: &mut Raster, place: Place, colour: &[u8], rule: &Rule<'_>) -> usize {
    let seeds = match &place {
        Place::At(at) => Seeds::Pixels(std::slice::from_ref(at)),
        Place::Edge => Seeds::Edge,
    };
    let layout = work.layout();
    let before = work.clone();
    internal::fill(&mut work.bytes, &layout, seeds, rule, colour);
    before.pixels().zip(work.pixels()).filter(|(old, new)| old.iter().ne(*new)).count()
}
