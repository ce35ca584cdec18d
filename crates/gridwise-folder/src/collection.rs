//! Finds a problem in a collection of folders, by its number or its title.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use gridwise_messages::quoting::path_text;
use gridwise_messages::{Message, message};
use gridwise_problems::ProblemError;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use crate::Outcome;
use crate::contents::files_in;
use crate::metadata::{self, Metadata};
use crate::names::{file_name, named_as};
use crate::program::{Role, broken};

/// Whether `folder` holds a reference solution, and so is a problem's.
pub fn has_a_reference(folder: &Path) -> bool {
    reference(folder).is_some()
}

/// The reference solution that gives a folder's answers.
pub fn reference(folder: &Path) -> Option<PathBuf> {
    named_as(Role::Reference, &files_in(folder).ok()?).next().cloned()
}

/// The one folder in or below `collection` whose path ends in `name`, or else whose title it is.
///
/// # Errors
/// There is none, or there are several. The error lists those that may have been meant.
pub fn find(collection: &Path, name: &Path) -> Outcome<PathBuf> {
    fs::read_dir(collection)
        .map_err(|cause| message!(cannot_read, name = collection, cause = &cause))?;
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "node_modules"
    };
    let entries = WalkDir::new(collection).into_iter().filter_entry(is_wanted).flatten();
    let folders =
        entries.filter(|it| it.file_type().is_dir() || it.path_is_symlink() && it.path().is_dir());
    let folders: Vec<_> = folders.map(DirEntry::into_path).collect();
    let is_a_problem =
        |folder: &&PathBuf| folder.join(metadata::FILE).is_file() || has_a_reference(folder);
    let title = |folder: &Path| Metadata::read(folder).ok()?.title;

    let wanted = plain(&path_text(name));
    let is_named =
        |folder: &&PathBuf| folder.ends_with(name) || plain(&file_name(folder)) == wanted;
    let mut found: Vec<_> = folders.iter().filter(is_named).filter(is_a_problem).collect();
    let mut similar = Vec::new();
    if found.is_empty() {
        let titled = folders.iter().filter_map(|folder| Some((folder, plain(&title(folder)?))));
        let (same, others): (Vec<_>, Vec<_>) =
            titled.filter(|it| it.1.contains(&wanted)).partition(|it| it.1 == wanted);
        [found, similar] =
            [same, others].map(|all| all.into_iter().map(|(folder, _)| folder).collect());
    }
    // A problem of two contests is one folder and a link to it.
    let mut seen = HashSet::new();
    found.retain(|folder| seen.insert(fs::canonicalize(folder).ok()));

    let listed = |message: Message, heading: Message, mut folders: Vec<&PathBuf>| -> ProblemError {
        folders.sort_by_key(|folder| (folder.as_os_str().len(), *folder));
        let line = |folder: &&PathBuf| {
            let inside = folder.strip_prefix(collection).unwrap_or(folder);
            format!("{}  {}\n", path_text(inside), title(folder).unwrap_or_default())
        };
        broken(message, [(heading, &String::from_iter(folders.iter().map(line)))])
    };
    match found[..] {
        [folder] => Ok(folder.clone()),
        [] => Err(listed(
            message!(collection_no_match, name, collection),
            message!(quote_similar),
            similar,
        )),
        _ => Err(listed(
            message!(collection_several, name, collection),
            message!(quote_matches),
            found,
        )),
    }
}

/// A name as it is compared: people leave its spaces out, and macOS takes its Hangul apart.
fn plain(name: &str) -> String {
    name.nfc().filter(|it| !it.is_whitespace()).flat_map(char::to_lowercase).collect()
}
