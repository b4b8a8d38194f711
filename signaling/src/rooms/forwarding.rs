//! The limits on players' packets that go through their seats' websockets. As in the relay, what
//! is over a limit is dropped, since a late packet is of no use to a match.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use crate::{
    common::{
        Limit, Limits, lock,
        metrics::{Counter, Page},
        quota::{Bucket, Pace},
    },
    protocol::SeatId,
};

/// What the headers of TCP and IP add, so that tiny frames count for what they cost.
const FRAME_OVERHEAD_BYTES: u32 = 64;

pub(super) struct Forwarding {
    seat_pace: Pace,
    total_pace: Pace,
    total: Mutex<Bucket>,
    passed_bytes: Counter,
    dropped_frames: Counter,
}

impl Forwarding {
    pub fn new(limits: &Limits) -> Self {
        let pace = |limit| Pace {
            amount: limits.get(limit),
            period: Duration::from_secs(1),
        };
        Self {
            seat_pace: pace(Limit::SeatBytesPerSecond),
            total_pace: pace(Limit::ForwardedBytesPerSecond),
            total: Mutex::new(Bucket::full(Instant::now())),
            passed_bytes: Counter::default(),
            dropped_frames: Counter::default(),
        }
    }

    /// Whether `payload` may pass, at the cost of its sender's `allowance` and the server's.
    pub fn admits(&self, from: SeatId, allowance: &mut Bucket, payload: &[u8]) -> bool {
        let now = Instant::now();
        let cost = (payload.len() as u32).saturating_add(FRAME_OVERHEAD_BYTES);
        // A host sends to every guest and spectator.
        let share = if from == SeatId::HOST {
            cost.div_ceil(3)
        } else {
            cost
        };
        let passes = allowance.take(now, self.seat_pace, share).is_ok()
            && lock(&self.total).take(now, self.total_pace, cost).is_ok();
        if passes {
            self.passed_bytes.add(payload.len() as u64);
        } else {
            self.dropped_frames.add(1);
        }
        passes
    }

    pub fn report(&self, page: &mut Page) {
        let help = "Bytes forwarded between seats' websockets.";
        page.counter("forwarded_bytes_total", help, self.passed_bytes.get());
        let help = "Frames that were over a limit on forwarding.";
        page.counter("forwarding_dropped_total", help, self.dropped_frames.get());
    }
}
