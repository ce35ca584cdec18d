//! Asks a folder's validator, first reference and checker about an input.

use std::time::Duration;

use gridwise_check::allowed_memory;
use gridwise_check::runner::{Crash, CrashCause, Ending, Run};
use gridwise_messages::message;
use gridwise_problems::{Ruling, same_words};
use gridwise_runner::Argument;
use gridwise_source::Language;
use gridwise_source::diagnostics::{ErrorKind, crash};

use crate::Outcome;
use crate::contents::Contents;
use crate::program::{Host, Program, TOOL_TIME, broken};
use crate::sample::{Draft, Origin, Sample};
use crate::warnings::{Kind, Warning, Warnings};

/// On the folder's own inputs, a reference is taken to hang at this many times its limit.
const PATIENCE: u32 = 3;
/// On an input that gridwise made, it gets this part of its limit. The judge's own tests may be
/// easier than such an input, and a right solution may be slower than the reference.
const MADE_SHARE: u32 = 2;
/// An input is hard if the reference takes this much longer on it than it usually does.
const HARD_TIME: Duration = Duration::from_millis(100);
/// An input that gridwise made is dropped if its answer is longer than this.
const MAX_MADE_ANSWER: usize = 8 << 20;

pub struct Judge {
    pub contents: Contents,
    pub host: Host,
    pub warnings: Warnings,
    /// The first reference with half of the memory that a solution gets, for gridwise's own inputs.
    frugal_reference: Program,
}

/// What a validator makes of an input.
pub enum Validity {
    Legal,
    /// It rejected the input, in these words.
    Illegal(String),
}

impl Judge {
    pub fn new(contents: Contents, host: Host, warnings: Warnings) -> Self {
        let reference = &contents.references[0];
        let memory =
            allowed_memory(contents.metadata.memory_limit(), Some(reference.source.language));
        let frugal_reference = reference.with_memory(memory / u64::from(MADE_SHARE));
        Self { contents, host, warnings, frugal_reference }
    }

    /// The judge's limit for `reference`, with its language's extra time.
    pub fn time_limit(&self, reference: &Program) -> Duration {
        reference.source.language.with_extra_time(self.contents.metadata.time_limit())
    }

    /// The time after which `reference` is taken to hang.
    pub fn patience(&self, reference: &Program) -> Duration {
        TOOL_TIME.max(self.time_limit(reference) * PATIENCE)
    }

    /// Validates one of the folder's inputs. Validators are strict, so an input that is rejected is
    /// offered once more without the white space that ends its lines.
    pub fn validate(&self, draft: &mut Draft) -> Outcome<Validity> {
        let validator =
            self.contents.validator.as_ref().filter(|_| draft.origin != Origin::NoInput);
        let Some(validator) = validator else { return Ok(Validity::Legal) };
        let run = validator.run_confirming_a_crash(&self.host, &draft.text, TOOL_TIME)?;
        match &run.ending {
            Ending::Finished => return Ok(Validity::Legal),
            _ if is_a_bug(&run) => return Err(validator.fault(&run, &draft.origin, &draft.text)),
            // In C and C++, a failed `assert` aborts.
            Ending::Crashed(
                Crash::ExitCode(_) | Crash::Killed { cause: Some(CrashCause::Abort), .. },
            ) => {}
            _ => return Err(validator.fault(&run, &draft.origin, &draft.text)),
        }
        let tidy = trimmed(&draft.text) + "\n";
        if tidy != draft.text && self.validator_takes(&tidy)?.0 {
            draft.text = tidy;
            return Ok(Validity::Legal);
        }
        Ok(Validity::Illegal(if run.stderr.trim().is_empty() { run.answer } else { run.stderr }))
    }

    /// Whether there is a validator and it takes `text`, and how long it took.
    pub fn validator_takes(&self, text: &str) -> Outcome<(bool, Duration)> {
        let Some(validator) = &self.contents.validator else { return Ok((false, Duration::ZERO)) };
        let run = validator.run_quickly(&self.host, text, TOOL_TIME)?;
        Ok((run.ending == Ending::Finished, run.time))
    }

    /// Answers one of the folder's inputs, and holds that answer to the checker and the stored one.
    pub fn answer(&self, draft: &Draft) -> Outcome<Sample> {
        let Draft { text, origin, stored } = draft;
        let reference = &self.contents.references[0];
        let run = reference.run_confirming_a_crash(&self.host, text, self.patience(reference))?;
        if run.ending != Ending::Finished {
            return Err(reference.fault(&run, origin, text));
        }
        let answer = run.answer.replace("\r\n", "\n");
        self.checker_takes_answer(text, &answer, origin)?;
        if let Some((stored, file)) = stored
            && self.compare(text, stored, &answer, origin)? != Ruling::Right
        {
            if matches!(origin, Origin::Own(_)) {
                self.warnings.add(&Warning::new(file, Kind::AnswerIgnored));
            } else {
                let message = message!(
                    folder_contradiction,
                    name = reference.path.as_path(),
                    file,
                    origin = origin.phrase()
                );
                let quotes = [
                    (message!(quote_input), &**text),
                    (message!(quote_of, name = file), stored),
                    (message!(quote_of, name = reference.name()), &answer),
                ];
                return Err(broken(message, quotes));
            }
        }
        Ok(Sample { text: text.clone(), origin: origin.clone(), answer, time: run.time })
    }

