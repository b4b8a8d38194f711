//! A session's room, if it has one: passes on its links, and turns the rest into notices.

use std::time::Duration;

use super::Notice;
use super::running::Event;
use crate::net::{Awaited, Link, Need, NetError, PeerId, Room, RoomEvent, RoomKey};

/// Where a link comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub peer: PeerId,
    pub is_spectator: bool,
}

pub(super) type FreshLink = (Origin, Box<dyn Link>);

#[derive(Default)]
pub(super) struct RoomState {
    room: Option<Box<dyn Room>>,
    /// The way back in, once the room has given one.
    pub key: Option<RoomKey>,
    pub awaited: Option<Awaited>,
}

impl RoomState {
    pub fn new(room: Box<dyn Room>) -> Self {
        Self {
            room: Some(room),
            ..Self::default()
        }
    }

    pub fn is_open(&self) -> bool {
        self.room.is_some()
    }

    /// The next fresh link, or the room's failure. Call it until it gives `None`.
    pub fn poll(
        &mut self,
        now: Duration,
        events: &mut Vec<Event>,
    ) -> Option<Result<FreshLink, NetError>> {
        let origin = |peer, is_spectator| Origin { peer, is_spectator };
        loop {
            let notice = match self.room.as_mut()?.poll(now)? {
                RoomEvent::Linked(peer, link) => return Some(Ok((origin(peer, false), link))),
                RoomEvent::Spectator(peer, link) => return Some(Ok((origin(peer, true), link))),
                RoomEvent::Failed(error) => return Some(Err(error)),
                RoomEvent::Key(key) => {
                    self.key = Some(key);
                    continue;
                }
                RoomEvent::Waiting(awaited) => {
                    self.awaited = awaited;
                    continue;
                }
                RoomEvent::Opened { code, url } => Notice::RoomOpened { code, url },
                RoomEvent::Invite(text) => Notice::Invite(text),
                RoomEvent::Reply(text) => Notice::Reply(text),
                RoomEvent::Warning(error) => Notice::Warning(error),
                RoomEvent::BrokersBack => Notice::BrokersBack,
            };
            events.push(notice.into());
        }
    }

    /// Keeps the room's own socket going, which last words may come through.
    pub fn idle(&mut self, now: Duration) {
        while self.poll(now, &mut Vec::new()).is_some() {}
    }

    pub fn redial(&mut self, peer: PeerId, need: Need) {
        (self.room.iter_mut()).for_each(|room| room.redial(peer, need));
    }

    pub fn dismiss(&mut self, peer: PeerId) {
        self.room.iter_mut().for_each(|room| room.dismiss(peer));
    }

    pub fn accept_reply(&mut self, text: &str) -> Result<(), NetError> {
        (self.room.as_mut()).map_or(Ok(()), |room| room.accept_reply(text))
    }
}
