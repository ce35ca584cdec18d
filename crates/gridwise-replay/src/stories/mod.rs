//! One module a problem.

mod fill;
mod pandemic;
mod slide;
#[cfg(test)]
mod tests;

pub use fill::FillStory;
pub use pandemic::PandemicStory;
pub use slide::SlideStory;
