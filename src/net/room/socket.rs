//! Keeps a seat's websocket open, through outages and changes of address.
//!
//! After an outage TCP backs off for as long again, and after a change of address it never
//! notices. So a socket whose ping goes unanswered is thrown away, and a new one takes the seat.

use std::sync::Arc;
use std::time::Duration;

use verbena_signaling::protocol::{CloseReason, KEEP_ALIVE, Seat, SeatEvent, SeatId, SeatMessage};

use super::sealed_link::Outlet;
use crate::net::system::{Search, WebSocket};
use crate::net::websocket::{Destination, Loss, Message};
use crate::net::{Code, Server, Trust};
use crate::platform::Shared;

/// A server can't keep one poll busy for longer than it takes to read this many messages.
const MAX_READS: usize = 256;

/// How closely to watch the socket.
pub struct Pace {
    ping_interval: Duration,
    pong_wait: Duration,
    reopen_gap: Duration,
}

/// While nobody is waiting for a link.
pub const CALM: Pace = Pace {
    ping_interval: KEEP_ALIVE,
    pong_wait: Duration::from_secs(8),
    reopen_gap: Duration::from_secs(2),
};

/// While every second is one that a player waits.
pub const URGENT: Pace = Pace {
    ping_interval: Duration::from_secs(1),
    pong_wait: Duration::from_millis(2500),
    reopen_gap: Duration::from_millis(400),
};

/// What came on the socket.
pub enum Heard {
    Event(SeatEvent),
    /// Bytes that the server forwarded from this seat.
    Frame(SeatId, Vec<u8>),
}

/// Why a websocket is of no more use.
enum End {
    /// The server refused the seat's token, and always will.
    SeatGone,
    Broken(String),
}

pub struct SeatSocket {
    server: Server,
    trust: Trust,
    path: String,
    /// Shared with the links that go through it, so that their packets leave at once.
    socket: Shared<Option<WebSocket>>,
    /// What was read from an adopted socket before it came here.
    unread: Option<Message>,
    /// Whether the socket is the one that asked for the seat, perhaps before there was a room.
    is_adopted: bool,
    /// Since when there has been no socket that the server has welcomed.
    down_since: Option<Duration>,
    last_trouble: String,
    seat_gone: bool,
    opened_at: Option<Duration>,
    pinged_at: Duration,
    awaits_pong: bool,
    /// A host that was found on the LAN may have moved, so it is sought again while out of reach.
    lan_code: Option<Code>,
    search: Option<Search>,
}

impl SeatSocket {
    pub fn new(now: Duration, server: &Server, trust: &Trust, seat: &Seat, on_lan: bool) -> Self {
        Self {
            server: server.clone(),
            trust: trust.clone(),
            path: seat.code.socket_path(&seat.token),
            socket: Shared::default(),
            unread: None,
            is_adopted: false,
            down_since: Some(now),
            last_trouble: "its websocket doesn't answer".into(),
            seat_gone: false,
            opened_at: None,
            pinged_at: now,
            awaits_pong: false,
            lan_code: on_lan.then_some(seat.code),
            search: None,
        }
    }

    /// Goes on with the socket that asked for the seat, in place of opening another.
    pub fn adopt(&mut self, now: Duration, socket: WebSocket, unread: Option<String>) {
        *self.socket.lock() = Some(socket);
        (self.unread, self.opened_at) = (unread.map(Message::Text), Some(now));
        self.is_adopted = true;
    }

    pub fn is_up(&self) -> bool {
        self.down_since.is_none()
    }

    /// What is wrong, if the seat is gone or has been out of reach for longer than `patience`.
    pub fn trouble(&self, now: Duration, patience: Duration) -> Option<String> {
        let hopeless =
            self.seat_gone || self.down_since.is_some_and(|since| now > since + patience);
        hopeless.then(|| format!("{} ({})", self.server, self.last_trouble))
    }

    /// Sends `message` if there is a socket. What is lost is repeated after the next welcome.
    pub fn send(&mut self, message: &SeatMessage) {
        if let Some(socket) = &mut *self.socket.lock()
            && let Ok(text) = serde_json::to_string(message)
        {
            socket.send(Message::Text(text));
        }
    }

    /// Sends frames on whichever websocket holds the seat at the time.
    pub fn outlet(&self) -> Outlet {
        let socket = self.socket.clone();
        Arc::new(move |to: SeatId, payload: &[u8]| {
            if let Some(socket) = &mut *socket.lock() {
                socket.send(Message::Binary(to.frame(payload)));
            }
        })
    }

