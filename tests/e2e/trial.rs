//! Turns of The Trial in a real window, by two players who share one mouse.

use crate::display::{Display, is_turn};

const VERBENA: &str = env!("CARGO_BIN_EXE_verbena");

type Point = (f32, f32);

const MILL: Point = (490.0, 160.0);
const PUMPKINS: Point = (790.0, 160.0);
const SHACK: Point = (940.0, 315.0);
const LEADERS_SHEET: Point = (150.0, 90.0);
const TRAPPERS_SHEET: Point = (1190.0, 90.0);
// The buttons in the tray.
const TAKE_BACK: Point = (368.0, 655.0);
const FIRST_SWAP: Point = (471.0, 655.0);
const SPRINT: Point = (556.0, 655.0);
const CROUCH: Point = (828.0, 655.0);
const FIRST_ACTION: Point = (488.0, 655.0);
const GO: Point = (885.0, 655.0);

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
        // The Trapper is out of turn and the Shack too far, and the first card is taken back.
        &[
            TRAPPERS_SHEET,
            LEADERS_SHEET,
            CROUCH,
            TAKE_BACK,
            SPRINT,
            SHACK,
            MILL,
            FIRST_ACTION,
            GO,
        ],
        &[TRAPPERS_SHEET, CROUCH, PUMPKINS, FIRST_ACTION, GO],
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
        "Leader sprints. Leader reaches the Mill. Leader rolls ",
        "Trapper crouches. Trapper reaches the Pumpkins. A trap is set at the Pumpkins.",
    ] {
        assert!(log.contains(told), "no {told:?} in:\n{log}");
    }
}
