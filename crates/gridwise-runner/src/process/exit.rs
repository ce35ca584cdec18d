//! What each system's exit statuses mean.

use std::process::ExitStatus;

use gridwise_check::runner::{Crash, CrashCause, Ending};

pub fn ending(status: ExitStatus) -> Ending {
    if status.success() { Ending::Finished } else { Ending::Crashed(crash(status)) }
}

#[cfg(unix)]
fn crash(status: ExitStatus) -> Crash {
    use std::os::unix::process::ExitStatusExt;
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    let Some(signal) = status.signal() else { return Crash::ExitCode(status.code().unwrap_or(-1)) };
    let (cause, name) = match signal {
        4 => (Some(CrashCause::IllegalInstruction), "SIGILL"),
        5 => (Some(CrashCause::IllegalInstruction), "SIGTRAP"),
        6 => (Some(CrashCause::Abort), "SIGABRT"),
        8 => (Some(CrashCause::DivisionByZero), "SIGFPE"),
        9 => (None, "SIGKILL"),
        11 => (Some(CrashCause::InvalidAccess), "SIGSEGV"),
        25 => (None, "SIGXFSZ"),
        SIGBUS => (Some(CrashCause::InvalidAccess), "SIGBUS"),
        _ => return Crash::Killed { cause: None, name: format!("SIG{signal}") },
    };
    Crash::Killed { cause, name: name.to_owned() }
}

#[cfg(windows)]
fn crash(status: ExitStatus) -> Crash {
    let code = status.code().unwrap_or(-1);
    let (cause, name) = match code.cast_unsigned() {
        0xC000_0005 => (Some(CrashCause::InvalidAccess), "STATUS_ACCESS_VIOLATION"),
        0xC000_001D => (Some(CrashCause::IllegalInstruction), "STATUS_ILLEGAL_INSTRUCTION"),
        0xC000_0094 => (Some(CrashCause::DivisionByZero), "STATUS_INTEGER_DIVIDE_BY_ZERO"),
        0xC000_00FD => (Some(CrashCause::StackOverflow), "STATUS_STACK_OVERFLOW"),
        0xC000_0135 => (None, "STATUS_DLL_NOT_FOUND"),
        0xC000_0374 => (Some(CrashCause::InvalidAccess), "STATUS_HEAP_CORRUPTION"),
        // This is how Microsoft's library aborts.
        0xC000_0409 => (Some(CrashCause::Abort), "STATUS_STACK_BUFFER_OVERRUN"),
        // The rest of the system's own errors. A program's `exit(-1)` is far above them.
        0xC000_0000..0xD000_0000 => {
            return Crash::Killed { cause: None, name: format!("{code:#010X}") };
        }
        _ => return Crash::ExitCode(code),
    };
    Crash::Killed { cause, name: name.to_owned() }
}
