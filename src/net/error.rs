//! Why a peer couldn't be reached, or was lost.

use super::Tried;

/// A failure of online play. Its text says what happened and what to try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    /// Nobody hosts a room with this code.
    #[error("there is no room {0}; check the code, and that the host is still waiting")]
    NoSuchRoom(String),
    /// A page on a static host has no server to ask about a short code, and can't search a LAN.
    #[error("this page takes only long codes; ask the host for the room's link")]
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    ShortCodeInPage,
    /// The room has all its players.
    #[error("room {code} already has its players{}", offer_to_watch(code, *can_watch))]
    RoomFull {
        /// Its code.
        code: String,
        /// Whether it has a place for a spectator.
        can_watch: bool,
    },
    /// The host lets nobody watch.
    #[error("the host lets nobody watch")]
    WatchingOff,
    /// Every spectator's place is taken.
    #[error("the room has all the spectators that it can take")]
    SpectatorsFull,
    /// The other side speaks another protocol or plays by other rules.
    #[error("you have version {ours} and the other side has {theirs}; update the older one")]
    VersionMismatch {
        /// This build's version.
        ours: String,
        /// The peer's or the server's.
        theirs: String,
    },
    /// The server didn't answer; the text names it and the cause.
    #[error("can't reach the server: {0}")]
    ServerUnreachable(String),
    /// No broker could be used; the text names each and its cause.
    #[error("no broker answers, so a long code works only within one network: {0}")]
    BrokersUnreachable(String),
    /// The room exists, but the peer said nothing.
    #[error("the other player never answered; their game may be closed, frozen or cut off")]
    NoRoute,
    /// The peers found each other, but no packet got through.
    #[error("the two games found each other, but no link opened. {0}")]
    NoPath(Tried),
    /// The room's host is gone, or was away for longer than a visitor waits.
    #[error("the host is away; their game may be closed, asleep or cut off")]
    HostAway,
    /// The player whom the lobby paired with this one never arrived.
    #[error("the other player didn't come")]
    NeverCame,
    /// Someone else answered the direct invite first.
    #[error("someone else has taken this invite; ask the host for a new one")]
    InviteTaken,
    /// The host has locked the room.
    #[error("the host has locked the room")]
    Locked,
    /// The host removed this player.
    #[error("the host removed you from the room")]
    Removed,
    /// The same player has gone back into the room from elsewhere.
    #[error("you have rejoined this room in another window")]
    Replaced,
    /// There is no room to go back to, or its key can't be read.
    #[error("there is no match to go back to")]
    NothingToRejoin,
    /// The host quit.
    #[error("the host left")]
    HostLeft,
    /// The link to the host went silent and never came back.
    #[error("the connection to the host was lost")]
    HostLost,
    /// Another player quit.
    #[error("the other player left")]
    PeerLeft,
    /// The link went silent and never came back.
    #[error("the connection to the other player was lost")]
    PeerLost,
    /// The peer sent something that no Verbena would; the text says what.
    #[error("the other side broke the protocol: {0}")]
    BadPeer(String),
    /// Text that should be a direct invite, or the reply to one, isn't; the text says why.
    #[error("{0}")]
    BadInvite(String),
    /// A code, an address or a certificate can't be used; the text says why.
    #[error("{0}")]
    BadAddress(String),
    /// The server turned the request down, in these words.
    #[error("the server said no: {0}")]
    Refused(String),
    /// The game's own server couldn't start; the text names the address and the cause.
    #[error("{0}")]
    CannotListen(String),
    /// This machine has no IPv4 route, without which WebRTC can't start.
    #[error(
        "WebRTC can't start without an IPv4 route; a room on the LAN, or on a server that forwards, needs none"
    )]
    NoIpv4,
    /// This machine has no address but its loopback.
    #[error("this machine isn't on a network; connect to one, or play with `verbena local`")]
    NoNetwork,
    /// A direct invite's packets got through neither player's router.
    #[error(
        "no direct path opened: a strict router is in the way, or the other player has quit; \
         meet in a room on a server that has a relay (`verbena-signaling --public-ip`)"
    )]
    StrictNats,
}

fn offer_to_watch(code: &str, can_watch: bool) -> String {
    if can_watch {
        format!("; you can watch with `verbena watch {code}`")
    } else {
        ", and no place for a spectator".into()
    }
}

impl NetError {
    /// The `kind` of this error in JSON output.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NoSuchRoom(_) | Self::ShortCodeInPage => "no-such-room",
            Self::RoomFull { .. } | Self::InviteTaken => "room-full",
            Self::VersionMismatch { .. } => "version-mismatch",
            Self::ServerUnreachable(_) => "server-unreachable",
            Self::BrokersUnreachable(_) => "brokers-unreachable",
            Self::NoRoute | Self::NoPath(_) | Self::StrictNats | Self::NeverCame => "no-route",
            Self::HostAway => "host-away",
            Self::NothingToRejoin => "nothing-to-rejoin",
            Self::PeerLeft | Self::HostLeft => "peer-left",
            Self::PeerLost | Self::HostLost => "peer-lost",
            Self::BadPeer(_) => "bad-peer",
            Self::BadInvite(_) => "bad-invite",
            Self::BadAddress(_) => "bad-address",
            Self::Refused(_)
            | Self::WatchingOff
            | Self::SpectatorsFull
            | Self::Locked
            | Self::Replaced
            | Self::Removed => "refused",
            Self::CannotListen(_) => "cannot-listen",
            Self::NoNetwork | Self::NoIpv4 => "no-network",
        }
    }
}
