//! The app's pages.

#[cfg(test)]
mod fair_tests;
pub mod fairground;
pub mod manual;
pub mod online;
pub mod play;
pub mod replays;
pub mod results;
pub mod scenery;
pub mod seats;
pub mod settings;
pub mod story;
pub mod title;
