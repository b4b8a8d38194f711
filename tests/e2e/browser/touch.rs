//! A friend on a phone plays Ghost Yard and The Trial, by touch alone.

use std::process::Command;

use super::{Browser, Device, PHONE, open, recording, start, with_site};
use crate::display::{is_turn, until};

/// Follows a desktop bot's link on a phone, and plays.
fn join(options: &str, play: impl FnOnce(&mut Browser)) {
    with_site(|_, machine, url| {
        let mut host = machine.player(&format!("host --server {url} {options}"));
        let mut phone = open(machine, PHONE, &host.text("room", "url"), "party");
        start(&mut [&mut phone]);
        play(&mut phone);
    });
}

/// The phone's match so far, as the desktop program tells it.
fn log(phone: &mut Browser) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_verbena"));
    program.args(["replay", "log"]).arg(phone.stored("replays"));
    String::from_utf8(program.output().unwrap().stdout).unwrap()
}

fn wait_for_turn(phone: &mut Browser, turn: u64) {
    until("the turn", || is_turn(&recording(phone), turn));
}

#[test]
fn a_hunter_runs_to_where_a_finger_taps() {
    let brisk = "choose_frames=30 title_frames=10 normal_parade_frames=400 read_frames=30 arena_frames=1800";
    let options: String = brisk
        .split(' ')
        .map(|option| format!(" --option {option}"))
        .collect();
    join(&format!("--game ghost-yard{options}"), |phone| {
        // It starts half way up the right side, and the tap is well above that.
        until("the hunter near the finger", || {
            phone.click((1050.0, 250.0));
            let state = recording(phone)["state"].take();
            let pixels = |axis| state["bodies"][1]["position"][axis].as_i64().unwrap_or(0) / 256;
            pixels("x") > 300 && pixels("y") < -100
        });
        phone.photograph("phone-ghost-yard");
    });
}

#[test]
fn a_turn_of_the_trial_is_played_by_taps() {
    const GO: (f32, f32) = (1125.0, 654.0);
    // The Leader, and the Mill.
    const TURN: [(f32, f32); 2] = [(79.0, 370.0), (405.0, 228.0)];
    join(
        "--game trial --option survivors=second --option timer=off",
        |phone| {
            wait_for_turn(phone, 1);
            phone.click(GO);
            wait_for_turn(phone, 2);
            TURN.into_iter().for_each(|place| phone.click(place));
            phone.photograph("phone-trial");
            phone.click(GO);
            until("the repair", || {
                log(phone).contains("Leader reaches the Mill. Leader rolls")
            });
        },
    );
}

#[test]
fn an_upright_phone_swipes_its_party_page_and_is_turned_in_a_pause() {
    const GO: (f32, f32) = (260.0, 604.0);
    with_site(|_, machine, url| {
        let upright = Device {
            size: [360.0, 640.0],
            ..PHONE
        };
        let mut phone = open(machine, upright, url, "title");
        let tap = |phone: &mut Browser, pixel, screen| {
            // Any sooner, two taps would be one double tap, or the list would still be gliding.
            std::thread::sleep(std::time::Duration::from_millis(600));
            phone.next_frame();
            phone.touch(&[pixel]);
            phone.shows(screen);
            phone.photograph(&format!("upright-{screen}"));
        };
        tap(&mut phone, (90.0, 288.0), "fairground");
        tap(&mut phone, (90.0, 200.0), "seats");
        // From the button that adds a bot, until Invite friends is in view.
        phone.touch(&[345.0, 300.0, 200.0, 100.0, 60.0].map(|y| (90.0, y)));
        tap(&mut phone, (180.0, 534.0), "room");
        tap(&mut phone, GO, "controls");
        tap(&mut phone, GO, "match");
        tap(&mut phone, (326.0, 606.0), "pause");
        phone.turn();
        tap(&mut phone, (320.0, 130.0), "match");
        tap(&mut phone, (600.0, 320.0), "pause");
        let players = recording(&mut phone)["scores"].as_array().map(Vec::len);
        assert_eq!(players, Some(2), "the swipe added no bot");
    });
}
