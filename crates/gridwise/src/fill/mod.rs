//! Flood fills, one or many (Softeer 6265, "이미지 프로세싱").
//!
//! | To | Use |
//! |---|---|
//! | repaint one region | [`flood_fill`] |
//! | find one region without painting | [`flood`] |
//! | start from several seeds or the edge, or in a volume | [`select`] |
//! | close the holes in a mask, or among labels | [`fill_holes`], [`Holes`] |
//! | apply a list of fills | [`fill_many`] |
//! | apply fills as they come, and undo them | [`Canvas`] |
//! | solve the judge's problem | [`Problem`] |
//!
//! An image is a borrowed slice of [samples](Sample), with any number of channels a pixel. Its
//! rows may be [padded](ImageMut::with_row_stride), as those of a window in a larger image are.
//!
//! Work on megabytes of pixels uses every core, or as many threads as `RAYON_NUM_THREADS` or else
//! `OMP_NUM_THREADS` says. The result is the same for any number. Between calls the threads
//! sleep, and a process that is forked starts its own.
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
pub(crate) mod dispatcher;
mod graph;
mod holes;
mod image;
mod operations;
mod options;
mod problem;
mod region;
mod row_layout;
mod rule;
mod sample;
mod seeds;
mod selection;
mod spread;
mod strided;
#[cfg(test)]
mod tests;
mod tiles;
mod tolerance;
mod vector;
mod volume;

pub use batch::fill_many;
pub use canvas::Canvas;
pub use holes::{Holes, fill_holes};
pub use image::{Image, ImageMut};
pub use operations::Operations;
pub use options::Options;
pub use problem::Problem;
pub use region::Region;
pub use sample::Sample;
pub use seeds::Seeds;
pub use selection::{Selection, select};
pub use tolerance::Tolerance;
pub use volume::{Volume, VolumeConnectivity, VolumeMut};

pub use crate::neighbours::Connectivity;
use crate::{Error, Grid, Position};
use strided::StridedLayout;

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
    let rule = options.rule(&StridedLayout::of_rows(image.layout), false)?;
    let (bytes, colour) = (bytemuck::cast_slice_mut(image.samples), bytemuck::cast_slice(colour));
    Ok(dispatcher::fill_and_measure(bytes, image.layout, seed, &rule, colour))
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
    let (shape, seed) = (image.layout.shape, at.into());
    let image = Volume::from(image).view();
    let rule = options.rule(&image.layout, false)?;
    shape.index(seed)?;
    let mask = StridedLayout { is_volume: false, ..StridedLayout::of_bools(image.layout.sides) };
    let mut cells = vec![false; shape.cells()];
    #[allow(unsafe_code, reason = "checking each byte would cost O(image), not O(region)")]
    // SAFETY: a `bool` is one byte, and `mark` leaves each byte 0 or 1, both of which are valid.
    let zeros = unsafe { std::slice::from_raw_parts_mut(cells.as_mut_ptr().cast(), cells.len()) };
    dispatcher::mark(image, Seeds::Voxels(&[[0, seed.row, seed.column]]), &rule, zeros, &mask);
    Ok(Grid { shape, cells })
}
