//! A query on a cluster of full cells adds 1 to every cell on its rim. Instead of walking the
//! rim, the engine advances the cluster's *clock*.
//!
//! A rim cell stores its count less the clocks around it, so it keeps up for free, and sets an
//! alarm for the time at which it will be full.
//!
//! ```text
//!   . s . . .     # a member of a tracked cluster
//!   s # S # s     s sole: one cluster feeds it, so its alarm is exact
//!   . s . s .     S shared: it has each cluster wake it after a quarter of what remains
//! ```
//!
//! Tracking has a price, so a cluster stays *loose* (mere plain cells at `max_virus`) until a
//! query finds it too large to search.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::Problem;
use super::alarms::{Alarm, Alarms};
use super::cell::{Cell, Level};
use crate::fallible::{List, zeroed};
use crate::union_find::UnionFind;
use crate::{Grid, halt};

/// The queries, or joining cells, whose memory is asked for ahead of need, so that their misses
/// overlap. That is more than a core keeps in flight, and their lines stay in its nearest cache.
const FETCH_AHEAD: usize = 64;
/// A grid this large is not in the cache, so cells join in batches whose misses overlap. On a
/// smaller one that costs a fifth more.
const MIN_UNCACHED_CELLS: usize = if crate::IS_MINIATURE { 1 << 8 } else { 1 << 21 };
/// The cells that searches of a loose cluster may visit while its rim fills, which takes up to
/// `max_virus` hits. More would spare larger clusters their alarms, and make their hits dearer.
const LOOSE_BUDGET: usize = 256;
/// Bounds a single search, which checks each watched cell against all those before it.
const MAX_LOOSE_CELLS: usize = 32;

/// Most queries take too little time to report one by one.
const QUERIES_PER_REPORT: usize = 256;

/// The most cells of a cluster that are searched rather than tracked. The larger `max_virus` is,
/// the more hits a cluster takes before it changes, and the sooner tracking pays.
pub fn loose_limit(max_virus: u32) -> usize {
    (LOOSE_BUDGET / max_virus as usize).min(MAX_LOOSE_CELLS)
}

pub fn solve(problem: &Problem, loose_limit: usize) -> Grid<u32> {
    let mut engine = Engine::new(problem, loose_limit);
    let first = engine.stride;
    let queries = &problem.queries;
    for (start, batch) in (0..).step_by(QUERIES_PER_REPORT).zip(queries.chunks(QUERIES_PER_REPORT))
    {
        for (n, &query) in (start..).zip(batch) {
            if let Some(&later) = queries.get(n + FETCH_AHEAD) {
                prefetch_index(&engine.cells, first + later as usize);
                engine.fetch_around_if_loose(first + queries[n + FETCH_AHEAD / 2] as usize);
            }
            engine.query(first + query as usize);
        }
        halt::progress(batch.len());
    }
    Grid { shape: problem.shape, cells: engine.into_counts() }
}

struct Engine {
    /// [`Cell`]s, with a wall above, below and after each row.
    cells: Vec<u32>,
    stride: usize,
    max: u32,
    loose_limit: usize,
    /// The tracked clusters.
    clusters: UnionFind<Alarms>,
    /// Watched cells that this query filled. They spread nothing until it is over.
    joining: Vec<u32>,
    /// The loose search's full cells, plain rim and watched rim. Between searches, spare room.
    full: Vec<u32>,
    rim: Vec<u32>,
    watched_rim: Vec<u32>,
}

/// The plain cells beside the new members of one cluster.
struct Reached {
    cluster: u32,
    /// Each cell above two bits for its side.
    sides: [u32; 4 * FETCH_AHEAD],
    count: usize,
}
// With its walls, a grid has up to three times its cells.
const _: () = assert!(3 * crate::limits::CELLS + 6 < 1 << 30);

impl Engine {
    fn new(problem: &Problem, loose_limit: usize) -> Self {
        let stride = problem.columns() + 1;
        let mut cells = zeroed((problem.rows() + 2) * stride);
        cells[..stride].fill(Cell::WALL.0);
        cells[(problem.rows() + 1) * stride..].fill(Cell::WALL.0);
        cells.chunks_exact_mut(stride).for_each(|row| row[stride - 1] = Cell::WALL.0);
        Self {
            cells,
            stride,
            max: problem.max_virus.min(Cell::MAX_COUNT),
            loose_limit,
            clusters: UnionFind::new(),
            joining: Vec::new(),
            full: Vec::new(),
            rim: Vec::new(),
            watched_rim: Vec::new(),
        }
    }

