//! Fills on a picture.

use gridwise::Position;
use gridwise::fill::{
    Connectivity, Image, ImageMut, Operations, Options, Tolerance, fill_many, flood, flood_fill,
};

use crate::plane::{Channels, Depth, Plane, each_depth, rgba};
use crate::{Colour, Picture};

/// Counting what one fill changed takes a pass over the image, so more than this get a total.
const MOST_COUNTED: usize = 10;

/// How far fills spread.
#[derive(Debug, Clone, Copy)]
pub struct Brush {
    /// Which pixels are neighbours.
    pub connectivity: Connectivity,
    /// On a scale of 0 to 255, whatever the picture's depth.
    pub tolerance: f64,
    /// A colour to fill up to.
    pub border: Option<Colour>,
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
    /// A position is outside the picture, or the tolerance is negative.
    pub fn paint(
        &mut self,
        fills: &[(Position, Colour)],
        brush: &Brush,
    ) -> Result<Changes, gridwise::Error> {
        each_depth!(&mut self.raster, |plane| paint(plane, fills, brush))
    }
}

fn paint<T: Depth>(
    plane: &mut Plane<T>,
    fills: &[(Position, Colour)],
    brush: &Brush,
) -> Result<Changes, gridwise::Error> {
    let (own, colours) =
        (plane.channels, fills.iter().map(|&(_, colour)| colour).chain(brush.border));
    let channels =
        colours.map(|colour| Channels::needed(rgba::<T>(colour))).fold(own, Channels::or);
    plane.set_channels(channels);
    let (rows, columns, count) = (plane.rows, plane.columns, channels.count());
    let samples = |colour| channels.narrow(rgba::<T>(colour)).collect::<Vec<_>>();
    let tolerance = Tolerance::try_from(brush.tolerance * f64::from(T::MAX.into() / 255))?;
    let mut options = Options::default().connectivity(brush.connectivity).tolerance(tolerance);
    if let Some(border) = brush.border {
        options = options.border(&samples(border));
    }

    // In this copy transparent pixels lose the colours hidden under them, and so are all alike.
    let is_clear = |pixel: &[T]| channels.alpha && pixel[count - 1] == T::zeroed();
    let mut work = plane.samples.clone();
    work.chunks_exact_mut(count)
        .filter(|pixel| is_clear(pixel))
        .for_each(|pixel| pixel.fill(T::zeroed()));

    let mut each = Vec::new();
    if fills.len() <= MOST_COUNTED {
        for &(at, colour) in fills {
            let (colour, region) =
                (samples(colour), flood(Image::new(&work, rows, columns, count)?, at, &options)?);
            let differs = |pixel: &[T]| pixel.iter().ne(&colour);
            each.push(
                region
                    .cells()
                    .iter()
                    .zip(work.chunks_exact(count))
                    .filter(|&(&inside, pixel)| inside && differs(pixel))
                    .count(),
            );
            flood_fill(ImageMut::new(&mut work, rows, columns, count)?, at, &colour, &options)?;
        }
    } else {
        let mut operations = Operations::new(count);
        fills.iter().try_for_each(|&(at, colour)| operations.push(at, &samples(colour)))?;
        fill_many(ImageMut::new(&mut work, rows, columns, count)?, &operations, &options)?;
    }

    let mut total = 0;
    for (old, new) in plane.samples.chunks_exact(count).zip(work.chunks_exact_mut(count)) {
        if is_clear(old) && is_clear(new) {
            new.copy_from_slice(old);
        }
        total += usize::from(old.iter().ne(new.iter()));
    }
    plane.samples = work;
    plane.set_channels(plane.needed(own));
    Ok(if fills.len() <= MOST_COUNTED { Changes::Each(each) } else { Changes::Total(total) })
}
