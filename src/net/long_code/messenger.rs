//! Seals letters and sends them by every broker and the LAN at once, and opens those that come.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Keys;
use super::letter::{Content, Letter, Seal, VisitToken, VisitorId};
use super::nearby::{self, Nearby};
use crate::net::broker::{self, Pool};
use crate::net::peer::{NumberedSignal, Side};
use crate::net::room::Opened;
use crate::net::{NetError, Options};

/// Candidates come one by one, and those within this time share a letter.
const BATCH_TIME: Duration = Duration::from_millis(40);
/// This many fit in a message to a broker.
const SIGNALS_PER_LETTER: usize = 24;

/// Which way a letter came, and so which way its answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    /// The brokers are spared.
    Lan,
    Everywhere,
}

/// Where signals go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub visitor: VisitorId,
    pub ticket: VisitToken,
    pub route: Route,
}

pub enum Arrival {
    /// One more way has opened.
    Listening(Route),
    /// It is authentic, but may be a copy or a replay.
    Letter(Letter, Route),
    Link(Opened),
}

pub struct Messenger {
    seal: Seal,
    sent: u32,
    brokers: Pool,
    pub nearby: Nearby,
    batches: BTreeMap<Address, Vec<NumberedSignal>>,
    batch_at: Duration,
}

impl Messenger {
    pub fn new(keys: &Keys, side: Side, options: &Options, nearby: Nearby) -> Self {
        Self {
            seal: Seal::new(&keys.letters, side),
            sent: 0,
            brokers: Pool::new(&options.brokers.list(), keys.topic, side, &options.trust),
            nearby,
            batches: BTreeMap::new(),
            batch_at: Duration::ZERO,
        }
    }

    pub fn brokers(&self) -> &Pool {
        &self.brokers
    }

    pub fn brokers_unreachable(&self) -> NetError {
        NetError::BrokersUnreachable(self.brokers.troubles())
    }

    pub fn send(&mut self, visitor: VisitorId, route: Route, content: Content) {
        self.sent = self.sent.saturating_add(1);
        let serial = self.sent;
        let sealed = self.seal.close(&Letter {
            visitor,
            serial,
            content,
        });
        self.nearby.send(&sealed);
        if route == Route::Everywhere {
            self.brokers.send(&sealed);
        }
    }

    /// Queues a signal, for [`Self::flush`].
    pub fn signal(&mut self, to: Address, signal: NumberedSignal) {
        self.batches.entry(to).or_default().push(signal);
    }

    pub fn flush(&mut self, now: Duration) {
        if self.batches.is_empty() || now < self.batch_at {
            return;
        }
        self.batch_at = now + BATCH_TIME;
        for (
            Address {
                visitor,
                ticket,
                route,
            },
            batch,
        ) in std::mem::take(&mut self.batches)
        {
            for signals in batch.chunks(SIGNALS_PER_LETTER).map(<[_]>::to_vec) {
                self.send(visitor, route, Content::Signals { ticket, signals });
            }
        }
    }

    /// What has come. The brokers are left unless `route` has them.
    pub fn poll(&mut self, now: Duration, route: Route, is_urgent: bool) -> Vec<Arrival> {
        let open = |bytes: Vec<u8>, route| Some(Arrival::Letter(self.seal.open(&bytes)?, route));
        let nearby = self.nearby.poll(now, is_urgent).into_iter();
        let mut arrivals: Vec<_> = nearby
            .filter_map(|arrival| match arrival {
                nearby::Arrival::Listening => Some(Arrival::Listening(Route::Lan)),
                nearby::Arrival::Message(bytes) => open(bytes, Route::Lan),
                nearby::Arrival::Link(opened) => Some(Arrival::Link(opened)),
            })
            .collect();
        if route == Route::Lan {
            self.brokers.hang_up();
            return arrivals;
        }
        let brokered = self.brokers.poll(now, is_urgent).into_iter();
        arrivals.extend(brokered.filter_map(|arrival| match arrival {
            broker::Arrival::Listening => Some(Arrival::Listening(Route::Everywhere)),
            broker::Arrival::Message(bytes) => open(bytes, Route::Everywhere),
        }));
        arrivals
    }
}
