//! Replays that were recorded once must keep playing. `tests/cross` plays them on other machines.

use std::fs;

use sha2::{Digest, Sha256};
use verbena::replay::{Ending, Replay};
use verbena::sim::GameId;

use crate::home::Home;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");

#[test]
fn a_released_replay_is_never_recorded_again() {
    let sums = include_str!("../golden/released.sha256");
    assert!(!sums.is_empty());
    for line in sums.lines() {
        let (released, name) = line.split_once("  ").unwrap();
        let hash = Sha256::digest(fs::read(format!("{FOLDER}/{name}")).expect(name));
        let hash = String::from_iter(hash.iter().map(|byte| format!("{byte:02x}")));
        assert_eq!(hash, released, "{name} must stay as it was released");
    }
}

#[test]
fn every_rules_version_of_every_game_has_a_golden_replay_that_verifies() {
    let paths = fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().path());
    let paths = Vec::from_iter(paths.filter(|path| path.extension() == Some("replay".as_ref())));
    let mut arguments = vec!["replay", "verify", "--json"];
    arguments.extend(paths.iter().map(|path| path.to_str().unwrap()));

    let run = Home::new().run(&arguments);
    let advice = "see \"Changing a game's rules\" in docs/replays.md";
    assert_eq!(run.status, 0, "{}{advice}", run.stderr);
    let verified = run.events("verified");
    for game in GameId::ALL {
        for version in game.rules_versions() {
            let mut of_the_game = verified.iter().filter(|it| it["game"] == game.name());
            let found = of_the_game.any(|it| it["rules_version"] == version);
            assert!(found, "no replay of {game} version {version}: {advice}");
        }
    }
}

#[test]
fn every_party_has_a_whole_golden_match_on_every_board() {
    for (game, board, players) in crate::parties() {
        let name = format!("{game}-2-{board}-{players}.replay");
        let file = fs::read(format!("{FOLDER}/{name}")).expect(&name);
        let replay = Replay::from_bytes(&file).unwrap();
        let log = &replay.logs()[0];
        let mut wanted = log.setup().clone();
        wanted.choose("format", "party").unwrap();
        wanted.choose("board", board).unwrap();
        wanted.set_players(players).unwrap();
        assert_eq!((log.setup().game(), log.setup()), (game, &wanted), "{name}");
        assert_eq!(log.ending(), Some(Ending::Played), "{name}");
    }
}
