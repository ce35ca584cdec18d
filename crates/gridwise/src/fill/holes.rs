//! Filling the holes in a mask, or in an image of labels.

use super::dispatcher::{self, HoleRule, StridedLayout, View};
use super::{Sample, Selection, Volume, VolumeConnectivity, VolumeMut};
use crate::Error;

/// Finds the pixels that are not zero and the holes among them: all that the zeros on the edge are
/// not joined to. `connectivity` is that of the zeros; in an image, six stands for four.
///
/// ```
/// use gridwise::fill::{Volume, VolumeConnectivity, fill_holes};
///
/// let mut shell = [1u8; 27];
/// (shell[0], shell[13]) = (0, 0);
/// let volume = Volume::new(&shell, 3, 3, 3, 1)?;
/// assert_eq!(fill_holes(volume, VolumeConnectivity::Six).area(), 26);
/// assert_eq!(fill_holes(volume, VolumeConnectivity::TwentySix).area(), 25);
/// # Ok::<(), gridwise::Error>(())
/// ```
pub fn fill_holes<'a, T: Sample>(
    mask: impl Into<Volume<'a, T>>,
    connectivity: VolumeConnectivity,
) -> Selection {
    Selection::of(dispatcher::fill_holes(mask.into().view(), &Holes::new(connectivity).0))
}

/// Which holes to fill, for more than [`fill_holes`] does.
///
/// ```
/// use gridwise::{Grid, fill::{Holes, VolumeConnectivity}};
///
/// let mut labels = Grid::from_rows([
///     [1u8, 1, 1, 2, 2, 2, 2],
///     [1, 0, 1, 0, 2, 0, 2],
///     [1, 1, 1, 2, 2, 2, 2],
/// ])?;
/// Holes::new(VolumeConnectivity::Six).max_size(1).fill_labels(&mut labels)?;
/// assert_eq!(labels.iter_rows().nth(1), Some(&[1, 1, 1, 0, 2, 2, 2][..]));
/// # Ok::<(), gridwise::Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Holes(HoleRule<'static>);

impl Holes {
    /// Every hole. `connectivity` is that of the zeros; in an image or a slice, six stands for four.
    pub fn new(connectivity: VolumeConnectivity) -> Self {
        Self(HoleRule {
            step_axes: connectivity.step_axes(),
            max_size: None,
            axis: None,
            hidden: None,
        })
    }

    /// Only the holes of at most this many pixels.
    #[must_use]
    pub fn max_size(self, pixels: usize) -> Self {
        Self(HoleRule { max_size: Some(pixels), ..self.0 })
    }

    /// Treats each slice along an axis of a volume as an image by itself. The axes are 0 for the
    /// slices, 1 for the rows and 2 for the columns.
    #[must_use]
    pub fn axis(self, axis: usize) -> Self {
        Self(HoleRule { axis: Some(axis), ..self.0 })
    }

    /// Finds the pixels that are not zero, and these holes among them.
    ///
    /// # Errors
    /// There is an axis, and it is not one of a volume's.
    pub fn fill<'a, T: Sample>(&self, mask: impl Into<Volume<'a, T>>) -> Result<Selection, Error> {
        let mask = mask.into().view();
        self.check(&mask.layout)?;
        Ok(Selection::of(dispatcher::fill_holes(mask, &self.0)))
    }

    /// Gives each of these holes the label around it, unless it touches several. 0 is no label.
    ///
    /// # Errors
    /// A pixel has several channels, or there is an axis that is not one of a volume's.
    pub fn fill_labels<'a, T: Sample>(
        &self,
        labels: impl Into<VolumeMut<'a, T>>,
    ) -> Result<(), Error> {
        let VolumeMut { samples, layout } = labels.into();
        self.check(&layout)?;
        layout.expect_channels(1)?;
        let bytes = bytemuck::cast_slice_mut(samples);
        dispatcher::label_holes(View { bytes, layout }, &self.0).paint(bytes, &layout);
        Ok(())
    }

    fn check(&self, image: &StridedLayout) -> Result<(), Error> {
        let is_bad = self.0.axis.is_some_and(|axis| axis > 2 || !image.is_volume);
        if is_bad { Err(Error::Axis) } else { Ok(()) }
    }
}
