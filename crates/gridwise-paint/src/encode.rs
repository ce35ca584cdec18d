//! Writing a picture in the format that a file's name asks for.

use std::ops::Range;

use image::codecs::{bmp::BmpEncoder, gif::GifEncoder, jpeg::JpegEncoder, webp::WebPEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};

use crate::plane::{Channels, Depth, Plane, each_depth, visible};
use crate::{Damage, Error, FileFormat, Picture, png, pnm, tiff};

/// Near the top of the scale of 100, since a flat fill shows JPEG's artefacts at its edges.
const JPEG_QUALITY: u8 = 95;
/// The `gif` crate's suggested compromise, on a scale from 1, the best palette, to 30, the quickest.
const GIF_SPEED: i32 = 10;
/// Where an ICC profile's header names its colour space.
const PROFILE_SPACE: Range<usize> = 16..20;
/// The shares of red, green and blue in brightness, from ITU-R BT.709.
const LUMA: [f32; 3] = [0.2126, 0.7152, 0.0722];

/// A file's content, and what it could not hold.
pub struct Encoded {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// Empty if the file holds the whole picture.
    pub losses: Vec<Loss>,
}

/// Something of the picture that a file does not hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// JPEG is lossy, so pixels outside the regions change too.
    Jpeg {
        /// Whether the picture has an alpha channel, so that transparency becomes white.
        flattens_alpha: bool,
    },
    /// The format lacks some of the picture's colours, depth or transparency.
    AlteredPixels {
        /// The format written.
        format: FileFormat,
        /// How many pixels read back differently: at least 1.
        pixels: usize,
    },
    /// The colour profile is dropped, since this file cannot carry it.
    ColourProfile {
        /// The format written.
        format: FileFormat,
    },
}

impl Picture {
    /// # Errors
    /// The format cannot hold an image of this size.
    pub fn encode(&self, format: FileFormat) -> Result<Encoded, Error> {
        let profile = self.profile_for(format);
        let bytes =
            each_depth!(&self.raster, |plane| encode(plane, format, self.png.as_ref(), profile))?;

        let mut losses = Vec::new();
        if format == FileFormat::Jpeg {
            losses.push(Loss::Jpeg { flattens_alpha: self.channels().alpha });
        } else if format != FileFormat::Png {
            let pixels = self.pixels_altered_in(&bytes)?;
            losses.extend((pixels > 0).then_some(Loss::AlteredPixels { format, pixels }));
        }
        if self.icc_profile.is_some() && profile.is_none() {
            losses.push(Loss::ColourProfile { format });
        }
        Ok(Encoded { bytes, losses })
    }

    fn channels(&self) -> Channels {
        each_depth!(&self.raster, |plane| plane.channels)
    }

    /// The colour profile, if a file of this format can carry it.
    fn profile_for(&self, format: FileFormat) -> Option<&[u8]> {
        // A profile for another colour space would make the file invalid.
        let space = if format.channels(self.channels()).colour { b"RGB " } else { b"GRAY" };
        let fits = |profile: &&[u8]| profile.get(PROFILE_SPACE) == Some(space);
        self.icc_profile.as_deref().filter(fits).filter(|_| format.carries_profiles())
    }

    /// Reads the file back, which is the one test that no quirk of a format can escape.
    fn pixels_altered_in(&self, file: &[u8]) -> Result<usize, Error> {
        let written = Self::decode(file).map_err(|error| match error {
            Error::Unsupported(cause) | Error::Damaged(Damage::Decoder(cause)) => {
                Error::Unwritable(cause)
            }
            error => error,
        })?;
        Ok(each_depth!(&self.raster, |ours| {
            each_depth!(&written.raster, |theirs| differences(ours, theirs))
        }))
    }
}

fn encode<T: Depth>(
    plane: &Plane<T>,
    format: FileFormat,
    original: Option<&png::Original>,
    profile: Option<&[u8]>,
) -> Result<Vec<u8>, Error> {
    match format {
        FileFormat::Png => png::encode(plane, original, profile),
        FileFormat::Tiff => tiff::encode::<T>(&fitted(plane, format), profile),
        FileFormat::Pgm | FileFormat::Ppm | FileFormat::Pam | FileFormat::Pnm => {
            Ok(pnm::encode::<T>(&fitted(plane, format), format == FileFormat::Pam))
        }
        FileFormat::Pbm => Ok(pnm::encode_bitmap(&fitted(plane, format))),
        FileFormat::Jpeg | FileFormat::Gif | FileFormat::Bmp | FileFormat::WebP => {
            with_codec(&fitted(plane, format), format, profile)
        }
    }
}

fn differences<T: Depth, U: Depth>(ours: &Plane<T>, theirs: &Plane<U>) -> usize {
    ours.pixels()
        .zip(theirs.pixels())
        .filter(|(a, b)| visible(a.map(T::wide)) != visible(b.map(U::wide)))
        .count()
}

/// Drops what the format lacks: alpha by laying the picture on white, and colour by its brightness.
fn fitted<T: Depth, U: Depth>(plane: &Plane<T>, format: FileFormat) -> Plane<U> {
    let channels = format.channels(plane.channels);
    let fit = |pixel: [T; 4]| {
        let [red, green, blue, alpha] = pixel.map(|sample| f32::from(sample.wide()) / 65535.0);
        let cover = if channels.alpha { 1.0 } else { alpha };
        let [red, green, blue] = [red, green, blue].map(|level| level * cover + (1.0 - cover));
        let first =
            if channels.colour { red } else { LUMA[0] * red + LUMA[1] * green + LUMA[2] * blue };
        [first, green, blue, alpha].map(U::nearest)
    };
    plane.with(channels, plane.pixels().map(fit))
}

fn with_codec(
    plane: &Plane<u8>,
    format: FileFormat,
    profile: Option<&[u8]>,
) -> Result<Vec<u8>, Error> {
    fn run(
        mut encoder: impl ImageEncoder,
        plane: &Plane<u8>,
        profile: Option<&[u8]>,
    ) -> ImageResult<()> {
        use ExtendedColorType::{L8, La8, Rgb8, Rgba8};
        if let Some(profile) = profile {
            encoder.set_icc_profile(profile.to_vec()).map_err(image::ImageError::Unsupported)?;
        }
        let kind = [L8, La8, Rgb8, Rgba8][plane.channels.count() - 1];
        encoder.write_image(&plane.samples, plane.columns as u32, plane.rows as u32, kind)
    }
    let mut out = Vec::new();
    let written = match format {
        FileFormat::Jpeg => {
            run(JpegEncoder::new_with_quality(&mut out, JPEG_QUALITY), plane, profile)
        }
        FileFormat::Gif => run(GifEncoder::new_with_speed(&mut out, GIF_SPEED), plane, profile),
        FileFormat::Bmp => run(BmpEncoder::new(&mut out), plane, profile),
        _ => run(WebPEncoder::new_lossless(&mut out), plane, profile),
    };
    written.map(|()| out).map_err(Error::unwritable)
}
