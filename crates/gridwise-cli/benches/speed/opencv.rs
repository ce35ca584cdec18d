//! The fill workloads from Python, beside OpenCV.

use std::process::Command;

use crate::wheel;
use crate::workloads::{Job, Workload};

/// OpenCV is wrong past this, and takes minutes over more operations.
const LONGEST_SIDE: usize = 65_535;
const MOST_OPERATIONS: usize = 100_000;

pub fn table(workloads: &[&Workload]) {
    let mut python = Command::new(wheel::install("release"));
    let folder = tempfile::tempdir().unwrap();
    python.arg(wheel::root().join("crates/gridwise-cli/benches/speed/opencv.py"));
    for workload in workloads {
        let suits = match (workload.build)() {
            Job::Fills(problem) => problem.operations().len() <= MOST_OPERATIONS,
            Job::OneFill(image) => image.rows().max(image.columns()) <= LONGEST_SIDE,
            _ => false,
        };
        if suits {
            workload.write(folder.path()).unwrap();
            python.arg(folder.path().join(workload.name).with_extension("in"));
        }
    }
    assert!(python.status().unwrap().success());
}
