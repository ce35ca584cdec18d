//! The number types that a channel can have, and how the kernels see them: as raw bits.

use smallvec::SmallVec;

use super::tolerance::Margin;

// A pixel's bytes. Usual pixels fit inline, since an allocation would slow a small fill.
pub(super) type Pixel = SmallVec<[u8; 16]>;
pub(super) type PerChannel<T> = SmallVec<[T; 4]>;
/// A pixel's bytes, over and over.
pub(super) type Pattern = SmallVec<[u8; 256]>;

/// The type of one channel of one pixel: any integer of up to 64 bits, `f32` or `f64`.
///
/// Floats compare by value, so `-0.0` and `0.0` are one colour. Every NaN is the same colour too,
/// and within no tolerance of any other.
pub trait Sample: sealed::Sealed + Copy + Send + Sync {}

pub(super) mod sealed {
    /// How a sample's bits are read.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Kind {
        /// A byte that is true unless it is zero.
        Bool,
        /// A whole number from zero.
        Unsigned,
        /// A whole number in two's complement.
        Signed,
        /// An IEEE 754 number of 2, 4 or 8 bytes.
        Float,
    }

    pub trait Sealed: bytemuck::Pod {
        const KIND: Kind;
    }
}
pub use sealed::Kind;

macro_rules! samples {
    ($kind:ident: $($sample:ty),*) => {$(
        impl Sample for $sample {}
        impl sealed::Sealed for $sample {
            const KIND: Kind = Kind::$kind;
        }
    )*};
}
samples!(Unsigned: u8, u16, u32, u64);
samples!(Signed: i8, i16, i32, i64);
samples!(Float: f32, f64);

/// The keys from `low` to `low + span`, wrapping.
///
/// A sample's *key* is its bits, rearranged for floats so that keys run in the order of values.
/// One wrapping range can then say "within a tolerance" for every type, and "any NaN" too.
///
/// ```text
///   an f32   -NaN   -inf   -1     -0     0      1      inf    NaN
///   bits     FFC0   FF80   BF80   8000   0000   3F80   7F80   7FC0   the top four digits
///   key      803F   807F   C07F   FFFF   0000   3F80   7F80   7FC0   rising, and wrapping
///   rank     003F   007F   407F   7FFF   8000   BF80   FF80   FFC0   rising from 0
/// ```
#[derive(Debug, Clone, Copy)]
pub(super) struct KeyRange {
    pub low: u64,
    pub span: u64,
}

/// A sample type, known at run time, so that the kernels are compiled once for each width.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SampleType {
    /// How its bits are read.
    pub kind: Kind,
    /// 1, 2, 4 or 8.
    pub bytes: usize,
}

impl SampleType {
    pub(super) fn of<T: Sample>() -> Self {
        Self { kind: T::KIND, bytes: size_of::<T>() }
    }

    /// Whether two samples are equal only if their bits are.
    pub(super) fn is_bitwise(self) -> bool {
        matches!(self.kind, Kind::Unsigned | Kind::Signed)
    }

    pub(super) fn ones(self) -> u64 {
        u64::MAX >> (64 - 8 * self.bytes)
    }

    fn sign(self) -> u64 {
        1 << (8 * self.bytes - 1)
    }

    /// The bits of the sample that `bytes` starts with.
    #[inline(always)]
    pub fn read(self, bytes: &[u8]) -> u64 {
        match self.bytes {
            1 => bytes[0].into(),
            2 => bytemuck::pod_read_unaligned::<u16>(&bytes[..2]).into(),
            4 => bytemuck::pod_read_unaligned::<u32>(&bytes[..4]).into(),
            _ => bytemuck::pod_read_unaligned(&bytes[..8]),
        }
    }

    /// Stores a sample at the start of `bytes`.
    #[inline(always)]
    pub fn write(self, bits: u64, bytes: &mut [u8]) {
        match self.bytes {
            1 => bytes[0] = bits as u8,
            2 => bytes[..2].copy_from_slice(&(bits as u16).to_ne_bytes()),
            4 => bytes[..4].copy_from_slice(&(bits as u32).to_ne_bytes()),
            _ => bytes[..8].copy_from_slice(&bits.to_ne_bytes()),
        }
    }

    /// The bits of each sample in `bytes`.
    pub(super) fn split(self, bytes: &[u8]) -> impl ExactSizeIterator<Item = u64> {
        bytes.chunks_exact(self.bytes).map(move |sample| self.read(sample))
    }

    /// The bytes of these samples, this many times over.
    pub(super) fn repeat(
        self,
        samples: impl ExactSizeIterator<Item = u64>,
        times: usize,
    ) -> Pattern {
        let mut done = samples.len() * self.bytes;
        let mut pattern = Pattern::from_elem(0, done * times);
        let bytes = pattern.as_mut_slice();
        samples.zip(bytes.chunks_exact_mut(self.bytes)).for_each(|(bits, to)| self.write(bits, to));
        while done < bytes.len() {
            let more = done.min(bytes.len() - done);
            bytes.copy_within(..more, done);
            done += more;
        }
        pattern
    }

    /// With its bytes in the other order.
    pub(super) fn swapped(self, bits: u64) -> u64 {
        bits.swap_bytes() >> (64 - 8 * self.bytes)
    }

    /// Turns bits into a key, and a key back into bits.
    fn key(self, bits: u64) -> u64 {
        let negative_float = self.kind == Kind::Float && bits & self.sign() != 0;
        if negative_float { bits ^ (self.sign() - 1) } else { bits }
    }

    /// What a key is moved by, so that the least value ranks 0.
    fn bias(self) -> u64 {
        if matches!(self.kind, Kind::Signed | Kind::Float) { self.sign() } else { 0 }
    }

