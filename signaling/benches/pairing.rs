//! This server beside the stock `matchbox_server`, on loopback and in one run: memory for each
//! waiting room, time to pair, and the cost of a page as the tables grow. It reads `/proc`, so it
//! needs Linux, and about 2 GB of memory for the stock server.
//!
//! ```sh
//! cargo install matchbox_server      # or name its binary in MATCHBOX_SERVER
//! cargo bench -p verbena-signaling
//! ```

#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../tests/server/harness/mod.rs"]
mod harness;

use std::{
    env, fs,
    net::TcpListener,
    process::{Command, ExitCode, Stdio},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Resource, getrlimit, setrlimit};
use serde_json::{Value, json};
use verbena_signaling::protocol::{
    RoomCode, SeatEvent, SeatId, SeatMessage, SeatRequest, Secret, Signal,
};

use harness::{Client, PATIENCE, Process, Socket, TestServer, wait_until};

const WAITING_ROOMS: usize = 10_000;
/// A hundred of these lie beyond the 99th percentile. With ten, it varied by half between runs.
const PAIRINGS: usize = 10_000;
const PAGE_SAMPLES: usize = 300;
const TABLE_ROWS: [u32; 2] = [10_000, 100_000];

/// About the size of a real offer or answer.
const SDP_BYTES: usize = 600;

/// A page "takes no longer" if it is within the noise of this measurement.
const PAGE_TOLERANCE: f64 = 1.25;

/// Everything comes from one address, and the waiting hosts answer no pings.
fn start_ours() -> TestServer {
    let lifted = "connections-per-address rooms rooms-per-address requests-per-minute silence-seconds \
                  logins-per-minute wrong-passwords-per-minute";
    let limits = lifted
        .split(' ')
        .map(|name| format!(" --limit {name}=1000000"));
    TestServer::start(&String::from_iter(limits))
}

/// The two servers, as far as pairing goes.
trait Contender {
    fn process(&self) -> &Process;

    /// Makes room number `room`, and waits in it.
    fn wait_in(&self, room: usize) -> Socket;

    /// Joins the room, and returns once an offer and its answer have crossed.
    fn pair(&self, room: usize, host: &mut Socket);

    /// Ends a room as its client would.
    fn leave(&self, _host: Socket) {}

    fn resident_kb(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process().0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        line.unwrap()
            .trim_end_matches("kB")
            .trim()
            .parse::<f64>()
            .unwrap()
            * 1.024
    }
}

fn code(room: usize) -> RoomCode {
    RoomCode::from_random((room as u64).to_le_bytes())
}

impl Contender for TestServer {
    fn process(&self) -> &Process {
        &self.process
    }

    fn wait_in(&self, room: usize) -> Socket {
        self.sit(&self.host(&code(room).to_string()))
    }

    fn pair(&self, room: usize, host: &mut Socket) {
        let mut request = SeatRequest::default();
        request.token = Some(Secret::new(format!("{room:048}")));
        let mut guest = self.upgrade(&code(room).join_path(&request)).unwrap();
        let SeatEvent::Present(peer) = host.event() else {
            panic!("no guest came")
        };
        let signal = |to, signal| SeatMessage::Signal {
            to,
            dial: 0,
            signal,
        };
        host.send(signal(peer.seat, Signal::Offer("o".repeat(SDP_BYTES))));
        assert!(matches!(guest.event(), SeatEvent::Welcome { .. }));
        assert!(matches!(guest.event(), SeatEvent::Signal { .. }));
        guest.send(signal(SeatId::HOST, Signal::Answer("a".repeat(SDP_BYTES))));
        assert!(matches!(host.event(), SeatEvent::Signal { .. }));
    }

    fn leave(&self, mut host: Socket) {
        host.send(SeatMessage::Leave);
    }
}

struct Stock(Process, Client);

impl Stock {
    fn start() -> Self {
        let address = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap();
        let program = env::var_os("MATCHBOX_SERVER").unwrap_or("matchbox_server".into());
        let mut command = Command::new(program);
        command
            .arg(address.to_string())
            .env("RUST_LOG", "off")
            .stdout(Stdio::null());
        let stock = Self(Process::spawn(&mut command), Client::new(address));
        wait_until("matchbox_server listens", || stock.1.connect().is_ok());
        stock
    }

    fn enter(&self, room: usize) -> Socket {
        self.1.upgrade(&format!("/{}?next=2", code(room))).unwrap()
    }
}

/// The content of the next stock event, which must be of this `kind`.
fn stock_event(socket: &mut Socket, kind: &str) -> Value {
    let event: Value = serde_json::from_str(&socket.text().unwrap()).unwrap();
    event
        .get(kind)
        .unwrap_or_else(|| panic!("{event} is no {kind}"))
        .clone()
}

impl Contender for Stock {
    fn process(&self) -> &Process {
        &self.0
    }

    fn wait_in(&self, room: usize) -> Socket {
        let mut host = self.enter(room);
        stock_event(&mut host, "IdAssigned");
        host
    }

    fn pair(&self, room: usize, host: &mut Socket) {
        let mut guest = self.enter(room);
        let signal =
            |to: &Value, data| json!({"Signal": {"receiver": to, "data": data}}).to_string();
        let guest_id = stock_event(host, "NewPeer");
        host.send_text(&signal(&guest_id, json!({"Offer": "o".repeat(SDP_BYTES)})));
        stock_event(&mut guest, "IdAssigned");
        let offer = stock_event(&mut guest, "Signal");
        guest.send_text(&signal(
            &offer["sender"],
            json!({"Answer": "a".repeat(SDP_BYTES)}),
        ));
        stock_event(host, "Signal");
    }
}

