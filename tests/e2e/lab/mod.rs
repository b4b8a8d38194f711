//! A small internet made of network namespaces, from which no packet can leave.
//!
//! The internet is one Ethernet switch. A machine is plugged into it directly, which also makes
//! two such machines a LAN, or stands behind a home router, or at the far end of a bad line. Root
//! makes the namespaces directly, and anyone else makes them inside a user namespace.

mod namespace;
mod program;
mod services;

use std::cell::Cell;
use std::path::PathBuf;
use std::process::Command;

use namespace::Namespace;
pub use program::{PATIENCE, Program};
pub use services::{SIGNALING, Service};

/// A range that is set aside for documentation, and so exists nowhere else.
const PUBLIC: &str = "203.0.113";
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
    hosts: Cell<u8>,
}

impl Lab {
    pub fn new() -> Self {
        let internet = Namespace::new();
        internet.run("ip link add switch type bridge mcast_snooping 0");
        internet.run(&format!(
            "ip addr add {PUBLIC}.254/24 dev switch && ip link set switch up"
        ));
        Self {
            internet,
            hosts: Cell::new(0),
        }
    }

    /// A machine with a public address.
    pub fn machine(&self) -> Machine<'_> {
        let machine = self.unplugged();
        self.cable(&machine, &machine.namespace);
        machine
    }

    /// A machine with no network at all.
    pub fn unplugged(&self) -> Machine<'_> {
        let number = self.next_number();
        Machine {
            lab: self,
            number: Cell::new(number),
            port: format!("port{number}"),
            namespace: self.internet.child(),
            router: None,
            line: None,
            home: tempfile::tempdir().unwrap(),
        }
    }

    /// A machine behind a router of its own, which lets nothing in unasked.
    pub fn home(&self, nat: Nat) -> Machine<'_> {
        let mut machine = self.unplugged();
        let router = self.internet.child();
        self.cable(&machine, &router);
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
        let middle = self.internet.child();
        let (port, end) = (&machine.port, machine.namespace.id());
        self.internet.run(&format!(
            "ip link add {port} type veth peer name near netns {} && ip link set {port} master switch up",
            middle.id()
        ));
        middle.run(&format!(
            "ip link add far type veth peer name eth0 netns {end} && ip link set near up && ip link set far up"
        ));
        machine.namespace.take_address(PUBLIC, machine.number.get());
        let mut command = middle.command("python3");
        command.args(["-c", include_str!("bad_line.py"), "near", "far"]);
        command.args([line.rtt_ms, line.jitter_ms, line.loss_percent].map(|n| n.to_string()));
        // The queue's process keeps the middle namespace alive.
        machine.line.insert(Program::start(command)).event("ready");
        machine
    }

    fn next_number(&self) -> u8 {
        self.hosts.update(|hosts| hosts + 1);
        self.hosts.get()
    }

    fn cable(&self, machine: &Machine, edge: &Namespace) {
        let port = &machine.port;
        self.internet.run(&format!(
            "ip link add {port} type veth peer name eth0 netns {} && ip link set {port} master switch up",
            edge.id()
        ));
        edge.take_address(PUBLIC, machine.number.get());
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
        format!("{PUBLIC}.{}", self.number.get())
    }

    /// A file in its `VERBENA_HOME`, which is also the working directory of its programs.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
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

    /// Starts `verbena --json` with arguments that have no spaces in them.
    pub fn verbena(&self, arguments: &str) -> Program {
        let mut command = self.command(env!("CARGO_BIN_EXE_verbena"));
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
        edge.take_address(PUBLIC, self.number.get());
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

    /// How many bytes it has sent, with their IP and UDP headers.
    #[allow(dead_code, reason = "the lab benchmark uses it")]
    pub fn bytes_sent(&self) -> u64 {
        const ETHERNET_HEADER_BYTES: u64 = 14;
        let table = self.namespace.read_net("dev");
        let row = table
            .lines()
            .find_map(|row| row.trim().strip_prefix("eth0:"))
            .unwrap();
        let counts: Vec<u64> = row.split_whitespace().map(|n| n.parse().unwrap()).collect();
        counts[8] - ETHERNET_HEADER_BYTES * counts[9]
    }
}
