//! A source file as people really save it, and a rough look at what is in it.

use std::ops::Range;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding};
use regex::Regex;

use super::toolchain::Language;
use crate::Error;

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub language: Language,
    pub text: String,
}

/// UTF-8, UTF-16 with a byte order mark, or else CP949. Bytes that are none of them become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let utf8 = Encoding::for_bom(bytes).is_some() || std::str::from_utf8(bytes).is_ok();
    let korean = (!utf8).then(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes));
    korean.flatten().unwrap_or_else(|| encoding_rs::UTF_8.decode(bytes).0).into_owned()
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns here are valid")
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = std::fs::read(path).map_err(Error::io(format!("read {}", path.display())))?;
        let language =
            Language::of(path).ok_or_else(|| Error::UnknownLanguage(path.display().to_string()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, language, text: decode(&bytes).replace("\r\n", "\n").replace('\r', "\n") })
    }

    /// The comments and the string literals, in order.
    fn asides(&self) -> Vec<Range<usize>> {
        let quoted = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*""#;
        let (comment, single) = (r"//.*|(?s:/\*.*?\*/)", r"'(?:\\.|[^'\\\n])*'");
        let asides = match self.language {
            Language::Python => format!("#.*|(?s:'''.*?''')|{quoted}|{single}"),
            Language::JavaScript => format!(r"{comment}|{quoted}|{single}|`[^`]*`"),
            _ => format!(r"{comment}|{quoted}|'(?:\\.|[^'\\\n])'"),
        };
        pattern(&asides).find_iter(&self.text).map(|found| found.range()).collect()
    }

    /// The text with comments and strings blanked, so that offsets still match.
    pub fn code(&self) -> String {
        let mut code = self.text.clone();
        for aside in self.asides() {
            code.replace_range(aside.clone(), &" ".repeat(aside.len()));
        }
        code
    }

    /// Whether it has a `solution` function of four parameters, in a language that has a driver.
    pub fn defines_solution(&self) -> bool {
        let four = r"\((?:[^(),]+,){3}[^()]+\)";
        let definition = match self.language {
            Language::Python => format!(r"(?m)^def\s+solution\s*{four}"),
            Language::Cpp | Language::Java => format!(r"\bsolution\s*{four}[\w\s,]*\{{"),
            Language::JavaScript => {
                format!(r"\bfunction\s+solution\s*{four}|\bsolution\s*=\s*(?:function\s*)?{four}")
            }
            Language::C | Language::Rust => return false,
        };
        pattern(&definition).is_match(&self.code())
    }

    /// The insides of the string literals that look like the path of an input file.
    pub fn file_names(&self) -> Vec<Range<usize>> {
        let path = pattern(r#"(?i)^["'`](?:.*\.(?:txt|in|inp|dat)|(?:.*[/\\])?input\d*)["'`]$"#);
        let literals =
            self.asides().into_iter().filter(|aside| path.is_match(&self.text[aside.clone()]));
        literals.map(|literal| literal.start + 1..literal.end - 1).collect()
    }

    /// The text with these places, which are in order and apart, rewritten.
    pub fn edited<'a>(
        &self,
        edits: impl DoubleEndedIterator<Item = (Range<usize>, &'a str)>,
    ) -> String {
        let mut text = self.text.clone();
        edits.rev().for_each(|(place, new)| text.replace_range(place, new));
        text
    }
}
