//! The Python package's native half. It converts and checks; the engines are in `gridwise`.

mod canvas;
mod command;
mod errors;
mod fill;
mod image_type;
mod number;
mod pixels;
mod puzzles;
mod rows;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::canvas::{Canvas, Region};
    #[pymodule_export]
    use super::command::run_command;
    #[pymodule_export]
    use super::fill::{fill_many, flood, flood_fill};
    #[pymodule_export]
    use super::puzzles::{Best, best_tile, pandemic};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "the name is Python's")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
