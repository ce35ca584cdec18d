//! Every frame as text, with no escape codes.

use std::io::{self, BufWriter, Write};

use super::glyphs;
use crate::Replay;
use crate::look::Marks;
use crate::view::View;

/// Writes the legend, then each frame under its caption.
///
/// # Errors
/// `out` fails.
pub fn write_plain(replay: &Replay, out: impl Write) -> io::Result<()> {
    let (mut out, mut view, digits) = (BufWriter::new(out), View::new(replay), replay.digits());
    let keys =
        replay.theme.legend.iter().map(|&mark| {
            format!("{} {}", glyphs::sample(Marks::default().with(mark)), mark.label())
        });
    writeln!(out, "{}", keys.collect::<Vec<_>>().join("   "))?;
    let (mut line, mut last) = (String::new(), (None, String::new()));
    for index in 0..replay.frames.len() {
        view.seek(index);
        writeln!(out, "\n{}", view.frame().caption)?;
        for (values, marks) in
            view.values.chunks(replay.columns).zip(view.marks.chunks(replay.columns))
        {
            line.clear();
            for cell in values.iter().copied().zip(marks.iter().copied()) {
                // Neighbours are often alike, and formatting is most of the cost.
                if last.0 != Some(cell) {
                    last = (Some(cell), glyphs::cell(replay.theme.palette, cell.0, cell.1, digits));
                }
                line += &last.1;
            }
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    out.flush()
}
