//! How long a party waits for a member, and the clock that silence is judged by.

use std::time::Duration;

/// Silence for this long interrupts a match. Shorter gaps are only a stall.
pub(super) const INTERRUPTED_AFTER: Duration = Duration::from_secs(1);
/// With three or more, a bot takes over from someone who has sent no input for this long.
pub(super) const REPLACED_AFTER: Duration = Duration::from_secs(3);
/// A member that answers but doesn't play counts as silent after this. It is longer than a reliable
/// message may take on a lossy link, and than a bot takes to end a stall.
pub(super) const STUCK_AFTER: Duration = Duration::from_secs(4);
/// The longest that the first frame waits for a guest to hear of the match.
pub(super) const START_PATIENCE: Duration = Duration::from_secs(3);
/// In a match, silence for this long ends a connection.
pub(super) const LOST_AFTER: Duration = Duration::from_secs(60);
/// Between matches a silent guest's place is freed after this. It may come back later.
pub(super) const GUEST_DROPPED_AFTER: Duration = Duration::from_secs(10);
/// The same for a spectator, at any time.
pub(super) const SPECTATOR_DROPPED_AFTER: Duration = Duration::from_secs(15);
/// Outside a match, guests wait this long for a host, who may be in another app, sending the link.
pub(super) const HOST_AWAITED_FOR: Duration = Duration::from_secs(300);
/// How long a goodbye waits to be acknowledged.
pub(super) const LINGER: Duration = Duration::from_millis(1500);
/// The same while the peer is heard. On a lossy line a message can take seconds, and the last ones
/// hold a match's result.
pub(super) const LINGER_IF_HEARD: Duration = Duration::from_secs(10);

/// The time of a poll. A machine that was frozen or asleep can't blame others for that silence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub now: Duration,
    awake_since: Duration,
}

impl Clock {
    pub fn starting_at(now: Duration) -> Self {
        Self {
            now,
            awake_since: now,
        }
    }

    /// Never goes back, since two threads may each read the time before they poll.
    pub fn advance(&mut self, now: Duration) {
        if now >= self.now + INTERRUPTED_AFTER {
            self.awake_since = now;
        }
        self.now = self.now.max(now);
    }

    /// The part of a `wait`, which lasts until now, that this machine was awake for.
    pub fn witnessed(self, wait: Duration) -> Duration {
        wait.min(self.now - self.awake_since)
    }

    /// The same for the time since `event`.
    pub fn since(self, event: Duration) -> Duration {
        self.witnessed(self.now.saturating_sub(event))
    }
}

/// The time left to a member whose `silence`, or time spent `stuck`, interrupts a match.
pub(super) fn countdown(silence: Duration, stuck: Duration, limit: Duration) -> Option<Duration> {
    let is_interrupted = silence >= INTERRUPTED_AFTER || stuck >= STUCK_AFTER;
    is_interrupted.then(|| limit.saturating_sub(silence.max(stuck)))
}
