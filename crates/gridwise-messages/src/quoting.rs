//! Someone else's text, made fit to show.

use std::path::{Path, is_separator};

use gridwise::internal::decode;

/// A path as text. A name from a ZIP file that was made on Korean Windows is in CP949, whatever its
/// folder's name is in.
pub fn path_text(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let names = || bytes.split_inclusive(|&byte| is_separator(byte.into())).map(decode).collect();
    path.to_str().map_or_else(names, str::to_owned)
}

/// Makes controls and invisible characters visible, so that text can neither hide nor act.
pub fn visible(text: &str) -> String {
    let show = |character: char| match character {
        '\t' | '\r' => " ".to_owned(),
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(show).collect()
}

/// At most this many characters, and then `...`.
pub fn clipped(text: &str, most: usize) -> String {
    let end = text.char_indices().nth(most);
    end.map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}
