//! A folder as the checker sees it: its inputs and its oracle.

use std::collections::HashMap;
use std::future;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridwise_messages::message;
use gridwise_problems::{
    Case, Input, Inputs, Oracle, Provenance, Reply, Rng, Ruling, Stage, TextGrid, same_words,
};
use gridwise_runner::Key;
use rand::RngExt;

use crate::Outcome;
use crate::choices::Choices;
use crate::contents::{self, Contents};
use crate::judge::{self, Judge, Validity};
use crate::lazy::locked;
use crate::program::{Host, broken};
use crate::sample::{Origin, Sample};
use crate::second_opinion::SecondOpinion;
use crate::stages::{LARGE, Stages};
use crate::warnings::Warnings;

/// Nothing is known of a solution's steps, so it is taken to make a few for each byte.
const WORK_FOR_A_BYTE: u64 = 4;
/// With a validator, only this many cuts of the generator's choices are tried. Cuts of the text are
/// cheaper, and go further.
const BOLD_CHOICE_CUTS: usize = 12;

pub struct FolderProblem {
    stages: Stages,
    second_opinion: SecondOpinion,
    /// By the hash of each input's text.
    known: Mutex<HashMap<Key, Known>>,
    slowdown: Mutex<f64>,
    /// The reference's longest time on a small input that a generator printed.
    usual_time: Mutex<Option<Duration>>,
}

/// What has been found out about one input.
#[derive(Clone, Default)]
struct Known {
    /// `None` for a cut.
    origin: Option<Origin>,
    /// Once it has been examined: its answer, unless it is illegal or dropped.
    answer: Option<Option<Arc<str>>>,
    /// Once they have been looked for: the choices on which a generator prints it.
    choices: Option<Option<Arc<Choices>>>,
}

/// The folder's programs block, so every reply is ready when it is first polled.
fn reply<'a, T: 'a>(outcome: Outcome<T>) -> Reply<'a, T> {
    Box::pin(future::ready(outcome))
}

fn input(text: String) -> Input {
    Input { work: WORK_FOR_A_BYTE * text.len() as u64, is_large: text.len() > LARGE, text }
}

impl FolderProblem {
    pub fn new(contents: Contents, host: Host, count: Option<usize>) -> Self {
        let warnings = Warnings::default();
        contents.warnings.iter().for_each(|warning| warnings.add(warning));
        let stages = Stages::new(Judge::new(contents, host, warnings), count);
        Self {
            stages,
            second_opinion: SecondOpinion::default(),
            known: Mutex::default(),
            slowdown: Mutex::new(1.0),
            usual_time: Mutex::default(),
        }
    }

    pub fn judge(&self) -> &Judge {
        &self.stages.judge
    }

    pub fn own_case(&self, name: &Path) -> Outcome<Arc<Case>> {
        let mut draft = contents::fixed(name, Origin::Own)?;
        if let Validity::Illegal(reason) = self.judge().validate(&mut draft)? {
            return Err(broken(
                message!(folder_own_case_rejected, name),
                [(message!(quote_reason), &reason)],
            ));
        }
        let sample = self.judge().answer(&draft)?;
        Ok(Arc::new(Case { expected: sample.answer.clone(), input: self.remember(sample) }))
    }

    fn known(&self, text: &str) -> Known {
        locked(&self.known).get(&Key::of(&text)).cloned().unwrap_or_default()
    }

    fn note<T>(&self, text: &str, change: impl FnOnce(&mut Known) -> T) -> T {
        let key = Key::of(&text);
        change(locked(&self.known).entry(key).or_default())
    }

    fn remember(&self, Sample { text, origin, answer, time }: Sample) -> Input {
        let limit = self.judge().time_limit(&self.judge().contents.references[0]);
        let mut slowdown = locked(&self.slowdown);
        *slowdown = slowdown.max(time.div_duration_f64(limit));
        if matches!(origin, Origin::Generator { .. }) && text.len() <= LARGE {
            let mut usual = locked(&self.usual_time);
            *usual = usual.max(Some(time));
        }
        self.note(&text, |known| {
            // The folder's own claim to an input is the stronger one.
            known.origin.take_if(|old| old.is_made_by_gridwise());
            known.origin.get_or_insert(origin);
            known.answer = Some(Some(answer.into()));
        });
        input(text)
    }

    /// A cut is judged as any other input is that gridwise made.
    fn origin_of(&self, input: &Input) -> Origin {
        self.known(&input.text).origin.unwrap_or(Origin::Edge)
    }

    /// Validates and answers a cut, unless that has been done, and gives the time that it took.
    fn examine(&self, text: &str) -> Outcome<(Option<Arc<str>>, Duration)> {
        let (judge, known) = (self.judge(), self.known(text));
        if let Some(answer) = known.answer {
            return Ok((answer, Duration::ZERO));
        }
        let (is_legal, validating) = match judge.contents.validator {
            Some(_) => judge.validator_takes(text)?,
            None => (known.choices.flatten().is_some(), Duration::ZERO),
        };
        let (answer, answering) =
            if is_legal { judge.try_to_answer(text)? } else { (None, Duration::ZERO) };
        // As with edge cases, a small input may break a statement's promise by being hard.
        let usual = locked(&self.usual_time).filter(|_| answer.is_some() && text.len() <= LARGE);
        let is_hard = match usual {
            Some(usual) => judge::is_hard(judge.confirmed_time(text, answering, usual)?, usual),
            None => false,
        };
        let answer = answer.filter(|_| !is_hard);
        // Another thread may have examined it meanwhile, and its result stands.
        let answer = self.note(text, |it| it.answer.get_or_insert(answer.map(Arc::from)).clone());
        Ok((answer, validating + answering))
    }

