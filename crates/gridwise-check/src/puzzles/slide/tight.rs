//! Boards whose best tile takes every allowed move, and is reached by very few sequences.
//!
//! A search that wrongly leaves out some sequences fails only on a board where *every* winning
//! sequence is among them. So each *niche*, such as one pattern of moves, keeps the board with the
//! fewest winners that has a winner in it. Boards breed by small changes, and a child takes any
//! niche in which it is better. Turning and mirroring the survivors covers the other directions.
//!
//! The rarest patterns take minutes to find, so breeding starts from stored ancestors where there
//! are some. `cargo test --release -p gridwise-check -- --ignored` breeds those further.

use std::collections::BTreeMap;
use std::rc::Rc;

use gridwise::slide::Move;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::cases::{scaled, scattered};
use super::tiles::{Style, Tiles, value};
use super::{EXPONENT, Slide};
use crate::puzzle::Rng;
use crate::puzzles::pick;

/// The effort, in moves played. Counting moves instead of time keeps a seed repeatable.
const EFFORT: usize = 2_500_000;
const LITTER: usize = 16;
const MOST_WINNERS: usize = 16;
/// Long runs along one axis need long lines, but few of them.
const LARGEST_SIDE: usize = 10;
const MOST_CELLS: usize = 42;
/// Longer sequences are too many to cover, so their niches are short stretches of them.
const WHOLE_PATTERN: usize = 5;
const STRETCH: usize = 3;

/// Opposite moves merge equally many tiles, so the last move is only ever left or up.
type Sequence = Vec<Move>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Niche {
    /// These moves from this step on, up to turning and mirroring.
    Pattern(usize, Sequence),
    /// One bit for each of the first moves that merges something.
    Merges(u32),
    /// One bit for each of the first moves that raises the largest tile.
    Raises(u32),
}

struct Tight {
    tiles: Tiles,
    goal: u8,
    winners: Vec<Sequence>,
}

impl Tight {
    fn cost(&self) -> (usize, usize) {
        (self.winners.len(), self.tiles.side())
    }
}

/// One of the eight symmetries: bit 0 mirrors left and right, 1 up and down, and 2 then transposes.
#[derive(Clone, Copy)]
struct Symmetry(usize);

impl Symmetry {
    fn of_moves(self, moves: &[Move], ends_sequence: bool) -> Sequence {
        let turned = |toward: usize| toward ^ (self.0 >> (toward / 2) & 1) ^ (self.0 >> 1 & 2);
        let mut moves: Sequence =
            moves.iter().map(|&toward| Move::ALL[turned(toward as usize)]).collect();
        if let Some(last) = moves.last_mut().filter(|_| ends_sequence) {
            *last = Move::ALL[*last as usize & 2];
        }
        moves
    }

    fn of_tiles(self, tiles: &Tiles) -> Tiles {
        let mirrored = |line: usize, count: usize, bit: usize| {
            if self.0 & bit == 0 { line } else { count - 1 - line }
        };
        let turned = |(row, column)| if self.0 & 4 == 0 { (row, column) } else { (column, row) };
        Tiles::new(turned((tiles.rows, tiles.columns)), |row, column| {
            let (row, column) = turned((row, column));
            tiles.at(mirrored(row, tiles.rows, 2), mirrored(column, tiles.columns, 1))
        })
    }
}

struct Breeder<'a> {
    puzzle: Slide,
    rng: &'a mut Rng,
    niches: BTreeMap<Niche, Rc<Tight>>,
    /// One board for each depth of the search.
    frames: Vec<Tiles>,
    work: usize,
}

