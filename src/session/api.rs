//! How any session is driven, and what it says.

use std::time::Duration;

use super::{MatchResult, Programme, Scene, Stage};
use crate::net::{NetError, Path, Transport};
use crate::sim::{GameId, Seat, Setup};

/// A series of matches between the same two players.
pub trait Session {
    /// Does all that is due by `now`. Call it for every drawn frame, in menus and pauses too.
    fn poll(&mut self, now: Duration, stage: &mut dyn Stage);

    /// The next thing that happened. Drain these after each poll.
    fn notice(&mut self) -> Option<Notice>;

    /// Asks for something, which is ignored if it makes no sense now.
    fn request(&mut self, request: Request);

    /// What the session is doing.
    fn phase(&self) -> Phase;

    /// What part this machine has.
    fn role(&self) -> Role;

    /// The running match, or the last one.
    fn scene(&self) -> Option<Scene<'_>>;

    /// What is being played, or will be next. A guest learns it from the host.
    fn programme(&self) -> Option<&Programme>;

    /// The running match's setup, or between matches the next one's, without its seed.
    fn upcoming(&self) -> Option<&Setup>;

    /// The results so far of the programme in play, or of the last one until another starts.
    fn results(&self) -> &[MatchResult];

    /// The players' names, by seat. They may be empty.
    fn names(&self) -> &[String; 2];

    /// How the connection is doing, if there is one.
    fn link_report(&self) -> Option<LinkReport> {
        None
    }
}

/// What part a machine has in a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Both players are here.
    Local,
    /// This seat is here, and the rival elsewhere.
    Player(Seat),
    /// Nobody here plays.
    Spectator,
}

/// What a session is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The other side hasn't been met yet.
    Connecting,
    /// The next match starts once both sides are ready.
    Waiting {
        /// Whether this side is.
        ready: bool,
        /// Whether the other side is.
        rival_ready: bool,
    },
    /// A match is running.
    Playing {
        /// Who has asked for a pause that the other hasn't yet accepted.
        pause_asked_by: Option<Seat>,
    },
    /// The match is paused.
    Paused,
    /// A pause is about to end.
    Resuming {
        /// The time until play goes on.
        left: Duration,
    },
    /// The link is silent.
    Interrupted {
        /// The time until the rival counts as lost.
        left: Duration,
    },
    /// The last messages are on their way.
    Leaving,
    /// Nothing more will happen.
    Over,
}

/// What a player can ask of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Start the upcoming match: the first, a cup's next, or a rematch.
    Ready,
    /// Play this instead. Once the rival has been met, it implies [`Self::Ready`].
    Propose(Programme),
    /// Pause; online, ask for a pause or accept one.
    Pause,
    /// End a pause; online also withdraw or decline one.
    Resume,
    /// Give up the running online match.
    Forfeit,
    /// Say this to the rival.
    Chat(String),
    /// Take the guest's reply to a direct invite.
    AcceptReply(String),
    /// Quit. Keep polling until `Phase::Over`, so that the rival is told.
    Leave,
}

/// Something that happened in a session.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// The host's room is ready for a guest.
    RoomOpened {
        /// What the guest types.
        code: String,
        /// A web address that opens the room, if there is a browser client for it.
        url: Option<String>,
    },
    /// The host goes on waiting, but someone couldn't get in, or nobody beyond the LAN can.
    Warning(NetError),
    /// A broker answers, after a warning that none did.
    BrokersBack,
    /// The direct invite to send to the guest.
    Invite(String),
    /// The reply to send back to the host.
    Reply(String),
    /// The text given as a reply isn't one. The host still waits.
    BadReply(NetError),
    /// The other side has answered, with a matching version.
    Met,
    /// The rival has changed the programme.
    Proposed,
    /// A match has begun.
    Started {
        /// Its game.
        game: GameId,
        /// This machine's seat, when the rival is elsewhere.
        seat: Option<Seat>,
    },
    /// The link has gone silent.
    Interrupted {
        /// The newest confirmed frame.
        frame: u32,
    },
    /// The link is back.
    Resumed {
        /// The newest confirmed frame.
        frame: u32,
    },
    /// A match has ended, and online both sides agree on how.
    Finished(MatchResult),
    /// A player said something.
    Chat {
        /// Who.
        seat: Seat,
        /// What, free of control characters.
        text: String,
    },
    /// The two peers' states differed. The session ends.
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
    /// The session ends, for this reason.
    Failed(NetError),
}

/// How a connection is doing. The counts are of the current match, but for `reconnects`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
    /// How many frames were due but had to wait for the rival, outside interruptions.
    pub stalled_frames: u32,
    /// How often a fresh link has taken over.
    pub reconnects: u32,
    /// How many people watch through this host.
    pub spectators: u32,
}
