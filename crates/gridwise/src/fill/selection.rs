//! Regions that are found first and used afterwards, in images and volumes alike.

use std::ops::Range;

use super::dispatcher::{self, Coat, Footprint, View};
use super::{Options, Sample, Seeds, Volume, VolumeMut};
use crate::Error;

/// A set of pixels or voxels. It takes about a bit for each one near its outline.
#[derive(Debug, Clone)]
pub struct Selection {
    footprint: Footprint,
    soft: Option<Options<u8>>,
}

/// Finds the region of some seeds. Time and memory follow the region, not the image.
///
/// ```
/// use gridwise::{Grid, fill::{Options, Seeds, select}};
///
/// let mut image = Grid::from_rows([
///     [9u8, 8, 9, 9, 9],
///     [9, 1, 1, 1, 9],
///     [9, 1, 9, 1, 9],
///     [9, 9, 1, 9, 9],
/// ])?;
/// let background = select(&image, Seeds::Edge, &Options::default().tolerance(1))?;
/// assert_eq!(background.area(), 13);
/// background.paint(&mut image, &[0])?;
/// assert_eq!(image.iter_rows().nth(2), Some(&[0, 1, 9, 1, 0][..]));
/// # Ok::<(), gridwise::Error>(())
/// ```
///
/// # Errors
/// A seed is outside the image, or the options do not suit the image or each other.
pub fn select<'a, T: Sample>(
    image: impl Into<Volume<'a, T>>,
    seeds: Seeds<'_>,
    options: &Options<T>,
) -> Result<Selection, Error> {
    let image = image.into().view();
    let rule = options.rule(&image.layout, matches!(seeds, Seeds::Edge))?;
    seeds.voxels().try_for_each(|at| image.layout.expect_inside(at))?;
    Ok(Selection {
        footprint: dispatcher::select(image, seeds, &rule),
        soft: options.for_soft_painting(),
    })
}

impl Selection {
    pub(super) fn of(footprint: Footprint) -> Self {
        Self { footprint, soft: None }
    }

    /// The number of pixels or voxels, in O(selection).
    pub fn area(&self) -> usize {
        self.footprint.area()
    }

    /// The slices, rows and columns that it touches, in O(selection). All are `0..0` if it is
    /// empty.
    pub fn bounds(&self) -> [Range<usize>; 3] {
        self.footprint.bounds()
    }

    /// One value for each pixel of the image, in reading order.
    pub fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.footprint.sides().iter().product()];
        self.footprint.for_each_span(|span| mask[span].fill(true));
        mask
    }

    /// Gives its pixels a colour, in O(selection), in any image of the size that it was found in.
    /// If it was found with [`Options::soft`], the blends are those of the image that is painted.
    ///
    /// # Errors
    /// The image has another size, or the colour has the wrong number of channels.
    pub fn paint<'a, T: Sample>(
        &self,
        image: impl Into<VolumeMut<'a, T>>,
        colour: &[T],
    ) -> Result<(), Error> {
        let VolumeMut { samples, layout } = image.into();
        if layout.sides != self.footprint.sides() {
            return Err(Error::WrongSides {
                expected: self.footprint.sides(),
                found: layout.sides,
            });
        }
        layout.expect_channels(colour.len())?;
        let (bytes, colour) = (bytemuck::cast_slice_mut(samples), bytemuck::cast_slice(colour));
        match self.soft.as_ref().map(|options| options.unchecked_rule(&layout)) {
            Some(rule) => Coat::new(&self.footprint, View { bytes, layout }, &rule, colour)
                .paint(bytes, &layout),
            None => self.footprint.paint(bytes, &layout, colour),
        }
        Ok(())
    }
}
