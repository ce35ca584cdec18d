//! What the hooks in a program's functions are told to do, and what they log.
//!
//! A hook sees a function's *slots*: the variables that may hold a grid, and as slot 0 its result.
//! Functions and slots are known by numbers, and sets of slots or of arguments by bit masks.

use std::collections::BTreeSet;

use gridwise::Grid;

/// The hooks reduce every argument and key by this.
const MODULUS: u64 = 1_000_003;

/// The orders for one run.
#[derive(Debug, Clone)]
pub struct Orders {
    /// The rows and columns of the grids to look for.
    pub shape: (usize, usize),
    /// The index of their first row and column.
    pub origin: usize,
    /// The program is ended after this many calls, unless it is being corrected.
    pub calls: usize,
    /// The functions that the orders are for. If there is none, they are for all.
    pub roles: Vec<Role>,
    /// What to do.
    pub action: Action,
}

/// Where one function gets its grid, and where it leaves it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Role {
    /// The function.
    pub function: usize,
    /// The slots at its entry.
    pub entry: u32,
    /// The slots at its exit.
    pub exit: u32,
    /// The arguments that tell which step it is to make.
    pub arguments: u32,
}

/// What the hooks do.
#[derive(Debug, Clone)]
pub enum Action {
    /// They log the grids.
    Watch,
    /// They also give each call the next of these grids, in place of its own.
    Plant(Vec<Grid<u64>>),
    /// They replace each call's result with the right one, and log nothing.
    Correct(Vec<Correction>),
}

/// How to make one kind of step by the problem's [`LineRule`].
#[derive(Debug, Clone)]
pub struct Correction {
    /// The function that makes it.
    pub function: usize,
    /// A hash of the arguments that tell those calls from its others.
    pub key: u64,
    /// For each line in turn, the indices of the cells that it is read from.
    pub reads: Vec<usize>,
    /// And of those that it is written to.
    pub writes: Vec<usize>,
}

/// Source code that makes a right step in `line`, an array of `length` numbers.
#[derive(Debug, Clone, Copy, Default)]
pub struct LineRule {
    /// Statements that are C and Java both.
    pub braces: &'static str,
    /// The same in Python, indented by one space.
    pub python: &'static str,
}

/// The log of one run.
#[derive(Debug, Default)]
pub struct Trace {
    /// In the order in which they happened.
    pub events: Vec<Event>,
    /// Whether the run ended with no error.
    pub has_finished: bool,
}

/// A function is entered or left.
#[derive(Debug)]
pub struct Event {
    /// Whether it is entered.
    pub is_entry: bool,
    /// The function.
    pub function: usize,
    /// At an entry, a number for each argument. That of an integer is its value.
    pub arguments: Vec<u64>,
    /// Each slot that holds a grid, with that grid. One that is planted is listed again after that.
    pub grids: Vec<(usize, Grid<u64>)>,
}

/// One call in a trace.
pub(crate) struct Call {
    pub function: usize,
    /// The indices of its events. It has no exit if the run ended first.
    pub entry: usize,
    pub exit: Option<usize>,
    /// The index of the call that made it.
    pub caller: Option<usize>,
}

impl Orders {
    /// A program keeps its cells from index 0, or from 1 inside a border.
    pub(crate) const ORIGINS: [usize; 2] = [0, 1];

    /// Orders to log every slot of every function.
    pub(crate) fn watching_all(shape: (usize, usize), origin: usize, calls: usize) -> Self {
        Self { shape, origin, calls, roles: Vec::new(), action: Action::Watch }
    }
}

impl Event {
    /// One number for the arguments in `mask`, as the hooks compute it.
    pub(crate) fn key(&self, mask: u32) -> u64 {
        let chosen = self.arguments.iter().enumerate().filter(|(place, _)| mask >> place & 1 == 1);
        chosen.fold(0, |key, (_, value)| (31 * key + value % MODULUS) % MODULUS)
    }

    /// The grid that the program itself had in one of `slots`.
    pub(crate) fn own(&self, slots: u32) -> Option<&Grid<u64>> {
        self.grids.iter().find(|(slot, _)| slots >> slot & 1 == 1).map(|(_, grid)| grid)
    }

    /// The grid that it goes on with.
    pub(crate) fn held(&self, slots: u32) -> Option<&Grid<u64>> {
        self.grids.iter().rfind(|(slot, _)| slots >> slot & 1 == 1).map(|(_, grid)| grid)
    }
}

impl Trace {
    /// The entry and the exit of each of `calls` that is to `function`, and has ended.
    pub(crate) fn ends(
        &self,
        calls: &[Call],
        function: usize,
    ) -> impl Iterator<Item = [&Event; 2]> {
        let own = calls.iter().filter(move |call| call.function == function);
        own.filter_map(|call| Some([call.entry, call.exit?].map(|it| &self.events[it])))
    }

    /// In the order of their entries.
    pub(crate) fn calls(&self) -> Vec<Call> {
        let (mut calls, mut under_way): (Vec<Call>, Vec<usize>) = Default::default();
        for (index, &Event { is_entry, function, .. }) in self.events.iter().enumerate() {
            if is_entry {
                calls.push(Call {
                    function,
                    entry: index,
                    exit: None,
                    caller: under_way.last().copied(),
                });
                under_way.push(calls.len() - 1);
            } else if let Some(depth) =
                under_way.iter().rposition(|&it| calls[it].function == function)
            {
                // The calls above it were left by an exception.
                calls[under_way[depth]].exit = Some(index);
                under_way.truncate(depth);
            }
        }
        calls
    }

    /// The pairs of functions of which the first calls the second, directly or not.
    pub(crate) fn nesting(&self) -> BTreeSet<(usize, usize)> {
        let calls = self.calls();
        let mut pairs = BTreeSet::new();
        for call in &calls {
            let outer = std::iter::successors(call.caller, |&it| calls[it].caller);
            pairs.extend(outer.take(MAX_DEPTH).map(|it| (calls[it].function, call.function)));
        }
        pairs
    }
}

/// A deep recursion has no new callers beyond this many.
const MAX_DEPTH: usize = 64;
