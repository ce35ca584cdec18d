//! Writing a picture in the format that a file's name asks for.

use std::io::Cursor;
use std::path::Path;

use image::codecs::pnm::{
    GraymapHeader, PixmapHeader, PnmEncoder, PnmHeader, PnmSubtype, SampleEncoding,
};
use image::codecs::{
    bmp::BmpEncoder, gif::GifEncoder, jpeg::JpegEncoder, tiff::TiffEncoder, webp::WebPEncoder,
};
use image::{ExtendedColorType, ImageEncoder, ImageResult};

use crate::plane::{Channels, Depth, Plane, each_depth, visible};
use crate::{Error, Picture, png};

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
        // A profile describes either grey or colour, and a file with the wrong kind is invalid.
        let fits =
            |profile: &&[u8]| (profile.get(16..20) == Some(b"GRAY")) != format.channels(own).colour;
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
        Format::Jpeg | Format::Gif | Format::Bmp | Format::WebP | Format::Pbm => {
            write::<u8>(&fitted(plane, format), format, profile)
        }
        _ => write::<T>(&fitted(plane, format), format, profile),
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
        [if format == Format::Pbm { first.round() } else { first }, green, blue, alpha]
            .map(U::nearest)
    };
    plane.with(channels, plane.pixels().map(fit))
}

fn write<T: Depth>(
    plane: &Plane<T>,
    format: Format,
    profile: Option<&[u8]>,
) -> Result<Vec<u8>, Error> {
    use ExtendedColorType::{L8, L16, La8, La16, Rgb8, Rgb16, Rgba8, Rgba16};
    let kind = [[L8, La8, Rgb8, Rgba8], [L16, La16, Rgb16, Rgba16]][size_of::<T>() - 1]
        [plane.channels.count() - 1];
    let job = Job {
        samples: bytemuck::cast_slice(&plane.samples),
        width: plane.columns as u32,
        height: plane.rows as u32,
        kind,
        profile,
    };
    let (width, height, encoding, most) =
        (job.width, job.height, SampleEncoding::Binary, T::MAX.into().into());
    let mut out = Cursor::new(Vec::new());
    let written = match format {
        Format::Jpeg => job.run(JpegEncoder::new_with_quality(&mut out, JPEG_QUALITY)),
        Format::Gif => {
            GifEncoder::new_with_speed(&mut out, 10).encode(job.samples, width, height, kind)
        }
        Format::Bmp => job.run(BmpEncoder::new(&mut out)),
        Format::Tiff => job.run(TiffEncoder::new(&mut out)),
        Format::WebP => job.run(WebPEncoder::new_lossless(&mut out)),
        Format::Pbm => {
            let bits: Vec<_> = job.samples.iter().map(|level| level & 1).collect();
            Job { samples: &bits, ..job }
                .run(PnmEncoder::new(&mut out).with_subtype(PnmSubtype::Bitmap(encoding)))
        }
        _ if format == Format::Pam || plane.channels.alpha => {
            job.run(PnmEncoder::new(&mut out).with_subtype(PnmSubtype::ArbitraryMap))
        }
        _ if plane.channels.colour => {
            job.run(PnmEncoder::new(&mut out).with_header(PnmHeader::from(PixmapHeader {
                encoding,
                width,
                height,
                maxval: most,
            })))
        }
        _ => job.run(PnmEncoder::new(&mut out).with_header(PnmHeader::from(GraymapHeader {
            encoding,
            width,
            height,
            maxwhite: most,
        }))),
    };
    written.map(|()| out.into_inner()).map_err(Error::unwritable)
}

struct Job<'a> {
    samples: &'a [u8],
    width: u32,
    height: u32,
    kind: ExtendedColorType,
    profile: Option<&'a [u8]>,
}

impl Job<'_> {
    fn run(&self, mut encoder: impl ImageEncoder) -> ImageResult<()> {
        if let Some(profile) = self.profile {
            encoder.set_icc_profile(profile.to_vec()).map_err(image::ImageError::Unsupported)?;
        }
        encoder.write_image(self.samples, self.width, self.height, self.kind)
    }
}
