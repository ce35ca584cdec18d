//! A large region, swept by several threads, each in a *slab* of rows.
//!
//! In a large image a probe, [`scout`], first runs down and up from the seed, reading about one
//! word in each row. It tells whether the region is large too, and finds a seed in each slab, so
//! that no thread waits for the fill to arrive. Afterwards one thread fills whatever could be
//! reached only across the seam between two slabs.
//!
//! ```text
//!   1 1 s 1 1 1 1     s the scout's trail
//!   1 1 s # 1 1 #     1, 2 taken by each slab
//!   1 # s # 1 # 3     3 taken afterwards
//!   ─────────────
//!   2 # s # # # 2
//!   2 2 s 2 2 2 2
//! ```

use std::sync::{Mutex, PoisonError};

use foldhash::HashSet;
use tracing::debug;

use super::pen::Pen;
use super::search::Search;
use super::words::{Note, Words};
use crate::fallible::{Growing, List, collected};
use crate::fill::Connectivity;
use crate::fill::spread::{spread_left, spread_right};
use crate::threads;

/// When it is blocked, the scout may try one more word for this many rows that it has passed. So it
/// adds little to the cost of a small region.
const ROWS_PER_TRY: usize = 2;
const WIDTH_SAMPLES: usize = 4;
/// In shorter rows, the scout would cost much of what a sweep saves.
const MIN_WORDS_PER_ROW: usize = if crate::IS_MINIATURE { 1 } else { 16 };
/// An image with fewer rows is swept, since a walk would spend its time passing seeds between
/// pillars.
const MIN_WALKED_ROWS: usize = if crate::IS_MINIATURE { 2 } else { 8 };

/// Takes the region of `seed`, and leaves `whole` with the tally.
pub fn fill(pen: &dyn Pen, whole: &mut Search, sheet: &mut [u8], seed: Note) {
    match survey(pen, sheet, &whole.words, seed) {
        Some((trail, threads)) => {
            debug!(engine = "slabs", threads, "fill");
            sweep_slabs(pen, whole, sheet, &trail, threads);
        }
        None => {
            debug!(engine = if is_walked(&whole.words) { "walk" } else { "sweep" }, "fill");
            fill_alone(pen, whole, sheet, seed);
        }
    }
}

/// If the region is large: the scout's trail, and how many threads it is worth.
fn survey(pen: &dyn Pen, sheet: &[u8], words: &Words, seed: Note) -> Option<(Vec<Note>, usize)> {
    let is_scouted = is_walked(words) && words.per_row >= MIN_WORDS_PER_ROW;
    if !is_scouted || !threads::is_large(words.rows * words.per_row * words.bytes) {
        return None;
    }
    let mut trail = scout(pen, sheet, words, seed, -1);
    trail.reverse();
    trail.extend_or_halt(scout(pen, sheet, words, seed, 1).into_iter().skip(1));
    let rows = trail.len();
    if rows <= 1 || !threads::is_large(rows * words.per_row * words.bytes) {
        return None;
    }
    let bytes = rows * mean_width(pen, sheet, words, &trail) * words.bytes;
    threads::is_large(bytes).then(|| (trail, threads::worth(bytes)))
}

/// As [`fill`], with no scout and no threads.
#[inline]
pub fn fill_alone(pen: &dyn Pen, whole: &mut Search, sheet: &mut [u8], seed: Note) {
    if is_walked(&whole.words) {
        whole.walk.sow(seed);
    } else {
        whole.sweep.sow(seed);
    }
    pen.run(whole, sheet);
}

fn is_walked(words: &Words) -> bool {
    words.rows >= MIN_WALKED_ROWS || words.per_row == 1
}

