//! The commands under "Ways to play" in the README, as they are written there.

use crate::display::Display;
use crate::lab::{BrokerKind, Lab, Machine, Nat};

/// The arguments of each command in the section with this heading.
fn commands<const N: usize>(heading: &str) -> [&'static str; N] {
    let section = include_str!("../../../README.md")
        .split(heading)
        .nth(1)
        .unwrap();
    let block = section.split("```").nth(1).unwrap();
    let arguments = block
        .lines()
        .skip(1)
        .map(|line| line.split_once(' ').unwrap().1);
    Vec::from_iter(arguments).try_into().unwrap()
}

/// Bots play the start of a match by these commands, and agree on it.
fn play(host: (&Machine, &str), guest: (&Machine, &str)) {
    let mut hosting = host.0.player(&format!("{} --frames 120", host.1));
    let code = hosting.text("room", "code");
    let mut joining = guest.0.player(&guest.1.replace("CODE", &code));
    assert_eq!(
        joining.event("finished")["checksum"],
        hosting.event("finished")["checksum"]
    );
}

/// The lab's own broker and STUN server stand in for the public ones.
#[test]
fn from_any_home_by_one_code() {
    let lab = Lab::new();
    let (cloud, homes) = (lab.machine(), [Nat::Cone; 2].map(|nat| lab.home(nat)));
    let (tracker, _stun) = (cloud.broker(BrokerKind::Tracker), cloud.coturn("unused"));
    let [host, join] = commands("### From any home, by one code")
        .map(|line| format!("{line} --broker {} --stun {}", tracker.url, cloud.ip()));
    play((&homes[0], &host), (&homes[1], &join));
}

#[test]
fn on_one_network() {
    let [host, join] = commands("### On one network");
    let lab = Lab::new();
    let machine = lab.machine();
    play((&machine, host), (&machine, join));
}

#[test]
fn through_your_own_server() {
    let lab = Lab::new();
    let server = lab.machine();
    let [serve, host, join] =
        commands("### Through your own server").map(|line| line.replace("ADDRESS", &server.ip()));
    let _service = server.signaling(&serve);
    play((&lab.home(Nat::Cone), &host), (&lab.home(Nat::Cone), &join));
}

#[test]
fn several_controllers_at_one_machine() {
    let [local] = commands("### Several controllers at one machine");
    let (lab, display) = (Lab::new(), Display::new());
    let machine = lab.machine();
    let mut program = display.verbena_on(&machine, local);
    let url = program.text("phone", "url");
    assert!(
        url.starts_with(&format!("http://{}:", machine.ip())),
        "{url}"
    );
    // It shows the code on the party's page until the phone comes.
    assert_eq!(program.text("screen", "name"), "seats");
}

#[test]
fn the_desync_test() {
    let [clean, faulty] = commands("### The desync test");
    let lab = Lab::new();
    let machine = lab.unplugged();
    assert_eq!(machine.verbena(clean).exits(0, "summary")[0]["desyncs"], 0);
    assert_eq!(machine.verbena(faulty).exits(1, "desync")[0]["frame"], 900);
}
