//! What the keys and the clock do.

use std::ops::ControlFlow;
use std::time::Duration;

use gridwise::Position;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::hangul_keys::keys_for;
use crate::replay::Replay;
use crate::view::View;

const SPEEDS: [f32; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
/// The index of 1× in [`SPEEDS`].
const NORMAL_SPEED: usize = 2;
/// How long a frame lasts at normal speed, and how much of that its tiles take to slide.
const FRAME_TIME: Duration = Duration::from_millis(900);
const GLIDE_TIME: Duration = Duration::from_millis(220);
/// The cells that one press scrolls by.
const SCROLL: isize = 2;

pub struct Stepper<'a> {
    pub view: View<'a>,
    /// [`Replay::digits`], which is too slow to ask at every drawing.
    pub digits: usize,
    pub playing: bool,
    /// An index in [`SPEEDS`].
    speed: usize,
    /// How long this frame has been shown, at normal speed.
    shown: Duration,
    /// The first cell on the screen. Drawing keeps it inside the grid.
    pub scroll: Position,
    /// Whether to scroll to the frame's marks at the next drawing.
    pub follow: bool,
    /// Whether the user has asked for the other of the two cell sizes.
    pub zoomed: bool,
}

impl<'a> Stepper<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        Self {
            view: View::new(replay),
            digits: replay.digits(),
            playing: false,
            speed: NORMAL_SPEED,
            shown: GLIDE_TIME,
            scroll: Position { row: 0, column: 0 },
            follow: true,
            zoomed: false,
        }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// How far the tiles have slid, while they are sliding.
    pub fn glide(&self) -> Option<f32> {
        let is_sliding = self.shown < GLIDE_TIME && !self.view.frame().glides.is_empty();
        is_sliding.then(|| self.shown.div_duration_f32(GLIDE_TIME))
    }

    /// Whether time can change the screen.
    pub fn is_moving(&self) -> bool {
        self.playing || self.glide().is_some()
    }

    /// Lets time pass.
    pub fn tick(&mut self, time: Duration) {
        if self.is_moving() {
            self.shown += time.mul_f32(self.speed());
        }
        if self.playing && self.shown >= FRAME_TIME {
            self.play_from(self.view.index() + 1);
        }
    }

    /// Breaks if the user quits. A capital or a Hangul letter counts as the keys that type it.
    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let KeyCode::Char(letter) = key.code else { return self.obey(key.code, key.modifiers) };
        keys_for(letter).chars().try_for_each(|typed| {
            self.obey(KeyCode::Char(typed.to_ascii_lowercase()), key.modifiers)
        })
    }

    fn obey(&mut self, key: KeyCode, modifiers: KeyModifiers) -> ControlFlow<()> {
        let shift = modifiers.contains(KeyModifiers::SHIFT);
        let control = modifiers.contains(KeyModifiers::CONTROL);
        let index = self.view.index();
        let last = self.view.replay.last_frame();
        match key {
            KeyCode::Char('q') | KeyCode::Esc => return ControlFlow::Break(()),
            KeyCode::Char('c') if control => return ControlFlow::Break(()),
            KeyCode::Up | KeyCode::Char('w' | 'k') => self.scroll_down(-SCROLL),
            KeyCode::Down | KeyCode::Char('s' | 'j') => self.scroll_down(SCROLL),
            KeyCode::Char('a' | 'h') => self.scroll_right(-SCROLL),
            KeyCode::Char('d' | 'l') => self.scroll_right(SCROLL),
            KeyCode::Left if shift => self.scroll_right(-SCROLL),
            KeyCode::Right if shift => self.scroll_right(SCROLL),
            KeyCode::Left => self.pause_at(index.saturating_sub(1)),
            KeyCode::Right => self.pause_at(index + 1),
            KeyCode::PageUp => self.pause_at_end_of_step((0..index).rev()),
            KeyCode::PageDown => self.pause_at_end_of_step(index + 1..=last),
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(last),
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-' | '_') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('z') => self.zoom(),
            KeyCode::Char(' ') if self.playing => self.playing = false,
            KeyCode::Char(' ') if index == last => self.play_from(0),
            KeyCode::Char(' ') => self.play_from(index + 1),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn scroll_down(&mut self, rows: isize) {
        self.scroll.row = self.scroll.row.saturating_add_signed(rows);
    }

    fn scroll_right(&mut self, columns: isize) {
        self.scroll.column = self.scroll.column.saturating_add_signed(columns);
    }

    fn zoom(&mut self) {
        self.zoomed = !self.zoomed;
        self.follow = true;
    }

    fn play_from(&mut self, frame: usize) {
        self.go(frame);
        self.playing = frame < self.view.replay.last_frame();
    }

    fn pause_at(&mut self, frame: usize) {
        self.go(frame);
        self.playing = false;
    }

    /// At the first of these frames that ends a step, if any does.
    fn pause_at_end_of_step(&mut self, mut frames: impl Iterator<Item = usize>) {
        if let Some(end) = frames.find(|&frame| self.view.replay.ends_step(frame)) {
            self.pause_at(end);
        }
    }

    /// Tiles slide only into the very next frame.
    fn go(&mut self, frame: usize) {
        let is_next = frame == self.view.index() + 1 && frame <= self.view.replay.last_frame();
        self.view.seek(frame);
        self.shown = if is_next { Duration::ZERO } else { GLIDE_TIME };
        self.follow = true;
    }
}
