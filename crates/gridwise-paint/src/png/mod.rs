//! PNG, read and written directly: `image` would expand palettes and low depths, and drop chunks.

mod chunks;
mod storage;

use std::io::Cursor;

use chunks::Chunks;
use png::{BitDepth, ColorType, Transformations};
use storage::Storage;

use crate::import::check_size;
use crate::packing::unpack;
use crate::plane::{Channels, Depth, Plane, Raster};
use crate::{Damage, Error, Picture};

/// The most that the decoder may allocate: the largest image, in 16-bit RGBA.
const MOST_BYTES: usize = gridwise::limits::CELLS * size_of::<[u16; 4]>();

/// How a PNG was stored, and all that it held besides pixels.
pub struct Original {
    storage: Storage,
    /// For a palette: each pixel's entry. Two entries may have one colour.
    indices: Vec<u8>,
    chunks: Chunks,
}

pub fn decode(bytes: &[u8]) -> Result<Picture, Error> {
    let mut decoder =
        png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: MOST_BYTES });
    // Text is copied as it stands, so a flaw in it is no reason to refuse the file.
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(Error::damaged)?;
    let (width, height) = header.size();
    let kind = header.color_type;
    let depth = header.bit_depth;
    check_size((width, height))?;
    let chunks = Chunks::of(bytes)?;
    decoder.set_transformations(if kind == ColorType::Indexed {
        Transformations::IDENTITY
    } else {
        Transformations::EXPAND
    });
    let mut reader = decoder.read_info().map_err(Error::damaged)?;
    let info = reader.info();
    if info
        .animation_control
        .is_some_and(|animation| animation.num_frames > 1 || info.frame_control.is_none())
    {
        return Err(Error::SeveralFrames);
    }
    let storage = Storage::new(kind, depth, info.palette.as_deref(), chunks.transparency());
    let icc_profile = info.icc_profile.as_deref().map(<[u8]>::to_vec);
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Error::TooLarge(width, height))?];
    let frame = reader.next_frame(&mut samples).map_err(Error::damaged)?;
    reader.finish().map_err(Error::damaged)?;

    let rows = height as usize;
    let columns = width as usize;
    let mut channels = Channels::of_count(frame.color_type.samples());
    let mut indices = Vec::new();
    if kind == ColorType::Indexed {
        indices = unpack(&samples, columns, depth as usize);
        (channels, samples) = look_up(&indices, &storage.palette)?;
    }
    let raster = if depth == BitDepth::Sixteen {
        Raster::Sixteen(Plane {
            rows,
            columns,
            channels,
            samples: samples.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect(),
        })
    } else {
        Raster::Eight(Plane { rows, columns, channels, samples })
    };
    Ok(Picture { raster, icc_profile, png: Some(Original { storage, indices, chunks }) })
}

/// The samples that `indices` stand for.
fn look_up(indices: &[u8], palette: &[[u8; 4]]) -> Result<(Channels, Vec<u8>), Error> {
    if indices.iter().any(|&index| usize::from(index) >= palette.len()) {
        return Err(Error::Damaged(Damage::ColourNotInPalette));
    }
    let channels = Channels { colour: true, alpha: palette.iter().any(|entry| entry[3] < 255) };
    let samples = indices.iter().flat_map(|&index| channels.narrow(palette[usize::from(index)]));
    Ok((channels, samples.collect()))
}

pub fn encode<T: Depth>(
    plane: &Plane<T>,
    original: Option<&Original>,
    profile: Option<&[u8]>,
) -> Result<Vec<u8>, Error> {
    let (storage, data) = storage::store(plane, original);
    let mut info = png::Info::with_size(plane.columns as u32, plane.rows as u32);
    storage.describe(&mut info);
    info.icc_profile = profile.filter(|_| original.is_none()).map(Into::into);
    let mut bytes = Vec::new();
    let write = |encoder: png::Encoder<_>| {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&data)?;
        writer.finish()
    };
    png::Encoder::with_info(&mut bytes, info).and_then(write).map_err(Error::unwritable)?;
    let Some(Original { chunks, storage: before, .. }) = original else { return Ok(bytes) };
    let same_format = storage.kind == before.kind && storage.depth == before.depth;
    chunks.restore(&bytes, same_format, profile.is_some())
}
