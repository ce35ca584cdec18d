//! What the keys and the clock do.

use std::ops::ControlFlow;
use std::time::Duration;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::Replay;
use crate::view::View;

const SPEEDS: [f32; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
const FRAME: Duration = Duration::from_millis(900);
const GLIDE: Duration = Duration::from_millis(220);

pub struct Stepper<'a> {
    pub view: View<'a>,
    pub digits: usize,
    pub playing: bool,
    speed: usize,
    /// How long this frame has been shown, at normal speed.
    shown: Duration,
    /// The first row and column on the screen. Drawing keeps it inside the grid.
    pub scroll: [usize; 2],
    /// Whether to scroll to the frame's marks at the next drawing.
    pub follow: bool,
    /// Whether the user has asked for the other of the two cell sizes.
    pub zoomed: bool,
}

impl<'a> Stepper<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let (view, digits) = (View::new(replay), replay.digits());
        Self {
            view,
            digits,
            playing: false,
            speed: 2,
            shown: GLIDE,
            scroll: [0; 2],
            follow: true,
            zoomed: false,
        }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// How far the tiles have slid, while they are sliding.
    pub fn glide(&self) -> Option<f32> {
        (self.shown < GLIDE && !self.view.frame().glides.is_empty())
            .then(|| self.shown.div_duration_f32(GLIDE))
    }

    pub fn is_moving(&self) -> bool {
        self.playing || self.glide().is_some()
    }

    fn last(&self) -> usize {
        self.view.replay.frames.len() - 1
    }

    fn go(&mut self, index: usize) {
        let is_next = index == self.view.index() + 1 && index <= self.last();
        self.view.seek(index);
        (self.shown, self.follow) = (if is_next { Duration::ZERO } else { GLIDE }, true);
    }

    /// Lets time pass, and tells whether the screen may have changed.
    pub fn tick(&mut self, time: Duration) -> bool {
        let was_moving = self.is_moving();
        if was_moving {
            self.shown += time.mul_f32(self.speed());
        }
        if self.playing && self.shown >= FRAME {
            self.go(self.view.index() + 1);
            self.playing = self.view.index() < self.last();
        }
        was_moving
    }

    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let (index, replay, shift) =
            (self.view.index(), self.view.replay, key.modifiers.contains(KeyModifiers::SHIFT));
        let mut scroll = |axis: usize, by: isize| {
            self.scroll[axis] = self.scroll[axis].saturating_add_signed(by);
        };
        let mut target = None;
        match key.code {
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return ControlFlow::Break(()),
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return ControlFlow::Break(());
            }
            KeyCode::Up | KeyCode::Char('w' | 'k') => scroll(0, -2),
            KeyCode::Down | KeyCode::Char('s' | 'j') => scroll(0, 2),
            KeyCode::Char('a' | 'h') => scroll(1, -2),
            KeyCode::Char('d' | 'l') => scroll(1, 2),
            KeyCode::Left if shift => scroll(1, -2),
            KeyCode::Right if shift => scroll(1, 2),
            KeyCode::Left => target = Some(index.saturating_sub(1)),
            KeyCode::Right => target = Some(index + 1),
            KeyCode::PageUp => target = (0..index).rfind(|&frame| replay.ends_step(frame)),
            KeyCode::PageDown => {
                target = (index + 1..=self.last()).find(|&frame| replay.ends_step(frame));
            }
            KeyCode::Home => target = Some(0),
            KeyCode::End => target = Some(self.last()),
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-' | '_') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('z') => (self.zoomed, self.follow) = (!self.zoomed, true),
            KeyCode::Char(' ') if self.playing => self.playing = false,
            KeyCode::Char(' ') => {
                self.go(if index == self.last() { 0 } else { index + 1 });
                self.playing = self.view.index() < self.last();
            }
            _ => {}
        }
        if let Some(target) = target {
            self.go(target);
            self.playing = false;
        }
        ControlFlow::Continue(())
    }
}
