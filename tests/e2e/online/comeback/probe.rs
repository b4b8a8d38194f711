//! A room with no game in it, in a process of its own that a test can freeze or kill.
//!
//! The test's own program is started again to be the probe. It says its name on every link, asks
//! for a new one after a silence as a session would, and prints all that happens. A test can also
//! make its clock jump, so that a wait of minutes takes none.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};
use verbena::internals::net::{
    self, Channel, Hosting, Link, Need, Options, PeerId, Room, RoomEvent, Transport, Venue,
};

use crate::lab::{Lab, Machine, Program};

/// Holds a probe's orders.
const ORDERS: &str = "VERBENA_TEST_PROBE";
const TICK: Duration = Duration::from_millis(20);
const SILENCE: Duration = Duration::from_secs(2);

/// The first step of each test. In a probe it never returns.
pub fn lab() -> Lab {
    match std::env::var(ORDERS) {
        Ok(orders) => serve(&serde_json::from_str(&orders).unwrap()),
        Err(_) => Lab::new(),
    }
}

/// Dropping it is `kill -9`.
pub struct Probe {
    pub program: Program,
    name: String,
}

impl Probe {
    /// `way` has the options, as `server`, `brokers` and `stun`. `orders` say what to do with them.
    pub fn start(machine: &Machine, name: &str, way: &Value, orders: Value) -> Self {
        let mut command = machine.command(std::env::current_exe().unwrap());
        let test = std::thread::current().name().unwrap().to_owned();
        command.args(["--exact", &test, "--nocapture"]);
        command.env(ORDERS, json!([name, way, orders]).to_string());
        let (program, name) = (Program::start(command), name.to_owned());
        Self { program, name }
    }

    /// Kills it, and starts another with nothing but its latest key.
    pub fn restart(mut self, machine: &Machine) -> Self {
        let (name, key) = (format!("{} again", self.name), self.key());
        drop(self);
        Self::start(machine, &name, &json!({}), json!({"reenter": key}))
    }

    pub fn key(&mut self) -> Value {
        self.program.events_so_far("key").pop().unwrap()["key"].take()
    }

    pub fn code(&mut self) -> String {
        self.program.text("opened", "code")
    }

    /// Waits until it hears `other` on a new link, and gives the number that it knows them by.
    #[track_caller]
    pub fn hears(&mut self, other: &Self, by: Option<&str>) -> u64 {
        loop {
            let heard = self.program.event("heard");
            println!("{:.1?}: {} {heard}", verbena::internals::now(), self.name);
            if heard["name"] == other.name && by.is_none_or(|by| heard["by"] == by) {
                return heard["peer"].as_u64().unwrap();
            }
        }
    }

    /// Waits until each hears the other on a new link, and gives the host's number for the visitor.
    #[track_caller]
    pub fn meets(&mut self, visitor: &mut Self) -> u64 {
        visitor.hears(self, None);
        self.hears(visitor, None)
    }

    /// The same by WebRTC, after which neither dials.
    #[track_caller]
    pub fn settles_with(&mut self, visitor: &mut Self) -> u64 {
        visitor.hears(self, Some("Udp"));
        self.hears(visitor, Some("Udp"))
    }

    #[track_caller]
    pub fn waits_for(&mut self, whom: &str) {
        while self.program.event("waiting")["for"] != whom {}
    }

    #[track_caller]
    pub fn waits_no_more(&mut self) {
        while !self.program.event("waiting")["for"].is_null() {}
    }

    /// Waits for it to fail, and gives the name of the error.
    #[track_caller]
    pub fn failure(&mut self) -> String {
        self.program.text("failed", "error")
    }

    /// Has it carry out a command, without having failed by then.
    #[track_caller]
    pub fn does(&mut self, command: Value) {
        self.program.type_line(&command.to_string());
        self.program.event("done");
        assert_eq!(self.program.events_so_far("failed"), [Value::Null; 0]);
    }

    /// Makes its clock jump, which it must outlast.
    #[track_caller]
    pub fn outlasts(&mut self, seconds: u64) {
        self.does(json!({"skip": seconds}));
    }

    /// Makes its clock jump, and gives the name of the error that it then fails with.
    #[track_caller]
    pub fn failure_after(&mut self, seconds: u64) -> String {
        (self.program).type_line(&json!({"skip": seconds}).to_string());
        self.failure()
    }
}

