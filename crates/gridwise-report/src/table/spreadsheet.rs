//! Many reports as CSV that Excel opens rightly.

use std::io::{self, Write};

use gridwise_check::Report;
use gridwise_messages::quoting::visible;
use gridwise_messages::{Locale, message};

use super::row::{self, Row};

/// Excel cuts a longer cell short, and part of an input is no counterexample.
const LONGEST_CELL: usize = 32_000;

/// Writes the table, with its headings, and with each failing input and its two answers.
pub fn write_csv(rows: &[Row], locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    // Without this mark, Excel reads the system's code page.
    out.write_all("\u{FEFF}".as_bytes())?;
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    let further = [message!(column_input), message!(column_expected), message!(column_actual)];
    sheet
        .write_record(row::headings(locale).into_iter().chain(further.map(|it| it.text(locale))))?;
    for row in rows {
        sheet.write_record(
            row.cells(locale).into_iter().chain(counterexample(row, locale)).map(as_text),
        )?;
    }
    sheet.flush()
}

fn counterexample(row: &Row, locale: Locale) -> [String; 3] {
    let Some(fault) = row.result.as_ref().ok().and_then(Report::fault) else {
        return Default::default();
    };
    [&fault.case.input.text, &fault.case.expected, &fault.actual].map(|text| {
        let lines = (text.len() <= LONGEST_CELL).then(|| text.trim_end().lines().map(visible));
        let cell = lines.map(|lines| Vec::from_iter(lines).join("\n"));
        cell.filter(|cell| cell.len() <= LONGEST_CELL)
            .unwrap_or_else(|| message!(cell_too_long).text(locale))
    })
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula. A negative number is none.
fn as_text(cell: String) -> String {
    let starts_a_formula = |first| "=+-@＝＋－＠".contains(first);
    let is_a_number = cell.parse::<i64>().is_ok_and(|number| number.to_string() == cell);
    let is_a_formula = cell.trim_start().starts_with(starts_a_formula) && !is_a_number;
    if is_a_formula { format!("'{cell}") } else { cell }
}

#[test]
fn only_formulas_get_an_apostrophe() {
    for cell in ["-1", "7", "a-1"] {
        assert_eq!(as_text(cell.to_owned()), cell);
    }
    for cell in ["-1+1", "+1", "-A1", " =1", "-1\n-1", "@a"] {
        assert_eq!(as_text(cell.to_owned()), format!("'{cell}"));
    }
}
