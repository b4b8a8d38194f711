//! The game's recorder and verifier as a bare wasm module, which `run.mjs` drives.
//!
//! Bytes cross one call at a time, so that neither side needs a pointer or generated bindings.

use std::cell::RefCell;
use std::collections::VecDeque;

use serde_json::json;
use verbena::replay::Replay;
use verbena::internals::session::bot_match_of;
use verbena::sim::{GameId, MAX_FRAMES, Setup};

thread_local! {
    /// A file on its way in, or a file or an answer on its way out.
    static TRAY: RefCell<VecDeque<u8>> = const { RefCell::new(VecDeque::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn put(byte: u8) {
    TRAY.with_borrow_mut(|tray| tray.push_back(byte));
}

/// The next byte, or -1 when there is none.
#[unsafe(no_mangle)]
extern "C" fn take() -> i32 {
    TRAY.with_borrow_mut(|tray| tray.pop_front().map_or(-1, i32::from))
}

/// Leaves the file of a bot match of every game for two, and of Ghost Yard for four.
#[unsafe(no_mangle)]
extern "C" fn record(seed: u32) {
    let setup = |&game| Setup::new(game, seed.into());
    let mut party = setup(&GameId::GhostYard);
    party.set_players(4).expect("Ghost Yard takes four");
    let setups = GameId::ALL.iter().map(setup).chain([party]);
    let logs = Vec::from_iter(setups.map(|setup| bot_match_of(setup, MAX_FRAMES)));
    TRAY.set(Replay::encode(&logs, 0).into());
}

/// Takes a file, and leaves a JSON array of its matches, or of the error.
#[unsafe(no_mangle)]
extern "C" fn verify() {
    let failed =
        |error: &dyn std::error::Error| json!({"event": "error", "message": error.to_string()});
    let events = match Replay::from_bytes(&Vec::from(TRAY.take())) {
        Ok(replay) => Vec::from_iter(replay.verify().map(|result| match result {
            Ok(last) => json!({
                "event": "verified", "game": last.name(), "frames": last.frame(),
                "checksum": last.checksum().to_string(),
            }),
            Err(mismatch) => failed(&mismatch),
        })),
        Err(error) => vec![failed(&error)],
    };
    TRAY.set(json!(events).to_string().into_bytes().into());
}
