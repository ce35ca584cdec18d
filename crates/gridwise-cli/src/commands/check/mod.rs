//! `gridwise check`.

mod class;
mod other_languages;
mod pages;
mod single;
mod sources;
mod watch;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwise_check::{Checker, Fault, Report};
use gridwise_messages::message;
use gridwise_problems::Case;
use gridwise_report::HintLevel;
use gridwise_report::table::{self, Row};

use crate::failure::{Failure, Outcome};
use crate::medium::Medium;
use crate::output::{self, Output};
use crate::subject::{Choice, Subject};
use crate::{case_files, console, flags, interrupt};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: Choice,
    #[arg(
        value_name = "SOURCE_FILE",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    sources: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "SECONDS", value_parser = flags::positive_seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = flags::count)]
    count: Option<NonZeroUsize>,
    #[arg(long, conflicts_with = "command")]
    pypy: bool,
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "PAGE")]
    report: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    #[arg(long)]
    watch: bool,
    #[arg(long, value_name = "LEVEL", value_parser = hint())]
    hint: Option<HintLevel>,
}

fn hint() -> impl TypedValueParser<Value = HintLevel> {
    let named = |name: String| HintLevel::ALL.into_iter().find(|hint| hint.id() == name);
    PossibleValuesParser::new(HintLevel::ALL.map(HintLevel::id))
        .map(move |name| named(name).expect("one of the names"))
}

/// What every program of one command is checked against.
struct Task<'a> {
    args: &'a Args,
    subject: Subject,
    checker: Checker,
    own_cases: Vec<Arc<Case>>,
}

impl<'a> Task<'a> {
    fn new(args: &'a Args) -> Outcome<Self> {
        let subject = args.choice.open(args.count)?;
        if let Some(builtin) = subject.builtin().filter(|_| args.count.is_some()) {
            return Err(
                message!(flag_for_folders, flag = "--count", problem = builtin.name()).into()
            );
        }
        let own_cases = args.cases.as_deref().map(|folder| case_files::read(folder, &subject));
        let own_cases = own_cases.transpose()?.unwrap_or_default();
        let checker = Checker::new(subject.problem(), args.choice.seed, args.time_limit);
        Ok(Self { args, subject, checker, own_cases })
    }
}

pub fn run(args: &Args) -> Outcome {
    let mut task = Task::new(args)?;
    let is_class = args.sources.len() > 1 || args.sources.iter().any(|path| sources::is_many(path));
    let for_one = [("--watch", args.watch), ("--report", args.report.is_some())];
    if let Some((flag, _)) = for_one.into_iter().find(|&(_, is_given)| is_given && is_class) {
        return Err(message!(check_for_one_file, flag).into());
    }
    args.prepare_outputs()?;
    let outcome =
        interrupt::deferred(|| if is_class { class::run(&task) } else { single::run(&mut task) });
    task.subject.warn();
    outcome
}

/// Generates cases on another thread. If none can be started, the check generates them itself.
fn in_background<'s>(scope: &'s thread::Scope<'s, '_>, prepare: impl AsyncFnOnce() + Send + 's) {
    drop(thread::Builder::new().spawn_scoped(scope, || pollster::block_on(prepare())));
}

impl Args {
    /// How much the terminal, a page or a table gives away.
    fn hint(&self) -> HintLevel {
        self.hint.unwrap_or(HintLevel::Line)
    }

    /// The same for JSON, which holds everything unless it is told otherwise.
    fn json_hint(&self) -> HintLevel {
        self.hint.unwrap_or(HintLevel::Fix)
    }

    /// Finds out now whether the results can be written, so that no work is wasted.
    fn prepare_outputs(&self) -> Outcome<()> {
        self.save.iter().chain(&self.reports).try_for_each(|it| output::prepare_folder(it))?;
        if let Some(name) = self.report.as_deref()
            && Medium::of(name) != Some(Medium::Page)
        {
            return Err(message!(check_report_is_a_page, name).into());
        }
        // `--csv *.py` would otherwise write the table over the first solution.
        let is_source = |name: &&Path| {
            sources::language(name).is_some() || name.is_file() && sources::is_a_program(name)
        };
        if let Some(name) = self.csv.as_deref().filter(is_source) {
            return Err(message!(check_table_over_source, name).into());
        }
        self.report.iter().chain(&self.csv).try_for_each(|name| Output::open(Some(name)).map(drop))
    }

    /// Keeps the failing input, if that was asked for, and returns its path.
    fn save(&self, subject: &Subject, report: &Report) -> Outcome<Option<PathBuf>> {
        let save =
            |(folder, fault): (_, &Fault)| case_files::write(folder, subject.name(), &fault.case);
        self.save.as_deref().zip(report.fault()).map(save).transpose()
    }

    fn write_spreadsheet(&self, rows: &[Row]) -> Outcome<()> {
        let write = |name: &Path| {
            Output::open(Some(name))?.write(|out| table::write_csv(rows, console::locale(), out))
        };
        self.csv.as_deref().map_or(Ok(()), write)
    }

    /// A reader that has left does not change the verdict, though it does end a watch.
    fn print(&self, text: &str) -> Outcome<()> {
        let output = Output::stdout();
        match if self.json { output.write_bytes(text) } else { output.write_styled(text) } {
            Err(Failure::ClosedPipe) if !self.watch => Ok(()),
            printed => printed,
        }
    }
}
