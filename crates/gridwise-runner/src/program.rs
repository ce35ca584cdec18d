//! A learner's solution, made ready to run in a temporary folder.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridwise::internal::decode;
use gridwise_check::Source;
use gridwise_check::runner::{
    BuildFailure, Ending, Entry, Job, MEMORY_LIMIT, OUTPUT_LIMIT, Run, RunError, Solution, Stack,
    Variant,
};
use tempfile::{NamedTempFile, TempDir};

use crate::error::Error;
use crate::plan::{self, CommandLine};
use crate::process::{self, Limits};

/// Far more than any honest solution needs, and little enough for a laptop.
const COMPILER_TIME: Duration = Duration::from_secs(60);
const COMPILER_MEMORY: u64 = 4 << 30;

type ShouldStop<'a> = &'a dyn Fn() -> bool;

pub struct Program {
    variant: Variant,
    folder: TempDir,
    line: CommandLine,
}

impl Program {
    pub fn build(variant: &Variant, should_stop: ShouldStop) -> Result<Self, RunError<Error>> {
        let folder = TempDir::with_prefix("gridwise-").map_err(Error::TemporaryFiles)?;
        let mut program = Self { variant: variant.clone(), folder, line: Vec::new() };
        for (name, text) in &variant.files {
            program.put(name, text)?;
        }
        program.line = match &variant.solution {
            Solution::Source(source) => program.compile(source, should_stop)?,
            Solution::Command(line) => line.clone(),
        };
        Ok(program)
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Returns the command that runs the result.
    fn compile(
        &self,
        source: &Source,
        should_stop: ShouldStop,
    ) -> Result<CommandLine, RunError<Error>> {
        let plan = plan::plan(source, self.variant.entry, self.folder())?;
        self.put(&plan::file_name(source.language), &plan.code)?;
        for (name, text) in &plan.files {
            self.put(name, text)?;
        }
        let limits =
            Limits { time: COMPILER_TIME, memory: COMPILER_MEMORY, keep_stdout: true, should_stop };
        let mut first_failure = None;
        for attempt in &plan.attempts {
            let run = self.launch(attempt, "", &limits)?;
            first_failure.get_or_insert(match run.ending {
                Ending::Finished => return Ok(plan.run),
                Ending::Crashed(_) => BuildFailure::Rejected(run.stderr + &run.answer),
                _ => BuildFailure::OverLimit,
            });
        }
        Err(RunError::DoesNotBuild(first_failure.expect("every plan has an attempt")))
    }

    pub fn run(&self, job: &Job, should_stop: ShouldStop) -> Result<Run, RunError<Error>> {
        let mut line = match job.stack {
            Stack::Usual => self.line.clone(),
            Stack::Deep => process::with_deep_stack(&self.line),
        };
        let keep_stdout = self.variant.entry == Entry::Main;
        let limits =
            Limits { time: job.time_limit, memory: MEMORY_LIMIT, keep_stdout, should_stop };
        if keep_stdout {
            return self.launch(&line, job.input, &limits);
        }
        // A driver writes the function's result to the file that its last argument names.
        let file = NamedTempFile::new_in(self.folder()).map_err(Error::TemporaryFiles)?;
        let path = file.into_temp_path();
        // A bare name is ASCII, whatever the user's folders are called.
        line.extend(path.file_name().map(OsString::from));
        let run = self.launch(&line, job.input, &limits)?;
        Ok(Run { answer: read_answer(&path).map_err(Error::TemporaryFiles)?, ..run })
    }

    fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file beside the program.
    fn put(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.folder().join(name);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all);
        written.and_then(|()| fs::write(&path, text)).map_err(Error::TemporaryFiles)
    }

    /// A file, as at a judge: a program that never reads it blocks nobody.
    fn stdin(&self, input: &str) -> io::Result<fs::File> {
        let mut file = tempfile::tempfile_in(self.folder())?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        Ok(file)
    }

    fn launch(
        &self,
        line: &[OsString],
        input: &str,
        limits: &Limits,
    ) -> Result<Run, RunError<Error>> {
        let mut command = Command::new(&line[0]);
        command.args(&line[1..]).stdin(self.stdin(input).map_err(Error::TemporaryFiles)?);
        process::mark(&mut command, self.folder().as_os_str());
        // A command runs in the user's own folder.
        if let Solution::Source(_) = self.variant.solution {
            command.current_dir(self.folder()).env("TMPDIR", self.folder());
            // Node.js would load these at every start, though a solution makes no connections.
            command.env_remove("NODE_EXTRA_CA_CERTS");
        }
        let run =
            process::run(command, limits).map_err(|error| Error::Start(line[0].clone(), error))?;
        let run = run.ok_or(RunError::Stopped)?;
        Ok(Run { stderr: self.with_own_name(run.stderr), ..run })
    }

    /// Puts the user's name for the file where a message has that of its copy.
    fn with_own_name(&self, message: String) -> String {
        let Solution::Source(source) = &self.variant.solution else { return message };
        let folder = self.folder().join("").display().to_string();
        message.replace(&folder, "").replace(&plan::file_name(source.language), &source.name)
    }
}

fn read_answer(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(OUTPUT_LIMIT as u64).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).into_owned())
}

impl Drop for Program {
    fn drop(&mut self) {
        process::end_strays(self.folder().as_os_str());
    }
}
