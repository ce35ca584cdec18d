//! For each language: the files to write, and the commands that compile and run them.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use gridwise_check::runner::{Boxes, Purpose, SHARED_BOXES, Stack, Variant};
use gridwise_source::Entry;
use gridwise_source::judge_like::{self, as_at_a_judge};
use gridwise_source::{Dialect, Language, Recipe, Source};

use crate::error::Error;
use crate::folder::Folder;
use crate::process::{deepest_stack, with_deep_stack};
use crate::toolchain::Toolchain;
use crate::{java, native};

/// A program and its arguments.
pub type CommandLine = Vec<OsString>;

pub struct Plan {
    /// The solution's code, to be saved under [`file_name`].
    pub code: String,
    /// Further files, by name and content.
    pub files: Vec<(&'static str, String)>,
    /// For each standard of the language, the commands to try until one compiles it.
    pub attempts: Vec<Vec<CommandLine>>,
    pub launch: Launch,
}

impl Plan {
    pub fn write(&self, language: Language, folder: &Folder) -> Result<(), Error> {
        folder.put(&file_name(language), &self.code)?;
        self.files.iter().try_for_each(|(name, text)| folder.put(name, text))
    }
}

/// How to run what was built.
#[derive(Default)]
pub struct Launch {
    /// The runtime and its flags, or the program itself.
    pub runtime: CommandLine,
    /// What the runtime is to run.
    pub program: CommandLine,
    /// What it runs to be a worker, which takes an input file and then `program`.
    pub worker: Option<&'static str>,
}

/// The name of the copy that is built. The user's own could be one that the compiler refuses.
pub fn file_name(language: Language) -> String {
    format!("{STEM}.{}", language.extensions()[0])
}

const STEM: &str = "gridwise_solution";

pub fn plan(source: &Source, variant: &Variant, toolchain: &Toolchain, folder: &Path) -> Plan {
    let text = match source.language.is_script() {
        true => script(source, variant.entry),
        false => as_at_a_judge(source, cfg!(windows)).text,
    };
    let source = &source.with_text(text);
    let planner = Planner { source, variant, toolchain, file: file_name(source.language), folder };
    let mut plan = match source.language {
        Language::Python => planner.python(),
        Language::C | Language::Cpp => planner.native(),
        Language::Java => planner.java(),
        Language::Rust => planner.rust(),
        Language::JavaScript => planner.javascript(),
        Language::Tabled(_) => planner.tabled(toolchain.recipe.expect("it came from a recipe")),
    };
    if variant.stack != Stack::Usual && source.language != Language::Java {
        plan.launch.runtime = with_deep_stack(&plan.launch.runtime);
    }
    plan.launch.worker.take_if(|_| may_start_processes(variant));
    plan
}

/// The code to save for a Python or JavaScript solution.
pub fn script(source: &Source, entry: Entry) -> String {
    judge_like::script(source, entry, cfg!(windows))
}

/// Whether the program may start processes, which must then be looked for and ended after each run.
pub fn may_start_processes(variant: &Variant) -> bool {
    let starts = r"subprocess|multiprocessing|child_process|worker_threads|cluster|ProcessBuilder|getRuntime|\bCommand\b|(?i:fork|popen|spawn|setsid|daemon)|\bsystem\s*\(";
    let starts = Source::pattern(starts);
    // A driver's own code is among its files.
    let mut scripts = variant.files.iter().filter(|(name, _)| name.ends_with(".py"));
    variant.solution.source().is_none_or(|source| starts.is_match(&source.text))
        || scripts.any(|(_, text)| starts.is_match(text))
}

struct Planner<'a> {
    source: &'a Source,
    variant: &'a Variant,
    toolchain: &'a Toolchain,
    file: String,
    folder: &'a Path,
}

/// Every argument is gridwise's own, so none has a space in it.
fn words(arguments: &str) -> CommandLine {
    arguments.split_whitespace().map(OsString::from).collect()
}

fn line(program: impl AsRef<OsStr>, arguments: &str) -> CommandLine {
    [vec![program.as_ref().to_owned()], words(arguments)].concat()
}

