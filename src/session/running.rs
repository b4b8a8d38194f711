//! What a host and a guest have in common in one match: who plays it, the copy that is played, and
//! what has halted it.

use std::time::Duration;

use super::machine::Machine;
use super::message::{Halts, MatchStart};
use super::pause::Pause;
use super::rollback::{Rollback, Slots};
use super::{LinkReport, MatchResult, MemberId, Notice};
use crate::replay::{Ending, MatchLog};
use crate::sim::{GameId, Seat, Setup, Slot};

/// What a host or a guest leaves for the session to act on, in order.
pub(super) enum Event {
    Notice(Notice),
    /// A match that this machine records has begun, at this place in its playlist.
    Began(MatchLog, usize),
    /// This is its closed log.
    Ended(MatchLog),
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}

pub(super) struct RunningMatch {
    pub start: MatchStart,
    pub rollback: Rollback,
    pub pause: Pause,
    /// The slots of this machine's people.
    pub own_slots: Slots,
    /// Whether the frontend has been told of this match.
    pub is_frontend_told: bool,
    /// A replay shows a match's secrets, so someone who only watches keeps none.
    pub is_recorded: bool,
    forfeit: Option<(u32, Seat)>,
}

impl RunningMatch {
    /// Frame 0 for `member`, with no slot fed yet. `setup` is that of `start`, checked.
    pub fn new(start: MatchStart, setup: Setup, member: MemberId, machine: &Machine) -> Self {
        let first_frame = (machine.overrides.start.clone()).unwrap_or_else(|| setup.start());
        let log = MatchLog::for_slots(setup, start.party.names());
        let limit = start.party.playlist.frame_limit();
        let own_slots = Slots::from_iter(start.party.slots_of(member));
        Self {
            rollback: Rollback::new(log, &first_frame, limit, machine.fault),
            start,
            pause: Pause::default(),
            own_slots,
            is_frontend_told: false,
            is_recorded: member == MemberId::HOST || own_slots != Slots::NONE,
            forfeit: None,
        }
    }

    /// Tells the session that this match has begun. Slots are worth naming only in a room.
    pub fn announce(&self, is_in_room: bool, events: &mut Vec<Event>) {
        if self.is_recorded {
            let log = self.rollback.log().clone();
            events.push(Event::Began(log, self.start.party.leg));
        }
        events.push(Event::Notice(Notice::Started {
            game: self.game(),
            players: self.start.party.players.len(),
            own: is_in_room.then(|| self.own_slots.iter().collect()),
        }));
    }

    pub fn game(&self) -> GameId {
        self.rollback.log().setup().game()
    }

    /// It also tells this match from every other.
    pub fn seed(&self) -> u64 {
        self.rollback.log().setup().seed()
    }

    pub fn has_ended(&self) -> bool {
        self.rollback.log().ending().is_some()
    }

    /// A duel waits for a silent player, where a party gives the slot to a bot.
    pub fn is_duel(&self) -> bool {
        self.start.party.players.len() == 2
    }

    pub fn has_guests(&self) -> bool {
        let mut players = self.start.party.players.iter();
        players.any(|player| player.member != MemberId::HOST)
    }

    /// Whether play goes on while nobody is at this machine's screen.
    pub fn goes_on_unattended(&self) -> bool {
        self.own_slots == Slots::NONE || (self.has_guests() && !self.is_duel())
    }

    pub fn slots_of(&self, member: MemberId) -> Slots {
        self.start.party.slots_of(member).into_iter().collect()
    }

    /// Starts to feed those of `slots` that are this machine's people's.
    pub fn take_slots(&mut self, slots: Slots, machine: &mut Machine) {
        let (game, fed) = (self.game(), self.rollback.fed_here());
        for (slot, player) in self.start.party.by_slot() {
            if slots.has(slot) && self.own_slots.has(slot) && !fed.has(slot) {
                let feeder = machine.feeder(game, &player.person, slot);
                self.rollback.hand_over(slot, feeder);
            }
        }
    }

    pub fn is_held(&self, now: Duration) -> bool {
        now < self.rollback.starts_at || self.pause.stops_play(now)
    }

    /// The frame at which this machine could give up: the first that nobody can have confirmed,
    /// since it has no input. All play on to it, so their logs are equal.
    pub fn first_forfeit_frame(&self) -> Option<(u32, Slot)> {
        let slot = self.rollback.fed_here().first()?;
        Some((self.rollback.streams.len(slot) + 1, slot))
    }

    /// Notes that `slot` gives up at `frame`, and says whether it may: only in an online duel.
    pub fn forfeit(&mut self, frame: u32, slot: Slot) -> bool {
        let seat = slot.seat().filter(|_| self.is_duel() && self.has_guests());
        if let Some(seat) = seat {
            let claims = self.forfeit.into_iter().chain([(frame, seat)]);
            self.forfeit = claims.min_by_key(|&(frame, seat)| (frame, seat.index()));
            self.rollback.lower_limit(frame);
        }
        seat.is_some()
    }

    /// For a guest whom the host is about to tell again of any that still stand.
    pub fn forget_halts(&mut self) {
        (self.pause, self.forfeit) = Default::default();
        if !self.has_ended() {
            self.rollback.limit = self.start.party.playlist.frame_limit();
        }
    }

    pub fn halts(&self, now: Duration) -> Halts {
        Halts {
            pause: self.pause.decision(now),
            forfeit: self.forfeit,
        }
    }

    /// Why a match whose last frame is confirmed stopped.
    pub fn ending(&self) -> Ending {
        let last = self.rollback.confirmed();
        match self.forfeit {
            _ if last.ranks().is_some() => Ending::Played,
            Some((frame, seat)) if frame <= last.frame() => Ending::Forfeit(seat),
            _ => Ending::FrameLimit,
        }
    }

    /// Closes the log, unless it is closed.
    pub fn close(&mut self, ending: Ending, events: &mut Vec<Event>) {
        if !self.has_ended() {
            self.rollback.end(ending);
            events.extend((self.is_recorded).then(|| Event::Ended(self.rollback.log().clone())));
        }
    }

    /// Closes the log of a match that has a result, and tells the session.
    pub fn finish(
        &mut self,
        ending: Ending,
        link: Option<LinkReport>,
        events: &mut Vec<Event>,
    ) -> MatchResult {
        self.close(ending, events);
        let result = MatchResult::new(self.game(), self.rollback.confirmed(), ending);
        let link = link.map(|link| self.rollback.report(link));
        events.push(Event::Notice(Notice::Finished(MatchResult {
            names: self.rollback.log().slot_names().clone(),
            link,
            ..result.clone()
        })));
        result
    }
}
