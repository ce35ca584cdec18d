//! The kinds of file that can be written, and what each can hold.

use std::path::Path;

use crate::plane::Channels;

/// A kind of file to write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum FileFormat {
    Png,
    Jpeg,
    Gif,
    Bmp,
    Tiff,
    WebP,
    Pbm,
    Pgm,
    Ppm,
    Pam,
    /// Whichever of the last three fits.
    Pnm,
}

impl FileFormat {
    /// Each format's usual extension, for messages. [`of`](Self::of) knows a few more spellings.
    pub const EXTENSIONS: &[&str] =
        &[".png", ".jpg", ".gif", ".bmp", ".tif", ".webp", ".pnm", ".pbm", ".pgm", ".ppm", ".pam"];

    /// By the extension.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Self::Png,
            "jpg" | "jpeg" | "jfif" => Self::Jpeg,
            "gif" => Self::Gif,
            "bmp" => Self::Bmp,
            "tif" | "tiff" => Self::Tiff,
            "webp" => Self::WebP,
            "pbm" => Self::Pbm,
            "pgm" => Self::Pgm,
            "ppm" => Self::Ppm,
            "pam" => Self::Pam,
            "pnm" => Self::Pnm,
            _ => return None,
        })
    }

    /// In upper case, for messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Jpeg => "JPEG",
            Self::Gif => "GIF",
            Self::Bmp => "BMP",
            Self::Tiff => "TIFF",
            Self::WebP => "WEBP",
            Self::Pbm => "PBM",
            Self::Pgm => "PGM",
            Self::Ppm => "PPM",
            Self::Pam => "PAM",
            Self::Pnm => "PNM",
        }
    }

    pub(crate) fn carries_profiles(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Tiff | Self::WebP)
    }

    /// The nearest to `own` that the format's encoder takes.
    pub(crate) fn channels(self, own: Channels) -> Channels {
        match self {
            Self::Jpeg => Channels { alpha: false, ..own },
            Self::Gif => Channels { colour: true, ..own },
            Self::Bmp | Self::Tiff => Channels { colour: own.colour || own.alpha, ..own },
            Self::Pbm | Self::Pgm => Channels { colour: false, alpha: false },
            Self::Ppm => Channels { colour: true, alpha: false },
            Self::Png | Self::WebP | Self::Pam | Self::Pnm => own,
        }
    }
}