    pub fn poll(&mut self, now: Duration, pace: &Pace) -> Vec<Heard> {
        let mut events = Vec::new();
        if let Err(loss) = self
            .read(now, &mut events)
            .and_then(|()| self.ping(now, pace))
        {
            *self.socket.lock() = None;
            self.down_since.get_or_insert(now);
            self.seat_gone = matches!(loss, End::SeatGone);
            self.last_trouble = match loss {
                End::SeatGone => "it no longer has the room".into(),
                End::Broken(why) => why,
            };
            tracing::debug!(why = self.last_trouble, "the seat's socket closed");
        }
        self.follow_host();
        let rested = self.opened_at.is_none_or(|at| now >= at + pace.reopen_gap);
        if self.socket.lock().is_none() && !self.seat_gone && rested {
            let destination = Destination::new(&self.server, &self.path);
            *self.socket.lock() = Some(WebSocket::open(destination, &self.trust));
            self.opened_at = Some(now);
            (self.is_adopted, self.awaits_pong) = (false, false);
        }
        events
    }

    fn read(&mut self, now: Duration, events: &mut Vec<Heard>) -> Result<(), End> {
        let Some(socket) = &mut *self.socket.lock() else {
            return Ok(());
        };
        for _ in 0..MAX_READS {
            if self.unread.is_none() {
                self.unread = socket.receive().map_err(|loss| match loss {
                    // An adopted socket's refusal is older than the seat.
                    Loss::Refused(401 | 404) if !self.is_adopted => End::SeatGone,
                    loss => End::Broken(loss.in_words()),
                })?;
            }
            let text = match self.unread.take() {
                None => break,
                Some(Message::Text(text)) => text,
                Some(Message::Binary(frame)) => {
                    let parts = SeatId::split_frame(&frame);
                    events.extend(parts.map(|(from, payload)| Heard::Frame(from, payload.into())));
                    continue;
                }
            };
            let event = serde_json::from_str(&text).unwrap_or(SeatEvent::Unknown);
            let loss = loss_after(&event);
            self.awaits_pong = false;
            if matches!(event, SeatEvent::Welcome { .. }) {
                (self.down_since, self.pinged_at, self.search) = (None, now, None);
            }
            events.push(Heard::Event(event));
            if let Some(loss) = loss {
                return Err(loss);
            }
        }
        Ok(())
    }

    fn ping(&mut self, now: Duration, pace: &Pace) -> Result<(), End> {
        if !self.socket.lock().as_ref().is_some_and(WebSocket::is_open) {
            return Ok(());
        }
        let quiet = now.saturating_sub(self.pinged_at);
        if self.awaits_pong && quiet > pace.pong_wait {
            return Err(End::Broken("it stopped answering".into()));
        }
        if !self.awaits_pong && quiet >= pace.ping_interval {
            self.send(&SeatMessage::Ping);
            (self.pinged_at, self.awaits_pong) = (now, true);
        }
        Ok(())
    }

    fn follow_host(&mut self) {
        let lost = self.socket.lock().is_none() && self.opened_at.is_some() && !self.seat_gone;
        if lost && self.search.is_none() {
            self.search = self.lan_code.map(Search::start);
        }
        if let Some(found) = self.search.as_mut().and_then(Search::poll) {
            self.search = None;
            if let Ok(server) = found {
                self.server = server;
            }
        }
    }
}

/// Why the socket is of no more use, if `event` is its last.
fn loss_after(event: &SeatEvent) -> Option<End> {
    let SeatEvent::Closed { reason } = event else {
        return None;
    };
    Some(match reason {
        // Nobody else has the token, so this was a handshake that we gave up on, arriving late.
        CloseReason::Replaced => End::Broken("it closed the connection".into()),
        _ => End::SeatGone,
    })
}

impl Drop for SeatSocket {
    fn drop(&mut self) {
        self.send(&SeatMessage::Leave);
        *self.socket.lock() = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replaced_socket_does_not_cost_the_seat() {
        let after = |reason| loss_after(&SeatEvent::Closed { reason });
        assert!(matches!(after(CloseReason::Replaced), Some(End::Broken(_))));
        assert!(matches!(after(CloseReason::Dismissed), Some(End::SeatGone)));
        assert!(loss_after(&SeatEvent::Pong).is_none());
    }
}
