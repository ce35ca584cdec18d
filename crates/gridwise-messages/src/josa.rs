//! Korean particles, whose form depends on the last sound of the word before them.
//!
//! In a catalogue, `{ JOSA($tile, "이", "가") }` gives `16이` or `32가`: the word, and then the form
//! that follows a consonant or the one that follows a vowel.

use fluent_bundle::{FluentArgs, FluentValue};

#[derive(Clone, Copy)]
enum Ending {
    Vowel,
    /// Counts as a consonant, except before 로.
    Rieul,
    Consonant,
}

pub fn function<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    use FluentValue::{Error, Number, String};
    let [word, String(after_consonant), String(after_vowel)] = positional else { return Error };
    match word {
        String(word) => attach(word, after_consonant, after_vowel).into(),
        Number(number) => attach(&number.as_string(), after_consonant, after_vowel).into(),
        _ => Error,
    }
}

fn attach(word: &str, after_consonant: &str, after_vowel: &str) -> String {
    match ending(word) {
        Some(Ending::Vowel) => format!("{word}{after_vowel}"),
        Some(Ending::Rieul) if after_vowel.starts_with('로') => format!("{word}{after_vowel}"),
        Some(Ending::Rieul | Ending::Consonant) => format!("{word}{after_consonant}"),
        // Both, as Korean software writes them after a word that it cannot pronounce.
        None => match after_consonant.strip_suffix(after_vowel) {
            Some(optional) => format!("{word}({optional}){after_vowel}"),
            None => format!("{word}{after_consonant}({after_vowel})"),
        },
    }
}

/// How a word ends when it is read aloud. Closing quotes and brackets are silent.
fn ending(word: &str) -> Option<Ending> {
    // Unicode orders the syllables so that the final consonant changes fastest.
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    let word = word.trim_end_matches(['`', '\'', '"', ')', ']']);
    let mut letters = word.chars().rev();
    Some(match letters.next()? {
        syllable @ '가'..='힣' => match (u32::from(syllable) - u32::from('가')) % FINALS {
            0 => Ending::Vowel,
            RIEUL => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // 이, 사, 오, 구; then 일, 칠, 팔; then 삼, 육, and for a zero 영, 십, 백, 천, 만 or 억.
        '2' | '4' | '5' | '9' => Ending::Vowel,
        '1' | '7' | '8' => Ending::Rieul,
        '0' | '3' | '6' => Ending::Consonant,
        // A lone letter is read by its name: 엘, 알, 엠, 엔, and the rest end in a vowel.
        letter @ 'A'..='Z' if !letters.next().is_some_and(char::is_alphabetic) => match letter {
            'L' | 'R' => Ending::Rieul,
            'M' | 'N' => Ending::Consonant,
            _ => Ending::Vowel,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::attach;

    #[test]
    fn the_particle_follows_the_last_sound() {
        let words = ["16", "32", "1", "10", "(3, 2)", "`7`", "행", "쿼리", "줄", "N", "X", "a.py"];
        assert_eq!(
            words.map(|word| attach(word, "이", "가")).join(" "),
            "16이 32가 1이 10이 (3, 2)가 `7`이 행이 쿼리가 줄이 N이 X가 a.py이(가)"
        );
        assert_eq!(
            words.map(|word| attach(word, "으로", "로")).join(" "),
            "16으로 32로 1로 10으로 (3, 2)로 `7`로 행으로 쿼리로 줄로 N으로 X로 a.py(으)로"
        );
    }
}
