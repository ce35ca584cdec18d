//! Why a solution could not be run.

use std::ffi::OsString;
use std::io;

use gridwise_check::Language;
use gridwise_check::runner::RunError;

/// Something that is not the solution's fault.
#[derive(Debug)]
pub enum Error {
    /// No compiler or interpreter for the language works.
    NoToolchain {
        /// The solution's.
        language: Language,
        /// The usual one.
        tool: &'static str,
    },
    /// This program could not be started or waited for.
    Start(OsString, io::Error),
    /// The temporary folder could not be made or used.
    TemporaryFiles(io::Error),
}

impl From<Error> for RunError<Error> {
    fn from(error: Error) -> Self {
        Self::Host(error)
    }
}
