//! Who is in a party and what they play. The host keeps it, and every other member has a copy.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::looks::share_colours;
use super::text::{MAX_CHAT_CHARS, tidy};
use super::{
    Colour, Device, MAX_PEOPLE, MatchResult, MemberId, Night, Notice, Person, PersonId, Player,
    Playlist,
};
use crate::replay::NightTable;
use crate::sim::{GameId, Help, MAX_SLOTS, PerSlot, Rng, Setup, SetupError, Slot};

/// The people of all the machines, and what they play. It outlives every match and every guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// Those in the running match, or else in the next, by slot.
    pub players: Vec<Player>,
    /// Those who came in mid-match, and play in the next.
    pub newcomers: Vec<Player>,
    /// In a night, those who sit that match out.
    pub resting: Vec<Player>,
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
    /// If the playlist is a night's, the one that is under way or else the next.
    pub night: Option<Night>,
    /// The night that has just ended, until another starts.
    pub last_night: Option<Night>,
}

impl Party {
    /// A party of a host's own `people`, of whom as many get in as there is room for.
    pub fn new(playlist: Playlist, people: Vec<Person>, capacity: usize) -> Self {
        let mut party = Self {
            players: Vec::new(),
            newcomers: Vec::new(),
            resting: Vec::new(),
            playlist,
            leg: 0,
            results: Vec::new(),
            capacity: capacity.clamp(2, MAX_SLOTS),
            is_locked: false,
            night: None,
            last_night: None,
        };
        let can_play =
            |it: &Person| it.device != Device::Shared || party.playlist.terms().is_some();
        let people = Vec::from_iter(
            people
                .into_iter()
                .filter(can_play)
                .take(party.most_people()),
        );
        let mut players = people.into_iter().map(|person| Player {
            is_here: true,
            ..Player::new(MemberId::HOST, person)
        });
        party.players = players.by_ref().take(party.capacity).collect();
        party.resting = players.collect();
        party
    }

    /// How many it has room for: in a night at one machine, more than a match takes (N2).
    pub fn most_people(&self) -> usize {
        let takes_turns = self.playlist.terms().is_some()
            && self.capacity == MAX_SLOTS
            && self.everyone().all(|it| it.member == MemberId::HOST);
        if takes_turns {
            MAX_PEOPLE
        } else {
            self.capacity
        }
    }

    /// The players with their slots.
    pub fn by_slot(&self) -> impl Iterator<Item = (Slot, &Player)> {
        Slot::ALL.into_iter().zip(&self.players)
    }

