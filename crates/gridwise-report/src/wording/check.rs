//! What a check does, and what it finds.

use std::time::Duration;

use gridwise_check::runner::{Crash, CrashCause};
use gridwise_check::{NotSearched, Phase, Report, Verdict, Warning};
use gridwise_messages::{Message, message};
use gridwise_problems::Stage;
use gridwise_source::Language;
use gridwise_source::diagnostics::{Advice, Lookalike, Pasted};
use gridwise_source::side_effects::{Reach, SideEffect};

/// A measured time.
pub fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64())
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
        Advice::NoMain => message!(advice_no_main),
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

/// One of a report's warnings.
pub fn warning(report: &Report, warning: Warning) -> Message {
    let seconds = seconds(report.slowest);
    match (warning, report.time_limit) {
        (Warning::Slow, _) if report.resized > 0 => {
            message!(report_resized, count = report.resized)
        }
        (Warning::Slow, Some(limit)) => {
            let (seconds, limit) = (&seconds, limit.as_secs_f64().to_string());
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
            not_searched(report.not_searched().expect("the warning has its reason"))
        }
    }
}

fn not_searched(reason: &NotSearched) -> Message {
    match reason {
        NotSearched::Command => message!(unsearched_command),
        NotSearched::Language(language) => {
            message!(unsearched_language, language = language.name())
        }
        NotSearched::TooLarge => message!(unsearched_too_large),
        NotSearched::Risk(SideEffect { line, name, reach: Reach::Files }) => {
            message!(unsearched_files, line = *line, name)
        }
        NotSearched::Risk(SideEffect { line, name, reach: Reach::System }) => {
            message!(unsearched_system, line = *line, name)
        }
        NotSearched::WritesOutside => message!(unsearched_writes_outside),
    }
}

/// What a check is doing, for a progress bar.
pub fn phase(phase: Phase) -> Message {
    match phase {
        Phase::Building => message!(phase_building),
        Phase::Generating => message!(phase_generating),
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
        Phase::Sanitizing => message!(phase_guarding),
        Phase::Locating => message!(phase_locating),
        Phase::Editing { .. } => message!(phase_editing),
        Phase::Verifying => message!(phase_proving),
        Phase::Shrinking => message!(phase_shrinking),
    }
}

/// A judge's word.
pub fn verdict(verdict: Verdict) -> Message {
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

pub fn crash(crash: &Crash) -> Message {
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
