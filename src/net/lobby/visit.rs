//! The lobby as one logged-in player sees it, kept fresh by a long poll.

use std::time::Duration;

use verbena_signaling::protocol::lobby::{ChatPage, LONGEST_POLL, Login, Updates, UserPage};

use super::{Account, Challenge, ChatMessage, ErrorKind, LobbyError, Pairing, User};
use crate::net::api::{Api, Call, Request, Trouble};
use crate::net::{Code, reorders_text};

/// The most that is kept of the chat, and of the list of users.
const MAX_MESSAGES: usize = 1000;
const MAX_USERS: usize = 1000;
/// An operator may raise the limits on names and chat, but no text is kept beyond this.
const MAX_TEXT_CHARS: usize = 2000;
/// A lively lobby is asked for its news, and for its users, no more often than this.
const POLL_GAP: Duration = Duration::from_millis(100);
const USERS_GAP: Duration = Duration::from_secs(1);
const RETRY_GAP: Duration = Duration::from_secs(2);
/// A poll that is lost must be given up, and another sent, before presence runs out.
const POLL_TIMEOUT: Duration = LONGEST_POLL.saturating_add(Duration::from_secs(3));

/// What a logged-in player sees. No text here has control characters.
pub struct Visit {
    me: Account,
    login: Login,
    state: Updates,
    chat: Vec<ChatMessage>,
    users: UserPage,
    reachable: bool,
    paired_in: Option<Code>,

    /// `None` asks for the whole state at once.
    revision: Option<u64>,
    updates: Option<Call<Updates>>,
    poll_at: Duration,
    replaces_chat: bool,

    wants_older_chat: bool,
    has_older_chat: bool,
    older_chat: Option<Call<ChatPage>>,

    users_stale: bool,
    pages_wanted: usize,
    users_at: Duration,
    listing: Option<Listing>,
}

/// A new list of users, being put together page by page.
struct Listing {
    call: Call<UserPage>,
    so_far: UserPage,
    pages: usize,
}

impl Visit {
    pub(super) fn new(login: Login) -> Self {
        let mut me = Account {
            id: login.id,
            name: login.name.clone(),
        };
        tidy(&mut me.name);
        Self {
            me,
            login,
            state: Updates::default(),
            chat: Vec::new(),
            users: UserPage::default(),
            reachable: true,
            paired_in: None,
            revision: None,
            updates: None,
            poll_at: Duration::ZERO,
            replaces_chat: true,
            wants_older_chat: false,
            has_older_chat: true,
            older_chat: None,
            users_stale: true,
            pages_wanted: 1,
            users_at: Duration::ZERO,
            listing: None,
        }
    }

    /// The player's own account.
    pub fn me(&self) -> &Account {
        &self.me
    }

    /// Whether the last poll was answered. If not, all else is as it was, and polls go on.
    pub fn is_reachable(&self) -> bool {
        self.reachable
    }

    /// The users who are here, the player among them.
    pub fn connected(&self) -> &[User] {
        &self.users.connected
    }

    /// The users who are away, the last seen first.
    pub fn disconnected(&self) -> &[User] {
        &self.users.disconnected
    }

    /// The chat, oldest first.
    pub fn chat(&self) -> &[ChatMessage] {
        &self.chat
    }

    /// The open challenges to the player, oldest first.
    pub fn incoming(&self) -> &[Challenge] {
        &self.state.incoming
    }

    /// The player's own latest challenge, and how it stands.
    pub fn outgoing(&self) -> Option<&Challenge> {
        self.state.outgoing.as_ref()
    }

    /// Whether the player waits for a quick match.
    pub fn is_searching(&self) -> bool {
        self.state.searching
    }

    /// Fetches a page of older chat, if there is any. Call it while the oldest line is in view.
    pub fn want_older_chat(&mut self) {
        self.wants_older_chat =
            self.has_older_chat && self.older_chat.is_none() && self.chat.len() < MAX_MESSAGES;
    }

    /// Fetches another page of users, if there is one. Call it while the last user is in view.
    pub fn want_more_users(&mut self) {
        if self.users.next.is_some()
            && !self.users_stale
            && self.listing.is_none()
            && count(&self.users) < MAX_USERS
        {
            self.pages_wanted += 1;
            self.users_stale = true;
        }
    }

    /// What to keep, to come back without the password.
    pub fn login(&self) -> &Login {
        &self.login
    }

    /// Goes on with another token. A poll that was sent with the old one would be refused.
    pub(super) fn renew(&mut self, login: Login) {
        (self.login, self.updates) = (login, None);
    }

    /// Fetches everything afresh, as a change of who is muted needs.
    pub(super) fn start_over(&mut self) {
        (self.revision, self.updates, self.older_chat) = (None, None, None);
        (self.replaces_chat, self.has_older_chat, self.users_stale) = (true, true, true);
    }

