//! Every frame in turn, under its caption.

use std::io::{self, Write};

use super::artist::{Artist, cell_size, legend, legend_width};
use super::paper::Paper;
use super::quantise::quantise;
use crate::look::{INK, Rgb};
use crate::view::View;
use crate::{Error, Replay};

const MOST_FRAMES: usize = 600;
const MOST_PIXELS: usize = 300_000_000;
const LONGEST_SIDE: usize = 16_000;
const MARGIN: usize = 24;
const CAPTION: f32 = 19.0;
const BAND: usize = 56;
/// Pictures of tiles on their way, and then the times in hundredths of a second.
const TWEENS: usize = 6;
const TWEEN_TIME: u16 = 4;
const FRAME_TIME: u16 = 110;
const LAST_TIME: u16 = 300;

/// A replay that fits in a GIF.
pub struct Animation<'a> {
    replay: &'a Replay,
    cell: usize,
    width: usize,
    height: usize,
}

impl<'a> Animation<'a> {
    /// # Errors
    /// The replay has too many frames or pixels.
    pub fn new(replay: &'a Replay) -> Result<Self, Error> {
        let (cell, ruler) = (cell_size(replay, 520, 76), Paper::new(1, 1));
        let captions = replay
            .frames
            .iter()
            .take(MOST_FRAMES)
            .map(|frame| ruler.measure(&frame.caption, CAPTION).ceil() as usize);
        let width =
            captions.chain([cell * replay.columns, legend_width(replay)]).max().unwrap_or(0)
                + 2 * MARGIN;
        let height = cell * replay.rows + 2 * BAND;
        if width.max(height) > LONGEST_SIDE {
            return Err(Error::TooWide(LONGEST_SIDE));
        }
        let most = MOST_FRAMES.min(MOST_PIXELS / (width * height));
        if replay.frames.len() > most {
            let what = format!(
                "a GIF of this size holds at most {most} frames, and this run has {}",
                replay.frames.len()
            );
            return Err(replay.too_long(what, most));
        }
        Ok(Self { replay, cell, width, height })
    }

    /// # Errors
    /// `out` fails.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.encode(io::BufWriter::new(out)).map_err(|error| match error {
            gif::EncodingError::Io(error) => error,
            error => io::Error::other(error),
        })
    }

    fn encode(&self, out: impl Write) -> Result<(), gif::EncodingError> {
        let mut encoder = gif::Encoder::new(out, self.width as u16, self.height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let (mut paper, mut view, mut shown) =
            (Paper::new(self.width, self.height), View::new(self.replay), Vec::new());
        let frames = &self.replay.frames;
        for (index, frame) in frames.iter().enumerate() {
            view.seek(index);
            let tweens = if frame.glides.is_empty() { 0 } else { TWEENS };
            let shares = (1..=tweens).map(|n| (Some(n as f32 / (TWEENS + 1) as f32), TWEEN_TIME));
            for (share, delay) in shares
                .chain([(None, if index + 1 == frames.len() { LAST_TIME } else { FRAME_TIME })])
            {
                self.draw(&mut paper, &view, share);
                let pixels: Vec<_> = paper.pixels().collect();
                encoder.write_frame(&gif::Frame { delay, ..self.change(&shown, &pixels) })?;
                shown = pixels;
            }
        }
        Ok(encoder.into_inner()?.flush()?)
    }

    fn draw(&self, paper: &mut Paper, view: &View, share: Option<f32>) {
        let left = |width: usize| ((self.width - width) / 2) as f32;
        paper.clear();
        paper.centred(&view.frame().caption, [left(0), BAND as f32 / 2.0], CAPTION, INK);
        legend(
            paper,
            self.replay,
            [left(legend_width(self.replay)), (self.height - BAND / 2) as f32],
        );
        let origin = [left(self.cell * self.replay.columns), BAND as f32];
        let mut artist =
            Artist { paper, palette: self.replay.theme.palette, origin, size: self.cell as f32 };
        match share {
            Some(share) => artist.gliding(view, share),
            None => artist.grid(&view.values, &view.marks, self.replay.columns),
        }
    }

    /// The band of rows in which `new` differs from `old`.
    fn change(&self, old: &[Rgb], new: &[Rgb]) -> gif::Frame<'static> {
        let differs = |&row: &usize| {
            old.get(row * self.width..(row + 1) * self.width)
                != new.get(row * self.width..(row + 1) * self.width)
        };
        let (top, bottom) = (
            (0..self.height).find(differs).unwrap_or(0),
            (0..self.height).rfind(differs).unwrap_or(0) + 1,
        );
        let (palette, indices) = quantise(&new[top * self.width..bottom * self.width]);
        let frame = gif::Frame::from_palette_pixels(
            self.width as u16,
            (bottom - top) as u16,
            indices,
            palette,
            None,
        );
        gif::Frame { top: top as u16, ..frame }
    }
}
