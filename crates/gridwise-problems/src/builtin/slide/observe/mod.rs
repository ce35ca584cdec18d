//! Divides a 2048 program into its moves and its search, and tests each by itself.
//!
//! ```text
//! watch every function ─► movers ─► plant boards ─► which move each call means ─► every short line
//! ```
//!
//! A planted board only proposes an input. Every step that is shown comes from a plain run.

mod drill;
mod movers;
mod route;
mod turnings;
mod ways;

use std::collections::{BTreeSet, HashSet};

use drill::Drills;
use gridwise::Grid;
use gridwise::slide::Board;
use gridwise_messages::message;
use movers::{Movers, Step};
use turnings::{key, leads_to, tile_count};
use ways::Ways;

use super::SlideRules;
use super::tiles::read;
use crate::builtin::grids::size;
use crate::builtin::rules::Rules;
use crate::case::Input;
use crate::model::{self, Culprit, Debugger, LineRule, Observation, Orders, Trace, WrongStep};

/// A board on which every move merges, and goes on merging.
const BUSY: &str = "4  2 2 4 0  0 4 4 8  2 0 2 8  2 16 0 4";
/// The calls that are logged of all functions, and of the movers alone.
const CALLS_OF_ALL: usize = 900;
const CALLS_OF_MOVERS: usize = 2800;
/// The log of a larger board would be cut after a few moves.
const MAX_SIDE: usize = 8;
/// How many one-line boards are tried for a wrong step to show.
const EXAMPLES: usize = 4;

/// One move, toward the start of a line.
pub const RULE: LineRule = LineRule {
    braces: "int kept = 0; int open = -1; \
        for (int at = 0; at < length; at++) { \
            if (line[at] == 0) continue; \
            if (open >= 0 && line[open] == line[at]) { line[open] *= 2; open = -1; } \
            else { line[kept] = line[at]; open = kept++; } } \
        while (kept < length) line[kept++] = 0;",
    python: " tiles, moved = [tile for tile in line if tile], []\n \
        while tiles:\n  \
            tile = tiles.pop(0)\n  \
            moved.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)\n \
        line[:] = moved + [0] * (len(line) - len(moved))",
};

/// The program printed `output` for `failing`.
pub async fn moves(
    rules: SlideRules,
    debugger: &mut dyn Debugger,
    failing: &Input,
    output: &str,
) -> Option<Observation> {
    let start = read(BUSY);
    let busy = rules.input(&start);
    for origin in Orders::ORIGINS {
        let orders = Orders::watching_all(size(start.tiles()), origin, CALLS_OF_ALL);
        let trace = debugger.trace(&busy, &orders).await?;
        let mut grids = trace.events.iter().flat_map(|event| &event.grids);
        if !grids.any(|(_, grid)| key(grid) == key(start.tiles())) {
            continue;
        }
        let Some(movers) = Movers::of(&trace, start.tiles()) else { break };
        let Some(drills) = Drills::run(debugger, &busy, movers, origin).await? else { break };
        let inquiry = Inquiry { rules, debugger, origin, busy: (&trace, start.tiles()), drills };
        return inquiry.run(&read(&failing.text), output).await;
    }
    Some(Observation::default())
}

struct Inquiry<'i> {
    rules: SlideRules,
    debugger: &'i mut dyn Debugger,
    origin: usize,
    /// The trace of every function, and the board that it began with.
    busy: (&'i Trace, &'i Grid<u64>),
    drills: Drills,
}

