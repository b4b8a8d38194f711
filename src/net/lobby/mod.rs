//! A client of a server's lobby: accounts, who is there, chat, challenges and quick matches.
//!
//! Requests go out one at a time, in order. What they change comes back through a long poll that
//! is also the heartbeat, so [`Lobby::poll`] must be called all the time, during a match too.

mod visit;

use std::collections::VecDeque;
use std::time::Duration;

use serde_json::Value;
pub use verbena_signaling::protocol::ErrorKind;
use verbena_signaling::protocol::Secret;
pub use verbena_signaling::protocol::lobby::{
    Account, Challenge, ChallengeState, ChatMessage, Login, MAX_NAME_CHARS, MAX_PASSWORD_CHARS,
    MIN_PASSWORD_CHARS, Pairing, User, UserId,
};
use verbena_signaling::protocol::lobby::{
    Credentials, NewChallenge, PasswordChange, QuickMatch, Say, Status,
};
pub use visit::Visit;

use super::api::{Api, Call, Request, Trouble};
use super::room::{self, WantedSeat};
use super::{Options, Room, Server, Trust};

/// More requests than this, waiting on a slow server, are refused at once.
const MAX_WAITING: usize = 32;
/// Names the versions of links and of the peer protocol, so that two who can't play aren't paired.
const QUICK_MATCH_VERSION: &str = "link 1, protocol 2";

/// Something that a player asks of the lobby. All but the first three need a login.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Makes an account, and logs in to it.
    Register {
        /// The new account's name.
        name: String,
        /// Its password.
        password: String,
    },
    /// Logs in.
    LogIn {
        /// The account's name.
        name: String,
        /// Its password.
        password: String,
    },
    /// Comes back with an earlier visit's [login](Visit::login).
    Resume(Login),
    /// Ends the login, here at once, whatever the server answers. Dropping the [`Lobby`] only disconnects.
    LogOut,
    /// Changes the password, and with it the visit's login.
    ChangePassword {
        /// The password until now.
        old: String,
        /// The password from now on.
        new: String,
    },
    /// Deletes the player's own account for good.
    DeleteAccount,
    /// Says something in the chat.
    Say(String),
    /// Hides a user's chat, or with `false` shows it again.
    Mute(UserId, bool),
    /// Offers a user a match of the game with this name.
    Challenge(UserId, String),
    /// Takes the challenge with this number.
    Accept(u64),
    /// Declines the challenge with this number, or withdraws one's own.
    Decline(u64),
    /// Waits for anyone who would play one of these games.
    QuickMatch(Vec<String>),
    /// Stops waiting for a quick match.
    CancelQuickMatch,
    /// Says whether the player is in a match. A pairing sets this, and only the player clears it.
    SetBusy(bool),
}

/// Something that a screen should act on.
#[non_exhaustive]
pub enum Event {
    /// The player is logged in, and [`Lobby::visit`] has something to show.
    Entered,
    /// The login is over: as the player asked, or else for this reason.
    Left(Option<LobbyError>),
    /// The password has been changed.
    PasswordChanged,
    /// A match is on. Give this to `meet`, and ask for `SetBusy(false)` afterwards.
    Paired(Pairing),
    /// An action failed. It is given back, so that what was typed isn't lost.
    Failed(Action, LobbyError),
}

/// Why the lobby didn't do as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct LobbyError {
    /// The server's reason, or `None` if it couldn't be reached.
    pub kind: Option<ErrorKind>,
    /// The rule that a refused name broke, if the server says.
    pub cause: Option<String>,
    /// The same in English, naming any limit that was passed.
    pub message: String,
}

impl From<Trouble> for LobbyError {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Refused(refusal) => Self {
                kind: Some(refusal.error),
                cause: refusal.cause,
                message: refusal.message,
            },
            unreachable => Self {
                kind: None,
                cause: None,
                message: super::NetError::from(unreachable).to_string(),
            },
        }
    }
}

impl LobbyError {
    fn new(kind: ErrorKind, message: &str) -> Self {
        Self {
            kind: Some(kind),
            cause: None,
            message: message.into(),
        }
    }
}

/// Goes to the room of a pairing, as its host or its guest. `options` names the lobby's server.
pub fn meet(options: &Options, pairing: &Pairing) -> Box<dyn Room> {
    let hosting = WantedSeat::Host {
        guests: 1,
        spectators: true,
    };
    let wish = if pairing.host {
        hosting
    } else {
        WantedSeat::Play
    };
    room::meet(options, pairing.code, wish)
}

/// One player's dealings with one server's lobby. Nothing here blocks.
pub struct Lobby {
    api: Api,
    visit: Option<Visit>,
    waiting: VecDeque<Action>,
    under_way: Option<(Action, Call<Value>)>,
    events: VecDeque<Event>,
}

impl Lobby {
    /// Sends nothing until it is asked to. See [`Server::exposes_passwords`] before logging in.
    pub fn new(server: &Server, trust: &Trust) -> Self {
        let api = Api::new(server, trust);
        Self {
            api,
            visit: None,
            waiting: VecDeque::new(),
            under_way: None,
            events: VecDeque::new(),
        }
    }

    /// What the player sees, once logged in.
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    /// The same, for asking for more of it.
    pub fn visit_mut(&mut self) -> Option<&mut Visit> {
        self.visit.as_mut()
    }

    /// Whether any action is still unanswered.
    pub fn is_working(&self) -> bool {
        self.under_way.is_some() || !self.waiting.is_empty()
    }

    /// Whether any of those would begin a visit.
    pub fn is_entering(&self) -> bool {
        let under_way = self.under_way.iter().map(|(action, _)| action);
        under_way.chain(&self.waiting).any(|action| {
            matches!(
                action,
                Action::Register { .. } | Action::LogIn { .. } | Action::Resume(_)
            )
        })
    }

