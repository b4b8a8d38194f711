//! `verbena balance`.

use crate::home::Home;

#[test]
fn a_number_of_players_chooses_the_games_that_take_it() {
    let home = Home::new();
    // One match is too few for the targets to hold, so the status says nothing.
    let rows = home.run(&["balance", "--players", "3", "--matches", "1", "--json"]);
    let rows = rows.events("balance");
    assert!(!rows.is_empty());
    assert!(
        rows.iter()
            .all(|row| row["players"] == 3 && row["game"] == "ghost-yard")
    );

    let refused = home.run(&["balance", "--game", "trial", "--players", "3"]);
    refused.exits(2).says("trial is for 2 players, not 3");
}
