//! The chat, and muting.

use std::time::Instant;

use axum::{
    Json,
    http::{Method, StatusCode},
};
use serde::Deserialize;

use super::{Caller, LobbyState, page_entries, store::ChatRange, unix_time};
use crate::{
    common::{
        Limit,
        http::{Answer, Body, Created, Path, Query, bad_request, created, not_found},
    },
    protocol::{
        ApiError, ErrorKind,
        lobby::{Account, ChatMessage, ChatPage, Say, UserId},
    },
};

#[derive(Deserialize)]
pub(super) struct ChatQuery {
    after: Option<i64>,
    before: Option<i64>,
    limit: Option<usize>,
}

pub(super) async fn read(caller: Caller, Query(query): Query<ChatQuery>) -> Answer<Json<ChatPage>> {
    let range = match (query.after, query.before) {
        (Some(_), Some(_)) => return Err(bad_request("give `after` or `before`, not both")),
        (Some(id), None) => ChatRange::After(id),
        (None, Some(id)) => ChatRange::Before(id),
        (None, None) => ChatRange::LATEST,
    };
    let limit = page_entries(query.limit);
    caller
        .run(move |state, me| Ok(Json(state.store.chat(me.id, range, limit)?)))
        .await
}

pub(super) async fn say(caller: Caller, body: Body) -> Answer<Created<ChatMessage>> {
    let job = move |state: &mut LobbyState, me: Account| {
        let Say { text } = body.json()?;
        if text.trim().is_empty() {
            return Err(ApiError::new(
                ErrorKind::BadText,
                "a message can't be empty",
            ));
        }
        if text.chars().count() > state.limits.count(Limit::ChatChars) {
            return Err(state.limits.refusal(ErrorKind::BadText, Limit::ChatChars));
        }
        state.chats.take(Instant::now(), me.id)?;
        let message = state.store.add_message(me, text, unix_time())?;
        state.messages_stored += 1;
        state.matchmaking.tell_everyone();
        Ok(created(message))
    };
    caller.run(job).await
}

/// `PUT` mutes, and `DELETE` unmutes.
pub(super) async fn set_muted(
    caller: Caller,
    method: Method,
    Path(other): Path<UserId>,
) -> Answer<StatusCode> {
    let muted = method == Method::PUT;
    let job = move |state: &mut LobbyState, me: Account| {
        if other == me.id {
            return Err(bad_request("you can't mute yourself"));
        }
        if !state.store.has_user(other)? {
            return Err(not_found("user"));
        }
        let mut mutes = state.store.mutes(me.id)?;
        if muted && mutes.insert(other) && mutes.len() > state.limits.count(Limit::Mutes) {
            return Err(state.limits.refusal(ErrorKind::LimitReached, Limit::Mutes));
        }
        state.store.set_muted(me.id, other, muted)?;
        state.matchmaking.tell(me.id);
        Ok(StatusCode::NO_CONTENT)
    };
    caller.run(job).await
}
