//! Turns what the host or the guest reports into notices, a replay and a ticket.

use std::time::Duration;

use super::tickets::may_pass;
use super::{Life, Session};
use crate::session::running::Event;
use crate::session::ticket::TicketKeeper;
use crate::session::{Notice, Role};

/// While nobody reads notices, as in a hidden tab, chat beyond this many is dropped.
const MAX_UNREAD: usize = 1024;
/// How often the ticket is compared with the party, besides whenever something happens.
const TICKET_CHECK: Duration = Duration::from_millis(250);

impl Session {
    /// Acts on the side's events, and brings the replay and the ticket up to date.
    pub(super) fn apply_events(&mut self, now: Duration) {
        // A crash before the ticket names a new replay would leave its start in a file of its own.
        let is_ticket_due =
            self.recordings.take_new_file() || now >= self.ticket_due_at || !self.events.is_empty();
        let mut has_scored = false;
        for event in std::mem::take(&mut self.events) {
            match event {
                Event::Notice(notice @ Notice::Finished(_)) => {
                    self.queue_notice(notice);
                    has_scored |= self.follow_night(true);
                }
                Event::Notice(notice) => self.queue_notice(notice),
                Event::Began(log, leg) => self.recordings.begin(log, leg),
                Event::Ended(log) => self.recordings.end(log),
            }
        }
        has_scored |= self.follow_night(false);
        if let Some(running) = self
            .side
            .running()
            .filter(|it| it.is_recorded && !it.has_ended())
        {
            self.recordings.follow(running.rollback.log());
        }
        if (is_ticket_due || has_scored) && self.life == Life::Open {
            self.ticket_due_at = now + TICKET_CHECK;
            // A night's result is on disk before anyone hears of it (N5).
            if has_scored {
                self.recordings.flush();
            }
            self.save_ticket(now, false);
            (self.tickets.iter().filter(|_| has_scored)).for_each(TicketKeeper::flush);
        }
        let awaited = self.side.awaited().filter(|_| self.life == Life::Open);
        if std::mem::replace(&mut self.awaited, awaited) != awaited {
            self.notices.extend(awaited.map(Notice::Waiting));
        }
        let no_ticket = self.tickets.as_ref().and_then(TicketKeeper::take_error);
        self.notices.extend(no_ticket.map(Notice::NoTicket));
        (self.notices).extend(self.recordings.take_error().map(Notice::NotRecorded));
    }

    /// Has a match that starts in our room on disk before the guests hear of it. A host that came back
    /// from a crash without it would have to call it off.
    pub(super) fn store_started_match(&mut self, now: Duration) {
        let is_start = |event: &Event| matches!(event, Event::Notice(Notice::Started { .. }));
        if self.side.role() == Role::Host && self.events.iter().any(is_start) {
            self.apply_events(now);
            self.tickets.iter().for_each(TicketKeeper::flush);
        }
    }

    /// Records a night's table when a match `has_finished` or the night has, and tells of its end.
    /// True if there was a table to record.
    fn follow_night(&mut self, has_finished: bool) -> bool {
        // A guest hears of the table before it has seen the match's last frames.
        if let Some(running) = self.side.running().filter(|it| !it.has_ended()) {
            self.night_id = running.start.party.night.as_ref().map(|night| night.id);
            return false;
        }
        let Some(party) = self.side.party() else {
            return false;
        };
        let next_id = party.night.as_ref().map(|night| night.id);
        let followed_id = std::mem::replace(&mut self.night_id, next_id);
        let ended = (party.last_night.as_ref()).filter(|night| Some(night.id) == followed_id);
        let is_due = has_finished || ended.is_some();
        (self.notices).extend(ended.map(|night| Notice::NightEnded(Box::new(night.clone()))));
        let table = is_due.then(|| party.night_table()).flatten();
        table.map(|table| self.recordings.note(table)).is_some()
    }

    fn queue_notice(&mut self, notice: Notice) {
        if let Notice::RoomFailed(error) | Notice::Failed(error) = &notice
            && !may_pass(error)
        {
            self.tickets.iter_mut().for_each(TicketKeeper::discard);
        }
        if self.notices.len() < MAX_UNREAD || !matches!(notice, Notice::Chat { .. }) {
            self.notices.push_back(notice);
        }
    }
}
