//! Holes in an image of labels. One that touches a single label takes it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use fearless_simd::Level;

use super::HoleRule;
use super::components::{Components, Labelling, near_rows};
use crate::fallible::{collected, zeroed};
use crate::fill::strided::{StridedLayout, View, Voxel};
use crate::fill::tiles::rows::with_pixel_size;
use crate::fill::tiles::tile::{SIDE, words_of};
use crate::fill::tiles::tiling::Key;
use crate::fill::vector::ones;
use crate::halt::{self, Ignored};
use crate::threads;

/// Looking around a run takes about as long as reading this many bytes.
const BYTES_PER_RUN: usize = 256;

/// The holes, and the labels that they take.
pub struct Relabelling {
    /// The caller's axis for each of the holes' own.
    axes: [usize; 3],
    holes: Components,
    /// The bits of each hole's label, or 0 if it stays.
    labels: Vec<u64>,
}

impl Relabelling {
    /// For an image of one channel.
    pub fn new(level: Level, image: View<'_>, rule: &HoleRule<'_>) -> Self {
        let scene = rule.scene(level, image);
        let tiling = rule.tiling(&scene, &image.layout);
        let (_, pixels) = rule.split(&scene, &tiling);
        let holes = Labelling::of(&tiling, rule.step_axes, &pixels);
        let image = image.turned(tiling.axes);
        let hidden = rule.hidden.map(|mask| mask.turned(tiling.axes));

        let labels = zeroed::<AtomicU64>(holes.areas.len());
        let stays = collected(
            holes
                .areas
                .iter()
                .map(|&area| AtomicBool::new(rule.max_size.is_some_and(|most| area > most))),
        );
        let near_rows = near_rows(&tiling, rule.step_axes);
        let look_around = |[slice, row, column]: Voxel, length: usize, hole: usize| {
            let mut known = labels[hole].load(Relaxed);
            let mut meet = |at: Voxel| {
                let label = image.first_sample(at);
                if label == known || hidden.is_some_and(|mask| mask.first_sample(at) != 0) {
                    return;
                }
                let label = image.layout.sample_type.canonical(label);
                known = labels[hole]
                    .compare_exchange(0, label, Relaxed, Relaxed)
                    .map_or_else(|known| known, |_| label);
                if known != label {
                    stays[hole].store(true, Relaxed);
                }
            };
            // A hole touches no edge, so all its neighbours are in the image.
            meet([slice, row, column - 1]);
            meet([slice, row, column + length]);
            for &([deep, down], reach) in &near_rows {
                let (slice, row) = (slice.wrapping_add_signed(deep), row.wrapping_add_signed(down));
                for (left, wanted) in words_of(column - reach..column + length + reach) {
                    let in_hole = pixels[Key::holding([slice, row, left])].words()[row % SIDE];
                    ones(wanted & !in_hole).for_each(|bit| meet([slice, row, left + bit]));
                }
            }
        };
        let (rows, threads) = (holes.all_rows(), threads::worth(holes.run_count() * BYTES_PER_RUN));
        threads::for_each(threads, rows.clone().step_by(SIDE), |first| {
            holes.for_each_run(first..rows.end.min(first + SIDE), |at, length, hole| {
                if !stays[hole].load(Relaxed) {
                    look_around(at, length, hole);
                }
            });
        });
        let labels = labels
            .into_iter()
            .zip(stays)
            .map(|(label, stays)| if stays.into_inner() { 0 } else { label.into_inner() });
        Self { axes: tiling.axes, holes, labels: collected(labels) }
    }

    /// Writes the labels in an image of the same sides and type.
    pub fn paint(&self, bytes: &mut [u8], image: &StridedLayout) {
        let _begun = halt::ignore(Ignored::Memory);
        let image = image.turned(self.axes);
        let sample_type = image.sample_type;
        with_pixel_size!(sample_type.bytes, |size| self.holes.for_each_run(
            self.holes.all_rows(),
            |at, length, hole| {
                let (bits, start) = (self.labels[hole], image.offset(at));
                let mut label = [0; 8];
                sample_type.write(
                    if image.is_swapped { sample_type.swapped(bits) } else { bits },
                    &mut label,
                );
                match image.strides[2] {
                    _ if bits == 0 => {}
                    stride if stride == size.cast_signed() => {
                        let pixels = bytes[start..][..length * size].chunks_exact_mut(size);
                        pixels.for_each(|pixel| pixel.copy_from_slice(&label[..size]));
                    }
                    stride => (0..length.cast_signed()).for_each(|column| {
                        bytes[start.wrapping_add_signed(column * stride)..][..size]
                            .copy_from_slice(&label[..size]);
                    }),
                }
            }
        ));
    }
}
