//! Flood fills, one or many (Softeer 6265, "이미지 프로세싱").
//!
//! | To | Use |
//! |---|---|
//! | repaint one region | [`flood_fill`] |
//! | find one region without painting | [`flood`] |
//! | start from several seeds or the edge, or in a volume | [`select`] |
//! | close the holes in a mask | [`fill_holes`] |
//! | apply a list of fills | [`fill_many`] |
//! | apply fills as they come, and undo them | [`Canvas`] |
//! | solve the judge's problem | [`Problem`] |
//!
//! An image is a borrowed slice of [samples](Sample), with any number of channels a pixel. Its
//! rows may be [padded](ImageMut::with_row_stride), as those of a window in a larger image are.
//!
//! Work on megabytes of pixels uses every core, or as many threads as `RAYON_NUM_THREADS` or else
//! `OMP_NUM_THREADS` says. The result is the same for any number, and no thread outlasts its call.
//!
//! ```
//! use gridwise::fill::{ImageMut, Options, flood_fill};
//!
//! let mut pixels = [
//!     0u8, 0, 1, 0,
//!     1, 0, 1, 0,
//! ];
//! let image = ImageMut::new(&mut pixels, 2, 4, 1)?;
//! let region = flood_fill(image, (0, 0), &[7], &Options::default())?;
//! assert_eq!(region.area, 3);
//! assert_eq!(pixels, [7, 7, 1, 0, 1, 7, 1, 0]);
//! # Ok::<(), gridwise::Error>(())
//! ```

mod batch;
mod canvas;
mod direct;
pub(crate) mod erased;
mod graph;
mod image;
mod lattice;
mod layout;
mod operations;
mod options;
mod problem;
mod region;
mod rule;
mod sample;
mod seeds;
mod selection;
mod spread;
#[cfg(test)]
mod tests;
mod tiles;
mod tolerance;
mod vector;
mod volume;

use fearless_simd::Level;

pub use batch::fill_many;
pub use canvas::Canvas;
pub use image::{Image, ImageMut};
pub use operations::Operations;
pub use options::Options;
pub use problem::Problem;
pub use region::Region;
pub use sample::Sample;
pub use seeds::Seeds;
pub use selection::{Selection, fill_holes, select};
pub use tolerance::Tolerance;
pub use volume::{Volume, VolumeConnectivity, VolumeMut};

pub use crate::neighbours::Connectivity;
use crate::{Error, Grid, Position};
use direct::Filler;
use lattice::Lattice;

/// Repaints the region at `at` with `colour`, and returns its size and bounds.
///
/// Time and memory follow the region, not the image.
///
/// # Errors
/// `at` is outside the image, a colour has the wrong number of channels, or the options do not suit
/// the image or each other.
pub fn flood_fill<T: Sample>(
    image: ImageMut<'_, T>,
    at: impl Into<Position>,
    colour: &[T],
    options: &Options<T>,
) -> Result<Region, Error> {
    let seed = at.into();
    image.layout.shape.index(seed)?;
    image.layout.expect_channels(colour.len())?;
    let rule = options.rule(&Lattice::of_layout(image.layout), false)?;
    let mut filler = Filler::new(Level::new(), image.layout, &rule);
    Ok(filler.fill(bytemuck::cast_slice_mut(image.samples), seed, bytemuck::cast_slice(colour)))
}

/// Marks the region at `at`, in O(region) besides allocating the mask.
///
/// ```
/// use gridwise::fill::{Image, Options, flood};
///
/// let image = Image::new(&[10, 12, 20, 11], 1, 4, 1)?;
/// let mask = flood(image, (0, 0), &Options::default().tolerance(5))?;
/// assert_eq!(mask.cells(), [true, true, false, false]);
/// # Ok::<(), gridwise::Error>(())
/// ```
///
/// # Errors
/// `at` is outside the image, or the options do not suit the image or each other.
pub fn flood<T: Sample>(
    image: Image<'_, T>,
    at: impl Into<Position>,
    options: &Options<T>,
) -> Result<Grid<bool>, Error> {
    let selection = select(image, Seeds::Pixels(&[at.into()]), options)?;
    Ok(Grid { shape: image.layout.shape, cells: selection.mask() })
}
