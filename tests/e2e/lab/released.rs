//! The game as it was released, for a lab's machines to run.

use std::process::{Command, Stdio};
use std::sync::LazyLock;

use super::{Machine, Program};

/// `tests/run` has built it by now. Otherwise the first test that needs it does.
static RELEASED: LazyLock<String> = LazyLock::new(|| {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/build");
    let output = Command::new(script)
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "{script} failed");
    String::from_utf8(output.stdout).unwrap().trim_end().into()
});

impl Machine<'_> {
    /// As [`Self::player`], with the released game.
    pub fn released_player(&self, arguments: &str) -> Program {
        let mut command = self.command(&*RELEASED);
        command.args(arguments.split_whitespace());
        command.args(["--headless", "--bot", "normal", "--stun", "none", "--json"]);
        Program::start(command)
    }
}
