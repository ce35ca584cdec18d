//! The `gridwise` command.

mod case_files;
mod commands;
mod failure;
mod flags;
mod input;
mod interrupt;
mod memory;
mod message;
mod output;
mod progress;
mod prompt;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let command = commands::Command::parse();
    interrupt::install();
    ExitCode::from(command.run().unwrap_or_else(failure::Failure::report) as u8)
}
