//! For each language: the files to write, and the commands that compile and run them.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use gridwise_check::runner::Entry;
use gridwise_check::{Language, Source};

use crate::error::Error;
use crate::{java, toolchain};

/// A program and its arguments.
pub type CommandLine = Vec<OsString>;

pub struct Plan {
    /// The solution's code, to be saved under [`file_name`].
    pub code: String,
    /// Further files, by name and content.
    pub files: Vec<(&'static str, String)>,
    /// Commands that compile, to be tried until one succeeds.
    pub attempts: Vec<CommandLine>,
    pub run: CommandLine,
}

/// Baekjoon defines these, and solutions use them to switch their local input off.
const JUDGE_MACROS: &str = "-DONLINE_JUDGE -DBOJ";
/// Windows gives a program an eighth of the 8 MiB of stack that a judge does.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,8388608" } else { "" };

/// The name of the copy that is built. The user's own could be one that the compiler refuses.
pub fn file_name(language: Language) -> String {
    format!("gridwise_solution.{}", language.extensions()[0])
}

pub fn plan(source: &Source, entry: Entry, folder: &Path) -> Result<Plan, Error> {
    let planner = Planner {
        source,
        is_function: entry == Entry::Function,
        tool: toolchain::find(source.language)?,
        file: file_name(source.language),
        folder,
    };
    Ok(match source.language {
        Language::Python => planner.python(),
        Language::C => planner.c(),
        Language::Cpp => planner.cpp(),
        Language::Java => planner.java(),
        Language::Rust => planner.rust(),
        Language::JavaScript => planner.javascript(),
    })
}

struct Planner<'a> {
    source: &'a Source,
    is_function: bool,
    tool: OsString,
    file: String,
    folder: &'a Path,
}

/// Every argument is gridwise's own, so none has a space in it.
fn line(program: impl AsRef<OsStr>, arguments: &str) -> CommandLine {
    let arguments = arguments.split_whitespace().map(OsString::from);
    [program.as_ref().to_owned()].into_iter().chain(arguments).collect()
}

impl Planner<'_> {
    /// `driver`, if the solution needs one to call it.
    fn if_function(&self, driver: &'static str) -> &'static str {
        if self.is_function { driver } else { "" }
    }

    fn python(&self) -> Plan {
        const DRIVER: &str = "gridwise_driver.py";
        let Self { source, tool, file, .. } = self;
        // The copy is UTF-8, whatever the original declared.
        let declaration = Source::pattern(r"\A((?:.*\n)??)[ \t]*#.*coding[:=].*");
        let bare = if needs_site(source) { "" } else { "-S" };
        Plan {
            code: declaration.replace(&source.text, "$1").into_owned(),
            files: vec![(DRIVER, include_str!("drivers/driver.py").to_owned())],
            attempts: vec![line(tool, &format!("-S -X utf8 -m py_compile {file}"))],
            run: line(tool, &format!("{bare} -X utf8 {} {file}", self.if_function(DRIVER))),
        }
    }

    fn c(&self) -> Plan {
        self.compiled([format!("-O2 -w -std=gnu11 {JUDGE_MACROS} {STACK} {} -lm", self.file)])
    }

    fn cpp(&self) -> Plan {
        const DRIVER: &str = "gridwise_driver.cpp";
        let main = if self.is_function { DRIVER } else { &self.file };
        let flags = format!("-O2 -w {JUDGE_MACROS} {STACK} -idirafter include {main}");
        Plan {
            files: vec![
                (DRIVER, include_str!("drivers/driver.cpp").to_owned()),
                ("include/bits/stdc++.h", everything_header()),
            ],
            // Judges offer both, and each rejects some programs written for the other.
            ..self.compiled([17, 20].map(|year| format!("-std=gnu++{year} {flags}")))
        }
    }

    fn rust(&self) -> Plan {
        self.compiled(
            [2021, 2024].map(|year| format!("-O -Awarnings --edition {year} {}", self.file)),
        )
    }

    fn compiled<const N: usize>(&self, attempts: [String; N]) -> Plan {
        let binary = format!("solution{EXE_SUFFIX}");
        Plan {
            code: self.source.text.clone(),
            files: Vec::new(),
            attempts: attempts
                .map(|flags| line(&self.tool, &format!("{flags} -o {binary}")))
                .into(),
            run: line(self.folder.join(binary), ""),
        }
    }

    fn java(&self) -> Plan {
        const DRIVER: &str = "GridwiseDriver.java";
        const COMPILE: &str =
            "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -proc:none -nowarn -encoding UTF-8 -cp .";
        // The heap leaves room for the JVM itself under the memory limit.
        const RUN: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xmx900m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp .";
        let Self { source, tool, file, .. } = self;
        let (code, class) =
            java::portable(source, if self.is_function { "solution" } else { "main" });
        Plan {
            code,
            files: vec![(DRIVER, include_str!("drivers/GridwiseDriver.java").to_owned())],
            attempts: vec![line(tool, &format!("{COMPILE} {file} {}", self.if_function(DRIVER)))],
            run: line("java", &format!("{RUN} {} {class}", self.if_function("GridwiseDriver"))),
        }
    }

    fn javascript(&self) -> Plan {
        const DRIVER: &str = "gridwise_driver.mjs";
        let Self { source, tool, file, .. } = self;
        let mut code = source.text.clone();
        if cfg!(windows) {
            code = Source::pattern(r#"["'`]/dev/stdin["'`]"#).replace_all(&code, "0").into_owned();
        }
        code += self.if_function("\n;globalThis.gridwiseSolution = solution;\n");
        let is_module = Source::pattern(r"(?m)^\s*(?:import|export)\s").is_match(&source.code());
        let kind = if is_module { "module" } else { "commonjs" };
        Plan {
            code,
            files: vec![
                ("package.json", format!(r#"{{"type": "{kind}"}}"#)),
                (DRIVER, include_str!("drivers/driver.mjs").to_owned()),
            ],
            attempts: vec![line(tool, &format!("--check {file}"))],
            run: line(tool, &format!("{} {file}", self.if_function(DRIVER))),
        }
    }
}

/// Whether Python must load its `site` module, which can take five times as long as the rest of
/// its start. That gives a program only `exit`, `quit` and installed packages.
fn needs_site(source: &Source) -> bool {
    let standard = "sys|os|io|copy|collections|itertools|functools|math|heapq|bisect|typing|array";
    let imports = format!(
        r"(?m)^\s*(?:import (?:{standard})(?:, *(?:{standard}))*\s*$|from (?:{standard}) import)"
    );
    let code = source.code();
    Source::pattern(r"import|(?:^|[^.\w])(?:exit|quit)\b")
        .is_match(&Source::pattern(&imports).replace_all(&code, ""))
}

/// Stands in for GCC's `bits/stdc++.h` with compilers that lack it, such as Apple's.
fn everything_header() -> String {
    let headers = "algorithm array bitset cassert cctype chrono climits cmath complex cstdint cstdio cstdlib \
                   cstring ctime deque fstream functional iomanip iostream iterator limits list map memory \
                   numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector";
    headers.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}
