//! The `verbena` program as a script sees it, with no display, network or other program needed.

mod balance;
mod desync_test;
mod golden;
mod home;
mod layout;
mod local;
mod night;
mod recording;
mod replay;
mod replay_log;

use verbena::sim::{GameId, MAX_SLOTS};

/// Each game, on each of its boards, for each number of players.
fn parties() -> impl Iterator<Item = (GameId, &'static str, usize)> {
    GameId::ALL.iter().flat_map(|&game| {
        let option = game.options().iter().find(|it| it.field == "board");
        let boards = option.unwrap().choices.iter().filter(|&&it| it != "random");
        boards.flat_map(move |&board| (2..=MAX_SLOTS).map(move |players| (game, board, players)))
    })
}
