//! What rules out tracing and editing a program.

use crate::effects;
use crate::evidence::Unsearched;
use crate::puzzle::Puzzle;
use crate::runner::{Runner, Solution, Variant};
use crate::source::Source;
use crate::syntax::Code;
use crate::trial::Trial;
use crate::trials::{Manner, Ran, Trials};

/// What runtimes say of a write that the system has refused.
const REFUSED: [&str; 3] = ["Permission denied", "EACCES", "AccessDenied"];

pub fn parsed(solution: &Solution) -> Result<Code, Unsearched> {
    match solution {
        Solution::Command(_) => Err(Unsearched::Command),
        Solution::Source(source) if !Code::knows(source.language) => {
            Err(Unsearched::Language(source.language))
        }
        Solution::Source(source) => Code::parse(source.clone()).ok_or(Unsearched::TooLarge),
    }
}

/// Why edited copies of `source` must not run, or could never pass.
pub async fn obstacle<P: Puzzle, R: Runner>(
    trials: &mut Trials<'_, P, R>,
    source: &Source,
    failure: &Trial<P::Input>,
) -> Ran<Option<Unsearched>, R> {
    if let Some(effect) = trials.risk_of_editing(source) {
        return Ok(Some(Unsearched::Risk(effect)));
    }
    if effects::of(source).is_empty() {
        return Ok(None);
    }
    let confined = Variant { is_confined: true, ..trials.variant.clone() };
    let confined = trials.of(confined).run(failure.case.clone(), Manner::QUICK_AND_FRESH).await?;
    let was_refused =
        |trial: &Trial<P::Input>| REFUSED.iter().any(|it| trial.run.stderr.contains(it));
    let has_crashed = !confined.finished() && !confined.hit_a_limit();
    let needs_to = has_crashed
        && (!confined.fails_like(failure) || was_refused(&confined) && !was_refused(failure));
    Ok(needs_to.then_some(Unsearched::WritesOutside))
}
