//! Writing a picture in the format that a file's name asks for.

use std::borrow::Cow;
use std::ops::Range;

use image::metadata::Orientation;

use crate::codec::Page;
use crate::depth::Depth;
use crate::model::Space;
use crate::raster::Raster;
use crate::{
    Damage, Error, FileFormat, Loss, Original, Part, Picture, bmp, gif, jpeg, png, pnm, tiff, webp,
};

/// Where an ICC profile's header names its colour space.
const PROFILE_SPACE: Range<usize> = 16..20;

/// A file's content, and what it could not hold.
pub struct Encoded {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// Empty if the file holds the whole picture.
    pub losses: Vec<Loss>,
    /// Whether it lacks something that was not derived from the pixels, such as a band or layers.
    /// It must then not replace the file that was read.
    pub loses_work: bool,
}

impl Picture {
    /// # Errors
    /// The format cannot hold an image of this size.
    pub fn encode(&self, format: FileFormat) -> Result<Encoded, Error> {
        let (rows, columns) = self.shape();
        if let Some(limit) = format.longest_side().filter(|&limit| rows.max(columns) > limit) {
            return Err(Error::SideTooLong(format, limit));
        }
        let original = self.came_as(format).then_some(&self.original);
        // Only a file of the same format keeps its orientation tag. Any other is written upright.
        let orientation = original.map_or(Orientation::NoTransforms, |_| self.metadata.orientation);
        let fitted = self.fitted(format);
        let raster = fitted.turned(orientation, true);
        let page = Page {
            raster: &raster,
            profile: self.profile_for(&raster.model.space),
            resolution: self.metadata.resolution.map(|resolution| resolution.turned(orientation)),
        };
        let bytes = match (original, format) {
            (Some(Original::Png(original)), _) => png::encode(&page, Some(original))?,
            (Some(Original::Jpeg(original)), _) => jpeg::encode(&page, Some(original))?,
            (Some(Original::Gif(original)), _) => gif::encode(&page, Some(original))?,
            (Some(Original::Tiff(original)), _) => tiff::encode(&page, Some(original))?,
            (Some(Original::WebP(original)), _) => webp::encode(&page, Some(original))?,
            (Some(Original::Pnm(comments)), _) => pnm::encode(&page, Some(comments), format),
            (_, FileFormat::Png) => png::encode(&page, None)?,
            (_, FileFormat::Jpeg) => jpeg::encode(&page, None)?,
            (_, FileFormat::Gif) => gif::encode(&page, None)?,
            (_, FileFormat::Bmp) => bmp::encode(&page)?,
            (_, FileFormat::Tiff) => tiff::encode(&page, None)?,
            (_, FileFormat::WebP) => webp::encode(&page, None)?,
            (_, FileFormat::Pbm | FileFormat::Pgm | FileFormat::Ppm)
            | (_, FileFormat::Pam | FileFormat::Pnm) => pnm::encode(&page, None, format),
        };
        drop(raster);
        drop(fitted);

        let written = Self::decode(&bytes).map_err(|error| match error {
            Error::Damaged(Damage::Decoder(cause)) => Error::Unwritable(cause),
            error => error,
        })?;
        let losses = self.losses(&written, format);
        let loses_work = losses.iter().any(Loss::is_of_work) || self.loses_a_band_in(&written);
        Ok(Encoded { bytes, losses, loses_work })
    }

    /// The raster to write. It keeps its stored samples if they matter and the format allows;
    /// otherwise it is converted to plain colours.
    fn fitted(&self, format: FileFormat) -> Cow<'_, Raster> {
        let model = &self.raster.model;
        let came_as = self.came_as(format);
        if (came_as || self.has_labels) && format.holds(model) {
            return Cow::Borrowed(&self.raster);
        }
        let shown = model.shown_depth();
        let depth = match format {
            FileFormat::Tiff => shown,
            FileFormat::Pbm => Depth::ONE_BIT,
            _ if format.is_pnm() && came_as && model.space != Space::InvertedGrey => model.depth,
            _ if shown != Depth::EIGHT_BITS && (format.is_pnm() || format == FileFormat::Png) => {
                Depth::SIXTEEN_BITS
            }
            _ => Depth::EIGHT_BITS,
        };
        self.raster.shown(format.channels(model.channels()), depth)
    }

    /// The colour profile, unless the colours have moved to a space that it is not for.
    fn profile_for(&self, space: &Space) -> Option<&[u8]> {
        let name = |space: &Space| match space {
            Space::Grey | Space::InvertedGrey => b"GRAY",
            Space::Rgb | Space::Palette(_) => b"RGB ",
            Space::Cmyk => b"CMYK",
        };
        let is_jpeg_of_inks = self.metadata.items.iter().any(|item| item.0 == Part::Inks);
        let is_unmoved = name(space) == name(&self.first_model.space) && !is_jpeg_of_inks;
        self.metadata
            .profile
            .as_deref()
            .filter(|profile| is_unmoved || profile.get(PROFILE_SPACE) == Some(name(space)))
    }
}
