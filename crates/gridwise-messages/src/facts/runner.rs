//! Why a solution could not be run.

use gridwise_check::Language;
use gridwise_runner::Error;

use crate::{Message, message};

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::NoToolchain { language, tool } => {
                let advice = how_to_install(language);
                message!(check_no_toolchain, language = language.name(), tool, advice)
            }
            Error::Start(program, cause) => {
                message!(check_cannot_run, program = program.display().to_string(), cause = &cause)
            }
            Error::TemporaryFiles(cause) => message!(check_no_temporary_files, cause = &cause),
        }
    }
}

fn how_to_install(language: Language) -> Message {
    match language {
        Language::Python => message!(install_from, address = "https://www.python.org/downloads"),
        Language::C | Language::Cpp => message!(install_c),
        Language::Java => message!(install_jdk),
        Language::Rust => message!(install_from, address = "https://rustup.rs"),
        Language::JavaScript => message!(install_from, address = "https://nodejs.org"),
    }
}
