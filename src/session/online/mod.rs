//! One player of an online session: from an empty room, through any number of matches and
//! reconnections, to a goodbye.

mod agreement;
mod bout;
mod inquest;
mod message;
mod pause;
mod rivalry;
#[cfg(test)]
mod tests;
mod watchdog;

use std::sync::Arc;
use std::time::Duration;

use super::ledger::{Ledger, ledger_methods};
use super::text::{MAX_NAME_CHARS, tidy};
use super::watch::Audience;
use super::{
    LinkReport, Notice, Phase, Programme, Recording, Request, Role, Scene, Session, Stage,
};
use crate::net::{NetError, PeerId, Room, RoomEvent};
use crate::platform::Folder;
use crate::replay::Ending;
use crate::sim::Seat;
use rivalry::{Handling, Rivalry};
use watchdog::Watchdog;

/// How long a goodbye waits to be acknowledged.
const LINGER: Duration = Duration::from_millis(1500);

/// How this player plays online.
#[derive(Default)]
pub struct Profile {
    /// What the rival sees. It may be empty.
    pub name: String,
    /// Frames of input delay, up to `MAX_INPUT_DELAY`. With `None` the
    /// round trip decides.
    pub input_delay: Option<u32>,
    /// Where matches are recorded.
    pub recording: Recording,
    /// Where desync reports are saved, if not in the usual place.
    pub reports: Option<Arc<dyn Folder>>,
    /// A frame to corrupt on purpose, to see a desync being reported.
    pub fault: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    Open,
    Leaving {
        until: Duration,
        rival_listens: bool,
    },
    Over,
}

/// A session against a rival on another machine.
pub struct OnlineSession {
    seat: Seat,
    handling: Handling,
    ledger: Ledger,
    /// Given up when the session is over.
    room: Option<Box<dyn Room>>,
    /// Whoever came first. Links from anyone else are dropped.
    rival: Option<PeerId>,
    rivalry: Option<Rivalry>,
    watchdog: Watchdog,
    audience: Audience,
    life: Life,
    /// The time of the latest poll.
    now: Duration,
}

impl OnlineSession {
    /// Takes the first seat, and proposes `programme` to whoever comes.
    pub fn host(room: Box<dyn Room>, programme: Programme, profile: Profile) -> Self {
        Self::new(Seat::First, room, Some(programme), profile)
    }

    /// Takes the second seat.
    pub fn join(room: Box<dyn Room>, profile: Profile) -> Self {
        Self::new(Seat::Second, room, None, profile)
    }

    fn new(
        seat: Seat,
        room: Box<dyn Room>,
        programme: Option<Programme>,
        profile: Profile,
    ) -> Self {
        let mut names = <[String; 2]>::default();
        names[seat.index()] = tidy(&profile.name, MAX_NAME_CHARS);
        let mut ledger = Ledger::new(programme, names, profile.recording);
        if let Some(reports) = profile.reports {
            ledger.reports = reports;
        }
        Self {
            seat,
            handling: Handling {
                input_delay: profile.input_delay,
                fault: profile.fault,
            },
            ledger,
            room: Some(room),
            rival: None,
            rivalry: None,
            watchdog: Watchdog::default(),
            audience: Audience::default(),
            life: Life::Open,
            now: Duration::ZERO,
        }
    }

    fn poll_room(&mut self, now: Duration) -> Result<(), NetError> {
        let Some(room) = &mut self.room else {
            return Ok(());
        };
        while let Some(event) = room.poll(now) {
            match (event, &mut self.rivalry) {
                (RoomEvent::Opened { code, url }, _) => {
                    self.ledger.tell(Notice::RoomOpened { code, url })
                }
                (RoomEvent::Invite(text), _) => self.ledger.tell(Notice::Invite(text)),
                (RoomEvent::Reply(text), _) => self.ledger.tell(Notice::Reply(text)),
                (RoomEvent::Warning(error), None) => self.ledger.tell(Notice::Warning(error)),
                (RoomEvent::BrokersBack, None) => self.ledger.tell(Notice::BrokersBack),
                (RoomEvent::Spectator(peer, link), _) => self.audience.admit(now, peer, link),
                (RoomEvent::Linked(peer, link), Some(rivalry)) if self.rival == Some(peer) => {
                    rivalry.connection.attach(now, link)
                }
                (RoomEvent::Linked(peer, link), vacant @ None) => {
                    self.rival = Some(peer);
                    *vacant = Some(Rivalry::new(
                        now,
                        link,
                        self.seat,
                        self.handling,
                        &mut self.ledger,
                    ))
                }
                (RoomEvent::Failed(error), None) => return Err(error),
                // Once there is a link, only the link says whether the rival is there.
                (_, Some(_)) | (RoomEvent::Key(_) | RoomEvent::Waiting(_), None) => {}
            }
        }
        if let Some((peer, rivalry)) = self.rival.zip(self.rivalry.as_ref()) {
            room.redial(peer, rivalry.connection.need(now));
        }
        Ok(())
    }

