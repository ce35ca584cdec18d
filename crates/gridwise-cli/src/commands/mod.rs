//! One module a command.

mod check;
mod fill;
mod generate;
mod manual;
mod paint;
mod pandemic;
mod show;
mod slide;
mod solve;

use clap::Parser;

use crate::failure::Outcome;

/// Solve, check and replay the pandemic, fill and 2048 grid problems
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
    /// Find an input that your solution gets wrong, shrink it, and name the mistake
    Check(check::Args),
    /// Write test inputs with their right answers
    Gen(generate::Args),
    /// Replay a run step by step, in the terminal, a web page or a picture
    Show(show::Args),
    /// Flood fill an image file
    Paint(paint::Args),
    /// Print a shell's completion script
    Completions(manual::Completions),
    /// Print or write the man pages
    Man(manual::Pages),
}

const AFTER_HELP: &str = "\
Inputs, with / for a new line (see `gridwise PROBLEM --help`):
  pandemic  rows columns max_virus / Q / Q × r c   1 3 1 / 2 / 1 1 / 1 1
  fill      H W / H rows / Q / Q × i j c           1 3 / 1 1 2 / 1 / 1 1 5
  2048      N / N rows                             2 / 2 0 / 0 2

Exit codes: 0 done, 1 check found a fault, 2 bad input or usage, 3 stopped early";

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Pandemic(args) => pandemic::run(&args),
            Self::Fill(args) => fill::run(&args),
            Self::Slide(args) => slide::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Gen(args) => generate::run(&args),
            Self::Show(args) => show::run(&args),
            Self::Paint(args) => paint::run(&args),
            Self::Completions(args) => manual::completions(&args),
            Self::Man(args) => manual::pages(&args),
        }
    }
}
