//! The two ways in which a limit is kept: how often ([`Rate`]) and how many at once ([`Tally`]).

use std::{
    collections::HashMap,
    hash::Hash,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use super::{Limit, Limits, lock};
use crate::protocol::{ApiError, ErrorKind};

pub(crate) const MINUTE: Duration = Duration::from_secs(60);

/// A [`Rate`] remembers this many keys. Past that it starts afresh, which is kinder than refusing
/// every newcomer.
const MAX_KEYS: usize = 200_000;

/// A token bucket that holds one period's worth, kept as the moment when it will be full again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bucket {
    full_at: Instant,
}

/// How fast a [`Bucket`] fills.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub amount: u32,
    pub period: Duration,
}

impl Pace {
    fn time_for(self, amount: u32) -> Duration {
        self.period * amount / self.amount
    }
}

impl Bucket {
    pub fn full(now: Instant) -> Self {
        Self { full_at: now }
    }

    /// Takes `amount`, or says how long it will be until that much is there.
    pub fn take(&mut self, now: Instant, pace: Pace, amount: u32) -> Result<(), Duration> {
        let full_at = self.full_at.max(now) + pace.time_for(amount);
        let wait = (full_at - now).saturating_sub(pace.period);
        if !wait.is_zero() {
            return Err(wait);
        }
        self.full_at = full_at;
        Ok(())
    }
}

/// A bucket for each key, such as an address.
pub(crate) struct Rate<K> {
    pace: Pace,
    refusal: ApiError,
    buckets: Mutex<HashMap<K, Bucket>>,
}

impl<K: Eq + Hash> Rate<K> {
    pub fn new(limits: &Limits, limit: Limit, period: Duration) -> Self {
        let amount = limits.get(limit);
        Self {
            pace: Pace { amount, period },
            refusal: limits.refusal(ErrorKind::RateLimited, limit),
            buckets: Mutex::default(),
        }
    }

    /// Counts one for `key`, or refuses.
    pub fn take(&self, now: Instant, key: K) -> Result<(), ApiError> {
        let mut buckets = lock(&self.buckets);
        if buckets.len() >= MAX_KEYS {
            buckets.clear();
        }
        let bucket = buckets.entry(key).or_insert(Bucket::full(now));
        bucket.take(now, self.pace, 1).map_err(|wait| ApiError {
            retry_after_s: Some(wait.as_secs() as u32 + 1),
            ..self.refusal.clone()
        })
    }

    /// Undoes a [`Self::take`]. A limit on failures takes first and gives back on success, so that
    /// neither racing nor being right gets past it.
    pub fn give_back(&self, key: &K) {
        if let Some(bucket) = lock(&self.buckets).get_mut(key) {
            let earlier = bucket.full_at.checked_sub(self.pace.time_for(1));
            bucket.full_at = earlier.unwrap_or(bucket.full_at);
        }
    }

    /// Forgets the keys whose buckets are full again.
    pub fn sweep(&self, now: Instant) {
        lock(&self.buckets).retain(|_, bucket| bucket.full_at > now);
    }
}

/// Counts things that are held at once, in all and by address.
pub(crate) struct Tally {
    limits: Limits,
    in_all: Limit,
    per_address: Limit,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One count in a [`Tally`], until it is dropped.
pub(crate) struct Permit {
    tally: Arc<Tally>,
    address: IpAddr,
}

impl Tally {
    pub fn new(limits: &Limits, in_all: Limit, per_address: Limit) -> Arc<Self> {
        Arc::new(Self {
            limits: *limits,
            in_all,
            per_address,
            counts: Mutex::default(),
        })
    }

    pub fn acquire(self: &Arc<Self>, address: IpAddr) -> Result<Permit, ApiError> {
        let mut counts = lock(&self.counts);
        let held = counts.by_address.get(&address).copied().unwrap_or(0);
        for (count, limit) in [(held, self.per_address), (counts.total, self.in_all)] {
            if count >= self.limits.count(limit) {
                return Err(self.limits.refusal(ErrorKind::LimitReached, limit));
            }
        }
        counts.total += 1;
        counts.by_address.insert(address, held + 1);
        let tally = self.clone();
        Ok(Permit { tally, address })
    }

    pub fn total(&self) -> usize {
        lock(&self.counts).total
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.tally.counts);
        counts.total -= 1;
        if let Some(held @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, held - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_allows_a_burst_then_refills_and_forgets() {
        let mut limits = Limits::default();
        limits.set(Limit::ChatsPerMinute, 3);
        let rate = Rate::new(&limits, Limit::ChatsPerMinute, MINUTE);
        let start = Instant::now();
        for _ in 0..3 {
            rate.take(start, 'a').unwrap();
        }
        assert_eq!(rate.take(start, 'a').unwrap_err().retry_after_s, Some(21));
        rate.take(start, 'b').unwrap();

        let later = start + MINUTE / 3;
        rate.take(later, 'a').unwrap();
        rate.take(later, 'a').unwrap_err();
        rate.give_back(&'a');
        rate.take(later, 'a').unwrap();

        rate.sweep(later + MINUTE);
        assert!(lock(&rate.buckets).is_empty());
    }
}
