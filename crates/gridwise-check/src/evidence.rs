//! Why a line is suspected, and what cures the program.

use gridwise::Grid;
use gridwise::slide::Move;
use similar::{DiffTag, TextDiff};

use crate::effects::Effect;
use crate::language::Language;
use crate::mistake::Mistake;
use crate::source::Source;

/// Where a program goes wrong, as far as that could be found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Whereabouts {
    /// Up to three, from 1, the likeliest first.
    pub lines: Vec<usize>,
    /// In the order of the lines. With all of them made, the program passes the whole check.
    pub repair: Option<Vec<LineChange>>,
    /// The strongest first.
    pub evidence: Vec<Evidence>,
    /// The first that a 2048 program was seen to make.
    pub wrong_move: Option<WrongMove>,
    /// Why the search for the line was skipped, if it was.
    pub unsearched: Option<Unsearched>,
}

/// Why a program was neither traced nor edited.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unsearched {
    /// It was given as a command, so its code is not known.
    Command,
    /// Its language cannot be edited.
    Language(Language),
    /// It is too long, or too deeply nested.
    TooLarge,
    /// An edit could make this call do harm.
    Risk(Effect),
    /// It fails unless it may write outside its folder, which an edited program may not.
    WritesOutside,
}

/// A move that breaks the rules, with all its boards turned as the program holds the last.
#[derive(Debug, Clone, PartialEq)]
pub struct WrongMove {
    /// What it began with.
    pub before: Grid<u64>,
    /// The right move that comes nearest to `made`.
    pub toward: Move,
    /// What that leads to.
    pub due: Grid<u64>,
    /// What it ended with.
    pub made: Grid<u64>,
}

/// One thing that was found out.
#[derive(Debug, Clone, PartialEq)]
pub struct Evidence {
    /// From 1; `None` if it is about no one place.
    pub line: Option<usize>,
    /// What it is.
    pub clue: Clue,
}

/// What was found out, of a line or of the whole program.
#[derive(Debug, Clone, PartialEq)]
pub enum Clue {
    /// A change here is part of the repair.
    Repair,
    /// Another change, here, cures every failure that it was tried on.
    OtherEdit,
    /// A change here cures some of the failures that it was tried on, and breaks nothing.
    #[allow(missing_docs, reason = "the names say it all")]
    PartialEdit { cured: usize, tried: usize },
    /// The run ends here, in this way.
    Crash(Failing),
    /// The function in which it ends is called here.
    LeadsToCrash,
    /// The run goes round this loop, or this function calls itself, without end.
    Hang,
    /// A check that the compiler built in stops the run here.
    Undefined(Failing),
    /// The compiler warns of this here.
    Warning(Failing),
    /// A mistake that was named is made here.
    Mistake(Mistake),
    /// Here the program writes the first grid that no legal step leads to.
    WrongGrid,
    /// This runs in nearly all of the program's moves that are wrong, and in few that are right.
    InWrongMoves,
    /// A move breaks the rules in this way, and this decides such things in that move.
    WrongMove(Breach),
    /// A search goes on from the board that its last branch left behind.
    NotPutBack,
    /// This function is never called, on any input tried.
    NeverCalled(String),
    /// This branch is never taken, on any input tried.
    NeverTaken,
    /// This branch is taken on every failing input tried, and on no passing one.
    OnlyOnFailures,
    /// Every failing input has this.
    Shared(Shared),
}

/// How a move that keeps the sum of the tiles differs from the right one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Breach {
    MissedMerge,
    ExtraMerge,
    Misplaced,
}

/// What a run does that ends it, or that its language does not define.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Failing {
    UndefinedName(String),
    Unset(String),
    OutOfRange,
    MissingKey,
    Empty,
    Nothing,
    BadAccess,
    TooDeep,
    DivisionByZero,
    BadInput,
    WrongCount,
    WrongType,
    NoReturn,
    /// The runtime's own name for it, or nothing.
    Other(String),
}

/// A feature that every failing input has, and how that was tested.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shared {
    /// The feature.
    pub feature: Feature,
    /// The least that a failing input has of it; 1 for one that is there or not.
    pub least: u64,
    /// How many inputs with it failed.
    pub failed: usize,
    /// How many without it were tried. All passed.
    pub others: usize,
}