    /// The answer to an input that gridwise made, unless the reference fails, and how long it took.
    pub fn try_to_answer(&self, text: &str) -> Outcome<(Option<String>, Duration)> {
        let reference = &self.frugal_reference;
        let run =
            reference.run_quickly(&self.host, text, self.time_limit(reference) / MADE_SHARE)?;
        // A reference that prints nothing has most likely met a size that the judge never gives.
        let is_sound = run.ending == Ending::Finished
            && !run.answer.trim().is_empty()
            && run.answer.len() <= MAX_MADE_ANSWER;
        Ok((is_sound.then(|| run.answer.replace("\r\n", "\n")), run.time))
    }

    /// The reference's `time` on `text`, measured again if it makes the input look hard. One slow
    /// run may be due to a first import, a virus scanner or a busy machine.
    pub fn confirmed_time(&self, text: &str, time: Duration, usual: Duration) -> Outcome<Duration> {
        if !is_hard(time, usual) {
            return Ok(time);
        }
        Ok(time.min(self.try_to_answer(text)?.1))
    }

    /// Judges `output` against the `expected` answer, by its words and then by the checker.
    pub fn compare(
        &self,
        input: &str,
        expected: &str,
        output: &str,
        origin: &Origin,
    ) -> Outcome<Ruling> {
        if same_words(expected, output) {
            Ok(Ruling::Right)
        } else {
            self.check(input, expected, output, origin)
        }
    }

    /// What the checker makes of `output`. Without one, any other output is wrong.
    pub fn check(
        &self,
        input: &str,
        expected: &str,
        output: &str,
        origin: &Origin,
    ) -> Outcome<Ruling> {
        let Some(checker) = &self.contents.checker else { return Ok(Ruling::Wrong(None)) };
        // Checkers that were written for testcase.ac rely on its tidying of both answers.
        let [output, expected] = [output, expected].map(trimmed);
        let files = [input, &output, &expected].map(Argument::File);
        let run = checker.run(&self.host, "", &files, TOOL_TIME)?;
        match run.ending {
            Ending::Finished => Ok(Ruling::Right),
            Ending::Crashed(Crash::ExitCode(1 | 2)) if !has_thrown(checker, &run) => {
                Ok(Ruling::Wrong(Some([run.answer, run.stderr].concat())))
            }
            _ if origin.is_made_by_gridwise() => Ok(Ruling::Unknown),
            Ending::Crashed(Crash::ExitCode(1 | 2)) => {
                let (name, origin) = (checker.path.as_path(), origin.phrase());
                let quotes = [
                    (message!(quote_input), input),
                    (message!(quote_output), &output),
                    (message!(report_stderr), &run.stderr),
                ];
                Err(broken(message!(folder_checker_threw, name, origin), quotes))
            }
            _ => Err(checker.fault(&run, origin, input)),
        }
    }

    /// A warning if the checker takes nonsense for an answer, and so would pass any program.
    pub fn test_checker(&self, sample: &Sample) -> Outcome<Option<Warning>> {
        let checker = self.contents.checker.as_ref().filter(|_| !sample.answer.trim().is_empty());
        let Some(checker) = checker else { return Ok(None) };
        let nonsense = "-987654321 ".repeat(sample.answer.split_ascii_whitespace().count());
        let ruling = self.check(&sample.text, &sample.answer, &nonsense, &Origin::Edge)?;
        Ok((ruling == Ruling::Right).then(|| Warning::new(checker.name(), Kind::LaxChecker)))
    }

    /// Whether the checker, if there is one, takes the reference's own answer.
    pub fn checker_takes_answer(
        &self,
        input: &str,
        answer: &str,
        origin: &Origin,
    ) -> Outcome<bool> {
        let Some(checker) = &self.contents.checker else { return Ok(true) };
        match self.check(input, answer, answer, origin)? {
            Ruling::Wrong(said) if !origin.is_made_by_gridwise() => {
                let reference = self.contents.references[0].name();
                let message = message!(
                    folder_checker_rejects_reference,
                    name = checker.path.as_path(),
                    reference,
                    origin = origin.phrase()
                );
                let said = said.unwrap_or_default();
                Err(broken(
                    message,
                    [
                        (message!(quote_input), input),
                        (message!(quote_of, name = checker.name()), &said),
                    ],
                ))
            }
            ruling => Ok(ruling == Ruling::Right),
        }
    }
}

pub fn is_hard(time: Duration, usual: Duration) -> bool {
    time > usual + HARD_TIME
}

/// `text` without the white space that ends it, or any of its lines.
fn trimmed(text: &str) -> String {
    Vec::from_iter(text.trim_ascii_end().lines().map(str::trim_ascii_end)).join("\n")
}

/// A validator may reject an input with any exception, but no input is to blame for these.
fn is_a_bug(run: &Run) -> bool {
    matches!(
        crash::error_kind(&run.stderr),
        Some(ErrorKind::UndefinedName(_) | ErrorKind::Unset(_) | ErrorKind::TooDeep)
    )
}

/// An uncaught exception exits with 1 or 2, as a checker does that rejects an answer.
fn has_thrown(checker: &Program, run: &Run) -> bool {
    let is_native = matches!(checker.source.language, Language::C | Language::Cpp);
    !is_native && !crash::stack_lines(&run.stderr, &checker.source).is_empty()
}
