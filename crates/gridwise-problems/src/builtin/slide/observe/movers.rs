//! Finds the functions in which a 2048 program makes its moves, by watching what they do.
//!
//! A mover may be wrong in any way, so it is not known by its results. It is known by its place in
//! the run: every board that it is given is the first, or one that it has made. A function that
//! makes only a part of a move is also given boards that others have made.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridwise::Grid;

use super::turnings::{key, leads_to, tile_count};
use crate::model::{Call, Event, Role, Trace};

/// Later steps are not looked at when functions are compared.
const SAMPLE: usize = 60;

#[derive(Clone)]
pub struct Movers {
    pub roles: Vec<Role>,
    /// Whether the search makes its moves itself. A step then leads from the start of one call to
    /// the start of the next deeper one.
    pub are_the_search: bool,
}

/// What a mover made of a board.
pub struct Step<'t> {
    pub entry: &'t Event,
    /// The index of its call among the trace's.
    pub call: usize,
    /// In a search: how many deeper calls came before this one.
    pub turn: usize,
    /// The index of the event that ends it.
    pub end: usize,
    pub before: &'t Grid<u64>,
    /// `None` if no board was left.
    pub after: Option<&'t Grid<u64>>,
}

impl Step<'_> {
    /// Whether it does more than turn the board.
    fn changes(&self) -> bool {
        self.after.is_some_and(|after| key(after) != key(self.before))
    }

    fn merges(&self) -> bool {
        self.after.is_some_and(|after| tile_count(after) < tile_count(self.before))
    }

    pub fn is_legal(&self) -> bool {
        self.after.is_some_and(|after| leads_to(self.before, &key(after)))
    }
}

impl Movers {
    /// `trace` has every function's calls, in a run that began with `start`.
    pub fn of(trace: &Trace, start: &Grid<u64>) -> Option<Self> {
        Self::apart_from_the_search(trace, start).or_else(|| Self::in_the_search(trace, start))
    }

    fn apart_from_the_search(trace: &Trace, start: &Grid<u64>) -> Option<Self> {
        let (calls, nesting) = (trace.calls(), trace.nesting());
        let plain = calls.iter().map(|it| it.function).filter(|&it| !nesting.contains(&(it, it)));
        let changers = BTreeSet::from_iter(plain)
            .into_iter()
            .filter_map(|it| Some((it, role_of(it, trace, &calls)?)));
        let changers = BTreeMap::from_iter(changers);

        let mut by_caller: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
        for call in calls.iter().filter(|call| changers.contains_key(&call.function)) {
            let caller = call.caller.map(|it| calls[it].function);
            by_caller.entry(caller).or_default().insert(call.function);
        }
        let calls_one_of = |outer: usize, all: &BTreeSet<usize>| {
            all.iter().any(|&it| nesting.contains(&(outer, it)))
        };
        let all = BTreeSet::from_iter(changers.keys().copied());
        let innermost = all.iter().copied().filter(|&it| !calls_one_of(it, &all)).collect();
        let singles = all.iter().map(|&it| BTreeSet::from([it]));
        let groups = singles.chain(by_caller.into_values()).chain([innermost]);
        let groups = groups.filter(|group| !group.iter().any(|&it| calls_one_of(it, group)));
        let depth = |movers: &Self| {
            nesting.iter().filter(|(_, inner)| *inner == movers.roles[0].function).count()
        };
        groups
            .map(|group| Self {
                roles: group.iter().map(|it| changers[it]).collect(),
                are_the_search: false,
            })
            .filter(|movers| movers.make_whole_moves(trace, start))
            .max_by_key(|movers| (share_legal(&movers.steps(trace)), depth(movers)))
    }

    /// The recursion, with the slot whose boards are most often a move apart.
    pub fn in_the_search(trace: &Trace, start: &Grid<u64>) -> Option<Self> {
        let nesting = trace.nesting();
        let first = trace.events.iter().find(|it| nesting.contains(&(it.function, it.function)))?;
        let is_in_the_circle = |&&(outer, inner): &&(usize, usize)| {
            outer == first.function && nesting.contains(&(inner, outer))
        };
        let circle = Vec::from_iter(nesting.iter().filter(is_in_the_circle).map(|&(_, it)| it));
        let starts = first.grids.iter().filter(|(_, grid)| key(grid) == key(start));
        let with_slot = |&(slot, _): &(usize, _)| {
            let role = |&function| Role { function, entry: 1 << slot, exit: 0, arguments: 0 };
            Self { roles: circle.iter().map(role).collect(), are_the_search: true }
        };
        let moving = starts.map(with_slot).filter(|it| it.steps(trace).iter().any(Step::changes));
        moving.max_by_key(|it| share_legal(&it.steps(trace)))
    }

