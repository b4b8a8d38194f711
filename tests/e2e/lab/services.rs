//! The servers that a lab's machines run: ours, coturn and nginx.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::program::PATIENCE;
use super::{Machine, Namespace, PRIVATE, Program};

const STATIC_FILES: &str = "root www; include /etc/nginx/mime.types;";

/// A server that is listening. It is killed when dropped.
pub struct Service {
    pub program: Program,
    pub url: String,
}

impl Service {
    /// Waits until `program` listens on `port`.
    pub(super) fn listening(
        program: Program,
        at: &Namespace,
        protocol: &str,
        port: u16,
        url: String,
    ) -> Self {
        let deadline = Instant::now() + PATIENCE;
        let sockets = || at.read_net(protocol) + &at.read_net(&format!("{protocol}6"));
        while !sockets().contains(&format!(":{port:04X} 0000")) {
            assert!(
                Instant::now() < deadline,
                "{url} never listened:\n{}",
                program.transcript()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
        Self { program, url }
    }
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

    /// The same, forwarding nothing, so that even a short match is played over WebRTC.
    pub fn signaling_with_relay_only(&self) -> Service {
        self.signaling(&format!("--public-ip {} --no-forwarding", self.ip()))
    }

    /// How many rooms this machine's `verbena-signaling` has.
    pub fn rooms(&self) -> u32 {
        let script = r#"import http.client
server = http.client.HTTPConnection("127.0.0.1", 8080)
server.request("GET", "/metrics")
print(server.getresponse().read().decode())"#;
        let output = self.command("python3").args(["-c", script]).output();
        let metrics = String::from_utf8(output.unwrap().stdout).unwrap();
        let mut lines = metrics.lines().filter(|line| !line.starts_with('#'));
        let count = lines.find_map(|line| Some(line.split_once("_rooms ")?.1));
        count.expect(&metrics).parse().unwrap()
    }

    /// Starts coturn, for holders of credentials made from `secret`.
    pub fn coturn(&self, secret: &str) -> Service {
        self.coturn_with(&format!("--use-auth-secret --static-auth-secret {secret}"))
    }

    /// Starts coturn with one account, which the URL holds.
    pub fn coturn_account(&self) -> Service {
        let mut service = self.coturn_with("--lt-cred-mech --user pom:gavel");
        service.url = service.url.replace("turn:", "turn:pom:gavel@");
        service
    }

    fn coturn_with(&self, accounts: &str) -> Service {
        let ip = self.ip();
        let mut command = self.command("turnserver");
        // Relaying stops at the first address that coturn has no route to, unless it is denied.
        let arguments = format!(
            "-n --no-cli --no-tls --no-dtls --no-tcp --listening-ip {ip} --relay-ip {ip} --realm lab
             {accounts} --userdb turn.db --pidfile turn.pid
             --log-file stdout --denied-peer-ip {PRIVATE}.0-{PRIVATE}.255"
        );
        command.args(arguments.split_whitespace());
        self.serve(command, "udp", 3478, format!("turn:{ip}:3478"))
    }

    /// Puts nginx in front of this machine's signaling server, with a certificate from a new
    /// private authority whose own is `ca.pem`. It is also good for the name `fair.test`. Only with `upgrades` do websockets get through.
    pub fn nginx(&self, upgrades: bool) -> Service {
        self.tls_proxy(8080, upgrades)
    }

    pub(super) fn tls_proxy(&self, port: u16, upgrades: bool) -> Service {
        let upgrade =
            "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;";
        let location = format!(
            "location / {{ proxy_pass http://127.0.0.1:{port}; proxy_http_version 1.1; {} }}",
            if upgrades { upgrade } else { "" },
        );
        self.nginx_with_tls(&location, "wss")
    }

    /// Has a plain nginx serve the files in this machine's folder `www`.
    pub fn static_host(&self) -> Service {
        let server = format!("listen 80; {STATIC_FILES}");
        self.nginx_with(&server, 80, format!("http://{}", self.ip()))
    }

    /// The same over HTTPS; see [`Self::nginx`].
    pub fn secure_static_host(&self) -> Service {
        self.nginx_with_tls(STATIC_FILES, "https")
    }

    fn nginx_with_tls(&self, server: &str, scheme: &str) -> Service {
        let ip = self.ip();
        let new_key =
            "openssl req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        self.namespace.run(&format!(
            "cd '{}'
             {new_key} -subj /CN=authority -keyout ca.key -out ca.pem
             {new_key} -subj /CN=server -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key \
                 -addext subjectAltName=IP:{ip},DNS:fair.test -addext basicConstraints=CA:false",
            self.home.path().display()
        ));
        let server = format!(
            "listen 443 ssl; ssl_certificate server.pem; ssl_certificate_key server.key; {server}"
        );
        self.nginx_with(&server, 443, format!("{scheme}://{ip}"))
    }

    fn nginx_with(&self, server: &str, port: u16, url: String) -> Service {
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|of| format!("{of}_temp_path {of};"));
        let config = format!(
            "daemon off; master_process off; user root; pid nginx.pid; events {{}}
             http {{ access_log off; {} server {{ {server} }} }}",
            folders.concat(),
        );
        std::fs::write(self.path("nginx.conf"), config).unwrap();
        let mut command = self.command("nginx");
        command
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(self.home.path());
        self.serve(command, "tcp", port, url)
    }

    pub(super) fn serve(
        &self,
        command: Command,
        protocol: &str,
        port: u16,
        url: String,
    ) -> Service {
        Service::listening(
            Program::start(command),
            &self.namespace,
            protocol,
            port,
            url,
        )
    }
}
