//! Everything that is not a result goes to standard error through here.

use std::fmt::Display;
use std::io::Write;

use anstyle::AnsiColor;

pub fn error(text: impl Display) {
    labelled(AnsiColor::Red, "error", text);
}

pub fn warning(text: impl Display) {
    labelled(AnsiColor::Yellow, "warning", text);
}

pub fn note(text: impl Display) {
    labelled(AnsiColor::Cyan, "note", text);
}

fn labelled(colour: AnsiColor, label: &str, text: impl Display) {
    let style = colour.on_default().bold();
    plain(format_args!("{style}{label}:{style:#} {text}"));
}

/// Unlike `eprintln!`, survives a closed standard error.
pub fn plain(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
