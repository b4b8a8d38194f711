//! A simulated party, with the shorthand that tests need.

use super::*;
use crate::desync::{Member, SimulatedParty};
use crate::replay::MatchLog;
use crate::sim::{Checksum, Input, PerSlot, Rng, Simulation};

pub const BOT: Device = Device::Bot(Level::Normal);

/// People who press something new in most frames, the worst case for packets and prediction.
pub struct Restless {
    rng: Rng,
    pub asked: Vec<Input>,
    pub confirmed: Vec<(PerSlot<Input>, Checksum)>,
    pub beginnings: u32,
    pub jumps: u32,
}

impl Restless {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            asked: Vec::new(),
            confirmed: Vec::new(),
            beginnings: 0,
            jumps: 0,
        }
    }
}

impl Frontend for Restless {
    fn begin(&mut self, _: &MatchLog, _: &Party) {
        self.beginnings += 1;
    }

    fn input(&mut self, _: Slot, _: Scene<'_>) -> Input {
        self.asked.push(Input(self.rng.below(1 << 14)));
        self.asked[self.asked.len() - 1]
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if certainty == Certainty::Confirmed {
            (self.confirmed).push((simulation.slot_inputs(), simulation.checksum()));
        }
    }

    fn jumped(&mut self) {
        self.jumps += 1;
    }
}

pub type World = SimulatedParty<Restless>;
pub type Client = Member<Restless>;

pub fn playlist(games: &[GameId], frames: u32) -> Playlist {
    Playlist::new(games.iter().map(|&game| Setup::new(game, 0)).collect())
        .with_frame_limit(Some(frames))
}

pub fn molehole(frames: u32) -> Playlist {
    playlist(&[GameId::MoleHole], frames)
}

