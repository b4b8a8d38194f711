//! What a session is asked, and what it says.

use std::sync::Arc;
use std::time::Duration;

use super::{
    MatchResult, MemberId, Night, Overrides, Party, Person, PersonId, Playlist, Recording,
};
use crate::net::{Awaited, NetError, Path, Transport};
use crate::platform::Folder;
use crate::sim::{GameId, PerSlot, Slot};

/// How this machine plays.
#[derive(Default)]
pub struct Profile {
    /// Frames of input delay online, up to `MAX_INPUT_DELAY`. With `None` the round trip decides.
    pub input_delay: Option<u32>,
    /// Where matches are recorded.
    pub recording: Recording,
    /// Where desync reports are saved, if not in the usual place.
    pub reports: Option<Arc<dyn Folder>>,
    /// Where the ticket is kept. With `None` there is no way back after a crash.
    pub tickets: Option<Arc<dyn Folder>>,
    /// The first match's seed in a party with no guests, and the seed of this machine's bots.
    pub seed: Option<u64>,
    /// A frame to corrupt on purpose, to see a desync being reported.
    pub fault: Option<u32>,
    /// What a simulation changes.
    pub overrides: Overrides,
}

/// All that a screen shows of a session, but for the match itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// What the session is doing.
    pub phase: Phase,
    /// What part this machine has.
    pub role: Role,
    /// Who plays what. A guest has none until the host has let it in.
    pub party: Option<Party>,
    /// How the connection is doing: a guest's to the host, or the slowest of a host's.
    pub link: Option<LinkReport>,
    /// Who is away while the room goes on trying.
    pub awaited: Option<Awaited>,
}

/// What part a machine has in a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It hosts a party that has no room.
    Local,
    /// It hosts a party that others can join.
    Host,
    /// Its people play in someone else's party.
    Guest,
    /// Nobody here plays.
    Spectator,
}

/// What a session is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The host hasn't let this guest in yet, or a host that is back gathers its match again.
    Connecting,
    /// The next match starts once everyone is ready.
    Gathering,
    /// A match is running. Someone with no slot in it watches.
    Playing {
        /// Who has asked for a pause that nobody has accepted yet.
        pause_asked_by: Option<Slot>,
    },
    /// The match is paused.
    Paused,
    /// A pause is about to end.
    Resuming {
        /// The time until play goes on.
        left: Duration,
    },
    /// The host is silent, in a match or between two, or a duel's guest is.
    Interrupted {
        /// The time until they count as lost.
        left: Duration,
    },
    /// The last messages are on their way.
    Leaving,
    /// Nothing more will happen.
    Over,
}

impl Phase {
    /// Whether the session is on its way out, or has gone.
    pub fn is_ending(self) -> bool {
        matches!(self, Self::Leaving | Self::Over)
    }
}

impl Role {
    /// Whether this machine keeps the party, with a room or without.
    pub fn is_host(self) -> bool {
        matches!(self, Self::Local | Self::Host)
    }
}

/// What can be asked of a session. A request that makes no sense now is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Between matches, seat someone at this machine, or change whoever has this id.
    Seat(Person),
    /// Between matches, free the place of someone at this machine.
    Unseat(PersonId),
    /// As the host, send a guest's machine away.
    Remove(MemberId),
    /// As the host, turn newcomers away, or let them in again.
    Lock(bool),
    /// As the host, play this instead. Everyone has to be ready again.
    Propose(Playlist),
    /// As the host, between matches, end the night with its table as it stands.
    EndNight,
    /// Whether all at this machine are ready for the next match: the first, a cup's next, or a
    /// rematch.
    Ready(bool),
    /// Pause. With other machines in the match, ask for a pause or accept one.
    Pause,
    /// End a pause, or withdraw or decline one.
    Resume,
    /// Give up an online duel.
    Forfeit,
    /// Stop a match that no other machine plays in, with no result.
    Abandon,
    /// Say this to the other players.
    Chat(String),
    /// Take the guest's reply to a direct invite.
    AcceptReply(String),
    /// Quit on purpose. Keep polling until `Phase::Over`, so that the others are told.
    Leave,
}

