//! Asks a server for a seat, and turns each refusal into its own error.
//!
//! A newcomer asks with the websocket that it needs anyway, which saves a connection's round trips.
//! If that fails or is slow it asks by a plain request, whose refusal even a browser may read. Both
//! carry one token, so they can't take two seats. A host who finds its code taken asks whether the
//! room is its own.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use verbena_signaling::protocol::{
    self, ApiError, ErrorKind, Seat, SeatEvent, SeatRequest, Secret,
};

use super::socket::SeatSocket;
use crate::net::api::{Api, Call, Request, Trouble};
use crate::net::key::draw_token;
use crate::net::system::WebSocket;
use crate::net::websocket::{Destination, Message};
use crate::net::{Code, NetError, Server, Trust};

/// Names how peers dial and how a link frames its messages. What the session speaks over the link
/// has its own version, which its hello checks.
pub const LINK_VERSION: &str = "link 1";
/// Even on a crowded server a second draw is rare.
const MAX_DRAWS: u32 = 5;
/// With a request's own time limit, this still reports a silent server within ten seconds.
const SOCKET_HEAD_START: Duration = Duration::from_millis(1500);

/// The seat that is wanted.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WantedSeat {
    Host { guests: usize, spectators: bool },
    Play,
    Watch,
}

impl WantedSeat {
    pub fn is_to_host(self) -> bool {
        matches!(self, Self::Host { .. })
    }
}

/// All that it takes to ask for a seat, and to be given the same one again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Claim {
    pub code: Code,
    pub wish: WantedSeat,
    pub token: Secret,
    /// Whose room it was, so that another under the same code isn't taken for it.
    pub host_id: Option<String>,
    /// Whether a host would take another code if this one is in use.
    #[serde(skip)]
    pub may_redraw: bool,
}

impl Claim {
    pub fn new(code: Code, wish: WantedSeat) -> Self {
        Self {
            code,
            wish,
            token: draw_token(),
            host_id: None,
            may_redraw: false,
        }
    }

    pub fn on_any_code(wish: WantedSeat) -> Self {
        Self {
            may_redraw: true,
            ..Self::new(super::draw_code(), wish)
        }
    }
}

pub struct Reservation {
    api: Api,
    trust: Trust,
    claim: Claim,
    asking: SeatRequest,
    /// A newcomer's websocket, and its welcome once that has come.
    socket: Option<WebSocket>,
    welcome: Option<String>,
    call: Option<Call<Seat>>,
    calls: u32,
    started: Option<Duration>,
    /// Whether a host has found a room under its code, which may be its own.
    room_exists: bool,
}

impl Reservation {
    pub fn new(server: &Server, trust: &Trust, claim: &Claim) -> Self {
        let mut asking = SeatRequest::new(LINK_VERSION);
        asking.token = Some(claim.token.clone());
        let socket = if let WantedSeat::Host { guests, spectators } = claim.wish {
            (asking.guests, asking.watching) = (guests, spectators);
            None
        } else {
            asking.spectator = claim.wish == WantedSeat::Watch;
            let path = claim.code.join_path(&asking);
            Some(WebSocket::open(Destination::new(server, &path), trust))
        };
        Self {
            api: Api::new(server, trust),
            trust: trust.clone(),
            claim: claim.clone(),
            asking,
            socket,
            welcome: None,
            call: None,
            calls: 0,
            started: None,
            room_exists: false,
        }
    }

    pub fn server(&self) -> &Server {
        self.api.server()
    }

    /// The socket of the `seat` that [`Self::poll`] gave.
    pub fn socket(&mut self, now: Duration, seat: &Seat, on_lan: bool) -> SeatSocket {
        let mut socket = SeatSocket::new(now, self.server(), &self.trust, seat, on_lan);
        if let Some(open) = self.socket.take() {
            socket.adopt(now, open, self.welcome.take());
        }
        socket
    }

    pub fn poll(&mut self, now: Duration) -> Option<Result<Seat, NetError>> {
        let waited = now.saturating_sub(*self.started.get_or_insert(now));
        if let Some(seat) = self.poll_socket() {
            return Some(Ok(seat));
        }
        let awaits_socket = self.socket.is_some() && waited < SOCKET_HEAD_START;
        if self.call.is_none() && !awaits_socket {
            self.calls += 1;
            self.call = Some(self.api.call(self.request()));
        }
        let refusal = match self.call.as_mut()?.poll()? {
            Err(Trouble::Refused(refusal)) => refusal,
            outcome => return Some(outcome.map_err(NetError::from)),
        };
        self.call = None;
        let code = self.claim.code;
        match refusal.error {
            ErrorKind::CodeTaken if self.claim.may_redraw && self.calls < MAX_DRAWS => {
                self.claim.code = super::draw_code();
            }
            ErrorKind::CodeTaken if !self.room_exists => self.room_exists = true,
            ErrorKind::Unauthorized if self.room_exists => {
                let why = format!("someone else has a room with the code {code}");
                return Some(Err(NetError::Refused(why)));
            }
            _ => return Some(Err(explain(refusal, code))),
        }
        None
    }

    fn poll_socket(&mut self) -> Option<Seat> {
        let first = self.socket.as_mut()?.receive().transpose()?;
        if let Ok(Message::Text(text)) = first
            && let Ok(SeatEvent::Welcome {
                seat: Some(seat), ..
            }) = serde_json::from_str(&text)
        {
            self.welcome = Some(text);
            return Some(*seat);
        }
        self.socket = None;
        None
    }

    fn request(&self) -> Request {
        let Claim { code, token, .. } = &self.claim;
        if self.room_exists {
            return Request::new("GET", code.seat_path()).with_token(token);
        }
        let request = match self.claim.wish {
            WantedSeat::Host { .. } => Request::new("PUT", code.room_path()),
            WantedSeat::Play | WantedSeat::Watch => Request::new("POST", code.seats_path()),
        };
        request.with_body(&self.asking)
    }
}

fn explain(refusal: ApiError, code: Code) -> NetError {
    match refusal.error {
        ErrorKind::NoSuchRoom => NetError::NoSuchRoom(code.to_string()),
        ErrorKind::RoomFull => NetError::RoomFull {
            code: code.to_string(),
            // An older server doesn't say.
            can_watch: refusal.can_watch.unwrap_or(true),
        },
        ErrorKind::WatchingOff => NetError::WatchingOff,
        ErrorKind::SpectatorsFull => NetError::SpectatorsFull,
        ErrorKind::VersionMismatch => version_mismatch(refusal.expected.unwrap_or(refusal.message)),
        _ => NetError::Refused(refusal.message),
    }
}

pub fn version_mismatch(theirs: String) -> NetError {
    let (release, signaling) = (env!("CARGO_PKG_VERSION"), protocol::VERSION);
    NetError::VersionMismatch {
        ours: format!("{release} ({LINK_VERSION}, signaling protocol {signaling})"),
        theirs,
    }
}
