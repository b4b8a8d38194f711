//! The systemd unit and the nginx configuration of `docs/hosting.md`, really run, and a full disk.
//!
//! Each test runs itself again in network and mount namespaces of its own, where it can have the
//! manual's own ports and paths.

use std::{env, fs, os::unix::fs::symlink, path::Path, process::Command, sync::Arc, thread};

use rustix::process::{Signal, geteuid};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use tempfile::TempDir;

use crate::{
    harness::{BINARY, Client, PASSWORD, Process, TestServer, command, run, wait_until},
    operation::MANUAL,
    rooms::Table,
};

/// Whether this is the run inside the namespaces. If not, it makes that run and checks it.
fn is_isolated() -> bool {
    const MARK: &str = "VERBENA_TEST_IS_ISOLATED";
    if env::var_os(MARK).is_some() {
        shell("ip link set lo up");
        return true;
    }
    let mut again = Command::new("unshare");
    again
        .arg(if geteuid().is_root() { "-nm" } else { "-Urnm" })
        .arg(env::current_exe().unwrap());
    again
        .args(["--exact", thread::current().name().unwrap()])
        .env(MARK, "1");
    let path = format!("{}:/usr/sbin:/sbin", env::var("PATH").unwrap());
    let (status, output) = run(again.env("PATH", path));
    assert!(status == 0 && output.contains(" 1 passed"), "{output}");
    false
}

#[track_caller]
fn shell(script: &str) -> String {
    let (status, output) = run(Command::new("sh").args(["-ec", script]));
    assert_eq!(status, 0, "{script}: {output}");
    output
}

/// The manual's first block of code in `language`.
fn documented(language: &str) -> &'static str {
    let (_, rest) = MANUAL.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn a_full_disk_gives_a_clear_error_and_loses_nothing() {
    if !is_isolated() {
        return;
    }
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data").display().to_string();
    shell(&format!(
        "mkdir '{data}'; mount -t tmpfs -o size=1m disk '{data}'"
    ));
    fs::write(format!("{data}/ballast"), vec![1; 500_000]).unwrap();
    let server = TestServer::start_in(folder, "--limit chats-per-minute=100000");
    let ana = server.visitor("Ana");

    let mut stored = Vec::new();
    let refusal = loop {
        let text = format!("{:>500}", stored.len());
        match ana.say(&text) {
            reply if reply.status == 201 && stored.len() < 100 => stored.push(text),
            reply => break reply,
        }
    };
    assert!(
        refusal
            .refused(507, "storage-full")
            .message
            .contains("disk is full")
    );
    server.register("Bea").refused(507, "storage-full");
    assert!(!stored.is_empty() && ana.chat("") == stored);
    ana.beat().expect(200);
    Table::new(&server, "BCD234").shake_hands();
    let (status, output) = run(&mut server.operator("backup data/copy"));
    assert!(status == 1 && output.contains("disk is full"), "{output}");

    let server = server.restart();
    let ana = server.resume(ana.login);
    assert_eq!(ana.chat(""), stored);
    fs::remove_file(format!("{data}/ballast")).unwrap();
    ana.say("room again").expect(201);
    server.register("Bea").expect(201);
    shell(&format!("umount --lazy '{data}'"));
}

#[test]
fn the_systemd_unit_is_valid_and_its_command_serves() {
    if !is_isolated() {
        return;
    }
    let unit = documented("ini");
    let setting = |name| {
        unit.lines()
            .find_map(|line| line.strip_prefix(name))
            .unwrap()
    };
    let start: Vec<_> = setting("ExecStart=").split(' ').collect();
    shell("mount -t tmpfs programs /usr/local/bin; mount -t tmpfs state /var/lib");
    symlink(BINARY, start[0]).unwrap();
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("verbena.service");
    fs::write(&file, unit).unwrap();
    let complaints = shell(&format!("systemd-analyze verify '{}'", file.display()));
    assert!(!complaints.contains("verbena"), "{complaints}");

    let (mut process, server) = Process::serve(Command::new(start[0]).args(&start[1..]));
    let server = server.unwrap();
    server.visitor("Ana");
    let mut table = Table::new(&server, "BCD234");
    table.shake_hands();
    assert!(table.host.ice.credential.is_some());
    let state = Path::new("/var/lib").join(setting("StateDirectory="));
    assert!(state.join("lobby.sqlite3").exists());
    assert!(process.stop(Signal::TERM).success());
}

