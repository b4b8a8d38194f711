//! Guests come and go: who is let in, who has been silent for too long, and what a departure does.

use std::time::Duration;

use super::Host;
use super::attendance::Attendance;
use super::guests::{Departure, RemoteGuest};
use super::hosted_match::{live_mut, slots_of};
use crate::net::NetError;
use crate::replay::Ending;
use crate::session::message::{Hello, Refusal, ToGuest};
use crate::session::patience::{
    Clock, GUEST_DROPPED_AFTER, INTERRUPTED_AFTER, LOST_AFTER, SPECTATOR_DROPPED_AFTER,
};
use crate::session::rollback::Slots;
use crate::session::rules::KnownRules;
use crate::session::running::Event;
use crate::session::side::{Side, Stop};
use crate::session::{MemberId, Notice, Party};
use crate::sim::Seat;

/// How often the party's round trips are brought up to date, between matches.
const PING_INTERVAL: Duration = Duration::from_secs(2);

/// Whether a guest can play all that `party` is about to.
fn can_play(rules: &KnownRules, party: &Party) -> bool {
    let listed = party.playlist.setups();
    (listed.iter().chain(&party.setup().ok())).all(|setup| rules.cover(setup))
}

impl Host {
    /// Answers the hello of the guest at `place`.
    pub(super) fn admit(
        &mut self,
        place: usize,
        clock: Clock,
        hello: Hello,
        events: &mut Vec<Event>,
    ) -> Result<(), Departure> {
        if !can_play(&hello.rules, &self.roster.party) {
            return Err(Departure::Refused(Refusal::Rules));
        }
        let member = match self.guests.list[place].origin.is_spectator {
            true => MemberId::SPECTATOR,
            false => (self.seat_guest(clock, &hello, events)).map_err(Departure::Refused)?,
        };
        // Before it counts as welcomed, since the welcome itself carries the party.
        self.publish(clock.now, events);

        let guest = &mut self.guests.list[place];
        (guest.member, guest.rules) = (Some(member), hello.rules);
        (guest.unfinished, guest.epoch) = (hello.unfinished, hello.epoch);
        let its_seed = hello.unfinished.map(|(seed, _)| seed);
        let is_news = |seed| its_seed == Some(seed);
        let hosted = self.hosted.as_ref();
        let hosted = hosted.filter(|it| !it.running.has_ended() || is_news(it.running.seed()));
        let recovering = self.recovery.as_ref().map(|recovery| &recovery.running);
        let welcome = ToGuest::Welcome {
            member,
            seed: (recovering.or(hosted.map(|it| &it.running))).map(|running| running.seed()),
            update: self.published.clone(),
        };
        guest.send(clock.now, &welcome);
        if let Some(recovery) = &self.recovery {
            let first = recovery.first_missing();
            guest.send(clock.now, &ToGuest::Recall { first });
        } else if let Some(hosted) = hosted
            && let Some(ending) = hosted.running.rollback.log().ending()
        {
            // It missed the end, and its replay would stay unfinished.
            hosted.conclude_for(clock.now, guest, ending);
        }
        Ok(())
    }

    fn seat_guest(
        &mut self,
        clock: Clock,
        hello: &Hello,
        events: &mut Vec<Event>,
    ) -> Result<MemberId, Refusal> {
        let member = self.roster.identify(hello.key)?;
        let is_in_match = self.roster.is_in_match();
        let has_slots = is_in_match && !self.roster.party.slots_of(member).is_empty();
        let count = hello.people.len();
        // Between matches, someone who is here goes before someone who is silent.
        let is_kept = |guest: &RemoteGuest| is_in_match || guest.silence(clock) < INTERRUPTED_AFTER;
        let guests = &self.guests;
        let is_here = |other| guests.place_of(other).is_some();
        let stays = |other| (guests.place_of(other)).is_some_and(|it| is_kept(&guests.list[it]));
        if !has_slots && !self.roster.fits(member, count, stays) {
            return Err(Refusal::Full);
        }
        let is_crowded = !has_slots && !self.roster.fits(member, count, is_here);
        for guest in self.guests.list.iter_mut().filter(|it| it.is_member()) {
            if guest.member == Some(member) {
                (guest.member, guest.attendance) = (None, Attendance::Absent);
                guest.departure = Some(Departure::Refused(Refusal::Replaced));
            } else if is_crowded && !is_kept(guest) {
                guest.departure.get_or_insert(NetError::PeerLost.into());
            }
            // Its place is needed now, before the departure is seen to.
            if let Some(other) = guest.member.filter(|_| guest.departure.is_some()) {
                self.roster.release(other);
            }
        }
        self.roster.admit(member, &hello.people);
        self.roster.update(member, |player| player.is_away = false);
        if let Some(hosted) = live_mut(&mut self.hosted) {
            hosted.replace(
                clock.now,
                member,
                &mut self.guests.list,
                &mut self.machine,
                events,
            );
        }
        Ok(member)
    }

