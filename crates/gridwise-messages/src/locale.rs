//! The languages that gridwise speaks.

/// A language for people, as opposed to one for programs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Locale {
    #[default]
    English,
    Korean,
}

impl Locale {
    /// Every locale.
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Its language's code, as `--lang` and HTML take it.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The locale for a code or a system's tag, such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|locale| locale.code().eq_ignore_ascii_case(code))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_language_of_a_tag_counts() {
        for tag in ["ko", "KO", "ko-KR", "ko_KR.UTF-8", "ko-Kore-US"] {
            assert_eq!(Locale::from_tag(tag), Some(Locale::Korean), "{tag}");
        }
        assert_eq!(Locale::from_tag("en_KR"), Some(Locale::English));
        for tag in ["", "C", "kok-IN", "fr"] {
            assert_eq!(Locale::from_tag(tag), None, "{tag}");
        }
    }
}
