//! Operations on 32 bytes at once, seen as lanes of `W` bytes, with one result bit a lane.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, i64x4, u8x32, u16x16, u32x8, u64x4};

use super::sample::Kind;

pub const BYTES: usize = 32;

/// Evaluates `$body` with `$V` as the vector type whose lanes are `$W` bytes wide.
macro_rules! with_lanes {
    ($W:ident, $S:ident, |$V:ident| $body:expr) => {
        with_lanes!(@ $W, $V, $body, 1 => u8x32<$S>, 2 => u16x16<$S>, 4 => u32x8<$S>, _ => u64x4<$S>)
    };
    (@ $W:ident, $V:ident, $body:expr, $($width:pat => $vector:ty),*) => {
        match $W { $($width => { type $V<S> = $vector; $body })* }
    };
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8]) -> u8x32<S> {
    u8x32::from_slice(simd, &bytes[..BYTES])
}

#[inline(always)]
pub fn splat<S: Simd, const W: usize>(simd: S, bits: u64) -> u8x32<S> {
    with_lanes!(W, S, |V| V::<S>::splat(simd, bits as _).bitcast())
}

#[inline(always)]
pub fn equal<S: Simd, const W: usize>(a: u8x32<S>, b: u8x32<S>) -> u64 {
    with_lanes!(W, S, |V| a.bitcast::<V<S>>().simd_eq(b.bitcast::<V<S>>()).to_bitmask())
}

/// One bit for each of 64 samples, from a `test` of the vector at each byte offset.
#[inline(always)]
pub fn word<const W: usize>(test: impl Fn(usize) -> u64) -> u64 {
    let mut bits = 0;
    for offset in (0..2 * W).map(|n| n * BYTES) {
        bits |= test(offset) << (offset / W);
    }
    bits
}

/// Which lanes are at most `span` above `low`, wrapping.
#[inline(always)]
pub fn within<S: Simd, const W: usize>(keys: u8x32<S>, low: u8x32<S>, span: u8x32<S>) -> u64 {
    with_lanes!(W, S, |V| {
        let above = keys.bitcast::<V<S>>() - low.bitcast::<V<S>>();
        above.simd_le(span.bitcast::<V<S>>()).to_bitmask()
    })
}

/// Which lanes of `to` are at most `below` under those of `from`, and at most `above` over them.
#[inline(always)]
pub fn near<S: Simd, const W: usize>(
    from: u8x32<S>,
    to: u8x32<S>,
    below: u8x32<S>,
    above: u8x32<S>,
) -> u64 {
    with_lanes!(W, S, |V| {
        let (from, to) = (from.bitcast::<V<S>>(), to.bitcast::<V<S>>());
        let least = from.saturating_sub(below.bitcast::<V<S>>());
        let most = from.saturating_add(above.bitcast::<V<S>>());
        to.max(least).min(most).simd_eq(to).to_bitmask()
    })
}

/// Loads whole numbers or bools as unsigned numbers that are as far apart.
#[inline(always)]
pub fn ranks<S: Simd, const W: usize>(simd: S, bytes: &[u8], kind: Kind) -> u8x32<S> {
    let sign = if kind == Kind::Signed { 1 << (8 * W - 1) } else { 0 };
    let ranks = load(simd, bytes) ^ splat::<S, W>(simd, sign);
    if W > 1 {
        ranks
    } else {
        ranks.min(u8x32::splat(simd, if kind == Kind::Bool { 1 } else { u8::MAX }))
    }
}

/// Loads samples as their keys.
#[inline(always)]
pub fn keys<S: Simd, const W: usize>(simd: S, bytes: &[u8], is_float: bool) -> u8x32<S> {
    if is_float { float_keys::<S, W>(load(simd, bytes)) } else { load(simd, bytes) }
}

/// The keys of floats, as [`KeyRange`](super::sample::KeyRange) defines them.
///
/// ```text
///   bits          1 0110…01     0 0110…01     the sign first
///   signed >>     1 1111…11     0 0000…00
///   unsigned >>   0 1111…11     0 0000…00     flip
///   key           1 1001…10     0 0110…01
/// ```
#[inline(always)]
pub fn float_keys<S: Simd, const W: usize>(bits: u8x32<S>) -> u8x32<S> {
    let flip: u8x32<S> = match W {
        2 => ((bits.bitcast::<i16x16<S>>() >> 15).bitcast::<u16x16<S>>() >> 1).bitcast(),
        4 => ((bits.bitcast::<i32x8<S>>() >> 31).bitcast::<u32x8<S>>() >> 1).bitcast(),
        _ => ((bits.bitcast::<i64x4<S>>() >> 63).bitcast::<u64x4<S>>() >> 1).bitcast(),
    };
    bits ^ flip
}

/// Takes from `new` the lanes whose bits are set in `lanes`, and the others from `old`.
#[inline(always)]
pub fn blend<S: Simd, const W: usize>(
    simd: S,
    old: u8x32<S>,
    lanes: u64,
    new: u8x32<S>,
) -> u8x32<S> {
    with_lanes!(W, S, |V| {
        let mask = <V<S> as SimdBase<S>>::Mask::from_bitmask(simd, lanes);
        mask.select(new.bitcast::<V<S>>(), old.bitcast()).bitcast()
    })
}

/// Overwrites the lanes of `bytes` whose bits are set in `lanes`.
#[inline(always)]
pub fn store_where<S: Simd, const W: usize>(simd: S, bytes: &mut [u8], lanes: u64, new: u8x32<S>) {
    blend::<S, W>(simd, load(simd, bytes), lanes, new).store_slice(&mut bytes[..BYTES]);
}

/// The stretches of set bits, from the lowest.
#[inline(always)]
pub fn runs(bits: u64) -> impl Iterator<Item = Range<usize>> {
    ones(bits & !(bits << 1)).zip(ones(bits & !(bits >> 1))).map(|(first, last)| first..last + 1)
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Evaluates `$body` with the constant `$W` set to `$bytes`, which is 1, 2, 4 or 8.
macro_rules! with_width {
    ($bytes:expr, |$W:ident| $body:expr) => {
        with_width!(@ $bytes, $W, $body, 1 => 1, 2 => 2, 4 => 4, _ => 8)
    };
    (@ $bytes:expr, $W:ident, $body:expr, $($case:pat => $width:literal),*) => {
        match $bytes { $($case => { const $W: usize = $width; $body })* }
    };
}
pub(super) use with_width;
