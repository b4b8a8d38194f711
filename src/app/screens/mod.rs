//! The app's pages, and the parts that several of them share.

mod avatar;
pub(super) mod chat;
#[cfg(test)]
mod fair_tests;
pub mod fairground;
mod game_choice;
pub mod manual;
pub mod net_words;
pub mod night;
pub mod online;
mod options;
mod person_form;
pub mod play;
pub mod records;
pub mod replays;
pub mod results;
pub mod scenery;
mod servers;
pub mod settings;
pub mod story;
pub mod title;
