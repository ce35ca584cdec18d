//! A report for programs. Its keys are a promise.

use std::borrow::Cow;
use std::path::Path;

use gridwise_check::{Fault, Finding, Report, Warning};
use gridwise_messages::{Locale, Message};
use serde::Serialize;

#[derive(Default, Serialize)]
struct Summary<'a> {
    verdict: Option<&'static str>,
    cases: usize,
    #[serde(flatten)]
    details: Option<Details<'a>>,
    file: Option<Cow<'a, str>>,
    warnings: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// All null for a compile error.
#[derive(Default, Serialize)]
struct Details<'a> {
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    mistake: Option<&'static str>,
    mistakes: Vec<&'static str>,
}

impl<'a> Details<'a> {
    fn of(fault: &'a Fault) -> Self {
        let mistakes: Vec<_> = fault.cause.mistakes.iter().map(|mistake| mistake.id()).collect();
        Self {
            input: Some(&fault.case.text),
            expected: Some(&fault.case.expected),
            actual: Some(&fault.actual),
            mistake: mistakes.first().copied(),
            mistakes,
        }
    }
}

/// One line. The error is why `file` could not be checked.
pub fn render(file: Option<&Path>, result: Result<&Report, &Message>) -> String {
    let named = Summary { file: file.map(Path::to_string_lossy), ..Summary::default() };
    let summary = match result {
        Ok(report) => Summary {
            verdict: Some(report.verdict().id()),
            cases: report.cases,
            details: match &report.finding {
                Finding::Passed => None,
                Finding::CompileError { .. } => Some(Details::default()),
                Finding::Fault(fault) => Some(Details::of(fault)),
            },
            warnings: report.warnings().into_iter().map(Warning::id).collect(),
            ..named
        },
        Err(error) => Summary { error: Some(error.text(Locale::English)), ..named },
    };
    serde_json::to_string(&summary).expect("plain data") + "\n"
}
