//! One module a command.

mod fill;
mod pandemic;
mod slide;
mod solve;

use clap::Parser;

use crate::failure::Outcome;

/// Solve the pandemic, fill and 2048 grid problems, exactly and fast
#[derive(Debug, Parser)]
#[command(name = "gridwise", version, max_term_width = 100, after_help = AFTER_HELP)]
pub enum Command {
    /// Grow counts by chain reaction (Programmers, "판데믹")
    Pandemic(pandemic::Args),
    /// Apply many flood fills to one image (Softeer 6265)
    Fill(fill::Args),
    /// Find the largest tile within a few moves (Baekjoon 12100)
    #[command(name = "2048")]
    Slide(slide::Args),
}

const AFTER_HELP: &str = "\
Inputs, with / for a new line (see `gridwise PROBLEM --help`):
  pandemic  rows columns max_virus / Q / Q × r c   1 3 1 / 2 / 1 1 / 1 1
  fill      H W / H rows / Q / Q × i j c           1 3 / 1 1 2 / 1 / 1 1 5
  2048      N / N rows                             2 / 2 0 / 0 2

Exit codes: 0 done, 2 bad input or usage, 3 stopped early";

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Pandemic(args) => pandemic::run(&args),
            Self::Fill(args) => fill::run(&args),
            Self::Slide(args) => slide::run(&args),
        }
    }
}
