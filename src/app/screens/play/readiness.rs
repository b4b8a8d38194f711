//! Whether this machine wants the next match to start, and keeping the party told of it.

use std::time::Duration;

use crate::session::{MemberId, Party, PersonId, Request};
use crate::sim::Setup;

/// Longer than a round trip. A request that crossed a change of the party was dropped by the host.
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// The next match and who plays it. Being ready for one says nothing of another.
#[derive(Clone, Default, PartialEq)]
pub struct Lineup(Option<Setup>, Vec<(MemberId, PersonId)>);

impl Lineup {
    pub fn of(party: &Party) -> Self {
        let players = party.players.iter().map(|it| (it.member, it.person.id));
        Self(party.setup().ok(), players.collect())
    }
}

#[derive(Default)]
pub struct Readiness {
    is_wanted: bool,
    ask_at: Duration,
    next: Lineup,
    played: Option<Lineup>,
}

impl Readiness {
    pub fn is_wanted(&self) -> bool {
        self.is_wanted
    }

    pub fn want(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_wanted, is_wanted) != is_wanted {
            self.ask_at = Duration::ZERO;
        }
    }

    /// Whether the next match is the last one again, between the same players.
    pub fn is_rematch(&self) -> bool {
        self.played.as_ref() == Some(&self.next)
    }

    pub fn note_start(&mut self, party: Option<&Party>) {
        (self.is_wanted, self.played) = (false, party.map(Lineup::of));
    }

    /// What to tell a gathering party, if it believes otherwise.
    pub fn follow(&mut self, party: &Party, now: Duration) -> Option<Request> {
        let next = Lineup::of(party);
        if self.next != next {
            self.next = next;
            self.want(false);
        }
        let is_due = self.is_wanted != party.is_ready_here() && now >= self.ask_at;
        is_due.then(|| {
            self.ask_at = now + ASK_AGAIN_AFTER;
            Request::Ready(self.is_wanted)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::{Device, Person, Playlist};
    use crate::sim::GameId;

    #[test]
    fn ready_is_said_once_for_each_round_trip_and_only_for_the_match_that_was_shown() {
        let people = |count| (0..count).map(|id| Person::new(id, Device::Pad)).collect();
        let party = |count| {
            Party::new(
                Playlist::single(Setup::new(GameId::MoleHole, 0)),
                people(count),
                4,
            )
        };
        let at = Duration::from_millis;
        let mut readiness = Readiness::default();
        assert_eq!(readiness.follow(&party(2), at(0)), None);
        readiness.want(true);
        assert_eq!(
            readiness.follow(&party(2), at(10)),
            Some(Request::Ready(true))
        );
        readiness.want(true);
        assert_eq!(readiness.follow(&party(2), at(20)), None);
        assert_eq!(
            readiness.follow(&party(2), at(1010)),
            Some(Request::Ready(true))
        );
        assert_eq!(readiness.follow(&party(1), at(5000)), None);
        assert!(!readiness.is_wanted());
    }
}
