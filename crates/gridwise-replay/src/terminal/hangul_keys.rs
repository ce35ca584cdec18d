//! The keys behind Hangul, on the standard two-set (두벌식) keyboard.
//!
//! While a Korean input method is on, a terminal gets letters in place of keys, and several presses
//! may arrive as one: Q alone is ㅂ, but Q and then K are 바. A capital here is a key with Shift.

/// ㄱ to ㅎ, each standing alone, in Unicode's order.
const CONSONANTS: [&str; 30] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "Q", "qt", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g",
];
/// ㅏ to ㅣ, alone or within a syllable.
const VOWELS: [&str; 21] = [
    "k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b",
    "m", "ml", "l",
];
/// The consonants that can begin a syllable.
const INITIALS: [&str; 19] =
    ["r", "R", "s", "e", "E", "f", "a", "q", "Q", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g"];
/// Nothing, and the consonants that can end a syllable.
const FINALS: [&str; 28] = [
    "", "r", "R", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "qt", "t", "T", "d", "w", "c", "z", "x", "v", "g",
];

/// The keys that type `letter`, in order. Anything but Hangul is its own key.
pub fn keys_for(letter: char) -> String {
    let after = |first: char| letter as usize - first as usize;
    match letter {
        'ㄱ'..='ㅎ' => CONSONANTS[after('ㄱ')].to_owned(),
        'ㅏ'..='ㅣ' => VOWELS[after('ㅏ')].to_owned(),
        '가'..='힣' => {
            // Unicode numbers a syllable with three digits: its initial, its vowel and its final.
            let number = after('가');
            let initial = INITIALS[number / FINALS.len() / VOWELS.len()];
            let vowel = VOWELS[number / FINALS.len() % VOWELS.len()];
            [initial, vowel, FINALS[number % FINALS.len()]].concat()
        }
        _ => letter.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::keys_for;

    fn typed(text: &str) -> String {
        text.chars().map(keys_for).collect()
    }

    #[test]
    fn the_rows_of_the_keyboard() {
        assert_eq!(typed("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅃㅉㄸㄲㅆㅒㅖ"), "qwertyuiop QWERTOP");
        assert_eq!(typed("ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ"), "asdfghjkl zxcvbnm");
    }

    #[test]
    fn composed_letters_come_apart() {
        assert_eq!(typed("바 ㅘ ㄵ 가 힣"), "qk hk sw rk glg");
        assert_eq!(typed("안녕하세요 괜찮았어"), "dkssudgktpdy rhoscksgdkTdj");
    }
}
