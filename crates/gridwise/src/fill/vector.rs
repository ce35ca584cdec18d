//! Operations on 32 bytes at once, seen as lanes of `W` bytes, with one result bit a lane.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, i64x4, u8x32, u16x16, u32x8, u64x4};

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

/// Which lanes are at most `span` above `low`, wrapping.
#[inline(always)]
pub fn within<S: Simd, const W: usize>(keys: u8x32<S>, low: u8x32<S>, span: u8x32<S>) -> u64 {
    with_lanes!(W, S, |V| {
        let above = keys.bitcast::<V<S>>() - low.bitcast::<V<S>>();
        above.simd_le(span.bitcast::<V<S>>()).to_bitmask()
    })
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
    let flip: u8x32<S> = if W == 4 {
        ((bits.bitcast::<i32x8<S>>() >> 31).bitcast::<u32x8<S>>() >> 1).bitcast()
    } else {
        ((bits.bitcast::<i64x4<S>>() >> 63).bitcast::<u64x4<S>>() >> 1).bitcast()
    };
    bits ^ flip
}

/// Overwrites the lanes of `bytes` whose bits are set in `lanes`.
#[inline(always)]
pub fn store_where<S: Simd, const W: usize>(simd: S, bytes: &mut [u8], lanes: u64, new: u8x32<S>) {
    let old = load(simd, bytes);
    let blended: u8x32<S> = with_lanes!(W, S, |V| {
        let mask = <V<S> as SimdBase<S>>::Mask::from_bitmask(simd, lanes);
        mask.select(new.bitcast::<V<S>>(), old.bitcast()).bitcast()
    });
    blended.store_slice(&mut bytes[..BYTES]);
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