impl Inquiry<'_> {
    async fn run(mut self, failing: &Board, output: &str) -> Option<Observation> {
        let trace = self.watch(failing).await?;
        let example = self.one_line_example().await?;
        let ways = &self.drills.ways;
        let (steps, busy) = (sound_steps(ways, &trace), sound_steps(ways, self.busy.0));
        let is_wrong = |step: &&Step| ways.is_plainly_wrong(step);
        let simplest =
            steps.iter().chain(&busy).filter(is_wrong).min_by_key(|it| tile_count(it.before));
        let wrong = example.or_else(|| shown(ways, simplest?));

        let mut seen =
            Observation { run: self.route(failing, &steps, output), ..Observation::default() };
        let search = Movers::in_the_search(self.busy.0, self.busy.1);
        let searched = search.as_ref().map_or(Vec::new(), |it| it.steps(self.busy.0));
        let is_stale = has_stale_steps(&searched);
        let nesting = self.busy.0.nesting();
        let functions = BTreeSet::from_iter(ways.movers.roles.iter().map(|role| role.function));
        let callees = nesting.iter().filter(|(outer, _)| functions.contains(outer)).map(|it| it.1);
        let reach = Vec::from_iter(&functions | &callees.collect());
        let has_faults = self.drills.marks.faults.iter().any(|&faults| faults > 0);
        // A wrong move may look like one from a stale board, so that must account for them all.
        let is_only_stale = ways.movers.are_the_search
            && stale_steps(&searched) == searched.iter().filter(|it| !it.is_legal()).count();
        if is_stale && wrong.is_none() && (!has_faults || is_only_stale) {
            seen.remarks.push(message!(clue_not_put_back));
        }
        if let Some((function, step)) = wrong {
            seen.culprits = self.culprits(function, &busy);
            seen.wrong_step = Some(step);
        } else if !has_faults && ways.movers.are_the_search {
            seen.innocent = Vec::from_iter(functions);
        } else if !has_faults {
            seen.remarks.push(message!(clue_moves_are_right));
            seen.culprits.extend(search.and_then(|it| self.lone_search(&it, &reach)));
            seen.innocent = reach.clone();
        }
        if has_faults && (seen.wrong_step.is_some() || is_stale && ways.movers.are_the_search) {
            seen.division = Some(Box::new(self.drills.reaching(reach)));
        }
        Some(seen)
    }

    /// The movers' calls on `board`, with nothing planted.
    async fn watch(&mut self, board: &Board) -> Option<Trace> {
        if board.side() > MAX_SIDE {
            return Some(Trace::default());
        }
        let all = Orders::watching_all(size(board.tiles()), self.origin, CALLS_OF_MOVERS);
        let orders = Orders { roles: self.drills.ways.movers.roles.clone(), ..all };
        self.debugger.trace(&self.rules.input(board), &orders).await
    }

    /// A wrong step from a board with one row or column, and the function that made it.
    async fn one_line_example(&mut self) -> Option<Option<(usize, WrongStep)>> {
        let lines = &self.drills.wrong_lines;
        // The simplest may be wrong only beside other lines.
        let tried = (0..EXAMPLES).filter_map(|turn| lines.get(turn * turn * turn)).cloned();
        for start in Vec::from_iter(tried) {
            let trace = self.watch(&Board::new(start.clone()).ok()?).await?;
            let ways = &self.drills.ways;
            let steps = sound_steps(ways, &trace);
            let wrong = steps.iter().filter(|step| ways.is_plainly_wrong(step));
            if let Some(step) = wrong.min_by_key(|it| (*it.before != start, tile_count(it.before)))
            {
                return Some(shown(ways, step));
            }
        }
        Some(None)
    }

    /// The way to the tile that the program printed if that is too large, and else to its first
    /// wrong move.
    fn route(&self, failing: &Board, steps: &[Step], output: &str) -> Option<model::FlawedRun> {
        let (ways, start) = (&self.drills.ways, failing.tiles());
        let best = self.rules.search().best_tile(failing).tile;
        let answer = output.trim().parse().ok().filter(|&tile: &u64| tile > best);
        let has_it = |step: &Step| {
            step.after.zip(answer).is_some_and(|(it, tile)| it.cells().contains(&tile))
        };
        let too_large =
            route::to(start, steps, ways, has_it).map(|run| model::FlawedRun { answer, ..run });
        let mut run =
            too_large.or_else(|| route::to(start, steps, ways, |it| ways.is_plainly_wrong(it)))?;
        run.moves.iter_mut().for_each(|moves| moves.truncate(self.rules.moves as usize));
        Some(run)
    }

    /// The movers that make wrong moves, and the functions that work for them alone.
    fn culprits(&self, first: usize, busy: &[Step]) -> Vec<Culprit> {
        let (Drills { ways, marks, .. }, trace) = (&self.drills, self.busy.0);
        let is_wrong = |step: &&Step| ways.kind_of(step).is_some_and(|kind| marks.faults[kind] > 0);
        let (wrong, right): (Vec<_>, Vec<_>) = busy.iter().partition(is_wrong);
        let calls = trace.calls();
        let helpers = |steps: &[&Step]| {
            let during = |step: &&Step| trace.events[calls[step.call].entry..step.end].iter();
            BTreeSet::from_iter(steps.iter().flat_map(during).map(|event| event.function))
        };
        // A function that only copies or turns a board has been seen to do so rightly.
        let keeps_its_board = |function: usize| {
            trace.ends(&calls, function).map(|ends| ends.map(|it| &it.grids)).all(
                |[given, left]| {
                    !given.is_empty()
                        && left
                            .iter()
                            .all(|(_, grid)| given.iter().any(|(_, it)| key(it) == key(grid)))
                },
            )
        };
        let others = BTreeSet::from_iter(
            wrong.iter().map(|step| step.entry.function).filter(|&it| it != first),
        );
        let movers = [first].into_iter().chain(others);
        let movers =
            movers.map(|function| Culprit { function, reason: message!(function_moves_wrongly) });
        let helpers = (&helpers(&wrong) - &helpers(&right)).into_iter();
        let helpers = helpers.filter(|&it| ways.movers.role(it).is_none() && !keeps_its_board(it));
        movers
            .chain(helpers.map(|function| Culprit { function, reason: message!(function_helps) }))
            .collect()
    }

    /// The search's function, if it loses its board, and no other function could have done that.
    fn lone_search(&self, search: &Movers, innocent: &[usize]) -> Option<Culprit> {
        let ([role], trace) = (&search.roles[..], self.busy.0) else { return None };
        let nesting = trace.nesting();
        let mut callees = nesting.iter().filter(|it| it.0 == role.function).map(|it| it.1);
        let calls = trace.calls();
        let only_reads = |function: usize| {
            trace
                .ends(&calls, function)
                .map(|ends| ends.map(|it| &it.grids))
                .all(|[given, left]| given == left && given.len() == 1)
        };
        let is_alone =
            callees.all(|it| it == role.function || innocent.contains(&it) || only_reads(it));
        let reason = message!(function_loses_the_board);
        (is_alone && has_stale_steps(&search.steps(trace)))
            .then_some(Culprit { function: role.function, reason })
    }
}

