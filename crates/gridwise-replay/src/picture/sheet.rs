//! One panel a step, in rows, like a figure in a textbook.

use std::io::{self, Write};

use super::artist::{Artist, FAINT, cell_size, legend, legend_width};
use super::paper::Paper;
use crate::look::INK;
use crate::view::View;
use crate::{Error, Replay};

const MOST_STEPS: usize = 100;
const MOST_PIXELS: usize = 40_000_000;
const LONGEST_SIDE: usize = 16_000;
const WIDTH: usize = 1300;
const LEAST_ACROSS: usize = 3;
const GAP: usize = 32;
const LEAST_PANEL: usize = 210;
const TEXT: f32 = 16.0;
const LINE: usize = 20;
/// The width of an average letter of the captions, a little generously.
const LETTER: usize = 8;

/// A replay that fits on a PNG sheet.
pub struct Sheet<'a> {
    replay: &'a Replay,
    /// Each panel's frame, and the lines above it.
    panels: Vec<(usize, Vec<String>)>,
    cell: usize,
    across: usize,
    /// A panel's width and height, with the gap after it.
    pitch: [usize; 2],
    size: [usize; 2],
}

impl<'a> Sheet<'a> {
    /// # Errors
    /// The replay has too many steps or pixels.
    pub fn new(replay: &'a Replay) -> Result<Self, Error> {
        let cell = cell_size(replay, 390, 56);
        let width = (cell * replay.columns).max(LEAST_PANEL);
        let panel = |index: usize| {
            let frame = &replay.frames[index];
            let caption = frame
                .summary
                .as_ref()
                .unwrap_or(&frame.caption)
                .replacen(": ", "\n", 1)
                .replace("; ", "\n");
            (
                index,
                textwrap::wrap(&caption, width / LETTER)
                    .into_iter()
                    .map(String::from)
                    .collect::<Vec<_>>(),
            )
        };
        let ends: Vec<_> =
            (0..replay.frames.len()).filter(|&index| replay.ends_step(index)).collect();
        let panels: Vec<_> = ends.iter().copied().take(MOST_STEPS + 1).map(panel).collect();
        let lines = panels.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0);
        let pitch = [width + GAP, lines * LINE + LINE / 2 + cell * replay.rows + GAP];
        if pitch[0].max(pitch[1]) > LONGEST_SIDE {
            return Err(Error::TooWide(LONGEST_SIDE));
        }
        let most = (MOST_STEPS + 1).min(MOST_PIXELS / (pitch[0] * pitch[1]));
        if ends.len() > most {
            let what = format!(
                "a PNG of this size holds at most {} steps, and this run has {}",
                most - 1,
                ends.len() - 1
            );
            return Err(replay.too_long(what, ends[most]));
        }
        // As few rows as the width allows, evenly filled.
        let down = panels
            .len()
            .div_ceil((WIDTH / pitch[0]).max(LEAST_ACROSS.min(LONGEST_SIDE / pitch[0])));
        let across = panels.len().div_ceil(down);
        let size = [
            (across * pitch[0]).max(legend_width(replay) + GAP) + GAP,
            down * pitch[1] + 2 * GAP + LINE / 2,
        ];
        Ok(Self { replay, panels, cell, across, pitch, size })
    }

    fn draw(&self) -> Paper {
        let replay = self.replay;
        let (mut paper, mut view) = (Paper::new(self.size[0], self.size[1]), View::new(replay));
        for (number, (frame, lines)) in self.panels.iter().enumerate() {
            let (x, y) = (
                GAP + number % self.across * self.pitch[0],
                GAP * 3 / 4 + number / self.across * self.pitch[1],
            );
            for (n, line) in lines.iter().enumerate() {
                let colour = if n == 0 { INK } else { FAINT };
                paper.write(line, [x as f32, (y + n * LINE + LINE / 2) as f32], TEXT, colour);
            }
            view.seek(*frame);
            let origin =
                [x, y + self.pitch[1] - GAP - self.cell * replay.rows].map(|edge| edge as f32);
            let mut artist = Artist {
                paper: &mut paper,
                palette: replay.theme.palette,
                origin,
                size: self.cell as f32,
            };
            artist.grid(&view.values, &view.marks, replay.columns);
        }
        legend(&mut paper, replay, [GAP as f32, (self.size[1] - GAP - LINE / 4) as f32]);
        paper
    }

    /// # Errors
    /// `out` fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.draw().pixels().collect::<Vec<_>>().as_flattened())?;
        writer.finish()?;
        out.write_all(&bytes)
    }
}
