//! PNG, read and written directly: `image` would expand palettes and low depths, and drop chunks.

mod chunks;
mod storage;

use std::io::Cursor;

use chunks::Chunks;
use png::{BitDepth, ColorType, Transformations};
use storage::Storage;
pub use storage::pack;

use crate::decode::check_size;
use crate::plane::{Channels, Depth, Plane, Raster};
use crate::{Error, Picture};

/// How a PNG was stored, and all that it held besides pixels.
pub struct Original {
    storage: Storage,
    /// For a palette: each pixel's entry. Two entries may have one colour.
    indices: Vec<u8>,
    chunks: Chunks,
}

pub fn decode(bytes: &[u8]) -> Result<Picture, Error> {
    let mut decoder =
        png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: 1 << 31 });
    // Text is copied as it stands, so a flaw in it is no reason to refuse the file.
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(Error::damaged)?;
    let (size, kind, depth) = (header.size(), header.color_type, header.bit_depth);
    check_size(size)?;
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
        return Err(Error::Several("frame"));
    }
    let storage = Storage::new(kind, depth, info.palette.as_deref(), chunks.transparency());
    let icc_profile = info.icc_profile.as_deref().map(<[u8]>::to_vec);
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Error::TooLarge(size.0, size.1))?];
    let frame = reader.next_frame(&mut samples).map_err(Error::damaged)?;
    reader.finish().map_err(Error::damaged)?;

    let (rows, columns, mut indices) = (size.1 as usize, size.0 as usize, Vec::new());
    let mut channels = Channels::of_count(frame.color_type.samples());
    if kind == ColorType::Indexed {
        indices = storage::unpack(&samples, columns, depth);
        if indices.iter().any(|&index| usize::from(index) >= storage.palette.len()) {
            return Err(Error::damaged("a pixel's colour is not in its palette"));
        }
        channels =
            Channels { colour: true, alpha: storage.palette.iter().any(|entry| entry[3] < 255) };
        samples = indices
            .iter()
            .flat_map(|&index| channels.narrow(storage.palette[usize::from(index)]))
            .collect();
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
    chunks.restore(
        &bytes,
        (storage.kind, storage.depth) == (before.kind, before.depth),
        profile.is_some(),
    )
}
