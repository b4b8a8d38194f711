//! Why a peer couldn't be reached, or was lost.

/// A failure of online play. Its text says what happened and what to try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    /// Nobody hosts a room with this code.
    #[error("there is no room {0}; check the code, and that the host is still waiting")]
    NoSuchRoom(String),
    /// The room with this code has both its players.
    #[error("room {0} already has two players; you can watch with `verbena watch {0}`")]
    RoomFull(String),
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
    /// The peers found each other, but no packet got through.
    #[error("the other player never answered; a firewall may block UDP, or you may need a relay")]
    NoRoute,
    /// The rival quit.
    #[error("your rival left")]
    PeerLeft,
    /// The link went silent and never came back.
    #[error("the connection to your rival was lost")]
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
    /// This machine has no route for WebRTC to start on.
    #[error("this machine isn't on a network; connect to one, or play with `verbena local`")]
    NoNetwork,
    /// A direct invite's packets got through neither player's router.
    #[error(
        "no direct path opened: a strict router is in the way, or the other player has quit; \
         meet in a room on a server that has a relay (`verbena-signaling --public-ip`)"
    )]
    StrictNats,
}

impl NetError {
    /// The `kind` of this error in JSON output.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NoSuchRoom(_) => "no-such-room",
            Self::RoomFull(_) => "room-full",
            Self::VersionMismatch { .. } => "version-mismatch",
            Self::ServerUnreachable(_) => "server-unreachable",
            Self::NoRoute | Self::StrictNats => "no-route",
            Self::PeerLeft => "peer-left",
            Self::PeerLost => "peer-lost",
            Self::BadPeer(_) => "bad-peer",
            Self::BadInvite(_) => "bad-invite",
            Self::BadAddress(_) => "bad-address",
            Self::Refused(_) => "refused",
            Self::CannotListen(_) => "cannot-listen",
            Self::NoNetwork => "no-network",
        }
    }
}
