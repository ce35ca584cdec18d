//! A check's result for programs.

use gridwise_check::{Finding, Report, Verdict};
use serde::Serialize;

#[derive(Serialize)]
struct Summary<'a> {
    verdict: &'static str,
    cases: usize,
    #[serde(flatten)]
    fault: Option<Fault<'a>>,
}

#[derive(Default, Serialize)]
struct Fault<'a> {
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    mistake: Option<&'static str>,
    mistakes: Vec<&'static str>,
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::WrongAnswer => "wrong_answer",
        Verdict::RuntimeError => "runtime_error",
        Verdict::TimeLimit => "time_limit",
        Verdict::MemoryLimit => "memory_limit",
        Verdict::OutputLimit => "output_limit",
    }
}

pub fn render<I>(report: &Report<I>) -> String {
    let (verdict, fault) = match &report.finding {
        Finding::Passed(_) => (verdict(Verdict::Passed), None),
        Finding::CompileError(_) => ("compile_error", Some(Fault::default())),
        Finding::Fault(fault) => {
            let (trial, mistakes) =
                (&fault.trial, fault.mistakes.iter().map(|mistake| mistake.id()));
            let details = Fault {
                input: Some(&trial.case.text),
                expected: Some(&trial.case.expected),
                actual: Some(trial.actual()),
                mistake: mistakes.clone().next(),
                mistakes: mistakes.collect(),
            };
            (verdict(trial.verdict), Some(details))
        }
    };
    serde_json::to_string(&Summary { verdict, cases: report.cases, fault }).expect("plain data")
        + "\n"
}
