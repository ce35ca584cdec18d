//! `gridwise pandemic`.

use gridwise::pandemic::Problem;

use super::solve::Files;
use crate::failure::Outcome;

const INPUT: &str = r#"Input, with rows and columns counted from 1:
  1 3 1    rows, columns, max_virus
  2        the number of queries
  1 1      each query's row and column
  1 1
Answer:
  1 1 0

The same as JSON, or as the statement names it:
  {"rows": 1, "columns": 3, "max_virus": 1, "queries": [[1,1], [1,1]]}
  rows = 1, columns = 3, max_virus = 1, queries = [[1,1], [1,1]]"#;

#[derive(Debug, clap::Args)]
#[command(after_help = INPUT)]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

pub fn run(args: &Args) -> Outcome {
    args.files.answer_with_grid(|problem: Problem| problem.solve())
}
