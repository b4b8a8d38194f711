//! The `verbena` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "window"))]
    if restarted_without_console() {
        return std::process::ExitCode::SUCCESS;
    }
    verbena::internals::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    verbena::internals::start_in_page();
}

/// Closes the console that Windows opens beside a game that is started by its icon.
///
/// This is a console program so that shells wait for its commands and show what they print.
#[cfg(all(windows, feature = "window"))]
fn restarted_without_console() -> bool {
    use std::io::{IsTerminal, stderr, stdout};
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};

    const DETACHED_PROCESS: u32 = 0x8;

    if std::env::args_os().len() > 1 || !stdout().is_terminal() || !stderr().is_terminal() {
        return false;
    }
    // A shell has a console to go back to, and the desktop has none.
    if winsafe::FreeConsole().is_err() || winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok()
    {
        return false;
    }
    // The standard handles are now closed, and a file that is opened later could be given one of
    // their numbers, and with it whatever is printed. A new process has valid ones.
    let restarted = std::env::current_exe().and_then(|program| {
        Command::new(program)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .creation_flags(DETACHED_PROCESS)
            .spawn()
    });
    restarted.is_ok()
}
