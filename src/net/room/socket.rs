//! Keeps a seat's websocket open, through outages and changes of address.
//!
//! After an outage TCP backs off for as long again, and after a change of address it never
//! notices. So a socket whose ping goes unanswered is thrown away, and a new one takes the seat.

use std::sync::Arc;
use std::time::Duration;

use verbena_signaling::protocol::{
    CloseReason, ErrorKind, KEEP_ALIVE, Seat, SeatEvent, SeatId, SeatMessage, Secret,
};

use super::sealed_link::Outlet;
use crate::net::api::{Api, Call, Request, Trouble};
use crate::net::system::{IN_PAGE, Search, WebSocket};
use crate::net::websocket::{Destination, Loss, Message};
use crate::net::{Code, Server, Trust};
use crate::platform::Shared;

/// A server can't keep one poll busy for longer than it takes to read this many messages.
const MAX_READS: usize = 256;
/// A socket is replaced when a handshake that we gave up on arrives late. When that happens this
/// many times with no longer gap, another program has the token, and the newer one keeps the seat.
const MAX_REPLACEMENTS: u32 = 3;
const REPLACEMENT_GAP: Duration = Duration::from_secs(10);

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

/// Why a seat is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseated {
    /// The server doesn't know it: one of the two was away for too long, or the host was.
    Forgotten,
    Dismissed,
    HostLeft,
    /// Another program with the same token has it.
    Displaced,
}

/// Why a websocket is of no more use.
#[derive(Debug, PartialEq, Eq)]
enum End {
    SeatGone(Unseated),
    Replaced,
    Broken(String),
}

pub struct SeatSocket {
    server: Server,
    trust: Trust,
    code: Code,
    token: Secret,
    /// Shared with the links that go through it, so that their packets leave at once.
    socket: Shared<Option<WebSocket>>,
    /// What was read from an adopted socket before it came here.
    unread: Option<Message>,
    /// Whether the socket is the one that asked for the seat, perhaps before there was a room.
    is_adopted: bool,
    /// Since when there has been no socket that the server has welcomed.
    down_since: Option<Duration>,
    last_trouble: String,
    unseated: Option<Unseated>,
    /// How often in a row the socket was replaced, and when last.
    replaced: (u32, Duration),
    /// A page isn't told why a websocket was refused, so it asks whether the seat is still there.
    inquiry: Option<Call<Seat>>,
    opened_at: Option<Duration>,
    pinged_at: Duration,
    awaits_pong: bool,
    /// A host that was found on the LAN may have moved, so it is sought again while out of reach.
    on_lan: bool,
    search: Option<Search>,
}

impl SeatSocket {
    pub fn new(now: Duration, server: &Server, trust: &Trust, seat: &Seat, on_lan: bool) -> Self {
        Self {
            server: server.clone(),
            trust: trust.clone(),
            code: seat.code,
            token: seat.token.clone(),
            socket: Shared::default(),
            unread: None,
            is_adopted: false,
            down_since: Some(now),
            last_trouble: "its websocket doesn't answer".into(),
            unseated: None,
            replaced: (0, now),
            inquiry: None,
            opened_at: None,
            pinged_at: now,
            awaits_pong: false,
            on_lan,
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

    pub fn unseated(&self) -> Option<Unseated> {
        self.unseated
    }

    /// What is wrong, if the server has been out of reach for `patience` or longer.
    pub fn trouble(&self, now: Duration, patience: Duration) -> Option<String> {
        let is_overdue = self.down_since.is_some_and(|since| now >= since + patience);
        is_overdue.then(|| format!("{} ({})", self.server, self.last_trouble))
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
            tracing::debug!(why = ?loss, "the seat's socket closed");
            self.note_end(now, loss);
        }
        if let Some(answer) = self.inquiry.as_mut().and_then(Call::poll) {
            self.inquiry = None;
            if let Err(Trouble::Refused(refusal)) = answer
                && matches!(
                    refusal.error,
                    ErrorKind::NoSuchRoom | ErrorKind::Unauthorized
                )
            {
                self.unseated.get_or_insert(Unseated::Forgotten);
            }
        }
        self.follow_host();
        let rested = self.opened_at.is_none_or(|at| now >= at + pace.reopen_gap);
        if self.socket.lock().is_none() && self.unseated.is_none() && rested {
            let path = self.code.socket_path(&self.token);
            let destination = Destination::new(&self.server, &path);
            *self.socket.lock() = Some(WebSocket::open(destination, &self.trust));
            self.opened_at = Some(now);
            (self.is_adopted, self.awaits_pong) = (false, false);
        }
        events
    }

    fn note_end(&mut self, now: Duration, end: End) {
        match end {
            End::SeatGone(why) => self.unseated = Some(why),
            End::Replaced => {
                let (times, at) = self.replaced;
                let times = if now < at + REPLACEMENT_GAP {
                    times + 1
                } else {
                    1
                };
                self.replaced = (times, now);
                self.unseated = (times >= MAX_REPLACEMENTS).then_some(Unseated::Displaced);
            }
            End::Broken(why) => {
                self.last_trouble = why;
                if IN_PAGE && self.inquiry.is_none() {
                    let request =
                        Request::new("GET", self.code.seat_path()).with_token(&self.token);
                    self.inquiry = Some(Api::new(&self.server, &self.trust).call(request));
                }
            }
        }
    }

    fn read(&mut self, now: Duration, events: &mut Vec<Heard>) -> Result<(), End> {
        let Some(socket) = &mut *self.socket.lock() else {
            return Ok(());
        };
        for _ in 0..MAX_READS {
            if self.unread.is_none() {
                self.unread = socket.receive().map_err(|loss| match loss {
                    // An adopted socket's refusal is older than the seat.
                    Loss::Refused(401 | 404) if !self.is_adopted => {
                        End::SeatGone(Unseated::Forgotten)
                    }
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
        let lost = self.socket.lock().is_none() && self.opened_at.is_some();
        if lost && self.on_lan && self.unseated.is_none() && self.search.is_none() {
            self.search = Some(Search::start(self.code));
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
        CloseReason::Replaced => End::Replaced,
        CloseReason::Dismissed => End::SeatGone(Unseated::Dismissed),
        CloseReason::HostLeft => End::SeatGone(Unseated::HostLeft),
        _ => End::SeatGone(Unseated::Forgotten),
    })
}

impl Drop for SeatSocket {
    fn drop(&mut self) {
        self.send(&SeatMessage::Leave);
        // The socket may be down, or be reset by what is still on its way here before that is read.
        if self.unseated.is_none() {
            let request = Request::new("DELETE", self.code.seat_path()).with_token(&self.token);
            Api::new(&self.server, &self.trust).tell(request);
        }
        *self.socket.lock() = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replaced_socket_does_not_cost_the_seat() {
        let after = |reason| loss_after(&SeatEvent::Closed { reason });
        assert_eq!(after(CloseReason::Replaced), Some(End::Replaced));
        let dismissed = End::SeatGone(Unseated::Dismissed);
        assert_eq!(after(CloseReason::Dismissed), Some(dismissed));
        assert!(loss_after(&SeatEvent::Pong).is_none());
    }
}
