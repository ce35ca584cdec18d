//! A report for programs. Its keys are a promise.

use gridwise_check::{Fault, Finding, Report};
use serde::Serialize;

#[derive(Serialize)]
struct Summary<'a> {
    verdict: &'static str,
    cases: usize,
    #[serde(flatten)]
    details: Option<Details<'a>>,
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
        let mistakes: Vec<_> = fault.mistakes.iter().map(|mistake| mistake.id()).collect();
        Self {
            input: Some(&fault.case.text),
            expected: Some(&fault.case.expected),
            actual: Some(&fault.actual),
            mistake: mistakes.first().copied(),
            mistakes,
        }
    }
}

pub fn render(report: &Report) -> String {
    let details = match &report.finding {
        Finding::Passed { .. } => None,
        Finding::CompileError(_) => Some(Details::default()),
        Finding::Fault(fault) => Some(Details::of(fault)),
    };
    let summary = Summary { verdict: report.verdict().id(), cases: report.cases, details };
    serde_json::to_string(&summary).expect("plain data") + "\n"
}