    /// Queues an action.
    pub fn ask(&mut self, action: Action) {
        if action == Action::LogOut
            && let Ok(request) = self.request(&action)
        {
            self.waiting.clear();
            self.under_way = Some((action, self.api.call(request)));
            self.leave(None);
        } else if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(action);
        } else {
            let error =
                LobbyError::new(ErrorKind::LimitReached, "the server is slow; wait a moment");
            self.events.push_back(Event::Failed(action, error));
        }
    }

    /// Makes progress, and gives the next thing that happened. Call it until it gives `None`.
    pub fn poll(&mut self, now: Duration) -> Option<Event> {
        if let Some(outcome) = self.under_way.as_mut().and_then(|(_, call)| call.poll())
            && let Some((action, _)) = self.under_way.take()
            && let Err(error) = outcome
                .map_err(LobbyError::from)
                .and_then(|answer| self.conclude(&action, answer))
        {
            self.events.push_back(Event::Failed(action, error));
        }
        if self.under_way.is_none()
            && let Some(action) = self.waiting.pop_front()
        {
            match self.request(&action) {
                Ok(request) => self.under_way = Some((action, self.api.call(request))),
                Err(error) => self.events.push_back(Event::Failed(action, error)),
            }
        }
        match self.visit.as_mut().map(|visit| visit.poll(now, &self.api)) {
            Some(Ok(pairing)) => self.events.extend(pairing.map(Event::Paired)),
            // The poll may hear that the login is over before the request that ended it does.
            Some(Err(_))
                if matches!(
                    self.under_way,
                    Some((Action::DeleteAccount | Action::ChangePassword { .. }, _))
                ) => {}
            Some(Err(error)) => self.leave(Some(error)),
            None => {}
        }
        self.events.pop_front()
    }

    fn request(&self, action: &Action) -> Result<Request, LobbyError> {
        let present = |path, name: &String, password: &String| {
            let credentials = Credentials {
                name: name.clone(),
                password: Secret::new(password),
            };
            Ok(Request::new("POST", path).with_body(&credentials))
        };
        let status = |busy| Request::new("PUT", "/status").with_body(&Status { busy });
        let visit = || {
            self.visit
                .as_ref()
                .ok_or_else(|| LobbyError::new(ErrorKind::Unauthorized, "log in first"))
        };
        let request = match action {
            Action::Register { name, password } => return present("/users", name, password),
            Action::LogIn { name, password } => return present("/login", name, password),
            // This tries the token, and clears any pairing that a crash has left behind.
            Action::Resume(login) => return Ok(status(false).with_token(&login.token)),
            Action::LogOut => Request::new("POST", "/logout"),
            Action::ChangePassword { old, new } => {
                let path = format!("/users/{}/password", visit()?.me().id.0);
                Request::new("PUT", path).with_body(&PasswordChange {
                    password: Secret::new(old),
                    new_password: Secret::new(new),
                })
            }
            Action::DeleteAccount => {
                Request::new("DELETE", format!("/users/{}", visit()?.me().id.0))
            }
            Action::Say(text) => {
                Request::new("POST", "/chat").with_body(&Say { text: text.clone() })
            }
            Action::Mute(user, muted) => Request::new(
                if *muted { "PUT" } else { "DELETE" },
                format!("/mutes/{}", user.0),
            ),
            Action::Challenge(to, game) => {
                Request::new("POST", "/challenges").with_body(&NewChallenge {
                    to: *to,
                    game: game.clone(),
                })
            }
            Action::Accept(id) => Request::new("POST", format!("/challenges/{id}/accept")),
            Action::Decline(id) => Request::new("DELETE", format!("/challenges/{id}")),
            Action::QuickMatch(games) => {
                Request::new("PUT", "/quick-match").with_body(&QuickMatch {
                    games: games.clone(),
                    game_version: QUICK_MATCH_VERSION.into(),
                })
            }
            Action::CancelQuickMatch => Request::new("DELETE", "/quick-match"),
            Action::SetBusy(busy) => status(*busy),
        };
        Ok(request.with_token(&visit()?.login().token))
    }

    /// Does this side's part of an action that the server has carried out.
    fn conclude(&mut self, action: &Action, answer: Value) -> Result<(), LobbyError> {
        let login = || {
            serde_json::from_value(answer).map_err(|_| {
                LobbyError::new(ErrorKind::Unknown, "the server's answer makes no sense")
            })
        };
        match (action.clone(), &mut self.visit) {
            (Action::Register { name, password }, _) => {
                self.waiting.push_front(Action::LogIn { name, password })
            }
            (Action::LogIn { .. }, _) => self.enter(login()?),
            (Action::Resume(login), _) => self.enter(login),
            (Action::ChangePassword { .. }, Some(visit)) => {
                visit.renew(login()?);
                self.events.push_back(Event::PasswordChanged);
            }
            (Action::DeleteAccount, _) => self.leave(None),
            (Action::Mute(..), Some(visit)) => visit.start_over(),
            _ => {}
        }
        Ok(())
    }

    fn enter(&mut self, login: Login) {
        self.visit = Some(Visit::new(login));
        self.events.push_back(Event::Entered);
    }

    fn leave(&mut self, reason: Option<LobbyError>) {
        self.visit = None;
        self.events.push_back(Event::Left(reason));
    }
}

impl Drop for Lobby {
    fn drop(&mut self) {
        // Otherwise the account would count as connected, and refuse a new login, for a while.
        if let Some(visit) = &self.visit {
            let request = Request::new("DELETE", "/status");
            self.api.tell(request.with_token(&visit.login().token));
        }
    }
}
