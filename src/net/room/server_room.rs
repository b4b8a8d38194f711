//! A room with a short code as its session sees it, through any number of seats.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use verbena_signaling::protocol::{Role, SeatEvent};

use super::patience::{EntryReason, Notices, Obstacle, Patience};
use super::seated::Seated;
use super::socket::Unseated;
use super::{Claim, Entered, Heard, News, SeatKeeper};
use crate::net::key::KeyKind;
use crate::net::peer::{Ice, Peers, Side};
use crate::net::system::EmbeddedServer;
use crate::net::{
    Awaited, Need, NetError, Options, Path, PeerId, Room, RoomEvent, RoomKey, Server, Stun,
};

/// The server inside a host's game.
pub struct OwnServer {
    pub running: EmbeddedServer,
    /// Where the host chose to have it.
    pub listen: Option<SocketAddr>,
}

/// This room's part of a key.
#[derive(Serialize, Deserialize)]
pub struct KeptSeat {
    pub claim: Claim,
    /// Where the host's own server was, if it had one.
    pub own_port: Option<u16>,
    pub listen: Option<SocketAddr>,
}

pub struct ServerRoom {
    options: Options,
    /// `None` once the room has failed.
    keeper: Option<SeatKeeper>,
    seated: Option<Seated>,
    peers: Peers,
    /// What the latest try for a seat ran into.
    refusal: Option<Obstacle>,
    patience: Patience,
    notices: Notices,
    /// Last, so that it is still there when the seat is given up.
    own: Option<OwnServer>,
}

impl ServerRoom {
    /// Without its `own` server or one in the options, it asks the LAN.
    pub fn open(
        options: &Options,
        claim: Claim,
        occasion: EntryReason,
        own: Option<OwnServer>,
    ) -> Box<dyn Room> {
        let hosts = claim.wish.is_to_host();
        let side = if hosts { Side::Answerer } else { Side::Caller };
        let server = (own.as_ref().map(|own| own.running.server())).or(options.server.clone());
        let lan_too = options.lan_too && !hosts && occasion == EntryReason::First;
        Box::new(Self {
            options: options.clone(),
            keeper: Some(SeatKeeper::new(server, lan_too, &options.trust, claim)),
            seated: None,
            peers: Peers::new(side, Ice::default()),
            refusal: None,
            patience: Patience::new(occasion, hosts),
            notices: Notices::default(),
            own,
        })
    }

    fn advance(&mut self, now: Duration, keeper: &mut SeatKeeper) -> Result<(), NetError> {
        for news in keeper.poll(now, self.peers.is_urgent()) {
            match news {
                News::Seated => self.sit(now, keeper),
                News::Heard(heard) => self.hear(now, keeper, heard),
                News::Unseated(why) => self.stand(now, keeper, why)?,
                News::Refused(refusal) => self.note_refusal(keeper, refusal)?,
            }
        }
        match (&mut self.seated, keeper.open_socket()) {
            (Some(seated), Some(socket)) => seated.speak(now, &mut self.peers, socket),
            // A dial under way may need no more signals.
            _ => drop(self.peers.poll(now, false)),
        }
        let obstacle = self.obstacle(now, keeper);
        if !self.peers.has_met_player() {
            let may_forward = self.seated.as_ref().is_some_and(Seated::forwards);
            let failure = (self.patience.check(now, obstacle.as_ref()))
                .or_else(|| self.peers.failure(now, may_forward));
            failure.map_or(Ok(()), Err)?;
        }
        let awaited = self.awaited(keeper, obstacle);
        self.peers.events.extend(self.notices.follow(now, awaited));
        Ok(())
    }

    fn sit(&mut self, now: Duration, keeper: &SeatKeeper) {
        let Some(entered) = keeper.seat() else { return };
        self.peers.start_over(now, self.ice(entered));
        if entered.seat.role != Role::Host {
            self.peers.admit(now, PeerId::HOST, Role::Host);
        }
        let path = self.own.as_ref().map_or(Path::Relay, |_| Path::Direct);
        self.seated = Some(Seated::new(entered, path, &self.peers));
        self.refusal = None;
        self.patience.host_may_sleep |= entered.seat.host_asleep;
    }

    fn ice(&self, entered: &Entered) -> Ice {
        // A room on the LAN has no business with STUN or the router.
        let stun = match entered.on_lan {
            true => &Stun::None,
            false => &self.options.stun,
        };
        let ice = Ice::offered(&entered.seat.ice, Some(&entered.server), stun);
        let stays_on_lan = entered.on_lan || (self.own.is_some() && ice.stun.is_empty());
        Ice {
            port_mapping: self.options.port_mapping && !stays_on_lan,
            ..ice
        }
    }

    fn hear(&mut self, now: Duration, keeper: &mut SeatKeeper, heard: Heard) {
        let is_welcome = matches!(heard, Heard::Event(SeatEvent::Welcome { .. }));
        if is_welcome && !std::mem::replace(&mut self.patience.has_been_in, true) {
            self.announce(keeper);
        }
        if let Some(seated) = &mut self.seated {
            seated.hear(now, &mut self.peers, heard);
            if let Some(socket) = keeper.open_socket().filter(|_| is_welcome) {
                seated.repeat_dismissals(socket);
            }
        }
    }

