//! A problem, from a file, a pipe or the keyboard.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridwise::slide::Board;
use gridwise::text::{self, Input, ReadError};
use gridwise::{fill, pandemic};

use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::{message, prompt};

pub trait Readable: Sized {
    /// The text form, for someone about to type it.
    const LINES: &str;

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError>;
}

impl Readable for pandemic::Problem {
    const LINES: &str = "`rows columns max_virus`, then `Q`, then Q lines `r c`";

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError> {
        text::read_pandemic(reader)
    }
}

impl Readable for fill::Problem {
    const LINES: &str = "`H W`, then H rows, then `Q`, then Q lines `i j c`";

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError> {
        text::read_fill(reader)
    }
}

impl Readable for Board {
    const LINES: &str = "`N`, then N rows of N tiles";

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError> {
        text::read_board(reader)
    }
}

/// No path, or `-`, is standard input.
pub fn read<P: Readable>(path: Option<&Path>) -> Outcome<Input<P>> {
    let (name, input) = if path.is_none_or(|path| path == "-") && io::stdin().is_terminal() {
        ("the input".to_owned(), prompt::read()?.map_err(|error| explain("the input", &error))?)
    } else {
        stream(path, P::read)?
    };
    if let Some(line) = input.ignored_from {
        message::note(format_args!("{name} is complete before line {line}; the rest is ignored"));
    }
    Ok(input)
}

/// What `read` makes of a file or of standard input, and a name for that.
pub fn stream<T>(
    path: Option<&Path>,
    read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
) -> Outcome<(String, T)> {
    let (name, reader, size): (_, Box<dyn Read>, _) = match path.filter(|path| *path != "-") {
        Some(path) => {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| Failure::io("read", &name, &error))?;
            let size = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
            (name, Box::new(file), size)
        }
        None => ("standard input".to_owned(), Box::new(io::stdin().lock()), None),
    };
    let progress = Progress::bytes("reading", size);
    let content =
        read(&mut progress.bar().wrap_read(reader)).map_err(|error| explain(&name, &error))?;
    Ok((name, content))
}

fn explain(name: &str, error: &ReadError) -> Failure {
    Failure::new(match error.place() {
        Some(place) => format!("{name}, {error}\n{place}"),
        None => format!("cannot read {name}: {error}"),
    })
}
