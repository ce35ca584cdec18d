//! Flag values that several commands share.

use std::time::Duration;

use clap::ValueEnum;
use clap::builder::RangedI64ValueParser;
use gridwise::{fill, limits};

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
