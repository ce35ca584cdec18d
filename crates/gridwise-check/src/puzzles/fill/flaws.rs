//! The fill rule as people get it wrong.

use gridwise::Grid;
use gridwise::fill::{Connectivity, Problem};
use gridwise::reference::fill::Painter;

use crate::puzzles::{LEAVES_THE_GRID, Misread, grid, grid_text, shape};
use crate::{Mistake, Rival};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Diagonal,
    Everywhere,
    Misread(Misread),
    /// Paints zeros. The input sits after them, and may be printed too.
    Appended(Printed),
    /// Prints rows as lists: all in one list if `nested`, and as Node.js spaces them if `padded`.
    Lists {
        nested: bool,
        padded: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Printed {
    Not,
    Below,
    Beside,
}

pub fn all() -> Vec<(Mistake, Flaw)> {
    let mut flaws = vec![
        (Mistake::Diagonal, Flaw::Diagonal),
        (Mistake::IgnoresConnection, Flaw::Everywhere),
        (Mistake::SwappedAxes, Flaw::Misread(Misread::Swapped)),
        (Mistake::ZeroBased, Flaw::Misread(Misread::ZeroBased)),
    ];
    flaws.extend(
        [Printed::Not, Printed::Below, Printed::Beside]
            .map(|input| (Mistake::RowsAppended, Flaw::Appended(input))),
    );
    let lists = [(false, false), (true, false), (false, true)];
    flaws.extend(
        lists.map(|(nested, padded)| (Mistake::PrintsList, Flaw::Lists { nested, padded })),
    );
    flaws
}

/// The final image, reporting the one before each operation.
fn run(flaws: &[Flaw], input: &Problem, mut report: impl FnMut(&Grid<u32>)) -> Option<Grid<u32>> {
    let shape = shape(input.image());
    let connectivity =
        if flaws.contains(&Flaw::Diagonal) { Connectivity::Eight } else { Connectivity::Four };
    let blank = flaws.iter().any(|flaw| matches!(flaw, Flaw::Appended(_)));
    let mut painter = Painter::new(
        if blank { grid(shape, |_, _| 0) } else { input.image().clone() },
        connectivity,
    );
    let habits = flaws
        .iter()
        .filter_map(|flaw| if let Flaw::Misread(habit) = flaw { Some(*habit) } else { None });
    for (at, colour) in input.operations() {
        report(painter.image());
        let at = Misread::apply(habits.clone(), shape, at)?;
        if flaws.contains(&Flaw::Everywhere) {
            let old = painter.image();
            let new = grid(shape, |row, column| {
                Some(old[(row, column)]).filter(|&pixel| pixel != old[at]).unwrap_or(colour)
            });
            painter = Painter::new(new, connectivity);
        } else {
            painter.fill(at, colour, |_| ());
        }
    }
    Some(painter.image().clone())
}

pub fn predict(flaws: &[Flaw], input: &Problem) -> Option<String> {
    let mut image = run(flaws, input, |_| ())?;
    let unpainted = input.image().iter_rows();
    if flaws.contains(&Flaw::Appended(Printed::Below)) {
        image = Grid::from_rows(image.iter_rows().chain(unpainted).map(<[u32]>::to_vec)).ok()?;
    } else if flaws.contains(&Flaw::Appended(Printed::Beside)) {
        image = Grid::from_rows(
            image.iter_rows().zip(unpainted).map(|(left, right)| [left, right].concat()),
        )
        .ok()?;
    }
    let lists = || image.iter_rows().map(|row| format!("{row:?}")).collect::<Vec<_>>();
    Some(match flaws.iter().find(|flaw| matches!(flaw, Flaw::Lists { .. })) {
        Some(Flaw::Lists { nested: true, .. }) => format!("[{}]", lists().join(", ")),
        Some(Flaw::Lists { padded: true, .. }) => {
            lists().join("\n").replace('[', "[ ").replace(']', " ]")
        }
        Some(_) => lists().join("\n"),
        None => grid_text(&image),
    })
}

pub fn rival(flaws: &[Flaw], input: &Problem) -> Option<Rival> {
    if let [Flaw::Lists { .. }] = flaws {
        return None;
    }
    let mut images = Vec::new();
    let last = run(flaws, input, |image| images.push(image.clone()));
    let fails = last.is_none().then_some(LEAVES_THE_GRID);
    images.extend(last);
    Some(Rival::through(&images, "operation", fails))
}
