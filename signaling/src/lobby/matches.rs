//! The routes of challenges and quick matches. Their rules are in [`super::matchmaking`].

use std::time::Instant;

use axum::{Json, http::StatusCode};

use super::{Caller, LobbyState};
use crate::{
    common::http::{Answer, Body, Created, Path, bad_request, created, not_found},
    protocol::{
        MAX_GAME_VERSION_BYTES,
        lobby::{Account, Challenge, NewChallenge, Pairing, QuickMatch},
    },
};

const MAX_GAME_BYTES: usize = 32;
const MAX_GAMES: usize = 16;

/// The server knows no games, so that a new one needs no new server. It checks only the name's form.
fn check_game(game: &str) -> Answer<()> {
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    if (1..=MAX_GAME_BYTES).contains(&game.len()) && game.bytes().all(is_plain) {
        return Ok(());
    }
    let why = format!("a game's name has 1 to {MAX_GAME_BYTES} small letters, digits and dashes");
    Err(bad_request(why))
}

pub(super) async fn challenge(caller: Caller, body: Body) -> Answer<Created<Challenge>> {
    let job = move |state: &mut LobbyState, me: Account| {
        let NewChallenge { to, game } = body.json()?;
        check_game(&game)?;
        if to == me.id {
            return Err(bad_request("you can't challenge yourself"));
        }
        if !state.store.has_user(to)? {
            return Err(not_found("user"));
        }
        let now = Instant::now();
        state.challenges.take(now, me.id)?;
        state.matchmaking.beat(now, &me);
        state
            .matchmaking
            .challenge(now, me.id, to, game)
            .map(created)
    };
    caller.run(job).await
}

pub(super) async fn accept(caller: Caller, Path(id): Path<u64>) -> Answer<Json<Pairing>> {
    caller
        .run(move |state, me| state.matchmaking.accept(me.id, id))
        .await
        .map(Json)
}

pub(super) async fn decline(caller: Caller, Path(id): Path<u64>) -> Answer<StatusCode> {
    caller
        .run(move |state, me| state.matchmaking.decline(me.id, id))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn search(caller: Caller, body: Body) -> Answer<StatusCode> {
    let job = move |state: &mut LobbyState, me: Account| {
        let wish: QuickMatch = body.json()?;
        if !(1..=MAX_GAMES).contains(&wish.games.len())
            || wish.game_version.len() > MAX_GAME_VERSION_BYTES
        {
            return Err(bad_request(format!(
                "name 1 to {MAX_GAMES} games, and a version of up to {MAX_GAME_VERSION_BYTES} bytes"
            )));
        }
        wish.games.iter().try_for_each(|game| check_game(game))?;
        state.matchmaking.beat(Instant::now(), &me);
        let (store, mutes) = (&state.store, state.store.mutes(me.id)?);
        let get_along = |other| {
            !mutes.contains(&other) && store.mutes(other).is_ok_and(|m| !m.contains(&me.id))
        };
        state.matchmaking.search(me.id, wish, get_along)?;
        Ok(StatusCode::NO_CONTENT)
    };
    caller.run(job).await
}

pub(super) async fn stop_searching(caller: Caller) -> Answer<StatusCode> {
    let job = |state: &mut LobbyState, me: Account| {
        state.matchmaking.stop_searching(me.id);
        Ok(StatusCode::NO_CONTENT)
    };
    caller.run(job).await
}
