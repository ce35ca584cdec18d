//! `gridwise completions`, `man` and `help`, all made from the definitions of the flags.

use std::path::PathBuf;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use gridwise_messages::message;

use crate::failure::{Outcome, Status};
use crate::output::{self, Output};

#[derive(Debug, clap::Args)]
pub struct Completions {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

#[derive(Debug, clap::Args)]
pub struct Pages {
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub struct Help {
    #[arg(value_name = "COMMAND")]
    command: Option<String>,
}

pub fn completions(args: &Completions, mut main: Command) -> Outcome {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut main, "gridwise", &mut script);
    Output::stdout().write_bytes(script).map(|()| Status::Done)
}

pub fn pages(args: &Pages, mut main: Command) -> Outcome {
    main.build();
    let Some(folder) = &args.output else {
        return Output::stdout().write(|out| Man::new(main).render(out)).map(|()| Status::Done);
    };
    output::prepare_folder(folder)?;
    let commands = main.get_subcommands().filter(|command| !command.is_hide_set());
    for page in commands.chain([&main]).cloned().map(Man::new) {
        Output::open(Some(&folder.join(page.get_filename())))?.write(|out| page.render(out))?;
    }
    Ok(Status::Done)
}

pub fn help(args: &Help, mut main: Command) -> Outcome {
    main.build();
    let command = match &args.command {
        Some(name) => main
            .find_subcommand_mut(name)
            .ok_or_else(|| message!(usage_unknown_command, command = name))?,
        None => &mut main,
    };
    Output::stdout().write_styled(&command.render_help().ansi().to_string()).map(|()| Status::Done)
}
