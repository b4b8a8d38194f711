//! The stand-alone server, and the operator's commands. `docs/hosting.md` is its manual.

mod arguments;

use std::{
    error::Error,
    io::{self, BufRead, IsTerminal, Read, Write},
    process::ExitCode,
};

use clap::Parser;
use verbena_signaling::{Limit, Operator, Server, protocol::Secret};

use arguments::{Arguments, Command, LogFormat, Serve};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match &arguments.command {
        None => serve(&arguments),
        Some(command) => operate(&arguments, command),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn serve(arguments: &Arguments) -> Outcome {
    start_log(&arguments.serve);
    #[cfg(unix)]
    allow_many_files();
    let config = arguments.config()?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()?;
    runtime.block_on(async {
        // Before anyone is told that we are up, so that no signal finds us unready.
        let told_to_stop = stop_signal()?;
        let server = Server::start(config)?;
        let address = server.address();
        // For scripts, and for port 0. Nobody need be reading.
        let _ = writeln!(io::stdout(), "listening on http://{address}");
        tracing::info!(%address, release = env!("CARGO_PKG_VERSION"), "listening");
        told_to_stop.await;
        drop(server);
        tracing::info!("stopped");
        Ok(())
    })
}

fn start_log(options: &Serve) {
    let on_terminal = io::stderr().is_terminal();
    let log = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_max_level(options.log_level)
        .with_target(false)
        .with_ansi(on_terminal)
        // Reporting a failed write would panic when the log's disk is full or its pipe is closed.
        .log_internal_errors(false);
    let usual = if on_terminal {
        LogFormat::Text
    } else {
        LogFormat::Json
    };
    match options.log_format.unwrap_or(usual) {
        LogFormat::Text => log.init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
}

/// Each seat is an open file, and the usual soft limit of 1,024 is far below the hard one.
#[cfg(unix)]
fn allow_many_files() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    if let Err(cause) = setrlimit(Resource::Nofile, limit) {
        tracing::warn!(%cause, "can't raise the limit on open files");
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

fn operate(arguments: &Arguments, command: &Command) -> Outcome {
    let operator = || Operator::open(&arguments.data);
    let mut out = io::stdout();
    match command {
        Command::Ban { name } => match operator()?.ban(name)? {
            true => writeln!(out, "banned {name:?}, and ended its login")?,
            false => writeln!(out, "banned {name:?}, which no account has")?,
        },
        Command::Unban { name } => {
            operator()?.unban(name)?;
            writeln!(out, "lifted the ban on {name:?}")?;
        }
        Command::Bans => {
            for name in operator()?.bans()? {
                writeln!(out, "{name}")?;
            }
        }
        Command::ResetPassword { name, stdin: false } => {
            writeln!(out, "{}", operator()?.reset_password(name, None)?.expose())?;
        }
        Command::ResetPassword { name, stdin: true } => {
            operator()?.reset_password(name, Some(read_password()?))?;
            writeln!(out, "set the password of {name:?}")?;
        }
        Command::Backup { file } => {
            operator()?.back_up(file)?;
            writeln!(out, "wrote {}", file.display())?;
        }
        Command::Limits => {
            let limits = arguments.limits();
            for &limit in Limit::ALL {
                writeln!(
                    out,
                    "{limit:28}{:>9}  {}",
                    limits.get(limit),
                    limit.meaning()
                )?;
            }
        }
    }
    Ok(())
}

fn read_password() -> io::Result<Secret> {
    let mut line = String::new();
    io::stdin().lock().take(4096).read_line(&mut line)?;
    Ok(Secret::new(line.trim_end_matches(['\r', '\n'])))
}
