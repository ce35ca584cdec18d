//! The problems, as users name them.

use crate::case::{Case, Input};
use crate::puzzle::{Limits, Puzzle};
use crate::suite::{self, Suite};

/// A problem, as its judge set it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judge {
    /// Programmers, "판데믹".
    Pandemic,
    /// Softeer 6265, "이미지 프로세싱".
    Fill,
    /// Baekjoon 12100 or 12094, "2048".
    Slide {
        /// From 1 to [`MOST_MOVES`](Self::MOST_MOVES).
        moves: u32,
    },
}

/// Evaluates `$body` with `$puzzle` bound to a judge's [`Puzzle`].
macro_rules! with_puzzle {
    ($judge:expr, |$puzzle:ident| $body:expr) => {{
        use $crate::puzzles::{FillPuzzle, PandemicPuzzle, SlidePuzzle};
        match $judge {
            Judge::Pandemic => {
                let $puzzle = PandemicPuzzle;
                $body
            }
            Judge::Fill => {
                let $puzzle = FillPuzzle;
                $body
            }
            Judge::Slide { moves } => {
                assert!((1..=Judge::MOST_MOVES).contains(&moves));
                let $puzzle = SlidePuzzle { moves };
                $body
            }
        }
    }};
}
pub(crate) use with_puzzle;

impl Judge {
    /// The most moves that a judge asks for. Past it, plain solutions take minutes.
    pub const MOST_MOVES: u32 = 10;
    /// Baekjoon 12100.
    pub const SLIDE_EASY: Self = Self::Slide { moves: 5 };
    /// Baekjoon 12094.
    pub const SLIDE_HARD: Self = Self::Slide { moves: Self::MOST_MOVES };
    /// One for each problem.
    pub const ALL: [Self; 3] = [Self::Pandemic, Self::Fill, Self::SLIDE_EASY];

    /// gridwise's name for each problem, and then the names that learners know it by.
    pub const NAMES: [(&str, Self); 9] = [
        ("pandemic", Self::Pandemic),
        ("fill", Self::Fill),
        ("2048", Self::SLIDE_EASY),
        ("판데믹", Self::Pandemic),
        ("이미지프로세싱", Self::Fill),
        ("이미지 프로세싱", Self::Fill),
        ("6265", Self::Fill),
        ("12100", Self::SLIDE_EASY),
        ("12094", Self::SLIDE_HARD),
    ];

    /// The judge with one of the [`NAMES`](Self::NAMES), in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, judge)| judge)
    }

    /// gridwise's name for the problem, whatever its moves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pandemic => "pandemic",
            Self::Fill => "fill",
            Self::Slide { .. } => "2048",
        }
    }

    /// The moves that it allows, if it is 2048.
    pub fn moves(self) -> Option<u32> {
        if let Self::Slide { moves } = self { Some(moves) } else { None }
    }

    /// The most that it asks for.
    pub fn limits(self) -> Limits {
        with_puzzle!(self, |puzzle| puzzle.limits())
    }

    /// The sample that its statement gives.
    pub fn sample(self) -> Case {
        with_puzzle!(self, |puzzle| Suite::new(puzzle, 0).sample().erased())
    }

    /// `input` with its answer, unless this judge could not give it.
    pub fn case(self, input: Input) -> Option<Case> {
        fn case<P: Puzzle>(puzzle: &P, input: Input) -> Option<Case> {
            let input = input.try_into().ok().filter(P::is_legal)?;
            Some(puzzle.case(input).erased())
        }
        with_puzzle!(self, |puzzle| case(&puzzle, input))
    }

    /// An endless supply of different cases. The first are those that a check with `seed` runs.
    pub fn cases(self, seed: u64) -> Box<dyn Iterator<Item = Case>> {
        with_puzzle!(self, |puzzle| Box::new(suite::endless(puzzle, seed)))
    }
}
