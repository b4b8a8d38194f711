//! A running program, and the JSON events that it prints.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;

/// How long to wait for anything. Only a test that fails ever waits it out.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// It is killed when dropped.
pub struct Program {
    child: Child,
    lines: Receiver<(Instant, String)>,
    /// Standard output so far.
    said: Vec<String>,
    errors: tempfile::NamedTempFile,
}

impl Program {
    pub fn start(mut command: Command) -> Self {
        let errors = tempfile::NamedTempFile::new().unwrap();
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(errors.reopen().unwrap());
        let mut child = command
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            for line in stdout.lines().map_while(Result::ok) {
                let _ = sender.send((Instant::now(), line));
            }
        });
        Self {
            child,
            lines,
            said: Vec::new(),
            errors,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for the next event of this name, passing over any others.
    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        self.timed_event(name).1
    }

    /// The same, with the time at which it was printed.
    #[track_caller]
    pub fn timed_event(&mut self, name: &str) -> (Instant, Value) {
        let deadline = Instant::now() + PATIENCE;
        while let Some((at, event)) = self.next_line(deadline) {
            if event["event"] == name {
                return (at, event);
            }
        }
        panic!("no {name} event came:\n{}", self.transcript());
    }

    /// A text field of the next event of this name.
    #[track_caller]
    pub fn text(&mut self, event: &str, field: &str) -> String {
        self.event(event)[field].as_str().unwrap().to_owned()
    }

    /// All its events of this name so far, without waiting.
    pub fn events_so_far(&mut self, name: &str) -> Vec<Value> {
        self.said
            .extend(self.lines.try_iter().map(|(_, line)| line));
        let events = self
            .said
            .iter()
            .flat_map(|line| serde_json::from_str::<Value>(line));
        events.filter(|event| event["event"] == name).collect()
    }

    /// The next line of a program that doesn't speak JSON.
    #[track_caller]
    pub fn line(&mut self) -> String {
        assert!(
            self.next_line(Instant::now() + PATIENCE).is_some(),
            "no line came:\n{}",
            self.transcript()
        );
        self.said.last().unwrap().clone()
    }

    fn next_line(&mut self, deadline: Instant) -> Option<(Instant, Value)> {
        let (at, line) = self
            .lines
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            .ok()?;
        let event = serde_json::from_str(&line).unwrap_or_default();
        self.said.push(line);
        Some((at, event))
    }

    /// Waits for it to exit with `status` and without a panic, and gives all its events of this name.
    #[track_caller]
    pub fn exits(&mut self, status: i32, name: &str) -> Vec<Value> {
        let deadline = Instant::now() + PATIENCE;
        while self.next_line(deadline).is_some() {}
        assert!(
            Instant::now() < deadline,
            "it never exited:\n{}",
            self.transcript()
        );
        let code = self.child.wait().unwrap().code();
        let transcript = self.transcript();
        assert!(
            code == Some(status) && !transcript.contains("panicked"),
            "it exited with {code:?}:\n{transcript}"
        );
        let events = self
            .said
            .iter()
            .map(|line| serde_json::from_str::<Value>(line).expect(line));
        events.filter(|event| event["event"] == name).collect()
    }

    /// Waits for it to fail with an error of this kind, and gives the message.
    #[track_caller]
    pub fn fails(&mut self, kind: &str) -> String {
        let errors = self.exits(1, "error");
        assert!(
            errors.len() == 1 && errors[0]["kind"] == kind,
            "no {kind}:\n{}",
            self.transcript()
        );
        errors[0]["message"].as_str().unwrap().to_owned()
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn type_line(&mut self, text: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{text}").unwrap();
    }

    /// Sends a signal by name, such as `INT`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.id());
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn transcript(&self) -> String {
        let errors = std::fs::read(&self.errors).unwrap();
        format!(
            "{}\n{}",
            self.said.join("\n"),
            String::from_utf8_lossy(&errors)
        )
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        // A failure in one program is often explained by what another said.
        if std::thread::panicking() {
            self.said
                .extend(self.lines.try_iter().map(|(_, line)| line));
            if self.said.len() != 1 || !self.said[0].contains("ready") {
                eprintln!("--- process {} said:\n{}", self.id(), self.transcript());
            }
        }
    }
}