    /// The players, those who rest, and the newcomers.
    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        (self.players.iter().chain(&self.resting)).chain(&self.newcomers)
    }

    pub(super) fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        (self.players.iter_mut().chain(&mut self.resting)).chain(&mut self.newcomers)
    }

    /// The players and those who rest, in an order that doesn't change from match to match.
    pub fn present(&self) -> Vec<&Player> {
        let mut present = Vec::from_iter(self.players.iter().chain(&self.resting));
        present.sort_by_key(|player| self.number_of(player));
        present
    }

    /// The person at this machine who has this id.
    pub fn here(&self, id: PersonId) -> Option<&Player> {
        self.everyone().find(|it| it.is_here && it.person.id == id)
    }

    /// A player's place in that order, from 0: their slot, or in a night their line of the table.
    pub fn number_of(&self, player: &Player) -> usize {
        let line = self.night.as_ref().and_then(|it| it.index_of(player));
        line.unwrap_or_else(|| self.everyone().take_while(|it| !it.is(player)).count())
    }

    /// A player's slot, unless they have none in the running match or else the next.
    pub fn slot_of(&self, player: &Player) -> Option<Slot> {
        Slot::new(self.players.iter().position(|it| it.is(player))?)
    }

    /// A player's colour, which nobody else in the party has.
    pub fn colour_of(&self, player: &Player) -> Colour {
        let colours = match &self.night {
            Some(night) => night.colours(),
            None => share_colours(self.everyone().map(|it| it.person.looks.colour)),
        };
        (colours.get(self.number_of(player)).copied()).unwrap_or(Colour::Orange)
    }

    /// The help that a player gets in the running match, or else in the next.
    pub fn help_of(&self, player: &Player) -> Help {
        let night = self.night.as_ref();
        let raised = night.and_then(|it| Some(it.help(&it.entrants[it.index_of(player)?])));
        raised.unwrap_or(player.person.help)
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

    /// What a replay calls the players, by slot.
    pub fn names(&self) -> PerSlot<String> {
        let players = self.players.iter();
        players.map(|it| it.person.recorded_name()).collect()
    }

    /// Whether the playlist's last match has been played.
    pub fn is_complete(&self) -> bool {
        match self.night {
            Some(_) => self.last_night.is_some(),
            None => self.results.len() >= self.playlist.setups().len(),
        }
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
        if let Some(night) = &self.night {
            night.arrange(&mut setup)?;
        }
        // Someone who chose no help keeps any that the playlist's options give their slot.
        for (slot, player) in self.by_slot() {
            if self.help_of(player) != Help::Off {
                setup.set_help(slot, self.help_of(player));
            }
        }
        Ok(setup)
    }

    fn listed(&self) -> &Setup {
        let setups = self.playlist.setups();
        let picked = |it: &&Setup| (self.night.as_ref()).is_some_and(|n| n.next.game == it.game());
        (setups.iter().find(picked)).unwrap_or(&setups[self.leg % setups.len()])
    }

    /// Gives a night's playlist a night to play, unless it has one.
    pub fn plan_night(&mut self, seed: impl FnOnce() -> u64) {
        if self.night.is_none() {
            self.night = self.playlist.terms().map(|terms| Night::new(terms, seed()));
            self.line_up();
        }
    }

    /// Between a night's matches, settles who plays the next.
    pub(super) fn line_up(&mut self) {
        if let Some(night) = &mut self.night {
            let present = self.players.drain(..).chain(self.resting.drain(..));
            (self.players, self.resting) = night.line_up(present.collect());
        }
    }

    /// Starts the next match, which came `interval` after the last.
    pub(super) fn begin_match(&mut self, interval: Duration) {
        self.results.truncate(self.leg);
        self.last_night = None;
        if let Some(night) = self.night.as_mut().filter(|it| !it.played.is_empty()) {
            night.wait(interval);
        }
    }

    /// Adds a match's result, and moves on to the next.
    pub fn finish(&mut self, result: MatchResult) {
        let night = self.night.as_mut();
        let was_finale = night.map(|it| it.score(&result, &self.players, &self.resting));
        self.results.truncate(self.leg);
        self.results.push(result);
        self.leg += 1;
        match was_finale {
            None => self.leg %= self.playlist.setups().len(),
            Some(false) => self.line_up(),
            Some(true) => self.end_night(),
        }
    }

    /// Ends a night that is under way as it stands, and plans another.
    pub(super) fn end_night(&mut self) {
        if let Some(night) = self.night.take_if(|it| !it.played.is_empty()) {
            // The next night's table is in the same order, so that colours stay.
            self.players.append(&mut self.resting);
            self.players.sort_by_key(|player| night.index_of(player));
            self.plan_night(|| Rng::new(night.id).next_u64());
            (self.leg, self.last_night) = (0, Some(night));
        }
    }

    /// The table of the night that has just ended, or else of one that is under way.
    pub(super) fn night_table(&self) -> Option<NightTable> {
        let under_way = self.night.as_ref().filter(|_| self.leg > 0);
        let ended = self.last_night.as_ref().map(|night| night.table(true));
        ended.or(under_way.map(|night| night.table(false)))
    }

    /// Gives the host's person called `from` another name, or none.
    pub(super) fn rename_here(&mut self, from: &str, to: &str) {
        let players = self.players.iter_mut().chain(&mut self.resting);
        let players = players.map(|it| (it.member, &mut it.person));
        let nights = self.night.iter_mut().chain(&mut self.last_night);
        let entrants = nights.flat_map(|night| &mut night.entrants);
        for (member, person) in players.chain(entrants.map(|it| (it.member, &mut it.person))) {
            if member == MemberId::HOST && person.is_called(from) {
                to.clone_into(&mut person.name);
                // A hat belongs to a name.
                person.looks.hat.take_if(|_| to.is_empty());
            }
        }
    }

    /// The night of the host's own people, to be taken up with no room. Guests who join again get
    /// their lines back by name.
    pub(super) fn night_at_home(&self) -> Option<Self> {
        let mut party = self.clone();
        for entrant in &mut party.night.as_mut()?.entrants {
            if entrant.member != MemberId::HOST {
                entrant.member = MemberId::SPECTATOR;
            }
        }
        party.players.retain(|it| it.member == MemberId::HOST);
        party.everyone_mut().for_each(|it| it.is_ready = false);
        (party.newcomers, party.is_locked) = (Vec::new(), false);
        party.line_up();
        Some(party)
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
        for player in self.everyone_mut().filter(|player| player.is_here) {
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
        for player in self.everyone_mut() {
            player.person = player.person.clone().tidied();
            player.is_here = player.member == member;
        }
        for night in [&mut self.night, &mut self.last_night] {
            if let Some(unchecked) = night.take() {
                *night = Some(unchecked.checked()?);
            }
        }
        let (is_at_leg, most_results) = match (&self.night, self.playlist.setups().len()) {
            (Some(night), _) => (self.leg == night.played.len(), Night::MAX_MATCHES),
            (None, matches) => (self.leg < matches && self.resting.is_empty(), matches),
        };
        let is_sound = (2..=MAX_SLOTS).contains(&self.capacity)
            && self.players.len() <= self.capacity
            && self.newcomers.len() <= MAX_SLOTS
            && self.players.len() + self.resting.len() <= self.most_people()
            && self.night.is_some() == self.playlist.terms().is_some()
            && is_at_leg
            && self.results.len() <= most_results
            && self.results.iter().all(MatchResult::is_sound);
        is_sound.then_some(self)
    }
}
