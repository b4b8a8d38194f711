//! A room with no server: it links each guest to the host by simulated links, and again on request.

use std::collections::VecDeque;
use std::time::Duration;

use super::{SimulatedPath, simulated_link};
use crate::net::{Channel, Link, Need, Path, PeerId, Room, RoomEvent, RoomKey, Transport};
use crate::platform::Shared;
use crate::sim::Rng;

/// How often a guest that has no working link gets another.
const DIAL_GAP: Duration = Duration::from_secs(2);

/// One machine's place in the room, for as long as its game runs.
#[derive(Default)]
struct Place {
    events: VecDeque<RoomEvent>,
    needs_link: bool,
}

/// Where one machine is.
struct Site {
    /// To the host, which is the first site.
    line: Option<SimulatedPath>,
    is_spectator: bool,
    place: Option<Shared<Place>>,
    peer: PeerId,
    dialled_at: Option<Duration>,
}

/// The rooms of one party's machines.
pub struct Network {
    /// The true time, whatever any machine's clock says.
    now: Shared<Duration>,
    sites: Vec<Site>,
    seeds: Rng,
    peers: u32,
}

impl Network {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            now: Shared::default(),
            sites: Vec::new(),
            seeds: Rng::new(seed),
            peers: 0,
        }
    }

    /// With no `line`, a guest is linked only by [`Self::link`].
    pub(super) fn add_site(&mut self, line: Option<SimulatedPath>, is_spectator: bool) {
        self.sites.push(Site {
            line,
            is_spectator,
            place: None,
            peer: PeerId::HOST,
            dialled_at: None,
        });
    }

    /// A room for a game that starts at `site`.
    pub fn enter(&mut self, site: usize) -> Box<dyn Room> {
        let key = RoomKey {
            code: "SIMULATED".into(),
            way: serde_json::Value::Null,
        };
        let place = Shared::new(Place {
            events: [RoomEvent::Key(key)].into(),
            needs_link: true,
        });
        self.peers += 1;
        let site = &mut self.sites[site];
        (site.place, site.peer, site.dialled_at) = (Some(place.clone()), PeerId(self.peers), None);
        Box::new(SimulatedRoom(place))
    }

    /// The game at `site` no longer runs.
    pub(super) fn exit(&mut self, site: usize) {
        self.sites[site].place = None;
    }

    /// Whether the game at `site` is asking for a link.
    pub fn is_dialling(&self, site: usize) -> bool {
        let place = self.sites[site].place.as_ref();
        place.is_some_and(|place| place.lock().needs_link)
    }

    /// Gives the host and the guest at `site` the ends of a link.
    pub fn link(&mut self, site: usize, ends: [Box<dyn Link>; 2]) {
        let (Some(host), Some(guest)) = (&self.sites[0].place, &self.sites[site].place) else {
            return;
        };
        let [hosts, guests] = ends.map(|link| {
            let now = self.now.clone();
            Box::new(TrueTime { link, now })
        });
        let site = &self.sites[site];
        host.lock().events.push_back(match site.is_spectator {
            true => RoomEvent::Spectator(site.peer, hosts),
            false => RoomEvent::Linked(site.peer, hosts),
        });
        let mut guest = guest.lock();
        (guest.events).push_back(RoomEvent::Linked(PeerId::HOST, guests));
        guest.needs_link = false;
    }

    /// Moves time on, and links the guest at `site` if it asks and can be reached.
    pub(super) fn advance(&mut self, now: Duration, site: usize) {
        *self.now.lock() = now;
        let Site {
            line: Some(line),
            dialled_at,
            ..
        } = &self.sites[site]
        else {
            return;
        };
        if self.is_dialling(site)
            && dialled_at.is_none_or(|at| now >= at + DIAL_GAP)
            && line
                .up
                .cut_until(now)
                .or(line.down.cut_until(now))
                .is_none()
        {
            let ends = simulated_link(line, self.seeds.next_u64());
            self.link(site, ends);
            self.sites[site].dialled_at = Some(now);
        }
    }
}

struct SimulatedRoom(Shared<Place>);

impl Room for SimulatedRoom {
    fn poll(&mut self, _: Duration) -> Option<RoomEvent> {
        self.0.lock().events.pop_front()
    }

    fn redial(&mut self, _: PeerId, need: Need) {
        self.0.lock().needs_link = need == Need::AnyLink;
    }
}

/// A link that keeps the true time, whatever its machine's clock says.
struct TrueTime {
    link: Box<dyn Link>,
    now: Shared<Duration>,
}

impl Link for TrueTime {
    fn send(&mut self, _: Duration, channel: Channel, message: &[u8]) {
        self.link.send(*self.now.lock(), channel, message);
    }

    fn receive(&mut self, _: Duration, channel: Channel) -> Option<Vec<u8>> {
        self.link.receive(*self.now.lock(), channel)
    }

    fn is_closed(&mut self) -> bool {
        self.link.is_closed()
    }

    fn path(&self) -> Path {
        self.link.path()
    }

    fn transport(&self) -> Transport {
        self.link.transport()
    }
}