    /// Gives a pairing when it is new. An error means that the login is over.
    pub(super) fn poll(&mut self, now: Duration, api: &Api) -> Result<Option<Pairing>, LobbyError> {
        self.follow_updates(now, api)?;
        self.follow_users(now, api);
        self.follow_older_chat(api);
        let is_new = |pairing: &Pairing| self.paired_in.replace(pairing.code) != Some(pairing.code);
        Ok(self.state.pairing.take().filter(is_new))
    }

    fn get(&self, path: String) -> Request {
        Request::new("GET", path).with_token(&self.login.token)
    }

    fn follow_updates(&mut self, now: Duration, api: &Api) -> Result<(), LobbyError> {
        if let Some(outcome) = self.updates.as_mut().and_then(Call::poll) {
            self.updates = None;
            self.reachable = outcome.is_ok();
            match outcome {
                Ok(updates) => self.absorb(updates),
                Err(Trouble::Refused(refusal))
                    if matches!(
                        refusal.error,
                        ErrorKind::Unauthorized | ErrorKind::Banned | ErrorKind::NoLobby
                    ) =>
                {
                    return Err(Trouble::Refused(refusal).into());
                }
                Err(_) => {
                    (self.revision, self.poll_at, self.users_stale) = (None, now + RETRY_GAP, true)
                }
            }
        }
        if self.updates.is_none() && now >= self.poll_at {
            self.poll_at = now + POLL_GAP;
            let revision = self.revision.map(|revision| format!("revision={revision}"));
            let last = self.chat.last().filter(|_| !self.replaces_chat);
            let query: Vec<_> = revision
                .into_iter()
                .chain(last.map(|last| format!("after={}", last.id)))
                .collect();
            let request = self.get(format!("/updates?{}", query.join("&")));
            self.updates = Some(api.call(Request {
                timeout: POLL_TIMEOUT,
                ..request
            }));
        }
        Ok(())
    }

    fn absorb(&mut self, mut updates: Updates) {
        if std::mem::take(&mut self.replaces_chat) {
            self.chat.clear();
        }
        self.add_chat(std::mem::take(&mut updates.messages));
        for Challenge { from, to, game, .. } in
            updates.incoming.iter_mut().chain(&mut updates.outgoing)
        {
            [&mut from.name, &mut to.name, game]
                .into_iter()
                .for_each(tidy);
        }
        if let Some(pairing) = &mut updates.pairing {
            tidy(&mut pairing.rival.name);
        }
        self.users_stale |= updates.users_revision != self.state.users_revision;
        self.revision = Some(updates.revision);
        self.state = updates;
    }

    fn add_chat(&mut self, mut messages: Vec<ChatMessage>) {
        for message in &mut messages {
            tidy(&mut message.name);
            tidy(&mut message.text);
        }
        self.chat.append(&mut messages);
        self.chat.sort_by_key(|message| message.id);
        self.chat.dedup_by_key(|message| message.id);
        self.chat
            .drain(..self.chat.len().saturating_sub(MAX_MESSAGES));
    }

    fn follow_older_chat(&mut self, api: &Api) {
        if let Some(outcome) = self.older_chat.as_mut().and_then(Call::poll) {
            self.older_chat = None;
            if let Ok(page) = outcome {
                self.has_older_chat = page.more;
                self.add_chat(page.messages);
            }
        } else if std::mem::take(&mut self.wants_older_chat)
            && self.reachable
            && let Some(oldest) = self.chat.first()
        {
            self.older_chat = Some(api.call(self.get(format!("/chat?before={}", oldest.id))));
        }
    }

    fn follow_users(&mut self, now: Duration, api: &Api) {
        let Some(mut listing) = self.listing.take() else {
            if self.users_stale && self.reachable && now >= self.users_at {
                (self.users_stale, self.users_at) = (false, now + USERS_GAP);
                let call = api.call(self.get("/users".into()));
                self.listing = Some(Listing {
                    call,
                    so_far: UserPage::default(),
                    pages: 0,
                });
            }
            return;
        };
        let mut page = match listing.call.poll() {
            None => return self.listing = Some(listing),
            Some(Err(_)) => return self.users_stale = true,
            Some(Ok(page)) => page,
        };
        page.connected
            .iter_mut()
            .chain(&mut page.disconnected)
            .for_each(|user| tidy(&mut user.name));
        listing.so_far.connected.append(&mut page.connected);
        listing.so_far.disconnected.append(&mut page.disconnected);
        listing.pages += 1;
        match page.next {
            Some(next)
                if listing.pages < self.pages_wanted && count(&listing.so_far) < MAX_USERS =>
            {
                let call = api.call(self.get(format!("/users?after={next}")));
                self.listing = Some(Listing { call, ..listing });
            }
            next => {
                self.users = listing.so_far;
                self.users.next = next;
            }
        }
    }
}

fn count(users: &UserPage) -> usize {
    users.connected.len() + users.disconnected.len()
}

/// The server keeps text as it was sent, and a line break in it could forge a line of chat, or an
/// override turn it round.
fn tidy(text: &mut String) {
    *text = text
        .chars()
        .take(MAX_TEXT_CHARS)
        .filter(|&c| !reorders_text(c))
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
}
