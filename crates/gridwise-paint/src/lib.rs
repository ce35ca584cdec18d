//! The inside of `gridwise paint`. It changes with the command, and promises no stable API.
//!
//! ```text
//! bytes ─ decode ─► Picture ─ paint ─► Picture ─ encode ─► bytes
//! ```
//!
//! Pixels are painted as plain grey or RGB samples, with alpha if they need it. A PNG remembers
//! how it was stored, and goes back to that wherever the result still fits.

mod brush;
mod colour;
mod decode;
mod encode;
mod plane;
mod png;
mod tiff;

pub use brush::{Brush, Changes};
pub use colour::Colour;
pub use encode::{Encoded, Format};
use plane::{Raster, each_depth};

/// Why an image cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("it is not a PNG, JPEG, GIF, BMP, TIFF, WebP or PNM image")]
    NotAnImage,
    #[error("it has more than one {0}, and painting just the first would lose the rest")]
    Several(&'static str),
    #[error("its {0} × {1} pixels are more than the limit of {max}", max = gridwise::limits::CELLS)]
    TooLarge(u32, u32),
    #[error("its samples are floating-point; the Python package fills those")]
    Float,
    #[error("gridwise cannot read this variety of its format, so convert it to PNG first ({0})")]
    Unsupported(String),
    #[error("it is damaged or cut short: {0}")]
    Damaged(String),
    #[error("{0}")]
    Unwritable(String),
}

impl Error {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().trim().to_owned())
    }

    fn unwritable(cause: impl ToString) -> Self {
        Self::Unwritable(cause.to_string())
    }
}

/// An image file's pixels, upright, and what else it holds.
pub struct Picture {
    raster: Raster,
    icc_profile: Option<Vec<u8>>,
    png: Option<png::Original>,
}

impl Picture {
    /// The rows and the columns.
    pub fn shape(&self) -> (usize, usize) {
        each_depth!(&self.raster, |plane| (plane.rows, plane.columns))
    }
}
