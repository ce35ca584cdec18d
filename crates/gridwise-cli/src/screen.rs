//! What standard output can show. This is the one place that asks.

use std::io::{IsTerminal, stdout};

use anstream::{AutoStream, ColorChoice};
use gridwise_replay::terminal::Colours;

/// `None` if it cannot hold a full screen, being a pipe or a dumb terminal.
pub fn full_screen() -> Option<Colours> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    (stdout().is_terminal() && !is_dumb).then(colours)
}

/// Agrees with [`anstream::stdout`], through which all other styled text goes.
fn colours() -> Colours {
    match AutoStream::choice(&stdout()) {
        ColorChoice::Never => Colours::None,
        // Windows has had true colour since it has had any, but sets no variable to say so.
        _ if cfg!(windows) || anstyle_query::truecolor() => Colours::True,
        _ => Colours::Indexed,
    }
}