    fn make_whole_moves(&self, trace: &Trace, start: &Grid<u64>) -> bool {
        let steps = self.steps(trace);
        let mut known = HashSet::from([key(start)]);
        let is_closed = steps.iter().all(|step| {
            let is_known = known.contains(&key(step.before));
            known.extend(step.after.map(key));
            is_known
        });
        let merges =
            |role: &&Role| steps.iter().any(|it| it.entry.function == role.function && it.merges());
        let merging = self.roles.iter().filter(merges).count();
        // One function that slides and one that merges are closed too, but are no pair of equals.
        is_closed
            && match self.roles.len() {
                1 => true,
                4 => merging >= 3,
                count @ (2 | 3) => merging == count,
                _ => false,
            }
    }

    pub fn role(&self, function: usize) -> Option<&Role> {
        self.roles.iter().find(|role| role.function == function)
    }

    pub fn steps<'t>(&self, trace: &'t Trace) -> Vec<Step<'t>> {
        self.steps_among(trace, &trace.calls())
    }

    fn steps_among<'t>(&self, trace: &'t Trace, calls: &[Call]) -> Vec<Step<'t>> {
        let mut turns = vec![0; calls.len()];
        let step = |(index, call): (usize, &Call)| {
            let role = self.role(call.function)?;
            let (own, end, after) = if self.are_the_search {
                let mut outer = std::iter::successors(call.caller, |&it| calls[it].caller);
                let outer = outer.find(|&it| self.role(calls[it].function).is_some())?;
                (outer, call.entry, Some(trace.events[call.entry].own(role.entry)?))
            } else {
                (index, call.exit?, trace.events[call.exit?].own(role.exit))
            };
            turns[own] += 1;
            let entry = &trace.events[calls[own].entry];
            let before = entry.held(role.entry).filter(|it| tile_count(it) > 0)?;
            Some(Step { entry, call: own, turn: turns[own] - 1, end, before, after })
        };
        calls.iter().enumerate().filter_map(step).collect()
    }
}

/// In a thousand of the first few steps that differ.
fn share_legal(steps: &[Step]) -> usize {
    let mut seen = HashSet::new();
    let different =
        steps.iter().filter(|it| seen.insert((it.before.cells(), it.after.map(Grid::cells))));
    let sample = Vec::from_iter(different.filter(|it| it.changes()).take(SAMPLE));
    1000 * sample.iter().filter(|it| it.is_legal()).count() / sample.len().max(1)
}

/// The slots between which `function` comes nearest to a move. `None` if it changes no board.
fn role_of(function: usize, trace: &Trace, calls: &[Call]) -> Option<Role> {
    let ends = Vec::from_iter(trace.ends(calls, function));
    let slots = |side: usize| {
        BTreeSet::from_iter(ends.iter().flat_map(|it| &it[side].grids).map(|it| 1u32 << it.0))
    };
    let [entries, exits] = [0, 1].map(slots);
    let pairs = entries.iter().flat_map(|&entry| exits.iter().map(move |&exit| (entry, exit)));
    let rank = |(entry, exit): (u32, u32)| {
        let role = Role { function, entry, exit, arguments: 0 };
        let steps = Movers { roles: vec![role], are_the_search: false }.steps_among(trace, calls);
        // A scratch grid is empty at the first call, and a copy of the input never changes.
        let is_given = steps.first()?.entry.own(entry) == ends[0][0].own(entry)
            && steps.iter().any(|it| it.before != steps[0].before);
        // A slot that keeps the board it had is a backup, and no result.
        let is_written =
            exit == entry || ends.iter().any(|[start, end]| start.own(exit) != end.own(exit));
        let changes = steps.iter().filter(|it| it.changes()).count();
        (is_given && is_written && changes > 0).then(|| {
            ((share_legal(&steps), exit == 1, exit == entry, changes, Reverse(entry)), role)
        })
    };
    let (_, role) = pairs.filter_map(rank).max_by_key(|&(rank, _)| rank)?;
    // Slots that always agree are one grid, or copies that the function counts on.
    let alike = |side: usize, slots: &BTreeSet<u32>, own: u32| {
        slots
            .iter()
            .filter(|&&slot| ends.iter().all(|it| it[side].own(slot) == it[side].own(own)))
            .sum()
    };
    Some(Role { entry: alike(0, &entries, role.entry), exit: alike(1, &exits, role.exit), ..role })
}