    fn cell(&self, at: usize) -> Cell {
        Cell(self.cells[at])
    }

    fn set(&mut self, at: usize, cell: Cell) {
        self.cells[at] = cell.0;
    }

    /// The four sides, in an order where `side ^ 1` is the opposite one.
    // This does not use `neighbours`, which takes 10–29% more instructions: the walls make its
    // bounds checks needless.
    fn around(&self, at: usize) -> [usize; 4] {
        [at.wrapping_sub(self.stride), at + self.stride, at.wrapping_sub(1), at + 1]
    }

    /// A query on a loose cluster reads the rows above and below too.
    #[inline(always)]
    fn fetch_around_if_loose(&self, at: usize) {
        let step = usize::from(self.cells[at] == self.max) * self.stride;
        prefetch_index(&self.cells, at - step);
        prefetch_index(&self.cells, at + step);
    }

    #[inline(always)]
    fn query(&mut self, at: usize) {
        debug_assert!(self.joining.is_empty());
        let cell = self.cell(at);
        if cell.0 < self.max {
            self.cells[at] += 1;
            return;
        }
        if let Some(cluster) = cell.cluster() {
            let cluster = self.clusters.root(cluster);
            let Some(due) = self.clusters[cluster].tick() else { return };
            self.wake(cluster, &due);
        } else if cell.is_watched() {
            self.add_one(at);
        } else if !self.hit_loose(at) {
            self.track_and_hit(at);
        }
        self.admit_joining();
    }

    /// Applies a query on a loose cluster, unless it is too large.
    fn hit_loose(&mut self, start: usize) -> bool {
        self.full.clear();
        self.rim.clear();
        self.watched_rim.clear();
        self.full.push(start as u32);
        self.set(start, Cell::seen(self.max));
        let mut searched = 0;
        while searched < self.full.len() && self.full.len() <= self.loose_limit {
            for next in self.around(self.full[searched] as usize) {
                let cell = self.cell(next);
                if cell.is_plain() {
                    self.set(next, Cell::seen(cell.0));
                    let list = if cell.0 == self.max { &mut self.full } else { &mut self.rim };
                    list.push(next as u32);
                } else if cell.is_watched() && !self.watched_rim.contains(&(next as u32)) {
                    self.watched_rim.push(next as u32);
                }
            }
            searched += 1;
        }
        let small = searched == self.full.len();
        for &at in &self.full {
            self.cells[at as usize] = self.max;
        }
        for &at in &self.rim {
            self.cells[at as usize] = Cell(self.cells[at as usize]).number() + u32::from(small);
        }
        while small && let Some(at) = self.watched_rim.pop() {
            self.add_one(at as usize);
        }
        small
    }

    fn track_and_hit(&mut self, at: usize) {
        let cluster = self.clusters.create(Alarms::default());
        self.admit(at, cluster);
        self.admit_joining();
        if let Some(due) = self.clusters[cluster].tick() {
            self.wake(cluster, &due);
        }
    }

    /// Looks at the cells whose alarms have gone off.
    fn wake(&mut self, cluster: u32, due: &[Alarm]) {
        halt::progress(due.len());
        for &alarm in due {
            let at = alarm.cell as usize;
            if !alarm.is_live(self.cell(at)) {
                continue;
            }
            match alarm.level {
                None => self.mark_joining(at),
                Some(level) if !self.review(at) => {
                    self.clusters[cluster].set(level.hits_between_looks(), alarm);
                }
                Some(_) => {}
            }
        }
    }

    /// Adds 1 to a watched cell, from outside any tracked cluster.
    fn add_one(&mut self, at: usize) {
        self.set(at, self.cell(at).plus(1));
        self.review(at);
    }

    /// Brings a watched cell that has several sources up to date. Returns whether that made its
    /// alarms lapse, by filling it or by setting new ones at a new level.
    fn review(&mut self, at: usize) -> bool {
        let cell = self.cell(at);
        let (feeders, count) = self.feeders(at);
        let remaining = self.max - self.count(cell, &feeders[..count]);
        if remaining == 0 {
            self.mark_joining(at);
            return true;
        }
        let level = Level::of(remaining);
        if cell.level() == Some(level) {
            return false;
        }
        self.set(at, Cell::shared(level, cell.number()));
        for &cluster in &feeders[..count] {
            self.clusters[cluster]
                .set(level.hits_between_looks(), Alarm { cell: at as u32, level: Some(level) });
        }
        true
    }

