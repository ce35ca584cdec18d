//! Results, to standard output or to a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use gridwise_messages::{Argument, message};
use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};
use crate::interrupt;

/// Opened before the work, so that a bad path costs no waiting.
pub struct Output {
    name: Argument,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    Staged(Staged),
}

/// A temporary file beside its target.
struct Staged {
    file: NamedTempFile,
    target: PathBuf,
    may_replace: bool,
    _registration: Registration,
}

struct Registration(PathBuf);

impl Drop for Registration {
    fn drop(&mut self) {
        interrupt::forget(&self.0);
    }
}

impl Output {
    pub fn stdout() -> Self {
        Self { name: message!(output_standard).into(), sink: Sink::Stdout }
    }

    /// No path, or `-`, is standard output.
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let Some(path) = path.filter(|path| *path != "-") else { return Ok(Self::stdout()) };
        let sink = Sink::open(path).map_err(|error| Failure::writing(path, &error))?;
        Ok(Self { name: path.into(), sink })
    }

    /// A file that is written only if nothing has its name by then.
    pub fn create_new(path: &Path) -> Outcome<Self> {
        let staged = std::path::absolute(path).and_then(|target| Staged::new(target, false));
        let staged = staged.map_err(|error| Failure::writing(path, &error))?;
        Ok(Self { name: path.into(), sink: Sink::Staged(staged) })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.sink, Sink::Stdout) && io::stdout().is_terminal()
    }

    pub fn write(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome<()> {
        let written = match self.sink {
            Sink::Stdout => content(&mut io::stdout().lock()).and_then(|()| io::stdout().flush()),
            Sink::Stream(mut file) => content(&mut file),
            Sink::Staged(mut staged) => {
                content(staged.file.as_file_mut()).and_then(|()| staged.persist())
            }
        };
        written.map_err(|error| Failure::writing(self.name, &error))
    }

    /// For standard output. Keeps the text's colours only where they will show.
    pub fn write_styled(self, text: &str) -> Outcome<()> {
        debug_assert!(matches!(self.sink, Sink::Stdout));
        self.write(|_| anstream::stdout().write_all(text.as_bytes()))
    }

    pub fn write_bytes(self, bytes: impl AsRef<[u8]>) -> Outcome<()> {
        self.write(|out| out.write_all(bytes.as_ref()))
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if is_windows_device(path) {
            return File::options().write(true).open(path).map(Self::Stream);
        }
        let existing = fs::metadata(path).ok();
        if existing.is_some() {
            // Also refuses a folder, and a file that the user may not change.
            let file = File::options().write(true).open(path)?;
            if !file.metadata()?.is_file() {
                return Ok(Self::Stream(file));
            }
        }
        // Through a symbolic link, replace what it points to.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let staged = Staged::new(target, true)?;
        if let Some(existing) = existing {
            staged.file.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Staged(staged))
    }
}

/// `NUL`, `CON` or a named pipe. Their metadata is missing or says "file", but their full paths
/// start with `\\.\`, and not with a drive after that.
fn is_windows_device(path: &Path) -> bool {
    let Ok(path) = std::path::absolute(path) else { return false };
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

impl Staged {
    fn new(target: PathBuf, may_replace: bool) -> io::Result<Self> {
        let folder = target.parent().unwrap_or(&target);
        let mut unfinished = interrupt::unfinished();
        let file = tempfile::Builder::new()
            .prefix(".gridwise-")
            .make_in(folder, |path| File::create_new(path))?;
        unfinished.push(file.path().to_owned());
        Ok(Self { _registration: Registration(file.path().to_owned()), file, target, may_replace })
    }

    fn persist(self) -> io::Result<()> {
        let persisted = if self.may_replace {
            self.file.persist(self.target)
        } else {
            self.file.persist_noclobber(self.target)
        };
        persisted.map(drop).map_err(io::Error::from)
    }
}

/// Makes the folder if need be, and proves that it takes files, so that no work is wasted.
pub fn prepare_folder(folder: &Path) -> Outcome<()> {
    let ready = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    ready.map(drop).map_err(|error| message!(cannot_write_in, folder, cause = &error).into())
}
