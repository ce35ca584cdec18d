//! A process and its descendants.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Listing every process is slow, so new descendants are looked for only on every fifth measure.
const MEASURES_PER_CENSUS: u32 = 5;
const MARK: &str = "GRIDWISE_CHECK";

/// Ends when dropped.
pub struct Tree {
    child: Box<dyn ChildWrapper>,
    members: Vec<Pid>,
    system: Option<Result<System, sysinfo::Error>>,
    measures: u32,
}

impl Tree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn()?;
        Ok(Self { members: vec![Pid::from_u32(child.id())], child, system: None, measures: 0 })
    }

    pub fn child(&mut self) -> &mut dyn ChildWrapper {
        self.child.as_mut()
    }

    /// 0 on a system that cannot be asked.
    pub fn resident_bytes(&mut self) -> u64 {
        let Ok(system) = self.system.get_or_insert_with(System::new) else { return 0 };
        let basics = ProcessRefreshKind::nothing().without_tasks();
        self.measures += 1;
        if self.measures.is_multiple_of(MEASURES_PER_CENSUS) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, basics);
            let mut children: HashMap<_, Vec<_>> = HashMap::new();
            for (&id, process) in system.processes() {
                children.entry(process.parent()).or_default().push(id);
            }
            self.members.truncate(1);
            let mut next = 0;
            while let Some(&parent) = self.members.get(next) {
                self.members.extend(children.remove(&Some(parent)).unwrap_or_default());
                next += 1;
            }
        }
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.members),
            true,
            basics.with_memory(),
        );
        self.members
            .iter()
            .filter_map(|&id| system.process(id))
            .map(|process| process.memory())
            .sum()
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // These fail only if everything has ended already.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// Labels a command's processes, and all that they start, for [`end_strays`].
pub fn mark(command: &mut Command, label: &OsStr) {
    command.env(MARK, label);
}

/// Ends the processes with this label that left their group. On Windows none can leave its job.
pub fn end_strays(label: &OsStr) {
    if cfg!(unix)
        && let Ok(mut system) = System::new()
    {
        let entry: OsString = [MARK.as_ref(), "=".as_ref(), label].into_iter().collect();
        let details =
            ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        for process in
            system.processes().values().filter(|process| process.environ().contains(&entry))
        {
            process.kill();
        }
    }
}

/// The same command line with a much larger stack, where the system allows that.
pub fn with_deep_stack(line: &[OsString]) -> Vec<OsString> {
    // 512 MiB, or else the most that the system gives.
    let shell = ["sh", "-c", r#"ulimit -s 524288 || ulimit -s "$(ulimit -Hs)"; exec "$@""#, "sh"];
    let wrapper = if cfg!(unix) { &shell[..] } else { &[] };
    wrapper.iter().map(OsString::from).chain(line.iter().cloned()).collect()
}
