//! Rows of pixels as the kernels need them: side by side, in this machine's byte order.

use prefetch_index::prefetch_index;

use super::channels::Channels;
use super::tile::SIDE;
use crate::CACHE_LINE;
use crate::fill::strided::{StridedLayout, View, Voxel};

/// A strip's rows are far apart, so the processor cannot guess where the next ones start. Once a page
/// of a row has been asked for, it fetches the rest by itself.
const BYTES_AHEAD: usize = 4096;
const ROWS_AHEAD: isize = 2;

/// Starts fetching a row a little after the one at `start`. It may lie outside `bytes`.
#[inline(always)]
pub fn fetch_ahead(bytes: &[u8], start: usize, stride: isize, length: usize) {
    let later = start.wrapping_add_signed(ROWS_AHEAD * stride);
    for line in 0..length.min(BYTES_AHEAD) / CACHE_LINE {
        prefetch_index(bytes, later.wrapping_add(line * CACHE_LINE));
    }
}

/// How many channels the kernels take together: all of them, or else each by itself, as in an image
/// that is stored one channel after another.
pub fn layer_channels(image: &StridedLayout) -> usize {
    if image.is_interleaved() && image.channels <= Channels::MOST { image.channels } else { 1 }
}

/// Each *layer* of [this many channels](layer_channels), with the number of its first.
pub fn layers(image: &StridedLayout) -> impl Iterator<Item = (usize, StridedLayout)> {
    let channels = layer_channels(image);
    (0..image.channels).step_by(channels).map(move |first| {
        let origin = image.origin + first.cast_signed() * image.channel_stride;
        (first, StridedLayout { origin, channels, ..*image })
    })
}

/// Reads the rows of a strip of tiles in one layer.
pub struct Reader<'a> {
    layer: View<'a>,
    /// The layer's bytes if pixels can be used where they lie, or else none.
    plain: &'a [u8],
    corner: usize,
    /// How many of a row's pixels are inside the image, and the bytes of them all.
    count: usize,
    length: usize,
    gathered: Vec<u8>,
}

impl<'a> Reader<'a> {
    /// For `tiles` tiles from the pixel `corner`, which may lie a row above the image.
    #[inline(always)]
    pub fn new(layer: View<'a>, corner: Voxel, tiles: usize) -> Self {
        let layout = &layer.layout;
        let pixel = layout.pixel_bytes();
        let is_plain = layout.strides[2] == pixel.cast_signed() && !layout.is_swapped;
        Self {
            layer,
            plain: if is_plain { layer.bytes } else { &[] },
            corner: layout.offset(corner),
            count: (tiles * SIDE).min(layout.sides[2] - corner[2]),
            length: tiles * SIDE * pixel,
            gathered: Vec::new(),
        }
    }

    /// The bytes of whole words. Those of pixels outside the image mean nothing.
    #[inline(always)]
    pub fn row(&mut self, row: usize) -> &[u8] {
        let start =
            self.corner.wrapping_add_signed(row.cast_signed() * self.layer.layout.strides[1]);
        fetch_ahead(self.layer.bytes, start, self.layer.layout.strides[1], self.length);
        match self.plain.get(start..start.wrapping_add(self.length)) {
            Some(bytes) => bytes,
            None => self.gather(start),
        }
    }

    #[cold]
    fn gather(&mut self, start: usize) -> &[u8] {
        let View { bytes, layout } = self.layer;
        self.gathered.resize(self.length, 0);
        let size = layout.pixel_bytes();
        let pixels = &mut self.gathered[..self.count * size];
        let stride = layout.strides[2];
        if stride == size.cast_signed() {
            pixels.copy_from_slice(&bytes[start..][..pixels.len()]);
        } else {
            with_pixel_size!(size, |size| {
                for (pixel, column) in pixels.chunks_exact_mut(size).zip(0..) {
                    let from = start.wrapping_add_signed(column * stride);
                    pixel.copy_from_slice(&bytes[from..][..size]);
                }
            });
        }
        if layout.is_swapped {
            with_pixel_size!(layout.sample_type.bytes, |size| {
                pixels.chunks_exact_mut(size).for_each(<[u8]>::reverse);
            });
        }
        &self.gathered
    }
}

/// Evaluates `$body` with `$size` as a constant if it is a common one, so that a copy is no call.
macro_rules! with_pixel_size {
    ($bytes:expr, |$size:ident| $body:expr) => {
        with_pixel_size!(@ $bytes, $size, $body, 1 2 3 4 8)
    };
    (@ $bytes:expr, $size:ident, $body:expr, $($common:literal)*) => {
        match $bytes {
            $($common => { let $size: usize = $common; $body })*
            $size => $body,
        }
    };
}
pub(super) use with_pixel_size;
