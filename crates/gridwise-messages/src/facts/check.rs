//! What a check does, and what it finds.

use std::time::Duration;

use gridwise::slide::Move;
use gridwise_check::runner::{Crash, CrashCause};
use gridwise_check::{
    Advice, Breakdown, Effect, Event, FlawedRun, Judge, Language, Lookalike, Mistake, Pasted,
    Phase, Reach, Report, Stage, Unsearched, Verdict, Warning,
};

use crate::{Argument, Message, message};

/// The usual extension of each language, as choices.
pub fn source_extensions() -> Argument {
    super::any_of(&Language::ALL.map(|language| format!(".{}", language.extensions()[0])))
}

/// A measured time.
pub fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64())
}

/// Moves as letters, with spaces between them.
pub fn letters(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// What a program with this mistake does, and what to do instead.
pub fn explanation(mistake: Mistake) -> Message {
    Message::find(format!("mistake-{}", mistake.id())).expect("a test finds every explanation")
}

/// What the compiler refused, and what to do about it.
pub fn advice(advice: &Advice) -> Message {
    match advice {
        Advice::Pasted(Pasted { kind, characters, count, place: (line, column), .. }) => {
            let (count, line, column) = (*count, *line, *column);
            let listed = |show: fn(&(char, String)) -> String| {
                Vec::from_iter(characters.iter().map(show)).join(", ")
            };
            let codes = listed(|(found, _)| format!("U+{:04X}", u32::from(*found)));
            let changes = listed(|(found, meant)| format!("`{found}` → `{meant}`"));
            match kind {
                Lookalike::Space => message!(advice_pasted_spaces, count, codes, line, column),
                Lookalike::Invisible => {
                    message!(advice_pasted_invisible, count, codes, line, column)
                }
                Lookalike::Quote => message!(advice_pasted_quotes, count, changes, line, column),
                Lookalike::Sign => message!(advice_pasted_signs, count, changes, line, column),
            }
        }
        Advice::SecureFunction(name) => {
            message!(advice_secure_function, name, standard = name.trim_end_matches("_s"))
        }
        Advice::VoidMain => message!(advice_void_main),
        Advice::LocalHeader(name) => message!(advice_local_header, name),
        Advice::CppAsC => message!(advice_cpp_as_c),
    }
}

/// A few words for what `pasted` is.
pub fn pasted_in_brief(pasted: &Pasted) -> Message {
    match pasted.kind {
        Lookalike::Space => message!(pasted_spaces),
        Lookalike::Invisible => message!(pasted_invisible),
        Lookalike::Quote => message!(pasted_quotes),
        Lookalike::Sign => message!(pasted_signs),
    }
}

/// A report's warnings, in full.
pub fn warnings(report: &Report) -> Vec<Message> {
    report.warnings().into_iter().map(|it| warning(report, it)).collect()
}

/// One of them.
pub fn warning(report: &Report, warning: Warning) -> Message {
    let seconds = seconds(report.slowest);
    match (warning, report.time_limit()) {
        (Warning::Slow, _) if report.resized > 0 => {
            message!(report_resized, count = report.resized)
        }
        (Warning::Slow, Some(limit)) => {
            let (seconds, limit) = (&seconds, limit.as_secs());
            match report.language.map(Language::name) {
                Some(language) => message!(report_slow, seconds, limit, language),
                None => message!(report_slow_in_some_language, seconds, limit),
            }
        }
        (Warning::Slow, None) => message!(report_slow_for_any_judge, seconds = &seconds),
        (Warning::Unstable, _) => message!(report_unstable),
        (Warning::UndefinedBehaviour, _) => message!(report_undefined),
        (Warning::CutShort, _) => message!(report_cut_short),
        (Warning::Layout, _) => message!(report_layout),
        (Warning::NotSearched, _) => {
            unsearched(report.unsearched().expect("the warning has its reason"))
        }
    }
}

fn unsearched(reason: &Unsearched) -> Message {
    match reason {
        Unsearched::Command => message!(unsearched_command),
        Unsearched::Language(language) => message!(unsearched_language, language = language.name()),
        Unsearched::TooLarge => message!(unsearched_too_large),
        Unsearched::Risk(Effect { line, name, reach: Reach::Files }) => {
            message!(unsearched_files, line = *line, name)
        }
        Unsearched::Risk(Effect { line, name, reach: Reach::System }) => {
            message!(unsearched_system, line = *line, name)
        }
        Unsearched::WritesOutside => message!(unsearched_writes_outside),
    }
}

/// A caption for each step.
pub fn captions(judge: Judge, run: &FlawedRun) -> Vec<Message> {
    let problem = judge.name();
    let caption = |(step, event): (usize, &Event)| match *event {
        Event::Start => message!(flawed_start),
        Event::Finishes => message!(flawed_finishes, problem, step),
        Event::BreaksDown(how) => message!(flawed_breaks_down, problem, step, how),
        Event::Moves { toward, ref not_undone } if not_undone.is_empty() => {
            message!(flawed_moves, step, toward = toward.to_string())
        }
        Event::Moves { toward, ref not_undone } => {
            let others = letters(not_undone);
            message!(flawed_moves_after, step, toward = toward.to_string(), others)
        }
        Event::NeverTries(toward) => message!(flawed_never_tries, toward = toward.to_string()),
    };
    let mut captions: Vec<_> =
        run.steps.iter().map(|step| &step.event).enumerate().map(caption).collect();
    if let Some(tile) = run.answer {
        let last = captions.pop().map(|caption| message!(flawed_answers, caption, tile));
        captions.extend(last);
    }
    captions
}

/// A selector, and never shown.
impl From<Breakdown> for Argument {
    fn from(breakdown: Breakdown) -> Self {
        Self::from(match breakdown {
            Breakdown::LeavesGrid => "leaves",
            Breakdown::NeverEnds => "loops",
            Breakdown::OverflowsStack => "overflows",
        })
    }
}

impl From<Phase> for Message {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Building => message!(phase_building),
            Phase::Running { stage, done, total } => {
                let stage = match stage {
                    None => "own",
                    Some(Stage::Edge) => "edge",
                    Some(Stage::Random) => "random",
                    Some(Stage::Tight) => "tight",
                    Some(Stage::Largest) => "largest",
                };
                message!(phase_running, stage, done, total)
            }
            Phase::Diagnosing => message!(phase_diagnosing),
            Phase::Guarding => message!(phase_guarding),
            Phase::Locating => message!(phase_locating),
            Phase::Editing { .. } => message!(phase_editing),
            Phase::Proving => message!(phase_proving),
            Phase::Shrinking => message!(phase_shrinking),
        }
    }
}

impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Passed => message!(verdict_passed),
            Verdict::WrongAnswer => message!(verdict_wrong_answer),
            Verdict::RuntimeError => message!(verdict_runtime_error),
            Verdict::TimeLimit => message!(verdict_time_limit),
            Verdict::MemoryLimit => message!(verdict_memory_limit),
            Verdict::OutputLimit => message!(verdict_output_limit),
            Verdict::CompileError => message!(verdict_compile_error),
        }
    }
}

impl From<&Crash> for Message {
    fn from(crash: &Crash) -> Self {
        let (cause, name) = match crash {
            Crash::ExitCode(code) => return message!(symptom_exit_code, code = code.to_string()),
            Crash::Killed { cause, name } => (cause, name),
        };
        match cause {
            None => message!(symptom_killed, name),
            Some(CrashCause::InvalidAccess) => message!(symptom_invalid_access, name),
            Some(CrashCause::IllegalInstruction) => message!(symptom_illegal_instruction, name),
            Some(CrashCause::Abort) => message!(symptom_abort, name),
            Some(CrashCause::DivisionByZero) => message!(symptom_division_by_zero, name),
            Some(CrashCause::StackOverflow) => message!(symptom_stack_overflow, name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Locale, catalogue, outline};

    #[test]
    fn the_catalogue_explains_just_the_known_mistakes() {
        let keys = outline::of(catalogue::source(Locale::English)).into_keys();
        let explained: Vec<_> = keys.filter_map(|key| key.strip_prefix("mistake-")).collect();
        assert_eq!(explained, Mistake::all().into_iter().map(Mistake::id).collect::<Vec<_>>());
    }
}
