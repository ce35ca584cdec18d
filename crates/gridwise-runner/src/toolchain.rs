//! Where each language's compiler is on this machine.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use gridwise_check::Language;

use crate::error::Error;
use crate::native::Family;

pub struct Toolchain {
    /// The compiler, or the interpreter.
    pub tool: OsString,
    /// For Java, the `java` of the same JDK.
    pub runtime: OsString,
    /// For C and C++, whose flags the compiler takes.
    pub family: Family,
    /// What the compiler needs in its environment.
    pub environment: Vec<(OsString, OsString)>,
}

/// The usual one first.
fn candidates(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => &["python3", "python", "py", "pypy3"],
        Language::C => &["gcc", "clang", "cc"],
        Language::Cpp => &["g++", "clang++", "c++"],
        Language::Java => &["javac"],
        Language::Rust => &["rustc"],
        Language::JavaScript => &["node", "nodejs"],
    }
}

/// The first of the language's tools that really runs: Windows and macOS ship stubs that do not.
pub fn find(language: Language) -> Result<Toolchain, Error> {
    // Asking for its real path skips a version manager's slow shim on every later run.
    const PYTHONS_PATH: &str = "import sys; assert sys.version_info[0] > 2; print(sys.executable)";
    let probe: &[&str] = match language {
        Language::Python => &["-X", "utf8", "-c", PYTHONS_PATH],
        // These go to its JVM, which then ends without loading the compiler.
        Language::Java => &["-J-XshowSettings:properties", "-J-version"],
        _ => &["--version"],
    };
    let found = candidates(language).iter().find_map(|&tool| {
        let output = Command::new(tool).args(probe).stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| described(language, tool, &output))
    });
    let is_native = matches!(language, Language::C | Language::Cpp);
    let found = found.or_else(|| is_native.then(visual_studio)?);
    found.ok_or(Error::NoToolchain { language, tool: candidates(language)[0] })
}

fn described(language: Language, tool: &str, probed: &Output) -> Toolchain {
    let printed = String::from_utf8_lossy(&probed.stdout);
    let is_path = language == Language::Python && Path::new(printed.trim()).is_file();
    let settings = gridwise::internal::decode(&probed.stderr);
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let java = home.map(|home| Path::new(home).join("bin").join(format!("java{EXE_SUFFIX}")));
    Toolchain {
        tool: if is_path { printed.trim() } else { tool }.into(),
        runtime: java.filter(|java| java.is_file()).map_or("java".into(), Into::into),
        family: Family::of(&printed),
        environment: Vec::new(),
    }
}

/// Its compiler is on the PATH only in a developer's prompt.
fn visual_studio() -> Option<Toolchain> {
    let cl = cfg!(windows).then(|| find_msvc_tools::find_tool(ARCH, "cl.exe"))??;
    Some(Toolchain {
        tool: cl.path().into(),
        runtime: OsString::new(),
        family: Family::VisualStudio,
        environment: cl.env().into_iter().cloned().collect(),
    })
}
