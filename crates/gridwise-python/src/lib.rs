//! The Python package's native half. It converts and checks; the engines are in `gridwise`.

mod array;
mod call;
mod canvas;
mod command;
mod errors;
mod fill;
mod frame;
mod halting;
mod holes;
mod keywords;
mod memory;
mod number;
mod objects;
mod point;
mod puzzles;
mod region;
mod rows;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::canvas::Canvas;
    #[pymodule_export]
    use super::command::run_command;
    #[pymodule_export]
    use super::fill::{fill_many, flood, flood_fill, region};
    #[pymodule_export]
    use super::holes::fill_holes;
    #[pymodule_export]
    use super::puzzles::{Best, best_tile, pandemic};
    #[pymodule_export]
    use super::region::Region;

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "the name is Python's")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// The environment is read now, under the GIL, while no other thread can be changing it.
    #[pymodule_init]
    fn init(module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        gridwise::internal::most_threads();
        gridwise_cli::start_logging();
        gridwise_cli::ReportingAllocator::hold_reserve();
        super::halting::stop_threads_before_fork(module.py())
    }
}