/// The steps whose first board is surely the one that was moved. A search that does not put its
/// board back has that only for the first move of each call.
fn sound_steps<'t>(ways: &Ways, trace: &'t Trace) -> Vec<Step<'t>> {
    let mut steps = ways.movers.steps(trace);
    if ways.movers.are_the_search && has_stale_steps(&steps) {
        steps.retain(|step| step.turn == 0);
    }
    steps
}

/// Whether a search seems to go on from boards that its deeper calls have left.
fn has_stale_steps(steps: &[Step]) -> bool {
    let (stale, mut first) = (stale_steps(steps), steps.iter().filter(|it| it.turn == 0));
    // A wrong move can look stale by chance, but then some first moves are wrong too.
    stale > 0 && (first.all(Step::is_legal) || 4 * stale > steps.len())
}

/// How many later moves of a search's calls are right, but for a board that a deeper call left.
fn stale_steps(steps: &[Step]) -> usize {
    let is_stale = |(index, step): (usize, &Step)| {
        let first = steps[..index].iter().position(|it| it.call == step.call);
        let since = first.map_or(&[][..], |first| &steps[first..index]);
        let mut seen = HashSet::new();
        let mut left =
            since.iter().rev().filter_map(|it| it.after).filter(|it| seen.insert(it.cells()));
        !since.is_empty()
            && !step.is_legal()
            && step
                .after
                .is_some_and(|after| left.by_ref().take(8).any(|it| leads_to(it, &key(after))))
    };
    steps.iter().enumerate().filter(|&it| is_stale(it)).count()
}

fn shown(ways: &Ways, step: &Step) -> Option<(usize, WrongStep)> {
    let way = ways.meant(step);
    let wrong = WrongStep {
        heading: message!(report_wrong_move, way = model::way(way.toward)),
        before: step.before.clone(),
        expected: way.of(step.before)?,
        actual: step.after?.clone(),
    };
    Some((step.entry.function, wrong))
}
