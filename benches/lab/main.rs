//! The real programs on bad lines, beside a stock baseline in the same run.
//!
//! `cargo bench --workspace --features e2e --bench lab [-- stalls|party|tcp|cuts|joins]`

#[allow(
    dead_code,
    unused_imports,
    reason = "the end-to-end tests use the rest"
)]
#[path = "../../tests/e2e/lab/mod.rs"]
mod lab;
mod party;
mod stalls;
mod stock;

use std::time::{Duration, Instant};

use lab::{BrokerKind, Lab, Line, Machine, Nat, Program};

/// Half a minute of play for each figure.
const FRAMES: u32 = 1800;
const JOINS: usize = 5;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let has = |word: &str| arguments.iter().any(|argument| argument == word);
    if let [mode, game, window, delay, place] = &arguments[..]
        && mode == "stock-peer"
    {
        return stock::play(game, [window, delay].map(|it| it.parse().unwrap()), place);
    }
    let parts: [(&str, fn()); 5] = [
        ("stalls", stalls::measure),
        ("party", party::measure),
        ("tcp", tcp),
        ("cuts", cuts),
        ("joins", joins),
    ];
    let all = !parts.iter().any(|(name, _)| has(name));
    // `cargo test --all-targets` runs this too, without the flag.
    for (name, measure) in parts.into_iter().filter(|_| has("--bench")) {
        if all || has(name) {
            measure();
        }
    }
}

/// The worse of a match's two players.
struct Smoothness {
    stalled_percent: f64,
    kilobytes_per_second: f64,
    /// Of real time. A machine too busy to keep up shows here, and spoils the other figures.
    speed_percent: f64,
    input_delay: u64,
    /// At the end of the match.
    transport: String,
}

fn start_ours([here, there]: &[Machine; 2], game: &str) -> [Program; 2] {
    let mut host = here.player(&format!(
        "host --listen 9000 --game {game} --frames {FRAMES}"
    ));
    let code = host.text("room", "code");
    [
        host,
        there.player(&format!("join {}:9000/{code}", here.ip())),
    ]
}

fn smoothness(
    line: Line,
    game: &str,
    start: impl FnOnce(&[Machine; 2], &str) -> [Program; 2],
) -> Smoothness {
    let lab = Lab::new();
    let machines = [lab.machine(), lab.distant(line)];
    let mut players = start(&machines, game);
    let meter = || (Instant::now(), machines.each_ref().map(Machine::bytes_sent));
    for player in players.iter_mut().rev() {
        player.event("started");
    }
    let (began, before) = meter();
    let results = players.each_mut().map(|player| player.event("finished"));
    let (ended, after) = meter();
    // The stock peers give none, since each stops by its own clock.
    assert_eq!(results[0]["checksum"], results[1]["checksum"]);

    let stalled_share = |result: &serde_json::Value| {
        let [stalled, played] = ["stalled_frames", "frames"].map(|it| result[it].as_f64().unwrap());
        stalled / (stalled + played)
    };
    let bytes = (after[0] - before[0]).max(after[1] - before[1]);
    let seconds = (ended - began).as_secs_f64();
    Smoothness {
        transport: results[0]["transport"].as_str().unwrap_or_default().into(),
        input_delay: results[1]["input_delay"].as_u64().unwrap_or_default(),
        speed_percent: 100.0 * f64::from(FRAMES) / 60.0 / seconds,
        stalled_percent: 100.0 * results.iter().map(stalled_share).fold(0.0, f64::max),
        kilobytes_per_second: bytes as f64 / 1000.0 / seconds,
    }
}

/// Two players in a room. Also gives when the guest's program started.
fn meet([here, there]: [&Machine; 2], hosts: &str, options: &str) -> ([Program; 2], Instant) {
    let mut host = here.player(&format!("host {hosts} {options}"));
    let code = host.text("room", "code");
    let joined = Instant::now();
    (
        [host, there.player(&format!("join {code} {options}"))],
        joined,
    )
}

/// When the later of two players printed this event.
fn both(players: &mut [Program; 2], event: &str) -> Instant {
    let [first, second] = players.each_mut().map(|player| player.timed_event(event).0);
    first.max(second)
}

fn cuts() {
    println!(
        "\n| cut | path | play resumes after the line's return | target |\n| --- | --- | --- | --- |"
    );
    for (cut_s, target) in [(8, "0.5 s"), (45, "6 s")] {
        std::thread::scope(|scope| {
            for (nat, path) in [(Nat::Cone, "direct"), (Nat::Symmetric, "relay")] {
                scope.spawn(move || {
                    let seconds = resumption(nat, Duration::from_secs(cut_s)).as_secs_f64();
                    println!("| {cut_s} s | {path} | {seconds:.2} s | {target} |");
                });
            }
        });
    }
}