/// Something that happened in a session.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The host's room is ready for guests.
    RoomOpened {
        /// What a guest types.
        code: String,
        /// A web address that opens the room, if there is a browser client for it.
        url: Option<String>,
    },
    /// The host's room couldn't be opened, or is gone. The party goes on without it.
    RoomFailed(NetError),
    /// The host goes on waiting, but someone couldn't get in, or nobody beyond the LAN can.
    Warning(NetError),
    /// A broker answers, after a warning that none did.
    BrokersBack,
    /// The game goes on trying to reach this.
    Waiting(Awaited),
    /// The direct invite to send to the guest.
    Invite(String),
    /// The reply to send back to the host.
    Reply(String),
    /// The text given as a reply isn't one. The host still waits.
    BadReply(NetError),
    /// The host has let this guest or spectator in.
    Admitted,
    /// Someone at another machine has joined the party.
    Arrived {
        /// Their name, which may be empty.
        name: String,
    },
    /// Someone at another machine is no longer in the party.
    Departed {
        /// Their name, which may be empty.
        name: String,
    },
    /// The host has changed the playlist.
    Proposed,
    /// A match has begun, or this machine has come to one that runs.
    Started {
        /// Its game.
        game: GameId,
        /// How many slots it has.
        players: usize,
        /// The slots of this machine's people, or `None` in a party with no room.
        own: Option<PerSlot<Slot>>,
    },
    /// A bot has taken a slot over.
    Left {
        /// Which.
        slot: Slot,
        /// The bot's first frame.
        frame: u32,
    },
    /// A player has taken their slot back.
    Returned {
        /// Which.
        slot: Slot,
        /// Their first frame.
        frame: u32,
    },
    /// A link that the match needs has gone silent.
    Interrupted {
        /// The newest confirmed frame.
        frame: u32,
    },
    /// It is back.
    Resumed {
        /// The newest confirmed frame.
        frame: u32,
    },
    /// A match has ended, and all who played it to the end agree on how.
    Finished(MatchResult),
    /// A night is over, and this is its table.
    NightEnded(Box<Night>),
    /// A match has ended with no result, for this reason. The party goes on.
    Abandoned(NetError),
    /// A player said something.
    Chat {
        /// The first slot of their machine, if it has one yet.
        slot: Option<Slot>,
        /// Their name, which may be empty.
        name: String,
        /// Whether it was said at this machine.
        is_own: bool,
        /// What, free of control characters.
        text: String,
    },
    /// The host's state and a guest's differed. That guest's session ends, and so does a duel's
    /// host's.
    Desync {
        /// The match's game.
        game: GameId,
        /// The first frame that differed.
        frame: u32,
        /// The paths of the fields that differed.
        fields: Vec<String>,
        /// Where the report was saved, or why it wasn't.
        report: Result<String, String>,
    },
    /// The replay can't be written, for this reason. Play goes on.
    NotRecorded(String),
    /// The ticket can't be written, for this reason, so there is no way back after a crash.
    NoTicket(String),
    /// The session ends, for this reason.
    Failed(NetError),
}

impl Notice {
    /// What to say, if anything, when a countdown that was `before` is now `after`.
    pub(super) fn interruption(
        before: Option<Duration>,
        after: Option<Duration>,
        frame: u32,
    ) -> Option<Self> {
        match (before, after) {
            (None, Some(_)) => Some(Self::Interrupted { frame }),
            (Some(_), None) => Some(Self::Resumed { frame }),
            _ => None,
        }
    }

    pub(super) fn handover(slot: Slot, frame: u32, to_bot: bool) -> Self {
        match to_bot {
            true => Self::Left { slot, frame },
            false => Self::Returned { slot, frame },
        }
    }
}

/// How a connection is doing. The counts are of the current match, but for `reconnects`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkReport {
    /// The way that the packets take.
    pub path: Path,
    /// What carries them.
    pub transport: Transport,
    /// The median of the recent round trips.
    pub rtt_ms: u32,
    /// How many of the peer's recent packets never came.
    pub loss_percent: f32,
    /// The frames between a press and its effect.
    pub input_delay: u32,
    /// How many frames the latest step played again.
    pub rollback_depth: u32,
    /// How many steps played any frame again.
    pub rollbacks: u32,
    /// How many frames were due but had to wait for an input, outside interruptions.
    pub stalled_frames: u32,
    /// How often a fresh link has taken over.
    pub reconnects: u32,
    /// How many people watch through this host.
    pub spectators: u32,
}
