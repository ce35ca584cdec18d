//! Reading an image by its content, whatever its name says.

use std::borrow::Cow;
use std::cell::Cell;
use std::panic;
use std::sync::Once;

use image::{ImageDecoder, ImageFormat, Limits};

use crate::depth::Depth;
use crate::metadata::Metadata;
use crate::model::{Channels, Model};
use crate::raster::{Raster, check_size};
use crate::{Damage, Error, Picture, Source, bmp, gif, jpeg, png, pnm, tiff, webp};

/// What each format's reader returns. The raster is as it is stored, not yet upright.
pub type Decoded = (Raster, Metadata, Source);

impl Picture {
    /// # Errors
    /// The bytes are not one whole image within the limit on size.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let (raster, mut metadata, source) = without_panic(|| match image::guess_format(bytes) {
            _ if tiff::is_tiff(bytes) => tiff::decode(bytes),
            Ok(ImageFormat::Png) => png::decode(bytes),
            Ok(ImageFormat::Jpeg) => jpeg::decode(bytes),
            Ok(ImageFormat::Bmp) => bmp::decode(bytes),
            Ok(ImageFormat::Gif) => gif::decode(bytes),
            Ok(ImageFormat::WebP) => webp::decode(bytes),
            Ok(ImageFormat::Pnm) => pnm::decode(bytes),
            _ => Err(Error::NotAnImage),
        })?;
        // Positions are read from what a viewer shows.
        let raster = match raster.turned(metadata.orientation, false) {
            Cow::Owned(upright) => upright,
            Cow::Borrowed(_) => raster,
        };
        metadata.resolution =
            metadata.resolution.map(|resolution| resolution.turned(metadata.orientation));
        let first_model = raster.model.clone();
        Ok(Self { raster, metadata, source, first_model, has_labels: false, is_rounded: false })
    }
}

/// Turns a decoder's panic into an error, and keeps its report off the screen.
pub fn without_panic<T>(
    decode: impl FnOnce() -> Result<T, Error> + panic::UnwindSafe,
) -> Result<T, Error> {
    thread_local!(static IS_DECODING: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_DECODING.get() {
                usual(panic);
            }
        }));
    });
    IS_DECODING.set(true);
    let outcome = panic::catch_unwind(decode);
    IS_DECODING.set(false);
    outcome.unwrap_or(Err(Error::Damaged(Damage::DecoderFailed)))
}

/// The plain grey or RGB that one of `image`'s decoders gives.
pub fn read_plain(mut decoder: impl ImageDecoder) -> Result<Raster, Error> {
    let size = decoder.dimensions();
    check_size(size)?;
    decoder.set_limits(Limits::no_limits())?;
    let count = decoder.color_type().channel_count();
    let depth = Depth::of_bits(u32::from(decoder.color_type().bits_per_pixel()) / u32::from(count));
    let mut bytes = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut bytes)?;
    Raster::new(size, Model::plain(Channels::of_count(count.into()), depth), bytes)
}
