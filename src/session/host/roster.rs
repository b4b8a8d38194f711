//! Who gets a place in the party, and who is ready. There is no network in here.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::session::message::{MemberKey, Refusal};
use crate::session::{Device, MatchResult, MemberId, Party, Person, PersonId, Player, Playlist};
use crate::sim::MAX_SLOTS;

/// How many guests are known by their keys. The oldest that has no place is forgotten.
const MAX_KNOWN: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Known {
    member: MemberId,
    key: MemberKey,
    is_removed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Roster {
    pub party: Party,
    known: Vec<Known>,
    /// Who played the last match, by slot. They get the same slots back, and their cup.
    last_players: Vec<(MemberId, PersonId)>,
    is_in_match: bool,
    /// Set when everyone has had to become ready again, until the host has taken note.
    #[serde(skip)]
    pub is_reset: bool,
}

fn id(player: &Player) -> (MemberId, PersonId) {
    (player.member, player.person.id)
}

impl Roster {
    pub fn new(party: Party) -> Self {
        Self {
            party,
            known: Vec::new(),
            last_players: Vec::new(),
            is_in_match: false,
            is_reset: false,
        }
    }

    /// Who a guest with this key is, or why they can't come in.
    pub fn identify(&mut self, key: MemberKey) -> Result<MemberId, Refusal> {
        match self.known.iter().find(|known| known.key == key) {
            Some(known) if known.is_removed => return Err(Refusal::Removed),
            Some(known) => return Ok(known.member),
            None if self.party.is_locked => return Err(Refusal::Locked),
            None => {}
        }
        let member = self.known.last().map_or(0, |newest| newest.member.0);
        let member = MemberId(member.checked_add(1).ok_or(Refusal::Full)?);
        if self.known.len() >= MAX_KNOWN
            && let Some(oldest) = self.known.iter().position(|it| !self.has(it.member))
        {
            self.known.remove(oldest);
        }
        self.known.push(Known {
            member,
            key,
            is_removed: false,
        });
        Ok(member)
    }

    pub fn is_in_match(&self) -> bool {
        self.is_in_match
    }

    fn has(&self, member: MemberId) -> bool {
        self.party.everyone().any(|player| player.member == member)
    }

    /// A bot of the host's gives way to a person. Its first player is the host's own, bot or not.
    fn gives_way(&self, place: usize) -> bool {
        let is_hosts = |player: &Player| player.member == MemberId::HOST;
        let players = &self.party.players;
        is_hosts(&players[place])
            && players[place].person.level().is_some()
            && players[..place].iter().any(is_hosts)
    }

    /// Whether `count` people of `member`'s would fit, in the next match if one is running, beside
    /// those at the machines that `stay`.
    pub fn fits(&self, member: MemberId, count: usize, stays: impl Fn(MemberId) -> bool) -> bool {
        let others = self.party.everyone().filter(|it| it.member != member);
        let others = others.filter(|it| it.member == MemberId::HOST || stays(it.member));
        let places = 0..self.party.players.len();
        let bots = places.filter(|&place| self.gives_way(place)).count();
        // Only people at one machine take turns.
        self.party.present().len() <= self.party.capacity
            && others.count() - bots + count <= self.party.capacity
    }

    /// Gives a guest's `people` places. In a match, a member who has slots just keeps them.
    pub fn admit(&mut self, member: MemberId, people: &[Person]) {
        if !self.is_in_match || self.party.slots_of(member).is_empty() {
            let is_gone = |it: &Player| {
                it.member == member && !people.iter().any(|person| person.id == it.person.id)
            };
            self.retain(|player| !is_gone(player));
            (people.iter()).for_each(|person| self.place(Player::new(member, person.clone())));
        }
        self.set_ready(member, false);
    }

    /// Between matches, seats `person` or changes whoever has their id.
    pub fn seat(&mut self, member: MemberId, person: Person) {
        if !self.is_in_match {
            self.place(Player::new(member, person));
        }
    }

    fn place(&mut self, mut player: Player) {
        player.is_here = player.member == MemberId::HOST;
        let party = &mut self.party;
        if player.person.device == Device::Shared && !(player.is_here && party.night.is_some()) {
            return;
        }
        let room = if player.is_here {
            party.most_people()
        } else {
            party.capacity
        };
        let has_room = party.players.len() + party.resting.len() < room;
        let seated = party.everyone_mut().find(|seated| seated.is(&player));
        if let Some(seated) = seated {
            seated.person = player.person;
            self.person_changed();
        } else if self.is_in_match {
            party.newcomers.push(player);
            party.newcomers.truncate(MAX_SLOTS);
        } else if has_room {
            party.players.push(player);
            self.players_changed();
        } else if (!player.is_here || player.person.level().is_none())
            && let Some(place) = (0..party.players.len()).rfind(|&place| self.gives_way(place))
        {
            self.party.players[place] = player;
            self.players_changed();
        }
    }

    pub fn unseat(&mut self, member: MemberId, person: PersonId) {
        self.retain(|player| id(player) != (member, person));
    }

    /// Frees a machine's places. Its slots in a running match stay its own.
    pub fn release(&mut self, member: MemberId) {
        self.retain(|player| player.member != member);
        self.update(member, |player| player.is_away = true);
    }

    /// Keeps a guest out for good.
    pub fn bar(&mut self, member: MemberId) {
        let known = self.known.iter_mut().filter(|it| it.member == member);
        known.for_each(|known| known.is_removed = true);
    }

    fn retain(&mut self, stays: impl Fn(&Player) -> bool) {
        self.party.newcomers.retain(&stays);
        if !self.is_in_match && !self.party.everyone().all(&stays) {
            self.party.players.retain(&stays);
            self.party.resting.retain(stays);
            self.players_changed();
        }
    }

    /// In a night, another name or device may change who plays next.
    fn person_changed(&mut self) {
        if !self.is_in_match {
            let before = Vec::from_iter(self.party.players.iter().map(id));
            self.party.line_up();
            if !self.party.players.iter().map(id).eq(before) {
                self.reset();
            }
        }
    }

    /// A night goes on whoever comes or goes. A cup goes on only among the people who began it, in
    /// the same slots.
    fn players_changed(&mut self) {
        if self.party.night.is_some() {
            self.party.line_up();
            return self.reset();
        }
        let (party, last) = (&mut self.party, &self.last_players);
        let last_slot = |player: &Player| last.iter().position(|&it| it == id(player));
        let are_same = party.players.len() == last.len()
            && (party.players.iter()).all(|player| last_slot(player).is_some());
        if are_same {
            party.players.sort_by_key(last_slot);
        }
        party.leg = match are_same {
            true => party.results.len() % party.playlist.setups().len(),
            false => 0,
        };
        self.reset();
    }

    fn reset(&mut self) {
        self.party.everyone_mut().for_each(|it| it.is_ready = false);
        self.is_reset = true;
    }

    /// Only a night has room for those who take turns, so with any of them nothing else is taken.
    pub fn propose(&mut self, playlist: Playlist, seed: impl FnOnce() -> u64) {
        let party = &mut self.party;
        if !self.is_in_match && (party.resting.is_empty() || playlist.terms().is_some()) {
            let present = Vec::from_iter(party.present().into_iter().cloned());
            (party.players, party.resting) = (present, Vec::new());
            (party.playlist, party.leg) = (playlist, 0);
            (party.night, party.last_night) = (None, None);
            party.results.clear();
            party.plan_night(seed);
            self.reset();
        }
    }

    pub fn end_night(&mut self) {
        if !self.is_in_match {
            self.party.end_night();
            self.reset();
        }
    }

    pub fn set_ready(&mut self, member: MemberId, is_ready: bool) {
        if !self.is_in_match {
            self.update(member, |player| player.is_ready = is_ready);
        }
    }

    /// Changes each of a machine's people.
    pub fn update(&mut self, member: MemberId, change: impl FnMut(&mut Player)) {
        let everyone = self.party.everyone_mut();
        everyone.filter(|it| it.member == member).for_each(change);
    }

    pub fn is_ready(&self) -> bool {
        let is_ready = |player: &Player| player.is_ready && !player.is_away;
        !self.is_in_match && self.party.players.iter().all(is_ready)
    }

    pub fn begin_match(&mut self, interval: Duration) {
        self.party.begin_match(interval);
        self.last_players = self.party.players.iter().map(id).collect();
        self.is_in_match = true;
        self.party.everyone_mut().for_each(|it| it.is_ready = false);
    }

    /// Frees the places of the machines that don't `stay`, and seats the newcomers. Gives any
    /// member for whom there is no place after all.
    pub fn end_match(
        &mut self,
        result: Option<MatchResult>,
        stays: impl Fn(MemberId) -> bool,
    ) -> Vec<MemberId> {
        result.into_iter().for_each(|it| self.party.finish(it));
        self.is_in_match = false;
        self.reset();
        self.retain(|player| player.member == MemberId::HOST || stays(player.member));
        let newcomers = std::mem::take(&mut self.party.newcomers);
        newcomers.iter().for_each(|it| self.place(it.clone()));
        let is_seated = |newcomer: &&Player| self.party.everyone().any(|it| it.is(newcomer));
        let unseated = newcomers.iter().filter(|newcomer| !is_seated(newcomer));
        unseated.map(|player| player.member).collect()
    }

    /// Without what changes from moment to moment, for a ticket.
    pub fn saved(&self) -> Self {
        let mut saved = self.clone();
        let everyone = saved.party.everyone_mut();
        everyone.for_each(|player| (player.is_ready, player.rtt_ms) = (false, None));
        saved
    }

    /// One from a file, or `None` if no host could have saved it.
    pub fn checked(self, is_in_match: bool) -> Option<Self> {
        let is_guest = |it: &Known| ![MemberId::HOST, MemberId::SPECTATOR].contains(&it.member);
        let party = self.party.checked(MemberId::HOST);
        Some(Self {
            party: party.filter(|_| self.known.iter().all(is_guest))?,
            is_in_match,
            ..self
        })
    }
}
