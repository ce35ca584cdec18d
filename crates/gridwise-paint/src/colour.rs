//! Colours as CSS writes them.

use std::str::FromStr;

/// Red, green, blue and alpha, each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Colour(pub(crate) [f32; 4]);

/// The text is not a CSS colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NotAColour;

impl FromStr for Colour {
    type Err = NotAColour;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The parser would take a bare `255` for the hexadecimal #225555.
        let is_bare = text.trim().chars().all(|digit| digit.is_ascii_hexdigit());
        let parsed = csscolorparser::parse(text)
            .ok()
            .filter(|_| !is_bare)
            .map(|colour| colour.clamp().to_array());
        let parsed = parsed.filter(|channels| !channels.iter().any(|channel| channel.is_nan()));
        parsed.map(Self).ok_or(NotAColour)
    }
}
