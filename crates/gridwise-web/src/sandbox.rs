//! The browser's [`Runner`], which hands each job to the site's sandboxes.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use gridwise_check::runner::{
    BuildFailure, Crash, CrashCause, Ending, Isolation, Job, OUTPUT_LIMIT, Purpose, Run, RunError,
    Runner, Stack, Variant,
};
use gridwise_source::judge_like::script;
use gridwise_source::{Entry, Source};
use serde_json::{Value, json};

use crate::compiling::Compiler;
use crate::host::{End, Host, Lack, Outcome};

/// No right program needs more stack than a browser has for an input of up to this many numbers.
const SHALLOW: usize = 500;
/// The jobs that are handed over before their turn, so that no sandbox waits for the next.
const AHEAD: usize = 8;
/// About how long a new interpreter takes to start.
const RESTART: Duration = Duration::from_secs(3);

pub struct Sandboxes<'a> {
    host: &'a Host,
    compiler: Compiler,
    /// What a function printed in the latest run.
    pub printed: String,
}

/// What a sandbox is to run. Making a script takes several passes over its text.
enum Program {
    Script { code: String, is_module: bool },
    Compiled { number: usize },
}

impl Program {
    fn script(source: &Source, entry: Entry) -> Self {
        Self::Script { code: script(source, entry, false), is_module: source.is_a_module() }
    }

    /// Without a job, the order is only to check a script's syntax.
    fn order(&self, variant: &Variant, job: Option<&Job>) -> Value {
        let mut order = json!({
            "name": source(variant).name,
            "isFunction": variant.entry == Entry::Function,
            "hasAmpleStack": variant.stack == Stack::Ample,
            "files": Value::from_iter(variant.files.iter().cloned()),
            "input": job.map(|job| job.input),
            "limits": {
                "milliseconds": job.map(|job| job.time_limit.as_secs_f64() * 1000.0),
                "memory": variant.memory,
                "output": job.map_or(OUTPUT_LIMIT, |job| job.output_limit),
            },
        });
        match self {
            Self::Script { code, is_module } => {
                order["code"] = code.as_str().into();
                order["isModule"] = (*is_module).into();
                order["isFresh"] = job.is_some_and(|job| job.isolation == Isolation::Fresh).into();
            }
            Self::Compiled { number } => {
                order["program"] = (*number).into();
                order["setting"] = job.map(|job| job.setting).into();
            }
        }
        order
    }
}

fn source(variant: &Variant) -> &Source {
    variant.solution.source().expect("a page has no commands")
}

fn is_compiled(variant: &Variant) -> bool {
    source(variant).language.is_c_family()
}

impl<'a> Sandboxes<'a> {
    pub fn new(host: &'a Host) -> Self {
        Self { host, compiler: Compiler::default(), printed: String::new() }
    }
}

impl Runner for Sandboxes<'_> {
    type Error = Lack;

    /// A sandbox has no real files at all.
    fn can_confine(&self) -> bool {
        true
    }

    async fn build(&mut self, variant: &Variant) -> Result<String, RunError<Lack>> {
        if is_compiled(variant) {
            return Ok(self.compiler.build(self.host, source(variant), variant).await?.1);
        }
        // Nothing is added to the text, so an error is on one of the learner's own lines.
        let order = Program::script(source(variant), Entry::Main).order(variant, None);
        let Outcome { end, stderr, .. } = self.host.order(&order).await?;
        match end {
            End::Exit { code: 0 } => Ok(String::new()),
            End::Lack { name } => Err(RunError::Host(Lack::Module(name))),
            End::Exit { .. } => Err(RunError::DoesNotBuild(BuildFailure::Rejected(stderr))),
            _ => Err(RunError::DoesNotBuild(BuildFailure::OverLimit)),
        }
    }

    async fn run(
        &mut self,
        variant: &Variant,
        jobs: &[Job<'_>],
        mut take: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), RunError<Lack>> {
        let (host, source) = (self.host, source(variant));
        let own = match is_compiled(variant) {
            true => {
                Program::Compiled { number: self.compiler.build(host, source, variant).await?.0 }
            }
            false => Program::script(source, variant.entry),
        };
        let submit = |job: &Job| match variant.purpose {
            Purpose::Instrumented if !is_compiled(variant) => {
                let edited =
                    Program::script(&source.with_text(job.setting.to_owned()), variant.entry);
                host.order(&edited.order(variant, Some(job)))
            }
            _ => host.order(&own.order(variant, Some(job))),
        };
        let mut waiting = jobs.iter();
        let mut due = VecDeque::new();
        let all = async {
            for job in jobs {
                let more = waiting.by_ref().take(AHEAD - due.len());
                due.extend(more.map(submit));
                let mut outcome = due.pop_front().expect("just added").await?;
                self.printed = std::mem::take(&mut outcome.printed);
                if take(run(outcome, variant, job).map_err(RunError::Host)?).is_break() {
                    break;
                }
            }
            Ok(())
        };
        let result = all.await;
        host.abandon();
        result
    }
}

fn run(outcome: Outcome, variant: &Variant, job: &Job) -> Result<Run, Lack> {
    let Outcome { end, answer, stderr, milliseconds, is_spent, .. } = outcome;
    // Only a judged run can give a verdict. An edited copy that fails is just dropped.
    let may_accuse = variant.purpose == Purpose::Judging;
    let may_be_deep = || job.input.split_ascii_whitespace().count() > SHALLOW;
    let killed = |cause, name: &str| {
        Ending::Crashed(Crash::Killed { cause: Some(cause), name: name.into() })
    };
    let ending = match end {
        End::Exit { code: 0 } => Ending::Finished,
        End::Exit { code } => Ending::Crashed(Crash::ExitCode(code)),
        End::Trap { signal } => match signal.as_str() {
            "SIGFPE" => killed(CrashCause::DivisionByZero, &signal),
            "SIGSEGV" => killed(CrashCause::InvalidAccess, &signal),
            _ => killed(CrashCause::Abort, &signal),
        },
        End::Time => Ending::OutOfTime,
        End::Memory => Ending::OutOfMemory,
        End::Output => Ending::TooMuchOutput,
        // A judge has stack enough for a compiled program, and may not have for a script.
        End::Stack
            if is_compiled(variant)
                && variant.purpose != Purpose::Instrumented
                && may_be_deep() =>
        {
            Ending::BeyondTheHost
        }
        End::Stack if may_accuse && may_be_deep() => return Err(Lack::Stack),
        End::Stack if is_compiled(variant) || is_spent => {
            killed(CrashCause::StackOverflow, "SIGSEGV")
        }
        End::Lack { name } if may_accuse => return Err(Lack::Module(name)),
        End::Stack | End::Lack { .. } => Ending::Crashed(Crash::ExitCode(1)),
    };
    // A search must pay for the interpreters that its edits use up.
    let lost = if is_spent && !may_accuse { RESTART } else { Duration::ZERO };
    let time = Duration::from_millis(milliseconds.into()) + lost;
    let was_shared = job.isolation == Isolation::Shared && !is_compiled(variant);
    Ok(Run { ending, answer, stderr, time, was_shared })
}
