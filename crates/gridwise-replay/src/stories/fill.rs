//! Three frames an operation: the pixel, its region, and the new colour.

use std::ops::Range;

use gridwise::fill::{Connectivity, Problem};
use gridwise::reference::fill::Painter;

use super::{count, opening, place};
use crate::look::{Mark, Palette};
use crate::replay::{Frame, Theme};
use crate::{Error, Replay, Story};

/// A run of fill.
pub struct Fill<'a>(pub &'a Problem, pub Connectivity);

impl Story for Fill<'_> {
    fn shape(&self) -> (usize, usize) {
        (self.0.image().rows(), self.0.image().columns())
    }

    fn steps(&self) -> usize {
        self.0.operations().len()
    }

    fn tell(&self, steps: Range<usize>) -> Result<Replay, Error> {
        let (Self(problem, connectivity), (rows, columns), total) =
            (self, self.shape(), self.steps());
        let mut before = Problem::new(problem.image().clone());
        problem
            .operations()
            .take(steps.start)
            .for_each(|(at, colour)| before.push(at, colour).expect("the same operations"));
        let mut painter = Painter::new(before.solve(*connectivity), *connectivity);

        let theme =
            Theme { title: "fill", palette: Palette::Hues, legend: &[Mark::Chosen, Mark::Region] };
        let details = format!("{rows} × {columns} pixels");
        let mut replay = Replay::begin(
            theme,
            painter.image(),
            steps.start,
            opening(steps.start, "operation", &details),
        );
        for ((at, new), step) in problem.operations().zip(1..=steps.end).skip(steps.start) {
            let (old, mut region) = (painter.image()[at], Vec::new());
            painter.fill(at, new, |pixel| region.push(pixel));
            let frame = |text: String| Frame {
                step,
                caption: format!("Operation {step} of {total}: {text}"),
                ..Frame::default()
            };
            let chosen = vec![(Mark::Chosen, replay.cells([at]))];
            if region.is_empty() {
                replay.push(Frame {
                    marks: chosen,
                    ..frame(format!("{} is {new} already, so nothing changes", place(at)))
                })?;
                continue;
            }
            let (pixels, region) = (count(region.len(), "pixel", "pixels"), replay.cells(region));
            replay.push(Frame {
                marks: chosen,
                ..frame(format!("{} has colour {old}", place(at)))
            })?;
            replay.push(Frame {
                marks: vec![(Mark::Region, region.clone())],
                ..frame(format!("its region has {pixels}"))
            })?;
            replay.push(Frame {
                writes: vec![(region, new.into())],
                ..frame(format!("{pixels} repainted from {old} to {new}"))
            })?;
        }
        Ok(replay)
    }
}
