//! Nights between real processes, and in the real window.

use serde_json::json;

use super::SHORT;
use super::party::{gather, verified};
use crate::display::Display;
use crate::lab::Lab;
use crate::lab::Nat::Cone;

#[test]
fn three_homes_and_a_spectator_end_a_night_on_one_table_although_the_host_is_killed() {
    let lab = Lab::new();
    let (homes, cloud) = ([(); 3].map(|()| lab.home(Cone)), lab.machine());
    let server = cloud.signaling_with_relay();
    let options = format!("--server {}", server.url);
    let night = format!("--game night --minutes 10 --frames {SHORT}");
    let (mut members, code) = gather(&homes, &night, &options);

    let first = members[0].event("finished");
    members[0].signal("KILL");
    members[0] = homes[0].player("rejoin");
    members[0].event("started");
    let mut spectator = cloud.verbena(&format!("watch {code} --headless --stun none {options}"));

    let table = members[0].exits(0, "night");
    assert_eq!(table[0]["tickets"].as_array().unwrap().len(), 3);
    assert_eq!(spectator.event("night"), table[0]);
    for (member, home) in members.iter_mut().zip(&homes) {
        assert_eq!(member.exits(0, "night"), table);
        let matches = verified(home);
        assert_eq!(matches[0]["checksum"], first["checksum"]);
        assert_eq!(table[0]["matches"], matches.len());
    }
}

#[test]
fn a_window_that_is_killed_offers_its_night_and_plays_it_on_to_the_podium() {
    let display = Display::new();
    let night = "local --game night --minutes 10 --p1 bot --p2 bot:hard --frames 30";
    let mut window = display.window(display.verbena(night), "match", [480, 270]);
    (0..2).for_each(|_| _ = window.program.event("finished"));
    drop(window);

    let mut window = display.window(display.verbena(""), "title", [480, 270]);
    window.send("key Return");
    window.shows("seats");
    window.send("key Return");
    window.shows("night");
    window.shows("podium");
    let [table] = window.program.events_so_far("night").try_into().unwrap();
    assert_eq!(table["names"], json!(["Normal bot", "Hard bot"]));
    let played_on = window.program.events_so_far("finished").len();
    assert_eq!(table["matches"], 2 + played_on);
}
