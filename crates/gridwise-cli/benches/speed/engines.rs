//! Each workload on its engine and on its baseline.

use std::time::Duration;

use gridwise::fill::{Connectivity, Options, flood_fill};
use gridwise::reference::fill::Painter;
use gridwise::slide::{Board, Search};
use gridwise::{Grid, reference};

use crate::timing::{figure, header, median, time};
use crate::workloads::{Job, PAINT, Workload};
use crate::{baselines, heap};

/// An answer of any problem, for comparing.
type Answer = Vec<u32>;

pub fn table(workloads: &[&Workload], engine_only: bool) {
    header(&["Workload", "gridwise", "Baseline", "Its time", "Ratio", "Peak heap"]);
    for workload in workloads {
        let job = (workload.build)();
        let (ours, answer) = engine(&job);
        let against = if engine_only {
            " | |".to_owned()
        } else {
            let (name, theirs) = baseline(&job, &answer);
            format!("{name} | {} | {}×", time(theirs), figure(theirs.div_duration_f64(ours)))
        };
        let (bytes, units) = memory(&job);
        let each = units.map_or(String::new(), |(count, unit)| {
            format!(" ({} B a {unit})", figure(bytes as f64 / count as f64))
        });
        let mebibytes = figure(bytes as f64 / f64::from(1 << 20));
        println!("| {} | {} | {against} | {mebibytes} MiB{each} |", workload.name, time(ours));
    }
}

fn fill_once(mut image: Grid<u8>) -> Grid<u8> {
    flood_fill((&mut image).into(), (0, 0), &[PAINT], &Options::default()).unwrap();
    image
}

fn connectivity(job: &Job) -> Connectivity {
    if matches!(job, Job::CornerFills(_)) { Connectivity::Eight } else { Connectivity::Four }
}

fn widen(image: &Grid<u8>) -> Answer {
    image.cells().iter().map(|&pixel| pixel.into()).collect()
}

fn best_tiles(boards: &[Board], moves: u32) -> Answer {
    boards.iter().map(|board| Search::new(moves).unwrap().best_tile(board).tile as u32).collect()
}

pub fn engine(job: &Job) -> (Duration, Answer) {
    match job {
        Job::Pandemic(problem) | Job::LongPandemic(problem) => {
            median(|| (), |()| problem.solve().into_cells())
        }
        Job::Fills(problem) | Job::CornerFills(problem) => {
            median(|| problem.clone(), |problem| problem.solve(connectivity(job)).into_cells())
        }
        Job::OneFill(image) => {
            let (time, image) = median(|| image.clone(), fill_once);
            (time, widen(&image))
        }
        Job::Boards(boards, moves, _) => median(|| (), |()| best_tiles(boards, *moves)),
    }
}

/// Times the baseline, and insists that it agrees with the engine's `answer`.
fn baseline(job: &Job, answer: &[u32]) -> (String, Duration) {
    let agreed = |name: &str, (time, theirs): (Duration, Answer)| {
        assert!(theirs == answer, "the engine and the {name} baseline disagree");
        (name.to_owned(), time)
    };
    match job {
        Job::Pandemic(problem) => {
            agreed("plain", median(|| (), |()| reference::pandemic::solve(problem).into_cells()))
        }
        Job::LongPandemic(problem) => {
            agreed("rim list", median(|| (), |()| baselines::rim_list(problem)))
        }
        Job::Fills(problem) => {
            let (time, image) =
                plain_fills(problem.image(), &problem.operations().collect::<Vec<_>>());
            agreed("plain", (time, image.into_cells()))
        }
        Job::CornerFills(problem) => {
            agreed("walled", median(|| (), |()| baselines::walled(problem)))
        }
        Job::OneFill(image) => {
            let (time, image) = plain_fills(image, &[((0, 0).into(), PAINT)]);
            agreed("plain", (time, widen(&image)))
        }
        Job::Boards(boards, moves, fewer) => {
            let pruned =
                |()| boards.iter().map(|board| baselines::pruned(board, *fewer) as u32).collect();
            let (time, theirs): (_, Answer) = median(|| (), pruned);
            if moves == fewer {
                return agreed("pruned", (time, theirs));
            }
            assert_eq!(theirs, best_tiles(boards, *fewer), "the engine and the baseline disagree");
            assert!(theirs.iter().zip(answer).all(|(shallow, deep)| shallow <= deep));
            (format!("pruned at {fewer}"), time)
        }
    }
}

fn plain_fills<T: Copy + PartialEq>(
    image: &Grid<T>,
    fills: &[(gridwise::Position, T)],
) -> (Duration, Grid<T>) {
    let (time, painter) = median(
        || Painter::new(image.clone(), Connectivity::Four),
        |mut painter| {
            fills.iter().for_each(|&(at, colour)| painter.fill(at, colour, |_| ()));
            painter
        },
    );
    (time, painter.image().clone())
}

/// The engine's peak, and what to divide it by. It counts the input, except for a single fill.
pub fn memory(job: &Job) -> (usize, Option<(usize, &'static str)>) {
    match job {
        Job::Pandemic(problem) | Job::LongPandemic(problem) => (
            heap::peak(|| problem.clone().solve()),
            Some((problem.rows() * problem.columns(), "cell")),
        ),
        Job::Fills(problem) | Job::CornerFills(problem) => (
            heap::peak(|| problem.clone().solve(connectivity(job))),
            Some((problem.image().cells().len(), "pixel")),
        ),
        Job::OneFill(image) => {
            let copy = image.clone();
            (heap::peak(|| fill_once(copy)), Some((image.cells().len(), "pixel")))
        }
        Job::Boards(boards, moves, _) => (heap::peak(|| best_tiles(boards, *moves)), None),
    }
}
