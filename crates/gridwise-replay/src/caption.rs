//! What is said about a frame.

use gridwise::Position;
use gridwise_messages::{Message, message};

/// Which step this is, and what happens in it. Each part can stand on a line of its own.
#[derive(Debug, Clone)]
pub struct Caption {
    pub heading: Message,
    pub details: Vec<Message>,
}

impl Caption {
    pub fn new(heading: Message, details: impl Into<Vec<Message>>) -> Self {
        Self { heading, details: details.into() }
    }

    /// All the parts on one line.
    pub fn line(&self) -> Message {
        let heading = self.heading.clone();
        let join = |first, second| message!(replay_details, first, second);
        match self.details.iter().cloned().reduce(join) {
            Some(details) => message!(replay_caption, heading, details),
            None => heading,
        }
    }
}

/// A position as the input writes it, counted from 1. It is the same in every language.
pub fn coordinates(at: Position) -> String {
    format!("({}, {})", at.row + 1, at.column + 1)
}
