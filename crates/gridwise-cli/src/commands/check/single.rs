//! Checks one program, and tells all about it.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridwise_check::runner::Solution;
use gridwise_check::{Case, Checker, Fault, Finding, Goal, Judge, Observer, Phase, Report};
use gridwise_messages::facts::check::warnings;
use gridwise_messages::message;
use gridwise_runner::Processes;

use super::row::Row;
use super::{Args, cores, json, page, sources, terminal, watch, while_preparing};
use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;
use crate::progress::Progress;
use crate::{console, interrupt};

type IsStale<'a> = &'a (dyn Fn() -> bool + Sync);

pub fn run(args: &Args, checker: &Checker, own_cases: &[Case]) -> Outcome {
    let single = Single { args, checker, file: args.sources.first().map(PathBuf::as_path) };
    let mut last_failure = None;
    let mut check_once = |is_stale: IsStale| {
        let first: Vec<Case> = last_failure.iter().chain(own_cases).cloned().collect();
        let (report, is_begun) = single.check(&first, is_stale)?;
        if let Some(fault) = report.fault() {
            last_failure = Some(fault.case.clone());
        }
        single.publish(report, is_begun)
    };
    if args.watch { watch::repeat(&single.files(), check_once) } else { check_once(&|| false) }
}

struct Single<'a> {
    args: &'a Args,
    checker: &'a Checker,
    /// `None` for a command.
    file: Option<&'a Path>,
}

impl Single<'_> {
    /// Those that the solution is made of.
    fn files(&self) -> Vec<&Path> {
        let in_command = self.args.command.iter().map(Path::new).filter(|path| path.is_file());
        self.file.into_iter().chain(in_command).collect()
    }

    /// The report, and whether its first part has been printed.
    fn check(&self, first: &[Case], is_stale: IsStale) -> Outcome<(Report, bool)> {
        let command = || Ok(Solution::Command(self.args.command.clone()));
        let solution = self.file.map_or_else(command, sources::read)?;
        // A file that is moved away and back looks unchanged again, but a stop is for good.
        let was_saved = AtomicBool::new(false);
        let should_stop = || {
            was_saved.fetch_or(is_stale(), Relaxed);
            interrupt::requested() || was_saved.load(Relaxed)
        };
        let meter = Meter {
            args: self.args,
            progress: Progress::steps(Phase::Building.into()),
            should_stop: &should_stop,
            is_begun: Cell::new(false),
        };
        let report = while_preparing(self.checker, || {
            let mut runner = Processes::new(&should_stop, cores());
            let check = self.checker.check(solution, first, Goal::Cause, &mut runner, &meter);
            pollster::block_on(check)
        })?;
        if was_saved.load(Relaxed) {
            return Err(Failure::Interrupted);
        }
        Ok((report, meter.is_begun.get()))
    }

    fn publish(&self, report: Report, is_begun: bool) -> Outcome {
        let Self { args, file, .. } = *self;
        let locale = console::locale();
        // The verdict is printed even if its files cannot be written.
        let kept = report.fault().map_or(Ok(None), |fault| self.keep(report.judge, fault));
        let saved = kept.as_ref().ok().and_then(Option::as_deref);
        if args.json {
            args.print(&json::render(file, Ok(&report)))?;
            if let Finding::CompileError { failure, advice } = &report.finding {
                console::line(&terminal::compile_error(failure, advice, locale));
            }
        } else {
            let beginning = if is_begun { String::new() } else { terminal::facts(&report, locale) };
            args.print(&(beginning + &terminal::explanation(&report, saved, locale)))?;
        }
        kept?;
        warnings(&report).iter().for_each(console::warning);
        if let Some(name) = args.report.as_deref().filter(|_| report.fault().is_some()) {
            console::note(&message!(check_replay_written, name));
        }
        let status = if report.finding == Finding::Passed { Status::Done } else { Status::Fault };
        args.write_spreadsheet(&[Row { file: file.map(Path::to_owned), result: Ok(report) }])?;
        Ok(status)
    }

    /// Writes the files that were asked for, and returns the saved input's path.
    fn keep(&self, judge: Judge, fault: &Fault) -> Outcome<Option<PathBuf>> {
        if let Some(path) = &self.args.report {
            let name = self.file.and_then(Path::file_name).map(Path::new);
            let page = page::render(judge, fault, name, console::locale())?;
            Output::open(Some(path))?.write_bytes(page)?;
        }
        self.args.save(judge, fault)
    }
}

struct Meter<'a> {
    args: &'a Args,
    progress: Progress,
    should_stop: &'a dyn Fn() -> bool,
    is_begun: Cell<bool>,
}

impl Observer for Meter<'_> {
    fn progress(&self, phase: Phase) {
        let (done, total) = match phase {
            Phase::Building => (0, 1),
            Phase::Running { done, total, .. } => (done, total),
            Phase::Shrinking => (1, 3),
            Phase::Diagnosing => (2, 3),
        };
        self.progress.set_share(done, total);
        self.progress.set_message(phase.into());
    }

    fn shrunk(&self, report: &Report) {
        if !self.args.json && !self.should_stop() {
            let facts = terminal::facts(report, console::locale());
            // If this fails, so will printing the whole report, which then says why.
            self.is_begun.set(self.progress.hidden(|| self.args.print(&facts)).is_ok());
        }
    }

    fn should_stop(&self) -> bool {
        (self.should_stop)()
    }
}
