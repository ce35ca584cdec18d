//! The languages, and where their compilers are on this machine.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Error;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

struct Facts {
    name: &'static str,
    /// The first is the one that gridwise's own copy of the source gets.
    extensions: &'static [&'static str],
    tools: &'static [&'static str],
    advice: &'static str,
}

impl Language {
    const ALL: [Self; 6] =
        [Self::Python, Self::C, Self::Cpp, Self::Java, Self::Rust, Self::JavaScript];

    fn facts(self) -> Facts {
        let c = "Install it with `xcode-select --install` on macOS, MSYS2's MinGW (https://www.msys2.org) \
                 on Windows, or `apt install g++` on Linux";
        let (name, extensions, tools, advice): (_, &[_], &[_], _) = match self {
            Self::Python => (
                "Python",
                &["py"],
                &["python3", "python", "py", "pypy3"],
                "Get it from https://www.python.org/downloads",
            ),
            Self::C => ("C", &["c"], &["gcc", "clang", "cc"], c),
            Self::Cpp => ("C++", &["cpp", "cc", "cxx", "c++"], &["g++", "clang++", "c++"], c),
            Self::Java => {
                ("Java", &["java"], &["javac"], "Install a JDK, such as https://adoptium.net")
            }
            Self::Rust => ("Rust", &["rs"], &["rustc"], "Get it from https://rustup.rs"),
            Self::JavaScript => (
                "JavaScript",
                &["js", "cjs", "mjs"],
                &["node", "nodejs"],
                "Get it from https://nodejs.org",
            ),
        };
        Facts { name, extensions, tools, advice }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|language| language.facts().extensions.contains(&extension.as_str()))
    }

    /// The name of the copy that is built. The user's own could be one that the compiler refuses.
    pub fn file_name(self) -> String {
        format!("gridwise_solution.{}", self.facts().extensions[0])
    }

    /// The first of the language's tools that really runs: Windows and macOS ship stubs that do not.
    pub fn tool(self) -> Result<OsString, Error> {
        let Facts { name, tools, advice, .. } = self.facts();
        let probe: &[&str] = match self {
            // Asking for its real path skips a version manager's slow shim on every later run.
            Self::Python => &[
                "-X",
                "utf8",
                "-c",
                "import sys; assert sys.version_info[0] > 2; print(sys.executable)",
            ],
            Self::Java => &["-version"],
            _ => &["--version"],
        };
        let found = tools.iter().find_map(|&tool| {
            let output = Command::new(tool).args(probe).stdin(Stdio::null()).output().ok()?;
            let printed = String::from_utf8_lossy(&output.stdout);
            let exact = self == Self::Python && Path::new(printed.trim()).is_file();
            output.status.success().then(|| if exact { printed.trim().into() } else { tool.into() })
        });
        found.ok_or(Error::NoToolchain { language: name, tool: tools[0], advice })
    }
}
