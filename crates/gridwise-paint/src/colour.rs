//! Colours as CSS writes them.

use std::str::FromStr;

/// Red, green, blue and alpha, each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Colour(pub(crate) [f32; 4]);

impl FromStr for Colour {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The parser would take a bare `255` for the hexadecimal #225555.
        let is_bare = text.trim().chars().all(|digit| digit.is_ascii_hexdigit());
        let parsed = csscolorparser::parse(text)
            .ok()
            .filter(|_| !is_bare)
            .map(|colour| colour.clamp().to_array());
        let parsed = parsed.filter(|channels| !channels.iter().any(|channel| channel.is_nan()));
        parsed.map(Self).ok_or("a colour such as red, #f00, #ff000080 or rgb(255, 0, 0)")
    }
}
