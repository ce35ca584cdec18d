//! Paths in the commands that gridwise suggests.

use std::path::Path;

/// `path` as one argument, which the user's shell will take as text.
pub fn argument(path: &Path) -> String {
    let text = path.to_string_lossy();
    // A leading hyphen would make it a flag.
    let text = if text.starts_with('-') { format!("./{text}") } else { text.into_owned() };
    let is_plain = |character: char| {
        character.is_alphanumeric()
            || "._-/".contains(character)
            || cfg!(windows) && ":\\".contains(character)
    };
    if text.chars().all(is_plain) {
        text
    } else if !text.contains(['"', '$', '`', '!', '%']) && (cfg!(windows) || !text.contains('\\')) {
        // The one form that every shell reads alike.
        format!("\"{text}\"")
    } else {
        // For PowerShell, and for the rest.
        format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_shell_gives_the_name_back() {
        for name in ["a.py", "내 코드.py", "it's.py", "$(id) `id` \"a\" \\ !'.py", "a;b*.py"] {
            let script = format!("printf %s {}", argument(Path::new(name)));
            let printed = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8(printed.stdout).unwrap(), name);
        }
    }
}
