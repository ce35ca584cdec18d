//! Results, to standard output or to a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};
use crate::interrupt;

/// Opened before the work, so that a bad path costs no waiting.
pub struct Output {
    name: String,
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
        Self { name: "the output".to_owned(), sink: Sink::Stdout }
    }

    /// No path, or `-`, is standard output.
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let Some(path) = path.filter(|path| *path != "-") else { return Ok(Self::stdout()) };
        let name = path.display().to_string();
        let sink = Sink::open(path).map_err(|error| Failure::io("write", &name, &error))?;
        Ok(Self { name, sink })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.sink, Sink::Stdout) && io::stdout().is_terminal()
    }

    pub fn write(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome<()> {
        let written = match self.sink {
            Sink::Stdout => content(&mut io::stdout().lock()).and_then(|()| io::stdout().flush()),
            Sink::Stream(mut file) => content(&mut file),
            Sink::Staged(mut staged) => content(staged.file.as_file_mut()).and_then(|()| {
                staged.file.persist(staged.target).map(drop).map_err(io::Error::from)
            }),
        };
        written.map_err(|error| Failure::io("write", &self.name, &error))
    }

    /// Keeps the text's colours only where they will show.
    pub fn write_styled(self, text: &str) -> Outcome<()> {
        let coloured = matches!(self.sink, Sink::Stdout)
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        if coloured {
            self.write(|_| anstream::stdout().write_all(text.as_bytes()))
        } else {
            self.write_bytes(anstream::adapter::strip_str(text).to_string())
        }
    }

    pub fn write_bytes(self, bytes: impl AsRef<[u8]>) -> Outcome<()> {
        self.write(|out| out.write_all(bytes.as_ref()))
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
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
        let folder = target.parent().unwrap_or(&target);
        let mut unfinished = interrupt::unfinished();
        let file = tempfile::Builder::new()
            .prefix(".gridwise-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        unfinished.push(file.path().to_owned());
        Ok(Self::Staged(Staged {
            _registration: Registration(file.path().to_owned()),
            file,
            target,
        }))
    }
}

/// Makes the folder if need be, and proves that it takes files, so that no work is wasted.
pub fn prepare_folder(folder: &Path) -> Outcome<()> {
    let ready = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    ready.map(drop).map_err(|error| Failure::io("write to", folder.display(), &error))
}
