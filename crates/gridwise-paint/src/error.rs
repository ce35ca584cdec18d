//! What can go wrong with an image file.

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
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().trim().to_owned())
    }

    pub(crate) fn unwritable(cause: impl ToString) -> Self {
        Self::Unwritable(cause.to_string())
    }
}

impl From<image::ImageError> for Error {
    fn from(error: image::ImageError) -> Self {
        match error {
            image::ImageError::Unsupported(cause) => Self::Unsupported(cause.to_string()),
            error => Self::damaged(error),
        }
    }
}
