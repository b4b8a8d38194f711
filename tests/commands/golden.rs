//! Replays that were recorded once must keep playing. `tests/cross` plays them on other machines.

use std::fs;

use verbena::sim::GameId;

use crate::home::Home;

#[test]
fn every_rules_version_of_every_game_has_a_golden_replay_that_verifies() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let paths = Vec::from_iter(paths.filter(|path| path.extension() == Some("replay".as_ref())));
    let mut arguments = vec!["replay", "verify", "--json"];
    arguments.extend(paths.iter().map(|path| path.to_str().unwrap()));

    let run = Home::new().run(&arguments);
    let advice = "see \"Changing a game's rules\" in docs/replays.md";
    assert_eq!(run.status, 0, "{}{advice}", run.stderr);
    let verified = run.events("verified");
    for game in GameId::ALL {
        for version in 1..=game.rules_version() {
            let mut of_the_game = verified.iter().filter(|it| it["game"] == game.name());
            let found = of_the_game.any(|it| it["rules_version"] == version);
            assert!(found, "no replay of {game} version {version}: {advice}");
        }
    }
}
