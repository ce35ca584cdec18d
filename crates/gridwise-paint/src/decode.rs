//! Reading an image by its content, whatever its name says.

use std::io::Cursor;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, pnm::PnmDecoder, webp::WebPDecoder};
use image::{AnimationDecoder, ImageFormat};

use crate::import::read_upright;
use crate::{Damage, Error, Picture, jpeg, png, tiff};

/// A WebP file starts with `RIFF`, and then the length of all that follows these bytes.
const RIFF_HEADER: usize = 8;

impl Picture {
    /// # Errors
    /// The bytes are not one whole image within the limit on size.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => png::decode(bytes),
            Ok(ImageFormat::Jpeg) => jpeg::decode(bytes),
            Ok(ImageFormat::Tiff) => tiff::decode(bytes),
            Ok(ImageFormat::Bmp) => read_upright(BmpDecoder::new(Cursor::new(bytes))?),
            Ok(ImageFormat::Gif) => decode_gif(bytes),
            Ok(ImageFormat::WebP) => decode_webp(bytes),
            Ok(ImageFormat::Pnm) => decode_pnm(bytes),
            _ => Err(Error::NotAnImage),
        }
    }
}

fn decode_gif(bytes: &[u8]) -> Result<Picture, Error> {
    let picture = read_upright(GifDecoder::new(Cursor::new(bytes))?)?;
    let second_frame = GifDecoder::new(Cursor::new(bytes))?.into_frames().nth(1).transpose()?;
    if second_frame.is_some() { Err(Error::SeveralFrames) } else { Ok(picture) }
}

fn decode_webp(bytes: &[u8]) -> Result<Picture, Error> {
    let decoder = WebPDecoder::new(Cursor::new(bytes))?;
    if decoder.has_animation() {
        return Err(Error::SeveralFrames);
    }
    let declared = bytes[b"RIFF".len()..].first_chunk().map_or(0, |&size| u32::from_le_bytes(size));
    if bytes.len().saturating_sub(RIFF_HEADER) < declared as usize {
        return Err(Error::Damaged(Damage::ShorterThanHeader));
    }
    read_upright(decoder)
}

fn decode_pnm(bytes: &[u8]) -> Result<Picture, Error> {
    let mut cursor = Cursor::new(bytes);
    let picture = read_upright(PnmDecoder::new(&mut cursor)?)?;
    let rest = bytes.get(cursor.position() as usize..).unwrap_or_default();
    if rest.trim_ascii_start().starts_with(b"P") { Err(Error::SeveralPages) } else { Ok(picture) }
}
