//! Undefined behaviour in C and C++: what the compiler warns of, and where its checks stop a run.

use std::ops::ControlFlow;
use std::time::Duration;

use super::crash;
use crate::effects;
use crate::evidence::{Clue, Evidence, Failing};
use crate::language::Language;
use crate::puzzle::Puzzle;
use crate::runner::{
    Ending, Entry, Isolation, Job, Purpose, Run, RunError, Runner, Solution, Variant,
};
use crate::source::Source;
use crate::syntax::{Code, Kind, Node};
use crate::trials::{CaseOf, Ran, Trials};

/// The checks make a program several times slower.
const SLOWER: u32 = 2;
/// For all runs together. A learner whose program has passed is waiting.
const ALLOWANCE: Duration = Duration::from_millis(1500);

/// The first place on `cases` where a check stops the program, and then the compiler's warnings.
pub async fn find<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    source: &Source,
    cases: &[CaseOf<P>],
) -> Ran<Vec<Evidence>, R> {
    let limit =
        |case: &CaseOf<P>| trials.pace.brief_limit(trials.puzzle.work(&case.input)) * SLOWER;
    let job = |case| Job {
        time_limit: limit(case),
        input: &case.text,
        setting: "",
        isolation: Isolation::Fresh,
    };
    let jobs: Vec<_> = cases.iter().map(job).collect();
    let code = Code::parse(source.clone());
    // A marked copy is confined, where a write that fails could pass for undefined behaviour.
    let may_mark = |code: &&Code| !code.has_errors && effects::of(source).is_empty();
    let marked = code.as_ref().filter(may_mark).map(with_marks);
    for source in marked.into_iter().chain([source.clone()]) {
        let support = include_str!("guards.c");
        let solution = Solution::Source(source.clone());
        let mut guarded = trials.of(Variant {
            solution,
            support,
            purpose: Purpose::Guarding,
            ..trials.variant.clone()
        });
        let warnings = match guarded.build().await {
            Err(RunError::DoesNotBuild(_)) => continue,
            warnings => warnings?,
        };
        let mut evidence = Vec::new();
        let mut spent = Duration::ZERO;
        let mut take = |run: Run| {
            spent += run.time;
            let has_crashed = matches!(run.ending, Ending::Crashed(_));
            evidence.extend(stop(&run.stderr, &source).filter(|_| has_crashed));
            let is_over =
                !evidence.is_empty() || run.ending == Ending::OutOfTime || spent > ALLOWANCE;
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        guarded.run_jobs(&jobs, &mut take).await?;
        let matters = |it: &Evidence| {
            code.as_ref().is_some_and(|code| matters(it, code, guarded.variant.entry))
        };
        evidence.extend(warned(&warnings, &source).into_iter().filter(matters));
        return Ok(evidence);
    }
    Ok(Vec::new())
}

fn stop(stderr: &str, source: &Source) -> Option<Evidence> {
    let marked = Source::pattern(r"gridwise: \w+ on line (\d+)")
        .captures(stderr)
        .and_then(|it| it[1].parse().ok());
    let line = crash::line(stderr, source).or(marked.filter(|&line| line > 0))?;
    // An exception that nothing catches is a crash, but a defined one.
    let failing = crash::failing(stderr);
    Some(match stderr.contains("terminat") {
        true => Clue::Crash(failing.unwrap_or(Failing::Other(String::new()))).at(line),
        false => Clue::Undefined(failing.unwrap_or(Failing::BadAccess)).at(line),
    })
}

/// Only warnings that are certain: a variable that may be unset is as a rule set.
fn warned(warnings: &str, source: &Source) -> Vec<Evidence> {
    let unset = Source::pattern(r"['‘](\w+)[^ ]* is (?:used )?uninitialized|C4700: .*?'(\w+)'");
    let no_return = Source::pattern(r"no return statement|does not return a value \[|C4716");
    let read = |warning: &str| {
        let name = unset
            .captures(warning)
            .and_then(|found| Some(found.get(1).or(found.get(2))?.as_str().to_owned()));
        let failing = name
            .map(Failing::Unset)
            .or_else(|| no_return.is_match(warning).then_some(Failing::NoReturn))?;
        let place = warning.replacen('(', ":", usize::from(warning.contains("): warning C")));
        Some(Clue::Warning(failing).at(crash::line(&place, source)?))
    };
    warnings.lines().filter_map(read).collect()
}

/// Whether a warning is of code that can run. C lets a function end without a value that nobody uses.
fn matters(warning: &Evidence, code: &Code, entry: Entry) -> bool {
    let holds =
        |it: &Node| warning.line.is_some_and(|line| (it.line()..=it.last_line()).contains(&line));
    let Some(function) = code.all(Kind::Function).find(holds) else { return false };
    let name = function.function_name().map_or("", Node::text);
    // A function that is handed on, as a comparator is, is named but not called.
    let is_a_use = |it: &Node| it.text() == name && !function.contains(*it);
    let mut uses = code.all(Kind::Name).chain(code.all(Kind::Field)).filter(is_a_use);
    let is_declared = |it: Node| it.parent().is_some_and(|it| it.label() == "function_declarator");
    let is_dropped =
        |it: Node| it.parent().is_some_and(|it| it.is(Kind::Call) && it.is_in(Kind::Simple));
    match warning.clue {
        Clue::Warning(Failing::NoReturn) if code.language() == Language::C => {
            uses.any(|it| !is_declared(it) && !is_dropped(it))
        }
        _ => name == entry.name() || uses.any(|it| !is_declared(it)),
    }
}

/// The source with each statement noting its line as it begins. So a crash has a line where there
/// is no sanitizer to give one, as with MinGW. Lines keep their numbers.
fn with_marks(code: &Code) -> Source {
    let mark = |node: Node| format!("gridwise_line = {}", node.line());
    let mut insertions = Vec::new();
    for node in code.root().inside().filter(|node| node.enclosing(Kind::Function).is_some()) {
        if node.is(Kind::Block) && node.is_in(Kind::Function) {
            // The caller's line holds again once the function returns.
            let keep =
                "int gridwise_caller __attribute__((cleanup(gridwise_return))) = gridwise_line;";
            insertions.push((node.start() + 1, keep.to_owned()));
        } else if node.is_statement() && node.is_in(Kind::Block) {
            insertions.push((node.start(), mark(node) + "; "));
        } else if node.is_statement() && node.is(Kind::Simple) && node.first().is_some() {
            insertions.push((node.start(), mark(node) + ", "));
        }
        if let Some(condition) = node
            .condition()
            .filter(|it| !it.is(Kind::Declaration) && (node.is(Kind::If) || node.kind().is_loop()))
        {
            insertions.push((condition.start(), mark(condition) + ", "));
        }
    }
    insertions.sort_by_key(|&(offset, _)| offset);
    let text = code
        .source
        .edited(insertions.iter().map(|(offset, text)| (*offset..*offset, text.as_str())));
    code.source.with_text(format!(
        "extern volatile int gridwise_line; void gridwise_return(int*);\n#line 1\n{text}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::parsed;

    #[test]
    fn a_missing_return_matters_only_where_it_can_do_harm() {
        let text = "int dead() { dead(); }\nint dropped() {}\nint used() {}\nint order() {}\n\
                    int dead(); int main() { dropped(); int a = used(); sort(order); }";
        let lines = |name, entry| {
            let code = parsed(name, text);
            let warning = |line: usize| Clue::Warning(Failing::NoReturn).at(line);
            Vec::from_iter((1..=5).filter(|&line| matters(&warning(line), &code, entry)))
        };
        assert_eq!(lines("a.cpp", Entry::Function), [2, 3, 4]);
        assert_eq!(lines("a.c", Entry::Main), [3, 4]);
    }
}
