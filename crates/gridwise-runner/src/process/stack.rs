//! A larger stack than a process gets by default.

use std::ffi::OsString;

/// What Baekjoon gives, in KiB.
pub const DEEP_STACK: u64 = 512 << 10;

/// The same command line with a much larger stack, where the system allows that.
pub fn with_deep_stack(line: &[OsString]) -> Vec<OsString> {
    let script = format!(r#"ulimit -s {} 2>/dev/null; exec "$@""#, deepest_stack());
    let shell = ["/bin/sh", "-c", &script, "sh"];
    let wrapper = if cfg!(unix) { &shell[..] } else { &[] };
    wrapper.iter().map(OsString::from).chain(line.iter().cloned()).collect()
}

/// The stack that [`with_deep_stack`] gives a runtime, in KiB. macOS allows just under 64 MiB.
#[cfg(unix)]
pub fn deepest_stack() -> u64 {
    let most = rustix::process::getrlimit(rustix::process::Resource::Stack).maximum;
    most.map_or(DEEP_STACK, |bytes| DEEP_STACK.min(bytes >> 10))
}

/// Windows fixes a stack's size in the program, and Node.js has this much.
#[cfg(windows)]
pub fn deepest_stack() -> u64 {
    8 << 10
}
