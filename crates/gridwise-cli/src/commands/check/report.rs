//! A check's result for people.

use std::path::Path;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use gridwise_check::{Fault, Finding, Mistake, Puzzle, Report, Trial, Verdict};

use super::compare::{clipped, side_by_side, visible};
use crate::flags::Judge;
use crate::message::count;

const BOLD: Style = Style::new().bold();
const WIDTH: usize = 88;
const MOST_LINES: usize = 24;
/// A longer input does not fit in a command to paste.
const MOST_INLINE: usize = 600;
/// Worth a word where the judge's own limit is not known.
const SLOW: Duration = Duration::from_secs(3);

pub fn render<P: Puzzle>(
    judge: &Judge,
    puzzle: &P,
    report: &Report<P::Input>,
    saved: Option<&Path>,
) -> String {
    let headline = |colour: AnsiColor, word: &str, rest: &str| {
        let style = colour.on_default().bold();
        format!("{style}{word}{style:#}{rest}")
    };
    let paragraphs = match &report.finding {
        Finding::Passed(slowest) => {
            let rest = format!(
                " all {} (seed {}). The slowest took {}.",
                count(report.cases, "case"),
                judge.seed,
                seconds(*slowest)
            );
            vec![headline(AnsiColor::Green, "Passed", &rest)]
        }
        Finding::CompileError(complaint) => {
            vec![headline(AnsiColor::Red, "Compile error", ""), excerpt(complaint)]
        }
        Finding::Fault(fault) => {
            let word = super::json::verdict(fault.trial.verdict).replace('_', " ");
            let word = word[..1].to_uppercase() + &word[1..];
            let mut paragraphs = vec![headline(
                AnsiColor::Red,
                &word,
                &format!(" on case {} (seed {})", report.cases, judge.seed),
            )];
            if fault.mistakes == [Mistake::ReadsFile] {
                paragraphs.extend(causes(fault));
                return paragraphs.join("\n\n") + "\n";
            }
            let size = if fault.minimal {
                "shrunk as far as it goes"
            } else {
                "which there was no time to shrink fully"
            };
            paragraphs
                .push(format!("{BOLD}Input{BOLD:#}, {size}:\n{}", excerpt(&fault.trial.case.text)));
            paragraphs.extend(symptoms(&fault.trial));
            if let Some(moves) = puzzle.moves(&fault.trial.case.input) {
                let (tile, letters) =
                    (fault.trial.case.expected.trim(), moves.iter().map(ToString::to_string));
                paragraphs.push(match letters.collect::<Vec<_>>().join(" ") {
                    letters if letters.is_empty() => {
                        format!("The answer, {tile}, is on the board from the start.")
                    }
                    letters => format!("The answer, {tile}, is reached by {letters}."),
                });
            }
            paragraphs.extend(causes(fault));
            paragraphs.push(replay(judge, &fault.trial.case.text, saved));
            paragraphs
        }
    };
    paragraphs.join("\n\n") + "\n"
}

pub fn slowness(slowest: Duration, judge_time: Option<Duration>) -> Option<String> {
    let limit = match judge_time {
        Some(limit) => format!(
            "the judge's limit is {} s, with extra time for slower languages",
            limit.as_secs()
        ),
        None => "the judge's limit is not known, but is likely a few seconds".to_owned(),
    };
    (slowest > judge_time.unwrap_or(SLOW))
        .then(|| format!("right, but slow: one case took {}, and {limit}", seconds(slowest)))
}

fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

fn symptoms<I>(trial: &Trial<I>) -> Vec<String> {
    let limit = trial.limit.as_secs_f64();
    let mut paragraphs = vec![match trial.verdict {
        Verdict::WrongAnswer if ["None", "null", "undefined"].contains(&trial.actual().trim()) => {
            return vec![format!(
                "Its answer was `{}`: a function ended without returning its result.",
                trial.actual().trim()
            )];
        }
        Verdict::RuntimeError
            if trial.actual().split_whitespace().eq(trial.case.expected.split_whitespace()) =>
        {
            format!(
                "It printed the right answer, and then {}.\nA judge needs exit code 0; in C, that takes `int main`.",
                trial.crash().unwrap_or_default()
            )
        }
        Verdict::Passed | Verdict::WrongAnswer => {
            return vec![side_by_side(&trial.case.expected, trial.actual())];
        }
        Verdict::RuntimeError => format!("It {}.", trial.crash().unwrap_or_default()),
        Verdict::TimeLimit if trial.is_large() => {
            format!(
                "It was still running after {limit} s. This is a large case, so it may just be slow;\n--time-limit lets it finish."
            )
        }
        Verdict::TimeLimit => format!("It was still running after {limit} s."),
        Verdict::MemoryLimit => "It ran out of memory. A case may use 1 GiB.".to_owned(),
        Verdict::OutputLimit => {
            format!("It printed more than 16 MiB, starting with:\n{}", excerpt(trial.actual()))
        }
    }];
    if !trial.stderr().trim().is_empty() {
        paragraphs.push(format!("{BOLD}Standard error{BOLD:#}:\n{}", excerpt(trial.stderr())));
    }
    paragraphs
}

fn causes<I>(fault: &Fault<I>) -> Vec<String> {
    let explained = |title: &str, text: &str| format!("{BOLD}{title}{BOLD:#}\n{}", wrapped(text));
    if fault.mistakes.is_empty() {
        return vec![explained(
            "The cause is unknown",
            "No mistake that gridwise knows explains all that the program did.",
        )];
    }
    let cause = |mistake: &Mistake| {
        let only =
            if fault.mistakes == [Mistake::DebugOutput] { "The answers are right. " } else { "" };
        explained(
            &format!("Mistake: {}", mistake.id()),
            &format!("{only}{}", mistake.explanation()),
        )
    };
    fault.mistakes.iter().map(cause).collect()
}

/// Breaks lines, but never inside backticks.
fn wrapped(text: &str) -> String {
    let glued = |(n, part): (usize, &str)| {
        if n % 2 == 1 { part.replace(' ', "\u{A0}") } else { part.to_owned() }
    };
    let text = text.split('`').enumerate().map(glued).collect::<Vec<_>>().join("`");
    textwrap::fill(&text, WIDTH).replace('\u{A0}', " ")
}

fn replay(judge: &Judge, input: &str, saved: Option<&Path>) -> String {
    let moves = judge.moves.map(|moves| format!(" --moves {moves}")).unwrap_or_default();
    let show = format!("gridwise show {}{moves}", judge.problem.name());
    match saved {
        Some(path) => format!(
            "Saved, with its answer. To watch it step by step:\n  {show} \"{}\"",
            path.display()
        ),
        None if input.len() > MOST_INLINE => format!(
            "To watch it step by step, check again with `--save DIR`, and then:\n  {show} DIR/NAME.in"
        ),
        None => format!(
            "To watch it step by step:\n  echo \"{}\" | {show}",
            input.split_whitespace().collect::<Vec<_>>().join(" ")
        ),
    }
}

/// Indented, with the middle of a long text left out.
fn excerpt(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let shown = |lines: &[&str]| {
        lines
            .iter()
            .map(|line| format!("  {}", visible(&clipped(line, 2 * WIDTH))))
            .collect::<Vec<_>>()
            .join("\n")
    };
    if lines.len() <= MOST_LINES + 1 {
        return shown(&lines);
    }
    let (head, tail) = (&lines[..MOST_LINES * 2 / 3], &lines[lines.len() - MOST_LINES / 3..]);
    format!("{}\n  ({} more lines)\n{}", shown(head), lines.len() - MOST_LINES, shown(tail))
}