impl Breeder<'_> {
    fn breed(puzzle: Slide, rng: &mut Rng, effort: usize) -> BTreeMap<Niche, Rc<Tight>> {
        let frames = vec![Tiles::new((1, 1), |_, _| 0); puzzle.moves as usize + 1];
        let mut breeder = Breeder { puzzle, rng, niches: BTreeMap::new(), frames, work: 0 };
        ancestors(puzzle).for_each(|tiles| breeder.adopt(tiles));
        breeder.work = 0;
        while breeder.work < effort || breeder.niches.is_empty() {
            if breeder.work < effort / 10 || breeder.niches.is_empty() {
                breeder.found();
            }
            let parents: Vec<_> = breeder.niches.values().cloned().collect();
            // The looser of two has more to gain.
            if let Some(parent) =
                parents.sample(breeder.rng, 2).max_by_key(|parent| parent.winners.len())
            {
                (0..LITTER).for_each(|_| breeder.mutate(parent));
            }
        }
        breeder.niches
    }

    /// Tries a random board.
    fn found(&mut self) {
        let (rows, columns) = pick(
            self.rng,
            &[(3, 3), (4, 4), (4, 5), (5, 5), (6, 6), (3, 7), (2, 9), (1, LARGEST_SIDE)],
        );
        let (kinds, density) = (self.rng.random_range(2..=5), self.rng.random_range(0.6..1.0));
        let tiles = scattered(self.rng, (rows, columns), kinds, density);
        self.adopt(tiles);
    }

    fn adopt(&mut self, tiles: Tiles) {
        self.work += 100;
        let goal = self.puzzle.search().best_tile(&tiles.board()).tile.ilog2() as u8;
        self.consider(tiles, goal);
    }

    /// Tries a small change to `parent`.
    fn mutate(&mut self, parent: &Tight) {
        let rng = &mut *self.rng;
        let mut lines =
            [parent.tiles.rows, parent.tiles.columns].map(|count| (0..count).collect::<Vec<_>>());
        let axis = &mut lines[rng.random_range(0..2)];
        match rng.random_range(0..8) {
            0 | 1 if axis.len() < LARGEST_SIDE => {
                axis.insert(rng.random_range(0..=axis.len()), LARGEST_SIDE);
            }
            2 if axis.len() > 1 => drop(axis.remove(rng.random_range(0..axis.len()))),
            _ => {}
        }
        let mut tiles = parent.tiles.select(&lines[0], &lines[1]);
        for _ in 0..rng.random_range(1..=4) {
            let [a, b] = [(); 2].map(|()| rng.random_range(0..tiles.cells.len()));
            match rng.random_range(0..5) {
                0 => tiles.cells.swap(a, b),
                // Splitting a tile keeps the sum, which a tight board has little of to spare.
                1 | 2 if tiles.cells[a] > 1 => {
                    (tiles.cells[a], tiles.cells[b]) = (tiles.cells[a] - 1, tiles.cells[a] - 1);
                }
                _ => tiles.cells[a] = rng.random_range(0..parent.goal.min(EXPONENT + 1)),
            }
        }
        // Most changes spoil the board, and playing one old winner shows that far sooner than a census.
        let (winner, mut played) =
            (&parent.winners[rng.random_range(0..parent.winners.len())], tiles.clone());
        let still_wins =
            winner.iter().any(|&toward| played.play(toward, Style::default()) >= parent.goal);
        self.work += winner.len() + 3;
        if tiles.cells.len() <= MOST_CELLS && (still_wins || rng.random_bool(0.03)) {
            self.consider(tiles, parent.goal);
        }
    }

    fn consider(&mut self, tiles: Tiles, goal: u8) {
        let mut winners = Vec::new();
        self.frames[0].clone_from(&tiles);
        self.work += 10;
        if tiles.largest() >= goal || self.census(goal, &mut Vec::new(), &mut winners).is_none() {
            return;
        }
        let tight = Rc::new(Tight { tiles, goal, winners });
        for niche in tight.winners.iter().flat_map(|winner| niches(&tight.tiles, winner)) {
            // An equal child takes over too, so that the line keeps drifting.
            if self.niches.get(&niche).is_none_or(|holder| tight.cost() <= holder.cost()) {
                self.niches.insert(niche, tight.clone());
            }
        }
    }

    /// Lists the winning sequences. Gives up if there are many, or if one has moves to spare; so a
    /// board that gets through cannot beat its goal either.
    fn census(&mut self, goal: u8, path: &mut Sequence, winners: &mut Vec<Sequence>) -> Option<()> {
        let (depth, left) = (path.len(), self.puzzle.moves as u8 - path.len() as u8);
        // A tile at most doubles in a move, so smaller ones cannot become part of the goal.
        let useful = self.frames[depth].cells.iter().filter(|&&tile| tile + left >= goal);
        if useful.map(|&tile| value(tile)).sum::<u64>() < value(goal) {
            return Some(());
        }
        for toward in Move::ALL.into_iter().step_by(if left == 1 { 2 } else { 1 }) {
            let [from, to] =
                self.frames.get_disjoint_mut([depth, depth + 1]).expect("a frame a move");
            (to.rows, to.columns) = (from.rows, from.columns);
            to.cells.clone_from(&from.cells);
            self.work += 1;
            let won = to.play(toward, Style::default()) >= goal;
            path.push(toward);
            if won {
                (left == 1 && winners.len() < MOST_WINNERS).then(|| winners.push(path.clone()))?;
            } else if left > 1 && to != from {
                self.census(goal, path, winners)?;
            }
            path.pop();
        }
        Some(())
    }
}

/// One board a line: rows of hexadecimal exponents.
fn ancestors(puzzle: Slide) -> impl Iterator<Item = Tiles> {
    let text = match puzzle.moves {
        5 => include_str!("ancestors-5.txt"),
        10 => include_str!("ancestors-10.txt"),
        _ => "",
    };
    text.lines().map(|line| {
        let cells: Vec<_> =
            line.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        let rows = line.split(' ').count();
        Tiles { rows, columns: cells.len() / rows, cells }
    })
}

