//! The ways into a match, and back into it.

use super::key::{KeyKind, WayBack};
use super::room::{self, Failure, WantedSeat};
use super::target::Place;
use super::{
    Hosting, NetError, Options, Room, RoomKey, Stun, Target, Venue, is_key_to_invite, long_code,
    open_invite, reopen_invite,
};

/// Opens a room.
pub fn host(options: &Options, hosting: &Hosting) -> Box<dyn Room> {
    let wish = WantedSeat::Host {
        guests: hosting.guests,
        spectators: hosting.spectators,
    };
    let (listen, stun) = match (hosting.venue, &options.server) {
        (Venue::Internet, _) => return long_code::host(options, wish),
        (Venue::Server, Some(_)) => return room::host(options, wish),
        // A room that only its LAN can find asks nobody outside.
        (Venue::Server | Venue::Lan, _) => (None, Stun::None),
        (Venue::Listening(address), _) => (Some(address), options.stun.clone()),
    };
    let options = &Options {
        stun,
        ..options.clone()
    };
    room::host_here(options, listen, wish).unwrap_or_else(Failure::room)
}

/// Makes a direct invite, which needs no server.
pub fn host_invite(options: &Options) -> Box<dyn Room> {
    open_invite(&options.stun, None).unwrap_or_else(Failure::room)
}

/// Takes a guest's place.
pub fn join(options: &Options, target: &Target) -> Box<dyn Room> {
    visit(options, target, WantedSeat::Play)
}

/// Takes a spectator's place.
pub fn watch(options: &Options, target: &Target) -> Box<dyn Room> {
    visit(options, target, WantedSeat::Watch)
}

/// Goes back to the place that `key` was given for. A program that still holds it loses it.
pub fn reenter(key: &RoomKey) -> Box<dyn Room> {
    (key.read().and_then(|way| go_back(key, &way))).unwrap_or_else(Failure::room)
}

/// Goes back to the place of a `key` that [is for](RoomKey::is_for) `target`, by these `options`.
/// What they leave at its default is as it was when the key was given.
pub fn rejoin(options: &Options, target: &Target, key: &RoomKey) -> Box<dyn Room> {
    let Some(mut way) = key.read().ok().filter(|_| key.is_for(target)) else {
        return join(options, target);
    };
    way.prefer(options);
    if let Place::Room { server, .. } = &target.place {
        way.options.server = way.options.server.or(server.clone());
    }
    go_back(key, &way).unwrap_or_else(Failure::room)
}

impl RoomKey {
    /// Whether this is a key to the room that `target` names.
    pub fn is_for(&self, target: &Target) -> bool {
        self.read().is_ok_and(|way| match &target.place {
            Place::Room { server, code } => {
                let servers = server.as_ref().zip(way.options.server.as_ref());
                self.code == code.to_string() && servers.is_none_or(|(named, kept)| named == kept)
            }
            Place::Anywhere(code) => self.code == code.to_string(),
            Place::Invite(invite) => is_key_to_invite(&way, invite),
        })
    }
}

fn go_back(key: &RoomKey, way: &WayBack) -> Result<Box<dyn Room>, NetError> {
    match way.kind {
        KeyKind::ShortCode => room::reenter(way),
        KeyKind::LongCode => long_code::reenter(&key.code, way),
        KeyKind::Invite => reopen_invite(way),
    }
}

fn visit(options: &Options, target: &Target, wish: WantedSeat) -> Box<dyn Room> {
    match &target.place {
        Place::Room { server: None, code } => room::visit(options, *code, wish),
        Place::Room { server, code } => {
            let options = &Options {
                server: server.clone(),
                lan_too: false,
                ..options.clone()
            };
            room::visit(options, *code, wish)
        }
        Place::Anywhere(code) => long_code::visit(options, *code, wish, target.is_link),
        Place::Invite(_) if wish == WantedSeat::Watch => Failure::room(NetError::BadInvite(
            "a direct invite is for one player; only a room with a code can be watched".into(),
        )),
        Place::Invite(invite) => {
            open_invite(&options.stun, Some(invite)).unwrap_or_else(Failure::room)
        }
    }
}
