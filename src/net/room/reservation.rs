//! Asks a server for a seat, and turns each refusal into its own error.
//!
//! A newcomer asks with the websocket that it needs anyway, which saves a connection's round trips.
//! If that fails or is slow it asks by a plain request, whose refusal even a browser may read. Both
//! carry one token, so they can't take two seats.

use std::time::Duration;

use verbena_signaling::protocol::{
    self, ApiError, ErrorKind, Seat, SeatEvent, SeatRequest, Secret,
};

use super::SeatSocket;
use crate::net::api::{Api, Call, Request, Trouble};
use crate::net::system::WebSocket;
use crate::net::websocket::{Destination, Message};
use crate::net::{Code, NetError, Server, Trust};
use crate::platform;

/// Names how peers dial and how a link frames its messages. What the session speaks over the link
/// has its own version, which its hello checks.
pub const LINK_VERSION: &str = "link 1";
/// Even on a crowded server a second draw is rare.
const MAX_DRAWS: u32 = 5;
/// How long, and how often, a guest whom the lobby paired asks for a room that isn't there yet.
const PAIRING_PATIENCE: Duration = Duration::from_secs(9);
const PAIRING_RETRY: Duration = Duration::from_millis(600);
/// With a request's own time limit, this still reports a silent server within ten seconds.
const SOCKET_HEAD_START: Duration = Duration::from_millis(1500);

/// The seat that is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Host {
        guests: usize,
        spectators: bool,
        may_redraw: bool,
    },
    Play,
    /// To play, in a room that its host is only now making.
    PlayPaired,
    Watch,
}

pub struct Reservation {
    api: Api,
    trust: Trust,
    code: Code,
    wish: Wish,
    asking: SeatRequest,
    /// A newcomer's websocket, and its welcome once that has come.
    socket: Option<WebSocket>,
    welcome: Option<String>,
    call: Option<Call<Seat>>,
    calls: u32,
    started: Option<Duration>,
    call_at: Duration,
}

impl Reservation {
    pub fn new(server: &Server, trust: &Trust, code: Code, wish: Wish) -> Self {
        let mut asking = SeatRequest::new(LINK_VERSION);
        let socket = if let Wish::Host {
            guests, spectators, ..
        } = wish
        {
            (asking.guests, asking.watching) = (guests, spectators);
            None
        } else {
            let token = u128::from_le_bytes(platform::random_bytes());
            asking.token = Some(Secret::new(format!("{token:032x}")));
            asking.spectator = wish == Wish::Watch;
            let path = code.join_path(&asking);
            Some(WebSocket::open(Destination::new(server, &path), trust))
        };
        Self {
            api: Api::new(server, trust),
            trust: trust.clone(),
            code,
            wish,
            asking,
            socket,
            welcome: None,
            call: None,
            calls: 0,
            started: None,
            call_at: Duration::ZERO,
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
        if self.call.is_none() && now >= self.call_at && !awaits_socket {
            self.calls += 1;
            self.call = Some(self.api.call(self.request()));
        }
        let refusal = match self.call.as_mut()?.poll()? {
            Err(Trouble::Refused(refusal)) => refusal,
            outcome => return Some(outcome.map_err(NetError::from)),
        };
        self.call = None;
        match (refusal.error, self.wish) {
            (
                ErrorKind::CodeTaken,
                Wish::Host {
                    may_redraw: true, ..
                },
            ) if self.calls < MAX_DRAWS => {
                self.code = super::draw_code();
            }
            (ErrorKind::NoSuchRoom, Wish::PlayPaired) if waited < PAIRING_PATIENCE => {
                self.call_at = now + PAIRING_RETRY;
            }
            _ => return Some(Err(explain(refusal, self.code))),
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
        let request = match self.wish {
            Wish::Host { .. } => Request::new("PUT", self.code.room_path()),
            _ => Request::new("POST", self.code.seats_path()),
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
