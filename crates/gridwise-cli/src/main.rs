//! The `gridwise` command.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: gridwise_cli::ReportingAllocator = gridwise_cli::ReportingAllocator;

fn main() -> ExitCode {
    ExitCode::from(gridwise_cli::run(std::env::args_os()))
}
