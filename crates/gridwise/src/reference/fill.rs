//! The fill rule: one stack search an operation.

use super::Visits;
use crate::fill::{Connectivity, Problem};
use crate::neighbours::neighbours;
use crate::{Grid, Position};

/// An image that fills are applied to one at a time.
#[derive(Debug, Clone)]
pub struct Painter<T> {
    image: Grid<T>,
    connectivity: Connectivity,
    visits: Visits,
    stack: Vec<Position>,
}

impl<T: Clone + PartialEq> Painter<T> {
    /// Starts from `image`.
    pub fn new(image: Grid<T>, connectivity: Connectivity) -> Self {
        Self { visits: Visits::new(image.shape), image, connectivity, stack: Vec::new() }
    }

    /// Repaints the region at `at` and reports each pixel that changes, in O(those pixels).
    ///
    /// # Panics
    /// If `at` is outside the image.
    pub fn fill(&mut self, at: Position, colour: T, report: impl FnMut(Position)) {
        let old = self.image[at].clone();
        if old != colour {
            self.fill_where(at, colour, |pixel| *pixel == old, report);
        }
    }

    /// Repaints and reports every pixel joined to `at` through pixels that `belong`.
    pub(crate) fn fill_where(
        &mut self,
        at: Position,
        colour: T,
        belongs: impl Fn(&T) -> bool,
        mut report: impl FnMut(Position),
    ) {
        let shape = self.image.shape;
        self.visits.begin_search();
        self.visits.first(self.image.offset(at));
        self.stack.extend(belongs(&self.image[at]).then_some(at));
        while let Some(at) = self.stack.pop() {
            self.image[at] = colour.clone();
            report(at);
            // `for_each` compiles to a tighter loop than `for`, and a baseline must not be slow.
            neighbours((shape.rows, shape.columns), at, self.connectivity).for_each(|next| {
                let index = shape.index_inside(next);
                if belongs(&self.image.cells[index]) && self.visits.first(index) {
                    self.stack.push(next);
                }
            });
        }
    }

    /// The image as it stands.
    pub fn image(&self) -> &Grid<T> {
        &self.image
    }
}

/// The image after all operations, in O(operations × pixels).
pub fn solve(problem: &Problem, connectivity: Connectivity) -> Grid<u32> {
    let mut painter = Painter::new(problem.image().clone(), connectivity);
    for (at, colour) in problem.operations() {
        painter.fill(at, colour, |_| ());
    }
    painter.image
}
