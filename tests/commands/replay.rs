//! `verbena replay`.

use std::fs;

use serde_json::json;
use verbena::internals::replay::{Report, Witness};
use verbena::internals::session::{bot_match, bot_match_of};
use verbena::replay::{Ending, MatchLog, Replay, state_at};
use verbena::sim::{GameId, MAX_FRAMES, Seat, Setup};

use crate::home::Home;

const FRAMES: u32 = 400;

fn write(home: &Home, name: &str, logs: &[MatchLog]) -> Vec<u8> {
    let bytes = Replay::encode(logs, 86_400);
    fs::create_dir_all(home.path("replays")).unwrap();
    fs::write(home.path(name), &bytes).unwrap();
    bytes
}

#[test]
fn verify_and_dump_agree_with_the_recorder_on_every_match_of_a_cup() {
    let home = Home::new();
    let cup = Vec::from_iter(GameId::ALL.iter().map(|&game| bot_match(game, 1, FRAMES)));
    write(&home, "cup", &cup);
    let verified = home.run(&["replay", "verify", "cup", "--json"]).exits(0);
    let verified = verified.events("verified");
    assert_eq!(verified.len(), cup.len());
    for (event, log) in verified.iter().zip(&cup) {
        assert_eq!(
            (&event["file"], &event["frames"]),
            (&json!("cup"), &json!(FRAMES))
        );
        assert_eq!(
            event["checksum"],
            log.checksums().last().unwrap().to_string()
        );
    }

    let dump = home.run(&["replay", "dump", "cup", "--match", "2", "--frame", "120"]);
    let dump: serde_json::Value = serde_json::from_str(&dump.exits(0).stdout).unwrap();
    assert_eq!(dump["checksum"], cup[1].checksums()[1].to_string());
    assert_eq!(dump["state"], state_at(&cup[1], 120).unwrap().to_json());
    let refused = |option, value| home.run(&["replay", "dump", "cup", option, value]).exits(1);
    refused("--frame", "401").says("frames 0 to 400");
    refused("--match", "0").says("no match 0");
}

#[test]
fn verify_names_the_cause_for_each_bad_file_and_still_checks_the_rest() {
    let home = Home::new();
    let good = write(&home, "good", &[bot_match(GameId::MoleHole, 1, FRAMES)]);
    let mut altered = good.clone();
    altered[good.len() / 2] ^= 4;
    fs::write(home.path("a"), altered).unwrap();
    fs::write(home.path("b"), &good[..good.len() - 20]).unwrap();
    fs::write(home.path("c"), "").unwrap();
    fs::write(home.path("d"), "Dear diary").unwrap();
    let huge = fs::File::create(home.path("e")).unwrap();
    huge.set_len(1 << 30).unwrap();

    let run = home.run(&[
        "--json", "replay", "verify", "a", "b", "c", "d", "e", "f", "good",
    ]);
    let run = run.exits(1).says("6 of 7 files");
    assert_eq!(run.event("verified")["file"], "good");
    let causes = [
        "altered",
        "as far as frame 360",
        "empty",
        "not a Verbena",
        "limit",
        "no such",
    ];
    for (error, cause) in run.events("error").iter().zip(causes) {
        assert_eq!(error["kind"], "bad-file");
        assert!(
            error["message"].as_str().unwrap().contains(cause),
            "{error}"
        );
    }
    home.run(&["replay", "verify", "b"]).exits(1);
    home.run(&["replay", "dump", "b"])
        .exits(0)
        .says("truncated");
    home.run(&["replay", "d"]).exits(1).says("not a Verbena");
    home.run(&["replay", "verify"]).exits(2);
}

#[test]
fn diff_tells_equal_replays_from_different_ones() {
    let home = Home::new();
    for (name, seed) in [("a", 1), ("b", 1), ("c", 2)] {
        write(&home, name, &[bot_match(GameId::Trial, seed, FRAMES)]);
    }
    let diff = |files: &[&str]| home.run(&[&["replay", "diff"], files].concat());
    diff(&["a", "b"]).exits(0).says("no difference");
    diff(&["a", "c"]).exits(1).says("seed: 1 against 2");
    diff(&["a"]).exits(1).says("name a second file");
}

#[test]
fn diff_explains_two_reports_or_one() {
    let (home, log) = (Home::new(), bot_match(GameId::MoleHole, 1, FRAMES));
    let sound = state_at(&log, 100).unwrap();
    let mut faulty = sound.clone();
    faulty.inject_fault(None);
    let witnesses = [sound, faulty].map(|state| Witness::here(state.bytes().to_vec()));
    let mut report = Report {
        log,
        frame: 100,
        seat: Seat::First,
        witnesses,
    };
    fs::write(home.path("host"), report.encode(0)).unwrap();
    report.seat = Seat::Second;
    fs::write(home.path("guest"), report.encode(0)).unwrap();
    let field = report.differences().remove(0);

    let both = home.run(&["replay", "diff", "host", "guest", "--json"]);
    let desync = both.exits(1).event("desync");
    assert_eq!(desync["frame"], 100);
    assert_eq!(desync["fields"], json!([field.path]));
    assert_eq!(desync["differences"][0]["values"], json!(field.values));
    assert_eq!(desync["seats"][0]["reproduced"], true);
    assert_eq!(desync["seats"][1]["reproduced"], false);

    let one = home.run(&["replay", "diff", "guest"]).exits(1);
    one.says("frame 100")
        .says(&field.to_string())
        .says(std::env::consts::ARCH);
}

