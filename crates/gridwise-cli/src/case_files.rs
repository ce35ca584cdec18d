//! Folders of `NAME.in` and `NAME.out` pairs, as online-judge-tools keeps them.

use std::fs;
use std::path::{Path, PathBuf};

use gridwise_check::Case;

use crate::failure::{Failure, Outcome};
use crate::output::Output;

/// Returns the input's path. The name comes from the content, so no other case is ever replaced.
pub fn write<I>(folder: &Path, prefix: &str, case: &Case<I>) -> Outcome<PathBuf> {
    let path = folder.join(format!("{prefix}-{:012x}.in", fnv([&case.text, &case.expected]) >> 16));
    // The answer goes first: an input is never without one.
    Output::open(Some(&path.with_extension("out")))?.write_bytes(&case.expected)?;
    Output::open(Some(&path))?.write_bytes(&case.text)?;
    Ok(path)
}

/// Unlike the standard hasher, this gives the same names in every release.
fn fnv(texts: [&str; 2]) -> u64 {
    let bytes = texts.into_iter().flat_map(str::bytes);
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

/// The `.in` files in a folder, by name.
pub fn inputs(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.map_err(|error| Failure::io("read", folder.display(), &error))?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    });
    paths.sort();
    Ok(paths)
}
