//! What the engines' tests share.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every vector level that this machine can run, the scalar fallback included.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels.sort_by_key(|level| format!("{level:?}"));
    levels.dedup_by_key(|level| format!("{level:?}"));
    levels
}

/// A repeatable run of `cases` cases.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2048);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Rows and columns: small, thin, or on either side of a vector's or a word's width.
pub fn shapes() -> impl Strategy<Value = (usize, usize)> {
    let edge = || prop::sample::select(vec![15, 16, 17, 31, 32, 63, 64, 65]);
    prop_oneof![
        (1..9usize, 1..9usize),
        (1..4usize, 1..300usize),
        (1..300usize, 1..4usize),
        (edge(), edge()),
        (4..20usize, 120..200usize),
    ]
}

/// Every sequence of `length` digits below `base`.
pub fn sequences(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..base.pow(length as u32))
        .map(move |n| (0..length as u32).map(|place| n / base.pow(place) % base).collect())
}
