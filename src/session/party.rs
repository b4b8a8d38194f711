//! Who is in a party and what they play. The host keeps it, and every other member has a copy.

use serde::{Deserialize, Serialize};

use super::text::{MAX_CHAT_CHARS, MAX_NAME_CHARS, tidy};
use super::{MatchResult, Notice, Playlist};
use crate::bots::Level;
use crate::sim::{GameId, Help, MAX_SLOTS, PerSlot, Setup, SetupError, Slot};

/// One machine in a party. The host never gives a number out twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    /// The host's machine.
    pub const HOST: Self = Self(0);
    /// Any spectator's.
    pub(super) const SPECTATOR: Self = Self(u32::MAX);
}

/// Tells apart the people at one machine, which chooses the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// What feeds a slot. The variants' order is the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Device {
    /// A mouse, perhaps with the keyboard.
    Mouse,
    /// A keyboard.
    Keys,
    /// A gamepad.
    Pad,
    /// A touch screen.
    Touch,
    /// A bot, which the session runs: the [`Stage`](super::Stage) isn't asked for its inputs.
    Bot(Level),
    /// A phone that is its machine's controller.
    Phone,
}

/// Someone at a machine, or a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Which of that machine's people.
    pub id: PersonId,
    /// What the others see. It may be empty.
    pub name: String,
    /// What they play with.
    pub device: Device,
    /// Their helping hand, in games that have one.
    pub help: Help,
}

impl Person {
    /// Someone with no name and no helping hand.
    pub fn new(id: u32, device: Device) -> Self {
        Self {
            id: PersonId(id),
            name: String::new(),
            device,
            help: Help::Off,
        }
    }

    /// The level, if this is a bot.
    pub fn level(&self) -> Option<Level> {
        match self.device {
            Device::Bot(level) => Some(level),
            _ => None,
        }
    }

    /// With a name that is safe to show.
    pub(super) fn tidied(self) -> Self {
        Self {
            name: tidy(&self.name, MAX_NAME_CHARS),
            ..self
        }
    }
}

/// A person's place in a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Who.
    pub person: Person,
    /// At which machine.
    pub member: MemberId,
    /// Whether that is this machine.
    #[serde(skip)]
    pub is_here: bool,
    /// Whether their machine is ready for the next match.
    pub is_ready: bool,
    /// Whether their machine is silent or gone. In a match of three or more, a bot plays for them.
    pub is_away: bool,
    /// The round trip between a guest's machine and the host's.
    pub rtt_ms: Option<u32>,
}

impl Player {
    /// Someone who has just come, and isn't ready.
    pub fn new(member: MemberId, person: Person) -> Self {
        Self {
            person: person.tidied(),
            member,
            is_here: false,
            is_ready: false,
            is_away: false,
            rtt_ms: None,
        }
    }

    /// Whether this is the same person's place.
    pub(super) fn is(&self, other: &Self) -> bool {
        (self.member, self.person.id) == (other.member, other.person.id)
    }
}

/// The people of all the machines, and what they play. It outlives every match and every guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// Those in the running match, or else in the next, by slot.
    pub players: Vec<Player>,
    /// Those who came in mid-match, and play in the next.
    pub newcomers: Vec<Player>,
    /// What is played.
    pub playlist: Playlist,
    /// The place in the playlist of the running match, or else of the next.
    pub leg: usize,
    /// The results so far of the playlist, or of its last round until another starts.
    pub results: Vec<MatchResult>,
    /// The most players that it takes, from two to four.
    pub capacity: usize,
    /// Whether newcomers are turned away.
    pub is_locked: bool,
}

impl Party {
    /// A party of a host's own `people`, of whom the first `capacity` get in.
    pub fn new(playlist: Playlist, people: Vec<Person>, capacity: usize) -> Self {
        let capacity = capacity.clamp(2, MAX_SLOTS);
        let players = people.into_iter().take(capacity).map(|person| Player {
            is_here: true,
            ..Player::new(MemberId::HOST, person)
        });
        Self {
            players: players.collect(),
            newcomers: Vec::new(),
            playlist,
            leg: 0,
            results: Vec::new(),
            capacity,
            is_locked: false,
        }
    }

    /// The players with their slots.
    pub fn by_slot(&self) -> impl Iterator<Item = (Slot, &Player)> {
        Slot::ALL.into_iter().zip(&self.players)
    }

