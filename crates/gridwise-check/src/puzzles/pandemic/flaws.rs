//! The pandemic rule as people get it wrong.

use std::collections::VecDeque;

use gridwise::pandemic::Problem;
use gridwise::{Grid, Position};

use super::shape;
use crate::puzzles::{LEAVES_THE_GRID, Misread, Shape, grid, neighbours};
use crate::{Mistake, Rival};

const SAMPLE: Shape = (3, 4);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    NoChain,
    Diagonal,
    Misread(Misread),
    /// Uses the sample's shape for the array, and perhaps for the `bounds` too.
    FixedSize {
        bounds: bool,
    },
    /// Marks only the cells that spread.
    Twice(Again),
    /// Spreads from a cell that it has just filled: the `queried` one, the `others`, or both.
    Early {
        queried: bool,
        others: bool,
    },
    Kept(Marks),
}

/// What happens to a cell that is touched again after it has filled in the same query.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Again {
    Nothing,
    Spreads,
    Overflows,
}

/// Which marks outlive a query, and whether they stop a query on a marked cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marks {
    on_queried_gain: bool,
    on_other_gains: bool,
    stop_queries: bool,
}

pub fn all() -> Vec<(Mistake, Flaw)> {
    let mut flaws = vec![
        (Mistake::NoChain, Flaw::NoChain),
        (Mistake::Diagonal, Flaw::Diagonal),
        (Mistake::SwappedAxes, Flaw::Misread(Misread::Swapped)),
        (Mistake::ZeroBased, Flaw::Misread(Misread::ZeroBased)),
    ];
    flaws.extend([false, true].map(|bounds| (Mistake::FixedSize, Flaw::FixedSize { bounds })));
    flaws.extend(
        [Again::Nothing, Again::Spreads, Again::Overflows]
            .map(|again| (Mistake::CountsTwice, Flaw::Twice(again))),
    );
    let early = [(true, true), (false, true), (true, false)];
    flaws.extend(
        early.map(|(queried, others)| (Mistake::SpreadsEarly, Flaw::Early { queried, others })),
    );
    for (on_queried_gain, on_other_gains) in [(true, true), (false, true), (false, false)] {
        let marks = [false, true].map(|stop_queries| Marks {
            on_queried_gain,
            on_other_gains,
            stop_queries,
        });
        flaws.extend(marks.map(|marks| (Mistake::VisitedKept, Flaw::Kept(marks))));
    }
    flaws
}

struct World<'a> {
    flaws: &'a [Flaw],
    max_virus: u32,
    bounds: Shape,
    counts: Grid<u32>,
    /// The marks that earlier queries left.
    kept: Grid<bool>,
}

impl World<'_> {
    fn query(&mut self, queried: Position) -> Option<()> {
        let (mut twice, mut early, mut marks) = (None, (false, false), None);
        for &flaw in self.flaws {
            match flaw {
                Flaw::Twice(again) => twice = Some(again),
                Flaw::Early { queried, others } => early = (queried, others),
                Flaw::Kept(kept) => marks = Some(kept),
                _ => {}
            }
        }
        let (before, mut visited) = (self.counts.clone(), self.kept.clone());
        let mut queue = VecDeque::from([(queried, true)]);
        while let Some((at, is_queried)) = queue.pop_front() {
            (at.row < before.rows() && at.column < before.columns()).then_some(())?;
            if visited[at] && (!is_queried || marks.is_some_and(|marks| marks.stop_queries)) {
                continue;
            }
            let just_filled = before[at] < self.max_virus && self.counts[at] >= self.max_virus;
            let gains =
                self.counts[at] < self.max_virus || just_filled && twice == Some(Again::Overflows);
            self.counts[at] += u32::from(gains);
            let spreads = if gains {
                self.counts[at] == self.max_virus && if is_queried { early.0 } else { early.1 }
            } else {
                !just_filled || twice == Some(Again::Spreads)
            };
            visited[at] |= spreads || twice.is_none();
            self.kept[at] |= marks.is_some_and(|marks| {
                spreads || if is_queried { marks.on_queried_gain } else { marks.on_other_gains }
            });
            if spreads && (is_queried || !self.flaws.contains(&Flaw::NoChain)) {
                queue.extend(
                    neighbours(self.bounds, at, self.flaws.contains(&Flaw::Diagonal))
                        .map(|next| (next, false)),
                );
            }
        }
        Some(())
    }
}

/// The final grid, reporting the one before each query.
pub fn run(
    flaws: &[Flaw],
    input: &Problem,
    mut report: impl FnMut(&Grid<u32>),
) -> Option<Grid<u32>> {
    let fixed = flaws.iter().any(|flaw| matches!(flaw, Flaw::FixedSize { .. }));
    let array = if fixed { SAMPLE } else { shape(input) };
    let bounds =
        if flaws.contains(&Flaw::FixedSize { bounds: true }) { SAMPLE } else { shape(input) };
    let (counts, kept) = (grid(array, |_, _| 0), grid(array, |_, _| false));
    let mut world = World { flaws, max_virus: input.max_virus(), bounds, counts, kept };
    let habits = flaws
        .iter()
        .filter_map(|flaw| if let Flaw::Misread(habit) = flaw { Some(*habit) } else { None });
    for at in input.queries() {
        report(&world.counts);
        world.query(Misread::apply(habits.clone(), array, at)?)?;
    }
    Some(world.counts)
}

pub fn rival(flaws: &[Flaw], input: &Problem) -> Rival {
    let mut grids = Vec::new();
    let last = run(flaws, input, |counts| grids.push(counts.clone()));
    let fails = last.is_none().then_some(LEAVES_THE_GRID);
    grids.extend(last);
    Rival::through(&grids, "query", fails)
}
