//! Why an image cannot be read or written, and what writing it loses.

use gridwise::limits;
use gridwise_messages::{Argument, Message, message};

use crate::error::{Damage, Error, Variety};
use crate::loss::Loss;
use crate::metadata::Part;

/// A file can have thousands of unknown tags, and each name deepens the message.
const MAX_NAMED: usize = 64;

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
            Error::Unsupported(Variety::Compression(name)) => message!(image_compression, name),
            Error::Unsupported(Variety::Colours(name)) => message!(image_colours, name),
            Error::Unsupported(Variety::Samples) => message!(image_samples),
            Error::Unsupported(Variety::Sparse) => message!(image_sparse),
            Error::Unsupported(Variety::Decoder(words)) => message!(image_unsupported, words),
            Error::Damaged(damage) => message!(image_damaged, damage),
            Error::SideTooLong(format, limit) => {
                message!(image_side_too_long, format = format.name(), limit)
            }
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
            Damage::BadTag(tag) => message!(damage_bad_tag, tag = tag.to_string()),
            Damage::DecoderFailed => message!(damage_decoder_failed),
            Damage::Decoder(words) => return words.into(),
        })
    }
}

impl From<Loss> for Message {
    fn from(loss: Loss) -> Self {
        match loss {
            Loss::Jpeg { flattens_alpha: false } => message!(loss_jpeg),
            Loss::Jpeg { flattens_alpha: true } => message!(loss_jpeg_and_alpha),
            Loss::AlteredPixels { format, pixels, better } => {
                message!(loss_pixels, format = format.name(), pixels, better = better.name())
            }
            Loss::Bands(bands) => message!(loss_bands, bands),
            Loss::Indices => message!(loss_indices),
            Loss::Inks => message!(loss_inks),
            Loss::Levels(before, after) => message!(loss_levels, before, after),
            Loss::Samples => message!(loss_samples),
            Loss::Rounded => message!(loss_rounded),
            Loss::ColourProfile { format } => message!(loss_profile, format = format.name()),
            Loss::Parts(parts) => message!(loss_parts, parts = list(parts)),
            Loss::Derived(parts) => message!(loss_derived, parts = list(parts)),
        }
    }
}

fn list(parts: Vec<Part>) -> Message {
    let names = parts.into_iter().take(MAX_NAMED).map(name);
    names.reduce(|some, last| message!(part_list, some, last)).expect("a loss has a part")
}

fn name(part: Part) -> Message {
    match part {
        Part::Resolution => message!(part_resolution),
        Part::Compression => message!(part_compression),
        Part::Packing => message!(part_packing),
        Part::Inks => message!(part_inks),
        Part::ColourSpace => message!(part_colour_space),
        Part::Map => message!(part_map),
        Part::Text => message!(part_text),
        Part::Exif => message!(part_exif),
        Part::Xmp => message!(part_xmp),
        Part::Previews => message!(part_previews),
        Part::Words => message!(part_words),
        Part::Pictures => message!(part_pictures),
        Part::Statistics => message!(part_statistics),
        Part::Layers => message!(part_layers),
        Part::Companion => message!(part_companion),
        Part::Trailer => message!(part_trailer),
        Part::Chunk(name) => message!(part_chunk, name = name.escape_ascii().to_string()),
        Part::Segment(number) => message!(part_segment, number = number.to_string()),
        Part::Tag(number) => message!(part_tag, number = number.to_string()),
        Part::Extension => message!(part_extension),
    }
}
