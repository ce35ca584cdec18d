//! Colours of any pixel type as 32-bit numbers, equal just when the colours are.

use std::ops::Range;

use foldhash::HashMap;

use crate::fallible::Growing;
use crate::fill::row_layout::RowLayout;
use crate::fill::sample::SampleType;

#[derive(Clone)]
pub struct Colours {
    sample_type: SampleType,
    pixel_bytes: usize,
    /// Present when a pixel's own bits cannot be its number.
    interner: Option<Interner>,
}

/// Numbers colours in the order that they are first seen.
#[derive(Clone, Default)]
struct Interner {
    ids: HashMap<Box<[u8]>, u32>,
    /// Each id's pixel, end to end.
    pixels: Vec<u8>,
    scratch: Vec<u8>,
}

impl Interner {
    /// Puts the pixel's canonical bytes in `scratch`.
    fn canonical(&mut self, sample_type: SampleType, pixel: &[u8]) {
        self.scratch.resize(pixel.len(), 0);
        for (from, to) in
            pixel.chunks(sample_type.bytes).zip(self.scratch.chunks_mut(sample_type.bytes))
        {
            sample_type.write(sample_type.canonical(sample_type.read(from)), to);
        }
    }

    fn id(&mut self, sample_type: SampleType, pixel: &[u8]) -> u32 {
        self.canonical(sample_type, pixel);
        if let Some(&id) = self.ids.get(&*self.scratch) {
            return id;
        }
        let id = u32::try_from(self.ids.len()).expect("memory runs out before 2^32 colours");
        self.ids.make_room(1);
        self.pixels.make_room(self.scratch.len());
        self.ids.insert(self.scratch.as_slice().into(), id);
        self.pixels.extend_from_slice(&self.scratch);
        id
    }
}

impl Colours {
    pub fn new(layout: RowLayout) -> Self {
        let sample_type = layout.sample_type;
        let pixel_bytes = layout.pixel_bytes();
        let needs_interner =
            pixel_bytes > size_of::<u32>() || !sample_type.is_bitwise() && layout.channels > 1;
        Self { sample_type, pixel_bytes, interner: needs_interner.then(Interner::default) }
    }

    #[inline]
    pub fn id(&mut self, pixel: &[u8]) -> u32 {
        match &mut self.interner {
            Some(interner) => interner.id(self.sample_type, pixel),
            None => self.bits(pixel),
        }
    }

    /// Whether a pixel's number is just its [`bits`](Self::bits).
    pub fn are_bits(&self) -> bool {
        self.interner.is_none()
    }

    /// The canonical bits of a pixel of up to four bytes.
    #[inline(always)]
    pub fn bits(&self, pixel: &[u8]) -> u32 {
        let bits = match *pixel {
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]),
            _ => pixel.iter().rfold(0, |bits, &byte| bits << 8 | u32::from(byte)),
        };
        self.sample_type.canonical(bits.into()) as u32
    }

    pub fn pixel_bytes(&self) -> usize {
        self.pixel_bytes
    }

    /// As [`paint`](Self::paint), for runs that follow each other and fill `pixels`.
    pub fn paint_all(&self, runs: impl Iterator<Item = (u32, Range<usize>)>, pixels: &mut [u8]) {
        match self.pixel_bytes {
            1 if self.sample_type.is_bitwise() => overwrite::<1>(runs, pixels),
            2 if self.sample_type.is_bitwise() => overwrite::<2>(runs, pixels),
            4 if self.sample_type.is_bitwise() => overwrite::<4>(runs, pixels),
            _ => runs.for_each(|(id, run)| self.paint(id, pixels, run)),
        }
    }

    /// Gives a run of pixels the colour `id`, unless its first pixel has it already.
    #[inline(always)]
    pub fn paint(&self, id: u32, pixels: &mut [u8], run: Range<usize>) {
        let Self { sample_type, pixel_bytes: size, .. } = *self;
        let run = &mut pixels[run.start * size..run.end * size];
        if let Some(interner) = &self.interner {
            let colour = &interner.pixels[id as usize * size..][..size];
            let first = sample_type.split(&run[..size]).map(|bits| sample_type.canonical(bits));
            if !first.eq(sample_type.split(colour)) {
                run.chunks_exact_mut(size).for_each(|pixel| pixel.copy_from_slice(colour));
            }
        } else if self.bits(&run[..size]) != id {
            let [a, b, c, d] = id.to_le_bytes();
            match size {
                1 => run.fill(a),
                2 => run.as_chunks_mut().0.fill([a, b]),
                3 => run.as_chunks_mut().0.fill([a, b, c]),
                _ => run.as_chunks_mut().0.fill([a, b, c, d]),
            }
        }
    }
}

/// Stores several pixels at a time, which the next run writes over where they are too many. So a
/// short run needs no unpredictable branch.
fn overwrite<const SIZE: usize>(
    runs: impl Iterator<Item = (u32, Range<usize>)>,
    pixels: &mut [u8],
) {
    const AT_ONCE: usize = 8;
    let pixels = pixels.as_chunks_mut::<SIZE>().0;
    for (id, Range { mut start, end }) in runs {
        let pixel = std::array::from_fn(|byte| id.to_le_bytes()[byte]);
        while start < end {
            let Some(some) = pixels[start..].first_chunk_mut() else {
                pixels[start..end].fill(pixel);
                break;
            };
            *some = [pixel; AT_ONCE];
            start += AT_ONCE;
        }
    }
}
