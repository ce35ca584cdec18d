//! From a decoder's output to a [`Picture`]: what the readers of all formats share.

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, Limits};

use crate::plane::{Channels, Plane, Raster};
use crate::{Damage, Error, Picture};

/// Refuses a header before anything is allocated on its word.
pub fn check_size((width, height): (u32, u32)) -> Result<(), Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::Damaged(Damage::NoPixels)),
        pixels if pixels > gridwise::limits::CELLS as u64 => Err(Error::TooLarge(width, height)),
        _ => Ok(()),
    }
}

pub fn read_upright(mut decoder: impl ImageDecoder) -> Result<Picture, Error> {
    check_size(decoder.dimensions())?;
    decoder.set_limits(Limits::no_limits())?;
    let orientation = decoder.orientation()?;
    let icc_profile = decoder.icc_profile()?;
    upright(DynamicImage::from_decoder(decoder)?, Some(orientation), icc_profile)
}

/// The image as a viewer would show it, which is where the user reads positions from.
pub fn upright(
    mut image: DynamicImage,
    orientation: Option<Orientation>,
    icc_profile: Option<Vec<u8>>,
) -> Result<Picture, Error> {
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let rows = image.height() as usize;
    let columns = image.width() as usize;
    let count = image.color().channel_count();
    let channels = Channels::of_count(count.into());
    let raster = match image.color().bytes_per_pixel() / count {
        1 => Raster::Eight(Plane { rows, columns, channels, samples: image.into_bytes() }),
        2 => {
            let samples = bytemuck::pod_collect_to_vec(image.as_bytes());
            Raster::Sixteen(Plane { rows, columns, channels, samples })
        }
        _ => return Err(Error::Float),
    };
    Ok(Picture { raster, icc_profile, png: None })
}
