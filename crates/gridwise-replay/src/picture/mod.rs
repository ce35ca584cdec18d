//! A replay as a picture: an animated GIF, or a PNG sheet of numbered steps.

mod animation;
mod artist;
mod paper;
mod quantise;
mod sheet;

pub use animation::Animation;
pub use sheet::Sheet;
