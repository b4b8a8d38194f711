//! `verbena replay log`.

use serde_json::Value;

use crate::home::Home;

/// Records a match between two bots, and gives its `finished` event.
fn record(home: &Home, game: &str, more: &[&str]) -> Value {
    let bots = ["--p1", "bot:normal", "--p2", "bot:normal", "--seed", "4"];
    let local = [
        "local",
        "--headless",
        "--json",
        "--record",
        "match.replay",
        "--game",
        game,
    ];
    home.run(&[&local[..], &bots, more].concat())
        .exits(0)
        .event("finished")
}

#[test]
fn the_trial_is_told_turn_by_turn_to_its_real_ending() {
    let home = Home::new();
    let finished = record(&home, "trial", &[]);
    let side = ["(survivors)", "(spooks)"][finished["winner"].as_u64().unwrap() as usize];
    let scores = &finished["scores"];
    let run = home.run(&["replay", "log", "match.replay"]).exits(0);
    run.says("Leader takes the ")
        .says("Round 2\n")
        .says(" generator is repaired by ")
        .says(&format!(
            "{side} wins. The score is {} to {}.\n",
            scores[0], scores[1]
        ));
}

#[test]
fn a_party_of_the_trial_is_told_with_its_sides_its_board_and_each_mover() {
    let home = Home::new();
    let party = "--p3 bot:easy --p4 bot:easy --option teams=crossed --option board=lake";
    let finished = record(&home, "trial", &Vec::from_iter(party.split(' ')));
    let lines = home.run(&["replay", "log", "match.replay", "--json"]);
    let lines = lines.exits(0).events("log");
    let lines = Vec::from_iter(lines.iter().map(|line| line["text"].as_str().unwrap()));

    let sides = lines[0].strip_prefix("trial: ").unwrap();
    let (first, second) = sides.trim_end_matches('.').split_once(" against ").unwrap();
    assert_eq!(first.matches("(spooks)").count(), 0, "{sides}");
    assert_eq!(second.matches("(spooks)").count(), 2, "{sides}");
    assert_eq!(lines[1..3], ["The board is the lake.", "Round 1"]);
    let opener = first.split_once(" (").unwrap().0;
    assert!(
        lines[3].starts_with(&format!("  {opener}: ")),
        "{}",
        lines[3]
    );
    assert!(lines.iter().any(|line| line.contains("Island")));

    let winners = if finished["ranks"][0] == 1 {
        first
    } else {
        second
    };
    let scores = &finished["scores"];
    let ending = format!(
        "{winners} win together. The score is {} to {}.",
        scores[0], scores[1]
    );
    assert_eq!(lines.last(), Some(&&*ending));
}

#[test]
fn another_game_is_told_by_its_changes_of_score() {
    let home = Home::new();
    let finished = record(&home, "molehole", &["--frames", "1500"]);
    let lines = home
        .run(&["replay", "log", "match.replay", "--json"])
        .exits(0)
        .events("log");
    let [_, moments @ .., last] = &lines[..] else {
        panic!("{lines:?}")
    };
    assert!(
        moments
            .windows(2)
            .all(|pair| pair[0]["scores"] != pair[1]["scores"])
    );
    assert_eq!(moments.last().unwrap()["scores"], finished["scores"]);
    assert_eq!(last["frame"], 1500);
}

#[test]
fn a_file_that_is_no_replay_is_refused() {
    let home = Home::new();
    std::fs::write(home.path("notes.txt"), "Round 1").unwrap();
    let error = home
        .run(&["replay", "log", "notes.txt", "--json"])
        .exits(1)
        .event("error");
    assert_eq!(error["kind"], "bad-file");
}
