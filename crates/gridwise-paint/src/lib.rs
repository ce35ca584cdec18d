//! The inside of `gridwise paint`. It changes with the command, and promises no stable API.
//!
//! ```text
//! bytes ─ decode ─► Picture ─ paint ─► Picture ─ encode ─► bytes
//! ```
//!
//! Pixels are painted as plain grey or RGB samples, with alpha if they need it. A PNG remembers
//! how it was stored, and goes back to that wherever the result still fits.

mod colour;
mod decode;
mod encode;
mod error;
mod fill;
mod format;
mod import;
mod jpeg;
mod packing;
mod plane;
mod png;
mod pnm;
#[cfg(test)]
mod tests;
mod tiff;

pub use colour::{Colour, NotAColour};
pub use encode::{Encoded, Loss};
pub use error::{Damage, Error};
pub use fill::{Changes, Place, Spread};
pub use format::FileFormat;
use plane::{Raster, each_depth};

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

    /// For each pixel, whether it is neither black nor fully transparent.
    pub fn mask(&self) -> Vec<bool> {
        each_depth!(&self.raster, |plane| {
            plane
                .pixels()
                .map(|[red, green, blue, alpha]| red | green | blue != 0 && alpha != 0)
                .collect()
        })
    }
}