    fn choices(&self, text: &str) -> Option<Arc<Choices>> {
        let Judge { contents: Contents { generators, .. }, host, .. } = self.judge();
        let known = self.known(text);
        let record = || {
            let Some(Origin::Generator { name, seed }) = &known.origin else { return None };
            let generator = generators.iter().position(|it| it.name() == name && it.is_driven)?;
            let (printed, choices) = Choices::record(host, generators, generator, *seed)?;
            // A generator that draws from another source of randomness cannot be replayed.
            printed
                .split_ascii_whitespace()
                .eq(text.split_ascii_whitespace())
                .then(|| Arc::new(choices))
        };
        let choices = known.choices.clone().unwrap_or_else(record);
        self.note(text, |known| known.choices = Some(choices.clone()));
        choices
    }

    /// The cuts of the generator's choices come first, and then those of the text.
    fn cuts(&self, text: &str, wanted: Range<usize>) -> Outcome<Vec<Option<String>>> {
        let Judge { contents, host, .. } = self.judge();
        let shape = self.stages.shape()?;
        let choices = self.choices(text);
        let mut cuts = choices.as_ref().map_or_else(Vec::new, |choices| choices.cuts());
        if contents.validator.is_some() {
            cuts.truncate(BOLD_CHOICE_CUTS);
        }
        let replayed = |cut: &_| {
            let (smaller, choices) = choices.as_ref()?.replay(host, &contents.generators, cut)?;
            let smaller = Some(smaller).filter(|smaller| shape.is_simpler(smaller, text))?;
            self.note(&smaller, |known| known.choices = Some(Some(Arc::new(choices))));
            Some(smaller)
        };
        let [start, end] = [wanted.start, wanted.end].map(|at| at.min(cuts.len()));
        let mut smaller = host.each(&cuts[start..end], |cut| Ok(replayed(cut)))?;
        if contents.validator.is_some() && wanted.end > end {
            smaller.extend(shape.cuts(text, wanted.start - start..wanted.end - end));
        }
        Ok(smaller)
    }
}

impl Inputs for FolderProblem {
    fn generate<'a>(&'a self, stage: Stage, rng: &'a mut Rng) -> Reply<'a, Vec<Input>> {
        reply(self.stages.samples(stage, rng.random()).map(|samples| {
            let quickest = samples.iter().map(|sample| sample.time).min().unwrap_or_default();
            let is_hard = |sample: &Sample| judge::is_hard(sample.time, quickest);
            let remembered = |sample: Sample| {
                let is_long = is_hard(&sample) || sample.answer.len() > LARGE;
                let input = self.remember(sample);
                Input { is_large: input.is_large || is_long || stage == Stage::Largest, ..input }
            };
            // Edge cases that are unusually hard for the reference are dropped. A statement may
            // promise easy ones, which no validator checks.
            let kept = samples.into_iter().filter(|it| stage != Stage::Tight || !is_hard(it));
            kept.map(remembered).collect()
        }))
    }

    fn is_optional(&self, stage: Stage) -> bool {
        stage == Stage::Tight || stage == Stage::Random && self.stages.count.is_none()
    }

    fn is_legal<'a>(&'a self, input: &'a Input) -> Reply<'a, bool> {
        reply(self.examine(&input.text).map(|(answer, _)| answer.is_some()))
    }

    fn prefetch<'a>(&'a self, inputs: &'a [&'a Input]) -> Reply<'a, Duration> {
        let times = self.judge().host.each(inputs, |input| Ok(self.examine(&input.text)?.1));
        reply(times.map(|times| times.into_iter().sum()))
    }

    fn smaller(&self, larger: &Input, wanted: Range<usize>) -> Vec<Option<Input>> {
        // A fault that stops this is told when the next stage is generated.
        let cuts = self.cuts(&larger.text, wanted).unwrap_or_default();
        cuts.into_iter().map(|cut| cut.map(input)).collect()
    }

    fn can_cut(&self, input: &Input) -> bool {
        input.text.is_empty()
            || self.judge().contents.validator.is_some()
            || self.choices(&input.text).is_some()
    }

    fn provenance(&self, input: &Input) -> Option<Provenance> {
        let origin = self.known(&input.text).origin?;
        let name = self.judge().contents.references[0].name();
        let caveat = origin.is_made_by_gridwise().then(|| message!(origin_caveat, name));
        Some(Provenance { source: origin.phrase(), caveat })
    }

    fn grids(&self, input: &Input) -> Vec<TextGrid> {
        let shape = self.stages.shape().ok().filter(|_| !input.is_large);
        shape.map_or_else(Vec::new, |shape| shape.grids(&input.text))
    }
}

impl Oracle for FolderProblem {
    fn answer<'a>(&'a self, input: &'a Input) -> Reply<'a, String> {
        let answer = self.examine(&input.text).map(|(answer, _)| answer);
        reply(answer.map(|answer| answer.expect("a legal input has an answer").to_string()))
    }

    fn judge<'a>(&'a self, case: &'a Case, output: &'a str) -> Reply<'a, Ruling> {
        let (judge, origin) = (self.judge(), self.origin_of(&case.input));
        if judge.contents.checker.is_none() && same_words(&case.expected, output) {
            let matters = self.second_opinion.agrees_on_spacing(&self.stages, case);
            return reply(matters.map(|it| if it { Ruling::Wrong(None) } else { Ruling::Right }));
        }
        reply(judge.check(&case.input.text, &case.expected, output, &origin))
    }

    fn confirms<'a>(&'a self, case: &'a Case) -> Reply<'a, bool> {
        reply(self.second_opinion.confirms(&self.stages, case, &self.origin_of(&case.input)))
    }

    fn slowdown(&self) -> f64 {
        *locked(&self.slowdown)
    }
}
