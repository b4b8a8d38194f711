//! The lobby: accounts, presence, chat, challenges and quick matches.
//!
//! One thread owns the [`LobbyState`]: the database, and what is only in memory. Each request is one
//! job on it, so there are no locks, and of two racing requests one simply comes second. A token is
//! looked up in the database each time, so an operator's command from another process holds at once.

mod accounts;
mod chat;
mod database;
mod matches;
mod matchmaking;
mod names;
mod operator;
mod passwords;
mod presence;
mod store;
mod workers;

use std::{
    io,
    net::IpAddr,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use axum::{
    Router,
    extract::FromRequestParts,
    http::request::Parts,
    routing::{delete, get, post, put},
};

use crate::{
    common::{
        Limit, Limits, Stop,
        http::{Answer, Bearer},
        metrics::{Counter, Page},
        quota::{MINUTE, Rate},
        token::TokenHash,
    },
    protocol::{
        ApiError, ErrorKind,
        lobby::{Account, UserId},
    },
};
pub use database::StoreError;
use matchmaking::Matchmaking;
pub use operator::Operator;
use store::Store;
use workers::Workers;

/// How often time-outs are noticed, and changes of presence are told as one.
const TICK: Duration = Duration::from_millis(250);

/// How often heartbeats are written and old chat is deleted. A write for each heartbeat would be
/// most of the lobby's work.
const SAVE_EVERY: Duration = Duration::from_secs(5);

const STATE_QUEUE_JOBS: usize = 1024;
const MAX_HASHING_THREADS: usize = 4;

/// How many entries a page has unless the request says, and at most.
const PAGE_ENTRIES: usize = 100;
const MAX_PAGE_ENTRIES: usize = 200;

/// Where the lobby keeps its data, and for how long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LobbyConfig {
    /// The database's folder. It is made if need be.
    pub data: PathBuf,
    /// How long a chat message is kept; with `None`, for ever.
    pub keep_chat: Option<Duration>,
}

impl LobbyConfig {
    /// A lobby in `data` that keeps chat for ever.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        let data = data.into();
        Self {
            data,
            keep_chat: None,
        }
    }
}

pub(crate) fn routes() -> Router<Arc<Lobby>> {
    let users = get(presence::users).post(accounts::register);
    Router::new()
        .route("/users", users.fallback(accounts::log_in_by_method))
        .route(
            "/users/{id}",
            get(presence::heartbeat).delete(accounts::delete),
        )
        .route("/users/{id}/password", put(accounts::change_password))
        .route("/login", post(accounts::log_in))
        .route("/logout", post(accounts::log_out))
        .route("/status", put(presence::set_status).delete(presence::leave))
        .route("/updates", get(presence::updates))
        .route("/chat", get(chat::read).post(chat::say))
        .route("/mutes/{id}", put(chat::set_muted).delete(chat::set_muted))
        .route("/challenges", post(matches::challenge))
        .route("/challenges/{id}", delete(matches::decline))
        .route("/challenges/{id}/accept", post(matches::accept))
        .route(
            "/quick-match",
            put(matches::search).delete(matches::stop_searching),
        )
}

pub(crate) struct Lobby {
    limits: Limits,
    state: Workers<LobbyState>,
    hashers: Workers<()>,
    registrations: Rate<IpAddr>,
    logins: Rate<IpAddr>,
    wrong_passwords: Rate<(IpAddr, UserId)>,
    hashes: Counter,
    stop: Stop,
}

impl AsRef<Limits> for Lobby {
    fn as_ref(&self) -> &Limits {
        &self.limits
    }
}

/// All of the lobby's state.
struct LobbyState {
    limits: Limits,
    store: Store,
    matchmaking: Matchmaking,
    keep_chat: Option<Duration>,
    chats: Rate<UserId>,
    challenges: Rate<UserId>,
    save_at: Instant,
    messages_stored: u64,
}

