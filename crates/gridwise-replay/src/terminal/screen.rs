//! The stepper's screen: its status and caption, the grid, then the legend and the keys.

use gridwise_messages::{Locale, Message, message};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::colours::Colours;
use super::glyphs;
use super::grid_layout::GridLayout;
use super::stepper::Stepper;
use crate::look::Theme;

/// Also settles the stepper's scroll, which depends on the size of the screen.
pub fn draw(stepper: &mut Stepper, locale: Locale, colours: Colours, buffer: &mut Buffer) {
    const LINE: Constraint = Constraint::Length(1);
    let [heading_area, caption_area, _, grid_area, legend_area, keys_area] =
        Layout::vertical([LINE, LINE, LINE, Constraint::Fill(1), LINE, LINE]).areas(buffer.area);

    let grid = GridLayout::new(stepper, colours, grid_area);
    settle_scroll(stepper, &grid);
    grid.draw(stepper, buffer);

    let theme = &stepper.view.replay.theme;
    let indented = |message: &Message| format!(" {}", message.text(locale));
    let heading = [indented(&theme.title).bold(), " ".into(), indented(&status(stepper)).dim()];
    Line::from_iter(heading).render(heading_area, buffer);
    Line::from(indented(&stepper.view.frame().caption.line())).bold().render(caption_area, buffer);
    legend(theme, locale, colours).render(legend_area, buffer);
    let scrolls = !grid.fits() || stepper.zoomed;
    let keys = if scrolls { message!(replay_keys_scrolling) } else { message!(replay_keys) };
    Line::from(indented(&keys)).dim().render(keys_area, buffer);
}

fn settle_scroll(stepper: &mut Stepper, grid: &GridLayout) {
    let view = &stepper.view;
    let find_focus = || view.marks.iter().position(|marks| marks.is_focus());
    let focus = stepper.follow.then(find_focus).flatten().map(|cell| view.replay.position(cell));
    stepper.scroll = grid.scrolled(stepper.scroll, focus);
    stepper.follow = false;
}

fn status(stepper: &Stepper) -> Message {
    let frame = stepper.view.index() + 1;
    let frames = stepper.view.replay.frames.len();
    let speed = stepper.speed().to_string();
    if stepper.playing {
        message!(replay_status_playing, frame, frames, speed)
    } else {
        message!(replay_status_paused, frame, frames, speed)
    }
}

fn legend(theme: &Theme, locale: Locale, colours: Colours) -> Line<'static> {
    let mut line = Line::from(" ");
    for &mark in theme.legend {
        let style = mark.tint().map(|tint| colours.style(tint)).unwrap_or_default();
        line.push_span(Span::styled(glyphs::sample(mark), style));
        line.push_span(format!(" {}  ", mark.label().text(locale)));
    }
    if colours != Colours::None {
        for value in theme.palette.scale() {
            let style = colours.style(theme.palette.colour(value));
            line.push_span(Span::styled(format!(" {value} "), style));
        }
    }
    line
}
