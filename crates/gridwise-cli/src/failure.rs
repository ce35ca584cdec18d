//! How a command ends.

use std::{fmt, io};

use crate::message;

/// The exit codes, which are the same for every command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// `check` found one.
    Fault = 1,
    BadInput = 2,
    Stopped = 3,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage, or something that the machine refused.
    Error(String),
    Interrupted,
    /// Whoever was reading the output has had enough.
    ClosedPipe,
}

pub type Outcome<T = Status> = Result<T, Failure>;

impl Failure {
    pub fn new(message: impl fmt::Display) -> Self {
        Self::Error(message.to_string())
    }

    /// "Cannot `action` `subject`", and why.
    pub fn io(action: &str, subject: impl fmt::Display, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::new(format!("cannot {action} {subject}: {error}"))
    }

    pub fn report(self) -> Status {
        match self {
            Self::Error(text) => {
                message::error(text);
                Status::BadInput
            }
            Self::Interrupted => Status::Stopped,
            Self::ClosedPipe => Status::Done,
        }
    }
}

impl From<gridwise::Error> for Failure {
    fn from(error: gridwise::Error) -> Self {
        Self::new(error)
    }
}

impl From<gridwise_check::Error> for Failure {
    fn from(error: gridwise_check::Error) -> Self {
        match error {
            gridwise_check::Error::Stopped => Self::Interrupted,
            error => Self::new(error),
        }
    }
}

impl From<gridwise_replay::Error> for Failure {
    fn from(error: gridwise_replay::Error) -> Self {
        Self::new(error)
    }
}
