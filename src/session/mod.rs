//! Runs a game in time, on one machine or under rollback.

mod scene;

pub use scene::{Certainty, Scene, Stage};
