//! The number types that a channel can have, and how the kernels see them: as raw bits.

use super::Tolerance;

/// The type of one channel of one pixel: any integer of up to 64 bits, `f32` or `f64`.
///
/// Floats compare by value, so `-0.0` and `0.0` are one colour. Every NaN is the same colour too,
/// and within no tolerance of any other.
pub trait Sample: sealed::Sealed + Copy + Send + Sync {}

pub(super) mod sealed {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Kind {
        Unsigned,
        Signed,
        Float,
    }

    pub trait Sealed: bytemuck::Pod {
        const KIND: Kind;
    }
}
pub(super) use sealed::Kind;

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
#[derive(Debug, Clone, Copy)]
pub(super) struct SampleType {
    pub kind: Kind,
    pub bytes: usize,
}

impl SampleType {
    pub fn of<T: Sample>() -> Self {
        Self { kind: T::KIND, bytes: size_of::<T>() }
    }

    fn ones(self) -> u64 {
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

    #[inline(always)]
    pub fn write(self, bits: u64, bytes: &mut [u8]) {
        match self.bytes {
            1 => bytes[0] = bits as u8,
            2 => bytes[..2].copy_from_slice(&(bits as u16).to_ne_bytes()),
            4 => bytes[..4].copy_from_slice(&(bits as u32).to_ne_bytes()),
            _ => bytes[..8].copy_from_slice(&bits.to_ne_bytes()),
        }
    }

    /// Turns bits into a key, and a key back into bits.
    fn key(self, bits: u64) -> u64 {
        let negative_float = self.kind == Kind::Float && bits & self.sign() != 0;
        if negative_float { bits ^ (self.sign() - 1) } else { bits }
    }

    pub fn contains(self, range: KeyRange, bits: u64) -> bool {
        self.key(bits).wrapping_sub(range.low) & self.ones() <= range.span
    }

    fn float(self, bits: u64) -> f64 {
        if self.bytes == 4 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
    }

    fn infinity(self) -> u64 {
        if self.bytes == 4 { f32::INFINITY.to_bits().into() } else { f64::INFINITY.to_bits() }
    }

    /// The one spelling of a value that has several: zero and NaN.
    pub fn canonical(self, bits: u64) -> u64 {
        if self.kind != Kind::Float {
            return bits;
        }
        match bits & (self.sign() - 1) {
            0 => 0,
            // The quiet NaN: an infinity with the next bit down set too.
            size if size > self.infinity() => self.infinity() | self.infinity() >> 1,
            _ => bits,
        }
    }

    /// The samples within `tolerance` of the one with these bits.
    pub fn near(self, bits: u64, tolerance: Tolerance) -> KeyRange {
        // A rank is a key moved so that the least value ranks 0.
        let bias = if self.kind == Kind::Unsigned { 0 } else { self.sign() };
        let rank = self.key(bits) ^ bias;
        let (first, last) = if self.kind == Kind::Float {
            self.float_ranks(rank, tolerance.real)
        } else {
            let last = rank.saturating_add(tolerance.whole).min(self.ones());
            (rank.saturating_sub(tolerance.whole), last)
        };
        KeyRange { low: first ^ bias, span: last.wrapping_sub(first) & self.ones() }
    }

    fn float_ranks(self, rank: u64, tolerance: f64) -> (u64, u64) {
        let value = |rank: u64| self.float(self.key(rank ^ self.sign()));
        let top = self.infinity() ^ self.sign();
        let bottom = self.ones() - top;
        let centre = value(rank);
        if centre.is_nan() {
            return (top + 1, bottom - 1);
        }
        if tolerance == 0.0 && centre != 0.0 {
            return (rank, rank);
        }
        // Bisection finds the exact ends, which `centre ± tolerance` may miss by rounding.
        let furthest = |mut inside: u64, mut outside: u64| {
            while inside.abs_diff(outside) > 1 {
                let middle = inside.midpoint(outside);
                let near = value(middle) == centre || (value(middle) - centre).abs() <= tolerance;
                *(if near { &mut inside } else { &mut outside }) = middle;
            }
            inside
        };
        (furthest(rank, bottom - 1), furthest(rank, top + 1))
    }
}