    /// The distinct tracked clusters beside a cell, and how many they are.
    fn feeders(&mut self, at: usize) -> ([u32; 4], usize) {
        let mut feeders = [u32::MAX; 4];
        let mut count = 0;
        for next in self.around(at) {
            if let Some(cluster) = self.cell(next).cluster() {
                let cluster = self.clusters.root(cluster);
                if !feeders.contains(&cluster) {
                    feeders[count] = cluster;
                    count += 1;
                }
            }
        }
        (feeders, count)
    }

    /// A watched cell's true count.
    fn count(&self, watched: Cell, feeders: &[u32]) -> u32 {
        watched.plus(feeders.iter().map(|&cluster| self.clusters[cluster].clock()).sum()).number()
    }

    fn mark_joining(&mut self, at: usize) {
        self.set(at, Cell::JOINING);
        prefetch_index(&self.cells, at - self.stride);
        prefetch_index(&self.cells, at + self.stride);
        self.joining.push_or_halt(at as u32);
    }

    /// Makes members of the cells that filled, and of every loose cluster that they touch.
    fn admit_joining(&mut self) {
        if self.cells.len() >= MIN_UNCACHED_CELLS && !self.joining.is_empty() {
            self.admit_in_batches();
        }
        while let Some(at) = self.joining.pop() {
            let home = self.merge_around(at as usize);
            self.admit(at as usize, home);
        }
    }

    /// Merges the clusters beside a joining cell, and returns the one that is left.
    #[inline(always)]
    fn merge_around(&mut self, at: usize) -> u32 {
        let mut home = None;
        for next in self.around(at) {
            if let Some(cluster) = self.cell(next).cluster()
                && Some(cluster) != home
            {
                let cluster = self.clusters.root(cluster);
                home = Some(match home {
                    Some(home) if home != cluster => self.merge(home, cluster),
                    _ => cluster,
                });
            }
        }
        home.expect("a joining cell touches a member")
    }

    /// As [`admit_joining`](Self::admit_joining), for many cells. Their rows are fetched together,
    /// and since a branch on what each neighbour is would be unpredictable, it has none for the
    /// usual cell: one that has just one cluster near it.
    #[inline(never)]
    fn admit_in_batches(&mut self) {
        let mut batch = std::mem::take(&mut self.full);
        batch.clear();
        let mut reached = Reached { cluster: 0, sides: [0; _], count: 0 };
        while !self.joining.is_empty() {
            halt::progress(FETCH_AHEAD);
            batch.extend(self.joining.drain(self.joining.len().saturating_sub(FETCH_AHEAD)..));
            for &at in &batch {
                prefetch_index(&self.cells, at as usize - self.stride);
                prefetch_index(&self.cells, at as usize);
                prefetch_index(&self.cells, at as usize + self.stride);
            }
            for at in batch.drain(..).map(|at| at as usize) {
                if self.is_only_near(at, reached.cluster) {
                    self.set(at, Cell::member(reached.cluster));
                    for (side, next) in (0..).zip(self.around(at)) {
                        reached.sides[reached.count] = (next as u32) << 2 | side;
                        reached.count += usize::from(self.cells[next] <= self.max);
                    }
                } else {
                    self.take_in(&mut reached);
                    reached.cluster = self.merge_around(at);
                    self.admit(at, reached.cluster);
                }
            }
            self.take_in(&mut reached);
        }
        self.full = batch;
    }

    /// Whether this is the cluster of a joining cell's every member beside it, and the only one to
    /// feed each watched cell beside it. It may say no for a cluster that has merged often.
    #[inline(always)]
    fn is_only_near(&self, at: usize, cluster: u32) -> bool {
        let steps = self.around(0);
        let mut strays = 0;
        for next in self.around(at) {
            let cell = self.cell(next);
            let step = select_unpredictable(cell.is_sole(), steps[cell.side_bits()], 0);
            let member = self.cell(next.wrapping_add(step));
            let own = select_unpredictable(member.is_member(), member.number(), cluster);
            strays |= self.clusters.parent(own) ^ cluster | u32::from(cell.is_shared());
        }
        strays == 0
    }

