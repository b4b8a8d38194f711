//! The list of replays and the viewer, in the gallery.

use super::GalleryScene;
use crate::app::prelude::*;
use crate::app::screens::replays::ReplayList;
use crate::app::screens::replays::samples::{sample_library, sample_viewer, viewer_of};

pub fn all() -> Vec<GalleryScene> {
    vec![
        GalleryScene::new("replays", || ReplayList::new(sample_library(1500))),
        GalleryScene::new("replay", sample_viewer).after(&[
            Key(KeyCode::Enter),
            Key(KeyCode::PageDown),
            Key(KeyCode::PageDown),
            Key(KeyCode::PageDown),
        ]),
        GalleryScene::new("replay-party", || viewer_of(GameId::GhostYard, 6000)).after(&[
            Key(KeyCode::Enter),
            Key(KeyCode::PageDown),
            Key(KeyCode::PageDown),
        ]),
    ]
}
