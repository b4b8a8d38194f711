//! The routes under `/rooms/CODE`.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{
        FromRequestParts, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection,
    },
    http::{StatusCode, request::Parts},
    response::Response,
    routing::{get, post, put},
};
use serde::Deserialize;

use super::{Held, RoomService, SeatKey, room::version_mismatch, socket};
use crate::{
    common::{
        client::Client,
        http::{Answer, Bearer, Body, Created, Path, Query, bad_request, created},
        token::{TokenHash, new_token},
    },
    protocol::{
        ApiError, BadRoomCode, ErrorKind, MAX_GAME_VERSION_BYTES, MAX_GUESTS, RoomCode, Seat,
        SeatRequest, Secret, TOKEN_CHARS, VERSION,
    },
};

pub(crate) fn routes() -> Router<Arc<RoomService>> {
    Router::new()
        .route("/rooms/{code}", put(create))
        .route("/rooms/{code}/seats", post(join))
        .route("/rooms/{code}/join", get(join_and_connect))
        .route("/rooms/{code}/seat", get(look).delete(leave))
        .route("/rooms/{code}/socket", get(connect))
}

impl FromRequestParts<Arc<RoomService>> for RoomCode {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<RoomService>) -> Answer<Self> {
        let Path(text) = Path::<String>::from_request_parts(parts, service).await?;
        let refuse = |why: BadRoomCode| ApiError::new(ErrorKind::BadCode, why.to_string());
        text.parse().map_err(refuse)
    }
}

async fn create(
    State(service): State<Arc<RoomService>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    body: Body,
) -> Answer<Created<Seat>> {
    let request = seat_request(&body)?;
    let token = token_for(&request)?;
    let held = service
        .rooms
        .create(client.address, code, request, TokenHash::of(&token))?;
    Ok(created(describe(&service, held, token)))
}

async fn join(
    State(service): State<Arc<RoomService>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    body: Body,
) -> Answer<Created<Seat>> {
    let (_, seat) = take_seat(&service, &client, code, &seat_request(&body)?)?;
    Ok(created(seat))
}

async fn look(
    State(service): State<Arc<RoomService>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    Bearer(token): Bearer,
) -> Answer<Json<Seat>> {
    let held = service.rooms.find(client.address, code, &token)?;
    Ok(Json(describe(&service, held, token)))
}

async fn leave(
    State(service): State<Arc<RoomService>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    Bearer(token): Bearer,
) -> Answer<StatusCode> {
    let held = service.rooms.find(client.address, code, &token)?;
    service.rooms.leave(held.key);
    Ok(StatusCode::NO_CONTENT)
}

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

#[derive(Deserialize)]
struct SocketQuery {
    #[serde(default)]
    token: Secret,
}

/// The token is checked before the upgrade, since a refusal after it looks like a clean close.
async fn connect(
    State(service): State<Arc<RoomService>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    Query(SocketQuery { token }): Query<SocketQuery>,
    upgrade: Upgrade,
) -> Answer<Response> {
    let held = service.rooms.find(client.address, code, &token)?;
    let upgrade = upgrade.map_err(bad_request)?;
    Ok(socket::accept(upgrade, service, client, held.key, None))
}

/// [`join`] and [`connect`] on one connection. What is no websocket, such as a chat program's
/// preview of the address, takes no seat.
async fn join_and_connect(
    State(service): State<Arc<RoomService>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    Query(versioned): Query<Versioned>,
    request: Answer<Query<SeatRequest>>,
    upgrade: Upgrade,
) -> Answer<Response> {
    versioned.check()?;
    let (request, upgrade) = (checked(request?.0)?, upgrade.map_err(bad_request)?);
    let (key, seat) = take_seat(&service, &client, code, &request)?;
    Ok(socket::accept(upgrade, service, client, key, Some(seat)))
}

fn take_seat(
    service: &RoomService,
    client: &Client,
    code: RoomCode,
    request: &SeatRequest,
) -> Answer<(SeatKey, Seat)> {
    let token = token_for(request)?;
    let held = service
        .rooms
        .join(client.address, code, request, TokenHash::of(&token))?;
    Ok((held.key, describe(service, held, token)))
}

/// Read first, since another version's request may differ in everything else.
#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

impl Versioned {
    fn check(self) -> Answer<()> {
        let version = self.version.unwrap_or(VERSION);
        if version == VERSION {
            return Ok(());
        }
        let [ours, theirs] = [VERSION, version].map(|n| format!("signaling protocol {n}"));
        Err(version_mismatch("server", &ours, &theirs))
    }
}

fn seat_request(body: &Body) -> Answer<SeatRequest> {
    if body.0.is_empty() {
        return Ok(SeatRequest::default());
    }
    body.json::<Versioned>()?.check()?;
    checked(body.json()?)
}

fn checked(request: SeatRequest) -> Answer<SeatRequest> {
    if request.game_version.len() > MAX_GAME_VERSION_BYTES {
        let why = format!("game_version may have {MAX_GAME_VERSION_BYTES} bytes at most");
        return Err(bad_request(why));
    }
    if !(1..=MAX_GUESTS).contains(&request.guests) {
        return Err(bad_request(format!("guests is from 1 to {MAX_GUESTS}")));
    }
    Ok(request)
}

/// The client's own token, if it is too long to guess and safe in a URL, or else a new one.
fn token_for(request: &SeatRequest) -> Answer<Secret> {
    let Some(token) = &request.token else {
        return Ok(new_token());
    };
    let text = token.expose();
    if TOKEN_CHARS.contains(&text.len()) && text.bytes().all(|c| c.is_ascii_alphanumeric()) {
        return Ok(token.clone());
    }
    let (fewest, most) = TOKEN_CHARS.into_inner();
    Err(bad_request(format!(
        "a token has {fewest} to {most} letters and digits"
    )))
}

fn describe(service: &RoomService, held: Held, token: Secret) -> Seat {
    let Held { key, peer, .. } = held;
    Seat {
        code: key.code,
        seat: peer.seat,
        role: peer.role,
        token,
        ice: (service.ice_servers)(key),
        web: service.web,
        forwarding: service.forwarding,
        host_id: held.host.map(|host| host.public_id()),
        host_asleep: held.host_asleep,
    }
}
