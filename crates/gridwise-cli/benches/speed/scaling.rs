//! How time and memory grow with ten times the cells and ten times the operations.

use crate::engines::{engine, memory};
use crate::timing::{figure, header, time};
use crate::workloads::{Job, blocked, cycling, noise, scatter, spots, uniform, voronoi, weave};

/// A workload from its side and its multiple of the operations.
type Scaled = fn(usize, usize) -> Job;

pub fn table() {
    let families: [(&str, usize, Scaled); 7] = [
        ("deep", 1024, |side, n| Job::Pandemic(spots((side, side), 1000, 2_000_000 * n, 16))),
        ("scatter", 2048, |side, n| Job::Pandemic(scatter((side, side), 2, 7_000_000 * n))),
        ("labels", 2048, |side, n| Job::Fills(uniform(voronoi(side, 2000 * n, 16), 16, 5000 * n))),
        ("flood-it", 1024, |side, n| {
            Job::Fills(cycling(noise(side, side, 6), &[(0, 0)], 0..6, 4000 * n))
        }),
        ("contest", 448, |side, n| Job::Fills(uniform(noise(side, side, 4), 4, 100_000 * n))),
        ("weave", 316, |side, n| Job::CornerFills(uniform(weave(side), 1 << 30, 100_000 * n))),
        ("noise", 4096, |side, _| Job::OneFill(blocked(side, 0.25))),
    ];
    header(&["Ten times", "Time", "Growth in time", "Growth in memory"]);
    for (name, side, build) in families {
        let measure = |job: Job| (engine(&job).0, memory(&job).0 as f64);
        let (small_time, small_memory) = measure(build(side, 1));
        let (large_time, large_memory) = measure(build((10 * side * side).isqrt(), 10));
        let slower = figure(large_time.div_duration_f64(small_time));
        let larger = figure(large_memory / small_memory);
        println!("| {name} | {} | {slower}× | {larger}× |", time(large_time));
    }
}