#[test]
fn list_shows_what_is_in_the_home() {
    let home = Home::new();
    home.run(&["replay", "list"])
        .exits(0)
        .says("no replays yet");
    write(
        &home,
        "replays/final.replay",
        &[bot_match(GameId::Trial, 1, FRAMES)],
    );
    let listed = home.run(&["replay", "list", "--json"]).event("replay");
    assert_eq!(
        (&listed["frames"], &listed["kept"]),
        (&json!(FRAMES), &json!(true))
    );
}

#[cfg(unix)]
#[test]
fn list_shows_local_time() {
    let (home, log) = (Home::new(), bot_match(GameId::Trial, 1, 60));
    write(&home, "replays/final.replay", &[log]);
    for (zone, time) in [
        ("UTC0", "1970-01-02 00:00"),
        ("NST3:30", "1970-01-01 20:30"),
    ] {
        let output = home.command(&["replay", "list"]).env("TZ", zone).output();
        let listed = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(listed.starts_with(&format!("{time}  trial")), "{listed}");
    }
}

#[test]
fn list_names_the_winner_and_marks_an_abandoned_match() {
    let listed = |ending| {
        let (home, setup) = (Home::new(), Setup::new(GameId::MoleHole, 1));
        let mut log = MatchLog::new(setup, ["Pin".into(), "Pom".into()]);
        log.end(ending);
        write(&home, "replays/a.replay", &[log]);
        let event = home.run(&["replay", "list", "--json"]).event("replay");
        let verdict = [event["winner"].clone(), event["abandoned"].clone()];
        (verdict, home.run(&["replay", "list"]))
    };
    let (verdict, run) = listed(Ending::Forfeit(Seat::First));
    assert_eq!(verdict, [json!(1), json!(false)]);
    run.says("Pom wins");
    let (verdict, run) = listed(Ending::Abandoned);
    assert_eq!(verdict, [json!(null), json!(true)]);
    run.says("Abandoned");
}

#[cfg(unix)]
#[test]
fn a_file_name_can_not_drive_the_terminal() {
    let home = Home::new();
    let name = "replays/a\x1b[2J\n.replay";
    write(&home, name, &[bot_match(GameId::Trial, 1, 60)]);
    fs::write(home.path("replays/b\x1b[2J.replay"), "junk").unwrap();
    let listed = home.run(&["replay", "list"]).exits(0);
    let listed = listed.says(r"a\u{1b}[2J\n.replay").says(r"b\u{1b}[2J");
    let verified = home.run(&["replay", "verify", name, "c\x1b"]).exits(1);
    for run in [listed, verified] {
        assert!(!(run.stdout + &run.stderr).contains('\x1b'));
    }
    let event = home.run(&["replay", "list", "--json"]).event("replay");
    assert_eq!(event["file"], home.path(name).to_str().unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_is_lost_fails_the_command_but_a_closed_pipe_does_not() {
    let home = Home::new();
    write(
        &home,
        "replays/a.replay",
        &[bot_match(GameId::Trial, 1, 60)],
    );
    for arguments in [
        "replay dump replays/a.replay",
        "replay log replays/a.replay",
        "replay list --json",
        #[cfg(feature = "window")]
        "settings",
    ] {
        let mut command = home.command(&Vec::from_iter(arguments.split(' ')));
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command.stdout(full).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(said.contains("standard output can't be written"), "{said}");

        let (_, closed) = std::io::pipe().unwrap();
        assert!(command.stdout(closed).output().unwrap().status.success());
    }
}

#[test]
fn every_command_tells_of_all_four_players() {
    let (home, mut setup) = (Home::new(), Setup::new(GameId::GhostYard, 1));
    setup.set_players(4).unwrap();
    let log = bot_match_of(setup, MAX_FRAMES);
    let (file, last) = ("replays/four.replay", state_at(&log, log.frames()).unwrap());
    write(&home, file, std::slice::from_ref(&log));
    let run = |arguments: &[&str]| home.run(&[&["replay"], arguments].concat()).exits(0);

    let scores = json!(last.slot_scores());
    let verified = run(&["verify", file, "--json"]).event("verified");
    assert_eq!(
        (&verified["players"], &verified["scores"]),
        (&json!(4), &scores)
    );
    assert_eq!(verified["ranks"], json!(last.ranks().unwrap()));
    let listed = run(&["list", "--json"]).event("replay");
    assert_eq!(
        (&listed["names"][3], &listed["scores"]),
        (&json!("Bot 4"), &scores)
    );
    let state = run(&["dump", file, "--frame", "900", "--json"]).event("state");
    assert_eq!(state["inputs"], json!(log.slot_inputs(899).unwrap()));

    let [a, b, c, d] = [0, 1, 2, 3].map(|slot| last.slot_scores()[slot]);
    let in_words = format!("{a} to {b} to {c} to {d}");
    run(&["verify", file]).says(&in_words);
    run(&["list"]).says(&in_words);
    run(&["log", file])
        .says("Bot 3 against Bot 4.")
        .says("Bot 4 +")
        .says(&format!("The score is {in_words}."));

    write(&home, "two", &[bot_match(GameId::GhostYard, 1, FRAMES)]);
    let compared = home.run(&["replay", "diff", file, "two"]).exits(1);
    compared.says("tuning.players: 4 against 2");
}
