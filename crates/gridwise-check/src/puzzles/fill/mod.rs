//! Softeer 6265: many flood fills on one image.

mod cases;
mod cuts;
mod flaws;

use gridwise::fill::{Connectivity, Problem};
use gridwise::reference::fill::Painter;
use gridwise::{Grid, Position, text};

use super::{NEVER_ENDS, grid, grid_text, shape, written};
use crate::puzzle::{Hazard, Rng, Stage};
use crate::{Mistake, Puzzle, Rival};

const SIDE: usize = 128;
const COLOUR: u32 = 1_000_000_000;
const OPERATIONS: usize = 500;
/// No runtime's stack is too small for a search of fewer pixels.
const LEAST_DEEP_REGION: usize = 200;

/// The fill problem.
pub struct Fill;

type Operation = (Position, u32);

fn problem(image: Grid<u32>, operations: impl IntoIterator<Item = Operation>) -> Problem {
    let mut problem = Problem::new(image);
    for (at, colour) in operations {
        problem.push(at, colour).expect("a position in the image");
    }
    problem
}

fn painter(image: &Grid<u32>) -> Painter<u32> {
    Painter::new(image.clone(), Connectivity::Four)
}

impl Puzzle for Fill {
    type Input = Problem;
    type Flaw = flaws::Flaw;

    const LIMITS: &str = "sides of 1-128, colours of 1-1000000000 and 1-500 operations";

    fn text(input: &Problem) -> String {
        written(|out| text::write_fill(out, input))
    }

    fn is_legal(input: &Problem) -> bool {
        let image = input.image();
        let mut colours =
            image.cells().iter().copied().chain(input.operations().map(|(_, colour)| colour));
        image.rows().max(image.columns()) <= SIDE
            && (1..=OPERATIONS).contains(&input.operations().len())
            && colours.all(|colour| (1..=COLOUR).contains(&colour))
    }

    fn is_large(&self, input: &Problem) -> bool {
        input.image().cells().len() * input.operations().len() > 100_000
    }

    fn answer(&self, input: &Problem) -> String {
        grid_text(&input.clone().solve(Connectivity::Four))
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
        flaws::predict(flaws, input)
    }

    fn rival(&self, flaws: &[Self::Flaw], input: &Problem) -> Option<Rival> {
        flaws::rival(flaws, input)
    }

    fn hazards(&self, input: &Problem) -> Vec<Hazard<Problem>> {
        let mut painter = painter(input.image());
        let (mut images, mut areas) = (Vec::new(), Vec::new());
        for (at, colour) in input.operations() {
            images.push(painter.image().clone());
            let mut area = 0;
            painter.fill(at, colour, |_| area += 1);
            areas.push(area);
        }

        let same_colour = areas.iter().position(|&area| area == 0).map(|first| {
            let mut changes: Vec<_> = input
                .operations()
                .zip(&areas)
                .filter(|(_, area)| **area > 0)
                .map(|(operation, _)| operation)
                .collect();
            if changes.is_empty() {
                changes.extend(
                    input.operations().take(1).map(|(at, colour)| (at, colour % COLOUR + 1)),
                );
            }
            Hazard {
                mistake: Mistake::SameColourLoop,
                without: problem(input.image().clone(), changes),
                endless_on: Some(problem(grid((2, 2), |_, _| 1), [((0, 0).into(), 1)])),
                rival: Rival::through(&images[..=first], "operation", Some(NEVER_ENDS)),
            }
        });
        let largest = areas.iter().copied().max().filter(|&area| area >= LEAST_DEEP_REGION);
        let deep = areas.iter().position(|&area| Some(area) == largest).map(|first| {
            let specks = grid(shape(input.image()), |row, column| 1 + (row + column) as u32 % 2);
            Hazard {
                mistake: Mistake::DeepRecursion,
                without: problem(
                    specks,
                    input.operations().zip(3..).map(|((at, _), colour)| (at, colour)),
                ),
                endless_on: None,
                rival: Rival::through(&images[..=first], "operation", Some("overflows its stack")),
            }
        });
        same_colour.into_iter().chain(deep).collect()
    }
}
