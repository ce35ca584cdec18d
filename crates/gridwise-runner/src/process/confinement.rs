//! Keeps a process from writing outside one folder. Of the systems that we run on, only Linux lets
//! any user do that, through [Landlock](https://docs.kernel.org/userspace-api/landlock.html).

pub use system::{confined, is_available};

#[cfg(target_os = "linux")]
mod system {
    use std::path::Path;
    use std::sync::LazyLock;
    use std::{io, panic, thread};

    use landlock::{
        ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
        RulesetError, path_beneath_rules,
    };

    /// This came with Linux 6.2. Earlier versions let a process empty any file.
    const VERSION: ABI = ABI::V3;

    pub fn is_available() -> bool {
        static WORKS: LazyLock<bool> =
            LazyLock::new(|| confined(Path::new("/dev/null"), || Ok(())).is_ok());
        *WORKS
    }

    /// Calls `spawn` on a thread that may write only in `folder`. Its children inherit the rule.
    pub fn confined<T: Send>(
        folder: &Path,
        spawn: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        thread::scope(|scope| {
            let work =
                || restrict_this_thread(folder).map_err(io::Error::other).and_then(|()| spawn());
            let thread = thread::Builder::new().spawn_scoped(scope, work)?;
            thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
        })
    }

    fn restrict_this_thread(folder: &Path) -> Result<(), RulesetError> {
        let writes = AccessFs::from_write(VERSION);
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(writes)?
            .create()?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writes))?
            .restrict_self()
            .map(drop)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::io;
    use std::path::Path;

    pub fn is_available() -> bool {
        false
    }

    pub fn confined<T>(_folder: &Path, _spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
