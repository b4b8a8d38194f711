//! Keeps one connection to one broker, and stays away for longer each time that it fails.

use std::time::Duration;

use super::{Broker, Dialect, Kind, MAX_PER_SECOND, Reading, Trouble, mqtt};
use crate::net::Trust;
use crate::net::system::WebSocket;
use crate::net::websocket::{Destination, Family, Loss};

/// From dialling to listening.
const OPEN_PATIENCE: Duration = Duration::from_secs(8);
const ANSWER_PATIENCE: Duration = Duration::from_secs(8);
/// While a player waits for a lost link, our own address may have changed, and TCP wouldn't notice.
const URGENT_GAP: Duration = Duration::from_secs(3);
/// A connection that lasts this long clears the broker's record.
const PROVEN_AFTER: Duration = Duration::from_secs(30);
/// A broker can't keep one poll busy for longer than it takes to read this many messages.
const MAX_READS: usize = 32;

/// A broker's failures in a row.
#[derive(Default)]
struct Record {
    failures: u32,
    latest: Option<(Duration, Trouble)>,
}

impl Record {
    /// The rest doubles with each failure. It is far longer after a refusal, since the broker is
    /// someone else's and has said that it doesn't want us.
    fn may_try(&self, now: Duration, is_urgent: bool) -> bool {
        let Some((at, trouble)) = &self.latest else {
            return true;
        };
        let (first_s, longest_s): (u64, u64) = match trouble {
            Trouble::Refused(_) => (30, 600),
            Trouble::Broken(_) if is_urgent => (1, URGENT_GAP.as_secs()),
            Trouble::Broken(_) => (1, 60),
        };
        let doublings = self.failures.saturating_sub(1).min(10);
        now >= *at + Duration::from_secs(longest_s.min(first_s << doublings))
    }
}

struct BrokerSocket {
    socket: WebSocket,
    dialect: Box<dyn Dialect>,
    opened_at: Duration,
    has_greeted: bool,
    is_listening: bool,
    /// When we last asked for a sign of life, and whether it has yet to come.
    asked_at: Duration,
    awaits_answer: bool,
    /// The second that is being counted, and how much the broker has said in it.
    said: (u64, usize),
}

impl BrokerSocket {
    fn read(&mut self, now: Duration, readings: &mut Vec<Reading>) -> Result<(), Trouble> {
        for _ in 0..MAX_READS {
            let message = self.socket.receive().map_err(|loss| match loss {
                Loss::Refused(_) => Trouble::Refused(loss.in_words()),
                Loss::Broken(why) => Trouble::Broken(why),
            })?;
            if self.socket.is_open() && !std::mem::replace(&mut self.has_greeted, true) {
                (self.dialect.greet().into_iter()).for_each(|greeting| self.socket.send(greeting));
            }
            let Some(message) = message else { break };
            let heard = self.dialect.read(message)?;
            let before = if self.said.0 == now.as_secs() {
                self.said.1
            } else {
                0
            };
            self.said = (now.as_secs(), before + heard.len().max(1));
            if self.said.1 > MAX_PER_SECOND {
                return Err(Trouble::Refused("it floods us".into()));
            }
            for reading in heard {
                match reading {
                    Reading::Reply(reply) => self.socket.send(reply),
                    Reading::Alive => self.awaits_answer = false,
                    // Saying so again mustn't make us knock again.
                    Reading::Listening if self.is_listening => {}
                    Reading::Listening => {
                        (self.is_listening, self.asked_at) = (true, now);
                        readings.push(reading);
                    }
                    _ => readings.push(reading),
                }
            }
        }
        Ok(())
    }

