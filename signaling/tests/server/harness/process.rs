//! Child processes that end with the test.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    ops::Deref,
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{Client, wait_until};

pub const BINARY: &str = env!("CARGO_BIN_EXE_verbena-signaling");

/// A child that is killed when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|cause| panic!("can't run {command:?}: {cause}")))
    }

    /// Starts a server, and waits until it says where it listens.
    pub fn serve(command: &mut Command) -> (Self, Option<Client>) {
        let mut process = Self::spawn(command.stdout(Stdio::piped()));
        let mut line = String::new();
        let stdout = process.0.stdout.take().unwrap();
        BufReader::new(stdout).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("listening on http://");
        (
            process,
            address.map(|address| Client::new(address.parse().unwrap())),
        )
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
        wait_until("the process ends", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The binary with `arguments`, which are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace());
    command
}

/// Runs `command` to its end: its exit status, and all that it wrote.
pub fn run(command: &mut Command) -> (i32, String) {
    let output = command.output();
    let output = output.unwrap_or_else(|cause| panic!("can't run {command:?}: {cause}"));
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    (output.status.code().unwrap_or(-1), text)
}

/// A server on a free port, in a folder of its own.
pub struct TestServer {
    pub process: Process,
    client: Client,
    folder: TempDir,
    arguments: String,
}

impl TestServer {
    pub fn start(arguments: &str) -> Self {
        Self::start_in(TempDir::new().unwrap(), arguments)
    }

    /// Its data goes in `folder/data`.
    pub fn start_in(folder: TempDir, arguments: &str) -> Self {
        let log = folder.path().join("log");
        // Nobody times out, however slow the machine, unless the test sets these again.
        let patient = "--limit presence-seconds=600 --limit arrival-seconds=600 \
                       --limit challenge-seconds=600";
        let mut command = command(&format!(
            "--listen 127.0.0.1:0 --data data {patient} {arguments}"
        ));
        command
            .current_dir(&folder)
            .stderr(File::create(&log).unwrap());
        let (process, client) = Process::serve(&mut command);
        let client = client.unwrap_or_else(|| panic!("{}", fs::read_to_string(log).unwrap()));
        let arguments = arguments.into();
        Self {
            process,
            client,
            folder,
            arguments,
        }
    }

    /// Kills it as `kill -9` does, if it still runs, and starts it again on the same data.
    pub fn restart(self) -> Self {
        drop(self.process);
        Self::start_in(self.folder, &self.arguments)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// An operator's command on its data.
    pub fn operator(&self, arguments: &str) -> Command {
        let mut command = command(&format!("{arguments} --data data"));
        command.current_dir(&self.folder);
        command
    }
}

impl Deref for TestServer {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
