//! A report as a web page: the failing input's replay, with the mistaken rule beside the right one.

use std::path::Path;

use gridwise::fill::Connectivity;
use gridwise_check::{Fault, FlawedRun, Judge, Mistake};
use gridwise_messages::facts::check::{captions, explanation};
use gridwise_messages::{Locale, message};
use gridwise_replay::{ComparedStep, Comparison, Error, Replay, Steps, page};

use crate::replays::{self, Rules};

/// `name` is the solution's file, if it has one.
pub fn render(
    judge: Judge,
    fault: &Fault,
    name: Option<&Path>,
    locale: Locale,
) -> Result<String, Error> {
    let run = fault.cause.flawed_run.as_ref();
    let rules = Rules {
        steps: Steps::default(),
        connectivity: Connectivity::Four,
        moves: judge.moves().unwrap_or_default(),
        play: run.and_then(|run| run.moves.as_deref()),
    };
    let replay = replays::record(&fault.case.input, &rules)?;
    let comparison =
        run.map(|run| compare(&replay, judge, run, &fault.cause.mistakes)).transpose()?;
    let subject = match name {
        Some(name) => message!(page_subject, name),
        None => message!(page_subject_of_command),
    };
    Ok(page::render(&replay, &subject.text(locale), comparison.as_ref(), locale))
}

fn compare(
    right: &Replay,
    judge: Judge,
    run: &FlawedRun,
    mistakes: &[Mistake],
) -> Result<Comparison, Error> {
    let heading = match *mistakes {
        [first, second] => message!(mistakes_both, first = first.id(), second = second.id()),
        _ => message!(mistakes_one, id = mistakes[0].id()),
    };
    let explanations = mistakes.iter().copied().map(explanation).collect();
    let steps = captions(judge, run).into_iter().zip(&run.steps);
    let steps = steps.map(|(caption, step)| ComparedStep { caption, grid: step.grid.clone() });
    Comparison::new(right, heading, explanations, steps.collect())
}
