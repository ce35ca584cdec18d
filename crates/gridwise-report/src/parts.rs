//! What a report says, and in what order. The terminal and the page only lay its parts out.

use std::collections::HashSet;

use gridwise_check::runner::BuildFailure;
use gridwise_check::{
    Clue, Evidence, Fault, FaultyFunction, Finding, Location, Report, Shrinking, Symptom,
    Unexplained,
};
use gridwise_messages::quoting::{clipped, visible};
use gridwise_messages::{Argument, Locale, Message, message};
use gridwise_problems::model::{FlawedRun, WrongStep};
use gridwise_problems::{Difference, Mistake, Provenance, TextGrid, Token};
use gridwise_source::diagnostics::Advice;
use gridwise_source::{Function, Source};

use crate::hint_level::HintLevel;
use crate::wording::{self, advice, pasted_in_brief, seconds};

/// A word or a list that a sentence quotes is cut to half a line.
const LONGEST_QUOTE: usize = 40;
/// More than these would bury the rest. JSON has them all.
const MAX_CLUES: usize = 2;
const MAX_FINDINGS: usize = 4;
const MAX_ROUTE: usize = 13;

/// One paragraph of a report.
#[derive(Debug)]
pub enum Part<'a> {
    /// Sentences, perhaps under a heading.
    Prose(Option<Message>, Vec<Message>),
    /// A heading, and a list under it.
    List(Message, Vec<Message>),
    /// A program's or a compiler's own text.
    Quote(Option<Message>, &'a str),
    /// The right answer beside the program's, and how they differ in words.
    Answers(&'a Fault, &'a Difference, Vec<Message>),
    /// The grids in an input, for a view that can draw them better than their text does.
    Grids(&'a [TextGrid]),
    /// The two answers under these headings, with every space as it was printed.
    Outputs(&'a Fault, [Message; 2]),
    /// The grids of a step that breaks the rules.
    WrongStep(&'a WrongStep),
    /// The grids by which a program comes to an answer that is too large, under this heading.
    Route(Message, &'a FlawedRun),
    /// A function that is at fault, and what it was seen to do.
    Function(&'a Function, &'a Message),
    /// The source's line of this number, and what is wrong there.
    Place(usize, Vec<Message>),
}

fn sentence<'a>(sentence: Message) -> Part<'a> {
    Part::Prose(None, vec![sentence])
}

/// A report's first line. `verdict` is the judge's word, as it is to be shown.
pub fn headline(report: &Report, verdict: Argument) -> Option<Message> {
    let Report { cases, seed, slowest, .. } = *report;
    match report.finding {
        Finding::Passed => {
            Some(message!(report_passed, verdict, cases, seed, seconds = seconds(slowest)))
        }
        Finding::CompileError { .. } => None,
        Finding::Fault(_) => Some(message!(report_failed, verdict, number = cases, seed)),
    }
}

/// Whether the failure depends on the input, so that the input is worth showing.
pub fn has_input(fault: &Fault) -> bool {
    fault.cause.mistakes != [Mistake::READS_FILE]
}

/// Whether `hint` gives the mistakes away. Where there is no input to show, they stand for it.
pub fn names_mistakes(fault: &Fault, hint: HintLevel) -> bool {
    hint >= HintLevel::Cause || !has_input(fault)
}

/// The failing input, and what the program did with it.
pub fn facts(report: &Report) -> Vec<Part<'_>> {
    match &report.finding {
        Finding::CompileError { failure, advice, .. } => compile_error(failure, advice),
        Finding::Fault(fault) if has_input(fault) => input(fault).chain(symptom(fault)).collect(),
        _ => Vec::new(),
    }
}

/// The failing input, and where it came from.
pub fn input(fault: &Fault) -> impl Iterator<Item = Part<'_>> {
    let heading = match fault.shrinking {
        Shrinking::Complete => message!(report_input_minimal),
        Shrinking::Partial => message!(report_input_not_minimal),
        Shrinking::Impossible => message!(report_input_not_shrunk),
    };
    let provenance = fault.provenance.clone().into_iter();
    let origin = provenance.flat_map(|Provenance { source: origin, caveat }| match fault.was_cut {
        true => [Some(message!(report_origin_cut, origin)), caveat],
        false => [Some(message!(report_origin, origin)), caveat],
    });
    let lack = (fault.shrinking == Shrinking::Impossible).then(|| message!(report_cannot_shrink));
    let remarks = Vec::from_iter(origin.flatten().chain(lack));
    let parts = [
        (!fault.case.input.text.is_empty())
            .then(|| Part::Quote(Some(heading), &fault.case.input.text)),
        (!fault.grids.is_empty()).then_some(Part::Grids(&fault.grids)),
        (!remarks.is_empty()).then_some(Part::Prose(None, remarks)),
    ];
    parts.into_iter().flatten()
}

/// What the compiler said, and the advice on it.
pub fn compile_error<'a>(failure: &'a BuildFailure, habits: &'a [Advice]) -> Vec<Part<'a>> {
    // What came with a paste is the cause of all that the compiler says, and so goes first.
    let (mut first, mut last) = (Vec::new(), Vec::new());
    for habit in habits {
        match habit {
            Advice::Pasted(pasted) => first.extend([
                Part::Quote(Some(pasted_in_brief(pasted)), &pasted.excerpt),
                sentence(advice(habit)),
            ]),
            _ => last.push(sentence(advice(habit))),
        }
    }
    let heading = (!first.is_empty()).then(|| message!(report_compiler_said));
    let complaint = match failure {
        BuildFailure::Rejected(complaint) => Part::Quote(heading, complaint),
        BuildFailure::OverLimit => sentence(message!(report_compiler_over_limit)),
    };
    first.into_iter().chain([complaint]).chain(last).collect()
}

/// How the run failed.
pub fn symptom(fault: &Fault) -> Vec<Part<'_>> {
    let has_stderr = !fault.stderr.trim().is_empty();
    let ending = match &fault.symptom {
        Symptom::Differs(difference) => {
            let answers = Part::Answers(fault, difference, difference_in_words(fault, difference));
            return [answers].into_iter().chain(fault.why_expected.clone().map(sentence)).collect();
        }
        Symptom::Refused(reason) => {
            let headings = [message!(report_one_right_answer), message!(report_actual)];
            let said = Part::Quote(Some(message!(report_checker_said)), reason);
            let parts = [Part::Outputs(fault, headings), sentence(message!(report_refused))];
            return parts.into_iter().chain((!reason.trim().is_empty()).then_some(said)).collect();
        }
        Symptom::Misspaced(line) => {
            let headings = [message!(report_expected), message!(report_actual)];
            return vec![
                Part::Outputs(fault, headings),
                sentence(message!(report_misspaced, line = line + 1)),
            ];
        }
        Symptom::ReturnedNothing => {
            return vec![sentence(message!(
                symptom_returned_nothing,
                actual = fault.actual.trim()
            ))];
        }
        Symptom::Crashed(crash) => sentence(wording::crash(crash)),
        Symptom::CrashedAfterAnswering(crash) => {
            let mut sentences = vec![wording::crash(crash), message!(symptom_answered_first)];
            sentences.extend((!has_stderr).then(|| message!(symptom_needs_int_main)));
            Part::Prose(None, sentences)
        }
        Symptom::OutOfTime(limit) => {
            let mut sentences = vec![message!(symptom_out_of_time, seconds = seconds(*limit))];
            sentences.extend(fault.case.input.is_large.then(|| message!(symptom_may_be_slow)));
            Part::Prose(None, sentences)
        }
        Symptom::OutOfMemory(limit) => {
            sentence(message!(symptom_out_of_memory, mebibytes = limit >> 20))
        }
        Symptom::TooMuchOutput(limit) => {
            let heading = message!(symptom_too_much_output, mebibytes = limit >> 20);
            Part::Quote(Some(heading), &fault.actual)
        }
    };
    let stderr = has_stderr.then(|| Part::Quote(Some(message!(report_stderr)), &fault.stderr));
    [ending].into_iter().chain(stderr).collect()
}

fn difference_in_words(fault: &Fault, difference: &Difference) -> Vec<Message> {
    let word = |token: &Token| clipped(&visible(&token.text), LONGEST_QUOTE);
    let list = |lengths: &[usize]| clipped(&format!("{lengths:?}"), LONGEST_QUOTE);
    let is_one_word = fault.case.expected.split_whitespace().count() == 1;
    let first = match difference {
        Difference::Word { expected, actual } if is_one_word => {
            message!(differs_answer, expected = word(expected), actual = word(actual))
        }
        Difference::Word { expected, actual } => message!(
            differs_word,
            line = expected.line + 1,
            place = expected.place + 1,
            expected = word(expected),
            actual = word(actual),
        ),
        Difference::Missing(Token { line: 0, place: 0, .. }) => message!(differs_empty),
        Difference::Missing(expected) => {
            message!(differs_missing, line = expected.line + 1, place = expected.place + 1)
        }
        Difference::Extra(actual) => message!(differs_extra, actual = word(actual)),
        Difference::Rows { expected, actual } => {
            message!(differs_rows, expected = list(expected), actual = list(actual))
        }
    };
    // A byte order mark, the zeros and the mark of UTF-16, and spaces that are not ASCII's.
    let is_unseen = |c: char| matches!(c, '\u{FEFF}' | '\0') || c.is_whitespace();
    let has_unseen = difference.actual().is_some_and(|word| word.text.contains(is_unseen));
    [first].into_iter().chain(has_unseen.then(|| message!(differs_unseen))).collect()
}

/// The mistakes that were named, and what they leave unexplained.
pub fn mistakes(fault: &Fault) -> Vec<Part<'_>> {
    let cause = &fault.cause;
    let is_all_else_right =
        cause.mistakes == [Mistake::DEBUG_OUTPUT] && cause.unexplained.is_none();
    let named = cause.mistakes.iter().map(|&mistake| {
        let praise = is_all_else_right.then(|| message!(report_answers_are_right));
        let details = praise.into_iter().chain([mistake.explanation()]).collect();
        Part::Prose(Some(message!(report_mistake, id = mistake.id())), details)
    });
    let stack = cause.passes_with_more_stack.map(|passes| match passes {
        true => sentence(message!(report_passes_with_more_stack)),
        false => sentence(message!(report_fails_with_more_stack)),
    });
    let more = cause.unexplained.map(|unexplained| {
        let details = match unexplained {
            Unexplained::ThisInput => message!(report_more_on_this_input),
            Unexplained::OtherInputs => message!(report_more_on_other_inputs),
        };
        Part::Prose(Some(message!(report_more)), vec![details])
    });
    named.chain(stack).chain(more).collect()
}

