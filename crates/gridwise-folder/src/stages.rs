//! Makes each stage of a folder's cases, or takes it from the cache.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridwise_check::runner::Ending;
use gridwise_messages::message;
use gridwise_problems::Stage;
use gridwise_runner::Key;
use gridwise_shape::{Pusher, Rng, Shape, Validator};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::Outcome;
use crate::generation::{self, Quota};
use crate::judge::{Judge, Validity};
use crate::lazy::{Lazy, locked};
use crate::program::{Program, TOOL_TIME, broken};
use crate::sample::{Draft, Origin, Sample};
use crate::warnings::{Kind, Warning};

const USUAL_QUOTA: Quota = Quota { count: 500, time: Some(Duration::from_secs(15)) };
/// The inputs from which the shape is learnt. They are the same for every seed.
const EXAMPLES: Quota = Quota { count: 100, time: Some(Duration::from_secs(4)) };
/// With fewer generated examples than this, the fixed inputs are learnt from too.
const MIN_EXAMPLES: usize = 16;
/// The reference's time for the inputs that gridwise makes for one stage.
const MADE_TIME: Duration = Duration::from_secs(6);
/// A fixed input of more bytes than this runs with the largest.
pub const LARGE: usize = 32 << 10;
/// A seed fits in any language's integer.
const SEEDS: u32 = 1_000_000_000;

/// Some cases, and what was noticed as they were made.
#[derive(Default, Serialize, Deserialize)]
struct Batch {
    samples: Vec<Sample>,
    warnings: Vec<Warning>,
}

/// Which batch of a folder's. Those that depend on the check's seed hold a number drawn from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
enum Label {
    Fixed,
    Singlegens,
    /// Their answers are left empty.
    Examples,
    Generated(u64, Option<usize>),
    Edges(u64, Option<usize>),
    Largest,
}

pub struct Stages {
    pub judge: Judge,
    /// How many inputs the user asked to have generated.
    pub count: Option<usize>,
    fingerprint: Lazy<Key>,
    batches: Mutex<HashMap<Label, Arc<Lazy<Batch>>>>,
    shape: Lazy<Shape>,
}

impl Stages {
    pub fn new(judge: Judge, count: Option<usize>) -> Self {
        Self {
            judge,
            count,
            fingerprint: Lazy::default(),
            batches: Mutex::default(),
            shape: Lazy::default(),
        }
    }

    /// The cases of `stage`, the smallest first. `draw` is a number that the seed has chosen.
    ///
    /// The first stage ends with the judge's sample, so it holds the fixed inputs. The edge cases
    /// that gridwise makes need the generators, and so come after them, as the tight stage.
    pub fn samples(&self, stage: Stage, draw: u64) -> Outcome<Vec<Sample>> {
        let of = |label| self.batch(label).map(|batch| batch.samples.clone());
        let fixed = |is_large| {
            of(Label::Fixed).map(|all: Vec<Sample>| {
                Vec::from_iter(all.into_iter().filter(|it| (it.text.len() > LARGE) == is_large))
            })
        };
        let mut samples = match stage {
            Stage::Edge => fixed(false)?,
            Stage::Random => of(Label::Generated(draw, self.count))?,
            Stage::Tight => of(Label::Edges(draw, self.count))?,
            Stage::Largest => [fixed(true)?, of(Label::Singlegens)?, of(Label::Largest)?].concat(),
        };
        samples.sort_by_key(|sample| sample.text.len());
        if stage == Stage::Edge && samples.is_empty() {
            samples.push(self.stand_in_sample()?);
        }
        Ok(samples)
    }

    /// The checker needs one input to stand for the judge's sample.
    fn stand_in_sample(&self) -> Outcome<Sample> {
        if let Some(Sample { text, origin, .. }) = self.batch(Label::Examples)?.samples.first() {
            return self.judge.answer(&Draft::new(text, origin.clone()));
        }
        let batches = [self.batch(Label::Fixed)?, self.batch(Label::Singlegens)?];
        let smallest = batches.iter().flat_map(|it| &it.samples).min_by_key(|it| it.text.len());
        Ok(smallest.expect("a folder with no legal input is an error").clone())
    }

