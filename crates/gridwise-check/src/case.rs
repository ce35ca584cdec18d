//! An input with its right answer.

use gridwise::slide::Board;
use gridwise::{fill, pandemic};

/// An input to any of the problems.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Input {
    Pandemic(pandemic::Problem),
    Fill(fill::Problem),
    Slide(Board),
}

macro_rules! conversions {
    ($($variant:ident($type:ty)),*) => {$(
        impl From<$type> for Input {
            fn from(input: $type) -> Self {
                Self::$variant(input)
            }
        }

        impl TryFrom<Input> for $type {
            type Error = ();

            fn try_from(input: Input) -> Result<Self, ()> {
                if let Input::$variant(input) = input { Ok(input) } else { Err(()) }
            }
        }
    )*};
}

conversions!(Pandemic(pandemic::Problem), Fill(fill::Problem), Slide(Board));

/// An input, with what the program is given and what it should print.
#[derive(Debug, Clone, PartialEq)]
pub struct Case<I = Input> {
    /// The input itself.
    pub input: I,
    /// Its text form.
    pub text: String,
    /// The right answer.
    pub expected: String,
    /// Whether a right solution in a slow language may need seconds for it.
    pub is_large: bool,
}

impl<I: Clone + Into<Input>> Case<I> {
    /// The same case, for callers that take any problem.
    pub(crate) fn erased(&self) -> Case {
        let Self { input, text, expected, is_large } = self.clone();
        Case { input: input.into(), text, expected, is_large }
    }
}
