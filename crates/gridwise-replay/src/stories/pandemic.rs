//! A frame for each wave of each query.

use std::ops::Range;

use gridwise::Grid;
use gridwise::pandemic::Problem;
use gridwise::reference::pandemic::{Outbreak, Trigger};
use gridwise_messages::{Message, message};

use crate::caption::{Caption, coordinates};
use crate::error::Error;
use crate::frame::{Frame, writes};
use crate::look::{Mark, Palette, Theme};
use crate::replay::{Replay, Story};

/// A run of pandemic.
#[derive(Debug, Clone, Copy)]
pub struct PandemicStory<'a>(pub &'a Problem);

impl Story for PandemicStory<'_> {
    fn shape(&self) -> (usize, usize) {
        (self.0.rows(), self.0.columns())
    }

    fn steps(&self) -> usize {
        self.0.queries().len()
    }

    fn tell(&self, steps: Range<usize>) -> Result<Replay, Error> {
        let theme = Theme {
            title: message!(replay_pandemic_title),
            palette: Palette::Counts(self.0.max_virus().into()),
            legend: &[Mark::Queried, Mark::Gained, Mark::Passed],
        };
        let mut outbreak = self.outbreak_after(steps.start);
        let mut replay = Replay::begin(theme, outbreak.counts(), self.opening(steps.start));
        for (at, step) in self.0.queries().zip(1..=steps.end).skip(steps.start) {
            let mut triggers = Vec::new();
            outbreak.query(at, |trigger| triggers.push(trigger));
            self.tell_query(&mut replay, step, &triggers, outbreak.counts())?;
        }
        Ok(replay)
    }
}

impl PandemicStory<'_> {
    fn outbreak_after(&self, done: usize) -> Outbreak {
        const VALID: &str = "the whole problem is valid";
        let (rows, columns) = self.shape();
        let max_virus = self.0.max_virus();
        let mut earlier = Problem::new(rows, columns, max_virus).expect(VALID);
        for at in self.0.queries().take(done) {
            earlier.push(at).expect(VALID);
        }
        Outbreak::resume(earlier.solve(), max_virus)
    }

    fn opening(&self, done: usize) -> Frame {
        let (rows, columns) = self.shape();
        let size = message!(replay_pandemic_size, rows, columns, most = self.0.max_virus());
        let caption = match done {
            0 => Caption::new(message!(replay_start), [size]),
            _ => Caption::new(message!(replay_before_query, step = done + 1), []),
        };
        Frame::new(done, caption)
    }

    /// `counts` are those after the query. They suit each wave, as a query triggers a cell once.
    fn tell_query(
        &self,
        replay: &mut Replay,
        step: usize,
        triggers: &[Trigger],
        counts: &Grid<u32>,
    ) -> Result<(), Error> {
        let (queried, chain) = triggers.split_first().expect("a query triggers its own cell");
        let total = self.steps();
        let heading = message!(replay_query, step, total);
        let cell = coordinates(queried.at);

        let outcome = if queried.gained {
            message!(replay_cell_gains, cell = &cell)
        } else if chain.is_empty() {
            message!(replay_cell_is_full_and_alone, cell = &cell)
        } else {
            message!(replay_cell_passes, cell = &cell)
        };
        let caption = Caption::new(heading.clone(), [outcome]);
        let mut frame = wave_frame(replay, step, caption, &[*queried], counts);
        frame.marks.push((Mark::Queried, replay.cells([queried.at])));
        replay.push(frame)?;

        let mut waves = chain.chunk_by(|trigger, next| trigger.wave == next.wave).peekable();
        while let Some(wave) = waves.next() {
            let wave_heading = message!(replay_query_wave, step, total, wave = wave[0].wave);
            let caption = Caption::new(wave_heading, [tally(wave)]);
            let mut frame = wave_frame(replay, step, caption, wave, counts);
            if waves.peek().is_none() {
                let is_full = message!(replay_cell_is_full, cell = &cell);
                frame.summary = Some(Caption::new(heading.clone(), [is_full, tally(chain)]));
            }
            replay.push(frame)?;
        }
        Ok(())
    }
}

fn wave_frame(
    replay: &Replay,
    step: usize,
    caption: Caption,
    wave: &[Trigger],
    counts: &Grid<u32>,
) -> Frame {
    let gained = wave.iter().filter(|trigger| trigger.gained).map(|trigger| trigger.at);
    let passed = wave.iter().filter(|trigger| !trigger.gained).map(|trigger| trigger.at);
    Frame {
        writes: writes(gained.clone().map(|at| (replay.index(at), counts[at].into()))),
        marks: vec![(Mark::Gained, replay.cells(gained)), (Mark::Passed, replay.cells(passed))],
        ..Frame::new(step, caption)
    }
}

/// How many of these cells gain, and how many pass the query on.
fn tally(triggers: &[Trigger]) -> Message {
    let gained = triggers.iter().filter(|trigger| trigger.gained).count();
    let passed = triggers.len() - gained;
    match (gained, passed) {
        (_, 0) => message!(replay_cells_gain, gained),
        (0, _) => message!(replay_cells_pass, passed),
        _ => message!(replay_cells_gain_and_pass, gained, passed),
    }
}
