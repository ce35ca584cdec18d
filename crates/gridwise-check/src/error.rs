//! Why a check could not reach a verdict.

use std::io;

/// Something that is not the solution's fault.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("cannot {action}: {source}")]
    Io { action: String, source: io::Error },
    #[error(
        "cannot tell the language of {0}: expected .py, .c, .cpp, .java, .rs or .js. \
         For any other, give the command that runs it after `--`"
    )]
    UnknownLanguage(String),
    #[error("{language} needs `{tool}`, which is not on the PATH. {advice}")]
    NoToolchain { language: &'static str, tool: &'static str, advice: &'static str },
    #[error("stopped")]
    Stopped,
}

impl Error {
    /// For `map_err`.
    pub(crate) fn io(action: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        |source| Self::Io { action: action.into(), source }
    }
}