/// The evidence, with or without its lines.
pub fn location<'a>(problem: &str, fault: &'a Fault, shows_lines: bool) -> Vec<Part<'a>> {
    let Location { lines, functions, evidence, wrong_step, .. } = &fault.location;
    let mut parts = Vec::from_iter(route(fault, shows_lines));
    if shows_lines {
        parts.extend(wrong_step.iter().map(Part::WrongStep));
        parts.extend(lines.iter().map(|&line| place(problem, line, evidence)));
        let unmarked = |FaultyFunction { function, reason }: &'a FaultyFunction| {
            Some(Part::Function(function, reason.as_ref()?))
        };
        parts.extend(functions.iter().filter_map(unmarked));
    }

    let finding = |Evidence { line, clue }: &Evidence| match line.filter(|_| shows_lines) {
        Some(line) => (!lines.contains(&line))
            .then(|| message!(report_on_line, line, words = wording::clue(problem, clue))),
        None => wording::without_its_line(problem, clue),
    };
    let mut findings: Vec<_> = evidence.iter().filter_map(finding).collect();
    findings.dedup();
    findings.truncate(MAX_FINDINGS);
    if !findings.is_empty() {
        parts.push(Part::List(message!(report_findings), findings));
    }

    let has_crashed =
        matches!(fault.symptom, Symptom::Crashed(_) | Symptom::CrashedAfterAnswering(_));
    let speaks_for_itself = has_crashed && !fault.stderr.trim().is_empty();
    let is_unknown = fault.cause.mistakes.is_empty() && parts.is_empty() && lines.is_empty();
    if is_unknown && !speaks_for_itself && !fault.cause.is_cut_short {
        let details = vec![message!(report_cause_unknown_details)];
        parts.push(Part::Prose(Some(message!(report_cause_unknown)), details));
    }
    parts
}

