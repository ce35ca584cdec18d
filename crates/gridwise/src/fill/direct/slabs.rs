//! One fill on several threads, each in a *slab* of rows.
//!
//! A slab would have to wait for the fill to arrive. So a *scout* first runs down and up from the
//! seed, reading about a word a row, and finds each slab a seed of its own. Afterwards one thread
//! takes whatever could be reached only across a seam.
//!
//! ```text
//!   1 1 s 1 1 1 1     s the scout's trail
//!   1 1 s # 1 1 #     1, 2 taken by each slab
//!   1 # s # 1 # 3     3 taken afterwards
//!   ─────────────
//!   2 # s # # # 2
//!   2 2 s 2 2 2 2
//! ```

use foldhash::HashSet;

use super::pen::Pen;
use super::stretches::{Stretch, Stretches};
use super::sweep::{Note, Sweep};
use super::words::Words;
use crate::fill::Connectivity;
use crate::fill::spread::{spread_left, spread_right};
use crate::threads;

/// In search of a way on, the scout tries one word for this many rows that it has come. So it adds
/// little to the cost of a small region.
const ROWS_PER_TRY: usize = 2;
const WIDTH_SAMPLES: usize = 4;
/// In shorter rows, the scout would cost much of what the threads save.
const LEAST_WORDS_PER_ROW: usize = if crate::IS_MINIATURE { 1 } else { 16 };

/// Takes the region of `seed`, from which `whole` has been started, and leaves that with the tally
/// and any notes.
pub fn fill(pen: &dyn Pen, whole: &mut Sweep, sheet: &mut [u8], seed: Note) {
    let words = whole.words();
    if words.per_row < LEAST_WORDS_PER_ROW
        || threads::worth(words.rows * words.per_row * words.bytes) == 1
    {
        return pen.sweep(whole, sheet);
    }
    let mut trail = scout(pen, sheet, &words, seed, -1);
    trail.reverse();
    trail.extend(scout(pen, sheet, &words, seed, 1).into_iter().skip(1));
    let worth = |width: usize| threads::worth(trail.len() * width * words.bytes).min(trail.len());
    let count = match worth(words.per_row) {
        0 | 1 => 1,
        _ => worth(mean_width(pen, sheet, &words, &trail)),
    };
    if count == 1 {
        return pen.sweep(whole, sheet);
    }

    let seeds: Vec<_> = (0..count).map(|slab| trail[slab * trail.len() / count]).collect();
    let seams = || seeds[1..].iter().map(|seed| seed.row as usize);
    let tops: Vec<_> = std::iter::once(0).chain(seams()).collect();
    let beside_seams = || seams().flat_map(|row| [(row - 1, row), (row, row - 1)]);
    let open_in = |sheet: &[u8], row: usize| -> Vec<_> {
        (0..words.per_row).map(|word| pen.open(sheet, &words, row, word)).collect()
    };
    let before: Vec<_> = beside_seams().map(|(row, _)| open_in(sheet, row)).collect();

    let slab = |((&top, bottom), seed): ((&usize, usize), &Note)| {
        let mut sweep = whole.for_rows(top..bottom);
        sweep.start(Note { row: seed.row - top as u32, ..*seed });
        sweep
    };
    let mut sweeps: Vec<_> =
        tops.iter().zip(seams().chain([words.rows])).zip(&seeds).map(slab).collect();
    let parts = threads::cut(sheet, tops.iter().map(|&top| pen.row_start(&words, top)));
    threads::for_each(count, sweeps.iter_mut().zip(parts), |(sweep, part)| pen.sweep(sweep, part));
    sweeps.into_iter().for_each(|sweep| whole.include(sweep));

    for ((row, across), before) in beside_seams().zip(before) {
        let mut taken = Stretches::default();
        for ((before, now), word) in before.into_iter().zip(open_in(sheet, row)).zip(0..) {
            if before != now {
                taken.push(Stretch::word(word, before ^ now));
            }
        }
        if whole.connectivity() == Connectivity::Eight {
            let narrow = std::mem::take(&mut taken);
            taken.widen(&narrow, &words);
        }
        whole.sow(across, taken);
        pen.sweep(whole, sheet);
    }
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
    while let Some(Note { row, word, bits }) = untried.pop() {
        let open = pen.open(sheet, words, row as usize, word as usize);
        let bits = spread_left(spread_right(bits & open, open), open);
        if bits == 0 {
            continue;
        }
        if row.abs_diff(seed.row) as usize == trail.len() {
            trail.push(Note { row, word, bits });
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
            untried.push(Note { row, word: word - 1, bits: words.last_bit() });
        }
        if bits & words.last_bit() != 0 && word as usize + 1 < words.per_row {
            untried.push(Note { row, word: word + 1, bits: 1 });
        }
        untried.push(Note { row: next, word, bits });
    }
    trail
}
