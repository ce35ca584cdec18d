//! Paths in the commands that gridwise suggests.

use std::path::Path;

use gridwise_messages::quoting::visible;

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
    if cfg!(unix) && (path.to_str().is_none() || text.contains(char::is_control)) {
        // Bash and zsh read bytes in this form, so that none reaches the terminal as it is.
        let dot = if path.to_string_lossy().starts_with('-') { "./" } else { "" };
        format!("$'{dot}{}'", path.as_os_str().as_encoded_bytes().escape_ascii())
    } else if text.contains(char::is_control) {
        visible(&text)
    } else if text.chars().all(is_plain) {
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

    #[test]
    fn a_name_with_controls_or_in_cp949_is_written_as_its_bytes() {
        use std::os::unix::ffi::OsStrExt;
        let name = b"\x1B[2J it's \xB1\xE8\n.py";
        let argument = argument(std::ffi::OsStr::from_bytes(name).as_ref());
        assert!(!argument.contains(char::is_control), "{argument}");
        let mut bash = std::process::Command::new("bash");
        assert_eq!(
            bash.args(["-c", &format!("printf %s {argument}")]).output().unwrap().stdout,
            name
        );
    }
}