/// How the program, or else one with its mistake, comes to an answer that is too large.
fn route(fault: &Fault, shows_own: bool) -> Option<Part<'_>> {
    let overshoots =
        |run: &&FlawedRun| run.steps.len() <= MAX_ROUTE && run.overshoots(&fault.case.expected);
    let tile = fault.actual.trim();
    let own = fault.own_run.as_ref().filter(|_| shows_own).filter(overshoots);
    let simulated = fault.cause.flawed_run.as_ref().filter(overshoots);
    own.map(|run| Part::Route(message!(report_own_route, tile), run)).or_else(|| {
        simulated.map(|run| {
            Part::Route(
                message!(report_mistakes_route, tile = run.answer.unwrap_or(0).to_string()),
                run,
            )
        })
    })
}

/// Names `function` and its lines.
pub fn function_heading(source: &Source, Function { name, start, end }: &Function) -> Message {
    message!(
        report_function,
        name = &source.name,
        start = *start,
        end = *end,
        function = visible(name)
    )
}

/// Why each change of the repair works.
pub fn reasons_for_the_fix(fault: &Fault) -> Vec<Message> {
    let (mut reasons, mut told) = (Vec::new(), HashSet::new());
    for Evidence { line, clue } in &fault.location.evidence {
        let reason = line.zip(wording::why_it_works(clue));
        // Two messages may differ only in arguments that their sentence leaves out.
        reasons.extend(reason.filter(|(_, it)| told.insert(it.text(Locale::English))));
    }
    match &reasons[..] {
        [(_, only)] => vec![only.clone()],
        _ => {
            reasons.into_iter().map(|(line, words)| message!(report_on_line, line, words)).collect()
        }
    }
}

/// Where a program that passed has undefined behaviour.
pub fn undefined_behaviour(report: &Report) -> Option<Part<'_>> {
    let evidence = report.undefined.as_ref()?;
    Some(place(&report.problem, evidence.line?, std::slice::from_ref(evidence)))
}

fn place<'a>(problem: &str, line: usize, evidence: &[Evidence]) -> Part<'a> {
    let about_it = evidence.iter().filter(|it| it.line == Some(line));
    let clues = Vec::from_iter(about_it.take(MAX_CLUES).map(|it| &it.clue));
    let mut words = Vec::from_iter(clues.iter().map(|clue| wording::clue(problem, clue)));
    words.extend(clues.iter().find_map(|clue| wording::proof(clue)));
    let is_only_a_stop = matches!(clues[..], [Clue::Crash(_)]);
    words.extend(is_only_a_stop.then(|| message!(clue_cause_may_be_earlier)));
    Part::Place(line, words)
}
