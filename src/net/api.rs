//! Typed, polled requests to a signaling server.

use std::marker::PhantomData;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use verbena_signaling::protocol::{ApiError, Secret};

use super::system::{Exchange, Http};
use super::{NetError, Server, Trust};

/// A server that is down must be reported within ten seconds of the player's asking.
const TIMEOUT: Duration = Duration::from_secs(7);
/// No answer is believed beyond this size. A page of the longest chat messages is smaller.
pub const MAX_ANSWER_BYTES: u64 = 1 << 20;
/// A server's own words are cut to this length before anyone sees them.
const MAX_REMARK_CHARS: usize = 300;

/// What the system's HTTP client sends.
pub struct Request {
    pub method: &'static str,
    pub path: String,
    pub authorization: Option<String>,
    /// JSON, or empty.
    pub body: String,
    pub timeout: Duration,
}

impl Request {
    pub fn new(method: &'static str, path: impl Into<String>) -> Self {
        Self {
            method,
            path: path.into(),
            authorization: None,
            body: String::new(),
            timeout: TIMEOUT,
        }
    }

    pub fn with_body(self, body: &impl Serialize) -> Self {
        let body = serde_json::to_string(body).expect("the protocol's types are all JSON");
        Self { body, ..self }
    }

    pub fn with_token(self, token: &Secret) -> Self {
        Self {
            authorization: Some(token.bearer()),
            ..self
        }
    }
}

/// What the system's HTTP client gets back.
pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
}

/// Why a request gave no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Nothing that a Verbena server would say came back; the text names the server and the cause.
    Unreachable(String),
    Refused(ApiError),
}

impl From<Trouble> for NetError {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Unreachable(why) => Self::ServerUnreachable(why),
            Trouble::Refused(refusal) => Self::Refused(refusal.message),
        }
    }
}

/// A client of one server.
#[derive(Clone)]
pub struct Api {
    server: Server,
    http: Http,
}

impl Api {
    pub fn new(server: &Server, trust: &Trust) -> Self {
        Self {
            server: server.clone(),
            http: Http::new(trust),
        }
    }

    pub fn server(&self) -> &Server {
        &self.server
    }

    /// Sends a request whose answer doesn't matter. [`settle`](super::settle) waits for it.
    pub fn tell(&self, request: Request) {
        self.http.send_last(&self.server, request);
    }

    pub fn call<T>(&self, request: Request) -> Call<T> {
        let exchange = self.http.send(&self.server, request);
        Call {
            exchange,
            server: self.server.clone(),
            answer: PhantomData,
        }
    }
}

/// A request under way, whose answer is a `T`. Dropping it doesn't call it back.
pub struct Call<T> {
    exchange: Exchange,
    server: Server,
    answer: PhantomData<T>,
}

impl<T: DeserializeOwned> Call<T> {
    /// The outcome, once.
    pub fn poll(&mut self) -> Option<Result<T, Trouble>> {
        let unreachable = |why: String| Trouble::Unreachable(format!("{} ({why})", self.server));
        let Response { status, body } = match self.exchange.poll()? {
            Ok(response) => response,
            Err(why) => return Some(Err(unreachable(why))),
        };
        let foreign = |_| {
            unreachable(format!(
                "it answered with status {status}, not as a Verbena server does"
            ))
        };
        let body: &[u8] = if body.is_empty() { b"null" } else { &body };
        Some(if (200..300).contains(&status) {
            serde_json::from_slice(body).map_err(foreign)
        } else {
            Err(
                serde_json::from_slice(body).map_or_else(foreign, |mut refusal: ApiError| {
                    refusal.message = printable(&refusal.message);
                    refusal.expected = refusal.expected.as_deref().map(printable);
                    Trouble::Refused(refusal)
                }),
            )
        })
    }
}

/// A server's words, safe to put on a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .filter(|c| !c.is_control())
        .take(MAX_REMARK_CHARS)
        .collect()
}
