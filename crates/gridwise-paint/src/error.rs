//! What can go wrong with an image file. These are facts: the caller chooses the words.

/// Why an image cannot be read or written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    /// It is not a PNG, JPEG, GIF, BMP, TIFF, WebP or PNM image.
    NotAnImage,
    /// It is an animation, and painting just the first frame would lose the rest.
    SeveralFrames,
    /// It holds several images, and painting just the first would lose the rest.
    SeveralPages,
    /// Its width and its height, which make more than [`gridwise::limits::CELLS`] pixels.
    TooLarge(u32, u32),
    /// It is a variety of its format that cannot be read.
    Unsupported(Variety),
    /// It is damaged or cut short.
    Damaged(Damage),
    /// A side is longer than the format allows, which is this many pixels.
    SideTooLong(crate::FileFormat, usize),
    /// The format cannot hold it, in the codec's words.
    Unwritable(String),
}

/// What a file has that cannot be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Variety {
    /// A compression, by its name.
    Compression(String),
    /// A colour space, by its name.
    Colours(String),
    /// Samples of a size or kind that is unknown, or that differs between bands.
    Samples,
    /// It is a map that leaves out its empty tiles.
    Sparse,
    /// Anything else, in the decoder's words.
    Decoder(String),
}

/// What is wrong with a damaged file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Damage {
    /// Its width or its height is 0.
    NoPixels,
    /// It has fewer bytes than its header says.
    ShorterThanHeader,
    /// It has fewer pixels than its header says.
    TooFewPixels,
    /// It is a PNG that ends before its last chunk.
    EndsBeforeLastChunk,
    /// A pixel names an entry past the end of the palette.
    ColourNotInPalette,
    /// It is a TIFF in which this tag is missing or impossible.
    BadTag(u16),
    /// The decoder panicked.
    DecoderFailed,
    /// Anything else, in the decoder's words.
    Decoder(String),
}

pub const CUT_SHORT: Error = Error::Damaged(Damage::ShorterThanHeader);

impl Error {
    pub(crate) fn damaged(cause: impl std::error::Error) -> Self {
        Self::Damaged(Damage::Decoder(cause.to_string().trim().to_owned()))
    }

    pub(crate) fn unwritable(cause: impl std::error::Error) -> Self {
        Self::Unwritable(cause.to_string())
    }
}

impl From<image::ImageError> for Error {
    fn from(error: image::ImageError) -> Self {
        match error {
            image::ImageError::Unsupported(cause) => {
                Self::Unsupported(Variety::Decoder(cause.to_string()))
            }
            error => Self::damaged(error),
        }
    }
}
