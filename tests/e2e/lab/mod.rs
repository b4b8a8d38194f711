//! A small internet made of network namespaces, from which no packet can leave.
//!
//! The internet is one Ethernet switch. A machine is plugged into it directly, which also makes
//! two such machines a LAN, or stands behind a home router, or at the far end of a bad line. Root
//! makes the namespaces directly, and anyone else makes them inside a user namespace.

mod brokers;
mod namespace;
mod port_mapping;
mod program;
mod released;
mod services;

use std::cell::Cell;
use std::path::PathBuf;
use std::process::Command;

pub use brokers::BrokerKind;
use namespace::Namespace;
pub use port_mapping::Mapper;
pub use program::{PATIENCE, Program};
pub use services::{SIGNALING, Service};

/// A range that is set aside for documentation, and so exists nowhere else.
const PUBLIC: &str = "203.0.113";
/// miniupnpd gives no port on any such range, so its routers need an ordinary one.
const ORDINARY: &str = "192.0.1";
/// So that no program turns to a public server, whatever it is told to do.
const SETTINGS: &str = "[online]\nbrokers = 'none'\nstun = 'none'\n";
const WITH_OWN_HOSTS: &str = r#"[ ! -e hosts ] || mount --bind hosts /etc/hosts; exec "$0" "$@""#;
/// Every home has the same private network, as real ones do.
const PRIVATE: &str = "192.168.1";

/// How a home router gives out public ports.
#[derive(Clone, Copy)]
pub enum Nat {
    /// One for each socket, so that holes can be punched.
    Cone,
    /// A random one for each destination.
    Symmetric,
}

/// How bad a line is. Jitter and loss apply to each direction.
#[derive(Clone, Copy)]
pub struct Line {
    pub rtt_ms: u32,
    pub jitter_ms: u32,
    pub loss_percent: u32,
}

pub struct Lab {
    internet: Namespace,
    public: &'static str,
    hosts: Cell<u8>,
}

impl Lab {
    pub fn new() -> Self {
        Self::numbered(PUBLIC)
    }

    pub fn for_port_mapping() -> Self {
        Self::numbered(ORDINARY)
    }

    fn numbered(public: &'static str) -> Self {
        let internet = Namespace::new();
        internet.run("ip link add switch type bridge mcast_snooping 0");
        internet.run(&format!(
            "ip addr add {public}.254/24 dev switch && ip link set switch up"
        ));
        Self {
            internet,
            public,
            hosts: Cell::new(0),
        }
    }

    /// A machine with a public address.
    pub fn machine(&self) -> Machine<'_> {
        let machine = self.unplugged();
        self.cable(&machine, &machine.namespace, None);
        machine
    }

    /// A machine with no network at all.
    pub fn unplugged(&self) -> Machine<'_> {
        let (number, home) = (self.next_number(), tempfile::tempdir().unwrap());
        std::fs::write(home.path().join("settings.toml"), SETTINGS).unwrap();
        Machine {
            lab: self,
            number: Cell::new(number),
            port: format!("port{number}"),
            namespace: self.internet.child(),
            router: None,
            line: None,
            home,
        }
    }

    /// A machine behind a router of its own, which lets nothing in unasked.
    pub fn home(&self, nat: Nat) -> Machine<'_> {
        self.home_on(nat, None)
    }

    /// The same, perhaps at the far end of a bad line.
    pub fn home_on(&self, nat: Nat, line: Option<Line>) -> Machine<'_> {
        let mut machine = self.unplugged();
        let router = self.internet.child();
        machine.line = self.cable(&machine, &router, line);
        let (inside, number) = (machine.namespace.id(), machine.number.get());
        let ports = match nat {
            Nat::Cone => "",
            Nat::Symmetric => "random",
        };
        // Without the drop on input, an early probe from outside takes the port that a hole needs.
        router.run(&format!(
            "ip link add lan type veth peer name eth0 netns {inside}
             ip addr add {PRIVATE}.254/24 dev lan && ip link set lan up
             echo 1 >/proc/sys/net/ipv4/ip_forward
             nft 'table ip home {{
                 chain outward {{ type nat hook postrouting priority 100; oifname eth0 masquerade {ports}; }}
                 chain inward {{ type filter hook input priority 0; iifname eth0 ct state new drop; }}
                 chain through {{ type filter hook forward priority 0; iifname eth0 ct state new drop; }}
             }}'"
        ));
        machine.namespace.take_address(PRIVATE, number);
        machine.router = Some(router);
        machine
    }

    /// A machine with a public address, at the far end of a bad line.
    pub fn distant(&self, line: Line) -> Machine<'_> {
        let mut machine = self.unplugged();
        machine.line = self.cable(&machine, &machine.namespace, Some(line));
        machine
    }

    fn next_number(&self) -> u8 {
        self.hosts.update(|hosts| hosts + 1);
        self.hosts.get()
    }

    /// Plugs `edge` into the switch. Gives the process of a bad line, if there is to be one.
    fn cable(&self, machine: &Machine, edge: &Namespace, line: Option<Line>) -> Option<Program> {
        let plug = |name: &str, into: &Namespace| {
            let (port, into) = (&machine.port, into.id());
            self.internet.run(&format!(
                "ip link add {port} type veth peer name {name} netns {into} && ip link set {port} master switch up"
            ));
        };
        let queue = line.map(|line| {
            let middle = self.internet.child();
            plug("near", &middle);
            middle.run(&format!(
                "ip link add far type veth peer name eth0 netns {} && ip link set near up && ip link set far up",
                edge.id()
            ));
            let mut command = middle.command("python3");
            command.args(["-c", include_str!("bad_line.py"), "near", "far"]);
            command.args([line.rtt_ms, line.jitter_ms, line.loss_percent].map(|n| n.to_string()));
            // The queue's process keeps the middle namespace alive.
            let mut queue = Program::start(command);
            queue.event("ready");
            queue
        });
        if queue.is_none() {
            plug("eth0", edge);
        }
        edge.take_address(self.public, machine.number.get());
        queue
    }
}

