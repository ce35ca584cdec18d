//! A learner's solution, made ready to run in a temporary folder.

mod build;
mod java;
mod source;
mod toolchain;

use std::ffi::OsString;
use std::fs;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub use source::{Source, decode};
use tempfile::TempDir;

use crate::Error;
use crate::process::{self, Ending, Limits, Run};

/// What to check.
#[derive(Debug, Clone)]
pub enum Solution {
    /// A source file, in a language known by its extension.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// The compiler's complaint.
pub struct CompileError(pub String);

pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

pub struct Program {
    folder: TempDir,
    line: Vec<OsString>,
    /// `None` for a command, which runs in the user's own folder.
    source: Option<Source>,
    /// Whether a driver calls the solution, and writes its answer to a file.
    driven: bool,
}

impl Program {
    pub fn prepare(
        solution: &Solution,
        takes_function: bool,
        cancel: Cancel,
    ) -> Result<Result<Self, CompileError>, Error> {
        match solution {
            Solution::File(path) => Self::build(Source::read(path)?, takes_function, cancel),
            Solution::Command(line) => Self::new(line.clone()).map(Ok),
        }
    }

    pub fn build(
        source: Source,
        takes_function: bool,
        cancel: Cancel,
    ) -> Result<Result<Self, CompileError>, Error> {
        let mut program = Self::new(Vec::new())?;
        program.driven = takes_function && source.defines_solution();
        let plan = build::plan(&source, program.folder(), program.driven)?;
        program.source = Some(source);
        for (name, text) in &plan.files {
            program.put(name, text)?;
        }
        let mut complaint = None;
        for attempt in &plan.attempts {
            let limits = Limits {
                time: Duration::from_secs(60),
                memory: 4 * process::MEMORY,
                keep_stdout: true,
                cancel,
            };
            let run = program.launch(attempt, "", &limits)?;
            if run.succeeded() {
                program.line = plan.run;
                return Ok(Ok(program));
            }
            complaint.get_or_insert(match run.ending {
                Ending::Cancelled => return Err(Error::Stopped),
                Ending::Exited(_) => run.stderr + &run.stdout,
                _ => "The compiler ran out of time or memory.".to_owned(),
            });
        }
        Ok(Err(CompileError(complaint.unwrap_or_default())))
    }

    fn new(line: Vec<OsString>) -> Result<Self, Error> {
        let folder =
            TempDir::with_prefix("gridwise-").map_err(Error::io("make a temporary folder"))?;
        Ok(Self { folder, line, source: None, driven: false })
    }

    fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_driven(&self) -> bool {
        self.driven
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// Writes a file beside the program.
    pub fn put(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.folder().join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, text))
            .map_err(Error::io("write a temporary file"))
    }

    pub fn run(
        &self,
        input: &str,
        time: Duration,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        self.run_line(self.line.clone(), input, time, cancel)
    }

    /// Like [`run`](Self::run), with far more stack than a judge gives, where that is possible.
    pub fn run_with_deep_stack(
        &self,
        input: &str,
        time: Duration,
        cancel: Cancel,
    ) -> Result<Option<Run>, Error> {
        process::with_deep_stack(&self.line)
            .map(|line| self.run_line(line, input, time, cancel))
            .transpose()
    }

    fn run_line(
        &self,
        mut line: Vec<OsString>,
        input: &str,
        time: Duration,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let limits = Limits { time, memory: process::MEMORY, keep_stdout: !self.driven, cancel };
        if !self.driven {
            return self.launch(&line, input, &limits);
        }
        let failed = || Error::io("use a temporary file");
        let answer =
            tempfile::NamedTempFile::new_in(self.folder()).map_err(failed())?.into_temp_path();
        // A bare name is ASCII, whatever the user's folders are called.
        line.extend(answer.file_name().map(OsString::from));
        let mut run = self.launch(&line, input, &limits)?;
        let mut bytes = Vec::new();
        let most = process::OUTPUT as u64;
        fs::File::open(&answer)
            .and_then(|file| file.take(most).read_to_end(&mut bytes))
            .map_err(failed())?;
        run.stdout = decode(&bytes);
        Ok(run)
    }

    fn launch(&self, line: &[OsString], input: &str, limits: &Limits) -> Result<Run, Error> {
        // A file, as at a judge: a program that never reads it blocks nobody.
        let stdin = tempfile::tempfile_in(self.folder())
            .and_then(|mut file| {
                file.write_all(input.as_bytes()).and_then(|()| file.rewind()).map(|()| file)
            })
            .map_err(Error::io("write a temporary file"))?;
        let mut command = Command::new(&line[0]);
        command.args(&line[1..]);
        process::mark(&mut command, self.folder().as_os_str());
        if self.source.is_some() {
            command.current_dir(self.folder()).env("TMPDIR", self.folder());
            // Node.js would load these at every start, though a solution makes no connections.
            command.env_remove("NODE_EXTRA_CA_CERTS");
        }
        let action = format!("run `{}`", line[0].display());
        let mut run = process::run(command, stdin.into(), limits).map_err(Error::io(action))?;
        if let Some(source) = &self.source {
            let folder = self.folder().join("").display().to_string();
            run.stderr =
                run.stderr.replace(&folder, "").replace(&source.language.file_name(), &source.name);
        }
        Ok(run)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        process::end_strays(self.folder().as_os_str());
    }
}
