//! The 2048 search as people get it wrong.

use std::collections::HashMap;

use gridwise::slide::{Board, Move};

use super::Slide;
use super::tiles::{Again, Gaps, Style, Tiles, value};
use crate::{Mistake, Rival, RivalStep};

/// A prediction that would move more cells than this is not made.
const MOST_WORK: usize = 30_000_000;
/// With fewer moves left, a board is quicker to search than to look up.
const LEAST_REMEMBERED_MOVES: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Gaps(Gaps),
    Again(Again),
    FarEnd(u8),
    Depth(u32),
    Skips(Skip, Idle),
    Shares(Sharing, [Move; 4], Idle),
    /// Counts only merged tiles, starting from this exponent.
    StartsFrom(u8),
}

/// The moves that a search leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    Repeat,
    Reverse,
    Direction(Move),
    WithoutMerge,
}

/// Whether moves that change nothing are left out. That is sound alone, but alters what other flaws do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Idle {
    Played,
    Skipped,
}

/// What uses one board without restoring it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// The four moves from one position.
    Siblings,
    /// The whole recursion.
    Everything,
    /// Each whole sequence in turn.
    Sequences,
}

pub fn all(puzzle: Slide) -> Vec<(Mistake, Flaw)> {
    let mut flaws = Vec::new();
    flaws.extend(
        [Gaps::Stay, Gaps::Merge, Gaps::VanishLate, Gaps::Grow]
            .map(|gaps| (Mistake::GapsBlock, Flaw::Gaps(gaps))),
    );
    flaws.extend(
        [Again::Behind, Again::Ahead, Again::Either, Again::Passes]
            .map(|again| (Mistake::MergesTwice, Flaw::Again(again))),
    );
    flaws.extend((1..16).rev().map(|moves| (Mistake::MergesFromFarEnd, Flaw::FarEnd(moves))));
    flaws.extend((1..=2).map(|more| (Mistake::TooManyMoves, Flaw::Depth(puzzle.moves + more))));
    flaws.extend((1..puzzle.moves).rev().map(|fewer| (Mistake::TooFewMoves, Flaw::Depth(fewer))));
    let either = [Idle::Played, Idle::Skipped];
    flaws.extend(either.map(|idle| (Mistake::NeverRepeats, Flaw::Skips(Skip::Repeat, idle))));
    flaws.extend(either.map(|idle| (Mistake::NeverReverses, Flaw::Skips(Skip::Reverse, idle))));
    flaws.push((Mistake::NeedsMerge, Flaw::Skips(Skip::WithoutMerge, Idle::Played)));
    flaws.extend(Move::ALL.map(|toward| {
        (Mistake::MissesDirection, Flaw::Skips(Skip::Direction(toward), Idle::Played))
    }));
    flaws.extend([0, 1].map(|exponent| (Mistake::IgnoresStart, Flaw::StartsFrom(exponent))));
    let orders = (0..256).map(|n| [6, 4, 2, 0].map(|shift| Move::ALL[n >> shift & 3]));
    // Nothing can be remembered on a shared board, so a deep search is too slow to model.
    for order in orders
        .filter(|order| !puzzle.is_deep() && Move::ALL.iter().all(|toward| order.contains(toward)))
    {
        let kinds = [Sharing::Siblings, Sharing::Everything, Sharing::Sequences];
        flaws.extend(
            kinds.map(|sharing| (Mistake::SharedBoard, Flaw::Shares(sharing, order, Idle::Played))),
        );
        flaws.extend(
            kinds[..2].iter().map(|&sharing| {
                (Mistake::SharedBoard, Flaw::Shares(sharing, order, Idle::Skipped))
            }),
        );
    }
    flaws
}

#[derive(Default)]
struct Searcher {
    style: Style,
    depth: u32,
    skips: Vec<Skip>,
    skips_idle: bool,
    shares: Option<(Sharing, [Move; 4])>,
    starts_from: Option<u8>,
    seen: HashMap<(Tiles, u32, Option<Move>), u8>,
    work: usize,
}

impl Searcher {
    fn new(puzzle: Slide, flaws: &[Flaw]) -> Self {
        let mut searcher = Self { depth: puzzle.moves, ..Self::default() };
        for &flaw in flaws {
            searcher.skips_idle |=
                matches!(flaw, Flaw::Skips(_, Idle::Skipped) | Flaw::Shares(.., Idle::Skipped));
            match flaw {
                Flaw::Gaps(gaps) => searcher.style.gaps = gaps,
                Flaw::Again(again) => searcher.style.again = again,
                Flaw::FarEnd(moves) => searcher.style.far_end = moves,
                Flaw::Depth(depth) => searcher.depth = depth,
                Flaw::Skips(skip, _) => searcher.skips.push(skip),
                Flaw::Shares(sharing, order, _) => searcher.shares = Some((sharing, order)),
                Flaw::StartsFrom(exponent) => searcher.starts_from = Some(exponent),
            }
        }
        searcher
    }

