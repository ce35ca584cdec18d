//! The failing input's replay, with the mistaken rule beside the right one.

use gridwise::fill::Connectivity;
use gridwise_check::Fault;
use gridwise_replay::stories::Rivalry;
use gridwise_replay::{Steps, page};

use crate::commands::show::{Replayable, Rules};
use crate::failure::Outcome;

pub fn render<I: Replayable>(fault: &Fault<I>, moves: u32, solution: &str) -> Outcome<String> {
    let play = fault.rival.as_ref().and_then(|rival| rival.moves.as_deref());
    let replay = fault.trial.case.input.replay(&Rules {
        steps: Steps::default(),
        connectivity: Connectivity::Four,
        moves,
        play,
    })?;
    let rivalry = fault.rival.as_ref().and_then(|rival| {
        let ids: Vec<_> = fault.mistakes.iter().map(|mistake| mistake.id()).collect();
        let explanations: Vec<_> =
            fault.mistakes.iter().map(|mistake| mistake.explanation()).collect();
        let steps = rival.steps.iter().map(|step| (step.caption.as_str(), step.grid.as_ref()));
        Some(Rivalry::new(
            &replay,
            (ids.join(" and "), explanations.join(" ")),
            rival.steps.first()?.grid.as_ref()?,
            steps,
        ))
    });
    Ok(page::render(&replay, &format!("where {solution} fails"), rivalry.transpose()?.as_ref()))
}
