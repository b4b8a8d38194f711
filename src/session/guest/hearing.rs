//! What a guest does with each of the host's messages.

use std::time::Duration;

use super::Guest;
use super::joined_match::JoinedMatch;
use crate::net::NetError;
use crate::replay::Ending;
use crate::session::message::{Hello, MatchStart, PartyUpdate, Refusal, ToGuest, ToHost};
use crate::session::rollback::Slots;
use crate::session::rules::KnownRules;
use crate::session::running::{Event, RunningMatch};
use crate::session::{MemberId, Notice};

fn out_of_turn() -> NetError {
    NetError::BadPeer("it began a match out of turn".into())
}

impl Guest {
    pub(super) fn hear(
        &mut self,
        now: Duration,
        message: ToGuest,
        events: &mut Vec<Event>,
    ) -> Result<(), NetError> {
        let member = self.membership.as_ref().map(|(member, _)| *member);
        match (message, member) {
            (ToGuest::Who, _) => self.say_hello(now),
            (ToGuest::Refused(refusal), _) => return Err(self.error_for(refusal)),
            (ToGuest::Bye, _) => {
                self.settle_now(events)?;
                return Err(NetError::HostLeft);
            }
            (
                ToGuest::Welcome {
                    member,
                    seed,
                    update,
                },
                _,
            ) => {
                self.hear_party(member, update, events)?;
                self.hear_welcome(seed, events)?;
            }
            (_, None) => return Err(NetError::BadPeer("it never said welcome".into())),
            (ToGuest::Party(update), Some(member)) => self.hear_party(member, update, events)?,
            (ToGuest::Chat(speaker, text), _) => {
                let party = self.membership.as_ref().map(|(_, update)| &update.party);
                events.extend(
                    party
                        .and_then(|it| it.chat(speaker, false, &text))
                        .map(Event::from),
                );
            }
            (ToGuest::Recall { first }, _) => {
                let joined = self.joined.as_ref();
                let joined = joined.filter(|it| Some(it.running.seed()) == self.coming_seed);
                for part in joined.map(|it| it.recall(first)).unwrap_or_default() {
                    self.host.send(now, &ToHost::Recalled(part));
                }
                self.host.send(now, &ToHost::RecallDone);
            }
            (ToGuest::Match { .. }, _) if self.is_desynced() => {}
            (ToGuest::Match { start, resumes }, Some(member)) => {
                self.join(now, member, start, resumes, events)?;
            }
            (message, _) => self.hear_of_match(now, message, events)?,
        }
        Ok(())
    }

