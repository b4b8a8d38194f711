//! All of a room's brokers at once, so that none of them is waited for.

use std::time::Duration;

use super::client::Client;
use super::{Broker, Kind, Reading, Topic, dialect};
use crate::net::peer::Side;
use crate::net::websocket::Family;
use crate::net::{Trust, system};
use crate::platform;

pub enum Arrival {
    /// One more broker would now pass a message on.
    Listening,
    /// Bytes from anyone at all.
    Message(Vec<u8>),
}

pub struct Pool {
    clients: Vec<Client>,
    topic: Topic,
    side: Side,
    trust: Trust,
    identity: u32,
}

impl Pool {
    /// Nothing connects before the first poll.
    pub fn new(brokers: &[Broker], topic: Topic, side: Side, trust: &Trust) -> Self {
        let clients = brokers.iter().flat_map(|broker| {
            // Aquatic keeps a swarm for each version of IP, and a browser can't choose its own.
            let families = match broker.kind {
                Kind::Tracker if !system::IN_PAGE && broker.server.is_named() => {
                    &[Some(Family::Ipv4), Some(Family::Ipv6)][..]
                }
                _ => &[None],
            };
            (families.iter()).map(|&family| Client::new(broker.clone(), family))
        });
        Self {
            clients: clients.collect(),
            topic,
            side,
            trust: trust.clone(),
            identity: platform::random_seed() as u32,
        }
    }

    pub fn poll(&mut self, now: Duration, is_urgent: bool) -> Vec<Arrival> {
        let (mut arrivals, mut with_one_swarm) = (Vec::new(), Vec::new());
        for client in &mut self.clients {
            let kind = client.broker.kind;
            let dialect = || dialect(kind, &self.topic, self.side, self.identity);
            client.connect(now, is_urgent, &self.trust, dialect);
            for reading in client.poll(now, is_urgent) {
                match reading {
                    Reading::Listening => arrivals.push(Arrival::Listening),
                    Reading::Carried(bytes) => arrivals.push(Arrival::Message(bytes)),
                    Reading::OwnMessage if client.family == Some(Family::Ipv6) => {
                        with_one_swarm.push(client.broker.clone());
                    }
                    _ => {}
                }
            }
        }
        // There a second connection would only double the traffic.
        (self.clients).retain(|client| {
            client.family != Some(Family::Ipv6) || !with_one_swarm.contains(&client.broker)
        });
        arrivals
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.clients
            .iter_mut()
            .for_each(|client| client.send(bytes));
    }

    /// Leaves every broker, until the next poll.
    pub fn hang_up(&mut self) {
        self.clients.iter_mut().for_each(Client::hang_up);
    }

    pub fn is_listening(&self) -> bool {
        self.clients.iter().any(Client::is_listening)
    }

    /// Whether no broker listens, and none is likely to soon.
    pub fn has_failed(&self) -> bool {
        !self.is_listening() && self.clients.iter().all(Client::has_failed)
    }

    /// Each broker with what is wrong with it, for when none listens.
    pub fn troubles(&self) -> String {
        let each_once = self
            .clients
            .chunk_by(|a, b| a.broker == b.broker)
            .map(|twins| {
                let why = twins[0].trouble().unwrap_or("no answer in time");
                format!("{} ({why})", twins[0].broker)
            });
        each_once
            .reduce(|list, next| format!("{list}, {next}"))
            .unwrap_or_else(|| "none is named".into())
    }
}
