//! A problem, from a file, a pipe or the keyboard.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridwise::slide::Board;
use gridwise::text::{self, Input, ReadError};
use gridwise::{fill, pandemic};
use gridwise_check::Judge;
use gridwise_messages::{Argument, Message, facts, message};

use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::{console, prompt};

pub trait Readable: Sized {
    /// The text form, for someone about to type it.
    fn lines() -> Message;

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError>;
}

impl Readable for pandemic::Problem {
    fn lines() -> Message {
        message!(input_lines_pandemic)
    }

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError> {
        text::read_pandemic(reader)
    }
}

impl Readable for fill::Problem {
    fn lines() -> Message {
        message!(input_lines_fill)
    }

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError> {
        text::read_fill(reader)
    }
}

impl Readable for Board {
    fn lines() -> Message {
        message!(input_lines_slide)
    }

    fn read(reader: &mut dyn Read) -> Result<Input<Self>, ReadError> {
        text::read_board(reader)
    }
}

/// The file that a path stands for. No path, or `-`, is standard input.
pub fn file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != "-")
}

pub fn read<P: Readable>(path: Option<&Path>) -> Outcome<Input<P>> {
    let is_typed = file(path).is_none() && io::stdin().is_terminal();
    let name = if is_typed { message!(input_typed).into() } else { name(path) };
    let input = if is_typed {
        console::tell(&message!(input_prompt, lines = P::lines()));
        prompt::read(P::read)?.map_err(|error| refusal(name.clone(), &error))?
    } else {
        stream(path, P::read)?
    };
    if let Some(line) = input.ignored_from {
        console::note(&message!(input_rest_ignored, name, line));
    }
    Ok(input)
}

/// As [`read`], for a problem that the user has named.
pub fn read_for(judge: Judge, path: Option<&Path>) -> Outcome<gridwise_check::Input> {
    Ok(match judge {
        Judge::Pandemic => read::<pandemic::Problem>(path)?.problem.into(),
        Judge::Fill => read::<fill::Problem>(path)?.problem.into(),
        Judge::Slide { .. } => read::<Board>(path)?.problem.into(),
    })
}

/// What `read` makes of a file or of standard input.
pub fn stream<T>(
    path: Option<&Path>,
    read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
) -> Outcome<T> {
    let (reader, size): (Box<dyn Read>, _) = match file(path) {
        Some(path) => {
            let file = File::open(path).map_err(|error| Failure::reading(path, &error))?;
            let size = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
            (Box::new(file), size)
        }
        None => (Box::new(io::stdin().lock()), None),
    };
    let progress = Progress::bytes(message!(progress_reading), size);
    read(&mut progress.counting(reader)).map_err(|error| refusal(name(path), &error))
}

pub fn name(path: Option<&Path>) -> Argument {
    file(path).map_or_else(|| message!(input_standard).into(), Argument::from)
}

fn refusal(name: Argument, error: &ReadError) -> Failure {
    let details = error.place().map(ToString::to_string);
    Failure::Error { message: facts::unreadable(name, error), details }
}
