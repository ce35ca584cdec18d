//! The first file of a solution: it reads the input, and leaves the solving to the learner.
//!
//! The files in `starters/` are valid programs, so that the linters can read them. Their comments
//! are placeholders for messages.

use gridwise_check::{Judge, Language};

use crate::{Locale, message};

macro_rules! template {
    ($problem:literal, $language:expr) => {
        template!($problem, $language, Python "py", C "c", Cpp "cpp", Java "java", Rust "rs", JavaScript "cjs")
    };
    ($problem:literal, $language:expr, $($name:ident $extension:literal),*) => {
        match $language {
            $(Language::$name => include_str!(concat!("../starters/", $problem, ".", $extension)),)*
        }
    };
}

/// The content for a new file called `file_name`, unless that names no language.
pub fn starter(judge: Judge, file_name: &str, locale: Locale) -> Option<String> {
    let language = Language::of(file_name)?;
    let (template, todo) = match judge {
        Judge::Pandemic => (template!("pandemic", language), message!(starter_todo_pandemic)),
        Judge::Fill => (template!("fill", language), message!(starter_todo_fill)),
        Judge::Slide { .. } => (template!("slide", language), message!(starter_todo_slide)),
    };
    let mut code = template
        .replace("{todo}", &todo.text(locale))
        .replace("{reads_text}", &message!(starter_reads_text).text(locale));
    if let Some(moves) = judge.moves() {
        // The number of moves is the only 5 in these files.
        code = code.replace('5', &moves.to_string());
    }
    if file_name.to_ascii_lowercase().ends_with(".mjs") {
        code = code.replace(r#"const fs = require("fs")"#, r#"import fs from "fs""#);
    }
    Some(code)
}