    /// Inputs of the folder's own, which are the same for every seed.
    pub fn examples(&self) -> Outcome<Vec<String>> {
        let mut batches = vec![self.batch(Label::Examples)?];
        if batches[0].samples.len() < MIN_EXAMPLES {
            batches.push(self.batch(Label::Fixed)?);
        }
        Ok(batches.iter().flat_map(|it| &it.samples).map(|it| it.text.clone()).collect())
    }

    pub fn shape(&self) -> Outcome<Arc<Shape>> {
        self.shape.get(|| {
            let shape = Shape::learn(&Vec::from_iter(self.examples()?.iter().map(String::as_str)));
            tracing::debug!(%shape);
            Ok(shape)
        })
    }

    fn batch(&self, label: Label) -> Outcome<Arc<Batch>> {
        let Judge { host, warnings, .. } = &self.judge;
        let lazy = locked(&self.batches).entry(label).or_default().clone();
        let batch = lazy.get(|| {
            let key = Key::of(&(*self.fingerprint()?, label));
            if let Some(batch) = host.builder.cache.get(key) {
                return Ok(batch);
            }
            let mut batch = self.make(label)?;
            if let Some(sample) = batch.samples.first() {
                batch.warnings.extend(self.judge.test_checker(sample)?);
            }
            host.builder.cache.put(key, &batch);
            Ok(batch)
        })?;
        // The examples would only repeat the warnings about the generated cases, with other counts.
        batch.warnings.iter().filter(|_| label != Label::Examples).for_each(|it| warnings.add(it));
        Ok(batch)
    }

    /// A hash of all that the cases depend on.
    fn fingerprint(&self) -> Outcome<Arc<Key>> {
        let Judge { contents, host, .. } = &self.judge;
        self.fingerprint.get(|| {
            let programs = contents.case_makers().map(|it| Ok((it.name(), it.fingerprint(host)?)));
            let programs = programs.collect::<Outcome<Vec<_>>>()?;
            let answers = Vec::from_iter(contents.singlegens.iter().map(|(_, stored)| stored));
            let limits = (contents.metadata.time_limit(), contents.metadata.memory_limit());
            Ok(Key::of(&(programs, answers, &contents.fixed, limits)))
        })
    }

    #[tracing::instrument(skip(self))]
    fn make(&self, label: Label) -> Outcome<Batch> {
        let Self { judge: judge @ Judge { contents, host, .. }, count, .. } = self;
        host.each(&Vec::from_iter(contents.case_makers()), |program| program.build(host))?;
        let quota = count.map_or(USUAL_QUOTA, |count| Quota { count, time: None });
        let (samples, warnings) = match label {
            Label::Fixed => return self.vetted(&contents.fixed),
            Label::Singlegens => {
                return self.vetted(&host.each(&contents.singlegens, |it| self.singlegen(it))?);
            }
            Label::Examples => {
                let mut seeds = 1..;
                generation::draw(
                    judge,
                    || seeds.next().unwrap_or(0),
                    EXAMPLES,
                    |Draft { text, origin, .. }| {
                        let (text, origin, time) = (text.clone(), origin.clone(), Duration::ZERO);
                        Ok(Sample { text, origin, answer: String::new(), time })
                    },
                )?
            }
            Label::Generated(draw, _) => {
                let rng = &mut Rng::seed_from_u64(draw);
                generation::draw(
                    judge,
                    || rng.random_range(0..SEEDS),
                    quota,
                    |it| judge.answer(it),
                )?
            }
            Label::Edges(draw, _) => {
                let rng = &mut Rng::seed_from_u64(draw);
                return self.made_cases(Origin::Edge, |it, validator| {
                    it.edges(quota.count / 2, rng, validator)
                });
            }
            Label::Largest => {
                let rng = &mut Rng::seed_from_u64(0);
                return self
                    .made_cases(Origin::Largest, |it, validator| it.largest(rng, validator));
            }
        };
        Ok(Batch { samples, warnings })
    }

