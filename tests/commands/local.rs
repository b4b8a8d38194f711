//! `verbena local --headless`.

use crate::home::Home;

#[test]
fn a_cup_is_one_replay_that_verifies_to_the_checksums_it_finished_on() {
    let home = Home::new();
    let arguments = [
        "local",
        "--headless",
        "--game",
        "cup",
        "--frames",
        "900",
        "--record",
        "cup.replay",
        "--json",
    ];
    let finished = home.run(&arguments).exits(0).events("finished");
    let games: Vec<_> = finished.iter().map(|event| &event["game"]).collect();
    assert_eq!(games, ["molehole", "ghost-yard", "trial"]);
    let verified = home
        .run(&["replay", "verify", "cup.replay", "--json"])
        .exits(0)
        .events("verified");
    assert_eq!(
        verified.last().unwrap()["checksum"],
        finished[2]["checksum"]
    );
}

#[test]
fn a_seed_names_a_match_and_an_option_changes_it() {
    let home = Home::new();
    let checksum = |extra: &[&str]| {
        let arguments = [&["local", "--headless", "--frames", "900", "--json"], extra].concat();
        home.run(&arguments).exits(0).event("finished")["checksum"].clone()
    };
    let first = checksum(&["--seed", "1"]);
    assert_eq!(first, checksum(&["--seed", "1"]));
    assert_ne!(first, checksum(&["--seed", "2"]));
    assert_ne!(
        first,
        checksum(&["--seed", "1", "--option", "format=classic"])
    );
}

#[test]
fn wrong_usage_exits_2_and_says_what_would_be_right() {
    let home = Home::new();
    let local = |extra: &[&str]| home.run(&[&["local", "--headless"], extra].concat());
    local(&["--game", "chess"]).exits(2).says("ghost-yard");
    local(&["--option", "format=odd"]).exits(2).says("classic");
    let no_such_board = local(&["--game", "cup", "--option", "board=moon"]);
    no_such_board
        .exits(2)
        .says("beach")
        .says("pond")
        .says("lake");
    local(&["--option", "gravity=1"]).exits(2).says("format");
    local(&["--p1", "mouse"]).exits(2).says("must be bots");
    let three = |extra: &[&str]| local(&[&["--p3", "bot"], extra].concat()).exits(2);
    three(&["--option", "format=classic"]).says("are for two");
    three(&["--option", "players=4"]).says("--p4");
    three(&["--game", "trial", "--option", "survivors=second"]).says("does nothing");
    let duel = ["--game", "ghost-yard", "--option", "length=short"];
    local(&duel).exits(2).says("format=party");
}

#[test]
fn four_bots_play_ghost_yard_to_a_ranking() {
    let arguments = "local --headless --json --game ghost-yard --seed 1 --p1 bot:hard --p3 bot:easy --p4 bot --option length=short";
    let run = Home::new()
        .run(&Vec::from_iter(arguments.split(' ')))
        .exits(0);
    assert_eq!(
        run.event("started")["seats"],
        serde_json::json!([0, 1, 2, 3])
    );
    let finished = run.event("finished");
    let [scores, ranks] = ["scores", "ranks"].map(|it| finished[it].as_array().unwrap());
    assert_eq!((&finished["game"], scores.len()), (&"ghost-yard".into(), 4));
    let best = scores.iter().map(|score| score.as_i64()).max().unwrap();
    for (score, rank) in scores.iter().zip(ranks) {
        assert!(*rank != 1 || score.as_i64() == best, "{finished}");
    }
}

#[test]
fn a_choice_in_a_cup_is_for_every_game_that_offers_it() {
    let checksums = |options: &str| {
        let line = format!("local --headless --json --game cup --seed 1 --p3 bot{options}");
        let run = Home::new().run(&Vec::from_iter(line.split(' '))).exits(0);
        Vec::from_iter(
            run.events("finished")
                .iter()
                .map(|it| it["checksum"].clone()),
        )
    };
    let usual = checksums("");
    let changed = |options| {
        let pairs = usual.iter().zip(checksums(options));
        Vec::from_iter(pairs.map(|(usual, other)| *usual != other))
    };
    assert_eq!(changed(" --option length=short"), [true; 3]);
    assert_eq!(changed(" --option board=pond"), [false, true, false]);
}

#[test]
fn a_side_that_wins_together_is_no_draw() {
    let line = "local --headless --game trial --seed 1 --option length=short --p1 bot:hard --p2 bot:hard --p3 bot:easy";
    let run = Home::new().run(&Vec::from_iter(line.split(' '))).exits(0);
    run.says("Hard bot (player 1) and Hard bot (player 2) win");
}

#[test]
fn with_no_display_the_message_points_to_headless() {
    let run = Home::new()
        .run(&["local", "--json"])
        .exits(1)
        .says("--headless");
    assert_eq!(run.event("error")["kind"], "no-display");
}
