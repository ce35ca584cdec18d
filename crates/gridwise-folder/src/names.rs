//! What a file in a problem's folder is for, going by its name.

use std::path::{Path, PathBuf};

use gridwise_messages::quoting::path_text;
use gridwise_source::Language;

use crate::program::Role;

/// What compilers and editors leave beside a program.
const BY_PRODUCTS: [&str; 10] =
    ["bak", "class", "dll", "exe", "ilk", "jar", "o", "obj", "pdb", "pyc"];

pub fn file_name(path: &Path) -> String {
    path_text(path.file_name().unwrap_or_default().as_ref())
}

pub fn language(path: &Path) -> Option<Language> {
    Language::of(&file_name(path))
}

/// Those of `files` that are named as programs with this role.
pub fn named_as(role: Role, files: &[PathBuf]) -> impl Iterator<Item = &PathBuf> {
    files.iter().filter(move |path| {
        let name = file_name(path).to_lowercase();
        let Some((_, extension)) = name.rsplit_once('.') else { return false };
        let is_data = is_an_input(path) || is_an_answer(&name) || is_a_header(path);
        name.starts_with(role.prefix())
            && !is_data
            && !BY_PRODUCTS.contains(&extension)
            && !name.ends_with('~')
    })
}

/// Such as `validater.py`.
pub fn is_nearly_named_as(role: Role, path: &Path) -> bool {
    language(path).is_some() && file_name(path).to_lowercase().starts_with(&role.prefix()[..5])
}

pub fn is_a_header(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
}

fn is_an_answer(name: &str) -> bool {
    name.ends_with(".out") || name.ends_with(".out.txt")
}

pub fn is_an_input(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    let is_a_testcase =
        name.starts_with("testcase") && language(path).is_none() && !name.ends_with('~');
    name.ends_with(".in") || name.ends_with(".in.txt") || is_a_testcase && !is_an_answer(&name)
}
