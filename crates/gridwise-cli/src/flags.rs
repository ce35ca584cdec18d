//! Flag values that several commands share.

use std::time::Duration;

use clap::ValueEnum;
use clap::builder::RangedI64ValueParser;
use gridwise::{fill, limits};
use gridwise_check::puzzles::Slide;

use crate::failure::{Failure, Outcome};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Problem {
    Pandemic,
    Fill,
    #[value(name = "2048")]
    Slide,
}

pub const JUDGE_MOVES: u32 = 5;

impl Problem {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// Refuses a flag that belongs to another problem.
    pub fn refuse(self, flag: &str, given: bool, owner: Self) -> Outcome<()> {
        if given && self != owner {
            return Err(Failure::new(format!(
                "{flag} is for {}, not {}",
                owner.name(),
                self.name()
            )));
        }
        Ok(())
    }
}

/// Which judge's cases to generate.
#[derive(Debug, clap::Args)]
pub struct Judge {
    pub problem: Problem,
    /// Chooses the generated cases; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// For 2048: the moves allowed, up to 10 as in Baekjoon 12094 [default: 5]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=i64::from(Slide::MOST_MOVES)))]
    pub moves: Option<u32>,
}

/// Evaluates `$body` with `$puzzle` bound to the problem that a [`Judge`] names.
macro_rules! with_puzzle {
    ($judge:expr, |$puzzle:ident| $body:expr) => {{
        use gridwise_check::puzzles::{Fill, Pandemic, Slide};
        use $crate::flags::{JUDGE_MOVES, Problem};
        $judge.problem.refuse("--moves", $judge.moves.is_some(), Problem::Slide)?;
        match $judge.problem {
            Problem::Pandemic => (|$puzzle| $body)(&Pandemic),
            Problem::Fill => (|$puzzle| $body)(&Fill),
            Problem::Slide => (|$puzzle| $body)(&Slide::new($judge.moves.unwrap_or(JUDGE_MOVES))),
        }
    }};
}
pub(crate) use with_puzzle;

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Connectivity {
    /// Pixels that share an edge
    #[value(name = "4")]
    Four,
    /// Pixels that share an edge or a corner
    #[value(name = "8")]
    Eight,
}

impl From<Connectivity> for fill::Connectivity {
    fn from(flag: Connectivity) -> Self {
        match flag {
            Connectivity::Four => Self::Four,
            Connectivity::Eight => Self::Eight,
        }
    }
}

pub fn moves() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(0..=i64::from(limits::MOVES))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 2 or 0.5")
}

pub fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("expected more than 0 seconds")
}
