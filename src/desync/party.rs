//! Whole sessions on a simulated network and a simulated clock, as fast as they can be computed.

use std::sync::Arc;
use std::time::Duration;

use super::SimulatedPath;
use super::network::Network;
use crate::net::Room;
use crate::platform::MemoryFolder;
use crate::session::{
    Device, Frontend, Notice, Overrides, Party, Person, Phase, Playlist, Profile, Recording,
    RejoinTicket, Request, Session,
};
use crate::sim::{Rng, Setup};

/// A party is stuck when nobody has confirmed a frame for this long.
const PATIENCE: Duration = Duration::from_secs(90);
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// What a machine's game is doing with its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// It draws, and so polls its session.
    #[default]
    Drawing,
    /// It only serves the network, as a hidden tab does.
    Hidden,
    /// It doesn't run at all.
    Frozen,
}

/// One machine of a [`SimulatedParty`].
pub struct Member<S> {
    /// `None` while its game isn't running.
    pub session: Option<Session>,
    /// Its players and its screen.
    pub frontend: S,
    /// All that its sessions have said.
    pub notices: Vec<Notice>,
    /// How fast its clock runs, where 1 is true.
    pub clock_rate: f64,
    /// How often it is polled, as if by drawing.
    pub poll_interval: Duration,
    /// Whether it is.
    pub activity: Activity,
    /// Its files, which outlive a crash.
    pub home: Arc<MemoryFolder>,
    next_poll: Duration,
}

impl<S> Member<S> {
    /// Its newest confirmed frame.
    pub fn frame(&self) -> u32 {
        let log = self.session.as_ref().and_then(Session::log);
        log.map_or(0, |log| log.frames())
    }

    /// Whether it has seen a match finish.
    pub fn has_finished(&self) -> bool {
        (self.notices.iter().rev()).any(|notice| matches!(notice, Notice::Finished(_)))
    }
}

/// A host, which is the first member, and its guests.
pub struct SimulatedParty<S> {
    /// The machines, in the order in which they were added.
    pub members: Vec<Member<S>>,
    /// What links them.
    pub network: Network,
    now: Duration,
    seeds: Rng,
    progress: (u32, Duration),
}

impl<S: Frontend> SimulatedParty<S> {
    /// A party with no members yet, whose every misfortune follows from `seed`.
    pub fn new(seed: u64) -> Self {
        let mut seeds = Rng::new(seed);
        Self {
            members: Vec::new(),
            network: Network::new(seeds.next_u64()),
            now: Duration::ZERO,
            seeds,
            progress: (0, Duration::ZERO),
        }
    }

    /// One person at each of two machines, who are about to play exactly `setup`.
    pub fn duel(setup: &Setup, line: SimulatedPath, seed: u64, [first, second]: [S; 2]) -> Self {
        let (mut duel, people) = (Self::new(seed), || vec![Person::new(0, Device::Keys)]);
        let party = Party::new(Playlist::single(setup.clone()), people(), 2);
        let exactly = |mut profile: Profile| {
            profile.overrides.start = Some(setup.start());
            profile
        };
        duel.add(first, None, false, |room, it| {
            Session::host(room, party, exactly(it))
        });
        duel.add(second, Some(line), false, |room, it| {
            Session::join(room, people(), exactly(it))
        });
        duel
    }

    /// A profile that records nothing, and draws its secrets from this party's seed.
    fn profile(&mut self, home: &Arc<MemoryFolder>) -> Profile {
        Profile {
            recording: Recording::Off,
            reports: Some(home.clone()),
            tickets: Some(home.clone()),
            seed: Some(self.seeds.next_u64()),
            overrides: Overrides {
                entropy: Some(self.seeds.next_u64()),
                ..Overrides::default()
            },
            ..Profile::default()
        }
    }

    /// Adds a machine at the end of `line`. `start` starts its game, given its room and a
    /// profile that keeps its files in its home. Gives its number.
    pub fn add(
        &mut self,
        frontend: S,
        line: Option<SimulatedPath>,
        is_spectator: bool,
        start: impl FnOnce(Box<dyn Room>, Profile) -> Session,
    ) -> usize {
        let index = self.members.len();
        self.network.add_site(line, is_spectator);
        let home = Arc::<MemoryFolder>::default();
        let profile = self.profile(&home);
        self.members.push(Member {
            session: Some(start(self.network.enter(index), profile)),
            frontend,
            notices: Vec::new(),
            clock_rate: 1.0,
            poll_interval: FRAME,
            activity: Activity::Drawing,
            home,
            // Two screens are never in step.
            next_poll: self.now + FRAME / 5 * index as u32,
        });
        index
    }

    /// Ends a member's game with no word to anyone.
    pub fn kill(&mut self, index: usize) {
        self.members[index].session = None;
        self.network.exit(index);
    }

    /// Starts a member's game again with the ticket in its home. False if there is none.
    pub fn rejoin(&mut self, index: usize, adjust: impl FnOnce(Profile) -> Profile) -> bool {
        self.kill(index);
        let home = self.members[index].home.clone();
        let ticket =
            RejoinTicket::latest(&*home).or_else(|| RejoinTicket::for_room(&*home, |_| true));
        let profile = adjust(self.profile(&home));
        let enter = |_: &_| self.network.enter(index);
        let session = ticket.map(|it| Session::rejoin(it, enter, profile));
        self.members[index].session = session;
        self.members[index].session.is_some()
    }

    /// The true time.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Moves time to the next poll of any member, and makes it. Gives that member's number.
    pub fn tick(&mut self) -> usize {
        let members = self.members.iter_mut().enumerate();
        let (index, member) = members
            .min_by_key(|(_, it)| it.next_poll)
            .expect("it has a host");
        self.now = member.next_poll;
        member.next_poll += member.poll_interval;
        let Some(session) = member
            .session
            .as_mut()
            .filter(|_| member.activity != Activity::Frozen)
        else {
            return index;
        };
        self.network.advance(self.now, index);
        let own_time = self.now.mul_f64(member.clock_rate);
        match member.activity {
            Activity::Drawing => session.poll(own_time, &mut member.frontend),
            Activity::Hidden | Activity::Frozen => session.serve(own_time),
        }
        member
            .notices
            .extend(std::iter::from_fn(|| session.next_notice()));
        if index == 0 && member.frame() != self.progress.0 {
            self.progress = (member.frame(), self.now);
        }
        index
    }

    /// [`Self::tick`], with everyone ready for one match as soon as all its places are taken.
    pub fn tick_one_match(&mut self) -> usize {
        let index = self.tick();
        if let Some(session) = &mut self.members[index].session
            && session.phase() == Phase::Gathering
            && (session.party())
                .is_some_and(|it| it.players.len() == it.capacity && it.results.is_empty())
        {
            session.request(Request::Ready(true));
        }
        index
    }

    /// Whether the host has confirmed no frame for longer than any wait.
    pub fn is_stuck(&self) -> bool {
        self.now - self.progress.1 > PATIENCE
    }

    /// Whether every member has seen the match finish, or play is stuck for good.
    pub fn is_over(&self) -> bool {
        self.members.iter().all(Member::has_finished) || self.is_stuck()
    }
}
