//! `gridwise completions` and `gridwise man`, both made from the definitions of the flags.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Command;
use crate::failure::{Outcome, Status};
use crate::output::{self, Output};

#[derive(Debug, clap::Args)]
pub struct Completions {
    shell: Shell,
}

#[derive(Debug, clap::Args)]
pub struct Pages {
    /// Write a page for every command in this folder [default: print the main page]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn completions(args: &Completions) -> Outcome {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Command::command(), "gridwise", &mut script);
    Output::stdout().write_bytes(script).map(|()| Status::Done)
}

pub fn pages(args: &Pages) -> Outcome {
    let mut main = Command::command().disable_help_subcommand(true);
    main.build();
    let Some(folder) = &args.output else {
        return Output::stdout().write(|out| Man::new(main).render(out)).map(|()| Status::Done);
    };
    output::prepare_folder(folder)?;
    for page in main.get_subcommands().chain([&main]).cloned().map(Man::new) {
        Output::open(Some(&folder.join(page.get_filename())))?.write(|out| page.render(out))?;
    }
    Ok(Status::Done)
}
