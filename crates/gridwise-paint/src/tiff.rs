//! What `image` leaves out of TIFF: further pages, and the meaning of a fourth channel.

use std::io::Cursor;

use image::codecs::tiff::TiffDecoder;
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;
use tiff::{TiffError, TiffResult};

use crate::import::read_upright;
use crate::plane::{Depth, Plane, each_depth};
use crate::{Error, Picture};

// The values of the tag `ExtraSamples` that mean alpha.
const PREMULTIPLIED: u16 = 1;
const STRAIGHT: u16 = 2;

pub fn decode(bytes: &[u8]) -> Result<Picture, Error> {
    let mut tags =
        tiff::decoder::Decoder::new(Cursor::new(bytes)).map_err(|error| match error {
            TiffError::UnsupportedError(cause) => Error::Unsupported(cause.to_string()),
            error => Error::damaged(error),
        })?;
    if tags.more_images() {
        return Err(Error::SeveralPages);
    }
    let mut picture = read_upright(TiffDecoder::new(Cursor::new(bytes))?)?;
    if tags.get_tag_u16_vec(Tag::ExtraSamples).is_ok_and(|extra| extra == [PREMULTIPLIED]) {
        each_depth!(&mut picture.raster, |plane| straighten(plane));
    }
    Ok(picture)
}

fn straighten<T: Depth>(plane: &mut Plane<T>) {
    let divide = |[red, green, blue, alpha]: [T; 4]| {
        let [red, green, blue] = [red, green, blue]
            .map(|level| T::nearest(f32::from(level.into()) / f32::from(alpha.into().max(1))));
        [red, green, blue, alpha]
    };
    *plane = plane.with(plane.channels, plane.pixels().map(divide));
}

/// Takes grey, RGB or RGBA.
pub fn encode<T: Depth>(plane: &Plane<T>, profile: Option<&[u8]>) -> Result<Vec<u8>, Error> {
    let mut out = Cursor::new(Vec::new());
    let mut write = || -> TiffResult<()> {
        let mut file = TiffEncoder::new(&mut out)?;
        macro_rules! write_as {
            ($kind:ident) => {{
                let mut page =
                    file.new_image::<colortype::$kind>(plane.columns as u32, plane.rows as u32)?;
                if plane.channels.alpha {
                    page.encoder().write_tag(Tag::ExtraSamples, STRAIGHT)?;
                }
                if let Some(profile) = profile {
                    page.encoder().write_tag(Tag::IccProfile, profile)?;
                }
                page.write_data(bytemuck::cast_slice(&plane.samples))
            }};
        }
        match (plane.channels.count(), size_of::<T>()) {
            (1, 1) => write_as!(Gray8),
            (1, _) => write_as!(Gray16),
            (3, 1) => write_as!(RGB8),
            (3, _) => write_as!(RGB16),
            (_, 1) => write_as!(RGBA8),
            _ => write_as!(RGBA16),
        }
    };
    write().map(|()| out.into_inner()).map_err(Error::unwritable)
}
