//! All that passes between two players once a link is open: hello, then agreeing and playing
//! matches in turn.

use std::time::Duration;

use super::agreement::Agreement;
use super::bout::Bout;
use super::message::Message;
use crate::net::{Link, NetError};
use crate::session::connection::{Connection, decode};
use crate::session::ledger::Ledger;
use crate::session::text::{MAX_CHAT_CHARS, MAX_NAME_CHARS, tidy};
use crate::session::{LinkReport, Notice, Phase, Request, Rollback, Stage};
use crate::sim::Seat;

/// What each match's rollback is set up with.
#[derive(Clone, Copy)]
pub(super) struct Handling {
    pub input_delay: Option<u32>,
    pub fault: Option<u32>,
}

pub(super) struct Rivalry {
    seat: Seat,
    handling: Handling,
    pub connection: Connection,
    pub linked_at: Duration,
    has_hello: bool,
    agreement: Agreement,
    /// The running match, or the last one.
    pub bout: Option<Bout>,
    epoch: u8,
}

impl Rivalry {
    pub fn new(
        now: Duration,
        link: Box<dyn Link>,
        seat: Seat,
        handling: Handling,
        ledger: &mut Ledger,
    ) -> Self {
        let mut rivalry = Self {
            seat,
            handling,
            connection: Connection::new(now, link),
            linked_at: now,
            has_hello: false,
            agreement: Agreement::new(seat),
            bout: None,
            epoch: 0,
        };
        if let Some(programme) = ledger.programme.clone() {
            rivalry.agreement.propose(programme, ledger);
            rivalry.flush(now);
        }
        // After the proposal, so that a guest who has met us knows what is to be played.
        let name = ledger.names[seat.index()].clone();
        rivalry.connection.send(now, &Message::Hello { name });
        rivalry
    }

    /// Receives, plays and sends. An error ends the session.
    pub fn poll(
        &mut self,
        now: Duration,
        ledger: &mut Ledger,
        stage: &mut dyn Stage,
    ) -> Result<(), NetError> {
        let arrivals = self.connection.receive(now)?;
        for message in &arrivals.messages {
            self.hear(now, decode(message)?, ledger, stage)?;
        }
        match self.bout.as_mut().filter(|bout| !bout.is_agreed()) {
            Some(bout) => {
                bout.rollback.receive(&arrivals.payloads);
                bout.play(now, &self.connection, ledger, stage);
                bout.settle(now, &mut self.connection, ledger);
                bout.rollback.transmit(now, &mut self.connection);
            }
            None => {
                if self.connection.is_measured() && !self.connection.awaits_udp(now) {
                    self.agreement.begin_if_ready(ledger);
                }
                self.flush(now);
                self.connection.keep_alive(now);
            }
        }
        Ok(())
    }

    fn hear(
        &mut self,
        now: Duration,
        message: Message,
        ledger: &mut Ledger,
        stage: &mut dyn Stage,
    ) -> Result<(), NetError> {
        let rival = self.seat.rival();
        match (message, self.bout.as_mut().filter(|bout| !bout.is_agreed())) {
            (Message::Hello { name }, _) if !self.has_hello => {
                self.has_hello = true;
                ledger.names[rival.index()] = tidy(&name, MAX_NAME_CHARS);
                ledger.tell(Notice::Met);
            }
            (Message::Chat(text), _) => ledger.tell(Notice::Chat {
                seat: rival,
                text: tidy(&text, MAX_CHAT_CHARS),
            }),
            (Message::Bye, _) => return Err(NetError::PeerLeft),
            (Message::Playing(message), Some(bout)) => {
                bout.hear(now, message, &mut self.connection);
                // At once, since the next message may already be about the next match.
                bout.settle(now, &mut self.connection, ledger);
            }
            (Message::Agreeing(message), None) => {
                let seed = self.agreement.hear(message, ledger)?;
                self.flush(now);
                if let Some(seed) = seed {
                    self.begin(now, seed, ledger, stage);
                }
            }
            // It crossed the start or the end of a match, and no longer matters.
            _ => {}
        }
        Ok(())
    }

    fn begin(&mut self, now: Duration, seed: u64, ledger: &mut Ledger, stage: &mut dyn Stage) {
        let Some((start, frame_limit)) = ledger.begin(seed, Some(self.seat), stage) else {
            return;
        };
        self.epoch = self.epoch.wrapping_add(1);
        let mut rollback = Rollback::new(
            &start,
            self.seat,
            self.epoch,
            self.handling.input_delay,
            &self.connection,
        );
        rollback.set_limit(frame_limit);
        if let Some(frame) = self.handling.fault {
            rollback.set_fault(frame, None);
        }
        // The host knows the seed one trip before the guest does.
        let wait = if self.seat == Seat::First {
            self.connection.rtt() / 2
        } else {
            Duration::ZERO
        };
        self.bout = Some(Bout::new(self.seat, rollback, now + wait));
    }

    fn flush(&mut self, now: Duration) {
        for message in self.agreement.outbox.drain(..) {
            self.connection.send(now, &Message::Agreeing(message));
        }
    }

    pub fn request(&mut self, now: Duration, request: Request, ledger: &mut Ledger) {
        match (request, self.bout.as_mut().filter(|bout| !bout.is_agreed())) {
            // A host who still waits may change the game, as before there was a link.
            (Request::Propose(programme), None) if !self.has_hello && self.seat == Seat::First => {
                self.agreement.propose(programme, ledger);
            }
            _ if !self.has_hello => {}
            (Request::Ready, None) => self.agreement.set_ready(),
            (Request::Propose(programme), None) => {
                self.agreement.propose(programme, ledger);
                self.agreement.set_ready();
            }
            (Request::Pause, Some(bout)) => bout.ask_pause(now, true, &mut self.connection),
            (Request::Resume, Some(bout)) => bout.ask_pause(now, false, &mut self.connection),
            (Request::Forfeit, Some(bout)) => bout.give_up(now, &mut self.connection),
            (Request::Chat(text), _) => {
                let text = tidy(&text, MAX_CHAT_CHARS);
                if !text.is_empty() {
                    self.connection.send(now, &Message::Chat(text.clone()));
                    ledger.tell(Notice::Chat {
                        seat: self.seat,
                        text,
                    });
                }
            }
            _ => {}
        }
    }

    /// Tells the rival that we are gone, after reporting any desync that was being looked into.
    pub fn part(&mut self, now: Duration, ledger: &mut Ledger) {
        if let Some(bout) = &mut self.bout {
            bout.report_desync(&self.connection, ledger);
        }
        self.connection.send(now, &Message::Bye);
    }

    pub fn has_desynced(&self) -> bool {
        self.bout.as_ref().is_some_and(Bout::is_reported)
    }

    pub fn phase(&self, now: Duration) -> Phase {
        match self.bout.as_ref().filter(|bout| !bout.is_agreed()) {
            _ if !self.has_hello => Phase::Connecting,
            Some(bout) => bout.phase(now),
            None => Phase::Waiting {
                ready: self.agreement.ready,
                rival_ready: self.agreement.rival_ready,
            },
        }
    }

    pub fn confirmed_frame(&self) -> u32 {
        self.bout
            .as_ref()
            .map_or(0, |bout| bout.rollback.confirmed().frame())
    }

    pub fn report(&self) -> LinkReport {
        let of_match = self
            .bout
            .as_ref()
            .map(|bout| bout.rollback.report(&self.connection));
        of_match.unwrap_or_else(|| self.connection.report())
    }
}
