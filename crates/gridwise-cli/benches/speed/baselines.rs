//! What a competent contestant would submit. The plain baselines are the library's references.

use gridwise::fill;
use gridwise::pandemic::Problem;
use gridwise::slide::Board;

/// Pandemic with union-find clusters, each with a list of its rim that every hit walks.
pub fn rim_list(problem: &Problem) -> Vec<u32> {
    const WALL: u32 = u32::MAX;
    let max = problem.max_virus();
    let stride = problem.columns() + 2;
    let mut counts = vec![WALL; (problem.rows() + 2) * stride];
    for row in 1..=problem.rows() {
        counts[row * stride + 1..][..problem.columns()].fill(0);
    }
    // A parent of 0, which is a wall, marks a cell that is in no cluster.
    let mut parents = vec![0u32; counts.len()];
    let mut rims: Vec<Vec<u32>> = vec![Vec::new(); counts.len()];
    let mut stamps = vec![0u32; counts.len()];
    let mut filled = Vec::new();
    for (at, stamp) in problem.queries().zip(1..) {
        let cell = (at.row + 1) * stride + at.column + 1;
        if counts[cell] < max {
            counts[cell] += 1;
            filled.extend((counts[cell] == max).then_some(cell));
        } else {
            rims[root(&mut parents, cell)].retain(|&cell| {
                let cell = cell as usize;
                if counts[cell] == max || std::mem::replace(&mut stamps[cell], stamp) == stamp {
                    return false;
                }
                counts[cell] += 1;
                filled.extend((counts[cell] == max).then_some(cell));
                counts[cell] < max
            });
        }
        while let Some(cell) = filled.pop() {
            let mut home = cell;
            parents[cell] = cell as u32;
            let around = [cell - stride, cell + stride, cell - 1, cell + 1];
            for next in around {
                if parents[next] == 0 {
                    continue;
                }
                let mut other = root(&mut parents, next);
                if other != home {
                    if rims[other].len() >= rims[home].len() {
                        std::mem::swap(&mut home, &mut other);
                    }
                    let moved = std::mem::take(&mut rims[other]);
                    rims[home].extend(moved);
                    parents[other] = home as u32;
                }
            }
            rims[home].extend(
                around.into_iter().filter(|&next| counts[next] < max).map(|next| next as u32),
            );
        }
    }
    counts.retain(|&count| count != WALL);
    counts
}

/// Not the library's union-find: a baseline stands for a contest solution, which has its own.
fn root(parents: &mut [u32], mut cell: usize) -> usize {
    while parents[cell] as usize != cell {
        parents[cell] = parents[parents[cell] as usize];
        cell = parents[cell] as usize;
    }
    cell
}

/// Fills with eight neighbours, as C would have them: a stack, walls for bounds, and paint for marks.
pub fn walled(problem: &fill::Problem) -> Vec<u32> {
    const WALL: u32 = u32::MAX;
    let image = problem.image();
    let stride = image.columns() + 2;
    let mut pixels = vec![WALL; (image.rows() + 2) * stride];
    for (to, row) in pixels.chunks_mut(stride).skip(1).zip(image.iter_rows()) {
        to[1..stride - 1].copy_from_slice(row);
    }
    let mut stack = Vec::new();
    for (at, colour) in problem.operations() {
        let seed = (at.row + 1) * stride + at.column + 1;
        let old = std::mem::replace(&mut pixels[seed], colour);
        stack.extend((old != colour).then_some(seed));
        while let Some(at) = stack.pop() {
            let [above, below] = [at - stride, at + stride];
            for next in [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1] {
                if pixels[next] == old {
                    pixels[next] = colour;
                    stack.push(next);
                }
            }
        }
    }
    pixels.retain(|&pixel| pixel != WALL);
    pixels
}

/// The judge's largest board.
const SIDE: usize = 20;
type Tiles = [[u32; SIDE]; SIDE];

/// 2048 on integer arrays, skipping idle moves and cutting when doubling every move cannot win.
pub fn pruned(board: &Board, moves: u32) -> u64 {
    let mut tiles = [[0; SIDE]; SIDE];
    for (row, source) in tiles.iter_mut().zip(board.tiles().iter_rows()) {
        row.iter_mut().zip(source).for_each(|(tile, &value)| *tile = value as u32);
    }
    let mut best = 0;
    descend(&tiles, board.side(), board.largest() as u32, moves, &mut best);
    best
}

fn descend(tiles: &Tiles, side: usize, largest: u32, moves: u32, best: &mut u64) {
    *best = u64::from(largest).max(*best);
    for slide in
        [slide::<false, false>, slide::<false, true>, slide::<true, false>, slide::<true, true>]
    {
        if u64::from(largest) << moves <= *best {
            return;
        }
        let mut next = [[0; SIDE]; SIDE];
        let largest = largest.max(slide(tiles, side, &mut next));
        if next != *tiles {
            descend(&next, side, largest, moves - 1, best);
        }
    }
}

/// Returns the largest tile that a merge made.
fn slide<const VERTICAL: bool, const BACK: bool>(
    tiles: &Tiles,
    side: usize,
    next: &mut Tiles,
) -> u32 {
    let mut largest = 0;
    for line in 0..side.min(SIDE) {
        let place = |step: usize| {
            let step = if BACK { side - 1 - step } else { step };
            if VERTICAL { (step, line) } else { (line, step) }
        };
        let mut stopped = 0;
        let mut last = 0;
        for (row, column) in (0..side.min(SIDE)).map(place) {
            let tile = tiles[row][column];
            if tile == 0 {
                continue;
            }
            if tile == last {
                let (row, column) = place(stopped - 1);
                next[row][column] = 2 * tile;
                largest = largest.max(2 * tile);
                last = 0;
            } else {
                let (row, column) = place(stopped);
                next[row][column] = tile;
                last = tile;
                stopped += 1;
            }
        }
    }
    largest
}
