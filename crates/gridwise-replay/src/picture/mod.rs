//! A replay as a picture: an animated GIF, or a PNG sheet of numbered steps.

mod animation;
mod artist;
mod font;
mod legend;
mod paper;
mod quantise;
mod sheet;
#[cfg(test)]
mod tests;

pub use animation::Animation;
pub use sheet::Sheet;
