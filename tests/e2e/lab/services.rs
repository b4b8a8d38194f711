//! The servers that a lab's machines run: ours, coturn and nginx.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::program::PATIENCE;
use super::{Machine, PRIVATE, Program};

/// A server that is listening. It is killed when dropped.
pub struct Service {
    _program: Program,
    pub url: String,
}

/// Cargo names only this package's programs to a test. It builds the server along with the whole
/// workspace's tests, but not when this test is asked for alone.
pub static SIGNALING: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = Path::new(env!("CARGO_BIN_EXE_verbena")).with_file_name("verbena-signaling");
    if !path.exists() {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--workspace", "--bin", "verbena-signaling"]);
        cargo.args((!cfg!(debug_assertions)).then_some("--release"));
        assert!(
            cargo
                .current_dir(env!("CARGO_MANIFEST_DIR"))
                .status()
                .unwrap()
                .success()
        );
    }
    path
});

impl Machine<'_> {
    /// Starts `verbena-signaling` on its usual port.
    pub fn signaling(&self, arguments: &str) -> Service {
        let mut command = self.command(&*SIGNALING);
        command
            .args(["--data", "data"])
            .args(arguments.split_whitespace());
        self.serve(command, "tcp", 8080, format!("ws://{}:8080", self.ip()))
    }

    /// Starts `verbena-signaling` with its own STUN server and relay.
    pub fn signaling_with_relay(&self) -> Service {
        self.signaling(&format!("--public-ip {}", self.ip()))
    }

    /// Starts coturn, for holders of credentials made from `secret`.
    pub fn coturn(&self, secret: &str) -> Service {
        let ip = self.ip();
        let mut command = self.command("turnserver");
        // Relaying stops at the first address that coturn has no route to, unless it is denied.
        let arguments = format!(
            "-n --no-cli --no-tls --no-dtls --no-tcp --listening-ip {ip} --relay-ip {ip} --realm lab
             --use-auth-secret --static-auth-secret {secret} --userdb turn.db --pidfile turn.pid
             --log-file stdout --denied-peer-ip {PRIVATE}.0-{PRIVATE}.255"
        );
        command.args(arguments.split_whitespace());
        self.serve(command, "udp", 3478, format!("turn:{ip}:3478"))
    }

    /// Puts nginx in front of this machine's signaling server, with a certificate from a new
    /// private authority whose own is `ca.pem`. Only with `upgrades` do websockets get through.
    pub fn nginx(&self, upgrades: bool) -> Service {
        let ip = self.ip();
        let new_key =
            "openssl req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        self.namespace.run(&format!(
            "cd '{}'
             {new_key} -subj /CN=authority -keyout ca.key -out ca.pem
             {new_key} -subj /CN=server -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key \
                 -addext subjectAltName=IP:{ip} -addext basicConstraints=CA:false",
            self.home.path().display()
        ));
        let upgrade =
            "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;";
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|of| format!("{of}_temp_path {of};"));
        let config = format!(
            "daemon off; master_process off; user root; pid nginx.pid; events {{}}
             http {{ access_log off; {} server {{
                 listen 443 ssl; ssl_certificate server.pem; ssl_certificate_key server.key;
                 location / {{ proxy_pass http://127.0.0.1:8080; proxy_http_version 1.1; {} }}
             }} }}",
            folders.concat(),
            if upgrades { upgrade } else { "" },
        );
        std::fs::write(self.path("nginx.conf"), config).unwrap();
        let mut command = self.command("nginx");
        command
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(self.home.path());
        self.serve(command, "tcp", 443, format!("wss://{ip}"))
    }

    fn serve(&self, command: Command, protocol: &str, port: u16, url: String) -> Service {
        let program = Program::start(command);
        let deadline = Instant::now() + PATIENCE;
        let sockets = || {
            self.namespace.read_net(protocol) + &self.namespace.read_net(&format!("{protocol}6"))
        };
        while !sockets().contains(&format!(":{port:04X} 0000")) {
            assert!(
                Instant::now() < deadline,
                "{url} never listened:\n{}",
                program.transcript()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
        Service {
            _program: program,
            url,
        }
    }
}
