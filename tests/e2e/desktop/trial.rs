//! Turns of The Trial in a real window.

use crate::display::{Display, is_turn};

const VERBENA: &str = env!("CARGO_BIN_EXE_verbena");

type Point = (f32, f32);

const LEADER: Point = (79.0, 370.0);
const TRAPPER: Point = (1055.0, 370.0);
const MILL: Point = (405.0, 228.0);
const PUMPKINS: Point = (875.0, 228.0);
const GREENHOUSE: Point = (405.0, 520.0);
const FIRST_SWAP: Point = (504.0, 384.0);
// The buttons in the bar.
const TAKE_BACK: Point = (303.0, 654.0);
const CARD: Point = (415.0, 654.0);
const GO: Point = (1125.0, 654.0);

#[test]
fn both_sides_play_their_turns_by_mouse() {
    let display = Display::new();
    let program = display.verbena(
        "local --game trial --p1 mouse --p2 keys --option timer=off --record match.replay",
    );
    let mut window = display.window(program, "controls", [640, 400]);
    window.shows("match");
    let turns: [&[Point]; 3] = [
        &[FIRST_SWAP, GO],
        // The Trapper is out of turn, the first aim is taken back, and the card is changed.
        &[TRAPPER, LEADER, GREENHOUSE, TAKE_BACK, MILL, CARD, GO],
        &[TRAPPER, PUMPKINS, GO],
    ];
    for (turn, clicks) in (1..).zip(turns) {
        display.records(|dump| is_turn(dump, turn));
        for &(x, y) in clicks {
            window.point(x, y);
            window.send("click 1");
        }
    }
    display.records(|dump| is_turn(dump, 4));
    let log = display.run(VERBENA, "replay log match.replay");
    for told in [
        "Leader takes the Flashlight, Runner the Toolbox, Botanist the Medkit.",
        "Leader crouches. Leader reaches the Mill. Leader rolls ",
        "Trapper crouches. Trapper reaches the Pumpkins. A trap is set at the Pumpkins.",
    ] {
        assert!(log.contains(told), "no {told:?} in:\n{log}");
    }
}

#[test]
fn a_party_plays_a_round_by_one_key_and_by_one_button() {
    let display = Display::new();
    let program = display.verbena(
        "local --game trial --p1 keys --p2 mouse --p3 bot:easy --p4 bot:easy --option board=lake --option timer=off --record match.replay",
    );
    let mut window = display.window(program, "controls", [640, 400]);
    window.shows("match");
    // Each has one unit, so one press picks the suggested aim and the next plays it.
    display.records(|dump| is_turn(dump, 1));
    window.send("key space");
    window.send("key space");
    display.records(|dump| is_turn(dump, 3));
    // Idea gives its place to Go, where the second half of a double click would do nothing.
    window.point(GO.0, GO.1);
    window.send("click --repeat 2 --delay 1500 1");
    display.records(|dump| is_turn(dump, 7));
    let log = display.run(VERBENA, "replay log match.replay");
    for told in [
        "Leader rolls ",
        "Runner rolls ",
        "The ferry now runs from Pier to Island.",
    ] {
        assert!(log.contains(told), "no {told:?} in:\n{log}");
    }
}
