//! Fits a drawing into a GIF's 256 colours.
//!
//! The commonest colours are kept exactly, so flat areas neither shift nor flicker from frame to
//! frame. The rest, which are the edges of shapes and letters, take the nearest of those.

use std::cmp::Reverse;

use foldhash::HashMap;

use crate::look::Rgb;

/// The palette as bytes, and each pixel's index in it.
pub fn quantise(pixels: &[Rgb]) -> (Vec<u8>, Vec<u8>) {
    let runs = || pixels.chunk_by(|a, b| a == b);
    let mut counts: HashMap<Rgb, usize> = HashMap::default();
    runs().for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
    palette.truncate(256);

    let distance =
        |a: &Rgb, b: &Rgb| (0..3).map(|n| u32::from(a[n].abs_diff(b[n])).pow(2)).sum::<u32>();
    for (colour, index) in &mut counts {
        *index = (0..palette.len()).min_by_key(|&n| distance(colour, &palette[n])).unwrap_or(0);
    }
    let indices =
        runs().flat_map(|run| std::iter::repeat_n(counts[&run[0]] as u8, run.len())).collect();
    (palette.into_flattened(), indices)
}
