//! Headless players with bots, meeting over real WebRTC in the lab.

mod bad_input;
mod comeback;
mod doctor;
mod lobby_client;
mod long_code;
mod networks;
mod night;
mod party;
mod reach;
mod released;
mod rooms;
mod routers;
mod secrecy;
mod several_guests;
mod survive;
mod windows;

use serde_json::Value;

use crate::lab::{Machine, Program};

/// Two seconds of play.
const SHORT: u32 = 120;
/// Long enough for a test to do something mid-match, even on a slow machine.
const LONG: u32 = 600;
/// For matches that a test ends itself.
const ENDLESS: u32 = 10_000;

struct Match {
    host: Program,
    guest: Program,
    code: String,
}

impl Match {
    /// Starts a match of `frames` frames. Both players are given `options`.
    fn start(host: &Machine, guest: &Machine, frames: u32, options: &str) -> Self {
        Self::start_with(host, guest, frames, options, options)
    }

    /// The same under a long code.
    fn start_anywhere(host: &Machine, guest: &Machine, frames: u32, options: &str) -> Self {
        Self::start_with(
            host,
            guest,
            frames,
            &format!("--internet {options}"),
            options,
        )
    }

    fn start_with(host: &Machine, guest: &Machine, frames: u32, hosts: &str, guests: &str) -> Self {
        Self::join(
            host.player(&format!("host --frames {frames} {hosts}")),
            guest,
            guests,
        )
    }

    /// Joins the room that `host` is opening, and waits for play to start.
    fn join(mut host: Program, guest: &Machine, options: &str) -> Self {
        let code = host.text("room", "code");
        let guest = guest.player(&format!("join {code} {options}"));
        Self { host, guest, code }.started()
    }

    fn started(mut self) -> Self {
        assert_eq!(self.guest.event("started")["seat"], 1);
        assert_eq!(self.host.event("started")["seat"], 0);
        self
    }

    /// Waits for both players to finish alike, and gives the host's results.
    #[track_caller]
    fn all_results(&mut self) -> Vec<Value> {
        let (ours, theirs) = (
            self.host.exits(0, "finished"),
            self.guest.exits(0, "finished"),
        );
        assert_eq!(ours.len(), theirs.len());
        for (ours, theirs) in ours.iter().zip(&theirs) {
            assert!(ours["checksum"].is_string());
            for field in ["game", "frames", "scores", "winner", "checksum"] {
                assert_eq!(ours[field], theirs[field], "{field}");
            }
        }
        ours
    }

    /// Waits for a single match of `frames` frames, which both must have ended by this way.
    #[track_caller]
    fn ends_by(&mut self, frames: u32, path: &str, transport: &str) -> Value {
        let result = self.result(frames);
        for result in [&result, &self.guest.exits(0, "finished")[0]] {
            assert_eq!(
                (&result["path"], &result["transport"]),
                (&path.into(), &transport.into())
            );
        }
        result
    }

    /// The same for a single match, which must have lasted `frames` frames.
    #[track_caller]
    fn result(&mut self, frames: u32) -> Value {
        let [result] = self.all_results().try_into().unwrap();
        assert_eq!(result["frames"], frames);
        result
    }
}