fn open(way: &Value, orders: &Value) -> Box<dyn Room> {
    let text = |name: &str| way[name].as_str().unwrap_or("none");
    let options = Options {
        server: way["server"].as_str().map(|url| url.parse().unwrap()),
        brokers: text("brokers").parse().unwrap(),
        stun: text("stun").parse().unwrap(),
        ..Options::default()
    };
    let (verb, object) = orders.as_object().unwrap().iter().next().unwrap();
    let target = || object.as_str().unwrap().parse().unwrap();
    let hosting = |venue| Hosting {
        venue,
        guests: object.as_u64().unwrap() as usize,
        spectators: true,
    };
    match &verb[..] {
        "host" if way["brokers"].is_string() => net::host(&options, &hosting(Venue::Internet)),
        "host" => net::host(&options, &hosting(Venue::Server)),
        "invite" => net::host_invite(&options),
        "join" => net::join(&options, &target()),
        "watch" => net::watch(&options, &target()),
        "meet" => net::meet(&options, &serde_json::from_value(object.clone()).unwrap()),
        "reenter" => net::reenter(&serde_json::from_value(object.clone()).unwrap()),
        _ => {
            let target = object[0].as_str().unwrap().parse().unwrap();
            let key: net::RoomKey = serde_json::from_value(object[1].clone()).unwrap();
            assert!(key.is_for(&target) && !key.is_for(&"BCDFGH".parse().unwrap()));
            net::rejoin(&options, &target, &key)
        }
    }
}

/// A link, and when it last brought a word.
type HeardLink = (Box<dyn Link>, Option<Duration>);

fn serve(orders: &Value) -> ! {
    let (name, commands) = (orders[0].as_str().unwrap(), commands());
    let mut room = open(&orders[1], &orders[2]);
    let mut links = BTreeMap::<PeerId, Vec<HeardLink>>::new();
    let mut skipped = Duration::ZERO;
    // The test harness has left its line open.
    println!();
    loop {
        let command = commands.recv_timeout(TICK).unwrap_or_default();
        skipped += Duration::from_secs(command["skip"].as_u64().unwrap_or(0));
        if let Some(peer) = command["dismiss"].as_u64() {
            links.remove(&PeerId(peer as u32));
            room.dismiss(PeerId(peer as u32));
        } else if let Some(reply) = command["reply"].as_str() {
            room.accept_reply(reply).unwrap();
        } else if command == "quit" {
            drop((room, links));
            net::settle();
            println!("{}", json!({"event": "done"}));
            std::process::exit(0);
        }
        let now = verbena::internals::now() + skipped;
        while let Some(event) = room.poll(now) {
            match event {
                RoomEvent::Linked(peer, link) | RoomEvent::Spectator(peer, link) => {
                    links.entry(peer).or_default().push((link, None));
                    println!("{}", json!({"event": "linked", "peer": peer.0}));
                }
                event => println!("{}", describe(event)),
            }
        }
        for (&peer, links) in &mut links {
            room.redial(peer, converse(now, name, peer, links));
        }
        if !command.is_null() {
            println!("{}", json!({"event": "done"}));
        }
    }
}

fn commands() -> Receiver<Value> {
    let (sender, commands) = channel();
    std::thread::spawn(move || {
        for line in std::io::stdin().lines().map_while(Result::ok) {
            let _ = sender.send(serde_json::from_str(&line).unwrap());
        }
    });
    commands
}

fn describe(event: RoomEvent) -> Value {
    match event {
        RoomEvent::Opened { code, .. } | RoomEvent::Invite(code) | RoomEvent::Reply(code) => {
            json!({"event": "opened", "code": code})
        }
        RoomEvent::Key(key) => json!({"event": "key", "key": key}),
        RoomEvent::Waiting(whom) => {
            json!({"event": "waiting", "for": whom.map(|whom| format!("{whom:?}"))})
        }
        RoomEvent::Warning(error) => json!({"event": "warning", "message": error.to_string()}),
        RoomEvent::Failed(error) => json!({"event": "failed", "error": format!("{error:?}")}),
        _ => json!({"event": "other"}),
    }
}

fn converse(now: Duration, name: &str, peer: PeerId, links: &mut Vec<HeardLink>) -> Need {
    links.retain_mut(|(link, _)| !link.is_closed());
    let mut need = Need::AnyLink;
    for (link, heard_at) in links {
        link.send(now, Channel::Unreliable, name.as_bytes());
        while let Some(word) = link.receive(now, Channel::Unreliable) {
            if heard_at.replace(now).is_none() {
                let (name, by) = (String::from_utf8(word).unwrap(), link.transport());
                let by = format!("{by:?}");
                let heard = json!({"event": "heard", "peer": peer.0, "name": name, "by": by});
                println!("{heard}");
            }
        }
        match link.transport() {
            _ if heard_at.is_some_and(|at| now > at + SILENCE) => {}
            Transport::Tcp if need != Need::Nothing => need = Need::UdpLink,
            _ => need = Need::Nothing,
        }
    }
    need
}
