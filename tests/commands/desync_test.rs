//! `verbena desync-test`.

use verbena::sim::GameId;

use crate::home::{Home, Run};

fn desync_test(home: &Home, options: &str) -> Run {
    let words = ["desync-test", "--json"].into_iter();
    home.run(&Vec::from_iter(words.chain(options.split_whitespace())))
}

#[test]
fn a_whole_match_of_every_game_has_no_desync() {
    let run = desync_test(&Home::new(), "--matches 3 --seed 7").exits(0);
    let summary = run.event("summary");
    assert_eq!(
        (&summary["matches"], &summary["desyncs"]),
        (&3.into(), &0.into())
    );
    assert!(summary["rollbacks"].as_u64().unwrap() > 100);
    let coverage = run.events("coverage");
    assert_eq!(coverage.len(), GameId::ALL.len());
    for game in coverage {
        let mut reached = game["reached"].as_object().unwrap().values();
        assert!(reached.any(|matches| matches == 1), "{game}");
    }
}

#[test]
fn every_party_plays_every_board_with_no_desync() {
    for (seed, (game, board, players)) in crate::parties().enumerate() {
        let options = format!(
            "--game {game} --players {players} --option format=party --option board={board} \
             --matches 1 --seed {seed} --frames 1500"
        );
        let summary = desync_test(&Home::new(), &options)
            .exits(0)
            .event("summary");
        assert_eq!(summary["matches"], 1, "{options}");
    }
}

#[test]
fn an_injected_fault_is_named_reproduced_and_reported() {
    let home = Home::new();
    for game in GameId::ALL {
        let options = format!("--game {game} --seed 5 --rtt 120 --loss 7.5 --frames 300");
        let run = desync_test(&home, &format!("{options} --inject-fault 200")).exits(1);
        let desync = run.event("desync");
        assert_eq!(desync["frame"], 200);
        assert_eq!(desync["fields"].as_array().unwrap().len(), 1);
        assert_eq!(run.event("summary")["desyncs"], 1);

        let command = desync["command"].as_str().unwrap();
        let again = desync_test(&home, command.strip_prefix("verbena desync-test").unwrap());
        assert_eq!(again.event("desync")["differences"], desync["differences"]);
        assert_eq!(
            again.event("summary")["rollbacks"],
            run.event("summary")["rollbacks"]
        );

        let report = desync["report"].as_str().unwrap();
        let diff = home.run(&["replay", "diff", report, "--json"]);
        assert_eq!(diff.event("desync")["differences"], desync["differences"]);
    }
}

#[test]
fn a_fault_that_can_not_happen_is_no_pass() {
    let run = |options| desync_test(&Home::new(), options).exits(1);
    run("--matches 1 --frames 10 --inject-fault 11").says("no fault was caught");
    run("--inject-fault 5 --fault-byte 999999").says("no byte 999999");
}

#[test]
fn a_long_run_that_misses_a_milestone_fails_and_a_short_one_does_not() {
    let run = |matches| {
        desync_test(
            &Home::new(),
            &format!("--game trial --frames 1 --rtt 0 {matches}"),
        )
    };
    run("--matches 3").exits(0);
    assert_eq!(
        run("--matches 1000").exits(1).event("error")["kind"],
        "not-reached"
    );
}

#[test]
fn impossible_settings_are_wrong_usage() {
    for options in [
        "--loss 101",
        "--loss NaN",
        "--matches 0",
        "--game chess",
        "--option board=moon",
        "--players 3 --option format=classic",
        "--fault-byte 1",
    ] {
        desync_test(&Home::new(), options).exits(2);
    }
}

#[test]
fn a_fault_in_the_handover_is_caught_by_a_command_that_passes_without_it() {
    let home = Home::new();
    let options = "--players 4 --churn --frames 1500 --inject-handover-fault unacknowledged";
    let run = desync_test(&home, options).exits(1);
    let message = run.event("error")["message"].as_str().unwrap().to_owned();
    let (_, again) = message.split_once("verbena desync-test").unwrap();
    desync_test(&home, again).exits(1).says("back");
    let (sound, _) = again.split_once("--inject-handover-fault").unwrap();
    let summary = desync_test(&home, sound).exits(0).event("summary");
    assert!(summary["handovers"].as_u64().unwrap() > 0, "{summary}");
}