fn resumption(nat: Nat, cut: Duration) -> Duration {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(nat), lab.home(nat), lab.machine());
    let server = cloud.signaling_with_relay();
    let (mut players, _) = meet([&here, &there], "", &format!("--server {}", server.url));
    both(&mut players, "started");
    // Until the match has moved to WebRTC.
    std::thread::sleep(Duration::from_secs(6));
    there.cut();
    std::thread::sleep(cut);
    let returned = Instant::now();
    there.mend();
    both(&mut players, "resumed") - returned
}

/// Every home is this far from the server or the broker, and so twice as far from another home.
const HOME_LINE: Line = Line {
    rtt_ms: 40,
    jitter_ms: 0,
    loss_percent: 0,
};

fn joins() {
    println!(
        "\n| from `verbena join` to the first frame | median of {JOINS} | worst | target | of the baseline |\n{}|",
        "| --- ".repeat(5)
    );
    let lab = Lab::new();
    let (cloud, other, third) = (lab.machine(), lab.machine(), lab.machine());
    let server = cloud.signaling_with_relay();
    let by_server = format!("--server {}", server.url);
    let relay_only = other.signaling_with_relay_only();
    let by_webrtc = format!("--server {}", relay_only.url);
    let turn = third.coturn_account();
    // Each broker has a machine, since each has nginx in front of it for TLS.
    let brokers = BrokerKind::BOTH
        .map(|kind| (kind, lab.machine()))
        .map(|(kind, machine)| {
            let services = [machine.broker(kind), machine.secure_broker(kind)];
            let authority = machine.path("ca.pem");
            let options = format!(
                "--broker {} --ca {} --stun {}",
                services[1].url,
                authority.display(),
                cloud.ip()
            );
            (options, services, machine)
        });
    let [by_mqtt, by_tracker] = [&brokers[0].0, &brokers[1].0];
    let with_turn = format!("--internet --turn {}", turn.url);

    let homes = |nat| [(); 2].map(|()| lab.home_on(nat, Some(HOME_LINE)));
    let (cone, strict, no_udp) = (homes(Nat::Cone), homes(Nat::Symmetric), homes(Nat::Cone));
    no_udp[1].block_udp();
    let lan = [lab.machine(), lab.machine()];
    let mut baseline = None;
    for (name, machines, hosts, options, target) in [
        (
            "baseline: our server, WebRTC only, cone routers",
            &cone,
            "",
            &by_webrtc[..],
            "",
        ),
        ("the same, strict routers", &strict, "", &by_webrtc, ""),
        ("our server, cone routers", &cone, "", &by_server, "1 s"),
        ("our server, strict routers", &strict, "", &by_server, "1 s"),
        ("our server, no UDP", &no_udp, "", &by_server, "1 s"),
        ("an MQTT broker", &cone, "--internet", by_mqtt, "3 s"),
        ("a tracker", &cone, "--internet", by_tracker, "3 s"),
        (
            "a tracker, strict routers and TURN",
            &strict,
            &with_turn,
            by_tracker,
            "3 s",
        ),
        ("a LAN, short code", &lan, "", "", "1.5 s"),
        ("a LAN, long code", &lan, "--internet", "", "1.5 s"),
    ] {
        let mut seconds = [(); JOINS].map(|()| {
            let (mut players, joined) = meet(machines.each_ref(), hosts, options);
            (both(&mut players, "started") - joined).as_secs_f64()
        });
        seconds.sort_by(f64::total_cmp);
        let (median, worst) = (seconds[JOINS / 2], seconds[JOINS - 1]);
        let ratio = median / *baseline.get_or_insert(median);
        println!("| {name} | {median:.2} s | {worst:.2} s | {target} | {ratio:.2} |");
    }
}

/// A guest whose line drops UDP, beside one on the same kind of line that has it.
fn tcp() {
    println!(
        "\n| game | round trip / jitter / loss | stalled by TCP | by UDP | kB/s by TCP | by UDP |\n{}|",
        "| --- ".repeat(6)
    );
    for game in ["molehole", "ghost-yard"] {
        for loss_percent in [1, 5] {
            let line = Line {
                rtt_ms: 100,
                jitter_ms: 10,
                loss_percent,
            };
            let (tcp, udp) = std::thread::scope(|scope| {
                let udp = scope.spawn(|| smoothness(line, game, start_ours));
                let without_udp = |machines: &[Machine; 2], game: &str| {
                    machines[1].block_udp();
                    start_ours(machines, game)
                };
                (smoothness(line, game, without_udp), udp.join().unwrap())
            });
            assert_eq!((&tcp.transport[..], &udp.transport[..]), ("tcp", "udp"));
            println!(
                "| {game} | 100 ms / 10 / {loss_percent}% | {:.2}% | {:.2}% | {:.1} | {:.1} |",
                tcp.stalled_percent,
                udp.stalled_percent,
                tcp.kilobytes_per_second,
                udp.kilobytes_per_second
            );
        }
    }
}
