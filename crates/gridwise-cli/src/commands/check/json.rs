//! A report for programs. Its keys are a promise.

use std::path::Path;
use std::slice;

use gridwise_check::{Evidence, Fault, Finding, Judge, LineChange, Report, Warning};
use gridwise_messages::facts::evidence::in_words;
use gridwise_messages::quoting::path_text;
use gridwise_messages::{Locale, Message};
use serde::Serialize;

#[derive(Default, Serialize)]
struct Summary<'a> {
    verdict: Option<&'static str>,
    cases: usize,
    #[serde(flatten)]
    details: Option<Details<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<Vec<Reason>>,
    file: Option<String>,
    warnings: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// All null or empty for a compile error, but for its line.
#[derive(Default, Serialize)]
struct Details<'a> {
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    mistake: Option<&'static str>,
    mistakes: Vec<&'static str>,
    lines: &'a [usize],
    repair: Option<Vec<Change<'a>>>,
}

#[derive(Serialize)]
struct Change<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
}

#[derive(Serialize)]
struct Reason {
    kind: &'static str,
    line: Option<usize>,
    text: String,
}

fn reason(judge: Judge, evidence: &Evidence) -> Reason {
    let text = in_words(judge, &evidence.clue).text(Locale::English);
    Reason { kind: evidence.clue.id(), line: evidence.line, text }
}

fn change(LineChange { line, before, after }: &LineChange) -> Change<'_> {
    Change { line: *line, before, after }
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
            lines: &fault.whereabouts.lines,
            repair: fault.whereabouts.repair.as_ref().map(|all| all.iter().map(change).collect()),
        }
    }
}

/// One line. The error is why `file` could not be checked.
pub fn render(file: Option<&Path>, result: Result<&Report, &Message>) -> String {
    let named = Summary { file: file.map(path_text), ..Summary::default() };
    let summary = match result {
        Ok(report) => Summary {
            verdict: Some(report.verdict().id()),
            cases: report.cases,
            details: match &report.finding {
                Finding::Passed => None,
                Finding::CompileError { first_error, .. } => {
                    Some(Details { lines: first_error.line.as_slice(), ..Details::default() })
                }
                Finding::Fault(fault) => Some(Details::of(fault)),
            },
            evidence: match &report.finding {
                Finding::Passed => report.undefined.as_ref().map(slice::from_ref),
                Finding::CompileError { .. } => Some(&[][..]),
                Finding::Fault(fault) => Some(&fault.whereabouts.evidence[..]),
            }
            .map(|all| all.iter().map(|one| reason(report.judge, one)).collect()),
            warnings: report.warnings().into_iter().map(Warning::id).collect(),
            ..named
        },
        Err(error) => Summary { error: Some(error.text(Locale::English)), ..named },
    };
    serde_json::to_string(&summary).expect("plain data") + "\n"
}
