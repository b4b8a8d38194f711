//! A pair of links with no network under them, whose every misfortune follows from a seed.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use crate::net::{Channel, Link, MAX_MESSAGE_BYTES, Path};
use crate::platform::Shared;
use crate::sim::Rng;

/// The most datagrams that one burst of loss takes.
const MAX_BURST: u32 = 12;
/// The most that a reordered datagram is held back.
const MAX_REORDER: Duration = Duration::from_millis(80);
/// What a lost reliable message costs, besides another round trip.
const RETRANSMIT: Duration = Duration::from_millis(200);

/// What a simulated link does to its messages, in each direction. The default is a perfect link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conditions {
    /// The round trip.
    pub rtt: Duration,
    /// Each trip is longer or shorter by up to this.
    pub jitter: Duration,
    /// Datagrams lost one at a time.
    pub loss_percent: f64,
    /// Datagrams that start a run of losses.
    pub burst_percent: f64,
    /// Datagrams that arrive twice.
    pub duplicate_percent: f64,
    /// Datagrams that are held back behind later ones.
    pub reorder_percent: f64,
    /// Times, in order, in which nothing gets through.
    pub cuts: Vec<Range<Duration>>,
}

impl Conditions {
    /// A link with only delay, jitter and plain loss.
    pub fn new(rtt_ms: u32, jitter_ms: u32, loss_percent: f64) -> Self {
        Self {
            rtt: Duration::from_millis(rtt_ms.into()),
            jitter: Duration::from_millis(jitter_ms.into()),
            loss_percent,
            ..Self::default()
        }
    }

    /// The end of the cut that `time` falls in.
    pub(super) fn cut_until(&self, time: Duration) -> Option<Duration> {
        self.cuts
            .iter()
            .find(|cut| cut.contains(&time))
            .map(|cut| cut.end)
    }
}

/// What lies between a guest and its host, which may differ by direction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SimulatedPath {
    /// Towards the guest.
    pub down: Conditions,
    /// Towards the host.
    pub up: Conditions,
}

impl From<Conditions> for SimulatedPath {
    fn from(conditions: Conditions) -> Self {
        Self {
            down: conditions.clone(),
            up: conditions,
        }
    }
}

/// The host's end of one link, and the guest's. Both must be given the same clock.
pub fn simulated_link(line: &SimulatedPath, seed: u64) -> [Box<dyn Link>; 2] {
    let mut seeds = Rng::new(seed);
    let [down, up] = [(); 2].map(|()| Shared::<InFlight>::default());
    let ends = [(&line.down, down.clone(), up.clone()), (&line.up, up, down)];
    ends.map(|(conditions, outgoing, incoming)| {
        Box::new(End {
            conditions: conditions.clone(),
            rng: Rng::new(seeds.next_u64()),
            outgoing,
            incoming,
            sent: 0,
            burst_left: 0,
            last_reliable_arrival: Duration::ZERO,
        }) as Box<dyn Link>
    })
}

/// One direction's messages, by channel, in order of arrival and then of sending.
type InFlight = [BTreeMap<(Duration, u64), Vec<u8>>; 2];

struct End {
    conditions: Conditions,
    rng: Rng,
    outgoing: Shared<InFlight>,
    incoming: Shared<InFlight>,
    sent: u64,
    burst_left: u32,
    last_reliable_arrival: Duration,
}

impl End {
    /// A number from 0 up to 1.
    fn fraction(&mut self) -> f64 {
        f64::from(self.rng.next_u32()) / 2f64.powi(32)
    }

    fn happens(&mut self, percent: f64) -> bool {
        percent > 0.0 && self.fraction() * 100.0 < percent
    }

    fn trip(&mut self) -> Duration {
        let Conditions { rtt, jitter, .. } = self.conditions;
        (rtt / 2 + jitter.mul_f64(2.0 * self.fraction())).saturating_sub(jitter)
    }

    fn post(&mut self, channel: Channel, arrival: Duration, message: &[u8]) {
        self.sent += 1;
        self.outgoing.lock()[channel as usize].insert((arrival, self.sent), message.to_vec());
    }

    fn send_reliably(&mut self, now: Duration, message: &[u8]) {
        let mut arrival = self.conditions.cut_until(now).unwrap_or(now) + self.trip();
        if self.happens(self.conditions.loss_percent) {
            arrival += self.conditions.rtt + RETRANSMIT;
        }
        self.last_reliable_arrival = self.last_reliable_arrival.max(arrival);
        self.post(Channel::Reliable, self.last_reliable_arrival, message);
    }

    fn send_datagram(&mut self, now: Duration, message: &[u8]) {
        if self.happens(self.conditions.burst_percent) {
            self.burst_left = 1 + self.rng.below(MAX_BURST);
        }
        let in_burst = self.burst_left > 0;
        self.burst_left -= u32::from(in_burst);
        if in_burst
            || self.conditions.cut_until(now).is_some()
            || self.happens(self.conditions.loss_percent)
        {
            return;
        }
        for _ in 0..=u8::from(self.happens(self.conditions.duplicate_percent)) {
            let mut arrival = now + self.trip();
            if self.happens(self.conditions.reorder_percent) {
                arrival += MAX_REORDER.mul_f64(self.fraction());
            }
            self.post(Channel::Unreliable, arrival, message);
        }
    }
}

impl Link for End {
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]) {
        match channel {
            _ if message.len() > MAX_MESSAGE_BYTES => {}
            Channel::Reliable => self.send_reliably(now, message),
            Channel::Unreliable => self.send_datagram(now, message),
        }
    }

    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>> {
        let mut incoming = self.incoming.lock();
        let next = incoming[channel as usize].first_entry()?;
        (next.key().0 <= now).then(|| next.remove())
    }

    fn is_closed(&mut self) -> bool {
        false
    }

    fn path(&self) -> Path {
        Path::Direct
    }
}