impl Lobby {
    /// Must be called on the runtime.
    pub fn start<E>(config: &LobbyConfig, limits: &Limits, stop: Stop) -> Result<Arc<Self>, E>
    where
        E: From<StoreError> + From<io::Error>,
    {
        let state = LobbyState {
            limits: *limits,
            store: Store::open(&config.data)?,
            matchmaking: Matchmaking::new(limits),
            keep_chat: config.keep_chat,
            chats: Rate::new(limits, Limit::ChatsPerMinute, MINUTE),
            challenges: Rate::new(limits, Limit::ChallengesPerMinute, MINUTE),
            save_at: Instant::now(),
            messages_stored: 0,
        };
        // One core is left for pairing, however many people log in at once.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let hashers = vec![(); (cores - 1).clamp(1, MAX_HASHING_THREADS)];
        let waiting = limits.count(Limit::WaitingPasswords);
        let lobby = Arc::new(Self {
            limits: *limits,
            state: Workers::start("lobby", [state], STATE_QUEUE_JOBS, || ())?,
            hashers: Workers::start("hashing", hashers, waiting, workers::lower_priority)?,
            registrations: Rate::new(limits, Limit::RegistrationsPerHour, 60 * MINUTE),
            logins: Rate::new(limits, Limit::LoginsPerMinute, MINUTE),
            wrong_passwords: Rate::new(limits, Limit::WrongPasswordsPerMinute, MINUTE),
            hashes: Counter::default(),
            stop,
        });
        tokio::spawn(lobby.clone().run_cleanup());
        Ok(lobby)
    }

    async fn run_cleanup(self: Arc<Self>) {
        loop {
            let now = Instant::now();
            self.registrations.sweep(now);
            self.logins.sweep(now);
            self.wrong_passwords.sweep(now);
            // A failure has been logged, and a later tick tries again.
            let _ = self.state.run(LobbyState::tick).await;
            tokio::time::sleep(TICK).await;
        }
    }

    /// Runs `work` on a hashing thread, unless too many wait for one.
    async fn hash<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        if self.hashers.is_full() {
            return Err(self
                .limits
                .refusal(ErrorKind::LimitReached, Limit::WaitingPasswords));
        }
        self.hashes.add(1);
        self.hashers.run(|()| work()).await
    }

    /// Saves what is unsaved, and closes the database.
    pub async fn close(&self) {
        self.state
            .close(|mut state| drop(state.save_last_seen()))
            .await;
    }

    pub async fn report(&self, page: &mut Page) {
        page.counter(
            "password_hashes_total",
            "Passwords hashed.",
            self.hashes.get(),
        );
        let counts = self
            .state
            .run(|state| Ok((state.matchmaking.count(), state.messages_stored)));
        if let Ok((connected, messages)) = counts.await {
            page.gauge("users_connected", "Connected users.", connected);
            page.counter("chat_messages_total", "Chat messages stored.", messages);
        }
    }
}

impl LobbyState {
    fn tick(&mut self) -> Answer<()> {
        let now = Instant::now();
        let someone_left = self.matchmaking.expire(now);
        self.matchmaking.tell_presence();
        if now < self.save_at {
            return if someone_left {
                self.save_last_seen()
            } else {
                Ok(())
            };
        }
        self.save_at = now + SAVE_EVERY;
        self.chats.sweep(now);
        self.challenges.sweep(now);
        if let Some(keep) = self.keep_chat {
            let oldest = unix_time().saturating_sub_unsigned(keep.as_secs());
            if self.store.prune_chat(oldest)? {
                self.save_at = now;
            }
        }
        self.save_last_seen()
    }

    fn save_last_seen(&mut self) -> Answer<()> {
        self.store.save_last_seen(self.matchmaking.unsaved())?;
        self.matchmaking.mark_saved();
        Ok(())
    }
}

/// The lobby and a bearer token: the only way for a route to act as a user.
struct Caller {
    lobby: Arc<Lobby>,
    token: TokenHash,
}

impl FromRequestParts<Arc<Lobby>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, lobby: &Arc<Lobby>) -> Answer<Self> {
        let Bearer(token) = Bearer::from_request_parts(parts, lobby).await?;
        let token = TokenHash::of(&token);
        Ok(Self {
            lobby: lobby.clone(),
            token,
        })
    }
}

impl Caller {
    /// Checks the token and runs `work` in one job, so that no logout can come between them.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut LobbyState, Account) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let token = self.token;
        let job = move |state: &mut LobbyState| match state.store.logged_in(token, unix_time())? {
            Some(me) => work(state, me),
            None => Err(ApiError::new(
                ErrorKind::Unauthorized,
                "that login has ended; log in again",
            )),
        };
        self.lobby.state.run(job).await
    }
}

/// Refuses to act on anyone else's account.
fn check_own(me: &Account, id: UserId) -> Answer<()> {
    let refusal = || ApiError::new(ErrorKind::Forbidden, "that is someone else's account");
    (me.id == id).then_some(()).ok_or_else(refusal)
}

fn page_entries(asked: Option<usize>) -> usize {
    asked.unwrap_or(PAGE_ENTRIES).clamp(1, MAX_PAGE_ENTRIES)
}

fn unix_time() -> i64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed();
    elapsed.map_or(0, |elapsed| elapsed.as_secs() as i64)
}
