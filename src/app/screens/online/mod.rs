//! The screens of online play: the ways to meet, the wait for a rival, the lobby, and what is laid
//! over a match.

mod chat;
mod checkup;
mod companion;
mod contest;
mod exhibits;
mod gauges;
mod join;
mod lobby;
mod meeting;
mod menu;
mod other_ways;
mod plan;
mod poster;
mod words;

pub use companion::Companion;
pub use exhibits::exhibits;
#[cfg(target_arch = "wasm32")]
pub use join::Linked;
pub use meeting::Meeting;
pub use menu::OnlineMenu;
pub use plan::{Plan, Way};
