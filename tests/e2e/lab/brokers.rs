//! The brokers that a lab's machines run: Mosquitto, bittorrent-tracker, and a proxy that spies.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::{Machine, Service};

const TRACKER_PACKAGE: &str = "bittorrent-tracker@11.2.3";
const TRACKER_SCRIPT: &str = "
    const { default: Tracker } = await import(process.argv[1]);
    new Tracker({ udp: false, http: false, stats: false }).listen(8000, '0.0.0.0');";

/// The tracker's module, installed from npm the first time that it is needed.
static TRACKER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(TRACKER_PACKAGE.replace('@', "-"));
    if !folder.join("package-lock.json").exists() {
        let mut npm = Command::new("npm");
        npm.args([
            "install",
            "--silent",
            "--ignore-scripts",
            "--no-audit",
            TRACKER_PACKAGE,
        ]);
        assert!(npm.arg("--prefix").arg(&folder).status().unwrap().success());
    }
    folder.join("node_modules/bittorrent-tracker/server.js")
});

#[derive(Clone, Copy, Debug)]
pub enum BrokerKind {
    Mqtt,
    Tracker,
}

impl BrokerKind {
    pub const BOTH: [Self; 2] = [Self::Mqtt, Self::Tracker];

    fn port(self) -> u16 {
        match self {
            Self::Mqtt => 9001,
            Self::Tracker => 8000,
        }
    }

    /// The address of such a broker at a websocket's URL.
    pub fn at(self, url: &str) -> String {
        format!("{self:?}+{url}").to_lowercase()
    }
}

impl Machine<'_> {
    /// Starts Mosquitto or bittorrent-tracker.
    pub fn broker(&self, kind: BrokerKind) -> Service {
        let mut command;
        match kind {
            BrokerKind::Mqtt => {
                let config = "user root\nallow_anonymous true\nset_tcp_nodelay true\nlistener 1883 127.0.0.1\n\
                              listener 9001\nprotocol websockets\nsocket_domain ipv4\n";
                std::fs::write(self.path("mosquitto.conf"), config).unwrap();
                command = self.command("mosquitto");
                command.args(["-c", "mosquitto.conf"]);
            }
            BrokerKind::Tracker => {
                command = self.command("node");
                command
                    .args(["--input-type=module", "-e", TRACKER_SCRIPT])
                    .arg(&*TRACKER);
            }
        }
        let url = kind.at(&format!("ws://{}:{}", self.ip(), kind.port()));
        self.serve(command, "tcp", kind.port(), url)
    }

    /// Puts nginx with TLS in front of this machine's broker; see [`Self::nginx`].
    pub fn secure_broker(&self, kind: BrokerKind) -> Service {
        let mut proxy = self.tls_proxy(kind.port(), true);
        proxy.url = kind.at(&proxy.url);
        proxy
    }

    /// Puts `snooping_proxy.py` on `port`, in front of this machine's broker.
    pub fn snooping_proxy(&self, kind: BrokerKind, port: u16, manner: &str) -> Service {
        let mut command = self.command("python3");
        command.args(["-c", include_str!("snooping_proxy.py")]);
        command
            .args([port, kind.port()].map(|port| port.to_string()))
            .arg(manner);
        self.serve(
            command,
            "tcp",
            port,
            kind.at(&format!("ws://{}:{port}", self.ip())),
        )
    }
}