    fn keep_alive(&mut self, now: Duration, is_urgent: bool) -> Result<(), Trouble> {
        let (gap, patience) = match is_urgent {
            true => (URGENT_GAP, URGENT_GAP),
            false => (self.dialect.keep_alive_gap(), ANSWER_PATIENCE),
        };
        match (self.is_listening, self.awaits_answer) {
            (false, _) if now > self.opened_at + OPEN_PATIENCE => {
                return Err(Trouble::Broken("no answer in time".into()));
            }
            (true, true) if now > self.asked_at + patience => {
                return Err(Trouble::Broken("it stopped answering".into()));
            }
            (true, false) if now >= self.asked_at + gap => {
                self.socket.send(self.dialect.keep_alive());
                (self.asked_at, self.awaits_answer) = (now, true);
            }
            _ => {}
        }
        Ok(())
    }
}

pub struct Client {
    pub broker: Broker,
    pub family: Option<Family>,
    connection: Option<BrokerSocket>,
    record: Record,
}

impl Client {
    pub fn new(broker: Broker, family: Option<Family>) -> Self {
        Self {
            broker,
            family,
            connection: None,
            record: Record::default(),
        }
    }

    pub fn is_listening(&self) -> bool {
        (self.connection.as_ref()).is_some_and(|connection| connection.is_listening)
    }

    /// Why the latest try failed.
    pub fn trouble(&self) -> Option<&str> {
        let (_, Trouble::Refused(why) | Trouble::Broken(why)) = self.record.latest.as_ref()?;
        Some(why)
    }

    /// Whether it has refused, or failed more than once in a row.
    pub fn has_failed(&self) -> bool {
        self.record.failures > 1 || matches!(self.record.latest, Some((_, Trouble::Refused(_))))
    }

    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(connection) = self.connection.as_mut().filter(|open| open.is_listening) {
            connection.socket.send(connection.dialect.carry(bytes));
        }
    }

    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    /// Connects, if there is no connection and the broker has had its rest.
    pub fn connect(
        &mut self,
        now: Duration,
        is_urgent: bool,
        trust: &Trust,
        dialect: impl FnOnce() -> Box<dyn Dialect>,
    ) {
        if self.connection.is_none() && self.record.may_try(now, is_urgent) {
            let destination = Destination {
                subprotocol: (self.broker.kind == Kind::Mqtt).then_some(mqtt::SUBPROTOCOL),
                family: self.family,
                ..Destination::new(&self.broker.server, "")
            };
            self.connection = Some(BrokerSocket {
                socket: WebSocket::open(destination, trust),
                dialect: dialect(),
                opened_at: now,
                has_greeted: false,
                is_listening: false,
                asked_at: now,
                awaits_answer: false,
                said: (0, 0),
            });
        }
    }

    pub fn poll(&mut self, now: Duration, is_urgent: bool) -> Vec<Reading> {
        let mut readings = Vec::new();
        let Some(connection) = &mut self.connection else {
            return readings;
        };
        if now > connection.opened_at + PROVEN_AFTER {
            self.record = Record::default();
        }
        let outcome = connection.read(now, &mut readings);
        if let Err(trouble) = outcome.and_then(|()| connection.keep_alive(now, is_urgent)) {
            tracing::debug!(broker = %self.broker, ?trouble, "a broker's connection ended");
            self.connection = None;
            self.record.failures = self.record.failures.saturating_add(1);
            self.record.latest = Some((now, trouble));
        }
        readings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tries_in_an_hour(trouble: fn(String) -> Trouble, is_urgent: bool) -> u32 {
        let mut record = Record::default();
        for now in (0..3600).map(Duration::from_secs) {
            if record.may_try(now, is_urgent) {
                record.failures += 1;
                record.latest = Some((now, trouble(String::new())));
            }
        }
        record.failures
    }

    #[test]
    fn a_refusing_broker_is_left_alone_however_urgent_the_need() {
        assert_eq!(tries_in_an_hour(Trouble::Refused, false), 10);
        assert_eq!(tries_in_an_hour(Trouble::Refused, true), 10);
        assert!((60..70).contains(&tries_in_an_hour(Trouble::Broken, false)));
        assert!(tries_in_an_hour(Trouble::Broken, true) > 1000);
    }
}
