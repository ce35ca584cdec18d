//! Which language to speak.

use std::ffi::OsString;

use gridwise_messages::{Locale, message};

use crate::console;

/// `--lang`, or else `GRIDWISE_LANG`, or else the system's language, or else English.
pub fn choose(arguments: &[OsString]) -> Locale {
    from_flag(arguments).unwrap_or_else(|| {
        let value = std::env::var_os("GRIDWISE_LANG").unwrap_or_default();
        let value = value.to_string_lossy();
        Locale::from_tag(&value).unwrap_or_else(|| {
            let system = sys_locale::get_locale().as_deref().and_then(Locale::from_tag);
            console::set_locale(system.unwrap_or_default());
            if !value.is_empty() {
                console::warning(&message!(unknown_locale, value = &*value));
            }
            console::locale()
        })
    })
}

/// Read before the rest of the command line, so that a mistake in that is told in this language.
fn from_flag(arguments: &[OsString]) -> Option<Locale> {
    let mut own =
        arguments.iter().map(|argument| argument.to_str()).take_while(|&a| a != Some("--"));
    let mut value = None;
    while let Some(argument) = own.next() {
        value = match argument {
            Some("--lang") => own.next().flatten(),
            _ => argument.and_then(|argument| argument.strip_prefix("--lang=")).or(value),
        };
    }
    value.and_then(Locale::from_tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flag_counts_anywhere_but_in_a_command_to_check() {
        let flag = |line: &str| from_flag(&line.split(' ').map(OsString::from).collect::<Vec<_>>());
        assert_eq!(flag("gridwise --lang ko check"), Some(Locale::Korean));
        assert_eq!(flag("gridwise check 2048 --lang=ko a.py"), Some(Locale::Korean));
        assert_eq!(flag("gridwise check 2048 -- a.exe --lang ko"), None);
        assert_eq!(flag("gridwise --lang"), None);
    }
}
