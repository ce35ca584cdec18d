//! A report's parts, worded, as JSON. The top of `view/report.js` gives its types.

use gridwise::Grid;
use gridwise_check::runner::Run;
use gridwise_check::{Evidence, Fault, Report, Symptom, Verdict};
use gridwise_messages::quoting::{clipped, visible};
use gridwise_messages::{Locale, Message, message};
use gridwise_problems::model::WrongStep;
use gridwise_problems::{Difference, TextGrid, Token};
use gridwise_source::{LineChange, Source};
use serde_json::{Value, json};

use crate::hint_level::HintLevel;
use crate::parts::{self, Part};
use crate::wording;

/// More than the judges' largest input. A program may print fifty times as much.
const LONGEST_TEXT: usize = 300_000;
/// The lines shown on each side of a marked one.
const CONTEXT: usize = 1;
/// At most this many of an input's grids are drawn, and only those with sides up to this.
const MAX_GRIDS: usize = 4;
const LONGEST_SIDE: usize = 30;

/// Turns a report into the data that a page lays out, in one language.
#[derive(Debug, Clone, Copy)]
pub struct PageWriter<'a> {
    /// The program, unless it is a command.
    pub source: Option<&'a Source>,
    /// The language.
    pub locale: Locale,
}

impl PageWriter<'_> {
    /// As much of `report` as `hint` gives away, and then `warnings`.
    pub fn report(self, report: &Report, hint: HintLevel, warnings: &[Message]) -> Value {
        let shows_lines = hint >= HintLevel::Line && self.source.is_some();
        let mut parts = self.parts(parts::facts(report));
        let mut hints = self.parts(parts::undefined_behaviour(report).filter(|_| shows_lines));
        if let Some(fault) = report.fault() {
            let shows_answers = matches!(
                fault.symptom,
                Symptom::Differs(_) | Symptom::Refused(_) | Symptom::Misspaced(_)
            );
            if parts::has_input(fault) && !shows_answers {
                let answers = self.answers(&fault.case.expected, &fault.actual, None, &[]);
                parts.insert(self.parts(parts::input(fault)).len(), answers);
            }
            if parts::names_mistakes(fault, hint) {
                hints.extend(self.parts(parts::mistakes(fault)));
            }
            if hint >= HintLevel::Cause {
                hints.extend(self.parts(parts::location(&report.problem, fault, shows_lines)));
            }
            let repair = fault.location.repair.as_deref().filter(|_| hint == HintLevel::Fix);
            hints.extend(repair.map(|repair| self.fix(repair, &parts::reasons_for_the_fix(fault))));
        }
        let verdict = wording::verdict(report.verdict());
        let headline = parts::headline(report, verdict.clone().into()).unwrap_or(verdict);
        self.whole(report.verdict(), &headline, [parts, hints].concat(), warnings)
    }

    /// One run on the learner's own input, with all that it printed. A function's
    /// `printed` text is no part of its answer.
    pub fn attempt(self, expected: &str, run: &Run, printed: &str, fault: Option<&Fault>) -> Value {
        let Run { answer: actual, stderr, .. } = run;
        let symptom = fault.map(parts::symptom).unwrap_or_default();
        let mut parts = Vec::new();
        if !symptom.iter().any(|part| matches!(part, Part::Answers(..))) {
            parts.push(self.answers(expected, actual, None, &[]));
        }
        let has_stderr = symptom.iter().any(|it| matches!(it, &Part::Quote(_, it) if it == stderr));
        let stderr = (!has_stderr && !stderr.trim().is_empty())
            .then(|| Part::Quote(Some(message!(report_stderr)), stderr));
        let printed =
            (!printed.is_empty()).then(|| Part::Quote(Some(message!(page_printed)), printed));
        parts.extend(self.parts(symptom.into_iter().chain(printed).chain(stderr)));
        let verdict = fault.map_or(Verdict::Passed, |fault| fault.symptom.verdict());
        let headline =
            if fault.is_some() { wording::verdict(verdict) } else { message!(page_right_here) };
        self.whole(verdict, &headline, parts, &[])
    }

    /// The whole source, lit at its first marked line.
    pub(super) fn listing(self, report: &Report) -> Option<Value> {
        let location = &report.fault()?.location;
        let first = *location.lines.first()?;
        let Evidence { line, clue } = location.evidence.iter().find(|it| it.line == Some(first))?;
        let words = wording::clue(&report.problem, clue);
        Some(json!({
            "kind": "code",
            "heading": message!(page_listing).text(self.locale),
            "first": 1,
            "lines": Vec::from_iter(self.source?.text.lines()),
            "lit": line,
            "text": message!(report_on_line, line = (*line)?, words).text(self.locale),
        }))
    }

    fn whole(
        self,
        verdict: Verdict,
        headline: &Message,
        parts: Vec<Value>,
        warnings: &[Message],
    ) -> Value {
        json!({
            "verdict": verdict.id(),
            "headline": headline.text(self.locale),
            "parts": parts,
            "warnings": Value::from_iter(warnings.iter().map(|it| it.text(self.locale))),
        })
    }

    fn joined(self, sentences: &[Message], between: &str) -> String {
        Vec::from_iter(sentences.iter().map(|one| one.text(self.locale))).join(between)
    }

    fn parts<'p>(self, parts: impl IntoIterator<Item = Part<'p>>) -> Vec<Value> {
        parts.into_iter().filter_map(|part| self.part(part)).collect()
    }

    fn part(self, part: Part) -> Option<Value> {
        let said = |heading: Option<Message>| heading.map(|it| it.text(self.locale));
        Some(match part {
            Part::Prose(heading, sentences) => {
                let text = self.joined(&sentences, " ");
                json!({ "kind": "prose", "heading": said(heading), "text": text })
            }
            Part::List(heading, items) => {
                let text = format!("- {}", self.joined(&items, "\n- "));
                json!({ "kind": "prose", "heading": said(Some(heading)), "text": text })
            }
            Part::Quote(heading, text) => {
                json!({ "kind": "quotes", "quotes": [quote(said(heading), text, None)] })
            }
            Part::Answers(fault, difference, words) => {
                self.answers(&fault.case.expected, &fault.actual, Some(difference), &words)
            }
            Part::Grids(grids) => self.grids(grids)?,
            Part::Outputs(fault, [expected, actual]) => {
                let sides = [(expected, &fault.case.expected), (actual, &fault.actual)];
                let quotes = sides.map(|(heading, text)| quote(said(Some(heading)), text, None));
                json!({ "kind": "quotes", "quotes": quotes })
            }
            Part::WrongStep(wrong) => self.boards(wrong),
            Part::Route(heading, run) => {
                let board = |(caption, grid): (Message, &Grid<u64>)| {
                    let rows = Vec::from_iter(grid.iter_rows());
                    json!({ "heading": caption.text(self.locale), "rows": rows, "other": rows })
                };
                let boards = Value::from_iter(run.boards().map(board));
                json!({ "kind": "boards", "heading": said(Some(heading)), "boards": boards })
            }
            Part::Function(function, reason) => {
                let heading = parts::function_heading(self.source?, function);
                json!({ "kind": "prose", "heading": said(Some(heading)), "text": reason.text(self.locale) })
            }
            Part::Place(line, clues) => {
                let source = self.source?;
                let first = line.saturating_sub(CONTEXT).max(1);
                let lines = source.text.lines().take(line + CONTEXT).skip(first - 1);
                json!({
                    "kind": "code",
                    "heading": said(Some(message!(report_place, name = &source.name, line))),
                    "first": first,
                    "lines": Vec::from_iter(lines),
                    "lit": line,
                    "text": self.joined(&clues, " "),
                })
            }
        })
    }

    fn answers(
        self,
        expected: &str,
        actual: &str,
        difference: Option<&Difference>,
        words: &[Message],
    ) -> Value {
        let side =
            |heading: Message, text, mark| quote(Some(heading.text(self.locale)), text, mark);
        let quotes = [
            side(message!(report_expected), expected, difference.and_then(Difference::expected)),
            side(message!(report_actual), actual, difference.and_then(Difference::actual)),
        ];
        json!({ "kind": "quotes", "quotes": quotes, "text": self.joined(words, " ") })
    }

    /// `None` if all are too large to take in.
    fn grids(self, grids: &[TextGrid]) -> Option<Value> {
        let small = grids.iter().filter(|rows| rows.len().max(rows[0].len()) <= LONGEST_SIDE);
        let grid = |rows: &TextGrid| {
            let heading = message!(report_grid, rows = rows.len(), columns = rows[0].len());
            let cells = rows.iter().map(|row| Value::from_iter(row.iter().map(|it| visible(it))));
            json!({ "heading": heading.text(self.locale), "rows": Value::from_iter(cells) })
        };
        let grids = Vec::from_iter(small.take(MAX_GRIDS).map(grid));
        (!grids.is_empty()).then(|| json!({ "kind": "grids", "grids": grids }))
    }

    fn boards(self, WrongStep { heading, before, expected, actual }: &WrongStep) -> Value {
        let board = |heading: Message, tiles: &Grid<u64>, other: &Grid<u64>| {
            let (rows, other) =
                (Vec::from_iter(tiles.iter_rows()), Vec::from_iter(other.iter_rows()));
            json!({ "heading": heading.text(self.locale), "rows": rows, "other": other })
        };
        let boards = [
            board(message!(report_move_before), before, before),
            board(message!(report_move_due), expected, actual),
            board(message!(report_move_made), actual, expected),
        ];
        json!({ "kind": "boards", "heading": heading.text(self.locale), "boards": boards })
    }

    fn fix(self, repair: &[LineChange], reasons: &[Message]) -> Value {
        let change = |LineChange { line, before, after }: &LineChange| json!({ "line": line, "before": before, "after": after });
        let changes = Value::from_iter(repair.iter().map(change));
        let (heading, text) =
            (message!(report_fix).text(self.locale), self.joined(reasons, "\n\n"));
        json!({ "kind": "fix", "heading": heading, "changes": changes, "text": text })
    }
}

/// Someone else's text, in three pieces, of which the second is the word at `mark`.
fn quote(heading: Option<String>, text: &str, mark: Option<&Token>) -> Value {
    let word = |mark: &Token| text.lines().nth(mark.line)?.split_ascii_whitespace().nth(mark.place);
    let text = text.trim_end_matches(['\n', '\r']);
    let (start, length) = mark
        .and_then(word)
        .map_or((text.len(), 0), |word| (word.as_ptr().addr() - text.as_ptr().addr(), word.len()));
    let pieces = [&text[..start], &text[start..start + length], &text[start + length..]];
    let shown = |piece| Vec::from_iter(clipped(piece, LONGEST_TEXT).split('\n').map(visible));
    json!({ "heading": heading, "pieces": pieces.map(|piece| shown(piece).join("\n")) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_marks_the_word_that_differs_and_hides_nothing() {
        let actual = "1 1\r\n1  \u{FEFF}1 1\n";
        let difference = Difference::between("1 1\n1 1 1\n", actual).unwrap();
        let pieces = &quote(None, actual, difference.actual())["pieces"];
        assert_eq!(*pieces, json!(["1 1 \n1  ", r"\u{feff}1", " 1"]));
    }
}
