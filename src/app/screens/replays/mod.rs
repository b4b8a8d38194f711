//! Past matches: the list of them, and the viewer.

mod list;
mod timeline;
mod viewer;

use std::sync::Arc;

pub use list::ReplayList;
pub use viewer::ReplayViewer;

use crate::app::gallery::Exhibit;
use crate::app::prelude::*;
use crate::platform::MemoryFolder;
use crate::replay::{Library, ReadError, Recorder};
use crate::session::bot_match_of;
use crate::sim::FRAMES_PER_SECOND;

/// Frames as minutes and seconds.
fn clock(frames: u32) -> String {
    let seconds = frames / FRAMES_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn why_unreadable(error: &ReadError) -> Phrase {
    match error {
        ReadError::Empty | ReadError::Truncated => tr!("replays-empty-file"),
        ReadError::Foreign => tr!("replays-foreign"),
        ReadError::Newer(_) | ReadError::Seats(_) | ReadError::Setup(_) => {
            tr!("replays-other-version")
        }
        ReadError::Altered(_) | ReadError::Malformed { .. } => tr!("replays-damaged"),
        ReadError::Storage(error) => error.to_string().into(),
    }
}

/// A library in memory, with so many frames of a full bot match of each game.
fn sample_library(frames: u32) -> Library {
    let folder = Arc::new(MemoryFolder::default());
    for &game in GameId::ALL {
        let mut setup = Setup::new(game, 7);
        (setup.set_players(game.max_players())).expect("the game says that it takes so many");
        Recorder::in_folder(folder.clone())
            .follow(&bot_match_of(setup, frames))
            .expect("memory can be written");
    }
    Library::new(folder)
}

/// The sample MoleHole match in the viewer.
fn sample_viewer() -> ReplayViewer {
    viewer_of(GameId::MoleHole, 1500)
}

fn viewer_of(game: GameId, frames: u32) -> ReplayViewer {
    let library = sample_library(frames);
    let entries = library.list().expect("memory can be read");
    let entry = entries
        .iter()
        .find(|entry| entry.name.contains(game.name()));
    let replay = entry.and_then(|entry| library.load(&entry.name).ok());
    ReplayViewer::new(&replay.expect("it was just recorded"), &Default::default())
        .expect("it plays as it was recorded")
}

/// The list and the viewer, for the gallery.
pub fn exhibits() -> Vec<Exhibit> {
    vec![
        Exhibit::new("replays", || ReplayList::new(sample_library(1500))),
        Exhibit::new("replay", sample_viewer).after(&[
            Key(KeyCode::Enter),
            Key(KeyCode::PageDown),
            Key(KeyCode::PageDown),
            Key(KeyCode::PageDown),
        ]),
        Exhibit::new("replay-party", || viewer_of(GameId::GhostYard, 6000)).after(&[
            Key(KeyCode::Enter),
            Key(KeyCode::PageDown),
            Key(KeyCode::PageDown),
        ]),
    ]
}
