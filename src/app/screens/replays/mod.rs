//! Past matches: the list of them, and the viewer.

mod layout;
mod list;
pub mod samples;
mod timeline;
mod viewer;

pub use list::ReplayList;
pub use viewer::ReplayViewer;

use crate::app::prelude::*;
use crate::replay::ReadError;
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
