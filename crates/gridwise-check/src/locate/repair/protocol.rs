//! Writes the orders for a program's hooks, and reads their log.

use gridwise::Grid;
use gridwise_problems::model::{Action, Correction, Event, Orders, Role, Trace};
use gridwise_source::instrument::record;

use crate::runner::{Ending, Run};

/// `orders` as the hooks read them.
pub fn numbers(Orders { shape, origin, calls, roles, action }: &Orders) -> String {
    let correction = |Correction { function, key, reads, writes }: &Correction| {
        let cells = reads.iter().chain(writes).map(|&cell| cell as u64);
        Vec::from_iter([*function as u64, *key].into_iter().chain(cells))
    };
    let (action, data) = match action {
        Action::Watch => (0, Vec::new()),
        Action::Plant(grids) => (1, grids.iter().flat_map(Grid::cells).copied().collect()),
        Action::Correct(all) => (2, all.iter().flat_map(correction).collect()),
    };
    let head = [shape.0, shape.1, *origin, *calls, action, roles.len()].map(|it| it as u64);
    let role = |&Role { function, entry, exit, arguments }| {
        [function as u64, entry.into(), exit.into(), arguments.into()]
    };
    let all = head.into_iter().chain(roles.iter().flat_map(role)).chain(data);
    Vec::from_iter(all.map(|number| number.to_string())).join(" ")
}

/// The lines of a log. One that was too long to keep whole is good up to the cut.
fn lines(run: &Run) -> impl Iterator<Item = &str> {
    let (kept, _) = run.stderr.split_once(crate::runner::OMISSION).unwrap_or((&run.stderr, ""));
    let is_cut = kept.len() < run.stderr.len();
    kept.lines().take(kept.lines().count() - usize::from(is_cut))
}

fn event(line: &str, (rows, columns): (usize, usize)) -> Option<Event> {
    let numbers = record(line, "hook")?;
    let (&[is_entry, function, count], rest) = numbers.split_first_chunk()?;
    let (arguments, grids) = rest.split_at_checked(count as usize)?;
    let grid = |numbers: &[u64]| {
        let grid = Grid::from_fn(rows, columns, |at| numbers[1 + at.row * columns + at.column]);
        Some(numbers[0] as usize).filter(|&slot| slot < u32::BITS as usize).zip(grid.ok())
    };
    Some(Event {
        is_entry: is_entry == 1,
        function: function as usize,
        arguments: arguments.iter().copied().take(u8::BITS as usize).collect(),
        grids: grids.chunks_exact(1 + rows * columns).filter_map(grid).collect(),
    })
}

pub fn trace(run: &Run, orders: &Orders) -> Trace {
    let events = lines(run).filter_map(|line| event(line, orders.shape)).collect();
    Trace { events, has_finished: run.ending == Ending::Finished }
}

/// Each probe that ran, with the index of the event that followed its first hit.
pub fn first_hits(run: &Run, orders: &Orders) -> Vec<(usize, usize)> {
    let (mut hits, mut events) = (Vec::new(), 0);
    for line in lines(run) {
        events += usize::from(event(line, orders.shape).is_some());
        hits.extend(record(line, "hit").and_then(|it| Some((*it.first()? as usize, events))));
    }
    hits
}
