//! For each language: the files to write, and the commands that compile and run them.

use std::ffi::OsString;
use std::path::Path;

use super::java;
use super::source::{Source, pattern};
use super::toolchain::Language;
use crate::Error;

pub struct Plan {
    pub files: Vec<(String, String)>,
    /// Commands that compile, to be tried until one succeeds.
    pub attempts: Vec<Vec<OsString>>,
    pub run: Vec<OsString>,
}

/// Baekjoon defines these, and solutions use them to switch their local input off.
const JUDGE_MACROS: &str = "-DONLINE_JUDGE -DBOJ";

pub fn plan(source: &Source, folder: &Path, driven: bool) -> Result<Plan, Error> {
    let (tool, file) = (source.language.tool()?, source.language.file_name());
    let line = |tool: &OsString, arguments: &str| -> Vec<OsString> {
        [tool.clone()].into_iter().chain(arguments.split_whitespace().map(OsString::from)).collect()
    };
    let binary = format!("solution{}", std::env::consts::EXE_SUFFIX);
    let native = vec![folder.join(&binary).into_os_string()];
    // Windows gives a program an eighth of the stack that a judge does.
    let stack = if cfg!(windows) { "-Wl,--stack,8388608" } else { "" };
    let (mut text, mut files) = (source.text.clone(), Vec::new());
    let mut add = |name: &str, text: &str| files.push((name.to_owned(), text.to_owned()));

    let (attempts, run) = match source.language {
        Language::Python => {
            // The copy is UTF-8, whatever the original declared.
            text =
                pattern(r"\A((?:.*\n)??)[ \t]*#.*coding[:=].*").replace(&text, "$1").into_owned();
            add("gridwise_driver.py", include_str!("drivers/driver.py"));
            let bare = if needs_site(source) { "" } else { "-S" };
            let driver = if driven { "gridwise_driver.py" } else { "" };
            (
                vec![line(&tool, &format!("-S -X utf8 -m py_compile {file}"))],
                line(&tool, &format!("{bare} -X utf8 {driver} {file}")),
            )
        }
        Language::C => {
            let arguments =
                format!("-O2 -w -std=gnu11 {JUDGE_MACROS} {stack} {file} -o {binary} -lm");
            (vec![line(&tool, &arguments)], native)
        }
        Language::Cpp => {
            add("gridwise_driver.cpp", include_str!("drivers/driver.cpp"));
            add("include/bits/stdc++.h", &everything_header());
            let main = if driven { "gridwise_driver.cpp" } else { &file };
            let flags =
                format!("-O2 -w {JUDGE_MACROS} {stack} -idirafter include {main} -o {binary}");
            // Judges offer both, and each rejects some programs written for the other.
            (
                ["17", "20"].map(|year| line(&tool, &format!("-std=gnu++{year} {flags}"))).into(),
                native,
            )
        }
        Language::Java => {
            let (portable, class) =
                java::portable(source, if driven { "solution" } else { "main" });
            text = portable;
            add("GridwiseDriver.java", include_str!("drivers/GridwiseDriver.java"));
            let driver = if driven { "GridwiseDriver" } else { "" };
            let driver_file = if driven { "GridwiseDriver.java" } else { "" };
            let quick = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -proc:none";
            let options =
                "-XX:+UseSerialGC -XX:-UsePerfData -Xmx900m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1";
            (
                vec![line(
                    &tool,
                    &format!("{quick} -nowarn -encoding UTF-8 -cp . {file} {driver_file}"),
                )],
                line(&"java".into(), &format!("{options} -cp . {driver} {class}")),
            )
        }
        Language::Rust => {
            let attempt =
                |year| line(&tool, &format!("-O -Awarnings --edition {year} {file} -o {binary}"));
            ([2021, 2024].map(attempt).into(), native)
        }
        Language::JavaScript => {
            if cfg!(windows) {
                text = pattern(r#"["'`]/dev/stdin["'`]"#).replace_all(&text, "0").into_owned();
            }
            let is_module = pattern(r"(?m)^\s*(?:import|export)\s").is_match(&source.code());
            let kind = if is_module { "module" } else { "commonjs" };
            add("package.json", &format!(r#"{{"type": "{kind}"}}"#));
            add("gridwise_driver.mjs", include_str!("drivers/driver.mjs"));
            if driven {
                text += "\n;globalThis.gridwiseSolution = solution;\n";
            }
            let driver = if driven { "gridwise_driver.mjs" } else { "" };
            (
                vec![line(&tool, &format!("--check {file}"))],
                line(&tool, &format!("{driver} {file}")),
            )
        }
    };
    files.push((file, text));
    Ok(Plan { files, attempts, run })
}

/// Whether Python must load its `site` module, which can take five times as long as the rest of
/// its start. That gives a program only `exit`, `quit` and installed packages.
fn needs_site(source: &Source) -> bool {
    let standard = "sys|os|io|copy|collections|itertools|functools|math|heapq|bisect|typing|array";
    let imports = format!(
        r"(?m)^\s*(?:import (?:{standard})(?:, *(?:{standard}))*\s*$|from (?:{standard}) import)"
    );
    let code = source.code();
    pattern(r"import|(?:^|[^.\w])(?:exit|quit)\b")
        .is_match(&pattern(&imports).replace_all(&code, ""))
}

/// Stands in for GCC's `bits/stdc++.h` with compilers that lack it, such as Apple's.
fn everything_header() -> String {
    let headers = "algorithm array bitset cassert cctype chrono climits cmath complex cstdint cstdio cstdlib \
                   cstring ctime deque fstream functional iomanip iostream iterator limits list map memory \
                   numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector";
    headers.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}
