//! Why an image cannot be read or written, and what writing it loses.

use gridwise::limits;
use gridwise_paint::{Damage, Error, Loss};

use crate::{Argument, Message, message};

/// The reason, to follow "cannot read" or "cannot write".
impl From<Error> for Argument {
    fn from(error: Error) -> Self {
        Self::Phrase(match error {
            Error::NotAnImage => message!(image_unknown),
            Error::SeveralFrames => message!(image_several_frames),
            Error::SeveralPages => message!(image_several_pages),
            Error::TooLarge(width, height) => {
                message!(image_too_large, width, height, limit = limits::CELLS)
            }
            Error::Float => message!(image_float),
            Error::Unsupported(words) => message!(image_unsupported, words),
            Error::Damaged(damage) => message!(image_damaged, damage),
            Error::Unwritable(words) => message!(image_unwritable, words),
        })
    }
}

impl From<Damage> for Argument {
    fn from(damage: Damage) -> Self {
        Self::Phrase(match damage {
            Damage::NoPixels => message!(damage_no_pixels),
            Damage::ShorterThanHeader => message!(damage_shorter_than_header),
            Damage::TooFewPixels => message!(damage_too_few_pixels),
            Damage::EndsBeforeLastChunk => message!(damage_ends_early),
            Damage::ColourNotInPalette => message!(damage_not_in_palette),
            Damage::Decoder(words) => return words.into(),
        })
    }
}

impl From<Loss> for Message {
    fn from(loss: Loss) -> Self {
        match loss {
            Loss::Jpeg { flattens_alpha: false } => message!(loss_jpeg),
            Loss::Jpeg { flattens_alpha: true } => message!(loss_jpeg_and_alpha),
            Loss::AlteredPixels { format, pixels } => {
                message!(loss_pixels, format = format.name(), pixels)
            }
            Loss::ColourProfile { format } => message!(loss_profile, format = format.name()),
        }
    }
}
