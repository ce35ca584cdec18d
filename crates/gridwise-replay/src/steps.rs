//! The range of steps to show.

use std::ops::Range;
use std::str::FromStr;

use crate::Error;

/// Queries, operations or moves, counted from 1, with both ends included. The default is all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Steps {
    first: Option<usize>,
    last: Option<usize>,
}

impl FromStr for Steps {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let end = |text: &str| {
            let number = (!text.is_empty()).then(|| text.parse()).transpose();
            number.map_err(|_| "expected a range such as 3..8, 3.., ..8 or 3")
        };
        match (end(first)?, end(last)?) {
            (Some(first), Some(last)) if first > last => Err("the range ends before it begins"),
            (first, last) => Ok(Self { first, last }),
        }
    }
}

impl Steps {
    /// The same steps as indices from 0, in a run of `total`.
    pub(crate) fn within(self, total: usize) -> Result<Range<usize>, Error> {
        match self.first.unwrap_or(0) {
            first if first > total => Err(Error::NoSuchStep { first, total }),
            first => Ok(first.saturating_sub(1)..self.last.unwrap_or(total).min(total)),
        }
    }
}
