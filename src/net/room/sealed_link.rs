//! A link through a room's websocket, sealed so that the server reads and alters nothing.
//!
//! The server may drop a frame, and a socket may be replaced. So each frame's nonce counts all
//! frames, against replays, and the reliable ones before it, which shows when one of those is lost.

use std::sync::Arc;
use std::time::Duration;

use snow::StatelessTransportState;
use verbena_signaling::protocol::SeatId;

use crate::net::unread::Unread;
use crate::net::{Channel, Link, MAX_MESSAGE_BYTES, Path, Transport};
use crate::platform::Shared;

/// Sends a frame to a seat.
#[cfg(not(target_arch = "wasm32"))]
pub type Outlet = Arc<dyn Fn(SeatId, &[u8]) + Send + Sync>;
#[cfg(target_arch = "wasm32")]
pub type Outlet = Arc<dyn Fn(SeatId, &[u8])>;

/// The first byte of a sealed frame.
pub const SEALED: u8 = 0;
/// Longer messages go in parts, to stay well within a server's limit on a message.
const PART_BYTES: usize = 2048;
const SEAL_BYTES: usize = 16;

/// The first byte inside the seal.
mod tag {
    pub const DATAGRAM: u8 = 0;
    pub const PART: u8 = 1;
    pub const LAST_PART: u8 = 2;
    pub const FAREWELL: u8 = 3;
}

#[derive(Clone, Copy, Default)]
struct Counts {
    parts: u32,
    frames: u32,
}

impl Counts {
    fn nonce(self) -> u64 {
        u64::from(self.parts) << 32 | u64::from(self.frames)
    }
}

/// What a frame turned out to be.
#[derive(Debug, PartialEq, Eq)]
pub enum Reading {
    Sound,
    /// Not of this link, or heard before.
    Foreign,
    /// A reliable part before it was lost, so only a new link can go on.
    AfterGap,
}

struct State {
    cipher: StatelessTransportState,
    sent: Counts,
    heard: Counts,
    parts: Vec<u8>,
    unread: Unread,
}

/// The room's end of a link, which feeds it. Dropping it ends the link.
pub struct LinkInbox(Shared<State>);

impl LinkInbox {
    pub fn new(cipher: StatelessTransportState) -> Self {
        Self(Shared::new(State {
            cipher,
            sent: Counts::default(),
            heard: Counts::default(),
            parts: Vec::new(),
            unread: Unread::default(),
        }))
    }

    /// The session's end.
    pub fn link(&self, outlet: &Outlet, to: SeatId, path: Path) -> Box<dyn Link> {
        Box::new(SealedLink {
            state: self.0.clone(),
            outlet: outlet.clone(),
            to,
            path,
        })
    }

    /// Takes what followed [`SEALED`].
    pub fn read(&self, frame: &[u8]) -> Reading {
        let state = &mut *self.0.lock();
        let Some((&nonce, sealed)) = frame.split_first_chunk() else {
            return Reading::Foreign;
        };
        let nonce = u64::from_be_bytes(nonce);
        let (parts, frames) = ((nonce >> 32) as u32, nonce as u32);
        let mut plain = vec![0; sealed.len()];
        let opened = state.cipher.read_message(nonce, sealed, &mut plain);
        let Some([tag, body @ ..]) = opened.ok().map(|length| &plain[..length]) else {
            return Reading::Foreign;
        };
        if frames <= state.heard.frames {
            return Reading::Foreign;
        }
        if parts != state.heard.parts {
            return Reading::AfterGap;
        }
        state.heard.frames = frames;
        match *tag {
            tag::DATAGRAM => state.unread.push(Channel::Unreliable, body),
            tag::PART | tag::LAST_PART => {
                state.heard.parts = parts.wrapping_add(1);
                state.parts.extend(body);
                // One byte too many is enough to have the message dropped.
                state.parts.truncate(MAX_MESSAGE_BYTES + 1);
                if *tag == tag::LAST_PART {
                    state
                        .unread
                        .push(Channel::Reliable, &std::mem::take(&mut state.parts));
                }
            }
            tag::FAREWELL => state.unread.ended = true,
            _ => {}
        }
        Reading::Sound
    }
}

impl Drop for LinkInbox {
    fn drop(&mut self) {
        self.0.lock().unread.ended = true;
    }
}

struct SealedLink {
    state: Shared<State>,
    outlet: Outlet,
    to: SeatId,
    path: Path,
}

impl SealedLink {
    fn seal(&self, tag: u8, body: &[u8]) {
        let state = &mut *self.state.lock();
        // A nonce must never come twice.
        state.unread.ended |= state.sent.frames == u32::MAX;
        if state.unread.ended {
            return;
        }
        state.sent.frames += 1;
        let nonce = state.sent.nonce();
        state.sent.parts += u32::from(matches!(tag, tag::PART | tag::LAST_PART));
        let plain = [&[tag], body].concat();
        let mut sealed = vec![0; plain.len() + SEAL_BYTES];
        if state
            .cipher
            .write_message(nonce, &plain, &mut sealed)
            .is_ok()
        {
            (self.outlet)(
                self.to,
                &[&[SEALED][..], &nonce.to_be_bytes(), &sealed].concat(),
            );
        }
    }
}

impl Link for SealedLink {
    fn send(&mut self, _now: Duration, channel: Channel, mut message: &[u8]) {
        match channel {
            Channel::Unreliable if message.len() <= PART_BYTES => self.seal(tag::DATAGRAM, message),
            Channel::Reliable if message.len() <= MAX_MESSAGE_BYTES => {
                while let Some((part, rest @ [_, ..])) = message.split_at_checked(PART_BYTES) {
                    self.seal(tag::PART, part);
                    message = rest;
                }
                self.seal(tag::LAST_PART, message);
            }
            _ => {}
        }
    }

    fn receive(&mut self, _now: Duration, channel: Channel) -> Option<Vec<u8>> {
        self.state.lock().unread.pop(channel)
    }

    fn is_closed(&mut self) -> bool {
        self.state.lock().unread.is_spent()
    }

    fn path(&self) -> Path {
        self.path
    }

    fn transport(&self) -> Transport {
        Transport::Tcp
    }
}

impl Drop for SealedLink {
    fn drop(&mut self) {
        self.seal(tag::FAREWELL, &[]);
    }
}
