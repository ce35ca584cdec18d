//! A report for programs. Its keys are a promise.

use std::path::Path;

use gridwise_check::{Evidence, Fault, FaultyFunction, Finding, Report, Warning};
use gridwise_messages::quoting::path_text;
use gridwise_messages::{Locale, Message};
use gridwise_problems::model::WrongStep;
use gridwise_source::LineChange;
use serde::Serialize;

use crate::hint_level::HintLevel;
use crate::wording;

#[derive(Default, Serialize)]
struct Summary<'a> {
    verdict: Option<&'static str>,
    cases: usize,
    #[serde(flatten)]
    details: Option<Details<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<Vec<Reason>>,
    file: Option<String>,
    hint: &'static str,
    warnings: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// For a compile error, all of these are null or empty except `lines`.
#[derive(Default, Serialize)]
struct Details<'a> {
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
    mistake: Option<&'static str>,
    mistakes: Vec<&'static str>,
    lines: &'a [usize],
    functions: Vec<Span<'a>>,
    wrong_step: Option<Step<'a>>,
    repair: Option<Vec<Change<'a>>>,
}

#[derive(Serialize)]
struct Span<'a> {
    name: &'a str,
    start: usize,
    end: usize,
}

#[derive(Serialize)]
struct Step<'a> {
    before: Vec<&'a [u64]>,
    expected: Vec<&'a [u64]>,
    actual: Vec<&'a [u64]>,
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

fn reasons(problem: &str, evidence: &[Evidence], hint: HintLevel) -> Vec<Reason> {
    let reason = |Evidence { line, clue }: &Evidence| {
        let (line, words) = match hint {
            HintLevel::Input => return None,
            HintLevel::Cause => (None, wording::without_its_line(problem, clue)?),
            HintLevel::Line | HintLevel::Fix => (*line, wording::clue(problem, clue)),
        };
        let why = wording::why_it_works(clue).filter(|_| hint == HintLevel::Fix);
        let sentences = [Some(words), wording::proof(clue), why].into_iter().flatten();
        let text = Vec::from_iter(sentences.map(|it| it.text(Locale::English))).join(" ");
        Some(Reason { kind: clue.id(), line, text })
    };
    evidence.iter().filter_map(reason).collect()
}

fn change(LineChange { line, before, after }: &LineChange) -> Change<'_> {
    Change { line: *line, before, after }
}

fn span(FaultyFunction { function, .. }: &FaultyFunction) -> Span<'_> {
    Span { name: &function.name, start: function.start, end: function.end }
}

fn step(WrongStep { before, expected, actual, .. }: &WrongStep) -> Step<'_> {
    let [before, expected, actual] = [before, expected, actual].map(|it| it.iter_rows().collect());
    Step { before, expected, actual }
}

impl<'a> Details<'a> {
    fn of(fault: &'a Fault, hint: HintLevel) -> Self {
        let mistakes =
            fault.cause.mistakes.iter().filter(|_| crate::parts::names_mistakes(fault, hint));
        let mistakes: Vec<_> = mistakes.map(|mistake| mistake.id()).collect();
        let repair = fault.location.repair.as_ref().filter(|_| hint == HintLevel::Fix);
        let location = (hint >= HintLevel::Line).then_some(&fault.location);
        Self {
            input: Some(&fault.case.input.text),
            expected: Some(&fault.case.expected),
            actual: Some(&fault.actual),
            origin: fault.provenance.as_ref().map(|it| it.source.text(Locale::English)),
            mistake: mistakes.first().copied(),
            mistakes,
            lines: location.map_or(&[], |it| &it.lines),
            functions: location.iter().flat_map(|it| &it.functions).map(span).collect(),
            wrong_step: location.and_then(|it| it.wrong_step.as_ref()).map(step),
            repair: repair.map(|changes| changes.iter().map(change).collect()),
        }
    }
}

/// One line of JSON, in which the keys past `hint` are empty. The error is why `file` could not be
/// checked.
pub fn render(file: Option<&Path>, result: Result<&Report, &Message>, hint: HintLevel) -> String {
    let named = Summary { file: file.map(path_text), hint: hint.id(), ..Summary::default() };
    let summary = match result {
        Ok(report) => {
            let (details, evidence) = match &report.finding {
                Finding::Passed => (None, report.undefined.as_ref().map(std::slice::from_ref)),
                Finding::CompileError { first_error, .. } => {
                    let lines = first_error.line.as_slice();
                    (Some(Details { lines, ..Details::default() }), Some(&[][..]))
                }
                Finding::Fault(fault) => {
                    (Some(Details::of(fault, hint)), Some(&fault.location.evidence[..]))
                }
            };
            Summary {
                verdict: Some(report.verdict().id()),
                cases: report.cases,
                details,
                evidence: evidence.map(|all| reasons(&report.problem, all, hint)),
                warnings: report.warnings().into_iter().map(Warning::id).collect(),
                ..named
            }
        }
        Err(error) => Summary { error: Some(error.text(Locale::English)), ..named },
    };
    serde_json::to_string(&summary).expect("plain data") + "\n"
}
