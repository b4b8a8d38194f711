//! The menus of online play: the ways to meet, the check of the connection, and the lobby.

pub mod checkup;
pub mod join;
pub mod lobby;
mod menu;
pub mod other_ways;

pub use menu::OnlineMenu;
