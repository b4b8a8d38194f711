//! `verbena balance`.

use verbena::sim::GameId;

use crate::home::Home;

#[test]
fn a_number_of_players_chooses_its_rows_of_every_game() {
    let home = Home::new();
    // One match is too few for the targets to hold, so the status says nothing.
    let rows = home.run(&["balance", "--players", "3", "--matches", "1", "--json"]);
    let rows = rows.events("balance");
    assert!(rows.iter().all(|row| row["players"] == 3));
    for game in GameId::ALL {
        assert!(rows.iter().any(|row| row["game"] == game.name()), "{game}");
    }
    home.run(&["balance", "--players", "5"]).exits(2);
}
