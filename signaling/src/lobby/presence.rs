//! The routes by which a client shows that it is there, and learns who else is and what is new.

use std::{fmt, str::FromStr, sync::Arc, time::Instant};

use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;

use super::{Caller, Lobby, LobbyState, PAGE_ENTRIES, check_own, page_entries, store::ChatRange};
use crate::{
    common::{
        Limit,
        http::{Answer, Body, Path, Query, bad_request},
    },
    protocol::{
        ApiError,
        lobby::{Account, LONGEST_POLL, Status, Updates, User, UserId, UserPage},
    },
};

pub(super) async fn heartbeat(caller: Caller, Path(id): Path<UserId>) -> Answer<Json<User>> {
    let job = move |state: &mut LobbyState, me| {
        check_own(&me, id)?;
        Ok(Json(state.matchmaking.beat(Instant::now(), &me)))
    };
    caller.run(job).await
}

pub(super) async fn set_status(caller: Caller, body: Body) -> Answer<StatusCode> {
    let job = move |state: &mut LobbyState, me| {
        let Status { busy } = body.json()?;
        state.matchmaking.beat(Instant::now(), &me);
        state.matchmaking.set_busy(me.id, busy);
        Ok(StatusCode::NO_CONTENT)
    };
    caller.run(job).await
}

/// Disconnects at once, as silence would in time. The login lasts.
pub(super) async fn leave(caller: Caller) -> Answer<StatusCode> {
    let job = |state: &mut LobbyState, me| {
        state.disconnect(&me);
        Ok(StatusCode::NO_CONTENT)
    };
    caller.run(job).await
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct UpdatesQuery {
    revision: Option<u64>,
    after: Option<i64>,
}

/// The long poll. Only its start is a heartbeat, since its client may vanish while it waits.
pub(super) async fn updates(
    State(lobby): State<Arc<Lobby>>,
    caller: Caller,
    Query(query): Query<UpdatesQuery>,
) -> Answer<Json<Updates>> {
    let first_look = move |state: &mut LobbyState, me| {
        state.matchmaking.beat(Instant::now(), &me);
        Ok((
            state.updates(me.id, query.after)?,
            state.matchmaking.news(me.id),
        ))
    };
    let (updates, news) = caller.run(first_look).await?;
    let is_behind = query.after.is_some() && !updates.messages.is_empty();
    if is_behind || query.revision != Some(updates.revision) {
        return Ok(Json(updates));
    }
    let longest = LONGEST_POLL.min(lobby.limits.duration(Limit::PresenceSeconds) / 2);
    tokio::select! {
        () = news => caller.run(move |state, me| state.updates(me.id, query.after)).await.map(Json),
        () = tokio::time::sleep(longest) => Ok(Json(updates)),
        () = lobby.stop.requested() => Ok(Json(updates)),
    }
}

#[derive(Deserialize)]
pub(super) struct UsersQuery {
    after: Option<String>,
    limit: Option<usize>,
}

pub(super) async fn users(
    caller: Caller,
    Query(query): Query<UsersQuery>,
) -> Answer<Json<UserPage>> {
    let after = query.after.as_deref().map(str::parse).transpose()?;
    let after = after.unwrap_or(Cursor::Connected(UserId(0)));
    let limit = page_entries(query.limit);
    caller
        .run(move |state, me| state.users(me.id, after, limit))
        .await
        .map(Json)
}

/// The last user of a page. Unlike an offset, it finds the next page without counting.
#[derive(Clone, Copy)]
enum Cursor {
    Connected(UserId),
    Disconnected(i64, UserId),
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Connected(UserId(id)) => write!(f, "{id}"),
            Self::Disconnected(last_seen, UserId(id)) => write!(f, "{id}.{last_seen}"),
        }
    }
}

impl FromStr for Cursor {
    type Err = ApiError;

    fn from_str(text: &str) -> Answer<Self> {
        let refusal = |_| bad_request("`after` must be the `next` of an earlier page");
        let number = |text: &str| text.parse::<i64>().map_err(refusal);
        Ok(match text.split_once('.') {
            None => Self::Connected(UserId(number(text)?)),
            Some((id, last_seen)) => Self::Disconnected(number(last_seen)?, UserId(number(id)?)),
        })
    }
}

impl LobbyState {
    pub(super) fn disconnect(&mut self, me: &Account) {
        self.matchmaking.beat(Instant::now(), me);
        self.matchmaking.leave(me.id);
        // They have left even if its time can't be written yet.
        let _ = self.save_last_seen();
    }

    fn updates(&self, me: UserId, after: Option<i64>) -> Answer<Updates> {
        let mut updates = self.matchmaking.updates(me);
        let range = after.map_or(ChatRange::LATEST, ChatRange::After);
        updates.messages = self.store.chat(me, range, PAGE_ENTRIES)?.messages;
        if !updates.incoming.is_empty() {
            // To its sender, a muted challenge looks like one that nobody answered.
            let mutes = self.store.mutes(me)?;
            updates
                .incoming
                .retain(|challenge| !mutes.contains(&challenge.from.id));
        }
        Ok(updates)
    }

    fn users(&self, me: UserId, after: Cursor, limit: usize) -> Answer<UserPage> {
        // One more than a page is fetched, to learn whether there is a next one.
        let (mut connected, from): (Vec<_>, _) = match after {
            Cursor::Connected(id) => {
                let connected = self.matchmaking.users_after(id).take(limit + 1).collect();
                (connected, (i64::MAX, UserId(0)))
            }
            Cursor::Disconnected(last_seen, id) => (Vec::new(), (last_seen, id)),
        };
        let wanted = limit + 1 - connected.len();
        let rows = self
            .store
            .users_by_last_seen(from, wanted, |id| !self.matchmaking.has(id))?;
        let away = |(Account { id, name }, last_seen)| User {
            id,
            name,
            last_seen,
            busy: false,
            muted: false,
        };
        let mut disconnected: Vec<_> = rows.into_iter().map(away).collect();

        let more = connected.len() + disconnected.len() > limit;
        connected.truncate(limit);
        disconnected.truncate(limit - connected.len());
        let last = match disconnected.last() {
            Some(user) => Some(Cursor::Disconnected(user.last_seen, user.id)),
            None => connected.last().map(|user| Cursor::Connected(user.id)),
        };
        let mutes = self.store.mutes(me)?;
        for user in connected.iter_mut().chain(&mut disconnected) {
            user.muted = mutes.contains(&user.id);
        }
        let next = last.filter(|_| more).map(|cursor| cursor.to_string());
        Ok(UserPage {
            connected,
            disconnected,
            next,
        })
    }
}
