//! Measures the round trip and the loss, from a few bytes on every datagram.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Round trips kept: about half a second's worth in a match.
const SAMPLES: usize = 32;
/// Enough for a median that one slow first datagram can't spoil.
const ENOUGH_SAMPLES: usize = 5;
/// A longer round trip is an echo from before an outage, not a measurement.
const MAX_RTT_MS: u16 = 3000;
/// Loss is averaged over about this many datagrams.
const LOSS_WINDOW: f32 = 200.0;

/// Times are the low 16 bits of a clock in milliseconds, and only differences matter.
#[derive(Serialize, Deserialize)]
pub(super) struct Timing {
    sequence: u8,
    sent_ms: [u8; 2],
    /// The peer's latest `sent_ms`, plus how long we held it.
    echo_ms: Option<[u8; 2]>,
}

#[derive(Default)]
pub(super) struct Meter {
    next_sequence: u8,
    newest_sequence: Option<u8>,
    /// What to add to our clock to echo the peer's.
    echo_offset_ms: Option<u16>,
    rtts_ms: VecDeque<u16>,
    loss: f32,
}

fn clock_ms(now: Duration) -> u16 {
    now.as_millis() as u16
}

impl Meter {
    /// The timing of a datagram that is sent now.
    pub fn stamp(&mut self, now: Duration) -> Timing {
        self.next_sequence = self.next_sequence.wrapping_add(1);
        Timing {
            sequence: self.next_sequence,
            sent_ms: clock_ms(now).to_le_bytes(),
            echo_ms: (self.echo_offset_ms)
                .map(|offset| clock_ms(now).wrapping_add(offset).to_le_bytes()),
        }
    }

    pub fn received(&mut self, now: Duration, timing: &Timing) {
        self.count_loss(timing.sequence);
        self.echo_offset_ms = Some(u16::from_le_bytes(timing.sent_ms).wrapping_sub(clock_ms(now)));
        let Some(echo_ms) = timing.echo_ms else {
            return;
        };
        // Rounding to milliseconds can make a very short trip look negative.
        let rtt_ms = clock_ms(now)
            .wrapping_sub(u16::from_le_bytes(echo_ms))
            .cast_signed()
            .max(0) as u16;
        if rtt_ms <= MAX_RTT_MS {
            self.rtts_ms.truncate(SAMPLES - 1);
            self.rtts_ms.push_front(rtt_ms);
        }
    }

    fn count_loss(&mut self, sequence: u8) {
        let gap = self
            .newest_sequence
            .map_or(1, |newest| sequence.wrapping_sub(newest).cast_signed());
        if gap > 0 {
            self.newest_sequence = Some(sequence);
            let gap = f32::from(gap);
            self.loss += (gap - 1.0 - gap * self.loss) / LOSS_WINDOW;
        } else if gap < 0 {
            // Late, not lost after all.
            self.loss = (self.loss - 1.0 / LOSS_WINDOW).max(0.0);
        }
    }

    pub fn is_measured(&self) -> bool {
        self.rtts_ms.len() >= ENOUGH_SAMPLES
    }

    /// The median of the recent round trips.
    pub fn rtt(&self) -> Duration {
        let mut sorted = Vec::from(self.rtts_ms.clone());
        sorted.sort_unstable();
        Duration::from_millis(sorted.get(sorted.len() / 2).copied().unwrap_or(0).into())
    }

    /// The shortest recent round trip: the link's own, without queues.
    pub fn least_rtt(&self) -> Duration {
        Duration::from_millis(self.rtts_ms.iter().copied().min().unwrap_or(0).into())
    }

    pub fn loss_percent(&self) -> f32 {
        self.loss * 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_round_trip_and_loss_are_found_across_unrelated_wrapping_clocks() {
        let (mut near, mut far) = (Meter::default(), Meter::default());
        let ms = Duration::from_millis;
        for round in 0..2000 {
            let (near_now, far_now) = (ms(round * 100), ms(round * 100 + 40_000));
            far.received(far_now + ms(30), &near.stamp(near_now));
            let answer = far.stamp(far_now + ms(45));
            if round % 5 != 0 {
                near.received(near_now + ms(75), &answer);
            }
        }
        assert_eq!(near.rtt(), ms(60));
        assert!(
            (19.0..21.0).contains(&near.loss_percent()),
            "{}",
            near.loss_percent()
        );
        assert_eq!(far.loss_percent(), 0.0);
    }
}
