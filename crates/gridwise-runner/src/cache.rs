//! Keeps builds and answers in the user's cache folder, from one check to the next.
//!
//! Each entry is one file, which is named by a hash of all that it depends on, begins with a
//! checksum, and appears whole or not at all. So the folder may be deleted, damaged or shared at any
//! time, and the worst that follows is that some work is done again.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{env, mem};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use gridwise_messages::{Message, message};
use serde::Serialize;
use serde::de::DeserializeOwned;
use twox_hash::XxHash3_128;

const VARIABLE: &str = "GRIDWISE_CACHE";
/// The size past which the entries that were used longest ago are removed.
const MAX_BYTES: u64 = 512 << 20;
/// No other file in the folder is ever removed.
const EXTENSION: &str = "gridwise-cache";
/// Raise this whenever the form of any entry changes.
const FORMAT: u32 = 1;

/// A hash of all that an entry depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Key(u128);

impl Key {
    /// The key of `parts`, in this version of gridwise.
    pub fn of(parts: &impl Serialize) -> Self {
        Self(XxHash3_128::oneshot(&encoded(&(FORMAT, env!("CARGO_PKG_VERSION"), parts))))
    }
}

fn encoded(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data")
}

/// A store of values by key, which never fails: its troubles are only warnings.
pub struct Cache {
    folder: Option<PathBuf>,
    max_bytes: u64,
    warnings: Mutex<Vec<Message>>,
    has_failed: AtomicBool,
}

impl Cache {
    /// The cache of the user, or in the folder that `GRIDWISE_CACHE` names.
    pub fn of_user() -> Self {
        let chosen = env::var_os(VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(choose_native_strategy().ok()?.cache_dir().join("gridwise"));
        Self::new(chosen.or_else(usual), MAX_BYTES)
    }

    fn new(folder: Option<PathBuf>, max_bytes: u64) -> Self {
        Self { folder, max_bytes, warnings: Mutex::default(), has_failed: false.into() }
    }

    /// The value that was stored under `key`, if it is still there and whole.
    pub fn get<T: DeserializeOwned>(&self, key: Key) -> Option<T> {
        let path = entry(self.folder.as_deref()?, key);
        let bytes = fs::read(&path).ok()?;
        let whole = bytes.split_first_chunk().filter(|(sum, rest)| **sum == checksum(key, rest));
        let value = whole.and_then(|(_, rest)| postcard::from_bytes(rest).ok());
        if value.is_some() {
            // An entry that cannot be marked as used is only removed sooner.
            let file = File::options().write(true).open(&path);
            _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        } else {
            self.warn(message!(cache_damaged, name = path.as_path()));
        }
        value
    }

    /// Stores `value`, unless it would crowd out much else.
    pub fn put(&self, key: Key, value: &impl Serialize) {
        let bytes = encoded(value);
        let Some(folder) = self.folder.as_deref() else { return };
        if bytes.len() as u64 > self.max_bytes / 4 {
            return;
        }
        let stored = store(folder, key, &bytes).and_then(|()| trim(folder, self.max_bytes));
        if let Err(cause) = stored
            && !self.has_failed.swap(true, Relaxed)
        {
            self.warn(message!(cache_unusable, folder, cause = &cause, variable = VARIABLE));
        }
    }

    /// The warnings since the last call.
    pub fn take_warnings(&self) -> Vec<Message> {
        mem::take(&mut self.warnings.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn warn(&self, warning: Message) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(warning);
    }
}

fn entry(folder: &Path, Key(key): Key) -> PathBuf {
    folder.join(format!("{key:032x}.{EXTENSION}"))
}

/// It depends on the key too, so that an entry under the wrong name counts as damaged.
fn checksum(Key(key): Key, bytes: &[u8]) -> [u8; 16] {
    (XxHash3_128::oneshot(bytes) ^ key).to_le_bytes()
}

fn store(folder: &Path, key: Key, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // With this extension, a draft that a killed check leaves behind is trimmed in its turn.
    let suffix = format!(".{EXTENSION}");
    let mut draft = tempfile::Builder::new().suffix(&suffix).tempfile_in(folder)?;
    draft.write_all(&checksum(key, bytes))?;
    draft.write_all(bytes)?;
    match draft.persist(entry(folder, key)) {
        // The folder has just been deleted, or another check holds the same entry open.
        Err(failed) if failed.error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(_) if entry(folder, key).is_file() => Ok(()),
        stored => Ok(stored.map(drop)?),
    }
}

/// Removes the entries that were used longest ago, until the rest fit in `max_bytes`.
fn trim(folder: &Path, max_bytes: u64) -> io::Result<()> {
    let described = |path: PathBuf| {
        let file = path.metadata().ok().filter(|_| path.extension() == Some(EXTENSION.as_ref()))?;
        Some((file.modified().ok()?, file.len(), path))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut entries: Vec<_> = entries.filter_map(|entry| described(entry.path())).collect();
    entries.sort();
    let mut total: u64 = entries.iter().map(|(_, bytes, _)| bytes).sum();
    for (_, bytes, path) in entries {
        if total <= max_bytes {
            break;
        }
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => total -= bytes,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tempfile::TempDir;

    use super::*;

    fn cache(folder: &TempDir) -> Cache {
        Cache::new(Some(folder.path().join("cache")), 1000)
    }

    #[test]
    fn any_damage_is_noticed_and_mended_by_the_next_store() {
        let folder = TempDir::new().unwrap();
        let (cache, key) = (cache(&folder), Key::of(&1));
        assert_eq!((cache.get::<String>(key), cache.take_warnings().len()), (None, 0));
        cache.put(key, &"answer");
        let path = entry(&folder.path().join("cache"), key);
        let whole = fs::read(&path).unwrap();
        for at in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            for damaged in [&flipped[..], &whole[..at]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!((cache.get::<String>(key), cache.take_warnings().len()), (None, 1));
            }
        }
        cache.put(key, &"answer");
        assert_eq!(cache.get::<String>(key).as_deref(), Some("answer"));
    }

    #[test]
    fn the_entries_that_were_used_longest_ago_make_room_and_other_files_stay() {
        let folder = TempDir::new().unwrap();
        let (cache, inside) = (cache(&folder), folder.path().join("cache"));
        let value = "x".repeat(200);
        for number in 0..4 {
            cache.put(Key::of(&number), &value);
            let file = File::options().write(true).open(entry(&inside, Key::of(&number))).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(number)).unwrap();
        }
        fs::write(inside.join("notes.txt"), "x".repeat(5000)).unwrap();
        let has = |number: u64| cache.get::<String>(Key::of(&number)).is_some();
        assert!(has(0));
        cache.put(Key::of(&4u64), &value);
        assert_eq!([0, 1, 2, 3, 4].map(has), [true, false, true, true, true]);
        assert!(inside.join("notes.txt").exists());
    }

    #[test]
    fn a_cache_that_cannot_be_written_says_so_once() {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("cache"), "a file in the way").unwrap();
        let cache = cache(&folder);
        (0..3).for_each(|number| cache.put(Key::of(&number), &number));
        assert_eq!((cache.get::<i32>(Key::of(&0)), cache.take_warnings().len()), (None, 1));
    }
}