/// Something that can be said of an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    /// The side of a board.
    Side,
    /// The rows of a grid.
    Rows,
    /// Its columns.
    Columns,
    /// The queries or the operations.
    Steps,
    /// The best tile, the largest colour, or the largest count.
    Value,
    /// More rows than columns.
    Tall,
    /// More columns than rows.
    Wide,
    /// Rows and columns differ in number.
    Oblong,
    /// The answer is another without this move, or without spreading this way.
    Needs(Move),
    /// The row or the column at this edge has a tile, or a cell that changes.
    Reaches(Move),
    /// Some operation paints a region in its own colour.
    SameColour,
}

impl Clue {
    /// The source of the evidence. The name in JSON, which never changes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Repair | Self::OtherEdit | Self::PartialEdit { .. } => "edit",
            Self::Crash(_) | Self::LeadsToCrash => "crash",
            Self::Hang => "hang",
            Self::Undefined(_) => "sanitizer",
            Self::Warning(_) => "compiler-warning",
            Self::Mistake(_) => "mistake",
            Self::WrongGrid | Self::InWrongMoves | Self::WrongMove(_) | Self::NotPutBack => "grid",
            Self::NeverCalled(_) | Self::NeverTaken | Self::OnlyOnFailures => "coverage",
            Self::Shared(_) => "shared",
        }
    }

    /// Whether it is worth a word where its line is not among the suspects.
    pub fn is_telling(&self) -> bool {
        match self {
            Self::PartialEdit { .. } => true,
            Self::Repair | Self::OtherEdit | Self::Mistake(_) => false,
            _ => !self.is_a_lead(),
        }
    }

    /// Whether it only says where to look, and so adds nothing to a repair.
    pub(crate) fn is_a_lead(&self) -> bool {
        matches!(
            self,
            Self::PartialEdit { .. } | Self::LeadsToCrash | Self::InWrongMoves | Self::WrongMove(_)
        )
    }

    pub(crate) fn at(self, line: impl Into<Option<usize>>) -> Evidence {
        Evidence { line: line.into(), clue: self }
    }
}

/// What becomes of one line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineChange {
    /// From 1.
    pub line: usize,
    /// The whole line, without its end.
    pub before: String,
    /// Any number of lines in its place.
    pub after: String,
}

impl LineChange {
    /// Those that turn `old` into `new`, but for lines that an edit has left blank.
    pub(crate) fn between(old: &Source, new: &Source) -> Vec<Self> {
        fn filled(source: &Source) -> (Vec<usize>, Vec<&str>) {
            (1..).zip(source.text.split('\n')).filter(|(_, line)| !line.trim().is_empty()).unzip()
        }
        let ((numbers, before), (_, after)) = (filled(old), filled(new));
        let mut becomes: Vec<_> = before.iter().map(|&line| vec![line]).collect();
        for operation in TextDiff::from_slices(&before, &after).ops() {
            let (tag, gone, come) = operation.as_tag_tuple();
            let mut come = after[come].iter().copied();
            match (tag, gone.end.checked_sub(1)) {
                (DiffTag::Equal, _) => {}
                (_, Some(last)) => {
                    gone.for_each(|line| becomes[line] = come.next().into_iter().collect());
                    becomes[last].extend(come);
                }
                (_, None) => {
                    becomes.iter_mut().take(1).for_each(|first| _ = first.splice(..0, &mut come));
                }
            }
        }
        let changes = numbers.into_iter().zip(before).zip(becomes);
        let changes = changes.map(|((line, before), after)| Self {
            line,
            before: before.to_owned(),
            after: after.join("\n"),
        });
        changes.filter(|change| change.before != change.after).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_be_changed_removed_or_followed_by_another() {
        let source = |text: &str| Source::new("", Language::Python, text.as_bytes());
        let changes =
            LineChange::between(&source("a\n\nb\nc\nd\ne\n"), &source("z\na\n\nB\nc\n  \ne\nf\n"));
        let changes: Vec<_> = changes.iter().map(|it| (it.line, &*it.before, &*it.after)).collect();
        assert_eq!(changes, [(1, "a", "z\na"), (3, "b", "B"), (5, "d", ""), (6, "e", "e\nf")]);
    }
}
