//! The right answer beside the program's, with the first difference marked.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const LINES: usize = 12;
const WIDTH: usize = 36;

/// Makes controls and invisible characters visible, so that text can neither hide nor act.
pub fn visible(text: &str) -> String {
    let show = |character: char| match character {
        '\t' | '\r' => " ".to_owned(),
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(show).collect()
}

/// Each token with its line and its place in the line.
fn tokens(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    text.lines().enumerate().flat_map(|(line, text)| {
        text.split_whitespace().enumerate().map(move |(place, token)| (line, place, token))
    })
}

/// One side: its lines as styled text with their widths, and whether anything was left out.
fn column(
    text: &str,
    mark: Option<(usize, usize, &str)>,
    style: Style,
) -> (Vec<(String, usize)>, bool) {
    let count = text.lines().count();
    let (marked_line, marked_place) = mark.map_or((count, 0), |(line, place, _)| (line, place));
    let first_line = marked_line.saturating_sub(LINES / 2).min(count.saturating_sub(LINES));
    let before =
        text.lines().nth(marked_line).unwrap_or_default().split_whitespace().take(marked_place + 1);
    let fits = before.map(|token| token.len() + 1).sum::<usize>() < WIDTH - 4;
    let first_place = if fits { 0 } else { marked_place.saturating_sub(1) };
    let (mut lines, mut cut) = (Vec::new(), count > LINES || first_place > 0);
    for (number, line) in text.lines().enumerate().skip(first_line).take(LINES) {
        let mut shown = if first_place > 0 { "... ".to_owned() } else { String::new() };
        let (mut width, mut caret) = (shown.len(), None);
        for (place, token) in line.split_whitespace().enumerate().skip(first_place) {
            let (token, is_marked) = (
                clipped(&visible(token), WIDTH / 2),
                (number, place) == (marked_line, marked_place),
            );
            if width + token.width() > WIDTH && !is_marked {
                (shown, width, cut) = (shown + "... ", width + 4, true);
                break;
            }
            let style = if is_marked { style } else { Style::new() };
            caret = caret.or(is_marked.then(|| " ".repeat(width) + &"^".repeat(token.width())));
            let _ = write!(shown, "{style}{token}{style:#} ");
            width += token.width() + 1;
        }
        lines.push((shown, width));
        lines.extend(caret.map(|caret| (format!("{style}{caret}{style:#}"), caret.len())));
    }
    (lines, cut)
}

pub fn clipped(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

fn shape(text: &str) -> String {
    let widths: Vec<_> = text.lines().map(|line| line.split_whitespace().count()).collect();
    format!("rows of lengths {}", clipped(&format!("{widths:?}"), WIDTH))
}

pub fn side_by_side(expected: &str, actual: &str) -> String {
    let same = tokens(expected).zip(tokens(actual)).take_while(|(a, b)| a.2 == b.2).count();
    let (wanted, found) = (tokens(expected).nth(same), tokens(actual).nth(same));
    let (mut left, left_cut) = column(expected, wanted, AnsiColor::Green.on_default().bold());
    let (mut right, right_cut) = column(actual, found, AnsiColor::Red.on_default().bold());
    let bold = Style::new().bold();
    left.insert(0, (format!("{bold}Expected{bold:#}"), "Expected".len()));
    right.insert(0, (format!("{bold}Actual{bold:#}"), 0));

    let (mut text, blank) = (String::new(), (String::new(), 0));
    let gutter = left.iter().map(|(_, width)| width + 3).max().unwrap_or(0);
    for n in 0..left.len().max(right.len()) {
        let ((a, width), (b, _)) = (left.get(n).unwrap_or(&blank), right.get(n).unwrap_or(&blank));
        text += format!("  {a}{:1$}{b}", "", gutter - width).trim_end();
        text.push('\n');
    }
    let quoted = |token: &str| format!("`{}`", clipped(&visible(token), 40));
    let _ = match (wanted, found) {
        (Some((line, place, wanted)), Some((.., found))) => {
            write!(
                text,
                "\nLine {}, number {}: expected {wanted}, got {}.",
                line + 1,
                place + 1,
                quoted(found)
            )
        }
        (Some(_), None) if same == 0 => write!(text, "\nThe output is empty."),
        (Some((line, place, _)), None) => {
            write!(text, "\nThe output ends before line {}, number {}.", line + 1, place + 1)
        }
        (None, Some((.., found))) => {
            write!(text, "\nThe output goes on after the answer, with {}.", quoted(found))
        }
        (None, None) => write!(
            text,
            "\nThe numbers are right, but the rows are not: expected {}, got {}.",
            shape(expected),
            shape(actual)
        ),
    };
    if left_cut || right_cut {
        text += " Only the part around that is shown; --json has it all.";
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_the_first_difference_and_says_what_is_cut() {
        let wide = |odd: &str| {
            (0..30)
                .map(|n| format!("{}{} 7 7\n", "1000 ".repeat(20), if n == 20 { odd } else { "5" }))
                .collect::<String>()
        };
        let pairs = [
            ("1 2\n3 4\n", "1 2 \r\n3 5\n"),
            ("16\n", ""),
            ("16\n", "16\u{200B}\x1B[2J\n"),
            ("1 2\n", "1\n"),
            ("1\n", "1\n끝\n"),
            (&wide("5"), &wide("6")),
        ];
        let shown = pairs.map(|(expected, actual)| {
            anstream::adapter::strip_str(&side_by_side(expected, actual)).to_string()
        });
        insta::assert_snapshot!(shown.join("\n\n"));
    }
}
