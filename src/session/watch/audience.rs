//! The host's side: feeds each spectator from the match's log, at that spectator's own pace.

use std::time::Duration;

use super::feed::{EarlierMatch, Feed, MAX_STRETCHES, Stretch};
use crate::net::{Link, PeerId};
use crate::replay::{CHUNK_FRAMES, MatchLog};
use crate::session::connection::Connection;
use crate::session::ledger::Ledger;
use crate::session::packing::PackedInputs;
use crate::sim::Seat;

const MAX_SPECTATORS: usize = 8;
/// Live frames go out ten times a second.
const LIVE_BATCH_FRAMES: u32 = 6;
/// A slow spectator gets no more until it has acknowledged some, so nothing piles up.
const MAX_IN_FLIGHT: usize = 12;
const DROPPED_AFTER: Duration = Duration::from_secs(15);

struct Spectator {
    peer: PeerId,
    connection: Connection,
    /// How many frames of the running match it has been sent, if it follows one.
    sent_frames: Option<u32>,
}

#[derive(Default)]
pub(in crate::session) struct Audience {
    spectators: Vec<Spectator>,
    dismissed: bool,
}

impl Audience {
    pub fn admit(&mut self, now: Duration, peer: PeerId, link: Box<dyn Link>) {
        if let Some(known) = self.spectators.iter_mut().find(|known| known.peer == peer) {
            known.connection.attach(now, link);
        } else if self.len() < MAX_SPECTATORS {
            self.spectators.push(Spectator {
                peer,
                connection: Connection::new(now, link),
                sent_frames: None,
            });
        }
    }

    /// Gives those who have gone.
    pub fn poll(&mut self, now: Duration, ledger: &Ledger) -> Vec<PeerId> {
        let stays = |spectator: &mut Spectator| {
            if self.dismissed {
                return spectator.connection.linger(now);
            }
            let is_sound = spectator.connection.receive(now).is_ok();
            spectator.feed(now, ledger);
            spectator.connection.keep_alive(now);
            is_sound
                && !spectator.connection.is_closed()
                && spectator.connection.silence(now) < DROPPED_AFTER
        };
        let gone = self
            .spectators
            .extract_if(.., |spectator| !stays(spectator));
        gone.map(|spectator| spectator.peer).collect()
    }

    /// Sends the rest of the match and a goodbye. Spectators are then dropped as they get it.
    pub fn dismiss(&mut self, now: Duration, ledger: &Ledger) {
        self.dismissed = true;
        for spectator in &mut self.spectators {
            spectator.feed(now, ledger);
            spectator.connection.send(now, &Feed::Bye);
        }
    }

    pub fn len(&self) -> usize {
        self.spectators.len()
    }

    pub fn is_empty(&self) -> bool {
        self.spectators.is_empty()
    }
}

impl Spectator {
    fn feed(&mut self, now: Duration, ledger: &Ledger) {
        let (Some(log), Some(programme)) = (&ledger.log, &ledger.programme) else {
            return;
        };
        if self.sent_frames.is_none() && log.ending().is_none() {
            let earlier = ledger.results.iter().map(|result| EarlierMatch {
                frames: result.frames,
                scores: result.scores,
                outcome: result.outcome,
                ending: result.ending,
                checksum: result.checksum,
            });
            let feed = Feed::Match {
                programme: programme.into(),
                earlier: earlier.collect(),
                names: log.names().clone(),
                seed: log.setup().seed(),
            };
            self.connection.send(now, &feed);
            self.sent_frames = Some(0);
        }
        let Some(sent) = &mut self.sent_frames else {
            return;
        };
        // A log that has ended is about to be replaced, so all of it goes now.
        let is_due = |sent: u32, in_flight| match log.ending() {
            Some(_) => sent < log.frames(),
            None => sent + LIVE_BATCH_FRAMES <= log.frames() && in_flight < MAX_IN_FLIGHT,
        };
        while is_due(*sent, self.connection.unacknowledged()) {
            let stretches = std::iter::from_fn(|| next_stretch(log, sent));
            self.connection
                .send(now, &Feed::Frames(stretches.take(MAX_STRETCHES).collect()));
        }
        if let Some(ending) = log.ending() {
            self.connection.send(now, &Feed::End(ending));
            self.sent_frames = None;
        }
    }
}

/// The frames from `sent` to the end of their chunk or of the log: where there is a checksum.
fn next_stretch(log: &MatchLog, sent: &mut u32) -> Option<Stretch> {
    let chunk = *sent / CHUNK_FRAMES;
    let end = ((chunk + 1) * CHUNK_FRAMES).min(log.frames());
    let frames = log
        .inputs()
        .get(*sent as usize..end as usize)
        .filter(|frames| !frames.is_empty())?;
    *sent = end;
    Some(Stretch {
        inputs: Seat::BOTH
            .map(|seat| PackedInputs::new(frames.iter().map(|inputs| inputs[seat.index()]))),
        checksum: log.checksums()[chunk as usize],
    })
}
