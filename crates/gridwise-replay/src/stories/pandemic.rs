//! A frame for each wave of each query.

use std::ops::Range;

use gridwise::pandemic::Problem;
use gridwise::reference::pandemic::{Outbreak, Trigger};

use super::{count, opening, place};
use crate::look::{Mark, Palette};
use crate::replay::{Frame, Theme, writes};
use crate::{Error, Replay, Story};

/// A run of pandemic.
pub struct Pandemic<'a>(pub &'a Problem);

impl Story for Pandemic<'_> {
    fn shape(&self) -> (usize, usize) {
        (self.0.rows(), self.0.columns())
    }

    fn steps(&self) -> usize {
        self.0.queries().len()
    }

    fn tell(&self, steps: Range<usize>) -> Result<Replay, Error> {
        let ((rows, columns), max_virus, total) = (self.shape(), self.0.max_virus(), self.steps());
        let mut before = Problem::new(rows, columns, max_virus).expect("the same sizes");
        self.0
            .queries()
            .take(steps.start)
            .for_each(|at| before.push(at).expect("the same queries"));
        let mut outbreak = Outbreak::resume(before.solve(), max_virus);

        let theme = Theme {
            title: "pandemic",
            palette: Palette::Counts(max_virus.into()),
            legend: &[Mark::Queried, Mark::Gained, Mark::Passed],
        };
        let details = format!("{rows} × {columns} cells, each full at {max_virus}");
        let mut replay = Replay::begin(
            theme,
            outbreak.counts(),
            steps.start,
            opening(steps.start, "query", &details),
        );
        for (at, step) in self.0.queries().zip(1..=steps.end).skip(steps.start) {
            let mut triggers = Vec::new();
            outbreak.query(at, |trigger| triggers.push(trigger));
            let (heading, last_wave) =
                (format!("Query {step} of {total}"), triggers[triggers.len() - 1].wave);
            for wave in triggers.chunk_by(|a, b| a.wave == b.wave) {
                let those = |gained| {
                    wave.iter()
                        .filter(move |trigger| trigger.gained == gained)
                        .map(|trigger| trigger.at)
                };
                let mut frame = Frame {
                    step,
                    writes: writes(
                        those(true).map(|at| (replay.index(at), outbreak.counts()[at].into())),
                    ),
                    marks: vec![
                        (Mark::Gained, replay.cells(those(true))),
                        (Mark::Passed, replay.cells(those(false))),
                    ],
                    ..Frame::default()
                };
                if wave[0].wave == 0 {
                    frame.marks.push((Mark::Queried, replay.cells([at])));
                    let outcome = match (wave[0].gained, last_wave) {
                        (true, _) => "gains 1",
                        (false, 0) => "is full, and has no neighbours",
                        (false, _) => "is full, and passes it on",
                    };
                    frame.caption = format!("{heading}: {} {outcome}", place(at));
                } else {
                    frame.caption = format!("{heading}, wave {}: {}", wave[0].wave, tally(wave));
                    let is_last = wave[0].wave == last_wave;
                    frame.summary = is_last.then(|| {
                        format!("{heading}: {} is full; {}", place(at), tally(&triggers[1..]))
                    });
                }
                replay.push(frame)?;
            }
        }
        Ok(replay)
    }
}

fn tally(triggers: &[Trigger]) -> String {
    let gained = triggers.iter().filter(|trigger| trigger.gained).count();
    let gains = count(gained, "cell gains 1", "cells gain 1");
    match triggers.len() - gained {
        0 => gains,
        passed if gained == 0 => count(passed, "full cell passes it on", "full cells pass it on"),
        passed => format!("{gains}, and {}", count(passed, "passes it on", "pass it on")),
    }
}
