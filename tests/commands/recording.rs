//! What is left on disk by a match that is played, or killed.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use verbena::replay::Replay;

use crate::home::Home;

/// Kills a player that would record for hours, once `meanwhile` is done. Gives that, and the file
/// as it was just before.
fn kill_while_recording<T>(home: &Home, meanwhile: impl FnOnce() -> T) -> (Replay, T) {
    let arguments = [
        "local",
        "--headless",
        "--rematches",
        "1000",
        "--record",
        "cut",
    ];
    let mut command = home.command(&arguments);
    let mut player = command.stdout(Stdio::null()).spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(120);
    let mut seen = None;
    while seen.is_none() && Instant::now() < deadline && player.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
        let replay = Replay::from_bytes(&fs::read(home.path("cut")).unwrap_or_default());
        seen = replay.ok().filter(|it| it.logs()[0].frames() >= 300);
    }
    let done = meanwhile();
    player.kill().unwrap();
    player.wait().unwrap();
    (seen.expect("the file grows during play"), done)
}

#[test]
fn a_killed_match_plays_as_far_as_it_had_got() {
    // A kill that falls exactly between two matches leaves a whole file, which shows nothing.
    let cut_short = (0..5).find_map(|_| {
        let home = Home::new();
        let (before, ()) = kill_while_recording(&home, || ());
        let after = Replay::from_bytes(&fs::read(home.path("cut")).unwrap()).unwrap();
        after.is_truncated().then_some((home, before, after))
    });
    let (home, before, after) = cut_short.unwrap();
    let [before, kept] = [&before, &after].map(|replay| replay.logs()[0].inputs());
    assert!(kept.starts_with(before));
    assert!(after.verify().all(|result| result.is_ok()));
    let verified = home.run(&["replay", "verify", "cut"]);
    verified
        .exits(1)
        .says("truncated: it plays as far as frame");
    home.run(&["replay", "dump", "cut", "--frame", "300"])
        .exits(0);
}

#[test]
fn matches_that_share_a_home_and_a_second_each_get_a_file() {
    let home = Home::new();
    let arguments = ["local", "--headless", "--frames", "90", "--seed", "1"];
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| home.run(&arguments).exits(0));
        }
    });
    let listed = home.run(&["replay", "list", "--json"]).events("replay");
    assert_eq!(listed.len(), 4);
    assert!(
        listed
            .iter()
            .all(|it| it["frames"] == 90 && it["kept"] == false)
    );
}

#[test]
fn a_home_that_can_not_be_written_never_stops_play() {
    let home = Home::new();
    fs::write(home.path("replays"), "a file in the folder's place").unwrap();
    let run = home.run(&["local", "--headless", "--frames", "300", "--json"]);
    let run = run.exits(0);
    assert_eq!(run.event("finished")["frames"], 300);
    assert_eq!(run.stderr.matches("can't be made").count(), 1, "{run:#?}");
}

#[test]
fn recording_never_replaces_another_kind_of_file() {
    let home = Home::new();
    fs::write(home.path("thesis"), "years of work").unwrap();
    let run = home.run(&["local", "--headless", "--record", "thesis"]);
    run.exits(1).says("is not a replay");
    assert_eq!(fs::read(home.path("thesis")).unwrap(), b"years of work");
}

#[test]
fn a_second_game_can_not_record_to_the_same_file_until_the_first_has_ended() {
    let home = Home::new();
    let second = || home.run(&["local", "--headless", "--frames", "90", "--record", "cut"]);
    let (_, refused) = kill_while_recording(&home, second);
    refused.exits(1).says("another game is recording");
    let first = Replay::from_bytes(&fs::read(home.path("cut")).unwrap()).unwrap();
    assert!(first.logs()[0].frames() >= 300 && first.verify().all(|result| result.is_ok()));
    second().exits(0);
    home.run(&["replay", "verify", "cut"]).exits(0);
    assert_eq!(home.path("").read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_disk_with_no_room_is_left_with_no_empty_replay() {
    let home = Home::new();
    // As on a full disk, a file can be made but not written.
    let script = r#"trap '' XFSZ; ulimit -f 0; exec "$0" local --headless --frames 90"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_verbena")]);
    let output = shell.env("VERBENA_HOME", home.path("")).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && said.contains("not being saved"),
        "{said}"
    );
    assert_eq!(home.path("replays").read_dir().unwrap().count(), 0);
}
