//! `gridwise gen`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridwise_check::{Puzzle, examples};

use crate::failure::{Outcome, Status};
use crate::flags::{Judge, with_puzzle};
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::{case_files, message};

const FOLDER_COUNT: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    judge: Judge,
    /// How many cases [default: 20 with -o, or else 1]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// Write NAME.in and NAME.out pairs in this folder [default: print the inputs]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    with_puzzle!(args.judge, |puzzle| generate(args, puzzle))
}

fn generate(args: &Args, puzzle: &impl Puzzle) -> Outcome {
    let count =
        args.count.map_or(if args.output.is_some() { FOLDER_COUNT } else { 1 }, NonZeroUsize::get);
    let cases = examples(puzzle, args.judge.seed).take(count).enumerate();
    let Some(folder) = &args.output else {
        for (n, case) in cases {
            Output::stdout().write_bytes(if n == 0 { "" } else { "\n" }.to_owned() + &case.text)?;
        }
        return Ok(Status::Done);
    };
    output::prepare_folder(folder)?;
    let progress = Progress::steps();
    progress.bar().set_length(count as u64);
    progress.bar().set_message("writing cases");
    let digits = count.ilog10() as usize + 1;
    for (n, case) in cases {
        case_files::write(
            folder,
            &format!("{}-{:0digits$}", args.judge.problem.name(), n + 1),
            &case,
        )?;
        progress.bar().inc(1);
    }
    drop(progress);
    message::plain(format_args!("Wrote {} in {}", message::count(count, "case"), folder.display()));
    Ok(Status::Done)
}
