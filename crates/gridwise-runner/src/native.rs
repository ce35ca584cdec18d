//! The flags that make each C and C++ compiler take what a judge's GCC takes.

use gridwise_check::Language;
use gridwise_check::runner::Stack;

/// Baekjoon defines these, and solutions use them to switch their local input off.
const JUDGE_MACROS: &str = "-DONLINE_JUDGE -DBOJ";
/// Warnings to the judges' GCC, and errors since GCC 14 and Clang 16.
const OLD_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
                     -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch";
/// Warnings to GCC, and errors to Clang.
const GCC_CPP: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Gcc,
    Clang,
    /// It links with Visual Studio's linker.
    ClangForMsvc,
    VisualStudio,
}

impl Family {
    /// By what `--version` prints, since `gcc` on macOS is Clang.
    pub fn of(version: &str) -> Self {
        match (version.contains("clang"), version.contains("windows-msvc")) {
            (true, true) => Self::ClangForMsvc,
            (true, false) => Self::Clang,
            (false, _) => Self::Gcc,
        }
    }
}

pub struct Build<'a> {
    pub family: Family,
    pub language: Language,
    pub is_windows: bool,
    pub stack: Stack,
    pub source: &'a str,
    pub binary: &'a str,
}

impl Build<'_> {
    /// Arguments to try, until one set succeeds.
    pub fn attempts(&self) -> Vec<String> {
        // Judges offer both kinds of C++, and each rejects some programs written for the other.
        let standards = if self.language == Language::C { &["11"][..] } else { &["++17", "++20"] };
        standards.iter().map(|standard| self.arguments(standard)).collect()
    }

    fn arguments(&self, standard: &str) -> String {
        let Self { family, source, binary, .. } = *self;
        // Windows fixes a stack's size in the program, at an eighth of a judge's 8 MiB.
        let stack = if self.stack == Stack::Usual { 8 << 20 } else { 512 << 20 };
        let link = match family {
            Family::VisualStudio => {
                return format!(
                    "-nologo -O2 -w -utf-8 -EHsc -std:c{standard} {JUDGE_MACROS} -Iinclude \
                     {source} -Fe{binary} -link -STACK:{stack}"
                );
            }
            Family::ClangForMsvc => format!("-Wl,/STACK:{stack}"),
            // Else the program needs MinGW's DLLs on the PATH.
            _ if self.is_windows => format!("-static -Wl,--stack,{stack}"),
            _ => "-lm".to_owned(),
        };
        let leniency = match (self.language, family) {
            (Language::C, _) => OLD_C,
            (_, Family::Gcc) => "",
            _ => GCC_CPP,
        };
        format!(
            "-O2 -w -std=gnu{standard} {leniency} {JUDGE_MACROS} -idirafter include {source} \
             -o {binary} {link}"
        )
    }
}

/// Stands in for GCC's `bits/stdc++.h` with compilers that lack it, such as Apple's.
pub fn everything_header() -> String {
    let headers = "algorithm array bitset cassert cctype chrono climits cmath complex cstdint cstdio cstdlib \
                   cstring ctime deque fstream functional iomanip iostream iterator limits list map memory \
                   numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector";
    headers.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_on_windows_is_asked_for_a_stack_in_its_own_words() {
        let ending = |family| {
            let build = Build {
                family,
                language: Language::Cpp,
                is_windows: true,
                stack: Stack::Usual,
                source: "a.cpp",
                binary: "a.exe",
            };
            build.attempts()[0].split_once("a.exe ").unwrap().1.to_owned()
        };
        assert_eq!(ending(Family::of("g++ (Rev3, MSYS2) 14.2")), "-static -Wl,--stack,8388608");
        let clang = Family::of("clang version 19\nTarget: x86_64-pc-windows-msvc");
        assert_eq!(ending(clang), "-Wl,/STACK:8388608");
        assert_eq!(ending(Family::VisualStudio), "-link -STACK:8388608");
    }
}
