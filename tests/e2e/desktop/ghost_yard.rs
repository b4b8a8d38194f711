//! A whole match of Ghost Yard in a real window, by two players at one keyboard.

use serde_json::json;

use crate::display::Display;

/// One short question a round, with time enough to choose on the slowest machine.
const BRISK: &str = "choose_frames=3600 title_frames=30 normal_parade_frames=300 \
    clear_view_frames=20 read_frames=10 arena_frames=200 bell_window_frames=10 reveal_frames=60 \
    questions_per_round=1 extra_questions=0";

#[test]
fn two_at_one_keyboard_play_a_whole_match() {
    let options: Vec<_> = BRISK
        .split_whitespace()
        .map(|option| format!("--option {option}"))
        .collect();
    let display = Display::new();
    // The mouse's seat has the arrows.
    let program = display.verbena(&format!(
        "local --game ghost-yard --p1 keys --p2 mouse --seed 1 --record match.replay {}",
        options.join(" ")
    ));
    let mut window = display.window(program, "controls", [480, 270]);
    window.shows("match");

    window.send("key a space Right Return");
    display.records(|dump| dump["state"]["phase"] == 1);
    window.send("key a space d space Right Return Up Return");
    // One charges in shoving, and the other walks to meet them, using each ability.
    window.send("keydown d keydown space keydown Left keydown Shift_R");

    let finished = window.program.event("finished");
    let end = display.records(|dump| dump["checksum"] == finished["checksum"]);
    let (state, players) = (&end["state"], &end["state"]["players"]);
    let of_both = |field: &str| json!([0, 1].map(|seat| players[seat].pointer(field)));
    assert_eq!(state["questions_scored"], 3);
    assert_eq!(of_both("/hunter"), json!([1, 2]));
    assert_eq!(of_both("/abilities"), json!([[1, 2, 0], [2, 0, 1]]));
    let did = |seat: usize, what: &str| players[seat]["tally"][what].as_u64() > Some(0);
    assert!(
        did(0, "shoves_landed") && !did(1, "shoves_landed"),
        "{players}"
    );
    assert!(
        did(1, "abilities_used") && !did(0, "abilities_used"),
        "{players}"
    );
}
