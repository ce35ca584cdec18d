//! What surrounds the engines: reading, writing and starting up.

use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use gridwise::text::{self, Form};

use crate::timing::{figure, header, median, time};
use crate::workloads::{board, cycling, grid, noise, scatter, spots, uniform};

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn rate(bytes: &[u8], time: Duration) -> String {
    format!("{} MB/s", figure(bytes.len() as f64 / 1e6 / time.as_secs_f64()))
}

pub fn text_table() {
    header(&["Text", "Reading", "Writing"]);
    for (name, colours) in
        [("one digit", 10), ("up to three digits", 256), ("up to ten digits", u32::MAX)]
    {
        let problem = uniform(noise(2048, 2048, colours), colours, 1000);
        let bytes = written(|out| text::write_fill(out, &problem));
        let (reading, input) = median(|| (), |()| text::read_fill(&bytes[..]).unwrap());
        assert!(input.problem == problem);
        let (writing, _) =
            median(|| (), |()| text::write_grid(io::sink(), problem.image(), Form::Text));
        println!("| image, {name} | {} | {} |", rate(&bytes, reading), rate(&bytes, writing));
    }
    let problem = scatter((2048, 2048), 2, 7_000_000);
    let bytes = written(|out| text::write_pandemic(out, &problem));
    let (reading, input) = median(|| (), |()| text::read_pandemic(&bytes[..]).unwrap());
    assert!(input.problem == problem);
    let (writing, _) = median(|| (), |()| text::write_pandemic(io::sink(), &problem));
    println!("| queries | {} | {} |", rate(&bytes, reading), rate(&bytes, writing));
}

pub fn start_table() {
    let run = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridwise"));
        command.args(arguments).stdout(Stdio::null());
        median(|| (), |()| assert!(command.status().unwrap().success())).0
    };
    let colours = 999_999_998..1_000_000_000;
    let stripes =
        grid(
            128,
            128,
            |row, column| if row > 0 && column % 2 == 1 { 900_000_000 } else { colours.start },
        );
    let tiles = noise(20, 20, 10);
    let inputs = [
        (
            "pandemic",
            "20 × 20, one spot",
            written(|out| text::write_pandemic(out, &spots((20, 20), 10, 400, 1))),
        ),
        (
            "fill",
            "128 × 128 noise",
            written(|out| text::write_fill(out, &uniform(noise(128, 128, 2), 2, 500))),
        ),
        (
            "fill",
            "128 × 128 comb, 9 digits",
            written(|out| text::write_fill(out, &cycling(stripes, &[(0, 0)], colours, 500))),
        ),
        (
            "2048",
            "20 × 20, full",
            written(|out| text::write_board(out, &board(|row, column| tiles[(row, column)] + 1))),
        ),
    ];
    header(&["At the judge's limits", "Whole process", "Against `--version`"]);
    for (problem, name, bytes) in inputs {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let idle = run(&["--version"]);
        let solving = run(&[problem, file.path().to_str().unwrap()]);
        println!(
            "| {problem}, {name} | {} | {}× |",
            time(solving),
            figure(solving.div_duration_f64(idle))
        );
    }
}
