//! The range of steps to show.

use std::ops::Range;
use std::str::FromStr;

use gridwise_messages::{Message, message};

use crate::error::Error;

/// Queries, operations or moves, counted from 1, with both ends included. The default is all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Steps {
    first: Option<usize>,
    last: Option<usize>,
}

impl FromStr for Steps {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (parse_end(first)?, parse_end(last)?) {
            (Some(first), Some(last)) if first > last => Err(message!(replay_steps_backwards)),
            (first, last) => Ok(Self { first, last }),
        }
    }
}

/// One end of a range, which may be left open.
fn parse_end(text: &str) -> Result<Option<usize>, Message> {
    if text.is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|_| message!(replay_steps_malformed))
}

impl Steps {
    /// The same steps as indices from 0, in a run of `total`.
    pub(crate) fn within(self, total: usize) -> Result<Range<usize>, Error> {
        let first = self.first.unwrap_or(0);
        let last = self.last.unwrap_or(total).min(total);
        if first > total {
            return Err(Error::NoSuchStep { first, total });
        }
        Ok(first.saturating_sub(1)..last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_end_may_be_open_and_only_the_first_must_exist() {
        let of_five = |text: &str| text.parse::<Steps>().unwrap().within(5);
        assert_eq!(of_five("2..3"), Ok(1..3));
        assert_eq!(of_five("2.."), Ok(1..5));
        assert_eq!(of_five("..9"), Ok(0..5));
        assert_eq!(of_five("0"), Ok(0..0));
        assert_eq!(of_five("6"), Err(Error::NoSuchStep { first: 6, total: 5 }));
    }

    #[test]
    fn what_is_not_a_range_is_refused() {
        assert_eq!("3..2".parse::<Steps>(), Err(message!(replay_steps_backwards)));
        assert_eq!("3-8".parse::<Steps>(), Err(message!(replay_steps_malformed)));
    }
}