pub struct Machine<'lab> {
    lab: &'lab Lab,
    /// The last part of its addresses.
    number: Cell<u8>,
    /// Its port on the switch.
    port: String,
    namespace: Namespace,
    router: Option<Namespace>,
    line: Option<Program>,
    home: tempfile::TempDir,
}

impl Machine<'_> {
    /// Its public address, or its router's.
    pub fn ip(&self) -> String {
        format!("{}.{}", self.lab.public, self.number.get())
    }

    /// A file in its `VERBENA_HOME`, which is also the working directory of its programs.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Adds a line to the `[online]` table of its settings, in place of any with that key.
    pub fn set_online(&self, key: &str, value: &str) {
        let settings = std::fs::read_to_string(self.path("settings.toml")).unwrap();
        let kept = settings.lines().filter(|line| !line.starts_with(key));
        let kept: String = kept.map(|line| format!("{line}\n")).collect();
        std::fs::write(
            self.path("settings.toml"),
            format!("{kept}{key} = '{value}'\n"),
        )
        .unwrap();
    }

    /// Makes its menus offer MoleHole's duel, in which the first slot starts with the mallet.
    pub fn prefer_duel(&self) {
        let settings = std::fs::read_to_string(self.path("settings.toml")).unwrap();
        let settings = format!("[molehole]\nformat = 'duel'\n{settings}");
        std::fs::write(self.path("settings.toml"), settings).unwrap();
    }

    /// Runs a script that changes its network.
    #[track_caller]
    pub fn configure(&self, script: &str) {
        self.namespace.run(script);
    }

    /// Runs `program` on this machine. It is killed if the thread that started it ends.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.namespace.command(program);
        command
            .current_dir(&self.home)
            .env("VERBENA_HOME", self.home.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Starts `verbena --json` with arguments that have no spaces in them. It looks names up in the
    /// machine's file `hosts`, if there is one.
    pub fn verbena(&self, arguments: &str) -> Program {
        let mut command = self.command("unshare");
        command.args([
            "--mount",
            "sh",
            "-ec",
            WITH_OWN_HOSTS,
            env!("CARGO_BIN_EXE_verbena"),
        ]);
        command.args(arguments.split_whitespace()).arg("--json");
        Program::start(command)
    }

    /// Starts `host` or `join` with a bot and no window, and never with a public STUN server.
    pub fn player(&self, arguments: &str) -> Program {
        let stun = if arguments.contains("--stun") {
            ""
        } else {
            "--stun none"
        };
        self.verbena(&format!("{arguments} --headless --bot normal {stun}"))
    }

    /// Breaks its line, too far away for it to notice: its neighbours still answer ARP.
    pub fn cut(&self) {
        let port = &self.port;
        self.lab.internet.run(&format!(
            "nft 'table bridge {port} {{ chain cut {{ type filter hook forward priority 0;
                 ether type arp accept; iifname {port} drop; oifname {port} drop;
             }}; }}'"
        ));
    }

    pub fn mend(&self) {
        self.lab
            .internet
            .run(&format!("nft delete table bridge {}", self.port));
    }

    /// Has its router pass this TCP port on to it.
    pub fn forward(&self, port: u16) {
        let number = self.number.get();
        self.router.as_ref().unwrap().run(&format!(
            "nft 'table ip home {{
                 chain forwarded {{ type nat hook prerouting priority -100; tcp dport {port} dnat to {PRIVATE}.{number}; }}
             }}'
             nft insert rule ip home through ct status dnat accept"
        ));
    }

    /// Gives it new addresses, as when a laptop moves to another network.
    pub fn renumber(&self) {
        self.number.set(self.lab.next_number());
        let edge = self.router.as_ref().unwrap_or(&self.namespace);
        edge.take_address(self.lab.public, self.number.get());
        if self.router.is_some() {
            self.namespace.take_address(PRIVATE, self.number.get());
        }
    }

    /// Silently drops all UDP that comes to it, as an office's firewall may.
    pub fn block_udp(&self) {
        self.namespace.run(
            "nft 'table inet office {
                 chain inward { type filter hook input priority 0; iifname eth0 meta l4proto udp drop; }
             }'",
        );
    }

    pub fn unblock_udp(&self) {
        self.namespace.run("nft delete table inet office");
    }

    /// How many bytes it has sent, with their IP and UDP headers.
    pub fn bytes_sent(&self) -> u64 {
        self.bytes()[1]
    }

    /// The same for what it has received, and what it has sent.
    pub fn bytes(&self) -> [u64; 2] {
        const ETHERNET_HEADER_BYTES: u64 = 14;
        let table = self.namespace.read_net("dev");
        let row = table
            .lines()
            .find_map(|row| row.trim().strip_prefix("eth0:"))
            .unwrap();
        let counts: Vec<u64> = row.split_whitespace().map(|n| n.parse().unwrap()).collect();
        [0, 8].map(|column| counts[column] - ETHERNET_HEADER_BYTES * counts[column + 1])
    }
}