/// nginx with the manual's configuration and a certificate from a private CA, and a client of it.
fn start_nginx(folder: &Path) -> (Process, Client) {
    let at = folder.display();
    let new_key = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    shell(&format!(
        "cd '{at}'
         {new_key} -subj /CN=authority -keyout ca.key -out ca.pem
         {new_key} -subj /CN=localhost -keyout privkey.pem -out fullchain.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE
         mount -t tmpfs logs /var/log/nginx; mount -t tmpfs state /var/lib/nginx"
    ));
    let site = documented("nginx")
        .replace("/etc/letsencrypt/live/play.example.org", &at.to_string())
        .replace("# server 127.0.0.1:8081;", "server 127.0.0.1:8081;");
    let whole = format!("user root; pid {at}/pid; events {{}} http {{ {site} }}");
    fs::write(folder.join("nginx.conf"), whole).unwrap();
    let mut nginx = Command::new("nginx");
    nginx.args([
        "-g",
        "daemon off; master_process off;",
        "-c",
        &format!("{at}/nginx.conf"),
    ]);
    let nginx = Process::spawn(&mut nginx);

    let mut roots = rustls::RootCertStore::empty();
    roots
        .add(CertificateDer::from_pem_file(folder.join("ca.pem")).unwrap())
        .unwrap();
    #[allow(
        deprecated,
        reason = "ring is the one provider that builds with no extra tools"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = rustls::ClientConfig::builder_with_provider(provider);
    let tls = tls
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots);
    let mut client = Client::new("127.0.0.1:443".parse().unwrap());
    client.tls = Some(Arc::new(tls.with_no_client_auth()));
    wait_until("nginx listens", || client.connect().is_ok());
    (nginx, client)
}

#[test]
fn nginx_adds_tls_and_spreads_rooms_over_two_servers() {
    if !is_isolated() {
        return;
    }
    let folder = TempDir::new().unwrap();
    let servers = [
        "127.0.0.1:8080 --limit logins-per-minute=1",
        "127.0.0.1:8081 --no-lobby",
    ]
    .map(|rest| {
        let mut command = command(&format!("--trusted-proxy 127.0.0.1 --listen {rest}"));
        Process::serve(command.current_dir(&folder))
    });
    let (_nginx, proxy) = start_nginx(folder.path());

    let mut tables: Vec<_> = (10..30)
        .map(|n| Table::new(&proxy, &format!("BCDF{n}")))
        .collect();
    tables.iter_mut().for_each(Table::shake_hands);
    let rooms = servers
        .each_ref()
        .map(|(_, direct)| direct.as_ref().unwrap().metric("rooms"));
    assert!(
        rooms[0] > 0 && rooms[1] > 0 && rooms[0] + rooms[1] == 20,
        "{rooms:?}"
    );

    let ana = proxy.visitor("Ana");
    ana.say("over TLS").expect(201);
    assert_eq!(ana.updates("").messages[0].text, "over TLS");
    // nginx passes the method on, and replaces an address that a client claims.
    let credentials = serde_json::json!({"name": "Ana", "password": PASSWORD});
    let claimant = proxy.with_header("X-Forwarded-For", "192.0.2.1");
    claimant
        .send("LOGIN /users", credentials)
        .over(429, "logins-per-minute");
    proxy.call("GET /metrics").expect(403);
    assert!(proxy.call("GET /").text().contains("--server https://"));

    // Neither a socket that worked nor one whose server is down leaves its token in a log.
    let seats: Vec<_> = tables.into_iter().map(|table| table.host).collect();
    drop(servers);
    assert!(seats.iter().all(|seat| proxy.open(seat).err() == Some(502)));
    let logs = || shell("cat /var/log/nginx/*");
    wait_until("the sockets are logged", || {
        logs().matches("/socket").count() >= 60
    });
    assert!(!logs().contains("token"));
}
