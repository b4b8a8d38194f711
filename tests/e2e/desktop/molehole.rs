//! A party of MoleHole in a real window, by one player with the mouse and one with the keys.

use crate::display::{Display, tally, until};

#[test]
fn each_keeps_their_own_device_in_both_roles() {
    let display = Display::new();
    let program = display.verbena(
        "local --game molehole --p1 mouse --p2 keys --seed 1 --record match.replay \
         --option format=party --option party_round_frames=600 --option party_countdown_frames=30",
    );
    let mut window = display.window(program, "controls", [640, 360]);
    window.shows("match");
    window.point(816.0, 240.0);
    // Both go for the top right hole, where whoever has the gavel finds the other.
    until("a hit by each", || {
        window.send("key e click 1 sleep 0.2 key e click 1");
        let dump = display.recording();
        tally(&dump, 0, "hits") > 0 && tally(&dump, 1, "hits") > 0
    });
}
