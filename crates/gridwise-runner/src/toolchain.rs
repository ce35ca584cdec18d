//! Where each language's compiler is on this machine.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use gridwise_check::Language;

use crate::error::Error;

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
pub fn find(language: Language) -> Result<OsString, Error> {
    // Asking for its real path skips a version manager's slow shim on every later run.
    const PYTHONS_PATH: &str = "import sys; assert sys.version_info[0] > 2; print(sys.executable)";
    let probe: &[&str] = match language {
        Language::Python => &["-X", "utf8", "-c", PYTHONS_PATH],
        Language::Java => &["-version"],
        _ => &["--version"],
    };
    let found = candidates(language).iter().find_map(|&tool| {
        let output = Command::new(tool).args(probe).stdin(Stdio::null()).output().ok()?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let is_path = language == Language::Python && Path::new(printed.trim()).is_file();
        output.status.success().then(|| if is_path { printed.trim().into() } else { tool.into() })
    });
    found.ok_or(Error::NoToolchain { language, tool: candidates(language)[0] })
}
