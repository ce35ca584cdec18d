//! The Python package's native half. It converts and checks; the engines are in `gridwise`.

mod canvas;
mod fill;
mod number;
mod pixels;
mod puzzles;
mod table;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::canvas::{Canvas, Region};
    #[pymodule_export]
    use super::fill::{fill_many, flood, flood_fill};
    #[pymodule_export]
    use super::puzzles::{Best, best_tile, pandemic};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "the name is Python's")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}

fn raise(error: gridwise::Error) -> PyErr {
    match error {
        gridwise::Error::Outside { .. } => PyIndexError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}
