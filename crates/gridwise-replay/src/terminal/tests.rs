//! The stepper's keys and clock, and its screens against those last approved.

use std::time::Duration;

use gridwise_messages::{Locale, message};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

use super::colours::Colours;
use super::plain::write_plain;
use super::screen;
use super::stepper::Stepper;
use crate::replay::Replay;
use crate::samples;

fn drawn(stepper: &mut Stepper, locale: Locale, colours: Colours, size: [u16; 2]) -> Buffer {
    let [width, height] = size;
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    screen::draw(stepper, locale, colours, &mut buffer);
    buffer
}

fn columns_of(text: &str) -> usize {
    Span::raw(text).width()
}

/// What a terminal would show, in which a wide character covers the cell after it.
fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..buffer.area.height {
        let mut line = String::new();
        let mut x = 0;
        while x < buffer.area.width {
            let symbol = buffer[(x, y)].symbol();
            line += symbol;
            x += columns_of(symbol) as u16;
        }
        assert_eq!(x, buffer.area.width, "half a character hangs off the screen");
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

fn press(stepper: &mut Stepper, keys: &[KeyCode]) {
    for &key in keys {
        assert!(stepper.press(key.into()).is_continue(), "{key}");
    }
}

fn large_fill() -> Replay {
    samples::heavy_fill(|cell| cell % 7 == 0, "..2".parse().unwrap())
}

#[test]
fn plain_text() {
    for locale in Locale::ALL {
        let mut bytes = Vec::new();
        for replay in samples::all() {
            write_plain(&replay, locale, &mut bytes).unwrap();
        }
        let text = String::from_utf8(bytes).unwrap();
        insta::assert_snapshot!(format!("plain_text_{}", locale.code()), text);
    }
}

#[test]
fn screens() {
    use KeyCode::{Char, End, PageDown, Up};
    for locale in Locale::ALL {
        let mut screens = String::new();
        for replay in samples::all() {
            let mut stepper = Stepper::new(&replay);
            press(&mut stepper, &[End]);
            screens += &text_of(&drawn(&mut stepper, locale, Colours::True, [80, 20]));
            screens += &text_of(&drawn(&mut stepper, locale, Colours::None, [80, 10]));
        }
        let large = large_fill();
        let mut stepper = Stepper::new(&large);
        for keys in [&[PageDown][..], &[Char('z')], &[Up, Char('a')]] {
            press(&mut stepper, keys);
            screens += &text_of(&drawn(&mut stepper, locale, Colours::Indexed, [80, 10]));
        }
        insta::assert_snapshot!(format!("screens_{}", locale.code()), screens);
    }
}

#[test]
fn the_keys_work_under_caps_lock() {
    let large = large_fill();
    let screen = |keys: &str| {
        let mut stepper = Stepper::new(&large);
        let mut screens = String::new();
        for key in keys.chars() {
            press(&mut stepper, &[KeyCode::Char(key)]);
            screens += &text_of(&drawn(&mut stepper, Locale::English, Colours::Indexed, [80, 10]));
        }
        screens
    };
    assert_eq!(screen("SDWAZ"), screen("sdwaz"));
    assert_ne!(screen("SDWAZ"), screen("xxxxx"));
}

#[test]
fn no_colours_means_none() {
    for replay in samples::all() {
        let mut stepper = Stepper::new(&replay);
        press(&mut stepper, &[KeyCode::End]);
        let buffer = drawn(&mut stepper, Locale::English, Colours::None, [80, 10]);
        assert!(buffer.content.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]));
    }
}

#[test]
fn the_keys_and_the_longest_status_fit_80_columns() {
    let frames = 200_000usize;
    let title = message!(replay_fill_title);
    let status = message!(replay_status_paused, frame = frames, frames, speed = "0.25");
    for locale in Locale::ALL {
        let lines = [
            format!(" {}  {}", title.text(locale), status.text(locale)),
            format!(" {}", message!(replay_keys).text(locale)),
            format!(" {}", message!(replay_keys_scrolling).text(locale)),
        ];
        for line in lines {
            // Some Korean terminals give each of these two columns.
            let ambiguous = line.matches(['←', '→', '×']).count();
            assert!(columns_of(&line) + ambiguous <= 80, "{line}");
        }
    }
}

#[test]
fn any_size_of_screen_shows_what_it_can() {
    let sizes = (0..40).flat_map(|width| (0..20).map(move |height| [width, height]));
    for replay in samples::all() {
        let mut stepper = Stepper::new(&replay);
        press(&mut stepper, &[KeyCode::Right]);
        stepper.tick(Duration::from_millis(100));
        // Korean has both narrow and wide characters for the edge to cut.
        let title = replay.theme.title.text(Locale::Korean);
        for size @ [width, height] in sizes.clone() {
            let text = text_of(&drawn(&mut stepper, Locale::Korean, Colours::True, size));
            let has_room = usize::from(width) > columns_of(&title) && height >= 5;
            assert!(!has_room || text.contains(&title), "{size:?}");
        }
    }
}

#[test]
fn playing_follows_the_speed_and_stops_at_the_end() {
    let replay = samples::pandemic();
    let mut stepper = Stepper::new(&replay);
    press(&mut stepper, &[KeyCode::Char(' ')]);
    stepper.tick(Duration::from_millis(500));
    assert_eq!(stepper.view.index(), 1);
    press(&mut stepper, &[KeyCode::Char('+')]);
    stepper.tick(Duration::from_millis(250));
    assert_eq!(stepper.view.index(), 2);
    for _ in 0..50 {
        stepper.tick(Duration::from_secs(1));
    }
    assert_eq!(stepper.view.index(), replay.last_frame());
    assert!(!stepper.playing);
}

#[test]
fn hangul_scrolls_and_zooms_as_its_keys_do() {
    let replay = large_fill();
    let after = |typed: &str| {
        let mut stepper = Stepper::new(&replay);
        stepper.scroll = (50, 50).into();
        press(&mut stepper, &Vec::from_iter(typed.chars().map(KeyCode::Char)));
        (stepper.scroll, stepper.zoomed)
    };
    let hangul = ["ㅈ", "ㅁ", "ㄴ", "ㅇ", "ㅋ", "ㅗ", "ㅓ", "ㅏ", "ㅣ", "ㅘ", "잔"];
    let latin = ["w", "a", "s", "d", "z", "h", "j", "k", "l", "hk", "wks"];
    assert_eq!(hangul.map(after), latin.map(after));
    assert!(!hangul.map(after).contains(&after("")));
}

#[test]
fn quitting_works_in_either_alphabet() {
    let replay = samples::slide();
    let letters = ['q', 'Q', 'ㅂ', 'ㅃ', '바', '입'].map(|letter| KeyCode::Char(letter).into());
    let control = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
    for key in letters.into_iter().chain(['c', 'ㅊ'].map(control)) {
        assert!(Stepper::new(&replay).press(key).is_break(), "{key:?}");
    }
}
