//! One module a problem, and one for a mistaken run beside the right one.

mod fill;
mod pandemic;
mod rivalry;
mod slide;

pub use fill::Fill;
use gridwise::Position;
pub use pandemic::Pandemic;
pub use rivalry::Rivalry;
pub use slide::Slide;

/// A position as the input writes it.
fn place(at: Position) -> String {
    format!("({}, {})", at.row + 1, at.column + 1)
}

fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// The caption of a replay's first frame.
fn opening(done: usize, noun: &str, details: &str) -> String {
    if done == 0 { format!("Start: {details}") } else { format!("Before {noun} {}", done + 1) }
}
