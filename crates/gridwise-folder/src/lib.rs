//! A problem that is a folder of programs, in the layout of [testcase.ac](https://testcase.ac). It
//! changes with the command, and promises no stable API.
//!
//! ```text
//! generators, files ─► validator ─► reference ─► a stage of cases ─► the cache
//!        └─► examples ─► their shape ─► edges, largest inputs and cuts ─┘
//! ```
//!
//! A fault on one of the folder's own inputs is an error that names the file. An input that
//! gridwise made is dropped instead.

mod choices;
pub mod collection;
mod contents;
mod generation;
mod inputs;
mod judge;
mod lazy;
mod metadata;
mod names;
mod program;
mod sample;
mod second_opinion;
mod stages;
pub mod starter;
mod warnings;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use contents::Contents;
use gridwise_messages::Message;
use gridwise_problems::{Case, Conventions, Problem, ProblemError, Timing};
use gridwise_runner::{Builder, Cache, Workspace};
use inputs::FolderProblem;
use program::Host;

/// The result of anything that depends on a folder's programs.
type Outcome<T> = Result<T, ProblemError>;

/// How a folder's programs are run.
pub struct Settings {
    /// How many inputs to generate. By default there are about 500, or fewer for slow programs.
    pub count: Option<usize>,
    /// How many programs may run at once.
    pub cores: usize,
    /// Is asked many times a second, from any thread.
    pub should_stop: Box<dyn Fn() -> bool + Send + Sync>,
}

/// A problem's folder that has been read. Its programs are built when they are first needed.
pub struct ProblemFolder {
    problem: Arc<FolderProblem>,
    path: PathBuf,
    /// The files as they were when it was read.
    stamps: Stamps,
}

type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

fn stamps(folder: &Path) -> Stamps {
    let stamp = |path: PathBuf| {
        let stamp = path.metadata().ok().and_then(|it| Some((it.modified().ok()?, it.len())));
        (path, stamp)
    };
    contents::files_in(folder).unwrap_or_default().into_iter().map(stamp).collect()
}

impl ProblemFolder {
    /// Reads the folder at `path`, and runs nothing.
    ///
    /// # Errors
    /// It cannot be read, or it lacks something that a check needs.
    pub fn open(path: &Path, settings: Settings) -> Outcome<Self> {
        let Settings { count, cores, should_stop } = settings;
        let stamps = stamps(path);
        let contents = Contents::read(path)?;
        let workspace = Workspace::new().map_err(Message::from)?;
        let host = Host { builder: Builder::new(workspace, Cache::of_user()), cores, should_stop };
        let problem = Arc::new(FolderProblem::new(contents, host, count));
        Ok(Self { problem, path: path.to_owned(), stamps })
    }

    /// Whether a file in it has been changed, added or removed since it was read.
    pub fn is_outdated(&self) -> bool {
        stamps(&self.path) != self.stamps
    }

    /// The folder's own name.
    pub fn name(&self) -> &str {
        &self.problem.judge().contents.name
    }

    /// The problem, for the checker.
    pub fn problem(&self) -> Problem {
        let Contents { name, metadata, .. } = &self.problem.judge().contents;
        let title = metadata.title.as_ref().filter(|&title| title != name);
        Problem {
            name: title.map_or_else(|| name.clone(), |title| format!("{name} {title}")),
            conventions: Conventions {
                time_limit: Some(metadata.time_limit()),
                timing: Timing::ByLimit,
                memory_limit: metadata.memory_limit(),
                compares_spacing: true,
                calls_function: false,
                has_large_stack: true,
                recurses_deeply: true,
            },
            inputs: self.problem.clone(),
            oracle: self.problem.clone(),
            model: None,
        }
    }

    /// The case of an input file of the user's own.
    ///
    /// # Errors
    /// The file cannot be read, the validator rejects it, or one of the folder's programs fails.
    pub fn own_case(&self, path: &Path) -> Outcome<Arc<Case>> {
        self.problem.own_case(path)
    }

    /// The warnings since the last call. Each is given only once.
    pub fn take_warnings(&self) -> Vec<Message> {
        let judge = self.problem.judge();
        [judge.host.builder.cache.take_warnings(), judge.warnings.take()].concat()
    }
}
