//! Fills on a picture.

use gridwise::Position;
use gridwise::fill::{Connectivity, Operations, Options, Seeds, Tolerance, fill_many, select};

use crate::plane::{Channels, Depth, Plane, each_depth, rgba};
use crate::{Colour, Picture};

/// Counting what one fill changed takes a pass over the image, so more than this get a total.
const MOST_COUNTED: usize = 10;

/// Where a fill starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// At one pixel.
    At(Position),
    /// At every pixel of the picture's four sides.
    Edge,
}

/// How far fills spread, as [`Options`] has it.
#[derive(Debug, Clone, Default)]
pub struct Spread {
    /// Which pixels are neighbours.
    pub connectivity: Connectivity,
    /// On a scale of 0 to 255, whatever the picture's depth.
    pub tolerance: f64,
    /// A colour to fill up to.
    pub border: Option<Colour>,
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
}

impl Spread {
    fn options<T: Depth>(&self, channels: Channels) -> Result<Options<T>, gridwise::Error> {
        let tolerance = Tolerance::try_from(self.tolerance * f64::from(T::MAX.into() / 255))?;
        let mut options = Options::default()
            .connectivity(self.connectivity)
            .tolerance(tolerance)
            .floating(self.floating)
            .gap(self.gap)
            .grow(self.grow)
            .everywhere(self.everywhere);
        if let Some(within) = &self.within {
            options = options.within(within.as_slice());
        }
        Ok(match self.border {
            Some(border) => options.border(&samples(channels, border)),
            None => options,
        })
    }
}

/// How many pixels changed.
#[derive(Debug)]
pub enum Changes {
    /// In each fill.
    Each(Vec<usize>),
    /// Between before the first fill and after the last.
    Total(usize),
}

impl Picture {
    /// Applies `fills` in order.
    ///
    /// # Errors
    /// A position is outside the picture, or the spread does not suit it.
    pub fn paint(
        &mut self,
        fills: &[(Place, Colour)],
        spread: &Spread,
    ) -> Result<Changes, gridwise::Error> {
        each_depth!(&mut self.raster, |plane| paint(plane, fills, spread))
    }
}

fn paint<T: Depth>(
    plane: &mut Plane<T>,
    fills: &[(Place, Colour)],
    spread: &Spread,
) -> Result<Changes, gridwise::Error> {
    let own = plane.channels;
    let colours = fills.iter().map(|&(_, colour)| colour).chain(spread.border);
    let channels =
        colours.map(|colour| Channels::needed(rgba::<T>(colour))).fold(own, Channels::or);
    plane.set_channels(channels);
    let options = spread.options(channels)?;

    // In this copy transparent pixels lose the colours hidden under them, and so are all alike.
    let mut work = plane.clone();
    for pixel in work.samples.chunks_exact_mut(channels.count()) {
        if is_clear(channels, pixel) {
            pixel.fill(T::zeroed());
        }
    }
    let each = if fills.len() <= MOST_COUNTED {
        let counts =
            fills.iter().map(|&(at, colour)| fill_and_count(&mut work, at, colour, &options));
        Some(counts.collect::<Result<_, _>>()?)
    } else {
        fill_all(&mut work, fills, &options)?;
        None
    };
    let total = adopt(plane, work);
    plane.set_channels(plane.needed(own));
    Ok(each.map_or(Changes::Total(total), Changes::Each))
}

/// Applies one fill, and returns how many pixels it changed.
fn fill_and_count<T: Depth>(
    plane: &mut Plane<T>,
    place: Place,
    colour: Colour,
    options: &Options<T>,
) -> Result<usize, gridwise::Error> {
    let colour = samples(plane.channels, colour);
    let seeds = match &place {
        Place::At(at) => Seeds::Pixels(std::slice::from_ref(at)),
        Place::Edge => Seeds::Edge,
    };
    let region = select(plane.image()?, seeds, options)?;
    let pixels = region.mask().into_iter().zip(plane.samples.chunks_exact(colour.len()));
    let changed = pixels.filter(|&(inside, pixel)| inside && pixel.iter().ne(&colour)).count();
    region.paint(plane.image_mut()?, &colour)?;
    Ok(changed)
}

fn fill_all<T: Depth>(
    plane: &mut Plane<T>,
    fills: &[(Place, Colour)],
    options: &Options<T>,
) -> Result<(), gridwise::Error> {
    let mut operations = Operations::new(plane.channels.count());
    for &(place, colour) in fills {
        if let Place::At(at) = place {
            operations.push(at, &samples(plane.channels, colour))?;
        } else {
            let before =
                std::mem::replace(&mut operations, Operations::new(plane.channels.count()));
            fill_many(plane.image_mut()?, &before, options)?;
            fill_and_count(plane, place, colour, options)?;
        }
    }
    fill_many(plane.image_mut()?, &operations, options)
}

/// Replaces `plane` with `painted`, but keeps the colours hidden under pixels that stay
/// transparent. Returns how many pixels changed.
fn adopt<T: Depth>(plane: &mut Plane<T>, mut painted: Plane<T>) -> usize {
    let channels = plane.channels;
    let before = plane.samples.chunks_exact(channels.count());
    let mut changed = 0;
    for (old, new) in before.zip(painted.samples.chunks_exact_mut(channels.count())) {
        if is_clear(channels, old) && is_clear(channels, new) {
            new.copy_from_slice(old);
        }
        changed += usize::from(old.iter().ne(new.iter()));
    }
    *plane = painted;
    changed
}

fn samples<T: Depth>(channels: Channels, colour: Colour) -> Vec<T> {
    channels.narrow(rgba(colour)).collect()
}

fn is_clear<T: Depth>(channels: Channels, pixel: &[T]) -> bool {
    channels.alpha && pixel.last() == Some(&T::zeroed())
}
