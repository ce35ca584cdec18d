//! Writing a picture in the format that a file's name asks for.

use std::path::Path;

use image::codecs::{bmp::BmpEncoder, gif::GifEncoder, jpeg::JpegEncoder, webp::WebPEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};

use crate::plane::{Channels, Depth, Plane, each_depth, visible};
use crate::{Error, Picture, png, tiff};

const JPEG_QUALITY: u8 = 95;

/// A kind of file to write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
    Tiff,
    WebP,
    Pbm,
    Pgm,
    Ppm,
    Pam,
    /// Whichever of the last three fits.
    Pnm,
}

/// A file's content, and what it could not hold.
pub struct Encoded {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// A sentence for each loss.
    pub losses: Vec<String>,
}

impl Format {
    /// The extensions that [`of`](Self::of) knows, for messages.
    pub const EXTENSIONS: &str =
        ".png, .jpg, .gif, .bmp, .tif, .webp, .pnm, .pbm, .pgm, .ppm or .pam";

    /// By the extension.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Self::Png,
            "jpg" | "jpeg" | "jfif" => Self::Jpeg,
            "gif" => Self::Gif,
            "bmp" => Self::Bmp,
            "tif" | "tiff" => Self::Tiff,
            "webp" => Self::WebP,
            "pbm" => Self::Pbm,
            "pgm" => Self::Pgm,
            "ppm" => Self::Ppm,
            "pam" => Self::Pam,
            "pnm" => Self::Pnm,
            _ => return None,
        })
    }

    /// The nearest to `own` that the format's encoder takes.
    fn channels(self, own: Channels) -> Channels {
        match self {
            Self::Jpeg => Channels { alpha: false, ..own },
            Self::Gif => Channels { colour: true, ..own },
            Self::Bmp | Self::Tiff => Channels { colour: own.colour || own.alpha, ..own },
            Self::Pbm | Self::Pgm => Channels { colour: false, alpha: false },
            Self::Ppm => Channels { colour: true, alpha: false },
            Self::Png | Self::WebP | Self::Pam | Self::Pnm => own,
        }
    }
}

impl Picture {
    /// # Errors
    /// The format cannot hold an image of this size.
    pub fn encode(&self, format: Format) -> Result<Encoded, Error> {
        let own = each_depth!(&self.raster, |plane| plane.channels);
        // A profile for another colour space would make the file invalid.
        let space = if format.channels(own).colour { b"RGB " } else { b"GRAY" };
        let fits = |profile: &&[u8]| profile.get(16..20) == Some(space);
        let carries = matches!(format, Format::Png | Format::Jpeg | Format::Tiff | Format::WebP);
        let profile = self.icc_profile.as_deref().filter(fits).filter(|_| carries);
        let bytes =
            each_depth!(&self.raster, |plane| encode(plane, format, self.png.as_ref(), profile))?;

        let name = format!("{format:?}").to_uppercase();
        let mut losses = Vec::new();
        if format == Format::Jpeg {
            let alpha = if own.alpha { ", and transparency becomes white" } else { "" };
            losses.push(format!(
                "JPEG is lossy: pixels outside the regions change too{alpha}. PNG keeps them"
            ));
        } else if format != Format::Png {
            // Reading it back is the one test that no quirk of a format can escape.
            let written = Self::decode(&bytes).map_err(Error::unwritable)?;
            let altered =
                each_depth!(&self.raster, |ours| each_depth!(&written.raster, |theirs| {
                    differences(ours, theirs)
                }));
            losses.extend((altered > 0).then(|| format!("{name} is lossy for this image: it alters {altered} of its pixels. PNG keeps them")));
        }
        if self.icc_profile.is_some() && profile.is_none() {
            losses.push(format!("the colour profile is dropped: this {name} cannot carry it"));
        }
        Ok(Encoded { bytes, losses })
    }
}

fn encode<T: Depth>(
    plane: &Plane<T>,
    format: Format,
    original: Option<&png::Original>,
    profile: Option<&[u8]>,
) -> Result<Vec<u8>, Error> {
    match format {
        Format::Png => png::encode(plane, original, profile),
        Format::Tiff => tiff::encode::<T>(&fitted(plane, format), profile),
        Format::Pgm | Format::Ppm | Format::Pam | Format::Pnm => {
            Ok(pnm::<T>(&fitted(plane, format), format))
        }
        Format::Pbm => Ok(bitmap(&fitted(plane, format))),
        Format::Jpeg | Format::Gif | Format::Bmp | Format::WebP => {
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
fn fitted<T: Depth, U: Depth>(plane: &Plane<T>, format: Format) -> Plane<U> {
    let channels = format.channels(plane.channels);
    let fit = |pixel: [T; 4]| {
        let [red, green, blue, alpha] = pixel.map(|sample| f32::from(sample.wide()) / 65535.0);
        let cover = if channels.alpha { 1.0 } else { alpha };
        let [red, green, blue] = [red, green, blue].map(|level| level * cover + (1.0 - cover));
        let first =
            if channels.colour { red } else { 0.2126 * red + 0.7152 * green + 0.0722 * blue };
        [first, green, blue, alpha].map(U::nearest)
    };
    plane.with(channels, plane.pixels().map(fit))
}

/// Written here because `image` has no PPM of 16 bits, and the format is a line and the samples.
fn pnm<T: Depth>(plane: &Plane<T>, format: Format) -> Vec<u8> {
    let (width, height, count, most) =
        (plane.columns, plane.rows, plane.channels.count(), T::MAX.into());
    let header = if format == Format::Pam || plane.channels.alpha {
        let kind = ["GRAYSCALE", "GRAYSCALE_ALPHA", "RGB", "RGB_ALPHA"][count - 1];
        format!(
            "P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH {count}\nMAXVAL {most}\nTUPLTYPE {kind}\nENDHDR\n"
        )
    } else {
        format!("P{}\n{width} {height}\n{most}\n", if plane.channels.colour { 6 } else { 5 })
    };
    let samples = plane
        .samples
        .iter()
        .flat_map(|sample| sample.wide().to_be_bytes().into_iter().take(size_of::<T>()));
    header.bytes().chain(samples).collect()
}

fn bitmap(plane: &Plane<u8>) -> Vec<u8> {
    let is_black: Vec<_> = plane.samples.iter().map(|&level| u8::from(level < 128)).collect();
    [
        format!("P4\n{} {}\n", plane.columns, plane.rows).into_bytes(),
        png::pack(&is_black, plane.columns, ::png::BitDepth::One),
    ]
    .concat()
}

fn with_codec(plane: &Plane<u8>, format: Format, profile: Option<&[u8]>) -> Result<Vec<u8>, Error> {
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
        Format::Jpeg => run(JpegEncoder::new_with_quality(&mut out, JPEG_QUALITY), plane, profile),
        Format::Gif => run(GifEncoder::new_with_speed(&mut out, 10), plane, profile),
        Format::Bmp => run(BmpEncoder::new(&mut out), plane, profile),
        _ => run(WebPEncoder::new_lossless(&mut out), plane, profile),
    };
    written.map(|()| out).map_err(Error::unwritable)
}
