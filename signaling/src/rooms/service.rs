//! What the routes and websockets of rooms are given by the server around them.

use super::{Rooms, SeatKey};
use crate::{
    common::{Limits, Stop},
    protocol::IceServers,
};

pub(crate) struct RoomService {
    pub limits: Limits,
    pub rooms: Rooms,
    /// Whether the browser client is served.
    pub web: bool,
    /// Whether seats may play through their websockets.
    pub forwarding: bool,
    /// The STUN and relay servers for a seat, with credentials of its own.
    pub ice_servers: Box<dyn Fn(SeatKey) -> IceServers + Send + Sync>,
    pub stop: Stop,
}

impl AsRef<Limits> for RoomService {
    fn as_ref(&self) -> &Limits {
        &self.limits
    }
}