fn sweep_slabs(
    pen: &dyn Pen,
    whole: &mut Search,
    sheet: &mut [u8],
    trail: &[Note],
    threads: usize,
) {
    let words = whole.words;
    // Each slab starts slowly, from its one seed, so more slabs than threads would not pay.
    let count = threads.min(trail.len());
    let seeds: Vec<_> = (0..count).map(|slab| trail[slab * trail.len() / count]).collect();
    let seams = || seeds[1..].iter().map(|seed| seed.row as usize);
    let tops: Vec<_> = std::iter::once(0).chain(seams()).collect();
    let beside_seams = || seams().flat_map(|row| [(row - 1, row), (row, row - 1)]);
    let open_in = |sheet: &[u8], row: usize| -> Vec<_> {
        collected((0..words.per_row).map(|word| pen.open(sheet, &words, row, word)))
    };
    let before: Vec<_> = beside_seams().map(|(row, _)| open_in(sheet, row)).collect();

    let parts = threads::cut(sheet, tops.iter().map(|&top| pen.row_start(&words, top)));
    let slabs = tops.iter().zip(seams().chain([words.rows])).zip(&seeds).zip(parts);
    let shared = Mutex::new(&mut *whole);
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    threads::for_each(threads, slabs, |(((&top, bottom), seed), part)| {
        // It is made by its own thread, so that it shares no cache line with another's.
        let mut slab = lock().for_rows(top..bottom);
        slab.sweep.sow(Note { row: seed.row - top as u32, ..*seed });
        pen.run(&mut slab, part);
        lock().include(&mut slab);
    });

    for ((row, across), before) in beside_seams().zip(before) {
        let taken = collected(
            before.into_iter().zip(open_in(sheet, row)).map(|(before, now)| before ^ now),
        );
        for word in 0..words.per_row {
            let bits = touched_by(&taken, word, &words, whole.connectivity);
            if bits != 0 {
                whole.sweep.sow(Note { row: across as u32, word: word as u32, bits });
            }
        }
        pen.run(whole, sheet);
    }
}

/// The pixels of a word that are neighbours of those `taken` in the row above or below it.
fn touched_by(taken: &[u64], word: usize, words: &Words, connectivity: Connectivity) -> u64 {
    if connectivity == Connectivity::Four {
        return taken[word];
    }
    let across = words.full.count_ones() - words.pixel_bits;
    let [left, right] = [word.wrapping_sub(1), word + 1].map(|at| taken.get(at).unwrap_or(&0));
    words.widened(taken[word]) | left >> across | right << across & words.full
}

/// About how many words wide the region is: how far open pixels reach on both sides of the trail.
fn mean_width(pen: &dyn Pen, sheet: &[u8], words: &Words, trail: &[Note]) -> usize {
    let width = |sample: usize| {
        let Note { row, word, .. } = trail[(2 * sample + 1) * trail.len() / (2 * WIDTH_SAMPLES)];
        let has_some = |&word: &usize| pen.open(sheet, words, row as usize, word) != 0;
        (0..word as usize).rev().take_while(has_some).count()
            + (word as usize..words.per_row).take_while(has_some).count()
    };
    (0..WIDTH_SAMPLES).map(width).sum::<usize>() / WIDTH_SAMPLES
}

/// Some pixels of the region in each row from the seed's on, for as far as they are easily found.
fn scout(pen: &dyn Pen, sheet: &[u8], words: &Words, seed: Note, heading: i32) -> Vec<Note> {
    let mut trail = Vec::new();
    let mut untried = vec![seed];
    let mut tried = HashSet::default();
    let mut tries = 0;
    while let Some(Note { mut row, word, bits }) = untried.pop() {
        let open = pen.open(sheet, words, row as usize, word as usize);
        let mut bits = spread_left(spread_right(bits & open, open), open);
        if bits == 0 {
            continue;
        }
        tried.make_room(1);
        if row.abs_diff(seed.row) as usize == trail.len() {
            trail.push_or_halt(Note { row, word, bits });
            pen.go_straight(sheet, words, heading, &mut trail);
            Note { row, bits, .. } = trail[trail.len() - 1];
            tries = 0;
        } else if tries >= trail.len() / ROWS_PER_TRY {
            break;
        } else if tried.insert((row, word)) {
            tries += 1;
        } else {
            continue;
        }
        let next = row.wrapping_add_signed(heading);
        if next as usize >= words.rows {
            break;
        }
        if bits & 1 != 0 && word > 0 {
            untried.push_or_halt(Note { row, word: word - 1, bits: words.last_bit() });
        }
        if bits & words.last_bit() != 0 && word as usize + 1 < words.per_row {
            untried.push_or_halt(Note { row, word: word + 1, bits: 1 });
        }
        untried.push_or_halt(Note { row: next, word, bits });
    }
    trail
}
