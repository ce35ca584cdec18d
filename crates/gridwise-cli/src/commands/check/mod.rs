//! `gridwise check`.

mod json;
mod page;
mod terminal;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, thread};

use gridwise_check::runner::{BuildFailure, Solution};
use gridwise_check::{
    Case, Checker, Fault, Finding, Judge, Language, Observer, Phase, Report, Source,
};
use gridwise_messages::facts::check::{slowness, source_extensions};
use gridwise_messages::message;
use gridwise_runner::Processes;

use crate::failure::{Failure, Outcome, Status};
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::replays::Medium;
use crate::{case_files, console, flags, interrupt};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    generated: flags::Cases,
    #[arg(
        value_name = "SOURCE_FILE",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    source_file: Option<PathBuf>,
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "SECONDS", value_parser = flags::positive_seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "PAGE")]
    report: Option<PathBuf>,
    #[arg(long)]
    watch: bool,
}

pub fn run(args: &Args) -> Outcome {
    let judge = args.generated.judge()?;
    let own_cases =
        args.cases.as_deref().map(|folder| case_files::read(folder, judge)).transpose()?;
    args.prepare_outputs()?;
    let checker = Checker::new(judge, args.generated.seed, args.time_limit);
    let mut last_failure = None;
    let mut check_once = |is_stale: &(dyn Fn() -> bool + Sync)| {
        let first: Vec<Case> =
            last_failure.iter().chain(own_cases.iter().flatten()).cloned().collect();
        let report = check(&checker, args.solution()?, &first, is_stale)?;
        if let Some(fault) = report.fault() {
            last_failure = Some(fault.case.clone());
        }
        args.publish(&report)
    };
    interrupt::deferred(|| {
        if args.watch { watch::repeat(&args.files(), check_once) } else { check_once(&|| false) }
    })
}

fn check(
    checker: &Checker,
    solution: Solution,
    first: &[Case],
    is_stale: &(dyn Fn() -> bool + Sync),
) -> Outcome<Report> {
    let meter = Meter {
        progress: Progress::steps(Phase::Building.into()),
        is_stale,
        is_stopped: AtomicBool::new(false),
    };
    let should_stop = || meter.should_stop();
    thread::scope(|scope| {
        // Without the thread, the check generates those cases itself.
        drop(thread::Builder::new().spawn_scoped(scope, || checker.prepare()));
        let mut runner = Processes::new(&should_stop);
        Ok(pollster::block_on(checker.check(solution, first, &mut runner, &meter))?)
    })
}

impl Args {
    /// Finds out now whether the results can be written, so that no work is wasted.
    fn prepare_outputs(&self) -> Outcome<()> {
        if let Some(folder) = &self.save {
            output::prepare_folder(folder)?;
        }
        if let Some(name) = self.report.as_deref() {
            if Medium::of(name) != Some(Medium::Page) {
                return Err(message!(check_report_is_a_page, name).into());
            }
            drop(Output::open(Some(name))?);
        }
        Ok(())
    }

    fn solution(&self) -> Outcome<Solution> {
        let Some(path) = self.source_file.as_deref() else {
            return Ok(Solution::Command(self.command.clone()));
        };
        let bytes = fs::read(path).map_err(|error| Failure::reading(path, &error))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let language = Language::of(&name).ok_or_else(|| {
            message!(check_unknown_language, name = path, extensions = source_extensions())
        })?;
        Ok(Solution::Source(Source::new(&name, language, &bytes)))
    }

    /// Those that the solution is made of.
    fn files(&self) -> Vec<&Path> {
        let in_command = self.command.iter().map(Path::new).filter(|path| path.is_file());
        self.source_file.as_deref().into_iter().chain(in_command).collect()
    }

    fn publish(&self, report: &Report) -> Outcome {
        // The verdict is printed even if its files cannot be written.
        let kept = report.fault().map_or(Ok(None), |fault| self.keep(report.judge, fault));
        let saved = kept.as_ref().ok().and_then(Option::as_deref);
        let printed = if self.json {
            Output::stdout().write_bytes(json::render(report))
        } else {
            Output::stdout().write_styled(&terminal::render(report, saved, console::locale()))
        };
        match printed {
            // A reader that has left does not change the verdict.
            Err(Failure::ClosedPipe) if !self.watch => {}
            printed => printed?,
        }
        kept?;
        match (&report.finding, self.report.as_deref()) {
            (Finding::Passed { .. }, _) => {
                slowness(report).inspect(console::warning);
                return Ok(Status::Done);
            }
            (Finding::CompileError(failure), _) if self.json => match failure {
                BuildFailure::Rejected(complaint) => console::line(complaint.trim_end()),
                BuildFailure::OverLimit => console::tell(&message!(report_compiler_over_limit)),
            },
            (Finding::Fault(_), Some(name)) => console::note(&message!(check_replay_written, name)),
            _ => {}
        }
        Ok(Status::Fault)
    }

    /// Writes the files that were asked for, and returns the saved input's path.
    fn keep(&self, judge: Judge, fault: &Fault) -> Outcome<Option<PathBuf>> {
        if let Some(path) = &self.report {
            let name = self.source_file.as_deref().and_then(Path::file_name).map(Path::new);
            Output::open(Some(path))?.write_bytes(page::render(
                judge,
                fault,
                name,
                console::locale(),
            )?)?;
        }
        let save = |folder| case_files::write(folder, judge.name(), &fault.case);
        self.save.as_deref().map(save).transpose()
    }
}

struct Meter<'a> {
    progress: Progress,
    /// Whether the solution has been saved again.
    is_stale: &'a (dyn Fn() -> bool + Sync),
    /// A file that is moved away and back looks unchanged again, but a stop is for good.
    is_stopped: AtomicBool,
}

impl Observer for Meter<'_> {
    fn progress(&self, phase: Phase) {
        let (done, total) = match phase {
            Phase::Building => (0, 1),
            Phase::Running { done, total, .. } => (done, total),
            Phase::Diagnosing => (1, 3),
            Phase::Shrinking => (2, 3),
        };
        self.progress.set_share(done, total);
        self.progress.set_message(phase.into());
    }

    fn should_stop(&self) -> bool {
        if interrupt::requested() || (self.is_stale)() {
            self.is_stopped.store(true, Relaxed);
        }
        self.is_stopped.load(Relaxed)
    }
}
