//! Sessions in scripted rooms, on one simulated clock.

use std::collections::VecDeque;

use super::*;
use crate::platform::Shared;

/// A room whose events the test supplies.
#[derive(Clone, Default)]
pub struct Script(Shared<(VecDeque<RoomEvent>, bool)>);

impl Script {
    pub fn push(&self, event: RoomEvent) {
        self.0.lock().0.push_back(event);
    }

    pub fn is_redialling(&self) -> bool {
        self.0.lock().1
    }
}

impl Room for Script {
    fn poll(&mut self, _: Duration) -> Option<RoomEvent> {
        self.0.lock().0.pop_front()
    }

    fn redial(&mut self, _: PeerId, need: Need) {
        self.0.lock().1 = need == Need::AnyLink;
    }
}

pub struct Client {
    pub session: Box<dyn Session>,
    pub room: Script,
    pub stage: BotStage,
    pub notices: Vec<Notice>,
}

impl Client {
    pub fn new(session: impl FnOnce(Box<dyn Room>) -> Box<dyn Session>) -> Self {
        let room = Script::default();
        Self {
            session: session(Box::new(room.clone())),
            room,
            stage: BotStage::new([Some(Level::Normal); 2], 4),
            notices: Vec::new(),
        }
    }

    pub fn frame(&self) -> u32 {
        self.session
            .scene()
            .map_or(0, |scene| scene.confirmed.frame())
    }

    /// Every result so far, without what differs from one machine to another.
    pub fn finished(&self) -> Vec<MatchResult> {
        let results = self.notices.iter().filter_map(|notice| match notice {
            Notice::Finished(result) => Some(MatchResult {
                link: None,
                ..result.clone()
            }),
            _ => None,
        });
        results.collect()
    }
}

/// The host, the guest, and any spectators.
pub struct World {
    pub clients: Vec<Client>,
    pub now: Duration,
}

pub fn programme(games: &[GameId], frames: u32) -> Programme {
    Programme::new(games.iter().map(|&game| Setup::new(game, 0)).collect())
        .with_frame_limit(Some(frames))
}

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub fn lossy() -> Conditions {
    Conditions::new(150, 20, 5.0)
}

pub fn cut(from: u64, until: u64) -> Conditions {
    Conditions {
        cuts: vec![seconds(from)..seconds(until)],
        ..lossy()
    }
}

pub fn profile(name: &str) -> Profile {
    Profile {
        name: name.into(),
        recording: Recording::Off,
        reports: Some(Arc::new(MemoryFolder::default())),
        ..Profile::default()
    }
}

impl World {
    pub fn unlinked(programme: Programme) -> Self {
        let host =
            Client::new(|room| Box::new(OnlineSession::host(room, programme, profile("Ana"))));
        let guest = Client::new(|room| Box::new(OnlineSession::join(room, profile("Bo\n"))));
        Self {
            clients: vec![host, guest],
            now: Duration::ZERO,
        }
    }

    /// Two players in their first match.
    pub fn playing(programme: Programme, conditions: &Conditions) -> Self {
        Self::unlinked(programme).start(conditions)
    }

    pub fn start(mut self, conditions: &Conditions) -> Self {
        self.link(conditions);
        self.until(|world| world.both(|client| client.notices.contains(&Notice::Met)));
        self.ready();
        self.until(|world| world.both(|client| client.frame() > 0));
        self
    }

    pub fn link(&mut self, conditions: &Conditions) {
        for (client, link) in self.clients.iter().zip(simulated_link(conditions, 1)) {
            client.room.push(RoomEvent::Linked(PeerId::HOST, link));
        }
    }

    pub fn add_spectator(&mut self, conditions: &Conditions) {
        let [hosts, spectators] = simulated_link(conditions, 2);
        let spectator = Client::new(|room| Box::new(SpectatorSession::new(room)));
        let peer = PeerId(self.clients.len() as u32);
        self.clients[0].room.push(RoomEvent::Spectator(peer, hosts));
        spectator
            .room
            .push(RoomEvent::Linked(PeerId::HOST, spectators));
        self.clients.push(spectator);
    }

    pub fn ask(&mut self, client: usize, request: Request) {
        self.clients[client].session.request(request);
    }

    pub fn ready(&mut self) {
        (0..2).for_each(|client| self.ask(client, Request::Ready));
    }

    pub fn both(&self, holds: impl Fn(&Client) -> bool) -> bool {
        self.clients[..2].iter().all(holds)
    }

    pub fn tick(&mut self) {
        self.now += seconds(1) / 60;
        for client in &mut self.clients {
            client.session.poll(self.now, &mut client.stage);
            client
                .notices
                .extend(std::iter::from_fn(|| client.session.notice()));
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let deadline = self.now + seconds(120);
        while !holds(self) {
            assert!(
                self.now < deadline,
                "{:?}",
                self.clients
                    .iter()
                    .map(|client| &client.notices)
                    .collect::<Vec<_>>()
            );
            self.tick();
        }
    }

    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        self.until(|world| world.now >= end);
    }

    /// Plays until both players have `count` results, and gives them if they are equal.
    #[track_caller]
    pub fn finish(&mut self, count: usize) -> Vec<MatchResult> {
        self.until(|world| world.both(|client| client.finished().len() == count));
        assert_eq!(self.clients[0].finished(), self.clients[1].finished());
        self.clients[0].finished()
    }
}
