//! A guest's way to its host: the room, the links that it gives, and the one connection on them.

use std::time::Duration;

use crate::net::{Need, NetError, PeerId, Room};
use crate::session::connection::{Arrivals, Connection, Greeter, Greeting, Identity};
use crate::session::message::ToHost;
use crate::session::patience::{Clock, HOST_AWAITED_FOR};
use crate::session::room::RoomState;
use crate::session::running::Event;

pub(super) struct HostContact {
    pub room: RoomState,
    /// `None` until the host has answered. It outlives even a restart of the host.
    pub connection: Option<Connection>,
    identity: Identity,
    greeter: Greeter<()>,
    first_linked_at: Option<Duration>,
}

impl HostContact {
    pub fn new(room: Box<dyn Room>, identity: Identity) -> Self {
        Self {
            room: RoomState::new(room),
            connection: None,
            identity,
            // A link to a frozen host may be open long before it is answered.
            greeter: Greeter::new(HOST_AWAITED_FOR),
            first_linked_at: None,
        }
    }

    pub fn receive(
        &mut self,
        now: Duration,
        events: &mut Vec<Event>,
    ) -> Result<Arrivals, NetError> {
        while let Some(arrival) = self.room.poll(now, events) {
            match (arrival, &self.connection) {
                (Ok((_, link)), connection) => {
                    let received = connection.as_ref().map_or(0, Connection::messages_received);
                    (self.greeter).greet(now, (), link, &Greeting::ours(self.identity, received));
                    self.first_linked_at.get_or_insert(now);
                }
                (Err(error), None) => return Err(error),
                // Once the host has been met, only its silence says that it is gone.
                (Err(_), Some(_)) => {}
            }
        }
        for ((), greeted) in self.greeter.poll(now) {
            match (greeted, &mut self.connection) {
                (Ok((peer, link)), vacant @ None) => {
                    *vacant = Some(Connection::new(now, peer, link))
                }
                (Ok((peer, link)), Some(known)) if peer.identity == known.peer.identity => {
                    known.attach(now, link);
                }
                (Err(error), None) if error != NetError::NoRoute => return Err(error),
                _ => {}
            }
        }
        (self.connection.as_mut()).map_or(Ok(Arrivals::default()), |it| it.receive(now))
    }

    pub fn send(&mut self, now: Duration, message: &ToHost) {
        (self.connection.iter_mut()).for_each(|connection| connection.send_message(now, message));
    }

    /// Has the room dial for whatever the connection lacks.
    pub fn redial(&mut self, now: Duration) {
        let has_lost_all = self.first_linked_at.is_some() && self.greeter.tags().next().is_none();
        match &self.connection {
            Some(connection) => self.room.redial(PeerId::HOST, connection.need(now)),
            None if has_lost_all => self.room.redial(PeerId::HOST, Need::AnyLink),
            None => {}
        }
    }

    /// How long the host has said nothing. Until there is a link, the room keeps the time.
    pub fn silence(&self, clock: Clock) -> Duration {
        match (&self.connection, self.first_linked_at) {
            (Some(connection), _) => clock.witnessed(connection.silence(clock.now)),
            (None, linked_at) => linked_at.map_or(Duration::ZERO, |at| clock.since(at)),
        }
    }

    pub fn hang_up(&mut self, now: Duration) {
        self.connection.iter_mut().for_each(|it| it.hang_up(now));
        (self.room, self.greeter) = (RoomState::default(), Greeter::new(Duration::ZERO));
    }
}
