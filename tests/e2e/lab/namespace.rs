//! A network namespace with no name, which lasts as long as the process that holds it.

use std::ffi::OsStr;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use super::Program;

/// Says that the namespace is ready, then waits for its input to close. Its cables get their IPv6
/// addresses at once, and not after a check for duplicates that ends in the middle of a test.
const HOLD: &str = r#"echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad
    ip link set lo up && echo '{"event":"ready"}' && exec cat"#;

pub struct Namespace(Program);

fn is_root() -> bool {
    std::fs::metadata("/proc/self").unwrap().uid() == 0
}

/// `ip`, `nft` and `nginx` aren't on every user's path.
fn with_system_path(mut command: Command) -> Command {
    command.env(
        "PATH",
        std::env::var("PATH").unwrap_or_default() + ":/usr/sbin:/sbin",
    );
    command
}

impl Namespace {
    pub fn new() -> Self {
        let mut unshare = with_system_path(Command::new("unshare"));
        if !is_root() {
            unshare.args(["--user", "--map-root-user"]);
        }
        Self::held_by(unshare)
    }

    /// Another one with the same owner, so that cables can run between the two.
    pub fn child(&self) -> Self {
        Self::held_by(self.command("unshare"))
    }

    fn held_by(mut unshare: Command) -> Self {
        unshare.args(["--net", "sh", "-c", HOLD]);
        let mut holder = Program::start(unshare);
        holder.event("ready");
        Self(holder)
    }

    /// The number by which `ip` and `nsenter` know it.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = with_system_path(Command::new("nsenter"));
        command.args(["--net", "--target", &self.id().to_string()]);
        if !is_root() {
            command.args(["--user", "--preserve-credentials"]);
        }
        command
            .args(["setpriv", "--pdeathsig", "KILL"])
            .arg(program);
        command
    }

    #[track_caller]
    pub fn run(&self, script: &str) {
        let output = self.command("sh").args(["-ec", script]).output().unwrap();
        assert!(
            output.status.success(),
            "{script}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }

    /// Makes host `number` of `network` the only address of `eth0`, which sends packets singly, so
    /// that each is lost and counted by itself.
    pub fn take_address(&self, network: &str, number: u8) {
        self.run(&format!(
            "ip -4 addr flush dev eth0 && ip addr add {network}.{number}/24 dev eth0
             ip link set eth0 gso_max_segs 1 up && ip route replace default via {network}.254"
        ));
    }

    /// One of the kernel's tables about it, such as `dev` or `tcp`.
    pub fn read_net(&self, table: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/net/{table}", self.id())).unwrap()
    }
}
