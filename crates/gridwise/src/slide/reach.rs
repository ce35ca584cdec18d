//! The question that every search is made of: can this tile be reached within this many moves?
//!
//! It is a depth-first search of whole batches, under [the bounds](super::aim). Boards with equally
//! many moves left wait in one queue until they fill a batch. A [`Transpositions`] table skips the
//! boards that have been seen. Threads share that table and a list of subtrees.

use std::sync::{Mutex, OnceLock};

use fearless_simd::{Level, Simd, dispatch};

use super::aim::{self, Aim, Child, Children};
use super::lanes::Lanes;
use super::node::Batch;
use super::transpositions::{Key, Transpositions};
use super::{Board, Move};

/// Boards with fewer moves left than this are quicker to search than to look up.
const MIN_REMEMBERED_MOVES: u8 = 2;
/// Subtrees differ in size, so each thread needs several for all to finish together.
const SUBTREES_PER_THREAD: usize = if crate::IS_MINIATURE { 2 } else { 12 };
/// A board has two children, and each waits on two axes.
const MAX_GROWTH: usize = 4;
/// All threads' batches. With the table, they stay under the memory that a search promises.
const MAX_BATCH_BYTES: usize = 192 << 20;
/// After this many batches, the caller's `stop` is asked, and the deepest batch goes on though it has
/// room. Few boards get near the goal, and they should not wait for the end of the search.
const PATIENCE: usize = if crate::IS_MINIATURE { 4 } else { 32 };

/// The caller asked for the search to end.
#[derive(Debug, Clone, Copy)]
pub struct Stopped;

pub struct Prover<'a> {
    pub level: Level,
    pub threads: usize,
    pub stop: &'a (dyn Fn() -> bool + Sync),
    pub transpositions: Transpositions,
    /// Each question salts its keys, because a question that ends early leaves false entries.
    pub questions: u64,
}

struct Question<'a> {
    prover: &'a Prover<'a>,
    /// Set once, by the first thread to succeed or to be stopped.
    ending: OnceLock<Result<Vec<Move>, Stopped>>,
}

impl Prover<'_> {
    /// Some sequence of at most `moves` moves that makes a tile of `2^goal` or more.
    pub fn reach(
        &mut self,
        start: &Board,
        goal: u8,
        moves: u32,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        if start.largest().checked_ilog2().unwrap_or(0) >= goal.into() {
            return Ok(Some(Vec::new()));
        }
        let aim = Aim { goal, moves: moves as u8 };
        let Some(first) = aim.start(start) else { return Ok(None) };
        self.questions += 1;
        let question = Question { prover: self, ending: OnceLock::new() };
        dispatch!(self.level, simd => question.answer(aim, Lanes::of(simd, start), first));
        question.ending.into_inner().transpose()
    }
}

impl Question<'_> {
    /// Searches breadth first until there is work for every thread.
    fn answer<S: Simd>(&self, mut aim: Aim, start: Lanes<S>, first: Child) {
        let batches = MAX_GROWTH * SUBTREES_PER_THREAD + (MAX_GROWTH + 1) * usize::from(aim.moves);
        let threads = self.prover.threads.min(MAX_BATCH_BYTES / (batches * start.bytes()));
        let mut made = Children::like(&start);
        let mut subtrees = Vec::new();
        aim.enqueue(&Children { lanes: start, list: vec![first] }, &mut subtrees);
        while (1..SUBTREES_PER_THREAD * (threads - 1)).contains(&subtrees.len()) {
            for batch in std::mem::take(&mut subtrees) {
                self.expand(aim, &batch, &mut made, &mut subtrees);
            }
            aim = aim.next();
        }
        let threads = threads.min(subtrees.len());
        let subtrees = Mutex::new(subtrees.into_iter());
        let next = || subtrees.lock().expect("taking a batch cannot panic").next();
        crate::threads::run(threads, &|| self.work(aim, &next));
    }

    fn work<S: Simd>(&self, aim: Aim, next: &dyn Fn() -> Option<Batch<S>>) {
        let top = usize::from(aim.moves);
        // By the number of moves left.
        let mut queues: Vec<Vec<Batch<S>>> = (0..=top).map(|_| Vec::new()).collect();
        let mut made = None;
        for step in 0.. {
            let is_patient = step % PATIENCE != 0;
            if !is_patient && (self.prover.stop)() {
                self.ending.get_or_init(|| Err(Stopped));
            }
            if self.ending.get().is_some() {
                return;
            }
            let is_ready = |queue: &Vec<Batch<S>>| {
                queue.first().is_some_and(|batch| batch.is_full() || !is_patient)
            };
            let moves = queues.iter().position(is_ready).or_else(|| {
                queues[top].extend(next());
                queues.iter().rposition(|queue| !queue.is_empty())
            });
            let Some(moves) = moves else { return };
            let batch = queues[moves].remove(0);
            let made = made.get_or_insert_with(|| Children::like(&batch.lanes));
            self.expand(Aim { moves: moves as u8, ..aim }, &batch, made, &mut queues[moves - 1]);
        }
    }

    /// Makes a batch's children, and queues those that still need searching.
    fn expand<S: Simd>(
        &self,
        aim: Aim,
        batch: &Batch<S>,
        made: &mut [Children<S>; 2],
        queue: &mut Vec<Batch<S>>,
    ) {
        batch.lanes.simd.vectorize(
            #[inline(always)]
            || {
                if let Some(node) = aim.expand(batch, made) {
                    self.ending.get_or_init(|| Ok(node.path()));
                }
                let aim = aim.next();
                if aim.moves == 0 || self.ending.get().is_some() {
                    return;
                }
                if aim.moves >= MIN_REMEMBERED_MOVES {
                    made.iter_mut().for_each(|children| self.claim(children, aim.moves));
                }
                let [toward, away] = made;
                aim::share_moves(&toward.list, &mut away.list);
                aim.enqueue(toward, queue);
                aim.enqueue(away, queue);
            },
        );
    }

    /// Drops the children that are already being searched.
    fn claim<S: Simd>(&self, Children { lanes, list }: &mut Children<S>, moves: u8) {
        let Prover { transpositions, questions, .. } = self.prover;
        let remembered = || list.iter().filter(|child| !child.node.is_doomed);
        if remembered().next().is_none() {
            return;
        }
        let key = Key::of_each(lanes, *questions);
        remembered().for_each(|child| transpositions.touch(key(child.lane)));
        list.retain(|child| {
            child.node.is_doomed || transpositions.claim(key(child.lane), moves.into())
        });
    }
}
