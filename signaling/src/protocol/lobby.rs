//! Accounts, presence, chat, challenges and quick matches.
//!
//! A client follows the lobby with one long poll, `GET /updates`, whose answer is its whole state
//! and not a list of changes, so that a lost answer loses nothing. Times are Unix seconds.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{RoomCode, Secret};

/// The longest name, in characters, by default.
pub const MAX_NAME_CHARS: usize = 24;

/// The longest chat message, in characters, by default.
pub const MAX_CHAT_CHARS: usize = 500;

/// The shortest password, in characters, by default.
pub const MIN_PASSWORD_CHARS: usize = 6;

/// The longest password, in characters.
pub const MAX_PASSWORD_CHARS: usize = 256;

/// A user with no heartbeat for this long is disconnected, by default.
pub const PRESENCE_TIMEOUT: Duration = Duration::from_secs(15);

/// The longest that `GET /updates` waits. It is short enough for each poll to be a heartbeat.
pub const LONGEST_POLL: Duration = Duration::from_secs(7);

/// An account's number. None is ever given out twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UserId(pub i64);

/// The body of `POST /users` and `POST /login`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    /// Letter case, surrounding spaces and Unicode normal form don't matter.
    pub name: String,
    /// The password.
    pub password: Secret,
}

/// The body of `PUT /users/ID/password`, whose answer is a [`Login`] in place of the old one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordChange {
    /// The password until now.
    pub password: Secret,
    /// The password from now on.
    pub new_password: Secret,
}

/// Who someone is. It is the answer to `POST /users`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The account's number.
    pub id: UserId,
    /// The name as it was registered.
    pub name: String,
}

/// The answer to `POST /login`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Login {
    /// The account's number.
    pub id: UserId,
    /// The name as it was registered.
    pub name: String,
    /// The bearer token for all other lobby routes.
    pub token: Secret,
    /// When the token stops working.
    pub expires_at: i64,
}

/// A user, as whoever asked sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct User {
    /// The account's number.
    pub id: UserId,
    /// The name as it was registered.
    pub name: String,
    /// The time of the last heartbeat, or of registering.
    pub last_seen: i64,
    /// Whether they are in a match.
    pub busy: bool,
    /// Whether the asker has muted them.
    pub muted: bool,
}

/// A page of `GET /users?after=NEXT&limit=N`. All connected users come before any others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UserPage {
    /// By account number.
    pub connected: Vec<User>,
    /// The last seen first.
    pub disconnected: Vec<User>,
    /// The `after` of the next page, if there is one. It is safe in a URL as it is.
    pub next: Option<String>,
}

/// The body of `POST /chat`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Say {
    /// What to say.
    pub text: String,
}

/// A line of chat. It is the answer to `POST /chat`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    /// Greater than that of every earlier message.
    pub id: i64,
    /// Who said it.
    pub user: UserId,
    /// Their name.
    pub name: String,
    /// Exactly what they sent, control characters included: show it as plain text.
    pub text: String,
    /// When the server stored it.
    pub at: i64,
}

/// A page of `GET /chat?after=ID` or `?before=ID`; with neither, the latest page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChatPage {
    /// Oldest first, without those of muted users.
    pub messages: Vec<ChatMessage>,
    /// Whether there are more in the direction asked for.
    pub more: bool,
}

/// The body of `PUT /status`. A [`Pairing`] makes both players busy; each ends that itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// Whether this user is in a match.
    pub busy: bool,
}

/// The body of `POST /challenges`. It replaces the sender's earlier challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewChallenge {
    /// A connected user who isn't busy.
    pub to: UserId,
    /// The game's name on the command line, such as `ghost-yard`.
    pub game: String,
}

/// An offer of a match. `POST /challenges/ID/accept` takes it, and `DELETE /challenges/ID`
/// declines or withdraws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The challenge's number.
    pub id: u64,
    /// Who offers.
    pub from: Account,
    /// Who is asked.
    pub to: Account,
    /// What they would play.
    pub game: String,
    /// How it stands.
    pub state: ChallengeState,
}

/// How a [`Challenge`] stands. An accepted one gives way to a [`Pairing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChallengeState {
    /// It waits for an answer.
    Open,
    /// The answer was no.
    Declined,
    /// No answer came in time, or the other player left or began another match.
    Expired,
}

/// The body of `PUT /quick-match`, which waits for anyone until a `DELETE` of the same path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuickMatch {
    /// The games that this user would play: one to sixteen.
    pub games: Vec<String>,
    /// Only users with the same text are paired.
    #[serde(default)]
    pub game_version: String,
}

/// Where two users meet. The host makes the room; the guest joins it, and tries again while there
/// is no such room yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// What they play.
    pub game: String,
    /// The room. It differs for each pairing, so it tells a new one from one already acted on.
    pub code: RoomCode,
    /// Whether this user hosts.
    pub host: bool,
    /// The other user.
    pub rival: Account,
}

/// The answer to `GET /updates?revision=R&after=ID`, which is also a heartbeat.
///
/// It comes at once without `revision`, and otherwise when something has changed or after
/// [`LONGEST_POLL`]. `after` is the last chat message that the client has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Updates {
    /// The `revision` of the next poll.
    pub revision: u64,
    /// Changes whenever `GET /users` is worth asking again.
    pub users_revision: u64,
    /// The chat after `after`; without it, the latest page.
    pub messages: Vec<ChatMessage>,
    /// The open challenges to this user, oldest first.
    pub incoming: Vec<Challenge>,
    /// This user's latest challenge, until it is accepted, withdrawn or replaced.
    pub outgoing: Option<Challenge>,
    /// Whether this user waits for a quick match.
    pub searching: bool,
    /// The match to go to, until this user is no longer busy.
    pub pairing: Option<Pairing>,
}
