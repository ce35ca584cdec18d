//! The first files of a new problem's folder.
//!
//! The files in `starters/` are valid programs, so that the linters can read them. Their comments
//! are placeholders for messages.

use std::path::{Path, PathBuf};

use gridwise_messages::{Locale, Message, message};
use gridwise_source::Source;

use crate::metadata;
use crate::names::{file_name, named_as};
use crate::program::Role;

/// The statement that stands where the user's code is to go.
const PLACEHOLDER: &str = r#"raise NotImplementedError("gridwise starter")"#;

/// A file that a new folder gets.
pub struct Starter {
    /// Its name.
    pub name: &'static str,
    /// Its content.
    pub text: String,
    /// Another program with this role makes it needless.
    role: Option<Role>,
}

impl Starter {
    /// The one of `files` that already does its job.
    pub fn existing<'f>(&self, files: &'f [PathBuf]) -> Option<&'f Path> {
        let found = match self.role {
            Some(role) => named_as(role, files).next(),
            None => files.iter().find(|path| file_name(path).eq_ignore_ascii_case(self.name)),
        };
        found.map(PathBuf::as_path)
    }
}

/// A generator, a validator and the limits, with comments in this language.
pub fn files(locale: Locale) -> [Starter; 3] {
    let starter = |name, role, template: &str, comments: &[Message]| {
        let comment = |text: String, it: &Message| {
            text.replacen("{comment}", &it.text(locale).replace('\n', "\n# "), 1)
        };
        Starter { name, role, text: comments.iter().fold(template.to_owned(), comment) }
    };
    [
        starter(
            "generator.py",
            Some(Role::Generator),
            include_str!("../starters/generator.py"),
            &[message!(starter_generator), message!(starter_generator_todo)],
        ),
        starter(
            "validator.py",
            Some(Role::Validator),
            include_str!("../starters/validator.py"),
            &[
                message!(starter_validator),
                message!(starter_numbers),
                message!(starter_word),
                message!(starter_validator_todo),
            ],
        ),
        starter(
            metadata::FILE,
            None,
            include_str!("../starters/metadata.yaml"),
            &[message!(starter_metadata)],
        ),
    ]
}

/// The name for a copy of a reference solution that has this extension.
pub fn reference_name(extension: &str) -> String {
    format!("{}.{extension}", Role::Reference.prefix())
}

pub(crate) fn is_unfilled(source: &Source) -> bool {
    source.text.lines().any(|line| line.starts_with(PLACEHOLDER))
}
