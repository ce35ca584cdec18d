//! The one seam between judging a program and running it.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use gridwise_problems::ProblemError;
use gridwise_source::{Entry, Language, Source};

/// The memory that one run may use, in bytes, unless its problem has a limit of its own.
pub const MEMORY_LIMIT: u64 = 1 << 30;
/// The output that any run may print, in bytes.
pub const OUTPUT_LIMIT: usize = 16 << 20;
/// What stands for the text that a runner leaves out.
pub const OMISSION: &str = "\n[...]\n";
/// The largest number that [`Boxes::Shared`] reaches. Java's cache of them takes 20 MB.
pub const SHARED_BOXES: u32 = 1 << 20;
/// The environment variable that names the file of a job's [`setting`](Job::setting).
pub const SETTING_VARIABLE: &str = "GRIDWISE_SETTING";
/// With this environment variable set, a program built for [`Purpose::Sanitizing`] ends before
/// `main`.
pub const START_ONLY_VARIABLE: &str = "GRIDWISE_START_ONLY";

/// Runs programs, somewhere: in processes, in a browser, or in a test's memory.
pub trait Runner {
    /// A failure that is not the program's, such as a missing compiler.
    type Error;

    /// Builds `variant`, unless it has before, and gives the compiler's warnings.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    fn build(
        &mut self,
        variant: &Variant,
    ) -> impl Future<Output = Result<String, RunError<Self::Error>>>;

    /// Gets ready to [`build`](Self::build) each of `variants`. A runner with cores to spare builds
    /// them at once.
    ///
    /// # Errors
    /// The user stopped the check, or the host failed.
    fn prepare(
        &mut self,
        _variants: &[Variant],
    ) -> impl Future<Output = Result<(), RunError<Self::Error>>> {
        async { Ok(()) }
    }

    /// Whether it can run a variant that [is confined](Variant::is_confined).
    fn can_confine(&self) -> bool {
        false
    }

    /// How long all builds so far have taken, those that failed too.
    fn time_in_builds(&self) -> Duration {
        Duration::ZERO
    }

    /// Builds `variant`, unless it has before, and runs it on each job.
    ///
    /// Jobs may run at once, but `take` gets their runs in order, until it breaks. So a check's
    /// result does not depend on how many ran together.
    ///
    /// # Errors
    /// The variant does not build, the user stopped the check, or the host failed.
    fn run(
        &mut self,
        variant: &Variant,
        jobs: &[Job<'_>],
        take: impl FnMut(Run) -> ControlFlow<()>,
    ) -> impl Future<Output = Result<(), RunError<Self::Error>>>;
}

/// A learner's solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    /// Code to build.
    Source(Source),
    /// A program and its arguments, to run as they are.
    Command(Vec<OsString>),
}

impl Solution {
    /// The code, unless the solution is a command.
    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    /// A command's language is known if the command names a source file, or Java.
    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(line) if Path::new(&line[0]).file_stem() == Some("java".as_ref()) => {
                Some(Language::Java)
            }
            Self::Command(line) => line.iter().find_map(|word| Language::of(word.to_str()?)),
        }
    }
}

/// A solution, perhaps edited for an experiment, and how to run it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variant {
    /// The code.
    pub solution: Solution,
    /// Where it starts.
    pub entry: Entry,
    /// Files for it to find in its folder, by name and content.
    pub files: Vec<(String, String)>,
    /// How much stack to give it.
    pub stack: Stack,
    /// How many bytes of memory it may use.
    pub memory: u64,
    /// Which of Java's `Integer`s are one object for each value.
    pub boxes: Boxes,
    /// What it is built for.
    pub purpose: Purpose,
    /// For C and C++, further code to compile by itself and link in.
    pub support: &'static str,
    /// Whether it must be kept from writing outside its own folder.
    pub is_confined: bool,
}

impl Variant {
    /// A whole program, as it was written.
    pub fn plain(solution: Solution) -> Self {
        Self {
            solution,
            entry: Entry::Main,
            files: Vec::new(),
            stack: Stack::Usual,
            memory: MEMORY_LIMIT,
            boxes: Boxes::Usual,
            purpose: Purpose::Judging,
            support: "",
            is_confined: false,
        }
    }
}

