//! Medians, and how they are printed.

use std::time::{Duration, Instant};

/// The median time of `run`, on a fresh `prepare` each time, and its last result.
///
/// Takes 3 to 101 runs, as fit in about a second, or one run if that lasts over 10 s.
pub fn median<I, O>(mut prepare: impl FnMut() -> I, mut run: impl FnMut(I) -> O) -> (Duration, O) {
    let (began, mut times) = (Instant::now(), Vec::new());
    loop {
        let input = prepare();
        let start = Instant::now();
        let output = run(input);
        times.push(start.elapsed());
        let enough = times.len() >= 101 || times.len() >= 3 && began.elapsed().as_secs() >= 1;
        if times[0].as_secs() >= 10 || enough && times.len() % 2 == 1 {
            times.sort();
            return (times[times.len() / 2], output);
        }
    }
}

/// Three significant figures, or a whole number.
pub fn figure(value: f64) -> String {
    let decimals = (2 - value.log10().floor() as i32).clamp(0, 3) as usize;
    format!("{value:.decimals$}")
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{} s", figure(seconds)),
        seconds => format!("{} ms", figure(seconds * 1e3)),
    }
}

pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
