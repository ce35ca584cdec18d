//! What gridwise's own crates share with this one. It is no promise, and may change in any release.

pub use crate::fallible::{Growing, List, copied, has_room_for};
pub use crate::fill::dispatcher::*;
pub use crate::halt::{Halt, Watch, watched};
pub use crate::neighbours::neighbours;
pub use crate::text::defect::*;
pub use crate::text::encoding::decode;
pub use crate::text::error::excerpt;
pub use crate::text::fills::{Fills, read_fills_and_header};
pub use crate::threads::{most as most_threads, stop as stop_threads};
