//! Verbena: three party games for two to four, on peer-to-peer rollback netcode.
//!
//! As a library it plays matches ([`sim`]), with bots if you like ([`bots`]), and writes and
//! verifies their files ([`replay`]). None of that needs the default features, which add the
//! program's window, sound and network. What these pages show keeps working in every later
//! release.
//!
//! ```
//! use verbena::bots::{Bot, Level};
//! use verbena::replay::{Ending, MatchLog, Replay};
//! use verbena::sim::{GameId, Seat, Setup};
//!
//! let setup = Setup::new(GameId::MoleHole, 7);
//! let mut bots = Seat::BOTH.map(|seat| Bot::new(setup.game(), Level::Easy, seat, 1));
//! let mut game = setup.start();
//! let mut log = MatchLog::new(setup, ["Left".into(), "Right".into()]);
//! while game.outcome().is_none() {
//!     let inputs = bots.each_mut().map(|bot| bot.input(&game, &game));
//!     game.step(inputs);
//!     log.push(inputs, game.checksum());
//! }
//! log.end(Ending::Played);
//!
//! let replay = Replay::from_bytes(&Replay::encode(&[log], 0))?;
//! let replayed = verbena::replay::verify(&replay.logs()[0])?;
//! assert_eq!(replayed.checksum(), game.checksum());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A party has slots in place of the two seats, and ranks in place of an outcome.
//!
//! ```
//! use verbena::bots::{Bot, Level};
//! use verbena::sim::{GameId, Setup, Slot};
//!
//! let mut setup = Setup::new(GameId::GhostYard, 7);
//! setup.set_players(4)?;
//! let mut bots = Slot::ALL.map(|slot| Bot::for_slot(setup.game(), Level::Easy, slot, 1));
//! let mut game = setup.start();
//! while game.ranks().is_none() {
//!     let inputs = bots.each_mut().map(|bot| bot.input(&game, &game));
//!     game.step_slots(&inputs);
//! }
//! assert!(game.ranks().is_some_and(|ranks| ranks.len() == 4 && ranks.contains(&1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Dead code is judged in the full desktop build, of which every other build uses a part.
#![cfg_attr(
    any(target_arch = "wasm32", not(feature = "sound")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "window")]
mod app;
pub mod bots;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desync;
#[doc(hidden)]
pub mod internals;
mod net;
mod people;
mod platform;
pub mod replay;
mod session;
pub mod sim;
