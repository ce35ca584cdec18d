//! Draws the stepper's screen.

use std::env;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Stepper, glyphs};
use crate::look::{Marks, Palette, Rgb, ink_on};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    /// The 6 × 6 × 6 cube, which is all that macOS's own terminal has.
    Cube,
    True,
}

impl Colours {
    pub fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if cfg!(windows)
            || env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit")
        {
            Self::True
        } else {
            Self::Cube
        }
    }

    fn style(self, fill: Rgb) -> Style {
        let colour = |rgb @ [red, green, blue]: Rgb| match self {
            Self::None => Color::Reset,
            Self::True => Color::Rgb(red, green, blue),
            Self::Cube => {
                let level = |channel: u8| {
                    [48, 115, 155, 195, 235].partition_point(|&edge| edge <= channel) as u8
                };
                Color::Indexed(
                    16 + rgb.into_iter().fold(0, |index, channel| 6 * index + level(channel)),
                )
            }
        };
        Style::new().bg(colour(fill)).fg(colour(ink_on(fill)))
    }
}

pub fn draw(stepper: &mut Stepper, colours: Colours, buffer: &mut Buffer) {
    let [heading, caption, _, grid, legend, keys] = Layout::vertical(
        [1, 1, 1, 0, 1, 1]
            .map(|lines| if lines == 0 { Constraint::Fill(1) } else { Constraint::Length(lines) }),
    )
    .areas(buffer.area);
    let (theme, frames) = (stepper.view.replay.theme, stepper.view.replay.frames.len());
    let clipped = Board::new(stepper, colours, grid).draw(stepper, buffer);

    let state = if stepper.playing { "playing" } else { "paused" };
    let status = format!(
        "  frame {} of {frames}  {state} at {}×",
        stepper.view.index() + 1,
        stepper.speed()
    );
    Line::from_iter([format!(" {}", theme.title).bold(), status.dim()]).render(heading, buffer);
    Line::from(format!(" {}", stepper.view.frame().caption)).bold().render(caption, buffer);

    let mut line = Line::from(" ");
    for &mark in theme.legend {
        let style = mark.tint().map(|tint| colours.style(tint)).unwrap_or_default();
        line.extend([
            Span::styled(glyphs::sample(Marks::default().with(mark)), style),
            format!(" {}  ", mark.label()).into(),
        ]);
    }
    if colours != Colours::None {
        line.extend(theme.palette.scale().into_iter().map(|value| {
            Span::styled(format!(" {value} "), colours.style(theme.palette.colour(value)))
        }));
    }
    line.render(legend, buffer);
    let more =
        if clipped || stepper.zoomed { "  wasd scroll  z zoom" } else { "  PgUp/PgDn whole step" };
    Line::from(format!(" q quit  space play  ←/→ step  Home/End  +/- speed{more}"))
        .dim()
        .render(keys, buffer);
}

/// Where the cells go. Pairs are rows, then columns.
struct Board {
    area: Rect,
    colours: Colours,
    palette: Palette,
    /// A cell's size in characters, and the space from one to the next.
    size: [usize; 2],
    pitch: [usize; 2],
    /// `None` when cells are too small for their numbers.
    digits: Option<usize>,
}

impl Board {
    fn new(stepper: &Stepper, colours: Colours, whole: Rect) -> Self {
        let replay = stepper.view.replay;
        let ruler = replay.rows.ilog10() as u16 + 3;
        let [_, below] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(whole);
        let [_, area] =
            Layout::horizontal([Constraint::Length(ruler), Constraint::Fill(1)]).areas(below);
        let (width, room) =
            (stepper.digits + glyphs::PADDING, [usize::from(area.height), usize::from(area.width)]);
        let gap = usize::from(replay.theme.palette == Palette::Tiles);
        let coloured = colours != Colours::None;
        let (size, gap, digits) =
            if coloured && (replay.columns * width > 2 * room[1]) != stepper.zoomed {
                ([1, 2], [0, 0], None)
            } else if coloured
                && replay.rows * (3 + gap) <= room[0]
                && replay.columns * (width + 3 + 2 * gap) <= room[1]
            {
                ([3, width + 3], [gap, 2 * gap], Some(stepper.digits))
            } else {
                ([1, width], [0, 0], Some(stepper.digits))
            };
        Self {
            area,
            colours,
            palette: replay.theme.palette,
            size,
            pitch: [size[0] + gap[0], size[1] + gap[1]],
            digits,
        }
    }