    /// Puts the plain cells that new members have reached on their cluster's rim.
    #[inline(always)]
    fn take_in(&mut self, reached: &mut Reached) {
        for &entry in &reached.sides[..std::mem::take(&mut reached.count)] {
            self.meet_plain((entry >> 2) as usize, entry as usize % 4, reached.cluster);
        }
    }

    /// Deals with the cell on this side of a new member, and returns whether it was plain.
    #[inline(always)]
    fn meet_plain(&mut self, at: usize, side: usize, cluster: u32) -> bool {
        let cell = self.cell(at);
        if cell.0 < self.max {
            let clock = self.clusters[cluster].clock();
            self.set(at, Cell::sole(side ^ 1, cell.0.wrapping_sub(clock)));
            self.clusters[cluster].set(self.max - cell.0, Alarm { cell: at as u32, level: None });
        } else if cell.0 == self.max {
            self.mark_joining(at);
        }
        cell.0 <= self.max
    }

    /// Makes a full cell a member, and puts its neighbours on the cluster's rim.
    #[inline(always)]
    fn admit(&mut self, at: usize, cluster: u32) {
        for (side, next) in self.around(at).into_iter().enumerate() {
            let is_plain = self.meet_plain(next, side, cluster);
            if !is_plain && self.cell(next).is_watched() && !self.is_fed_by(next, cluster) {
                self.add_feeder(next, cluster);
            }
        }
        self.set(at, Cell::member(cluster));
    }

    #[inline(always)]
    fn is_fed_by(&mut self, at: usize, cluster: u32) -> bool {
        match self.cell(at).side() {
            Some(side) => {
                let feeder = self.cell(self.around(at)[side]).number();
                feeder == cluster || self.clusters.root(feeder) == cluster
            }
            None => self.feeders(at).0.contains(&cluster),
        }
    }

    /// Puts a cell that other clusters already feed on this cluster's rim too.
    fn add_feeder(&mut self, at: usize, cluster: u32) {
        self.review(at);
        let cell = self.cell(at);
        let level = cell.level().expect("a reviewed cell that is not full is shared");
        self.set(at, cell.plus(self.clusters[cluster].clock().wrapping_neg()));
        self.clusters[cluster]
            .set(level.hits_between_looks(), Alarm { cell: at as u32, level: Some(level) });
    }

    /// Moves the smaller rim onto the larger one's clock, and returns the cluster that is left.
    fn merge(&mut self, a: u32, b: u32) -> u32 {
        let (large, small) =
            if self.clusters[a].len() >= self.clusters[b].len() { (a, b) } else { (b, a) };
        let alarms = std::mem::take(&mut self.clusters[small]);
        let small_clock = alarms.clock();
        let large_clock = self.clusters[large].clock();
        for (hits, alarm) in alarms.into_waiting() {
            let at = alarm.cell as usize;
            let cell = self.cell(at);
            if !alarm.is_live(cell) {
                continue;
            }
            if alarm.level.is_some() && self.is_fed_by(at, large) {
                self.set(at, cell.plus(small_clock));
            } else {
                self.set(at, cell.plus(small_clock.wrapping_sub(large_clock)));
                self.clusters[large].set(hits, alarm);
            }
        }
        self.clusters.attach(small, large);
        large
    }

    /// Settles every count and squeezes the walls out, in place.
    fn into_counts(mut self) -> Vec<u32> {
        let stride = self.stride;
        let columns = stride - 1;
        let rows = self.cells.len() / stride - 2;
        // Members must outlast this pass: the watched cells read their clocks through them.
        for start in (1..=rows).map(|row| row * stride) {
            halt::progress(stride);
            for at in start..start + stride {
                if self.cell(at).is_watched() {
                    let (feeders, count) = self.feeders(at);
                    self.cells[at] = self.count(self.cell(at), &feeders[..count]);
                }
            }
        }
        for row in 0..rows {
            halt::progress(stride);
            let start = (row + 1) * stride;
            self.cells.copy_within(start..start + columns, row * columns);
        }
        self.cells.truncate(rows * columns);
        // Every member's word is above `max`, and stands for it.
        self.cells.iter_mut().for_each(|cell| *cell = self.max.min(*cell));
        self.cells
    }
}