    fn singlegen(
        &self,
        (singlegen, stored): &(Program, Option<(String, String)>),
    ) -> Outcome<Draft> {
        // Its one input may be a hundred times larger than any generator's.
        let run = singlegen.run(&self.judge.host, "", &[], 3 * TOOL_TIME)?;
        let origin = Origin::Singlegen(singlegen.name().to_owned());
        if run.ending != Ending::Finished {
            return Err(singlegen.fault(&run, &origin, ""));
        }
        Ok(Draft { stored: stored.clone(), ..Draft::new(&run.answer, origin) })
    }

    /// Validates and answers inputs that no seed chooses.
    fn vetted(&self, drafts: &[Draft]) -> Outcome<Batch> {
        let Judge { contents, host, .. } = &self.judge;
        let results = host.each(drafts, |draft| {
            let mut draft = draft.clone();
            match (self.judge.validate(&mut draft)?, &draft.origin) {
                (Validity::Illegal(reason), Origin::Singlegen(name)) => {
                    Ok((None, Some((name.clone(), reason))))
                }
                (Validity::Illegal(reason), Origin::File(name)) => {
                    Ok((Some(self.judge.answer(&draft)?), Some((name.clone(), reason))))
                }
                _ => Ok((Some(self.judge.answer(&draft)?), None)),
            }
        })?;
        let is_all = contents.fixed.is_empty() && contents.generators.is_empty();
        if let ([(None, Some((_, reason))), ..], Some(validator)) =
            (&results[..], &contents.validator)
            && is_all
            && results.iter().all(|(sample, _)| sample.is_none())
        {
            let message = message!(
                folder_all_rejected,
                name = validator.path.as_path(),
                origin = drafts[0].origin.phrase()
            );
            return Err(broken(message, [(message!(quote_of, name = validator.name()), reason)]));
        }
        let mut batch = Batch::default();
        for (sample, rejection) in results {
            batch.warnings.extend(rejection.map(|(name, reason)| match sample {
                Some(_) => Warning::new(&name, Kind::FixedRejected { reason }),
                None => Warning::new(&name, Kind::Rejected { count: 1, total: 1, reason }),
            }));
            batch.samples.extend(sample);
        }
        Ok(batch)
    }

    /// Answers the inputs that `push` makes with the validator's help.
    fn made_cases(
        &self,
        origin: Origin,
        push: impl FnOnce(&Pusher, Validator) -> Vec<String>,
    ) -> Outcome<Batch> {
        let Judge { contents, host, .. } = &self.judge;
        let mut batch = Batch::default();
        if contents.validator.is_none() || contents.metadata.output_only {
            return Ok(batch);
        }
        let error = RefCell::new(None);
        let validator = |texts: &[String]| {
            let allowed = host.each(texts, |text| Ok(self.judge.validator_takes(text)?.0));
            allowed.unwrap_or_else(|it| {
                error.replace(Some(it));
                vec![false; texts.len()]
            })
        };
        let texts = push(&self.shape()?.pusher(&validator), &validator);
        error.into_inner().map_or(Ok(()), Err)?;
        let mut spent = Duration::ZERO;
        for texts in texts.chunks(8 * host.cores) {
            for (text, (answer, time)) in
                texts.iter().zip(host.each(texts, |it| self.judge.try_to_answer(it))?)
            {
                spent += time;
                batch.samples.extend(answer.map(|answer| Sample {
                    text: text.clone(),
                    origin: origin.clone(),
                    answer,
                    time,
                }));
            }
            if spent > MADE_TIME {
                break;
            }
        }
        // A hard edge case is dropped, and its time is cached, so that time must be its own.
        if origin == Origin::Edge {
            let quickest = batch.samples.iter().map(|it| it.time).min().unwrap_or_default();
            let times = host.each(&batch.samples, |it| {
                self.judge.confirmed_time(&it.text, it.time, quickest)
            })?;
            for (sample, time) in batch.samples.iter_mut().zip(times) {
                sample.time = time;
            }
        }
        Ok(batch)
    }
}
