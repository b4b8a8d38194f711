//! Where a guest stands in the host's match, and the confirmed frames for one who only follows.

use std::time::Duration;

use crate::session::connection::Connection;
use crate::session::desync_exchange::DesyncExchange;
use crate::session::message::{MAX_MESSAGE_FRAMES, Progress, ToGuest};
use crate::session::packing::PackedInputs;
use crate::session::rollback::{InputExchange, Rollback, Slots};

/// Live frames go out ten times a second.
const LIVE_BATCH_FRAMES: u32 = 6;
/// A slow follower gets no more until it has acknowledged some, so nothing piles up.
const MAX_IN_FLIGHT: usize = 12;

pub(super) enum Attendance {
    /// It has no match, or has yet to be told of the one that runs.
    Absent,
    /// It gets confirmed frames by message: a spectator, or a player who is catching up.
    Following {
        sent_frames: u32,
    },
    /// It exchanges packets.
    Playing(Box<PlayingGuest>),
    Desynced(Box<DesyncExchange>),
}

pub(super) struct PlayingGuest {
    pub exchange: InputExchange,
    /// The slots whose inputs are taken from it: none until it is level with the host.
    pub feeds: Slots,
    pub result: Option<Progress>,
}

impl Attendance {
    /// A guest whose inputs the match needs.
    pub fn feeding(&self) -> Option<&PlayingGuest> {
        match self {
            Self::Playing(player) if player.feeds != Slots::NONE => Some(player),
            _ => None,
        }
    }
}

/// Sends a follower the confirmed frames that are due, and says whether it has nearly all.
pub(super) fn send_frames(
    now: Duration,
    connection: &mut Connection,
    rollback: &Rollback,
    sent_frames: &mut u32,
) -> bool {
    let log = rollback.log();
    // A log that has ended is about to be replaced, so all of it goes now.
    let (batch, max_in_flight) = match log.ending() {
        Some(_) => (1, usize::MAX),
        None => (LIVE_BATCH_FRAMES, MAX_IN_FLIGHT),
    };
    while *sent_frames + batch <= log.frames() && connection.unacknowledged() < max_in_flight {
        let (first, end) = (
            *sent_frames,
            log.frames().min(*sent_frames + MAX_MESSAGE_FRAMES),
        );
        let pack = |slot| {
            let inputs = &rollback.streams.of(slot)[first as usize..end as usize];
            PackedInputs::new(inputs.iter().copied())
        };
        let frames = ToGuest::Frames {
            first,
            inputs: rollback.streams.slots().map(pack).collect(),
            trail: rollback.trail_at(end).expect("the frame is confirmed"),
        };
        connection.send_message(now, &frames);
        *sent_frames = end;
    }
    *sent_frames + batch > log.frames()
}
