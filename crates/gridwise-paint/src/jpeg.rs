//! JPEG. It is decoded directly, because `image` would accept half a file.

use image::codecs::jpeg::{JpegEncoder, PixelDensity, PixelDensityUnit};
use image::{ExtendedColorType, ImageEncoder};
use img_parts::Bytes;
use img_parts::jpeg::markers::{APP0, APP1, APP2, APP14, APP15, COM, EOI, P};
use img_parts::jpeg::{Jpeg, JpegSegment};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use crate::decode::Decoded;
use crate::depth::Depth;
use crate::encode::Page;
use crate::metadata::{Metadata, Resolution};
use crate::model::{Channels, Model};
use crate::raster::{Raster, check_size};
use crate::{Damage, Error, Part, Source, exif};

/// Near the top of the scale of 100, since a flat fill shows JPEG's artefacts at its edges.
const QUALITY: u8 = 95;
const JFIF: &[u8] = b"JFIF\0";

/// Those that are copied to the new file.
pub struct Segments(Vec<JpegSegment>);

pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    let file = parse(bytes.to_vec()).map_err(Error::damaged)?;
    let mut metadata = Metadata::default();
    let kept =
        file.segments().iter().filter_map(|segment| read_segment(segment, &mut metadata)).collect();
    // Put together again, it has no stray bytes between its segments, which viewers pass over.
    let tidy = file.encoder().bytes();

    let mut decoder = open(&tidy)?;
    let size = size(&decoder);
    let space = decoder.input_colorspace();
    let is_grey = space == Some(ColorSpace::Luma);
    if matches!(space, Some(ColorSpace::CMYK | ColorSpace::YCCK)) {
        metadata.note(Part::Inks, &[]);
    }
    let samples = samples(&mut decoder, if is_grey { ColorSpace::Luma } else { ColorSpace::RGB })?;
    metadata.profile = decoder.icc_profile();
    let end = bytes.windows(2).rposition(|pair| pair == [P, EOI]);
    metadata.note_trailer(end.map_or(&[], |end| &bytes[end + 2..]));
    let model = Model::plain(Channels { colour: !is_grey, alpha: false }, Depth::EIGHT_BITS);
    Ok((Raster::new(size, model, samples)?, metadata, Source::Jpeg(Segments(kept))))
}

fn parse(bytes: Vec<u8>) -> Result<Jpeg, img_parts::Error> {
    Jpeg::from_bytes(Bytes::from(bytes))
}

pub type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

/// A decoder that has read the headers.
pub fn open(bytes: &[u8]) -> Result<Decoder<'_>, Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(Error::damaged)?;
    check_size(size(&decoder)).map(|()| decoder)
}

pub fn size(decoder: &Decoder) -> (u32, u32) {
    decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()))
}

pub fn samples(decoder: &mut Decoder, space: ColorSpace) -> Result<Vec<u8>, Error> {
    decoder.set_options(decoder.options().jpeg_set_out_colorspace(space));
    decoder.decode().map_err(Error::damaged)
}

/// Notes what a segment holds, and returns it if the new file is to have it as it is.
fn read_segment(segment: &JpegSegment, metadata: &mut Metadata) -> Option<JpegSegment> {
    let (marker, content) = (segment.marker(), segment.contents());
    let part = match marker {
        APP0 if content.starts_with(JFIF) => {
            let (&[_, _, unit, x0, x1, y0, y1], rest) =
                content[JFIF.len()..].split_first_chunk()?;
            let pixels = [[x0, x1], [y0, y1]].map(|bytes| u16::from_be_bytes(bytes).into());
            metadata.resolution = match unit {
                1 => Resolution::of_inches(pixels),
                2 => Resolution::new(pixels, 100.0),
                _ => None,
            };
            if rest.len() > 2 {
                metadata.note(Part::Previews, &[]);
            }
            let header = [&content[..content.len() - rest.len()], &[0, 0]].concat();
            return Some(JpegSegment::new_with_contents(marker, header.into()));
        }
        APP1 if content.starts_with(exif::PREFIX) => {
            return Some(JpegSegment::new_with_contents(
                marker,
                exif::read(content, metadata).into(),
            ));
        }
        APP0 | APP2 if content.starts_with(b"JFXX\0") || content.starts_with(b"MPF\0") => {
            metadata.note(Part::Previews, &[]);
            return None;
        }
        // The encoder writes the profile, and Adobe's segment tells only how the old pixels were coded.
        APP2 if content.starts_with(b"ICC_PROFILE\0") => return None,
        APP14 if content.starts_with(b"Adobe") => return None,
        APP1 if content.starts_with(b"http://ns.adobe.com/") => Part::Xmp,
        APP0..=APP15 => Part::Segment(marker - APP0),
        COM => Part::Text,
        _ => return None,
    };
    metadata.note(part, content);
    Some(segment.clone())
}

pub fn encode(page: &Page) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, QUALITY);
    if let Some(profile) = page.profile {
        encoder.set_icc_profile(profile.to_vec()).map_err(Error::unwritable)?;
    }
    if let Some(resolution) = page.resolution {
        let density = resolution.per_inch().map(|pixels| pixels.round() as u16).into();
        encoder.set_pixel_density(PixelDensity { density, unit: PixelDensityUnit::Inches });
    }
    let kind =
        if page.raster.model.bands == 1 { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 };
    let (width, height) = page.raster.size();
    encoder.write_image(&page.raster.bytes, width, height, kind).map_err(Error::unwritable)?;

    let Some(Source::Jpeg(Segments(kept))) = page.source else { return Ok(bytes) };
    let mut file = parse(bytes).map_err(|_| Error::Damaged(Damage::DecoderFailed))?;
    file.remove_segments_by_marker(APP0);
    file.segments_mut().splice(..0, kept.iter().cloned());
    Ok(file.encoder().bytes().into())
}
