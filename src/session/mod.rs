//! Runs a game in time: on one machine, under rollback against a peer, or as a spectator.
//!
//! All three are a [`Session`], which is polled with the time and a [`Stage`] and never blocks. So
//! a window, a headless client and a test on a simulated link drive the same code.

mod api;
mod bot_stage;
mod connection;
mod exhibition;
mod ledger;
mod local;
mod metronome;
mod online;
mod packing;
mod plain;
mod programme;
mod rollback;
mod scene;
mod text;
mod watch;

pub use api::{LinkReport, Notice, Phase, Request, Role, Session};
pub use bot_stage::BotStage;
pub use connection::Connection;
pub use exhibition::{bot_match, bot_match_of};
pub use ledger::Recording;
pub use local::LocalSession;
pub use online::{OnlineSession, Profile};
pub use programme::{MatchResult, Programme, standings};
pub(crate) use rollback::GgrsConfig;
pub use rollback::MAX_INPUT_DELAY;
pub use rollback::Rollback;
pub use scene::{Certainty, Scene, Stage};
pub use text::{MAX_CHAT_CHARS, MAX_NAME_CHARS};
pub use watch::SpectatorSession;
