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

#[test]
fn a_night_is_measured_by_its_length_and_by_who_can_win_it() {
    let rows = Home::new().run(&["balance", "--game", "night", "--matches", "1", "--json"]);
    let [open, hard, shortest, longest] = rows.events("balance").try_into().unwrap();
    assert_eq!(
        [&open["min"], &hard["min"], &hard["max"]],
        [60.0, 45.0, 75.0]
    );
    assert_eq!([&shortest["holds"], &longest["holds"]], [true, true]);
}
