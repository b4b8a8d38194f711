//! Replays of bot matches, for the gallery and for tests.

use std::sync::Arc;

use super::ReplayViewer;
use crate::platform::MemoryFolder;
use crate::replay::{Library, Recorder};
use crate::session::bot_match_of;
use crate::sim::{GameId, Setup};

/// A library in memory, with so many frames of a full bot match of each game.
pub fn sample_library(frames: u32) -> Library {
    let folder = Arc::new(MemoryFolder::default());
    for &game in GameId::ALL {
        let mut setup = Setup::new(game, 7);
        (setup.set_players(crate::sim::MAX_SLOTS)).expect("every game takes four");
        Recorder::in_folder(folder.clone())
            .follow(&bot_match_of(setup, frames))
            .expect("memory can be written");
    }
    Library::new(folder)
}

/// The sample MoleHole match in the viewer.
pub fn sample_viewer() -> ReplayViewer {
    viewer_of(GameId::MoleHole, 1500)
}

/// So many frames of that match of a game, in the viewer.
pub fn viewer_of(game: GameId, frames: u32) -> ReplayViewer {
    let library = sample_library(frames);
    let entries = library.list().expect("memory can be read");
    let entry = entries
        .iter()
        .find(|entry| entry.name.contains(game.name()));
    let replay = entry.and_then(|entry| library.load(&entry.name).ok());
    ReplayViewer::new(&replay.expect("it was just recorded"), &Default::default())
        .expect("it plays as it was recorded")
}
