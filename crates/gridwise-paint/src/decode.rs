//! Reading an image by its content, whatever its name says.

use std::io::Cursor;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, pnm::PnmDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{AnimationDecoder, DynamicImage, ImageBuffer, ImageDecoder, ImageFormat, Limits};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use crate::plane::{Channels, Plane, Raster};
use crate::{Error, Picture};

/// Refuses a header before anything is allocated on its word.
pub fn check_size((width, height): (u32, u32)) -> Result<(), Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::damaged("it has no pixels")),
        pixels if pixels > gridwise::limits::CELLS as u64 => Err(Error::TooLarge(width, height)),
        _ => Ok(()),
    }
}

impl From<image::ImageError> for Error {
    fn from(error: image::ImageError) -> Self {
        match error {
            image::ImageError::Unsupported(cause) => Self::Unsupported(cause.to_string()),
            error => Self::damaged(error),
        }
    }
}

impl Picture {
    /// # Errors
    /// The bytes are not one whole image within the limit on size.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let mut cursor = Cursor::new(bytes);
        let only = |several: bool, noun| if several { Err(Error::Several(noun)) } else { Ok(()) };
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => crate::png::decode(bytes),
            Ok(ImageFormat::Jpeg) => jpeg(bytes),
            Ok(ImageFormat::Bmp) => upright(BmpDecoder::new(cursor)?),
            Ok(ImageFormat::Gif) => {
                let picture = upright(GifDecoder::new(cursor.clone())?)?;
                only(GifDecoder::new(cursor)?.into_frames().nth(1).transpose()?.is_some(), "frame")
                    .map(|()| picture)
            }
            Ok(ImageFormat::Tiff) => crate::tiff::decode(bytes),
            Ok(ImageFormat::WebP) => {
                let decoder = WebPDecoder::new(cursor)?;
                only(decoder.has_animation(), "frame")?;
                let declared = bytes[4..].first_chunk().map_or(0, |&size| u32::from_le_bytes(size));
                if bytes.len().saturating_sub(8) < declared as usize {
                    return Err(Error::damaged("it is shorter than its header says"));
                }
                upright(decoder)
            }
            Ok(ImageFormat::Pnm) => {
                let picture = upright(PnmDecoder::new(&mut cursor)?)?;
                let rest = bytes.get(cursor.position() as usize..).unwrap_or_default();
                only(rest.trim_ascii_start().starts_with(b"P"), "page").map(|()| picture)
            }
            _ => Err(Error::NotAnImage),
        }
    }
}

pub fn upright(mut decoder: impl ImageDecoder) -> Result<Picture, Error> {
    check_size(decoder.dimensions())?;
    decoder.set_limits(Limits::no_limits())?;
    let (orientation, icc_profile) = (decoder.orientation()?, decoder.icc_profile()?);
    picture(DynamicImage::from_decoder(decoder)?, Some(orientation), icc_profile)
}

/// Read directly, because `image` would accept half a file.
fn jpeg(bytes: &[u8]) -> Result<Picture, Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(Error::damaged)?;
    let (width, height) =
        decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size((width, height))?;
    let is_grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    decoder.set_options(options.jpeg_set_out_colorspace(if is_grey {
        ColorSpace::Luma
    } else {
        ColorSpace::RGB
    }));
    let samples = decoder.decode().map_err(Error::damaged)?;
    let image = if is_grey {
        ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8)
    } else {
        ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8)
    };
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let icc_profile = decoder.icc_profile();
    picture(image.ok_or_else(|| Error::damaged("it has too few pixels"))?, orientation, icc_profile)
}

fn picture(
    mut image: DynamicImage,
    orientation: Option<Orientation>,
    icc_profile: Option<Vec<u8>>,
) -> Result<Picture, Error> {
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let (rows, columns, count) =
        (image.height() as usize, image.width() as usize, image.color().channel_count());
    let channels = Channels::of_count(count.into());
    let raster = match image.color().bytes_per_pixel() / count {
        1 => Raster::Eight(Plane { rows, columns, channels, samples: image.into_bytes() }),
        2 => Raster::Sixteen(Plane {
            rows,
            columns,
            channels,
            samples: bytemuck::pod_collect_to_vec(image.as_bytes()),
        }),
        _ => return Err(Error::Float),
    };
    Ok(Picture { raster, icc_profile, png: None })
}
