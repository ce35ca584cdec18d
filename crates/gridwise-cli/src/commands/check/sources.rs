//! The files that a check is given.

use std::fs;
use std::path::{Path, PathBuf};

use gridwise_check::runner::Solution;
use gridwise_messages::message;
use gridwise_messages::quoting::path_text;
use gridwise_source::{Dialect, Language, Source};
use walkdir::{DirEntry, WalkDir};

use super::other_languages;
use crate::failure::{Failure, Outcome};
use crate::flags::source_extensions;

/// Folders of other people's code.
const PASSED_OVER: [&str; 3] = ["node_modules", "site-packages", "__MACOSX"];

pub fn language(path: &Path) -> Option<Language> {
    Language::of(&path.file_name()?.to_string_lossy())
}

pub fn read(path: &Path, wants_pypy: bool) -> Outcome<Solution> {
    let bytes = fs::read(path).map_err(|error| Failure::reading(path, &error))?;
    let language = language(path).ok_or_else(|| match other_languages::named(path) {
        Some(language) => message!(check_other_language, name = path, language),
        None => message!(check_unknown_language, name = path, extensions = source_extensions()),
    })?;
    let name = path_text(path.file_name().unwrap_or_default().as_ref());
    let mut source = Source::new(&name, language, &bytes);
    if wants_pypy && language == Language::Python {
        source.dialect = Some(Dialect::PyPy);
    }
    Ok(Solution::Source(source))
}

pub fn is_a_program(path: &Path) -> bool {
    language(path).is_some()
        || other_languages::named(path).is_some()
        || other_languages::is_misnamed(path)
}

/// Whether it stands for several files. The shells of Windows leave wildcards to the program.
pub fn is_many(path: &Path) -> bool {
    path.is_dir() || matches(path).is_some()
}

/// `None` unless `path` has wildcards, and they match something.
fn matches(path: &Path) -> Option<Vec<PathBuf>> {
    let pattern = path.to_str().filter(|text| cfg!(windows) && text.contains(['*', '?']))?;
    let any_case = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    // Brackets are just part of a name there.
    let found = glob::glob_with(&pattern.replace('[', "[[]"), any_case).ok()?;
    Some(found.flatten().collect::<Vec<_>>()).filter(|found| !found.is_empty())
}

/// `paths`, with each folder replaced by the programs in and below it. A place that cannot be
/// listed stays, so that its row can say why.
pub fn expand(paths: &[PathBuf]) -> Vec<PathBuf> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || PASSED_OVER.contains(&&*name))
    };
    let in_folder = |folder: &Path| -> Vec<PathBuf> {
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted);
        let source = |entry: walkdir::Result<DirEntry>| match entry {
            // Reading a pipe or a device could wait for ever. A broken link earns its row.
            Ok(entry) if entry.path().metadata().is_ok_and(|target| !target.is_file()) => None,
            Ok(entry) => is_a_program(entry.path()).then(|| entry.into_path()),
            Err(error) => error.path().map(Path::to_owned),
        };
        entries.filter_map(source).collect()
    };
    let files = |path: PathBuf| if path.is_dir() { in_folder(&path) } else { vec![path] };
    paths
        .iter()
        .flat_map(|path| matches(path).unwrap_or_else(|| vec![path.clone()]))
        .flat_map(files)
        .collect()
}
