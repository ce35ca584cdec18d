//! Where a fill starts.

use crate::Position;

/// Where a fill starts. Several seeds give the union of their regions in the unpainted image.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Seeds<'a> {
    /// Pixels of an image, or of a volume's first slice.
    Pixels(&'a [Position]),
    /// Voxels, each a slice, a row and a column.
    Voxels(&'a [[usize; 3]]),
    /// Every pixel on an image's four sides, or a volume's six faces. Unless the options name a
    /// colour, it measures from the one that the most of those pixels match, among those that are
    /// [within](super::Options::within). Of several it takes the commonest, and then the lowest.
    Edge,
}

impl Seeds<'_> {
    /// The seeds that are listed.
    pub(super) fn voxels(&self) -> impl Iterator<Item = [usize; 3]> {
        let (pixels, voxels): (&[_], &[_]) = match *self {
            Self::Pixels(pixels) => (pixels, &[]),
            Self::Voxels(voxels) => (&[], voxels),
            Self::Edge => (&[], &[]),
        };
        pixels.iter().map(|at| [0, at.row, at.column]).chain(voxels.iter().copied())
    }
}
