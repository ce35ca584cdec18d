//! `gridwise check`.

mod compare;
mod json;
mod replay;
mod report;
mod watch;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwise_check::{Checker, Fault, Finding, Observer, Phase, Puzzle, Report, Solution};

use super::show::{Medium, Replayable};
use crate::failure::{Failure, Outcome, Status};
use crate::flags::{self, JUDGE_MOVES, Judge, with_puzzle};
use crate::input::{self, Readable};
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::{case_files, interrupt, message};

const DETAILS: &str = "\
Examples:
  gridwise check 2048 my.py
  gridwise check fill Main.java --watch
  gridwise check 2048 --moves 10 -- pypy3 my.py

This runs your code with your own rights. It is not a sandbox.";

#[derive(Debug, clap::Args)]
#[command(after_help = DETAILS, override_usage = "gridwise check <PROBLEM> [OPTIONS] <SOURCE_FILE | -- COMMAND...>")]
pub struct Args {
    #[command(flatten)]
    judge: Judge,
    /// Your solution, in Python, C, C++, Java, Rust or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source_file: Option<PathBuf>,
    /// Or any command that reads the input and prints the answer
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// The time that one case may take [default: 5, or 30 for the largest cases]
    #[arg(long, value_name = "SECONDS", value_parser = flags::positive_seconds)]
    time_limit: Option<Duration>,
    /// First run your own .in files from this folder
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Keep the failing input and its right answer in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write the failing input's replay as a web page
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
    /// Check again each time the solution is saved
    #[arg(long)]
    watch: bool,
}

pub fn run(args: &Args) -> Outcome {
    with_puzzle!(args.judge, |puzzle| check(args, puzzle))
}

fn check<P: Puzzle<Input: Replayable>>(args: &Args, puzzle: &P) -> Outcome {
    let solution = args
        .source_file
        .clone()
        .map_or_else(|| Solution::Command(args.command.clone()), Solution::File);
    let mut checker = Checker::new(puzzle, args.judge.seed, args.time_limit);
    if let Some(folder) = &args.cases {
        add_cases(&mut checker, folder)?;
    }
    if let Some(folder) = &args.save {
        output::prepare_folder(folder)?;
    }
    if let Some(path) = &args.report {
        if Medium::of(path) != Some(Medium::Page) {
            return Err(Failure::new(format!(
                "--report writes a web page, so {} should end in .html",
                path.display()
            )));
        }
        // Opened and dropped, to find out now whether it can be written.
        Output::open(Some(path))?;
    }
    let mut once = |stale: &(dyn Fn() -> bool + Sync)| {
        let report = checker.check(&solution, &Meter { progress: Progress::steps(), stale })?;
        publish(args, puzzle, &report)
    };
    interrupt::deferred(
        || if args.watch { watch::repeat(&solution, once) } else { once(&|| false) },
    )
}

fn add_cases<P: Puzzle<Input: Readable>>(checker: &mut Checker<P>, folder: &Path) -> Outcome<()> {
    let paths = case_files::inputs(folder)?;
    if paths.is_empty() {
        message::warning(format_args!("{} has no .in files", folder.display()));
    }
    for path in paths {
        let input = input::read(Some(&path))?.problem;
        if !P::is_legal(&input) {
            return Err(Failure::new(format!(
                "{} is past the judge's limits: {}",
                path.display(),
                P::LIMITS
            )));
        }
        let (answer, path) = (checker.add_case(input), path.with_extension("out"));
        let digits =
            |text: &[u8]| text.iter().copied().filter(u8::is_ascii_digit).collect::<Vec<_>>();
        if fs::read(&path).is_ok_and(|saved| digits(&saved) != digits(answer.as_bytes())) {
            message::warning(format_args!(
                "{} is not the right answer, and is ignored",
                path.display()
            ));
        }
    }
    Ok(())
}

fn publish<P: Puzzle<Input: Replayable>>(
    args: &Args,
    puzzle: &P,
    report: &Report<P::Input>,
) -> Outcome {
    let kept = match &report.finding {
        Finding::Fault(fault) => keep(args, fault),
        _ => Ok(None),
    };
    let saved = kept.as_ref().ok().and_then(Option::as_deref);
    let text = if args.json {
        json::render(report)
    } else {
        report::render(&args.judge, puzzle, report, saved)
    };
    match Output::stdout().write_styled(&text) {
        // A reader that has left does not change the verdict.
        Err(Failure::ClosedPipe) if !args.watch => {}
        printed => printed?,
    }
    kept?;
    match (&report.finding, &args.report) {
        (Finding::Passed(slowest), _) => {
            report::slowness(*slowest, puzzle.judge_time()).inspect(|text| message::warning(text));
            return Ok(Status::Done);
        }
        (Finding::CompileError(complaint), _) if args.json => message::plain(complaint.trim_end()),
        (Finding::Fault(_), Some(path)) => {
            message::note(format_args!("the replay is in {}", path.display()));
        }
        _ => {}
    }
    Ok(Status::Fault)
}

/// Writes the files that were asked for, and returns the saved input's path.
fn keep<I: Replayable>(args: &Args, fault: &Fault<I>) -> Outcome<Option<PathBuf>> {
    if let Some(path) = &args.report {
        let name = args
            .source_file
            .as_deref()
            .and_then(Path::file_name)
            .map_or("your program".into(), |name| name.to_string_lossy());
        Output::open(Some(path))?.write_bytes(replay::render(
            fault,
            args.judge.moves.unwrap_or(JUDGE_MOVES),
            &name,
        )?)?;
    }
    args.save
        .as_deref()
        .map(|folder| case_files::write(folder, &args.judge.problem.name(), &fault.trial.case))
        .transpose()
}

struct Meter<'a> {
    progress: Progress,
    /// Whether the solution has been saved again.
    stale: &'a (dyn Fn() -> bool + Sync),
}

impl Observer for Meter<'_> {
    fn progress(&self, phase: Phase) {
        let (done, total, message) = match phase {
            Phase::Building => (0, 1, "building".to_owned()),
            Phase::Running { kind, done, total } => {
                (done, total, format!("{kind} cases: {done} of {total}"))
            }
            Phase::Diagnosing => (1, 3, "found a fault; looking for its cause".to_owned()),
            Phase::Shrinking => (2, 3, "found a fault; shrinking its input".to_owned()),
        };
        self.progress.bar().update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
        self.progress.bar().set_message(message);
    }

    fn should_stop(&self) -> bool {
        interrupt::requested() || (self.stale)()
    }
}
