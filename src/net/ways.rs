//! The ways into a match.

use super::room::{self, Failure, Wish};
use super::system::EmbeddedServer;
use super::target::Place;
use super::{
    Hosting, NetError, Options, Room, RoomKey, Stun, Target, Venue, long_code, open_invite,
};

/// Opens a room.
pub fn host(options: &Options, hosting: &Hosting) -> Box<dyn Room> {
    let code = room::draw_code();
    let wish = |may_redraw| Wish::Host {
        guests: hosting.guests,
        spectators: hosting.spectators,
        may_redraw,
    };
    let (listen, stun) = match (hosting.venue, &options.server) {
        (Venue::Internet, _) => return long_code::host(options, hosting),
        (Venue::Server, Some(server)) => {
            return room::enter(options, Some(server), code, wish(true), None);
        }
        // A room that only its LAN can find asks nobody outside.
        (Venue::Server | Venue::Lan, _) => (None, Stun::None),
        (Venue::Listening(address), _) => (Some(address), options.stun.clone()),
    };
    let options = &Options {
        stun,
        ..options.clone()
    };
    match EmbeddedServer::start(listen, code) {
        Ok(own) => room::enter(options, Some(&own.server()), code, wish(false), Some(own)),
        Err(error) => Failure::room(error),
    }
}

/// Makes a direct invite, which needs no server.
pub fn host_invite(options: &Options) -> Box<dyn Room> {
    open_invite(&options.stun, None).unwrap_or_else(Failure::room)
}

/// Takes a guest's place.
pub fn join(options: &Options, target: &Target) -> Box<dyn Room> {
    visit(options, target, Wish::Play)
}

/// Takes a spectator's place.
pub fn watch(options: &Options, target: &Target) -> Box<dyn Room> {
    visit(options, target, Wish::Watch)
}

/// Goes back to the place that `key` was given for.
pub fn reenter(key: &RoomKey) -> Box<dyn Room> {
    match key.code.parse() {
        Ok(target) => join(&Options::default(), &target),
        Err(_) => Failure::room(NetError::NothingToRejoin),
    }
}

/// Goes back to the place of a `key` that [is for](RoomKey::is_for) `target`, by these `options`.
pub fn rejoin(options: &Options, target: &Target, _key: &RoomKey) -> Box<dyn Room> {
    join(options, target)
}

impl RoomKey {
    /// Whether this is a key to the room that `target` names.
    pub fn is_for(&self, target: &Target) -> bool {
        self.code.parse().as_ref() == Ok(target)
    }
}

fn visit(options: &Options, target: &Target, wish: Wish) -> Box<dyn Room> {
    match &target.0 {
        Place::Room { server: None, code } => room::seek(options, *code, wish),
        Place::Room { server, code } => room::enter(options, server.as_ref(), *code, wish, None),
        Place::Anywhere(code) => long_code::visit(options, *code, wish),
        Place::Invite(_) if wish == Wish::Watch => Failure::room(NetError::BadInvite(
            "a direct invite is for one player; only a room with a code can be watched".into(),
        )),
        Place::Invite(card) => open_invite(&options.stun, Some(card)).unwrap_or_else(Failure::room),
    }
}
