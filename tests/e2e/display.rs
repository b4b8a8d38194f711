//! A virtual display, and the real program in a window on it, driven by xdotool.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::lab::{Machine, PATIENCE, Program};

/// An Xvfb of the test's own, with a home folder for what runs on it.
pub struct Display {
    server: Child,
    pub name: String,
    pub home: tempfile::TempDir,
}

impl Display {
    pub fn new() -> Self {
        Self::with_options(&[])
    }

    /// With more of Xvfb's options.
    pub fn with_options(options: &[&std::ffi::OsStr]) -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset".split(' '))
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        // It prints its number once it is ready.
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            server,
            name: format!(":{}", number.trim()),
            home: tempfile::tempdir().unwrap(),
        }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.home);
        command
            .env("DISPLAY", &self.name)
            .env("VERBENA_HOME", self.home.path());
        command.env("LANGUAGE", "en");
        command
    }

    /// Runs a tool to its end, and gives what it printed.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output().unwrap();
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn verbena(&self, arguments: &str) -> Program {
        Program::start(self.command(
            env!("CARGO_BIN_EXE_verbena"),
            &format!("--json {arguments}"),
        ))
    }

    /// The same on a lab's machine, with that machine's network and home.
    pub fn verbena_on(&self, machine: &Machine, arguments: &str) -> Program {
        Program::start(self.verbena_command_on(machine, arguments))
    }

    pub fn verbena_command_on(&self, machine: &Machine, arguments: &str) -> Command {
        let mut command = machine.command(env!("CARGO_BIN_EXE_verbena"));
        command.arg("--json").args(arguments.split_whitespace());
        command.env("DISPLAY", &self.name).env("LANGUAGE", "en");
        command
    }

    /// The end of `match.replay`, which is being recorded. It is null for the first second.
    pub fn recording(&self) -> Value {
        dump(&self.home.path().join("match.replay"))
    }

    /// Waits for the end of that recording to be as wanted, and gives it.
    #[track_caller]
    pub fn records(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let dump = self.recording();
            if is_wanted(&dump) {
                return dump;
            }
            assert!(Instant::now() < deadline, "stuck at {dump}");
            std::thread::sleep(Duration::from_millis(200));
        }
    }

    /// Takes hold of a program's window once it shows `screen`, and gives it a size and the keyboard.
    pub fn window(&self, mut program: Program, screen: &str, size: [u32; 2]) -> Window<'_> {
        wait_for(&mut program, screen);
        let id = self.run("xdotool", "search --sync --name Verbena");
        let [width, height] = size;
        self.run("xdotool", &format!("windowmove {id} 0 0 windowsize --sync {id} {width} {height} windowfocus --sync {id}"));
        Window {
            display: self,
            program,
            size: size.map(|side| side as f32),
        }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

#[track_caller]
fn wait_for(program: &mut Program, screen: &str) {
    while program.text("screen", "name") != screen {}
}

/// What `replay dump` says of a file, or null if it holds no frame yet.
pub fn dump(replay: &Path) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_verbena"));
    let output = command.args(["replay", "dump"]).arg(replay).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap_or_default()
}

/// One of a seat's MoleHole figures in such a dump.
pub fn tally(dump: &Value, seat: usize, figure: &str) -> u64 {
    let count = &dump["state"]["players"][seat]["tally"][figure];
    count.as_u64().unwrap_or(0)
}

/// Whether this turn of The Trial is open in such a dump, and all before it has been shown.
pub fn is_turn(dump: &Value, turn: u64) -> bool {
    dump["state"]["turn"] == turn && dump["state"]["clock_frames"].as_u64() > Some(30)
}

/// Asks again and again, until `holds`.
#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "never saw {what}");
        std::thread::sleep(Duration::from_millis(400));
    }
}

pub struct Window<'a> {
    display: &'a Display,
    pub program: Program,
    size: [f32; 2],
}

impl Window<'_> {
    #[track_caller]
    pub fn shows(&mut self, screen: &str) {
        wait_for(&mut self.program, screen);
    }

    /// Sends xdotool's commands, such as `key Return click 1`.
    pub fn send(&self, commands: &str) {
        self.display.run("xdotool", commands);
    }

    /// Moves the pointer to a point of the 1280×720 canvas.
    pub fn point(&self, x: f32, y: f32) {
        let [width, height] = self.size;
        let scale = (width / 1280.0).min(height / 720.0);
        let (x, y) = (
            width / 2.0 + (x - 640.0) * scale,
            height / 2.0 + (y - 360.0) * scale,
        );
        self.send(&format!("mousemove {x:.0} {y:.0}"));
    }
}
