//! The `gridwise` command, for the package's `__main__`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::panic;

use pyo3::prelude::*;

/// A Rust program's exit code after a panic. Python's would be 1, which means a fault was found.
const PANICKED: u8 = 101;

/// Runs a command line, whose first argument is the program's name, and returns its exit code.
/// It takes the process over, so it is no part of the library.
#[pyfunction(name = "_run_command")]
pub fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let code = panic::catch_unwind(|| gridwise_cli::run(arguments)).unwrap_or(PANICKED);
        // Only a Rust `main` does this by itself.
        let _ = io::stdout().flush();
        code
    })
}