impl Planner<'_> {
    /// `driver`, if the solution needs one to call it.
    fn if_function(&self, driver: &'static str) -> &'static str {
        if self.variant.entry == Entry::Function { driver } else { "" }
    }

    fn if_deep<'f>(&self, flag: &'f str) -> &'f str {
        if self.variant.stack == Stack::Usual { "" } else { flag }
    }

    fn python(&self) -> Plan {
        const DRIVER: &str = "gridwise_driver.py";
        const WORKER: &str = "gridwise_worker.py";
        const UNLIMITED: &str = "gridwise_unlimited.py";
        let Self { source, toolchain: Toolchain { tool, .. }, file, .. } = self;
        let bare = if needs_site(source) { "" } else { "-S" };
        let is_ample = self.variant.stack == Stack::Ample;
        let unlimited = if is_ample { UNLIMITED } else { "" };
        Plan {
            code: source.text.clone(),
            files: vec![
                (DRIVER, include_str!("../runtime/driver.py").to_owned()),
                (WORKER, include_str!("../runtime/worker.py").to_owned()),
                ("gridwise_host.py", include_str!("../runtime/gridwise_host.py").to_owned()),
                (UNLIMITED, include_str!("../runtime/unlimited.py").to_owned()),
            ],
            attempts: vec![vec![line(tool, &format!("-S -X utf8 -m py_compile {file}"))]],
            launch: Launch {
                runtime: line(tool, &format!("{bare} -X utf8")),
                program: words(&format!("{unlimited} {} {file}", self.if_function(DRIVER))),
                worker: (!is_ample).then_some(WORKER),
            },
        }
    }

    fn native(&self) -> Plan {
        const DRIVER: &str = "gridwise_driver.cpp";
        let is_c = self.source.language == Language::C;
        let support = if is_c { "gridwise_support.c" } else { "gridwise_support.cpp" };
        let binary = binary();
        let build = native::Build {
            family: self.toolchain.family,
            language: self.source.language,
            standard: match self.source.dialect {
                Some(Dialect::Standard(standard)) => Some(standard),
                _ => None,
            },
            is_windows: cfg!(windows),
            stack: self.variant.stack,
            purpose: self.variant.purpose,
            source: if self.variant.entry == Entry::Function { DRIVER } else { &self.file },
            support: if self.variant.support.is_empty() { "" } else { support },
            binary: &binary,
        };
        let mut files = vec![
            (DRIVER, include_str!("../runtime/driver.cpp").to_owned()),
            (support, self.variant.support.to_owned()),
        ];
        if !is_c {
            files.push(("include/bits/stdc++.h", include_str!("../runtime/stdc++.h").to_owned()));
        }
        Plan { files, ..self.compiled(&build.attempts()) }
    }

    fn rust(&self) -> Plan {
        let mut flags = format!("-O -Awarnings {} -o {}", self.file, binary());
        if cfg!(windows) {
            flags +=
                &format!(" -Clink-arg={}", self.toolchain.family.windows_stack(self.variant.stack));
        }
        self.compiled(&[2021, 2024].map(|year| vec![format!("--edition {year} {flags}")]))
    }

    fn tabled(&self, recipe: &'static Recipe) -> Plan {
        let command = |template: &str| {
            let text = template.replace("{source}", &self.file);
            let mut words = words(&text.replace("{heap}", &self.heap().to_string()));
            let paths = words.iter_mut().filter(|word| *word == "{binary}");
            paths.for_each(|word| *word = self.folder.join(binary()).into());
            words
        };
        Plan {
            code: self.source.text.clone(),
            files: recipe.files.iter().map(|&(name, text)| (name, text.to_owned())).collect(),
            attempts: vec![vec![[line(&self.toolchain.tool, ""), command(recipe.build)].concat()]],
            launch: Launch { runtime: command(recipe.run), ..Launch::default() },
        }
    }

    /// The MiB that a runtime's heap may take, which leaves room for the runtime itself.
    fn heap(&self) -> u64 {
        const RUNTIME: u64 = 124;
        (self.variant.memory >> 20) - RUNTIME
    }

    fn compiled(&self, attempts: &[Vec<String>]) -> Plan {
        let command = |flags: &String| line(&self.toolchain.tool, flags);
        Plan {
            code: self.source.text.clone(),
            files: Vec::new(),
            attempts: attempts.iter().map(|all| all.iter().map(command).collect()).collect(),
            launch: Launch { runtime: line(self.folder.join(binary()), ""), ..Launch::default() },
        }
    }

    fn java(&self) -> Plan {
        const DRIVER: &str = "GridwiseDriver.java";
        const WORKER: &str = "gridwise/Worker.java";
        // Joining strings inline spares each case a few milliseconds of linking.
        const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDstringConcat=inline \
                               -proc:none -nowarn -encoding UTF-8 -cp .";
        const RUN: &str =
            "-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp .";
        let Self { source, toolchain: Toolchain { tool, runtime, .. }, file, .. } = self;
        let is_function = self.variant.entry == Entry::Function;
        let (code, class) = java::portable(source, if is_function { "solution" } else { "main" });
        // A file with no class of its own becomes one.
        let class = if class.is_empty() { STEM } else { &class };
        let boxes = match self.variant.boxes {
            Boxes::Usual => String::new(),
            Boxes::Shared => format!("-XX:AutoBoxCacheMax={SHARED_BOXES}"),
        };
        let sources = format!("{file} {WORKER} {}", self.if_function(DRIVER));
        // Switches make methods too large for the JVM to think them worth compiling.
        let (errors, huge) = match self.variant.purpose {
            Purpose::Instrumented => (
                "-Xmaxerrs 100000 -XDshould-stop.ifError=FLOW",
                "-XX:-DontCompileHugeMethods -XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions -Xverify:none",
            ),
            _ => ("", ""),
        };
        let stack = self.if_deep("-Xss512m");
        let reads_the_real_stdin = Source::pattern(r"FileDescriptor\s*\.\s*in\b|/dev/stdin");
        Plan {
            files: vec![
                (DRIVER, include_str!("../runtime/GridwiseDriver.java").to_owned()),
                (WORKER, include_str!("../runtime/Worker.java").to_owned()),
            ],
            attempts: vec![vec![line(tool, &format!("{COMPILE} {errors} {sources}"))]],
            launch: Launch {
                runtime: line(
                    runtime,
                    &format!("{RUN} -Xmx{}m {boxes} {huge} {stack}", self.heap()),
                ),
                program: words(&format!("{} {class}", self.if_function("GridwiseDriver"))),
                worker: (!reads_the_real_stdin.is_match(&code)).then_some("gridwise.Worker"),
            },
            code,
        }
    }

    fn javascript(&self) -> Plan {
        const DRIVER: &str = "gridwise_driver.cjs";
        const WORKER: &str = "gridwise_worker.cjs";
        // Baekjoon's, in KiB.
        const JUDGES_STACK: u64 = 65_536;
        // The flag moves only Node's own limit. Past the real stack it dies with no trace.
        let deep = format!("--stack-size={}", JUDGES_STACK.min(deepest_stack() / 20 * 19));
        let Self { source, toolchain: Toolchain { tool, .. }, file, .. } = self;
        let is_module = source.is_a_module();
        let kind = if is_module { "module" } else { "commonjs" };
        Plan {
            code: source.text.clone(),
            files: vec![
                ("package.json", format!(r#"{{"type": "{kind}"}}"#)),
                (DRIVER, include_str!("../runtime/driver.cjs").to_owned()),
                (WORKER, include_str!("../runtime/worker.cjs").to_owned()),
            ],
            attempts: vec![vec![line(tool, &format!("--check {file}"))]],
            launch: Launch {
                runtime: line(tool, self.if_deep(&deep)),
                program: words(&format!("{} {file}", self.if_function(DRIVER))),
                // A module is evaluated once, and its imports cannot be replaced.
                worker: (!is_module).then_some(WORKER),
            },
        }
    }
}

fn binary() -> String {
    format!("solution{EXE_SUFFIX}")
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
