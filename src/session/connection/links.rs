//! The links of one connection, and the choice between them.
//!
//! There may be a UDP link and a TCP one at once. TCP carries the connection while either end
//! hears nothing by UDP, which is probed all the while. So a match starts on whichever opens first,
//! and moves either way within less time than it can predict.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::messages::Messages;
use super::meter::Meter;
use super::pacing::SctpPacing;
use crate::net::{Channel, Link, Path, Transport};

/// With the trip itself, this must stay within the half second that play can run ahead.
const FALL_BACK_AFTER: Duration = Duration::from_millis(200);
/// A shorter spell on TCP isn't reported as a change.
const SETTLED_AFTER: Duration = Duration::from_secs(1);
/// SCTP backs off while data goes unanswered, which can double an outage. So a silent link gets
/// only a tiny datagram this often.
pub(super) const PROBE_GAP: Duration = Duration::from_millis(150);

/// What the sender of a datagram hears. The variants' order is the protocol.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Hearing {
    Well,
    /// So a cut in one direction shows at both ends.
    Nothing,
    /// Only a peer that has a TCP link is ever told this.
    OnlyTcp,
}

pub(super) struct Attached {
    pub link: Box<dyn Link>,
    /// The number of the first message that it hasn't carried.
    next_message: u32,
}

pub(super) struct Links {
    /// At most one of each transport.
    pub attached: Vec<Attached>,
    pacing: SctpPacing,
    udp_heard_at: Option<Duration>,
    /// When UDP was last known to work in both directions.
    udp_worked_at: Option<Duration>,
    /// When the peer last said that it doesn't.
    tcp_asked_at: Option<Duration>,
    probed_at: Option<Duration>,
    udp_added_at: Option<Duration>,
    /// The link in use, for reports.
    pub path: Path,
    pub transport: Transport,
}

fn is_within(now: Duration, span: Duration, event: Option<Duration>) -> bool {
    event.is_some_and(|at| now < at + span)
}

impl Links {
    /// `first` has yet to be added.
    pub fn new(first: &dyn Link) -> Self {
        Self {
            attached: Vec::new(),
            pacing: SctpPacing::default(),
            udp_heard_at: None,
            udp_worked_at: None,
            tcp_asked_at: None,
            probed_at: None,
            udp_added_at: None,
            path: first.path(),
            transport: first.transport(),
        }
    }

    /// `link` replaces any of its transport.
    pub fn add(&mut self, now: Duration, link: Box<dyn Link>) {
        if link.transport() == Transport::Udp {
            self.udp_added_at = Some(now);
        }
        (self.attached).retain(|older| older.link.transport() != link.transport());
        self.attached.push(Attached {
            link,
            next_message: 0,
        });
    }

    fn of(&mut self, transport: Transport) -> Option<&mut Box<dyn Link>> {
        let mut links = self.attached.iter_mut().map(|attached| &mut attached.link);
        links.find(|link| link.transport() == transport)
    }

    fn needs_tcp(&self, now: Duration) -> bool {
        !is_within(now, FALL_BACK_AFTER, self.udp_heard_at)
            || is_within(now, FALL_BACK_AFTER, self.tcp_asked_at)
    }

    /// Whether for the last `span` no UDP link has opened, or worked in both directions.
    pub fn lacks_udp(&self, now: Duration, span: Duration) -> bool {
        !is_within(now, span, self.udp_worked_at.max(self.udp_added_at))
    }

    /// Whether UDP has ever worked in both directions. A link can open seconds sooner at one end.
    pub fn has_udp_worked(&self) -> bool {
        self.udp_worked_at.is_some()
    }

    /// What to tell the peer, while something is heard.
    pub fn hearing(&mut self, now: Duration) -> Hearing {
        let hears_udp = is_within(now, FALL_BACK_AFTER, self.udp_heard_at);
        match hears_udp || self.of(Transport::Tcp).is_none() {
            true => Hearing::Well,
            false => Hearing::OnlyTcp,
        }
    }

    /// Notes a datagram that came on `link`.
    pub fn heard(&mut self, now: Duration, link: &dyn Link, hearing: Hearing) {
        let is_in_use = match link.transport() {
            Transport::Udp => {
                self.udp_heard_at = Some(now);
                hearing == Hearing::Well
            }
            Transport::Tcp => !is_within(now, SETTLED_AFTER, self.udp_worked_at),
        };
        if hearing != Hearing::Well {
            self.tcp_asked_at = Some(now);
        } else if link.transport() == Transport::Udp {
            self.udp_worked_at = Some(now);
        }
        if is_in_use {
            (self.path, self.transport) = (link.path(), link.transport());
        }
    }

    /// Gives each link that isn't standing by the messages that it lacks.
    pub fn send_messages(&mut self, now: Duration, messages: &Messages) {
        let (outbox, acknowledged) = (&messages.outbox, messages.acknowledged);
        let needs_tcp = self.needs_tcp(now);
        for attached in &mut self.attached {
            if needs_tcp || attached.link.transport() == Transport::Udp {
                let carried = attached.next_message.saturating_sub(acknowledged);
                for message in outbox.iter().skip(carried as usize) {
                    attached.link.send(now, Channel::Reliable, message);
                }
                attached.next_message = acknowledged + outbox.len() as u32;
            }
        }
    }

    /// Whether a datagram could leave now. TCP paces itself.
    pub fn has_room(&mut self, now: Duration) -> bool {
        (self.needs_tcp(now) && self.of(Transport::Tcp).is_some())
            || (self.pacing.has_room(now) && self.of(Transport::Udp).is_some())
    }

    /// Lets the next datagram go at once.
    pub fn make_room(&mut self) {
        self.pacing = SctpPacing::default();
    }

    /// Sends `datagram`, of which `header` is the start and serves as a probe.
    pub fn send_datagram(&mut self, now: Duration, header: &[u8], datagram: &[u8], meter: &Meter) {
        let by_udp = match self.hearing(now) {
            Hearing::OnlyTcp if is_within(now, PROBE_GAP, self.probed_at) => None,
            Hearing::OnlyTcp => Some(header),
            _ => self.pacing.has_room(now).then_some(datagram),
        };
        if let Some((bytes, udp)) = by_udp.zip(self.of(Transport::Udp)) {
            udp.send(now, Channel::Unreliable, bytes);
            self.pacing.spend(now, bytes.len(), meter);
            self.probed_at = Some(now);
        }
        if self.needs_tcp(now)
            && let Some(tcp) = self.of(Transport::Tcp)
        {
            tcp.send(now, Channel::Unreliable, datagram);
        }
    }
}