    /// Returns whether part of the grid is off the screen.
    fn draw(&self, stepper: &mut Stepper, buffer: &mut Buffer) -> bool {
        let (view, glide) = (&stepper.view, stepper.glide());
        let sides = [view.replay.rows, view.replay.columns];
        let shown = [0, 1].map(|axis| {
            (usize::from([self.area.height, self.area.width][axis]) / self.pitch[axis])
                .min(sides[axis])
        });
        let focus =
            view.marks.iter().position(|marks| marks.are_focus()).filter(|_| stepper.follow);
        for axis in 0..2 {
            let scroll = &mut stepper.scroll[axis];
            if let Some(line) = focus.map(|cell| [cell / sides[1], cell % sides[1]][axis])
                && !(*scroll..*scroll + shown[axis]).contains(&line)
            {
                *scroll = line.saturating_sub(shown[axis] / 2);
            }
            *scroll = (*scroll).min(sides[axis] - shown[axis]);
        }
        stepper.follow = false;

        let [top, left] = stepper.scroll;
        for (row, column) in
            (0..shown[0]).flat_map(|row| (0..shown[1]).map(move |column| (row, column)))
        {
            let cell = (top + row) * sides[1] + left + column;
            let (value, marks) = if glide.is_some() {
                (0, Marks::default())
            } else {
                (view.values[cell], view.marks[cell])
            };
            self.cell(buffer, [row as f32, column as f32], value, marks);
        }
        for (value, row, column) in glide.into_iter().flat_map(|share| view.gliding(share)) {
            let at = [row - top as f32, column - left as f32];
            if (0..2).all(|axis| (0.0..=shown[axis] as f32 - 1.0).contains(&at[axis])) {
                self.cell(buffer, at, value, Marks::default());
            }
        }
        if !shown.contains(&0) {
            self.rulers(buffer, stepper.scroll, shown);
        }
        shown != sides
    }

    fn cell(&self, buffer: &mut Buffer, at: [f32; 2], value: u64, marks: Marks) {
        let [y, x] = [0, 1].map(|axis| (at[axis] * self.pitch[axis] as f32).round() as u16);
        let text = match (self.digits, glyphs::around(marks)) {
            (Some(digits), _) => glyphs::cell(self.palette, value, marks, digits),
            (None, [open, close, _]) => format!("{open}{close}"),
        };
        let style = self.colours.style(self.palette.fill(value, marks));
        let style = if marks == Marks::default() { style } else { style.bold() };
        for line in 0..self.size[0] {
            let text = if line == self.size[0] / 2 { &text } else { "" };
            let padded = if self.size[0] == 1 {
                text.to_owned()
            } else {
                format!("  {text:0$}", self.size[1])
            };
            buffer.set_stringn(
                self.area.x + x,
                self.area.y + y + line as u16,
                padded,
                self.size[1],
                style,
            );
        }
    }

    fn rulers(&self, buffer: &mut Buffer, [top, left]: [usize; 2], shown: [usize; 2]) {
        let (dim, margin) = (Style::new().dim(), usize::from(self.area.x) - 1);
        for row in 0..shown[0] {
            let y = self.area.y + (row * self.pitch[0] + self.size[0] / 2) as u16;
            buffer.set_string(0, y, format!("{:>margin$}", top + row + 1), dim);
        }
        let every = if (left + shown[1]).to_string().len() < self.size[1] { 1 } else { 5 };
        for column in (0..shown[1]).filter(|column| (left + column + 1) % every == 0) {
            let label = match self.size {
                [1, width] => format!("{:>1$}", left + column + 1, width - 2),
                [_, width] => format!("{:^width$}", left + column + 1),
            };
            buffer.set_string(
                self.area.x + (column * self.pitch[1]) as u16,
                self.area.y - 1,
                label,
                dim,
            );
        }
    }
}