    fn hear_of_match(
        &mut self,
        now: Duration,
        message: ToGuest,
        events: &mut Vec<Event>,
    ) -> Result<(), NetError> {
        let is_desynced = self.is_desynced();
        let (Some(joined), Some(host)) = (&mut self.joined, &mut self.host.connection) else {
            return Err(out_of_turn());
        };
        match message {
            ToGuest::Desync(evidence) => joined.hear_desync(now, Some(evidence), host),
            _ if is_desynced => {}
            ToGuest::Frames {
                first,
                inputs,
                trail,
            } => joined.hear_frames(first, &inputs, trail)?,
            ToGuest::Enter { epoch, feeds } => {
                joined.enter(now, epoch, feeds, host.rtt(), &mut self.machine);
                self.epoch = epoch;
            }
            ToGuest::Halts(halts) => joined.hear_halts(now, halts),
            ToGuest::Handover {
                slot,
                frame,
                to_bot,
            } if slot.index() < joined.running.start.party.players.len() => {
                events.push(Notice::handover(slot, frame, to_bot).into());
            }
            ToGuest::End(ending, progress) => {
                joined.hear_end(ending, progress);
                // At once, since the next message may already be about the next match.
                joined.settle(host, false, events)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn say_hello(&mut self, now: Duration) {
        self.joined.iter_mut().for_each(|joined| joined.stop(now));
        let held = self
            .live()
            .map(|it| (it.seed(), Some(it.rollback.progress())));
        // The host may have had no place for some who asked for one.
        if let Some((_, update)) = &self.membership {
            let seated = update.party.people_here();
            (self.people).retain(|person| seated.iter().any(|it| it.id == person.id));
        }
        let hello = Hello {
            key: self.key,
            people: self.people.clone(),
            rules: (self.machine.overrides.rules.clone()).unwrap_or_else(KnownRules::ours),
            unfinished: held.or(self.coming_seed.map(|seed| (seed, None))),
            epoch: self.epoch,
        };
        self.host.send(now, &ToHost::Hello(hello));
        self.has_said_hello = true;
        // The host takes nobody who says hello for ready.
        self.consent.iter_mut().for_each(|(_, said)| *said = false);
    }

    fn error_for(&self, refusal: Refusal) -> NetError {
        match (refusal, &self.host.connection) {
            (Refusal::Rules, Some(host)) => host.peer.mismatch(),
            (Refusal::Locked, _) => NetError::Locked,
            (Refusal::Removed, _) => NetError::Removed,
            (Refusal::Replaced, _) => NetError::Replaced,
            _ => NetError::RoomFull {
                code: (self.host.room.key.as_ref())
                    .map_or_else(String::new, |key| key.code.clone()),
                can_watch: true,
            },
        }
    }

    fn hear_party(
        &mut self,
        member: MemberId,
        update: PartyUpdate,
        events: &mut Vec<Event>,
    ) -> Result<(), NetError> {
        let party = update.party.checked(member);
        let party = party.ok_or_else(|| NetError::BadPeer("its party makes no sense".into()))?;
        match &self.membership {
            Some((_, before)) => {
                events.extend(
                    party
                        .comings_and_goings(&before.party)
                        .into_iter()
                        .map(Event::from),
                );
                events.extend(
                    (party.playlist != before.party.playlist).then(|| Notice::Proposed.into()),
                );
            }
            None => events.push(Notice::Admitted.into()),
        }
        self.membership = Some((member, PartyUpdate { party, ..update }));
        Ok(())
    }

    /// `seed` is that of the match that the host is about to send.
    fn hear_welcome(&mut self, seed: Option<u64>, events: &mut Vec<Event>) -> Result<(), NetError> {
        self.coming_seed = seed;
        self.is_returning &= seed.is_some();
        self.settle_now(events)?;
        let last = self
            .membership
            .as_ref()
            .and_then(|(_, it)| it.party.results.last());
        let live = self.joined.as_mut().filter(|it| !it.running.has_ended());
        let Some(joined) = live.filter(|it| Some(it.running.seed()) != seed) else {
            return Ok(());
        };
        // The host no longer has this match, but its result may stand in the party.
        let confirmed = joined.running.rollback.confirmed();
        match last
            .filter(|it| (it.frames, it.checksum) == (confirmed.frame(), confirmed.checksum()))
        {
            Some(result) => {
                let link = self.host.connection.as_ref().map(|host| host.report());
                joined.running.finish(result.ending, link, events);
            }
            None => joined.abandon(Ending::PeerLost, NetError::HostLost, events),
        }
        Ok(())
    }

    /// Gives the result of a match that the host has ended, even if it isn't all shown.
    fn settle_now(&mut self, events: &mut Vec<Event>) -> Result<(), NetError> {
        match (&mut self.joined, &self.host.connection) {
            (Some(joined), Some(host)) => joined.settle(host, true, events),
            _ => Ok(()),
        }
    }

    fn join(
        &mut self,
        now: Duration,
        member: MemberId,
        start: MatchStart,
        resumes: bool,
        events: &mut Vec<Event>,
    ) -> Result<(), NetError> {
        self.settle_now(events)?;
        let (mut start, setup) = start.checked(member)?;
        let was_coming = self.coming_seed.take() == Some(setup.seed());
        let is_trusted = std::mem::take(&mut self.is_returning) && was_coming;
        let same = self.joined.as_mut();
        let same = same.filter(|joined| *joined.running.rollback.log().setup() == setup);
        let is_same = same.is_some();
        if let Some(joined) = same.filter(|it| resumes || it.running.has_ended()) {
            joined.follow_again(&self.machine);
            return Ok(());
        }
        if !is_same && self.live().is_some() {
            return Err(out_of_turn());
        }
        start.party.change_people(&self.people);
        let running = RunningMatch::new(start, setup, member, &self.machine);
        if running.own_slots != Slots::NONE && !is_trusted && !is_same {
            self.check_seed(&running)?;
        }
        running.announce(true, events);
        self.joined = Some(JoinedMatch::new(now, running));
        Ok(())
    }

    fn check_seed(&self, running: &RunningMatch) -> Result<(), NetError> {
        let (consent, _) = self.consent.ok_or_else(out_of_turn)?;
        let mut members = Vec::from_iter(running.start.party.players.iter().map(|it| it.member));
        members.push(MemberId::HOST);
        members.sort_unstable();
        members.dedup();
        match consent.covers(running.seed(), &running.start.shares, members.len()) {
            true => Ok(()),
            false => Err(NetError::BadPeer("it changed its share of the seed".into())),
        }
    }
}
