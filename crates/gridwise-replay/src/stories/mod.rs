//! One module a problem.

mod fill;
mod options;
mod pandemic;
mod slide;
#[cfg(test)]
mod tests;

pub(crate) use fill::FillStory;
pub use options::RunOptions;
pub(crate) use pandemic::PandemicStory;
pub use slide::SlideStory;
