//! The kinds of file that can be written, and what each can hold.

use std::path::Path;

use crate::depth::Depth;
use crate::model::{Alpha, Channels, Model, Space};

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
    /// PBM, PGM or PPM, whichever fits the picture.
    Pnm,
}

impl FileFormat {
    /// Each format's usual extension, for messages. [`of`](Self::of) knows a few more spellings.
    pub const EXTENSIONS: &[&str] =
        &[".png", ".jpg", ".gif", ".bmp", ".tif", ".webp", ".pnm", ".pbm", ".pgm", ".ppm", ".pam"];

    /// The format that a path's extension names.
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

    /// The most pixels in a side, if that is a limit of its own. A longer BMP could not be read again.
    pub(crate) fn longest_side(self) -> Option<usize> {
        match self {
            Self::Jpeg | Self::Gif | Self::Bmp => Some(u16::MAX.into()),
            Self::WebP => Some(1 << 14),
            _ => None,
        }
    }

    pub(crate) fn is_pnm(self) -> bool {
        matches!(self, Self::Pbm | Self::Pgm | Self::Ppm | Self::Pam | Self::Pnm)
    }

    /// Whether its writer takes samples in this model as they are.
    pub(crate) fn holds(self, model: &Model) -> bool {
        let Model { depth, bands, alpha, .. } = *model;
        let is_plain = *model == Model::plain(self.channels(model.channels()), depth);
        let fills_its_bits = depth.is_unsigned() && depth == Depth::of_bits(depth.bits());
        let is_packable = fills_its_bits && bands == 1 && [1, 2, 4, 8].contains(&depth.bits());
        let is_indexed = is_packable && model.palette().is_some();
        let is_opaque = !model.channels().alpha;
        match self {
            Self::Png => {
                let has_room = is_packable || depth.is_ordinary() && depth == depth.full();
                is_indexed || has_room && (is_plain || matches!(alpha, Alpha::Key(_)))
            }
            Self::Tiff => {
                let has_alpha_elsewhere = !is_opaque && alpha.band().is_none();
                (fills_its_bits || !depth.is_unsigned()) && !has_alpha_elsewhere
            }
            Self::Gif => is_indexed,
            Self::Bmp => is_indexed && is_opaque,
            Self::Pbm | Self::Pnm
                if *model == Model::opaque(Space::InvertedGrey, Depth::ONE_BIT) =>
            {
                true
            }
            Self::Pgm | Self::Ppm | Self::Pam | Self::Pnm => is_plain && depth.is_ordinary(),
            Self::Pbm | Self::Jpeg | Self::WebP => false,
        }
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
