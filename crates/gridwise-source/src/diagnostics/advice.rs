//! Why code that looks right, or builds in Visual Studio, does not build at a judge.

use super::pasted::{self, Pasted};
use crate::judge_like::{SECURE_FUNCTION, WINDOWS_HEADER};
use crate::language::Language;
use crate::source::Source;

/// A habit that the compiler has refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Advice {
    /// It has characters that came with a paste.
    Pasted(Pasted),
    /// It calls this function, such as `scanf_s`, which only Microsoft's library has.
    SecureFunction(String),
    /// Its `main` returns `void`.
    VoidMain,
    /// It includes this header, which belongs to a Visual Studio project or to Windows.
    LocalHeader(String),
    /// It is C++ in a file that is named as C.
    CppAsC,
    /// It is C with no `main`, as at a judge that calls a function.
    NoMain,
}

impl Advice {
    /// The habits in `source` that the compiler's `complaint` is about. Its first error is on
    /// the line `blamed`.
    pub fn on(source: &Source, complaint: &str, blamed: Option<usize>) -> Vec<Self> {
        let pasted = pasted::find(source, blamed).into_iter().map(Self::Pasted);
        let lacks_main = source.language == Language::C
            && complaint.contains("main")
            && !Source::pattern(r"\bmain\b").is_match(&source.code());
        let habits = Self::on_visual_studios_habits(source, complaint);
        pasted.chain(habits).chain(lacks_main.then_some(Self::NoMain)).collect()
    }

    fn on_visual_studios_habits(source: &Source, complaint: &str) -> Vec<Self> {
        if !source.language.is_c_family() {
            return Vec::new();
        }
        let code = source.code();
        let has = |pattern: &str| Source::pattern(pattern).is_match(&code);
        let blamed = |pattern: &str, text: &str| {
            let pattern = Source::pattern(pattern);
            let mut names = pattern.captures_iter(text).map(|found| found[1].to_owned());
            names.find(|name| complaint.contains(name))
        };
        let cpp = r"using\s+namespace\b|\bstd\s*::|#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>";
        let is_cpp = source.language == Language::Cpp;
        [
            (!is_cpp && has(cpp)).then_some(Self::CppAsC),
            blamed(WINDOWS_HEADER, &source.text).map(Self::LocalHeader),
            blamed(SECURE_FUNCTION, &code).map(Self::SecureFunction),
            (is_cpp && has(r"\bvoid\s+main\s*\(")).then_some(Self::VoidMain),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn habits_are_named_if_the_compiler_refused_them() {
        let advice = |name: &str, text: &str, complaint| {
            Advice::on(
                &Source::new(name, Language::of(name).unwrap(), text.as_bytes()),
                complaint,
                None,
            )
        };
        let text = "#include \"pch.h\"\nvoid main() { scanf_s(\"%d\", &n); } // fopen_s(";
        let header = Advice::LocalHeader("pch.h".to_owned());
        assert_eq!(advice("a.cpp", text, "pch.h: No such file"), [header, Advice::VoidMain]);
        let secure = Advice::SecureFunction("scanf_s".to_owned());
        assert_eq!(advice("a.c", text, "undefined reference to `scanf_s', fopen_s"), [secure]);
        assert_eq!(advice("a.c", "#include <vector>", ""), [Advice::CppAsC]);
        assert_eq!(advice("a.c", "#include <stdio.h>\nint main( {", ""), []);
        let unlinked = "undefined reference to `main'";
        assert_eq!(advice("a.c", "int solution(void) {} // main", unlinked), [Advice::NoMain]);
    }
}
