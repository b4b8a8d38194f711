//! How long a room waits for what is missing before its first link, and what it says meanwhile.

use std::time::Duration;

use crate::net::peer::ABSENCE_PATIENCE;
use crate::net::{Awaited, NetError, RoomEvent};

/// Shorter waits are not worth a word.
const NOTICE_AFTER: Duration = Duration::from_secs(2);
/// For a room that a key names and nobody holds: its host may be starting again too.
pub const RETURN_PATIENCE: Duration = Duration::from_secs(10);
/// For a rival whom the lobby has only just seen.
const PAIRING_PATIENCE: Duration = Duration::from_secs(20);
/// For a host or a server that has hung up: time to reload a page, or to start a program again.
const RESTART_PATIENCE: Duration = Duration::from_secs(30);
/// For a host who has only gone quiet, as a phone does while its owner sends the link.
const SLEEP_PATIENCE: Duration = Duration::from_secs(5 * 60);
/// A longer gap between polls was this machine's own sleep, in which it tried no server.
const LONGEST_STEP: Duration = Duration::from_secs(2);

/// What brings a player to a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryReason {
    First,
    /// The lobby has paired two, and either may be first.
    Paired,
    /// It has a key.
    Return,
}

/// What stands between a player and a link.
#[derive(Clone)]
pub enum Obstacle {
    /// The server can't be used, for this reason.
    Server(NetError),
    NoRoom,
    /// The server holds the host's seat, which has no socket.
    HostAbsent,
    /// The host has a socket, and says nothing.
    HostSilent,
    NoGuest,
}

/// Tells of each wait that lasts, once as it does and once as it ends.
#[derive(Default)]
pub struct Notices {
    since: Option<Duration>,
    told: Option<Awaited>,
}

impl Notices {
    pub fn follow(&mut self, now: Duration, awaited: Option<Awaited>) -> Option<RoomEvent> {
        self.since = awaited.and(self.since.or(Some(now)));
        let lasting = awaited.filter(|_| self.since.is_some_and(|at| now >= at + NOTICE_AFTER));
        (std::mem::replace(&mut self.told, lasting) != lasting)
            .then_some(RoomEvent::Waiting(lasting))
    }
}

pub struct Patience {
    occasion: EntryReason,
    hosts: bool,
    /// Whether the server has ever welcomed this end.
    pub has_been_in: bool,
    /// Whether the host went quiet before it went away, so that it is more likely asleep than gone.
    pub host_may_sleep: bool,
    started: Option<Duration>,
    /// Since when the host has been there and silent, or else missing.
    silent_since: Option<Duration>,
    missing_since: Option<Duration>,
    /// For how long in a row the server has been tried in vain.
    server_down: Duration,
    checked_at: Duration,
}

impl Patience {
    pub fn new(occasion: EntryReason, hosts: bool) -> Self {
        Self {
            occasion,
            hosts,
            has_been_in: false,
            host_may_sleep: false,
            started: None,
            silent_since: None,
            missing_since: None,
            server_down: Duration::ZERO,
            checked_at: Duration::ZERO,
        }
    }

    /// What a refused seat amounts to, unless it is a reason to give up at once.
    pub fn weigh(&self, refusal: &NetError) -> Option<Obstacle> {
        if self.occasion == EntryReason::First && !self.has_been_in {
            return None;
        }
        match refusal {
            NetError::NoSuchRoom(_) if !self.hosts => Some(Obstacle::NoRoom),
            NetError::NoSuchRoom(_)
            | NetError::ServerUnreachable(_)
            | NetError::NoNetwork
            | NetError::Refused(_) => Some(Obstacle::Server(refusal.clone())),
            _ => None,
        }
    }

    /// Why to give up, if it is time to.
    pub fn check(&mut self, now: Duration, obstacle: Option<&Obstacle>) -> Option<NetError> {
        let since = |start: &mut Option<Duration>, holds: bool| {
            *start = holds.then(|| start.unwrap_or(now));
            start.map_or(Duration::ZERO, |start| now.saturating_sub(start))
        };
        let is_silent = matches!(obstacle, Some(Obstacle::HostSilent));
        let in_all = since(&mut self.started, true);
        let is_missing = matches!(obstacle, Some(Obstacle::NoRoom | Obstacle::HostAbsent));
        let missing = since(&mut self.missing_since, is_missing);
        let step = now.saturating_sub(std::mem::replace(&mut self.checked_at, now));
        self.server_down = match obstacle {
            Some(Obstacle::Server(_)) => self.server_down + step.min(LONGEST_STEP),
            _ => Duration::ZERO,
        };
        self.host_may_sleep |= since(&mut self.silent_since, is_silent) >= NOTICE_AFTER;
        let is_paired = self.occasion == EntryReason::Paired;
        let (is_over, error) = match obstacle? {
            Obstacle::Server(why) if !self.has_been_in => {
                (self.server_down > ABSENCE_PATIENCE, why)
            }
            // Its code is out, and any hour may bring a guest.
            Obstacle::Server(_) if self.hosts && !is_paired => return None,
            Obstacle::Server(why) => (self.server_down > RESTART_PATIENCE, why),
            _ if is_paired => (in_all > PAIRING_PATIENCE, &NetError::NeverCame),
            Obstacle::NoGuest => return None,
            _ if !self.has_been_in => (missing > RETURN_PATIENCE, &NetError::HostAway),
            _ if is_silent || self.host_may_sleep => (in_all > SLEEP_PATIENCE, &NetError::HostAway),
            _ => (missing > RESTART_PATIENCE, &NetError::HostAway),
        };
        is_over.then(|| error.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second in which a visitor gives up, and why, if each obstacle lasts for its seconds.
    fn gives_up(occasion: EntryReason, story: &[(Obstacle, usize)]) -> Option<(u64, &'static str)> {
        let mut patience = Patience::new(occasion, false);
        patience.has_been_in = occasion != EntryReason::Return;
        let seconds = (story.iter()).flat_map(|(obstacle, s)| std::iter::repeat_n(obstacle, *s));
        (0..).zip(seconds).find_map(|(second, obstacle)| {
            let error = patience.check(Duration::from_secs(second), Some(obstacle))?;
            Some((second, error.kind()))
        })
    }

    #[test]
    fn each_wait_has_its_own_length() {
        use EntryReason::{First, Paired, Return};
        use Obstacle::{HostAbsent, HostSilent, NoRoom};
        let server = || Obstacle::Server(NetError::ServerUnreachable(String::new()));
        for (occasion, story, end) in [
            (First, &[(HostAbsent, 999)][..], (31, "host-away")),
            (First, &[(HostSilent, 999)], (301, "host-away")),
            (
                First,
                &[(HostSilent, 45), (NoRoom, 999)],
                (301, "host-away"),
            ),
            (
                First,
                &[(HostAbsent, 25), (server(), 999)],
                (55, "server-unreachable"),
            ),
            (Paired, &[(NoRoom, 5), (HostSilent, 999)], (21, "no-route")),
            (Return, &[(NoRoom, 999)], (11, "host-away")),
        ] {
            assert_eq!(gives_up(occasion, story), Some(end));
        }
    }
}
