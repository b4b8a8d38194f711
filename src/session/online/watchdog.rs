//! Judges silence: when a match is interrupted, and when the rival is lost.

use std::time::Duration;

use super::rivalry::Rivalry;
use crate::net::NetError;
use crate::session::Phase;
use crate::session::connection::{HELLO_WITHIN, INTERRUPTED_AFTER, LOST_AFTER};

/// A rival that answers but doesn't play counts as silent after this. It is longer than a reliable
/// message may take on a lossy link.
const STUCK_AFTER: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Watchdog {
    frame: u32,
    /// When the match last moved, or last had a good reason not to.
    moved_at: Duration,
    /// The time until the rival is lost, while play is interrupted.
    pub countdown: Option<Duration>,
}

impl Watchdog {
    pub fn check(&mut self, now: Duration, rivalry: &Rivalry) -> Result<(), NetError> {
        let should_move = match rivalry.phase(now) {
            Phase::Connecting if now >= rivalry.linked_at + HELLO_WITHIN => {
                return Err(NetError::NoRoute);
            }
            Phase::Connecting => {
                self.moved_at = now;
                return Ok(());
            }
            Phase::Playing { .. } => true,
            Phase::Waiting { ready, rival_ready } => {
                ready && rival_ready && !rivalry.connection.is_new_to_tcp(now)
            }
            _ => false,
        };
        if !should_move || rivalry.confirmed_frame() != self.frame {
            (self.frame, self.moved_at) = (rivalry.confirmed_frame(), now);
        }
        let (silence, stuck) = (
            rivalry.connection.silence(now),
            now.saturating_sub(self.moved_at),
        );
        let left = LOST_AFTER
            .checked_sub(silence.max(stuck))
            .ok_or(NetError::PeerLost)?;
        self.countdown = (silence >= INTERRUPTED_AFTER || stuck >= STUCK_AFTER).then_some(left);
        Ok(())
    }
}