/// Prints a line of results, and says whether the ratio is within `most`.
fn report(what: &str, [ours, baseline]: [f64; 2], most: Option<f64>) -> bool {
    let ratio = ours / baseline;
    let holds = most.is_none_or(|most| ratio <= most);
    let verdict = if holds { "holds" } else { "MISSED" };
    let target = most.map_or(String::new(), |most| format!("at most {most}: {verdict}"));
    println!("{what:44}{ours:10.2}{baseline:10.2}{ratio:8.3}  {target}");
    holds
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Times two things by turns, so that the machine's other work weighs on both alike. Gives their
/// medians and their 99th percentiles, in milliseconds.
fn by_turns(rounds: usize, mut time: impl FnMut(usize, usize) -> Duration) -> [[f64; 2]; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for which in [round % 2, 1 - round % 2] {
            samples[which].push(time(which, round));
        }
    }
    samples.iter_mut().for_each(|times| times.sort());
    [50, 99].map(|p| {
        samples
            .each_ref()
            .map(|times| times[rounds * p / 100].as_secs_f64() * 1e3)
    })
}

fn kb_per_waiting_room(server: &dyn Contender) -> f64 {
    let before = server.resident_kb();
    let hosts: Vec<_> = (0..WAITING_ROOMS)
        .map(|room| server.wait_in(room))
        .collect();
    (server.resident_kb() - before) / hosts.len() as f64
}

fn compare_memory() -> bool {
    println!("\n{:44}{:>10}{:>10}   ratio", "", "verbena", "stock");
    let memory = [
        kb_per_waiting_room(&start_ours()),
        kb_per_waiting_room(&Stock::start()),
    ];
    report(
        &format!("each of {WAITING_ROOMS} waiting rooms (kB)"),
        memory,
        Some(0.2),
    )
}

fn compare_pairing(what: &str, servers: [&dyn Contender; 2], first_room: usize) -> bool {
    let [median, p99] = by_turns(PAIRINGS, |which, round| {
        let (server, room) = (servers[which], first_room + round);
        let mut host = server.wait_in(room);
        // A real host has waited a while. This lets the server finish seating it.
        thread::sleep(Duration::from_millis(1));
        let time = timed(|| server.pair(room, &mut host));
        server.leave(host);
        time
    });
    report(&format!("{what}, median (ms)"), median, None);
    report(&format!("{what}, p99 (ms)"), p99, Some(1.0))
}

/// Runs `work` while four clients keep `server` hashing passwords.
fn while_hashing(server: &TestServer, work: impl FnOnce() -> bool) -> bool {
    server.register("Ana").expect(201);
    let (done, deadline) = (AtomicBool::new(false), Instant::now() + 5 * PATIENCE);
    let holds = thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                while !done.load(Relaxed) && Instant::now() < deadline {
                    server.log_in("Ana", "not her password").expect(401);
                }
            });
        }
        let holds = work();
        done.store(true, Relaxed);
        holds
    });
    println!(
        "({} passwords were hashed meanwhile)",
        server.metric("password_hashes_total")
    );
    holds
}

fn compare_pages() -> bool {
    let [few, many] = TABLE_ROWS;
    println!(
        "\n{:44}{many:10}{few:10}   ratio",
        "rows of users, and of chat"
    );
    let lobbies = [many, few].map(|rows| {
        let server = start_ours();
        let reader = server.visitor("Ana");
        let numbers = format!("WITH n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {rows})");
        let fill = format!(
            "{numbers} INSERT INTO users SELECT i, 'Player ' || i, i, '', 1000000 FROM n;
             {numbers} INSERT INTO messages SELECT i, i, 'Who is up for a game?', unixepoch() FROM n"
        );
        let database = rusqlite::Connection::open(server.path("data/lobby.sqlite3")).unwrap();
        database.execute_batch(&fill).unwrap();
        (reader, rows / 2, server)
    });
    let paths = [
        "/chat",
        "/chat?after=MIDDLE",
        "/users",
        "/users?after=MIDDLE.1000000",
    ];
    let holds = paths.map(|path| {
        let [median, _] = by_turns(PAGE_SAMPLES, |which, _| {
            let (reader, middle, _) = &lobbies[which];
            let request = format!("GET {}", path.replace("MIDDLE", &middle.to_string()));
            timed(|| {
                assert_eq!(
                    reader.call(&request).text().matches("\"name\"").count(),
                    100
                )
            })
        });
        report(
            &format!("{path}, median (ms)"),
            median,
            Some(PAGE_TOLERANCE),
        )
    });
    holds.into_iter().all(|holds| holds)
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut files = getrlimit(Resource::Nofile);
    files.current = files.maximum;
    setrlimit(Resource::Nofile, files).unwrap();

    println!("{:44}{:>10}{:>10}   ratio", "", "verbena", "stock");
    let (ours, stock) = (start_ours(), Stock::start());
    let mut holds = compare_pairing("pairing", [&ours, &stock], 0);
    holds &= while_hashing(&ours, || {
        compare_pairing("pairing while hashing", [&ours, &stock], PAIRINGS)
    });
    drop((ours, stock));
    holds &= compare_pages();
    // Last, since the system goes on freeing its gigabyte for a while, which would upset any timing.
    holds &= compare_memory();
    if holds {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
