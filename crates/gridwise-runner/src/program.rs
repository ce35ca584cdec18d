//! A program, made ready to run.

use std::ffi::OsString;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gridwise::internal::decode;
use gridwise_check::runner::{
    Crash, Ending, Isolation, Job, Run, RunError, Solution, Stack, Variant,
};

use crate::compile::{Builds, Compiler, in_users_terms};
use crate::error::Error;
use crate::folder::Folder;
use crate::plan::{self, Launch};
use crate::process::{self, Finished, Limits, Output, Served, Worker};
use crate::scratch::Scratch;
use crate::toolchain::Toolchains;
use crate::workspace::Workspace;

/// A program that has ended this many workers is quicker without them.
const MAX_DEATHS: usize = 3;

type Outcome<T> = Result<T, RunError<Error>>;

pub struct Program {
    variant: Variant,
    launch: Launch,
    warnings: String,
    /// The workers that have no case at the moment. This field is dropped before the folder is
    /// removed.
    idle: Mutex<Vec<(Worker, Scratch)>>,
    deaths: AtomicUsize,
    may_start_processes: bool,
    folder: Folder,
}

impl Program {
    pub fn build(
        variant: &Variant,
        workspace: &Workspace,
        toolchains: &Toolchains,
        builds: &mut Builds,
        should_stop: &dyn Fn() -> bool,
    ) -> Outcome<Self> {
        let folder = Self::folder_for(variant, workspace)?;
        let (launch, warnings) = match &variant.solution {
            Solution::Source(source) => {
                let toolchain = &toolchains.of(source, &folder, should_stop)?;
                Compiler { toolchain, builds, should_stop }.compile(source, variant, &folder)?
            }
            Solution::Command(line) => {
                // A user's command keeps the stack that it was given, except in an experiment on
                // deep recursion.
                let is_ample = variant.stack == Stack::Ample;
                let runtime = if is_ample { process::with_deep_stack(line) } else { line.clone() };
                (Launch { runtime, ..Launch::default() }, String::new())
            }
        };
        Ok(Self { warnings, ..Self::built(variant, launch, folder) })
    }

    /// A folder that holds the variant's own files.
    pub fn folder_for(variant: &Variant, workspace: &Workspace) -> Result<Folder, Error> {
        let folder = Folder::new(workspace, matches!(variant.solution, Solution::Source(_)))?;
        variant.files.iter().try_for_each(|(name, text)| folder.put(name, text))?;
        Ok(folder)
    }

    /// The program that has been built in `folder`.
    pub fn built(variant: &Variant, launch: Launch, folder: Folder) -> Self {
        Self {
            variant: variant.clone(),
            launch,
            warnings: String::new(),
            idle: Mutex::default(),
            deaths: AtomicUsize::new(0),
            may_start_processes: plan::may_start_processes(variant),
            folder,
        }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub fn warnings(&self) -> &str {
        &self.warnings
    }

    /// Ends the workers. New ones start when they are needed.
    pub fn rest(&self) {
        self.idle().clear();
    }

    /// A run with `arguments` always gets a process of its own.
    pub fn run(
        &self,
        job: &Job,
        arguments: &[OsString],
        should_stop: &dyn Fn() -> bool,
    ) -> Outcome<Run> {
        let Job { time_limit: time, output_limit: output, .. } = *job;
        let limits = Limits { time, memory: self.variant.memory, output, should_stop };
        if let Some(worker) = self.launch.worker
            && job.isolation == Isolation::Shared
            && arguments.is_empty()
            && self.deaths.load(Relaxed) < MAX_DEATHS
            && let Some(run) = self.run_shared(worker, job, &limits)?
        {
            return Ok(run);
        }
        self.run_fresh(job, arguments, &limits)
    }

    fn run_fresh(&self, job: &Job, arguments: &[OsString], limits: &Limits) -> Outcome<Run> {
        let Self { variant, launch: Launch { runtime, program, .. }, folder, .. } = self;
        let scratch = Scratch::new(variant, folder)?;
        scratch.set(job.setting, variant).map_err(Error::TemporaryFiles)?;
        let line = [&runtime[..], program, arguments].concat();
        let mut invocation = scratch.command(line, variant, folder);
        invocation.command.stdin(folder.stdin(job.input)?);
        let output = if scratch.has_answer() {
            Output::None
        } else {
            Output::Standard(folder.nameless_file()?)
        };
        let finished = process::run(invocation, output, limits, self.may_start_processes);
        let finished = finished.map_err(|error| Error::Start(runtime[0].clone(), error))?;
        Ok(self.run_of(job, finished.ok_or(RunError::Stopped)?, &scratch, false)?)
    }

    /// `None` if the worker died.
    fn run_shared(&self, script: &str, job: &Job, limits: &Limits) -> Outcome<Option<Run>> {
        let idle = self.idle().pop();
        let (mut worker, scratch) = idle.map_or_else(|| self.start_worker(script), Ok)?;
        scratch.set(job.setting, &self.variant).map_err(Error::TemporaryFiles)?;
        match worker.serve(job.input, limits).map_err(Error::TemporaryFiles)? {
            Served::Done(finished) => {
                let run = self.run_of(job, finished, &scratch, true)?;
                if !worker.is_worn() {
                    self.idle().push((worker, scratch));
                }
                Ok(Some(run))
            }
            Served::Cut(finished) => Ok(Some(self.run_of(job, finished, &scratch, true)?)),
            Served::Died => {
                self.deaths.fetch_add(1, Relaxed);
                Ok(None)
            }
            Served::Stopped => Err(RunError::Stopped),
        }
    }

    fn start_worker(&self, script: &str) -> Result<(Worker, Scratch), Error> {
        let Self { variant, launch: Launch { runtime, program, .. }, folder, .. } = self;
        let scratch = Scratch::new(variant, folder)?;
        let (input, input_name) = folder.new_file()?;
        let (output, _) = folder.new_file()?;
        let line = [&runtime[..], &[script.into(), input_name], program].concat();
        let worker = Worker::start(scratch.command(line, variant, folder), input, output);
        Ok((worker.map_err(|error| Error::Start(runtime[0].clone(), error))?, scratch))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Worker, Scratch)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run_of(
        &self,
        job: &Job,
        finished: Finished,
        scratch: &Scratch,
        was_shared: bool,
    ) -> Result<Run, Error> {
        let Finished { ending, stdout, stderr, time } = finished;
        match &ending {
            // A program that prints without end may have filled the disk itself.
            Ending::TooMuchOutput | Ending::BeyondTheHost => {}
            Ending::Crashed(Crash::Killed { name, .. }) if name == "SIGXFSZ" => {
                return Err(Error::TemporaryFiles(io::ErrorKind::FileTooLarge.into()));
            }
            _ => self.folder.workspace.expect_room()?,
        }
        let answer =
            scratch.take_answer(job.output_limit).map_err(Error::TemporaryFiles)?.unwrap_or(stdout);
        let stderr = match &self.variant.solution {
            Solution::Source(source) => in_users_terms(&stderr, source, &self.folder),
            Solution::Command(_) => decode(&stderr).into_owned(),
        };
        // A judge compares bytes, so a byte order mark stays, and so does UTF-16.
        let answer = String::from_utf8_lossy(&answer).into_owned();
        Ok(Run { ending, answer, stderr, time, was_shared })
    }
}
