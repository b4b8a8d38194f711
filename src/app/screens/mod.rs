//! The app's pages, and the parts that several of them share.

pub(super) mod chat;
#[cfg(test)]
mod fair_tests;
pub mod fairground;
mod game_choice;
pub mod manual;
pub mod net_words;
pub mod online;
mod options;
pub mod play;
pub mod replays;
pub mod results;
pub mod scenery;
mod servers;
pub mod settings;
pub mod story;
pub mod title;
