//! The built-in fonts: `DejaVu`, and a subset of Pretendard for the Hangul that it lacks.
//!
//! A `size` is the height of `DejaVu`'s line in pixels, from its ascent to its descent.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph, PxScaleFont, ScaleFont, point};

/// `fonts/subset.py` makes this.
const HANGUL: &[u8] = include_bytes!("../../fonts/GridwiseHangul-Bold.ttf");

/// How far the middle of a digit is above the baseline, as a share of the size.
pub const DIGIT_MIDDLE: f32 = 0.31;

struct Face {
    font: FontRef<'static>,
    /// Gives it the same em as `DejaVu`, though their lines differ in height.
    scale: f32,
}

/// In the order in which they are tried.
static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    const VALID: &str = "a built-in font is valid";
    let fonts = [dejavu::sans_condensed::bold(), HANGUL]
        .map(|bytes| FontRef::try_from_slice(bytes).expect(VALID));
    let ems_a_line = |font: &FontRef| font.height_unscaled() / font.units_per_em().expect(VALID);
    let standard = ems_a_line(&fonts[0]);
    fonts.map(|font| Face { scale: ems_a_line(&font) / standard, font })
});

/// One character at one size.
pub struct Glyph {
    font: PxScaleFont<&'static FontRef<'static>>,
    id: GlyphId,
}

impl Glyph {
    /// From the first font that has the character, or else `DejaVu`'s empty box.
    pub fn new(character: char, size: f32) -> Self {
        let face = face_with(character).unwrap_or(&FACES[0]);
        Self { font: face.font.as_scaled(size * face.scale), id: face.font.glyph_id(character) }
    }

    pub fn advance(&self) -> f32 {
        self.font.h_advance(self.id)
    }

    /// Its shape, on the baseline and `shift` pixels to the right. A space has none.
    pub fn outline(&self, shift: f32) -> Option<OutlinedGlyph> {
        self.font.outline_glyph(self.id.with_scale_and_position(self.font.scale, point(shift, 0.0)))
    }
}

fn face_with(character: char) -> Option<&'static Face> {
    const MISSING: GlyphId = GlyphId(0);
    FACES.iter().find(|face| face.font.glyph_id(character) != MISSING)
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| Glyph::new(character, size).advance()).sum()
}

/// Breaks `text` at spaces, in Korean too, into lines that fit `room` unless one word does not.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let fits = |words: &[&str]| width(&words.join(" "), size) <= room;
    let words: Vec<_> = text.split(' ').collect();
    let mut lines = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let mut count = (2..=rest.len()).rfind(|&count| fits(&rest[..count])).unwrap_or(1);
        // A word alone on the last line looks lost, so a line that can spare one sends it along.
        let strands_a_word = count + 1 == rest.len();
        if strands_a_word && count > 2 && fits(&rest[count - 1..]) {
            count -= 1;
        }
        let (line, later) = rest.split_at(count);
        lines.push(line.join(" "));
        rest = later;
    }
    lines
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use gridwise_messages::Locale;

    use super::*;
    use crate::look::{Mark, Symbol};

    /// The catalogue's source has every variant and particle, which no choice of samples would.
    #[test]
    fn every_character_of_the_catalogues_and_badges_has_a_glyph() {
        let mut text = String::from("0123456789(, )");
        for locale in Locale::ALL {
            let path = format!("../gridwise-messages/locales/{}/replay.ftl", locale.code());
            text.extend(fs::read_to_string(path).unwrap().lines());
        }
        for mark in Mark::ALL {
            if let Symbol::Badge { label, .. } = mark.symbol() {
                text += label;
            }
        }
        let missing: BTreeSet<_> = text.chars().filter(|&c| face_with(c).is_none()).collect();
        assert!(missing.is_empty(), "run fonts/subset.py, for there is no glyph for {missing:?}");
    }

    #[test]
    fn hangul_is_a_little_taller_than_a_digit_and_level_with_it() {
        let bounds = |character| Glyph::new(character, 100.0).outline(0.0).unwrap().px_bounds();
        let digit = bounds('0');
        let syllable = bounds('칸');
        assert!((1.1..1.25).contains(&(syllable.height() / digit.height())));
        let rise = digit.min.y - syllable.min.y;
        let drop = syllable.max.y - digit.max.y;
        assert!((rise - drop).abs() <= 2.0, "{rise} above and {drop} below");
    }

    #[test]
    fn lines_break_at_spaces_by_their_width() {
        let text = "가득 찬 칸에서 다시 퍼집니다";
        let room = width("가득 찬 칸에서", 16.0);
        assert_eq!(wrap(text, 16.0, room), ["가득 찬 칸에서", "다시 퍼집니다"]);
        assert_eq!(wrap(text, 16.0, room - 1.0), ["가득 찬", "칸에서 다시", "퍼집니다"]);
        assert_eq!(wrap("ii ii WW WW", 16.0, width("WW", 16.0)), ["ii ii", "WW", "WW"]);
    }

    #[test]
    fn the_last_word_gets_company() {
        let room = width("and 1 passes it", 16.0);
        assert_eq!(wrap("and 1 passes it on", 16.0, room), ["and 1 passes", "it on"]);
    }
}