/// What a program is built for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To run as at a judge.
    Judging,
    /// To run a mutant or a trace, which each job's [`setting`](Job::setting) chooses. The build
    /// is quick, and reports every error.
    Instrumented,
    /// To stop at undefined behaviour, with whatever checks the compiler has, and to warn of it.
    Sanitizing,
    /// To be a problem's generator, validator or checker. Nobody times it, so the build
    /// is quick.
    Tooling,
    /// To stop at an overflow or an index past an array, so that a reference's answer is not used.
    Auditing,
}

/// One run to make.
#[derive(Debug, Clone, Copy)]
pub struct Job<'a> {
    /// What the program reads.
    pub input: &'a str,
    /// For [`Purpose::Instrumented`]. In Python and JavaScript it is the code to run in place of
    /// the variant's. Other programs find it in the file that [`SETTING_VARIABLE`] names.
    pub setting: &'a str,
    /// When to give up.
    pub time_limit: Duration,
    /// How many bytes it may print.
    pub output_limit: usize,
    /// Whether it needs a process to itself.
    pub isolation: Isolation,
}

impl<'a> Job<'a> {
    /// A run in a process of its own, with no setting.
    pub fn fresh(input: &'a str, time_limit: Duration) -> Self {
        let isolation = Isolation::Fresh;
        Self { input, setting: "", time_limit, output_limit: OUTPUT_LIMIT, isolation }
    }
}

/// Whether a run needs a process to itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Isolation {
    /// It may use a runtime that is warm from other runs, with as little of their state as can be.
    Shared,
    /// It starts as it would at a judge.
    Fresh,
}

/// Which of Java's `Integer`s are one object for each value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Boxes {
    /// Those up to 127.
    Usual,
    /// Those up to [`SHARED_BOXES`].
    Shared,
}

/// The size of a run's stack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stack {
    /// As much as the runtime gives.
    Usual,
    /// Hundreds of megabytes, where the host can give that. Python keeps its limit of 1,000 calls.
    Large,
    /// The same, with no limit on Python's calls.
    Ample,
}

/// What a program did with one job.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed, or for [`Entry::Function`] its result in the text form.
    pub answer: String,
    /// What it wrote to standard error, with [`OMISSION`] for the middle of a long text.
    pub stderr: String,
    /// How long it took, apart from any time that the machine kept it waiting.
    pub time: Duration,
    /// Whether it did share a runtime with other runs.
    pub was_shared: bool,
}

/// How a run ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with no error.
    Finished,
    /// By itself, with an error.
    Crashed(Crash),
    /// At the job's time limit.
    OutOfTime,
    /// Past the variant's memory.
    OutOfMemory,
    /// Past the job's output limit.
    TooMuchOutput,
    /// At a limit of the host's that a judge does not have. It tells nothing of the program, so the
    /// case is left out.
    BeyondTheHost,
}

/// An ending that a judge calls a runtime error.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Crash {
    /// It exited with this code, which is not 0.
    ExitCode(i32),
    /// The system ended it.
    Killed {
        /// Why, if that is a usual reason.
        cause: Option<CrashCause>,
        /// The system's own name for the reason, such as `SIGSEGV`.
        name: String,
    },
}

/// Why a system ends a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum CrashCause {
    InvalidAccess,
    IllegalInstruction,
    Abort,
    DivisionByZero,
    StackOverflow,
}

/// Why a [`Runner`] did not run its jobs.
#[derive(Debug)]
pub enum RunError<E> {
    /// The fault is the program's.
    DoesNotBuild(BuildFailure),
    /// The user pressed Ctrl-C.
    Stopped,
    /// The fault is the host's.
    Host(E),
    /// The fault is the problem's. The checker adds this one, and no runner returns it.
    Problem(ProblemError),
}

impl<E> From<ProblemError> for RunError<E> {
    fn from(error: ProblemError) -> Self {
        match error {
            ProblemError::Stopped => Self::Stopped,
            broken => Self::Problem(broken),
        }
    }
}

/// Why a program does not build.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BuildFailure {
    /// The compiler's own words.
    Rejected(String),
    /// The compiler ran out of time or memory.
    OverLimit,
}
