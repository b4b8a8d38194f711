//! `verbena local --game night`, `rejoin` after it, and `records`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::home::{Home, Run};

const NIGHT: &str = "local --headless --json --game night --minutes 10 --seed 1 \
    --p1 bot:easy --p2 bot:normal --p3 bot:normal --p4 bot:hard";

fn run(home: &Home, line: &str) -> Run {
    home.run(&Vec::from_iter(line.split(' ')))
}

/// The checksums of the matches in the home's one replay.
fn verified(home: &Home) -> Vec<Value> {
    let files = Vec::from_iter(fs::read_dir(home.path("replays")).unwrap().flatten());
    assert_eq!(files.len(), 1, "{files:?}");
    let file = files[0].path().display().to_string();
    let verified = home.run(&["replay", "verify", &file, "--json"]).exits(0);
    Vec::from_iter((verified.events("verified").iter_mut()).map(|it| it["checksum"].take()))
}

#[test]
fn four_bots_play_a_night_of_ten_minutes_into_one_replay_that_verifies() {
    let home = Home::new();
    let played = run(&home, NIGHT).exits(0);
    let (night, finished) = (played.event("night"), played.events("finished"));
    let names = json!(["Easy bot", "Normal bot", "Normal bot", "Hard bot"]);
    assert_eq!((&night["names"], &finished[0]["names"]), (&names, &names));
    assert_eq!(night["matches"], finished.len());
    let frames = finished.iter().map(|it| it["frames"].as_u64().unwrap());
    let seconds = frames.sum::<u64>() / 60;
    assert!((480..=720).contains(&seconds), "{seconds}");

    let checksums = Vec::from_iter(finished.iter().map(|it| it["checksum"].clone()));
    assert_eq!(verified(&home), checksums);
    let listed = run(&home, "replay list --json").events("replay");
    assert!(listed.iter().all(|it| it["names"] == names));
}

#[cfg(feature = "net")]
#[test]
fn n5_a_night_that_is_killed_is_taken_up_with_every_match_that_had_finished() {
    for (matches, delay_ms) in [(1, 0), (2, 3), (3, 40)] {
        let home = Home::new();
        let mut command = home.command(&Vec::from_iter(NIGHT.split(' ')));
        let mut game = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let events = lines.map_while(|line| serde_json::from_str::<Value>(&line.ok()?).ok());
        let finished = events.filter(|it| it["event"] == "finished");
        let mut finished = finished.map(|it| it["checksum"].clone());
        let mut told = Vec::from_iter(finished.by_ref().take(matches));
        std::thread::sleep(Duration::from_millis(delay_ms));
        game.kill().unwrap();
        game.wait().unwrap();
        told.extend(finished);

        let taken_up = run(&home, "rejoin --headless --json").exits(0);
        let played = taken_up.event("night")["matches"].as_u64().unwrap() as usize;
        assert!(told.len() + taken_up.events("finished").len() <= played);
        assert!(verified(&home).starts_with(&told));
        run(&home, "rejoin --headless").exits(1);
    }
}

#[test]
fn what_a_night_sets_for_itself_is_wrong_usage() {
    let local = |more: &str| run(&Home::new(), &format!("local --headless {more}")).exits(2);
    local("--game night --minutes 9").says("10");
    local("--game cup --minutes 10").says("night");
    local("--game night --option board=pond").says("night");
}

#[test]
fn records_shows_each_person_and_leaves_a_damaged_file_as_it_is() {
    let home = Home::new();
    run(&home, "records").exits(0).says("nobody");
    let golden = include_str!("../golden/people-1.json");
    fs::write(home.path("people.json"), golden).unwrap();
    let kept = &serde_json::from_str::<Value>(golden).unwrap()["people"][0];
    let shown = run(&home, "records --json").exits(0).events("person");
    assert_eq!(shown[0]["name"], "Pin");
    for field in ["nights_won", "matches", "rivals"] {
        assert_eq!(shown[0][field], kept["records"][field]);
    }
    run(&home, "records").says("Pin: won").says("against");

    fs::write(home.path("people.json"), &golden[..40]).unwrap();
    run(&home, "records")
        .exits(1)
        .says("people.json: it is damaged");
    assert_eq!(
        fs::read_to_string(home.path("people.json")).unwrap(),
        golden[..40]
    );
}
