//! What the three solving commands share.

use std::path::PathBuf;

use clap::ValueEnum;
use gridwise::Grid;
use gridwise::text::{self, Form};

use crate::failure::{Outcome, Status};
use crate::input::{self, Readable};
use crate::output::Output;
use crate::progress::Progress;

#[derive(Debug, clap::Args)]
pub struct Files {
    /// The input, as text or JSON [default: standard input]
    file: Option<PathBuf>,
    /// Write the answer to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The answer's form [default: that of the input]
    #[arg(long)]
    format: Option<Format>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Files {
    /// The problem, where its answer goes, and in what form.
    pub fn open<P: Readable>(&self) -> Outcome<(P, Output, Form)> {
        let output = Output::open(self.output.as_deref())?;
        let input = input::read(self.file.as_deref())?;
        let form = match self.format {
            Some(Format::Text) => Form::Text,
            Some(Format::Json) => Form::Json,
            None => input.form,
        };
        Ok((input.problem, output, form))
    }

    pub fn answer_with_grid<P: Readable>(&self, solve: impl FnOnce(P) -> Grid<u32>) -> Outcome {
        let (problem, output, form) = self.open()?;
        let progress = Progress::spinner("solving");
        let grid = solve(problem);
        progress.bar().set_message("writing");
        // The spinner would tangle with an answer on the same screen.
        let _progress = (!output.is_terminal()).then_some(progress);
        output.write(|out| text::write_grid(out, &grid, form))?;
        Ok(Status::Done)
    }
}