    /// Only a guest who lacks the rules of what is to be played has to go.
    pub(super) fn turn_away_other_rules(&mut self) {
        for guest in self.guests.list.iter_mut().filter(|it| it.member.is_some()) {
            if !can_play(&guest.rules, &self.roster.party) {
                guest.departure = Some(Departure::Refused(Refusal::Rules));
            }
        }
    }

    /// Shows who is away and how far, and gives up on those who have been silent for too long.
    pub(super) fn judge_silence(&mut self, clock: Clock) {
        let are_pings_due = clock.now >= self.pings_due_at && !self.roster.is_in_match();
        if are_pings_due {
            self.pings_due_at = clock.now + PING_INTERVAL;
        }
        let recovering = self.recovery.as_ref().map(|recovery| &recovery.running);
        let live = self
            .hosted
            .as_ref()
            .map(|it| &it.running)
            .filter(|it| !it.has_ended());
        let live = recovering.or(live);
        for guest in &mut self.guests.list {
            let silence = guest.silence(clock);
            let has_slots = live.is_some_and(|running| slots_of(running, guest) != Slots::NONE);
            let (wait, patience) = match guest.member {
                None => (clock.since(guest.met_at), SPECTATOR_DROPPED_AFTER),
                Some(MemberId::SPECTATOR) => (silence, SPECTATOR_DROPPED_AFTER),
                Some(_) if has_slots => (silence, LOST_AFTER),
                Some(_) => (silence, GUEST_DROPPED_AFTER),
            };
            if wait >= patience {
                guest.departure.get_or_insert(NetError::PeerLost.into());
            }
            let Some(member) = guest.member.filter(|_| guest.is_member()) else {
                continue;
            };
            let is_playing = !has_slots || guest.attendance.feeding().is_some();
            let connection = &guest.connection;
            self.roster.update(member, |player| {
                player.is_away = silence >= INTERRUPTED_AFTER || !is_playing;
                if connection.is_measured(clock.now) && (are_pings_due || player.rtt_ms.is_none()) {
                    player.rtt_ms = Some(connection.rtt().as_millis() as u32);
                }
            });
        }
    }

    /// Ends the connections that are marked. A duel ends with its guest.
    pub(super) fn see_departures(
        &mut self,
        now: Duration,
        events: &mut Vec<Event>,
    ) -> Result<(), Stop> {
        while let Some(place) = self
            .guests
            .list
            .iter()
            .position(|it| it.departure.is_some())
        {
            let mut guest = self.guests.list.remove(place);
            let has_desynced = self.report_desync(&mut guest, events);
            // So that one guest can't have report after report written.
            if let Some(member) = guest.member.filter(|_| has_desynced) {
                self.roster.bar(member);
            }
            let duel = self.running().filter(|it| !it.has_ended() && it.is_duel());
            let is_duellist = duel.is_some_and(|duel| {
                slots_of(duel, &guest) != Slots::NONE
                    && (has_desynced || !duel.rollback.is_finished())
            });
            let (cause, last_word) = match guest.departure.take() {
                Some(Departure::Gone(cause)) => (cause, None),
                Some(Departure::Refused(refusal)) => {
                    let mismatch = guest.connection.peer.mismatch();
                    events.extend(
                        (refusal == Refusal::Rules).then(|| Notice::Warning(mismatch).into()),
                    );
                    (NetError::PeerLeft, Some(ToGuest::Refused(refusal)))
                }
                Some(Departure::Desynced) | None => (NetError::PeerLeft, Some(ToGuest::Bye)),
            };
            guest
                .member
                .into_iter()
                .for_each(|member| self.roster.release(member));
            self.guests.part_with(now, guest, last_word);
            match cause {
                _ if is_duellist && has_desynced => return Err(Stop::Desync),
                NetError::PeerLost if is_duellist => {
                    self.abandon(now, Ending::PeerLost, cause, events)
                }
                _ if is_duellist => self.abandon(now, Ending::Abandoned, cause, events),
                NetError::BadPeer(_) => events.push(Notice::Warning(cause).into()),
                _ => {}
            }
        }
        Ok(())
    }

    /// Saves what is known of a desync with `guest`, and says whether there was one.
    pub(super) fn report_desync(&self, guest: &mut RemoteGuest, events: &mut Vec<Event>) -> bool {
        match std::mem::replace(&mut guest.attendance, Attendance::Absent) {
            Attendance::Desynced(exchange) => {
                let (peer, folder) = (&guest.connection.peer, &*self.machine.reports);
                events.push(exchange.close(Seat::First, peer, folder).into());
                true
            }
            _ => false,
        }
    }
}
