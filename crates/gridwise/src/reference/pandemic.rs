//! The pandemic rule: one breadth-first search a query.

use super::Visits;
use crate::neighbours::{Connectivity, neighbours};
use crate::pandemic::Problem;
use crate::{Grid, Position};

/// One cell that a query triggered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trigger {
    /// The cell.
    pub at: Position,
    /// How many cells the chain passed through to get here: 0 for the queried cell.
    pub wave: u32,
    /// Whether the cell gained 1. If not, it was full and passed the query on.
    pub gained: bool,
}

/// A grid that queries are applied to one at a time.
#[derive(Debug, Clone)]
pub struct Outbreak {
    counts: Grid<u32>,
    max_virus: u32,
    visits: Visits,
    queue: Vec<(Position, u32)>,
}

impl Outbreak {
    /// The problem's grid before its first query.
    pub fn new(problem: &Problem) -> Self {
        let shape = problem.shape();
        Self::resume(Grid { shape, cells: vec![0; shape.cells()] }, problem.max_virus())
    }

    /// Goes on from counts that earlier queries left.
    pub fn resume(counts: Grid<u32>, max_virus: u32) -> Self {
        Self { visits: Visits::new(counts.shape), counts, max_virus, queue: Vec::new() }
    }

    /// Applies one query and reports each cell it triggers, wave by wave, in O(those cells).
    ///
    /// # Panics
    /// If `at` is outside the grid.
    pub fn query(&mut self, at: Position, mut report: impl FnMut(Trigger)) {
        let shape = self.counts.shape;
        self.visits.begin_search();
        self.visits.first(self.counts.offset(at));
        self.queue.clear();
        self.queue.push((at, 0));
        let mut head = 0;
        while let Some(&(at, wave)) = self.queue.get(head) {
            head += 1;
            let count = &mut self.counts.cells[shape.index_inside(at)];
            let gained = *count < self.max_virus;
            report(Trigger { at, wave, gained });
            if gained {
                *count += 1;
                continue;
            }
            // `for_each` compiles to a tighter loop than `for`, and a baseline must not be slow.
            neighbours((shape.rows, shape.columns), at, Connectivity::Four).for_each(|next| {
                if self.visits.first(shape.index_inside(next)) {
                    self.queue.push((next, wave + 1));
                }
            });
        }
    }

    /// The grid as it stands.
    pub fn counts(&self) -> &Grid<u32> {
        &self.counts
    }
}

/// The grid after all queries, in O(queries × cells).
pub fn solve(problem: &Problem) -> Grid<u32> {
    let mut outbreak = Outbreak::new(problem);
    for at in problem.queries() {
        outbreak.query(at, |_| ());
    }
    outbreak.counts
}