fn niches(start: &Tiles, winner: &[Move]) -> Vec<Niche> {
    let (mut tiles, mut merges, mut raises) = (start.clone(), 0, 0);
    for &toward in winner.iter().take(WHOLE_PATTERN - 1) {
        let (largest, made) = (tiles.largest(), tiles.play(toward, Style::default()));
        (merges, raises) =
            (merges << 1 | u32::from(made > 0), raises << 1 | u32::from(made > largest));
    }
    let length = if winner.len() <= WHOLE_PATTERN { winner.len() } else { STRETCH };
    let patterns = winner.windows(length).enumerate().filter_map(|(step, moves)| {
        let images = (0..8).map(|n| Symmetry(n).of_moves(moves, step + length == winner.len()));
        Some(Niche::Pattern(step, images.min()?))
    });
    patterns.chain([Niche::Merges(merges), Niche::Raises(raises)]).collect()
}

pub fn cases(puzzle: Slide, rng: &mut Rng) -> Vec<Tiles> {
    let mut niches: Vec<_> = Breeder::breed(puzzle, rng, EFFORT).into_iter().collect();
    niches.sort_by_key(|(_, tight)| tight.cost());
    let turns: Vec<usize> = niches.iter().map(|_| rng.random_range(0..8)).collect();
    let (mut boards, mut covered): (_, Vec<Vec<Sequence>>) = (Vec::new(), Vec::new());
    // Every niche once, then every niche again another way round: most mistakes show in the first round.
    for round in 0..if puzzle.moves as usize <= WHOLE_PATTERN { 8 } else { 1 } {
        for ((niche, tight), turn) in niches.iter().zip(&turns) {
            let symmetry = Symmetry((turn + round) % 8);
            let winners: Vec<_> =
                tight.winners.iter().map(|winner| symmetry.of_moves(winner, true)).collect();
            let is_harder =
                |other: &Vec<Sequence>| other.iter().all(|winner| winners.contains(winner));
            if round == 0 || matches!(niche, Niche::Pattern(..)) && !covered.iter().any(is_harder) {
                boards.push(scaled(rng, symmetry.of_tiles(&tight.tiles)));
                covered.push(winners);
            }
        }
    }
    boards
}

/// Some tight boards, quickly.
pub fn few(puzzle: Slide, rng: &mut Rng) -> Vec<Tiles> {
    let niches = Breeder::breed(puzzle, rng, EFFORT / 10);
    let turned =
        |(n, tight): (usize, &Rc<Tight>)| scaled(rng, Symmetry(n % 8).of_tiles(&tight.tiles));
    niches.values().rev().enumerate().map(turned).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridwise::reference::slide::play;
    use rand::SeedableRng;

    use super::*;

    /// The winners of a board by the reference, with the last move reduced to its axis.
    fn winners(tiles: &Tiles) -> HashSet<Sequence> {
        let mut ends = vec![(tiles.board(), Vec::new())];
        for _ in 0..5 {
            let step = |(board, path): &(_, Sequence)| {
                Move::ALL
                    .map(|toward| (play(board, toward, |_| ()), [path, &[toward][..]].concat()))
            };
            ends = ends.iter().flat_map(step).collect();
        }
        let best = ends.iter().map(|(board, _)| board.largest()).max();
        ends.iter()
            .filter(|(board, _)| Some(board.largest()) == best)
            .map(|(_, path)| Symmetry(0).of_moves(path, true))
            .collect()
    }

    #[test]
    #[ignore = "rewrites the stored ancestors, and takes minutes"]
    fn breed_the_ancestors_further() {
        for (moves, effort) in [(5, 800 * EFFORT), (10, 300 * EFFORT)] {
            let puzzle = Slide::new(moves);
            let before = Breeder::breed(puzzle, &mut Rng::seed_from_u64(0), 0);
            let after = Breeder::breed(puzzle, &mut Rng::seed_from_u64(0), effort);
            assert!(before.iter().all(|(niche, old)| after[niche].cost() <= old.cost()));
            let line = |tight: &Rc<Tight>| {
                let row =
                    |row: &[u8]| row.iter().map(|tile| format!("{tile:x}")).collect::<String>();
                tight.tiles.cells.chunks(tight.tiles.columns).map(row).collect::<Vec<_>>().join(" ")
                    + "\n"
            };
            let lines: std::collections::BTreeSet<_> = after.values().map(line).collect();
            std::fs::write(
                format!("src/puzzles/slide/ancestors-{moves}.txt"),
                String::from_iter(lines),
            )
            .unwrap();
        }
    }

    #[test]
    fn most_sequences_are_the_only_way_to_win_some_board() {
        let boards = cases(Slide::new(5), &mut Rng::seed_from_u64(1));
        let all: Vec<_> = boards.iter().map(winners).collect();
        assert!(all.iter().all(|winners| winners.len() <= MOST_WINNERS));
        let sole: HashSet<_> = all.iter().filter(|winners| winners.len() == 1).flatten().collect();
        let any: HashSet<_> = all.iter().flatten().collect();
        assert!(
            sole.len() >= 360 && any.len() >= 496,
            "{} of 512, {} any, {} boards",
            sole.len(),
            any.len(),
            boards.len()
        );
    }
}