    fn poll_rival(&mut self, now: Duration, stage: &mut dyn Stage) -> Result<(), NetError> {
        let Some(rivalry) = &mut self.rivalry else {
            return Ok(());
        };
        rivalry.poll(now, &mut self.ledger, stage)?;
        let was_interrupted = self.watchdog.countdown.is_some();
        self.watchdog.check(now, rivalry)?;
        let frame = rivalry.confirmed_frame();
        match (was_interrupted, self.watchdog.countdown.is_some()) {
            (false, true) => self.ledger.tell(Notice::Interrupted { frame }),
            (true, false) => self.ledger.tell(Notice::Resumed { frame }),
            _ => {}
        }
        if rivalry.has_desynced() {
            self.leave(None);
        }
        Ok(())
    }

    fn leave(&mut self, cause: Option<NetError>) {
        if let Some(rivalry) = &mut self.rivalry {
            rivalry.part(self.now, &mut self.ledger);
        }
        let is_lost = cause == Some(NetError::PeerLost);
        self.ledger.close(if is_lost {
            Ending::PeerLost
        } else {
            Ending::Abandoned
        });
        self.audience.dismiss(self.now, &self.ledger);
        self.life = Life::Leaving {
            until: self.now + LINGER,
            rival_listens: cause.is_none(),
        };
        let has_desynced = self.rivalry.as_ref().is_some_and(Rivalry::has_desynced);
        if let Some(cause) = cause.filter(|_| !has_desynced) {
            self.ledger.tell(Notice::Failed(cause));
        }
    }

    /// Whether the rival may still lack our last messages.
    fn linger(&mut self, now: Duration) -> bool {
        self.rivalry
            .as_mut()
            .is_some_and(|rivalry| rivalry.connection.linger(now))
    }
}

impl Session for OnlineSession {
    ledger_methods!();

    fn poll(&mut self, now: Duration, stage: &mut dyn Stage) {
        self.now = now;
        if self.life == Life::Open
            && let Err(cause) = self
                .poll_room(now)
                .and_then(|()| self.poll_rival(now, stage))
        {
            self.leave(Some(cause));
        }
        for gone in self.audience.poll(now, &self.ledger) {
            self.room.iter_mut().for_each(|room| room.dismiss(gone));
        }
        if let Life::Leaving {
            until,
            rival_listens,
        } = self.life
        {
            // The last acknowledgements may come through the room's own socket.
            while self
                .room
                .as_mut()
                .is_some_and(|room| room.poll(now).is_some())
            {}
            let owed = (self.linger(now) && rival_listens) || !self.audience.is_empty();
            if !owed || now >= until {
                if let Some(rivalry) = &mut self.rivalry {
                    rivalry.connection.hang_up(now);
                }
                (self.audience, self.room, self.life) = (Audience::default(), None, Life::Over);
            }
        }
    }

    fn request(&mut self, request: Request) {
        match (request, &mut self.rivalry, &mut self.room) {
            _ if self.life != Life::Open => {}
            (Request::Leave, ..) => self.leave(None),
            (request, Some(rivalry), _) => rivalry.request(self.now, request, &mut self.ledger),
            (Request::Propose(programme), None, _) if self.seat == Seat::First => {
                self.ledger.switch(programme, 0)
            }
            (Request::AcceptReply(text), None, Some(room)) => {
                if let Err(error) = room.accept_reply(&text) {
                    self.ledger.tell(Notice::BadReply(error));
                }
            }
            _ => {}
        }
    }

    fn phase(&self) -> Phase {
        match (self.life, self.watchdog.countdown, &self.rivalry) {
            (Life::Over, ..) => Phase::Over,
            (Life::Leaving { .. }, ..) => Phase::Leaving,
            (_, Some(left), _) => Phase::Interrupted { left },
            (_, _, Some(rivalry)) => rivalry.phase(self.now),
            (_, _, None) => Phase::Connecting,
        }
    }

    fn role(&self) -> Role {
        Role::Player(self.seat)
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(self.rivalry.as_ref()?.bout.as_ref()?.rollback.scene())
    }

    fn link_report(&self) -> Option<LinkReport> {
        Some(LinkReport {
            spectators: self.audience.len() as u32,
            ..self.rivalry.as_ref()?.report()
        })
    }
}
