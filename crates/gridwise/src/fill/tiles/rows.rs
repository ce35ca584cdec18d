//! One word's pixels as the kernels need them: side by side, in this machine's byte order.

use super::tile::SIDE;
use crate::fill::lattice::{Lattice, View, Voxel};

/// A word of samples must hold two pixels or more for the kernels to take channels together.
const MOST_INTERLEAVED: usize = SIDE / 2;

/// Channels that the kernels take together, with the number of the first: all of them, or else
/// each by itself, as in an image that is stored one channel after another.
pub fn layers(image: &Lattice) -> impl Iterator<Item = (usize, Lattice)> {
    let is_whole = image.is_interleaved() && image.channels <= MOST_INTERLEAVED;
    let channels = if is_whole { image.channels } else { 1 };
    (0..image.channels).step_by(channels).map(move |first| {
        let origin = image.origin + first.cast_signed() * image.channel_stride;
        (first, Lattice { origin, channels, ..*image })
    })
}

/// Reads the rows of a layer.
pub struct Reader<'a> {
    layer: View<'a>,
    /// Whether pixels can be used where they lie.
    is_plain: bool,
    length: usize,
    gathered: Vec<u8>,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    pub fn new(layer: View<'a>) -> Self {
        let pixel = layer.lattice.pixel_bytes();
        let is_plain = layer.lattice.strides[2] == pixel.cast_signed() && !layer.lattice.is_swapped;
        Self { layer, is_plain, length: SIDE * pixel, gathered: Vec::new() }
    }

    /// The bytes of [`SIDE`] pixels, of which only the first `count` mean anything.
    #[inline(always)]
    pub fn read(&mut self, first: Voxel, count: usize) -> &[u8] {
        let start = self.layer.lattice.offset(first);
        match self.layer.bytes.get(start..start.wrapping_add(self.length)) {
            Some(bytes) if self.is_plain => bytes,
            _ => self.gather(start, count),
        }
    }

    fn gather(&mut self, start: usize, count: usize) -> &[u8] {
        let View { bytes, lattice } = self.layer;
        self.gathered.resize(self.length, 0);
        let size = lattice.pixel_bytes();
        let pixels = &mut self.gathered[..count * size];
        let stride = lattice.strides[2];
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
        if lattice.is_swapped {
            with_pixel_size!(lattice.sample_type.bytes, |size| {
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
