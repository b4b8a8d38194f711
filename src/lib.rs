//! Verbena: three two-player party games on peer-to-peer rollback netcode.
//!
//! One frame's way is device or bot → [`sim::Input`] → [`session`] → [`sim::Game::step`] → state
//! → view. Local, online, replay and test play differ only in where the inputs come from.
//!
//! Without the default features the library has no window, sound or network, so that replays can
//! be verified on any target.

// A page has no command line, which is all that uses the gallery and the doctor's probes.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
pub mod app;
pub mod bots;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
pub mod desync;
pub mod net;
pub mod platform;
pub mod replay;
pub mod session;
pub mod sim;