    /// Gives the key, and a host's code now that a guest could be heard.
    fn announce(&mut self, keeper: &SeatKeeper) {
        let own_server = self.own.as_ref().map(|own| own.running.server());
        let options = Options {
            server: keeper.server().filter(|_| self.own.is_none()).cloned(),
            ..self.options.clone()
        };
        let kept = KeptSeat {
            claim: keeper.claim().clone(),
            own_port: own_server.as_ref().map(Server::port),
            listen: self.own.as_ref().and_then(|own| own.listen),
        };
        let code = kept.claim.code.to_string();
        let key = RoomKey::write(code.clone(), KeyKind::ShortCode, &options, &kept);
        self.peers.events.push_back(RoomEvent::Key(key));
        if let Some(Entered { server, seat, .. }) = keeper.seat()
            && seat.role == Role::Host
        {
            let url = (seat.web).then(|| format!("{server}{}", seat.code.link_path()));
            self.peers.events.push_back(RoomEvent::Opened { code, url });
        }
    }

    fn stand(
        &mut self,
        now: Duration,
        keeper: &mut SeatKeeper,
        why: Unseated,
    ) -> Result<(), NetError> {
        self.seated = None;
        self.peers.note_absent(now, PeerId::HOST);
        match why {
            Unseated::Displaced => {
                let why = "another copy of the game has taken this one's seat";
                return Err(NetError::Refused(why.into()));
            }
            // Once there is a link, the session hears for itself why it ends.
            _ if self.peers.has_met_player() => {}
            Unseated::HostLeft => return Err(NetError::HostLeft),
            // A host who wakes finds that its visitors have had their time.
            Unseated::Dismissed => keeper.resume(now),
            Unseated::Forgotten => {}
        }
        Ok(())
    }

    fn note_refusal(&mut self, keeper: &SeatKeeper, refusal: NetError) -> Result<(), NetError> {
        let was_refused = matches!(self.refusal, Some(Obstacle::Server(NetError::Refused(_))));
        self.refusal = self.patience.weigh(&refusal);
        if self.refusal.is_none() && !self.peers.has_met_player() {
            return Err(refusal);
        }
        let has_shown_code = keeper.claim().wish.is_to_host() && self.patience.has_been_in;
        if has_shown_code && !was_refused && matches!(refusal, NetError::Refused(_)) {
            self.peers.events.push_back(RoomEvent::Warning(refusal));
        }
        Ok(())
    }

    fn obstacle(&self, now: Duration, keeper: &SeatKeeper) -> Option<Obstacle> {
        let hosts = keeper.claim().wish.is_to_host();
        let Some(entered) = keeper.seat() else {
            let lost = (self.patience.has_been_in).then(|| match hosts {
                true => Obstacle::Server(NetError::NoSuchRoom(keeper.claim().code.to_string())),
                false => Obstacle::NoRoom,
            });
            return self.refusal.clone().or(lost);
        };
        match entered.socket.trouble(now, Duration::ZERO) {
            // That server was inside the host's game.
            Some(_) if entered.on_lan && self.patience.has_been_in => Some(Obstacle::HostAbsent),
            Some(why) => Some(Obstacle::Server(NetError::ServerUnreachable(why))),
            None if hosts => (!self.peers.has_guest()).then_some(Obstacle::NoGuest),
            None if self.peers.is_absent(PeerId::HOST) => Some(Obstacle::HostAbsent),
            None => (self.peers.awaits_word(PeerId::HOST)).then_some(Obstacle::HostSilent),
        }
    }

    fn awaited(&self, keeper: &SeatKeeper, obstacle: Option<Obstacle>) -> Option<Awaited> {
        // A visitor whose link works has no use for the room.
        let gets_by = self.peers.has_met_player() && !self.peers.is_urgent();
        match obstacle? {
            Obstacle::NoGuest => None,
            _ if gets_by && !keeper.claim().wish.is_to_host() => None,
            Obstacle::Server(_) if keeper.server().is_some() => Some(Awaited::Server),
            _ => Some(Awaited::Host),
        }
    }
}

impl Room for ServerRoom {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        if self.peers.events.is_empty() {
            let mut keeper = self.keeper.take()?;
            match self.advance(now, &mut keeper) {
                Ok(()) => self.keeper = Some(keeper),
                Err(error) => {
                    self.seated = None;
                    self.peers.events.push_back(RoomEvent::Failed(error));
                }
            }
        }
        self.peers.events.pop_front()
    }

    fn redial(&mut self, peer: PeerId, need: Need) {
        self.peers.set_need(peer, need);
    }

    fn dismiss(&mut self, peer: PeerId) {
        if let (Some(seated), Some(keeper)) = (&mut self.seated, &mut self.keeper) {
            seated.dismiss(Duration::ZERO, &mut self.peers, peer, keeper.open_socket());
        }
    }
}
