//! Programmers, "판데믹": counts that grow by chain reaction.

mod cases;
mod cuts;
mod flaws;

use gridwise::pandemic::Problem;
use gridwise::reference::pandemic::Outbreak;
use gridwise::{Position, text};

use super::{NEVER_ENDS, Shape, grid_text, written};
use crate::puzzle::{Hazard, Rng, Stage};
use crate::{Mistake, Puzzle, Rival};

const SIDE: usize = 20;
const MAX_VIRUS: u32 = 100;
const QUERIES: usize = 400;

/// The pandemic problem.
pub struct Pandemic;

fn problem(
    (rows, columns): Shape,
    max_virus: u32,
    queries: impl IntoIterator<Item = Position>,
) -> Problem {
    let mut problem = Problem::new(rows, columns, max_virus).expect("a small, non-empty grid");
    queries.into_iter().for_each(|at| problem.push(at).expect("a position in the grid"));
    problem
}

fn shape(input: &Problem) -> Shape {
    (input.rows(), input.columns())
}

impl Puzzle for Pandemic {
    type Input = Problem;
    type Flaw = flaws::Flaw;

    const LIMITS: &str = "sides of 1-20, max_virus of 1-100 and 1-400 queries";
    const TAKES_FUNCTION: bool = true;

    fn text(input: &Problem) -> String {
        written(|out| text::write_pandemic(out, input))
    }

    fn is_legal(input: &Problem) -> bool {
        input.rows().max(input.columns()) <= SIDE
            && input.max_virus() <= MAX_VIRUS
            && (1..=QUERIES).contains(&input.queries().len())
    }

    fn is_large(&self, input: &Problem) -> bool {
        input.rows() * input.columns() * input.queries().len() > 20_000
    }

    fn answer(&self, input: &Problem) -> String {
        grid_text(&input.solve())
    }

    fn cases(&self, stage: Stage, rng: &mut Rng) -> Vec<Problem> {
        match stage {
            Stage::Edge => cases::edge(),
            Stage::Random => cases::random(rng),
            Stage::Tight => cases::tight(rng),
            Stage::Largest => cases::largest(rng),
        }
    }

    fn smaller(input: &Problem) -> impl Iterator<Item = Problem> + Send {
        cuts::smaller(input)
    }

    fn flaws(&self) -> Vec<(Mistake, Self::Flaw)> {
        flaws::all()
    }

    fn predict(&self, flaws: &[Self::Flaw], input: &Problem) -> Option<String> {
        flaws::run(flaws, input, |_| ()).as_ref().map(grid_text)
    }

    fn rival(&self, flaws: &[Self::Flaw], input: &Problem) -> Option<Rival> {
        Some(flaws::rival(flaws, input))
    }

    fn hazards(&self, input: &Problem) -> Vec<Hazard<Problem>> {
        let (mut outbreak, mut grids) = (Outbreak::new(input), Vec::new());
        let first_chain = input.queries().position(|at| {
            grids.push(outbreak.counts().clone());
            let mut full = 0;
            outbreak.query(at, |trigger| full += usize::from(!trigger.gained));
            full > 1
        });
        let hazard = |queries| Hazard {
            mistake: Mistake::NoVisited,
            without: problem(shape(input), input.max_virus(), input.queries().take(queries)),
            endless_on: Some(problem((1, 2), 1, [(0, 0).into(); 3])),
            rival: Rival::through(&grids, "query", Some(NEVER_ENDS)),
        };
        first_chain.map(hazard).into_iter().collect()
    }
}
