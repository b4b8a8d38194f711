//! Holds a seat, and asks for it again whenever it is gone. When to give up is its owner's business.

use std::time::Duration;

use super::entry::{Entered, Entry};
use super::reservation::Claim;
use super::socket::{CALM, Heard, SeatSocket, URGENT, Unseated};
use crate::net::{NetError, Server, Trust};

/// The rest after a refusal doubles from this. Each one counts against a server's limit on guesses.
const FIRST_REST: Duration = Duration::from_millis(250);
const LONGEST_URGENT_REST: Duration = Duration::from_millis(1500);
const LONGEST_REST: Duration = Duration::from_secs(4);

/// What has become of the seat.
pub enum News {
    /// [`SeatKeeper::seat`] is a new one. Nothing that was known of the room need still hold.
    Seated,
    Heard(Heard),
    Unseated(Unseated),
    /// A try for a seat came to nothing.
    Refused(NetError),
}

enum State {
    Entering(Entry),
    Seated(Box<Entered>),
    /// Since this time.
    Resting(Duration),
    /// Until a player waits for a link.
    Paused,
    Over,
}

pub struct SeatKeeper {
    /// `None` for a room that is sought on the LAN.
    server: Option<Server>,
    trust: Trust,
    claim: Claim,
    state: State,
    rest: Duration,
}

impl SeatKeeper {
    /// With `lan_too`, the first try goes on to the LAN if the server fails it.
    pub fn new(server: Option<Server>, lan_too: bool, trust: &Trust, claim: Claim) -> Self {
        let entry = Entry::new(server.as_ref(), trust, &claim).then_on_lan(lan_too);
        Self {
            server,
            trust: trust.clone(),
            claim,
            state: State::Entering(entry),
            rest: Duration::ZERO,
        }
    }

    pub fn server(&self) -> Option<&Server> {
        self.server.as_ref()
    }

    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    pub fn is_entering(&self) -> bool {
        matches!(self.state, State::Entering(_))
    }

    pub fn seat(&self) -> Option<&Entered> {
        match &self.state {
            State::Seated(entered) => Some(entered),
            _ => None,
        }
    }

    /// The seat's socket, if the server has welcomed it.
    pub fn open_socket(&mut self) -> Option<&mut SeatSocket> {
        match &mut self.state {
            State::Seated(entered) if entered.socket.is_up() => Some(&mut entered.socket),
            _ => None,
        }
    }

    /// Makes no further try until [`Self::resume`], or an urgent poll.
    pub fn pause(&mut self) {
        if matches!(self.state, State::Resting(_)) {
            self.state = State::Paused;
        }
    }

    pub fn resume(&mut self, now: Duration) {
        if matches!(self.state, State::Paused) {
            self.state = State::Resting(now);
        }
    }

    pub fn poll(&mut self, now: Duration, is_urgent: bool) -> Vec<News> {
        let (pace, longest_rest) = match is_urgent {
            true => (&URGENT, LONGEST_URGENT_REST),
            false => (&CALM, LONGEST_REST),
        };
        let mut news = Vec::new();
        match &mut self.state {
            State::Paused if is_urgent => self.resume(now),
            State::Resting(since) if now >= *since + self.rest.min(longest_rest) => {
                let entry = Entry::new(self.server.as_ref(), &self.trust, &self.claim);
                self.state = State::Entering(entry);
            }
            State::Entering(entry) => {
                let outcome = entry.poll(now);
                news.extend(outcome.map(|outcome| self.conclude(now, outcome)));
            }
            State::Seated(entered) => {
                news.extend(entered.socket.poll(now, pace).into_iter().map(News::Heard));
                if let Some(why) = entered.socket.unseated() {
                    news.push(News::Unseated(why));
                    self.rest = FIRST_REST;
                    self.state = match why {
                        Unseated::Forgotten => State::Resting(now),
                        Unseated::Dismissed => State::Paused,
                        Unseated::HostLeft | Unseated::Displaced => State::Over,
                    };
                }
            }
            State::Resting(_) | State::Paused | State::Over => {}
        }
        news
    }

    fn conclude(&mut self, now: Duration, outcome: Result<Entered, NetError>) -> News {
        let is_anothers = |entered: &Entered| {
            let ids = (self.claim.host_id.as_ref()).zip(entered.seat.host_id.as_ref());
            ids.is_some_and(|(known, found)| known != found)
        };
        let refusal = match outcome {
            Err(refusal) => refusal,
            Ok(entered) if is_anothers(&entered) => {
                NetError::NoSuchRoom(self.claim.code.to_string())
            }
            Ok(entered) => {
                self.server.take_if(|_| entered.on_lan);
                (self.claim.code, self.claim.may_redraw) = (entered.seat.code, false);
                self.claim.host_id.clone_from(&entered.seat.host_id);
                self.state = State::Seated(Box::new(entered));
                return News::Seated;
            }
        };
        self.rest = (2 * self.rest).clamp(FIRST_REST, LONGEST_REST);
        self.state = State::Resting(now);
        News::Refused(refusal)
    }
}
