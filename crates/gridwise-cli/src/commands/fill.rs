//! `gridwise fill`.

use gridwise::fill::Problem;

use super::solve::Files;
use crate::failure::Outcome;
use crate::flags::Connectivity;

const INPUT: &str = r#"Input, with rows and columns counted from 1:
  2 3      height, width
  1 1 2    the image's rows
  2 1 2
  1        the number of operations
  1 1 5    each operation's row, column and new colour
Answer:
  5 5 2
  2 5 2

The same as JSON:
  {"image": [[1,1,2], [2,1,2]], "operations": [[1,1,5]]}"#;

#[derive(Debug, clap::Args)]
#[command(after_help = INPUT)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Which pixels are neighbours
    #[arg(long, value_name = "4|8", default_value = "4")]
    connectivity: Connectivity,
}

pub fn run(args: &Args) -> Outcome {
    args.files.answer_with_grid(|problem: Problem| problem.solve(args.connectivity.into()))
}
