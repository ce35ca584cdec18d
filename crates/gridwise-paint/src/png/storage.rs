//! The narrowest way to store the pixels that is no narrower than the original's.

use png::{BitDepth, ColorType};

use super::Original;
use crate::packing::pack;
use crate::plane::{Channels, Depth, Plane, visible};

/// The entries that an index of 8 bits can name.
const MOST_ENTRIES: usize = 256;
const LOW_DEPTHS: [BitDepth; 4] = [BitDepth::One, BitDepth::Two, BitDepth::Four, BitDepth::Eight];

#[derive(Clone)]
pub struct Storage {
    pub kind: ColorType,
    pub depth: BitDepth,
    pub palette: Vec<[u8; 4]>,
    /// The one grey or RGB colour that stands for transparent, in 16 bits.
    key: Option<[u16; 3]>,
}

/// One step of this depth, in 16 bits.
fn step(depth: BitDepth) -> u16 {
    u16::MAX / (u16::MAX >> (16 - depth as u8))
}

impl Storage {
    pub fn new(
        kind: ColorType,
        depth: BitDepth,
        palette: Option<&[u8]>,
        transparency: Option<&[u8]>,
    ) -> Self {
        let palette = palette.filter(|_| kind == ColorType::Indexed).unwrap_or_default();
        let transparency = transparency.unwrap_or_default();
        let alphas = transparency.iter().copied().chain(std::iter::repeat(255));
        let palette = palette
            .as_chunks()
            .0
            .iter()
            .take(MOST_ENTRIES)
            .zip(alphas)
            .map(|(&[red, green, blue], alpha)| [red, green, blue, alpha])
            .collect();
        let level = |bytes| u16::from_be_bytes(bytes).wrapping_mul(step(depth));
        let key = match (kind, transparency.as_chunks().0) {
            (ColorType::Grayscale, &[grey]) => Some([level(grey); 3]),
            (ColorType::Rgb, &[red, green, blue]) => Some([red, green, blue].map(level)),
            _ => None,
        };
        Self { kind, depth, palette, key }
    }

    pub fn describe(&self, info: &mut png::Info) {
        info.color_type = self.kind;
        info.bit_depth = self.depth;
        if let Some(key) = self.key {
            info.trns = Some(
                key[..self.kind.samples()]
                    .iter()
                    .flat_map(|level| (level / step(self.depth)).to_be_bytes())
                    .collect(),
            );
        } else if self.kind == ColorType::Indexed {
            info.palette =
                Some(self.palette.iter().flat_map(|entry| &entry[..3]).copied().collect());
            let last = self.palette.iter().rposition(|entry| entry[3] < 255);
            info.trns =
                last.map(|last| self.palette[..=last].iter().map(|entry| entry[3]).collect());
        }
    }
}

/// The storage, and the rows of bytes in it.
pub fn store<T: Depth>(plane: &Plane<T>, original: Option<&Original>) -> (Storage, Vec<u8>) {
    let indexed = original.filter(|original| original.storage.kind == ColorType::Indexed);
    indexed
        .and_then(|original| with_palette(plane, original))
        .unwrap_or_else(|| direct(plane, original.map(|original| &original.storage)))
}

/// Unchanged pixels keep their entries. New colours go at the end, or else replace unused ones.
fn with_palette<T: Depth>(plane: &Plane<T>, original: &Original) -> Option<(Storage, Vec<u8>)> {
    let mut storage = original.storage.clone();
    let mut indices = original.indices.clone();
    let pixels = plane.pixels().map(|pixel| pixel.map(|sample| sample.into() as u8));
    let changed =
        |&(pixel, index): &([u8; 4], u8)| pixel != original.storage.palette[usize::from(index)];
    let mut in_use = [false; MOST_ENTRIES];
    pixels
        .clone()
        .zip(indices.iter().copied())
        .filter(|pair| !changed(pair))
        .for_each(|(_, index)| in_use[usize::from(index)] = true);

    let mut last = None;
    for (pixel, index) in
        pixels.zip(&mut indices).filter(|(pixel, index)| changed(&(*pixel, **index)))
    {
        let palette = &mut storage.palette;
        let known = last
            .filter(|&last: &usize| palette[last] == pixel)
            .or_else(|| palette.iter().position(|&entry| visible(entry) == pixel));
        let entry = known
            .or((palette.len() < MOST_ENTRIES).then_some(palette.len()))
            .or_else(|| in_use.iter().position(|used| !used))?;
        if known.is_none() {
            palette.resize(palette.len().max(entry + 1), pixel);
            palette[entry] = pixel;
        }
        in_use[entry] = true;
        last = Some(entry);
        *index = entry as u8;
    }
    let holds = |&depth: &BitDepth| {
        depth as u8 >= storage.depth as u8 && storage.palette.len() <= 1 << depth as u8
    };
    storage.depth = LOW_DEPTHS.into_iter().find(holds)?;
    let data = pack(&indices, plane.columns, storage.depth as usize);
    Some((storage, data))
}

/// Without a palette.
fn direct<T: Depth>(plane: &Plane<T>, original: Option<&Storage>) -> (Storage, Vec<u8>) {
    let pixels = plane.pixels().map(|pixel| pixel.map(T::wide));
    // A key serves while no pixel is partly transparent, and no opaque one has its colour.
    let serves = |key: &[u16; 3]| {
        pixels.clone().all(|pixel| pixel[3] == 0 || pixel[3] == u16::MAX && pixel[..3] != *key)
    };
    let key = original.and_then(|storage| storage.key).filter(serves);
    let channels = Channels { alpha: plane.channels.alpha && key.is_none(), ..plane.channels };
    let stored = pixels.map(|pixel| {
        key.filter(|_| pixel[3] == 0).map_or(pixel, |[red, green, blue]| [red, green, blue, 0])
    });

    let full = if size_of::<T>() == 2 { BitDepth::Sixteen } else { BitDepth::Eight };
    let least = original.filter(|_| channels.count() == 1).map_or(full, |storage| storage.depth);
    let holds = |&depth: &BitDepth| {
        depth as u8 >= least as u8
            && stored.clone().all(|pixel| pixel[0].is_multiple_of(step(depth)))
    };
    let depth = LOW_DEPTHS[..3].iter().copied().find(holds).unwrap_or(full);
    let kind = [ColorType::Grayscale, ColorType::GrayscaleAlpha, ColorType::Rgb, ColorType::Rgba]
        [channels.count() - 1];
    let levels = stored.flat_map(|pixel| channels.narrow(pixel));
    let data = match depth {
        BitDepth::Sixteen => levels.flat_map(u16::to_be_bytes).collect(),
        BitDepth::Eight if key.is_none() => bytemuck::cast_slice(&plane.samples).to_vec(),
        // A level's top bits are the level in a lower depth.
        _ => pack(
            &levels.map(|level| (level >> (16 - depth as u8)) as u8).collect::<Vec<_>>(),
            plane.columns * channels.count(),
            depth as usize,
        ),
    };
    (Storage { kind, depth, palette: Vec::new(), key }, data)
}