pub fn yard(frames: u32) -> Playlist {
    playlist(&[GameId::GhostYard], frames)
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

pub fn person(id: u32, name: &str, device: Device) -> Person {
    Person {
        name: name.into(),
        ..Person::new(id, device)
    }
}

pub fn someone(name: &str) -> Vec<Person> {
    vec![person(0, name, Device::Keys)]
}

impl Client {
    pub(super) fn session(&self) -> &Session {
        self.session.as_ref().unwrap()
    }

    pub(super) fn phase(&self) -> Phase {
        self.session().phase()
    }

    pub(super) fn party(&self) -> &Party {
        self.session().party().unwrap()
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.party().names().to_vec()
    }

    pub(super) fn report(&self) -> LinkReport {
        self.session().link_report().unwrap()
    }

    pub(super) fn heard(&self, is_meant: impl Fn(&Notice) -> bool) -> bool {
        self.notices.iter().any(is_meant)
    }

    pub(super) fn failed(&self, error: NetError) -> bool {
        self.notices.last() == Some(&Notice::Failed(error))
    }

    /// Each handover's slot, and whether it went to a bot.
    pub(super) fn handovers(&self) -> Vec<(usize, bool)> {
        let handovers = self.notices.iter().filter_map(|notice| match notice {
            Notice::Left { slot, .. } => Some((slot.index(), true)),
            Notice::Returned { slot, .. } => Some((slot.index(), false)),
            _ => None,
        });
        handovers.collect()
    }

    /// Every result so far, without what differs from one machine to another.
    pub(super) fn finished(&self) -> Vec<MatchResult> {
        let results = self.notices.iter().filter_map(|notice| match notice {
            Notice::Finished(result) => Some(MatchResult {
                names: PerSlot::default(),
                link: None,
                ..result.clone()
            }),
            _ => None,
        });
        results.collect()
    }
}

impl World {
    /// Ana, alone in her room.
    pub(super) fn hosting(playlist: Playlist, capacity: usize) -> Self {
        Self::hosting_with(Party::new(playlist, someone("Ana"), capacity), |it| it)
    }

    pub(super) fn hosting_with(party: Party, adjust: impl FnOnce(Profile) -> Profile) -> Self {
        let mut world = Self::new(1);
        world.add(Restless::new(0), None, false, |room, profile| {
            Session::host(room, party, adjust(profile))
        });
        world
    }

    /// Ana and Bo in their first match.
    pub(super) fn playing(playlist: Playlist, conditions: Conditions) -> Self {
        let mut world = Self::hosting(playlist, 2);
        world.join("Bo\n", conditions);
        world.started()
    }

    /// Ana and a guest on each of `lines` in their first match of Ghost Yard.
    pub(super) fn party(frames: u32, lines: impl IntoIterator<Item = Conditions>) -> Self {
        let mut world = Self::hosting(yard(frames), 4);
        for (name, line) in ["Bo", "Cy", "Di"].into_iter().zip(lines) {
            world.join(name, line);
        }
        world.started()
    }

    /// Adds a guest, and waits until it is let in or turned away.
    pub(super) fn join(&mut self, name: &str, line: impl Into<SimulatedPath>) -> usize {
        self.join_with(someone(name), line, |it| it)
    }

    pub(super) fn join_with(
        &mut self,
        people: Vec<Person>,
        line: impl Into<SimulatedPath>,
        adjust: impl FnOnce(Profile) -> Profile,
    ) -> usize {
        let guest = self.approach(people, Some(line.into()), adjust);
        self.until(|world| world.members[guest].phase() != Phase::Connecting);
        guest
    }

    /// Adds a guest, without waiting.
    pub(super) fn approach(
        &mut self,
        people: Vec<Person>,
        line: Option<SimulatedPath>,
        adjust: impl FnOnce(Profile) -> Profile,
    ) -> usize {
        let frontend = Restless::new(self.members.len() as u64);
        self.add(frontend, line, false, |room, it| {
            Session::join(room, people, adjust(it))
        })
    }

    pub(super) fn watch(&mut self, line: Conditions) -> usize {
        self.add(Restless::new(0), Some(line.into()), true, |room, _| {
            Session::watch(room)
        })
    }

    pub(super) fn started(mut self) -> Self {
        self.ready();
        self.until(|world| world.all(|client| client.frame() > 0));
        self
    }

    pub(super) fn ask(&mut self, client: usize, request: Request) {
        self.members[client]
            .session
            .as_mut()
            .unwrap()
            .request(request);
    }

    /// Has everyone say that they are ready, once they all know the same party.
    pub(super) fn ready(&mut self) {
        self.wait(Duration::from_millis(600));
        let sessions = self
            .members
            .iter_mut()
            .flat_map(|client| &mut client.session);
        sessions.for_each(|session| session.request(Request::Ready(true)));
    }

    /// Those whose game runs, and has people in the party.
    fn players(&self) -> impl Iterator<Item = &Client> {
        let plays = |it: &Session| it.role() != Role::Spectator && it.phase() != Phase::Over;
        (self.members.iter()).filter(move |client| client.session.as_ref().is_some_and(plays))
    }

    pub(super) fn all(&self, holds: impl Fn(&Client) -> bool) -> bool {
        self.players().all(holds)
    }

    pub(super) fn both(&self, holds: impl Fn(&Client) -> bool) -> bool {
        self.members[..2].iter().all(holds)
    }

    #[track_caller]
    pub(super) fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let deadline = self.now() + seconds(400);
        while !holds(self) {
            let notices = || Vec::from_iter(self.members.iter().map(|client| &client.notices));
            assert!(self.now() < deadline, "{:#?}", notices());
            self.tick();
        }
    }

    pub(super) fn wait(&mut self, time: Duration) {
        let end = self.now() + time;
        self.until(|world| world.now() >= end);
    }

    /// Plays until the host has `count` results and all have its last, and gives them.
    #[track_caller]
    pub(super) fn finish(&mut self, count: usize) -> Vec<MatchResult> {
        self.until(|world| world.members[0].finished().len() == count);
        let results = self.members[0].finished();
        self.until(|world| world.all(|client| client.finished().last() == results.last()));
        let log = self.members[0].session().log();
        assert!(self.all(|client| client.session().log() == log));
        results
    }
}
