//! The colours and shapes that every output shares.

pub type Rgb = [u8; 3];

pub const INK: Rgb = [0x1C, 0x1E, 0x26];
pub const WHITE: Rgb = [0xFF; 3];
pub const EMPTY: Rgb = [0xEC, 0xEE, 0xF1];
const RED: Rgb = [0xD6, 0x28, 0x39];

/// What a step says about a cell. A cell may have several, and the earliest here wins a clash.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Differs,
    Queried,
    Chosen,
    Gained,
    Passed,
    Region,
    Merged,
    Best,
}

/// How a mark is drawn, so that none relies on colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A heavy line round the cell.
    Frame,
    /// A heavy circle.
    Target,
    /// A light circle.
    Ring,
    /// One line round all the cells with this mark.
    Outline,
    /// A label in the cell's corner, and its stand-in in text.
    Badge(&'static str, char),
}

impl Mark {
    pub const ALL: [Self; 8] = [
        Self::Differs,
        Self::Queried,
        Self::Chosen,
        Self::Gained,
        Self::Passed,
        Self::Region,
        Self::Merged,
        Self::Best,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Differs => "differs",
            Self::Queried => "queried",
            Self::Chosen => "chosen pixel",
            Self::Gained => "gained 1",
            Self::Passed => "passed it on",
            Self::Region => "its region",
            Self::Merged => "merged",
            Self::Best => "best tile",
        }
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Queried | Self::Merged => Shape::Frame,
            Self::Chosen => Shape::Target,
            Self::Passed => Shape::Ring,
            Self::Region => Shape::Outline,
            Self::Differs => Shape::Badge("≠", '!'),
            Self::Gained => Shape::Badge("+1", '+'),
            Self::Best => Shape::Badge("★", '*'),
        }
    }

    /// The colour that replaces the cell's own.
    pub fn tint(self) -> Option<Rgb> {
        match self {
            Self::Differs | Self::Queried => Some(RED),
            Self::Gained => Some([0xCB, 0xA6, 0xF0]),
            Self::Passed => Some([0x71, 0x34, 0xB5]),
            _ => None,
        }
    }
}

/// One bit for each [`Mark`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks(u8);

impl Marks {
    pub fn with(self, mark: Mark) -> Self {
        Self(self.0 | 1 << mark as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::ALL.into_iter().filter(move |&mark| self.0 >> mark as u8 & 1 != 0)
    }

    /// Whether the cell is where the step happens.
    pub fn are_focus(self) -> bool {
        self.have(Shape::Frame) || self.have(Shape::Target)
    }

    pub fn have(self, shape: Shape) -> bool {
        self.0 != 0 && self.iter().any(|mark| mark.shape() == shape)
    }
}

/// How values become colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    /// A scale from 0 up to this count.
    Counts(u64),
    /// Unordered colours.
    Hues,
    /// Powers of two, and 0 for nothing.
    Tiles,
}

fn oklch(lightness: f32, chroma: f32, degrees: f32) -> Rgb {
    let [red, green, blue, _] =
        csscolorparser::Color::from_oklcha(lightness, chroma, degrees.to_radians(), 1.0)
            .clamp()
            .to_rgba8();
    [red, green, blue]
}

impl Palette {
    pub fn colour(self, value: u64) -> Rgb {
        match self {
            Self::Counts(_) | Self::Tiles if value == 0 => EMPTY,
            Self::Counts(most) => {
                // The first virus shows at once, however far off the top of the scale is.
                let share = 0.15 + 0.85 * (value as f32 / most as f32).min(1.0);
                oklch(0.97 - 0.47 * share, 0.03 + 0.07 * share, 170.0 + 40.0 * share)
            }
            Self::Hues => {
                // Steps of the golden angle keep near numbers far apart, whatever their size.
                let turn = (value as u32).wrapping_mul(0x9E37_79B9);
                let (lightness, chroma) =
                    [(0.72, 0.13), (0.88, 0.08), (0.80, 0.14), (0.56, 0.14)][(value % 4) as usize];
                oklch(lightness, chroma, (turn >> 26) as f32 * 360.0 / 64.0)
            }
            Self::Tiles => {
                let step = value.ilog2().saturating_sub(1) as f32;
                oklch(
                    (0.94 - 0.05 * step).max(0.5),
                    (0.06 + 0.035 * step).min(0.17),
                    100.0 - 19.0 * step,
                )
            }
        }
    }

    /// The colour of a cell, marks and all.
    pub fn fill(self, value: u64, marks: Marks) -> Rgb {
        marks.iter().find_map(Mark::tint).unwrap_or_else(|| self.colour(value))
    }

    /// Whether a cell's number is left out.
    pub fn is_blank(self, value: u64) -> bool {
        self == Self::Tiles && value == 0
    }

    /// The values that a legend shows.
    pub fn scale(self) -> Vec<u64> {
        let Self::Counts(most) = self else { return Vec::new() };
        let mut values: Vec<_> = (0..=4).map(|quarter| most * quarter / 4).collect();
        values.dedup();
        values
    }
}

/// Dark or white, whichever reads better on `fill`.
pub fn ink_on(fill: Rgb) -> Rgb {
    let [red, green, blue] = fill.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 { INK } else { WHITE }
}