    /// Makes the move and returns the exponent that it made, unless the search leaves it out.
    fn play(&mut self, tiles: &mut Tiles, last: Option<Move>, toward: Move) -> Option<u8> {
        let skipped = |skip: &Skip| match skip {
            Skip::Repeat => last == Some(toward),
            Skip::Reverse => last == Some(toward.opposite()),
            Skip::Direction(missed) => *missed == toward,
            Skip::WithoutMerge => false,
        };
        if self.skips.iter().any(skipped) || self.work > MOST_WORK {
            return None;
        }
        self.work += tiles.cells.len();
        let (before, made) =
            (self.skips_idle.then(|| tiles.clone()), tiles.play(toward, self.style));
        let needless =
            before.as_ref() == Some(tiles) || made == 0 && self.skips.contains(&Skip::WithoutMerge);
        (!needless).then_some(made)
    }

    /// The largest exponent that merges make from here.
    fn best(&mut self, tiles: &mut Tiles, left: u32, last: Option<Move>) -> u8 {
        let Some(fewer) = left.checked_sub(1) else { return 0 };
        let key = (left >= LEAST_REMEMBERED_MOVES && self.shares.is_none())
            .then(|| (tiles.clone(), left, last.filter(|_| !self.skips.is_empty())));
        if let Some(&best) = key.as_ref().and_then(|key| self.seen.get(key)) {
            return best;
        }
        let (mut best, mut board) = (0, tiles.clone());
        for toward in self.shares.map_or(Move::ALL, |(_, order)| order) {
            if self.shares.is_none() {
                board.cells.copy_from_slice(&tiles.cells);
            }
            if let Some(made) = self.play(&mut board, last, toward) {
                best = best.max(made).max(self.best(&mut board, fewer, Some(toward)));
            }
        }
        if let Some((Sharing::Everything, _)) = self.shares {
            *tiles = board;
        }
        self.seen.extend(key.map(|key| (key, best)));
        best
    }

    fn answer(&mut self, start: &Tiles) -> Option<u8> {
        let mut tiles = start.clone();
        let made = match self.shares {
            Some((Sharing::Sequences, order)) => {
                let depth = self.depth;
                let moves = (0..1usize << (2 * depth))
                    .flat_map(|n| (0..depth).rev().map(move |step| order[n >> (2 * step) & 3]));
                moves.filter_map(|toward| self.play(&mut tiles, None, toward)).fold(0, u8::max)
            }
            _ => self.best(&mut tiles, self.depth, None),
        };
        (self.work <= MOST_WORK).then(|| made.max(self.starts_from.unwrap_or(start.largest())))
    }

    /// Moves by which this search makes `2^goal`.
    fn path(&mut self, start: &Tiles, goal: u8) -> Vec<Move> {
        let (mut tiles, mut path) = (start.clone(), Vec::new());
        for left in (0..self.depth).rev() {
            let last = path.last().copied();
            let step = Move::ALL.into_iter().find_map(|toward| {
                self.work = 0;
                let mut next = tiles.clone();
                let made = self.play(&mut next, last, toward)?;
                (made.max(self.best(&mut next, left, Some(toward))) >= goal)
                    .then_some((toward, next))
            });
            let Some((toward, next)) = step.filter(|_| tiles.largest() < goal) else { break };
            path.push(toward);
            tiles = next;
        }
        path
    }
}

pub fn predict(puzzle: Slide, flaws: &[Flaw], board: &Board) -> Option<u64> {
    Searcher::new(puzzle, flaws).answer(&Tiles::of(board)).map(value)
}

/// Follows whichever side gets further, so that the other is seen to fall behind.
pub fn rival(puzzle: Slide, flaws: &[Flaw], board: &Board) -> Option<Rival> {
    let (mut searcher, mut tiles) = (Searcher::new(puzzle, flaws), Tiles::of(board));
    let answer = searcher.answer(&tiles)?;
    let mut path = match searcher.shares {
        _ if value(answer) <= puzzle.search().best_tile(board).tile => puzzle.path(board),
        Some((_, order)) => vec![order[3]; puzzle.moves as usize],
        None => searcher.path(&tiles, answer),
    };
    let mut steps = vec![RivalStep { caption: "Start".to_owned(), grid: Some(tiles.grid()) }];
    for (n, &toward) in path.iter().enumerate() {
        searcher.work = 0;
        let mut caption = format!("Move {}: {toward}", n + 1);
        for sibling in searcher
            .shares
            .iter()
            .flat_map(|(_, order)| order)
            .take_while(|&&sibling| sibling != toward)
        {
            tiles.play(*sibling, searcher.style);
            caption += &format!(", after {sibling} was not undone");
        }
        let last = n.checked_sub(1).map(|n| path[n]);
        if n as u32 == searcher.depth || searcher.play(&mut tiles, last, toward).is_none() {
            steps.push(RivalStep { caption: format!("It never tries {toward} here"), grid: None });
            break;
        }
        steps.push(RivalStep { caption, grid: Some(tiles.grid()) });
    }
    steps.last_mut()?.caption += &format!(". It answers {}", value(answer));
    path.truncate(puzzle.moves as usize);
    Some(Rival { steps, moves: Some(path) })
}