    /// A number from 0 that rises with the sample's value.
    pub(super) fn rank(self, bits: u64) -> u64 {
        self.key(bits) ^ self.bias()
    }

    /// The bits of the sample that has this rank.
    pub(super) fn of_rank(self, rank: u64) -> u64 {
        self.key(rank ^ self.bias())
    }

    /// The first and the last rank within `margin` of a sample in canonical form.
    pub(super) fn ranks_near(self, rank: u64, margin: Margin) -> [u64; 2] {
        let range = self.near(self.of_rank(rank), margin);
        let first = range.low ^ self.bias();
        // Only NaN's range wraps round, to take in NaN's other bit patterns.
        first
            .checked_add(range.span)
            .filter(|&last| last <= self.ones())
            .map_or([rank; 2], |last| [first, last])
    }

    pub(super) fn contains(self, range: KeyRange, bits: u64) -> bool {
        self.key(bits).wrapping_sub(range.low) & self.ones() <= range.span
    }

    #[inline(always)]
    pub(super) fn float(self, bits: u64) -> f64 {
        match self.bytes {
            2 => half::f16::from_bits(bits as u16).to_f64(),
            4 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    /// A sample as a number, which is rounded past 53 bits.
    #[inline]
    pub fn value(self, bits: u64) -> f64 {
        match self.kind {
            Kind::Float => self.float(bits),
            Kind::Signed => (bits ^ self.sign()).wrapping_sub(self.sign()).cast_signed() as f64,
            Kind::Unsigned | Kind::Bool => bits as f64,
        }
    }

    /// The bits of a whole number, unless the type is too small for it.
    #[inline]
    pub fn hold_whole(self, whole: i128) -> Option<u64> {
        let count = 1i128 << (8 * self.bytes);
        let range = match self.kind {
            Kind::Bool => 0..2,
            Kind::Unsigned => 0..count,
            Kind::Signed => -count / 2..count / 2,
            Kind::Float => return self.hold_real(whole as f64),
        };
        range.contains(&whole).then_some(whole as u64 & self.ones())
    }

    /// The bits of a real number, if the type holds it. Floats round, but never overflow.
    #[inline]
    pub fn hold_real(self, real: f64) -> Option<u64> {
        let bits = match (self.kind, self.bytes) {
            (Kind::Float, 2) => half::f16::from_f64(real).to_bits().into(),
            (Kind::Float, 4) => (real as f32).to_bits().into(),
            (Kind::Float, _) => real.to_bits(),
            _ if real.fract() == 0.0 => return self.hold_whole(real as i128),
            _ => return None,
        };
        (self.float(bits).is_finite() == real.is_finite()).then_some(bits)
    }

    /// The bits of the sample that is nearest to a number, which lies within the type's range.
    #[inline(always)]
    pub(super) fn nearest(self, real: f64) -> u64 {
        match self.kind {
            Kind::Float => self.hold_real(real).unwrap_or(self.infinity()),
            Kind::Signed => (real.round() as i64).cast_unsigned() & self.ones(),
            Kind::Unsigned | Kind::Bool => (real + 0.5) as u64,
        }
    }

    fn infinity(self) -> u64 {
        match self.bytes {
            2 => half::f16::INFINITY.to_bits().into(),
            4 => f32::INFINITY.to_bits().into(),
            _ => f64::INFINITY.to_bits(),
        }
    }

    /// The canonical bits of a value that has several forms: ±0, NaN, and a true bool.
    #[inline]
    pub(super) fn canonical(self, bits: u64) -> u64 {
        match self.kind {
            Kind::Unsigned | Kind::Signed => bits,
            Kind::Bool => bits.min(1),
            Kind::Float => match bits & (self.sign() - 1) {
                0 => 0,
                // The quiet NaN: an infinity with the next bit down set too.
                size if size > self.infinity() => self.infinity() | self.infinity() >> 1,
                _ => bits,
            },
        }
    }

    /// Whether other bits can stand for the same value.
    pub(super) fn has_other_spellings(self, bits: u64) -> bool {
        self.near(bits, Margin::default()).span > 0
    }

    /// The samples within `margin` of the one with these bits.
    pub(super) fn near(self, bits: u64, margin: Margin) -> KeyRange {
        let rank = self.rank(if self.kind == Kind::Bool { self.canonical(bits) } else { bits });
        let first = rank.saturating_sub(margin.below.whole);
        let last = rank.saturating_add(margin.above.whole).min(self.ones());
        let (first, last) = match self.kind {
            Kind::Float => self.float_ranks(rank, margin),
            Kind::Bool if last > 0 => (first, self.ones()),
            _ => (first, last),
        };
        KeyRange { low: first ^ self.bias(), span: last.wrapping_sub(first) & self.ones() }
    }

    fn float_ranks(self, rank: u64, margin: Margin) -> (u64, u64) {
        let value = |rank: u64| self.float(self.key(rank ^ self.sign()));
        let top = self.infinity() ^ self.sign();
        let bottom = self.ones() - top;
        let centre = value(rank);
        if centre.is_nan() {
            return (top + 1, bottom - 1);
        }
        if margin == Margin::default() {
            return if centre == 0.0 { (self.sign() - 1, self.sign()) } else { (rank, rank) };
        }
        // Bisection finds the exact ends, which `centre ± tolerance` may miss by rounding.
        let furthest = |mut inside: u64, mut outside: u64| {
            while inside.abs_diff(outside) > 1 {
                let middle = inside.midpoint(outside);
                let is_near = margin.admits(centre, value(middle));
                *(if is_near { &mut inside } else { &mut outside }) = middle;
            }
            inside
        };
        (furthest(rank, bottom - 1), furthest(rank, top + 1))
    }
}