    /// The players and the newcomers.
    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain(&self.newcomers)
    }

    /// The slots of one machine's people.
    pub fn slots_of(&self, member: MemberId) -> PerSlot<Slot> {
        let theirs = self.by_slot().filter(|(_, player)| player.member == member);
        theirs.map(|(slot, _)| slot).collect()
    }

    /// Whether this machine has said that it is ready.
    pub fn is_ready_here(&self) -> bool {
        self.players.iter().any(|it| it.is_here && it.is_ready)
    }

    /// The players' names, by slot.
    pub fn names(&self) -> PerSlot<String> {
        let players = self.players.iter();
        players.map(|player| player.person.name.clone()).collect()
    }

    /// Whether the playlist's last match has been played.
    pub fn is_complete(&self) -> bool {
        self.results.len() >= self.playlist.setups().len()
    }

    /// The game of the running match, or else of the next.
    pub fn game(&self) -> GameId {
        self.listed().game()
    }

    /// That match's setup for these players and their helping hands, without its seed. It fails
    /// with fewer than two.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        let mut setup = self.listed().clone();
        setup.set_players(self.players.len())?;
        // Someone who chose no help keeps any that the playlist's options give their slot.
        for (slot, player) in self.by_slot() {
            if player.person.help != Help::Off {
                setup.set_help(slot, player.person.help);
            }
        }
        Ok(setup)
    }

    fn listed(&self) -> &Setup {
        let setups = self.playlist.setups();
        &setups[self.leg % setups.len()]
    }

    /// Adds a match's result, and moves on to the next.
    pub(super) fn finish(&mut self, result: MatchResult) {
        self.results.truncate(self.leg);
        self.results.push(result);
        self.leg = (self.leg + 1) % self.playlist.setups().len();
    }

    /// Who at other machines has come or gone since `before`.
    pub(super) fn comings_and_goings(&self, before: &Self) -> Vec<Notice> {
        let only_in = |one: &Self, other: &Self| {
            let elsewhere = one.everyone().filter(|player| !player.is_here);
            let only = elsewhere.filter(|player| !other.everyone().any(|it| it.is(player)));
            Vec::from_iter(only.map(|player| player.person.name.clone()))
        };
        let (goings, comings) = (only_in(before, self), only_in(self, before));
        let goings = goings.into_iter().map(|name| Notice::Departed { name });
        let comings = comings.into_iter().map(|name| Notice::Arrived { name });
        goings.chain(comings).collect()
    }

    /// What `member` said, as a notice for this machine, unless nothing of it can be shown.
    pub(super) fn chat(&self, member: MemberId, is_own: bool, text: &str) -> Option<Notice> {
        let speaker = self.everyone().find(|player| player.member == member);
        Some(Notice::Chat {
            slot: self.slots_of(member).first().copied(),
            name: speaker.map_or_else(String::new, |player| player.person.name.clone()),
            is_own,
            text: Some(tidy(text, MAX_CHAT_CHARS)).filter(|text| !text.is_empty())?,
        })
    }

    /// Puts each of `people` in the place of this machine's person with the same id.
    pub(super) fn change_people(&mut self, people: &[Person]) {
        for player in self.players.iter_mut().filter(|player| player.is_here) {
            if let Some(person) = people.iter().find(|it| it.id == player.person.id) {
                player.person = person.clone().tidied();
            }
        }
    }

    /// This machine's people.
    pub(super) fn people_here(&self) -> Vec<Person> {
        let here = self.everyone().filter(|player| player.is_here);
        here.map(|player| player.person.clone()).collect()
    }

    /// A party from a peer or a file as `member` sees it, or `None` if no host could have made it.
    pub(super) fn checked(mut self, member: MemberId) -> Option<Self> {
        for player in self.players.iter_mut().chain(&mut self.newcomers) {
            player.person = player.person.clone().tidied();
            player.is_here = player.member == member;
        }
        let matches = self.playlist.setups().len();
        let is_sound = (2..=MAX_SLOTS).contains(&self.capacity)
            && self.players.len() <= self.capacity
            && self.newcomers.len() <= MAX_SLOTS
            && self.leg < matches
            && self.results.len() <= matches
            && self.results.iter().all(MatchResult::is_sound);
        is_sound.then_some(self)
    }
}
