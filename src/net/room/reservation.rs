//! Asks a server for a seat, and turns each refusal into its own error.

use std::time::Duration;

use verbena_signaling::protocol::{self, ApiError, ErrorKind, Seat, SeatRequest};

use crate::net::api::{Api, Call, Request, Trouble};
use crate::net::{Code, NetError, Server, Trust};

/// Names how peers dial and how a link frames its messages. What the session speaks over the link
/// has its own version, which its hello checks.
pub const LINK_VERSION: &str = "link 1";
/// Even on a crowded server a second draw is rare.
const MAX_DRAWS: u32 = 5;
/// How long, and how often, a guest whom the lobby paired asks for a room that isn't there yet.
const PAIRING_PATIENCE: Duration = Duration::from_secs(9);
const PAIRING_RETRY: Duration = Duration::from_millis(600);

/// The seat that is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Host {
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
    code: Code,
    wish: Wish,
    call: Option<Call<Seat>>,
    calls: u32,
    started: Option<Duration>,
    call_at: Duration,
}

impl Reservation {
    pub fn new(server: &Server, trust: &Trust, code: Code, wish: Wish) -> Self {
        let api = Api::new(server, trust);
        Self {
            api,
            code,
            wish,
            call: None,
            calls: 0,
            started: None,
            call_at: Duration::ZERO,
        }
    }

    pub fn server(&self) -> &Server {
        self.api.server()
    }

    pub fn poll(&mut self, now: Duration) -> Option<Result<Seat, NetError>> {
        let waited = now.saturating_sub(*self.started.get_or_insert(now));
        if self.call.is_none() && now >= self.call_at {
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

    fn request(&self) -> Request {
        let mut body = SeatRequest::new(LINK_VERSION);
        body.spectator = self.wish == Wish::Watch;
        if let Wish::Host { spectators, .. } = self.wish {
            body.watching = spectators;
            return Request::new("PUT", self.code.room_path()).with_body(&body);
        }
        Request::new("POST", self.code.seats_path()).with_body(&body)
    }
}

fn explain(refusal: ApiError, code: Code) -> NetError {
    match refusal.error {
        ErrorKind::NoSuchRoom => NetError::NoSuchRoom(code.to_string()),
        ErrorKind::RoomFull => NetError::RoomFull(code.to_string()),
        ErrorKind::VersionMismatch => NetError::VersionMismatch {
            ours: format!(
                "{} ({LINK_VERSION}, signaling protocol {})",
                env!("CARGO_PKG_VERSION"),
                protocol::VERSION
            ),
            theirs: refusal.expected.unwrap_or(refusal.message),
        },
        _ => NetError::Refused(refusal.message),
    }
}
