//! Spaces the datagrams of a UDP link so that WebRTC never builds a queue.

use std::time::Duration;

use super::meter::Meter;

/// SCTP's congestion control applies to the unreliable channel too. Under loss, more than about
/// 850 bytes a round trip builds a queue, and latency goes to seconds.
const BYTES_PER_ROUND_TRIP: f64 = 750.0;
/// While a loss is unrepaired, SCTP answers each datagram with several packets of its own, which
/// can triple the traffic. So datagrams are spaced by this many times the loss times the round
/// trip, up to a limit. That is less than a frame, and so nothing, on all but lossy links.
const LOSS_SPACING: f32 = 4.0;
/// Any less and the worst lines carry over 16 kB/s. Any more and a few losses in a row stall them.
const MAX_LOSS_SPACING: Duration = Duration::from_millis(45);
/// How much unused time can be saved up.
const MAX_SAVINGS: Duration = Duration::from_millis(100);

/// A token bucket, kept as a time.
#[derive(Default)]
pub(super) struct SctpPacing {
    free_at: Duration,
}

impl SctpPacing {
    pub fn has_room(&self, now: Duration) -> bool {
        now >= self.free_at
    }

    pub fn spend(&mut self, now: Duration, bytes: usize, meter: &Meter) {
        let cost = meter
            .least_rtt()
            .mul_f64(bytes as f64 / BYTES_PER_ROUND_TRIP);
        let spacing = meter
            .rtt()
            .mul_f32(LOSS_SPACING * meter.loss_percent().max(0.0) / 100.0);
        let cost = cost.max(spacing.min(MAX_LOSS_SPACING));
        self.free_at = self.free_at.max(now.saturating_sub(MAX_SAVINGS)) + cost;
    }
}
