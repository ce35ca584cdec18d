//! A frame for each move.

use std::ops::Range;

use gridwise::reference::slide::play;
use gridwise::slide::{Board, Move};

use super::{count, opening};
use crate::look::{Mark, Palette};
use crate::replay::{Frame, Glide, Theme, writes};
use crate::{Error, Replay, Story};

/// Some moves of 2048.
pub struct Slide<'a>(pub &'a Board, pub &'a [Move]);

impl Story for Slide<'_> {
    fn shape(&self) -> (usize, usize) {
        (self.0.side(), self.0.side())
    }

    fn steps(&self) -> usize {
        self.1.len()
    }

    fn tell(&self, steps: Range<usize>) -> Result<Replay, Error> {
        let (moves, total) = (self.1, self.steps());
        let mut board = moves[..steps.start]
            .iter()
            .fold(self.0.clone(), |board, &toward| play(&board, toward, |_| ()));
        let theme =
            Theme { title: "2048", palette: Palette::Tiles, legend: &[Mark::Merged, Mark::Best] };
        let details = if total == 0 {
            "no moves".to_owned()
        } else {
            format!("{} to go", count(total, "move", "moves"))
        };
        let mut replay = Replay::begin(
            theme,
            board.tiles(),
            steps.start,
            opening(steps.start, "move", &details),
        );
        for (&toward, step) in moves.iter().zip(1..=steps.end).skip(steps.start) {
            let (mut glides, mut merged) = (Vec::new(), Vec::new());
            let next = play(&board, toward, |slide| {
                glides.push(Glide {
                    from: replay.index(slide.from),
                    to: replay.index(slide.to),
                    value: board.tiles()[slide.from],
                });
                merged.extend(slide.merged.then_some(slide.to));
            });
            let way = ["← left", "→ right", "↑ up", "↓ down"][toward as usize];
            let outcome = match merged.len() {
                0 if next == board => "nothing moves".to_owned(),
                0 => "nothing merges".to_owned(),
                pairs => count(pairs, "pair merges", "pairs merge"),
            };
            let changed = next
                .tiles()
                .cells()
                .iter()
                .copied()
                .enumerate()
                .filter(|&(index, tile)| tile != board.tiles().cells()[index]);
            let (caption, marks) = (
                format!("Move {step} of {total}: {way}; {outcome}"),
                vec![(Mark::Merged, replay.cells(merged))],
            );
            replay.push(Frame {
                step,
                caption,
                summary: None,
                writes: writes(changed),
                marks,
                glides,
            })?;
            board = next;
        }
        if let Some(last) =
            replay.frames.last_mut().filter(|_| steps.end == total && board.largest() > 0)
        {
            let (tiles, best) = (board.tiles().cells(), board.largest());
            last.marks.push((
                Mark::Best,
                (0..tiles.len()).filter(|&index| tiles[index] == best).collect(),
            ));
            last.caption += &format!("; the best tile is {best}");
        }
        Ok(replay)
    }
}
