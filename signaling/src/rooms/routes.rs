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

use super::{Held, room::version_mismatch, socket};
use crate::{
    protocol::{
        ApiError, BadRoomCode, ErrorKind, MAX_GAME_VERSION_BYTES, RoomCode, Seat, SeatRequest,
        Secret, VERSION,
    },
    server::{
        app::App,
        client::Client,
        http::{Answer, Bearer, Body, Created, Path, Query, bad_request, created},
        token::{TokenHash, new_token},
    },
};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/rooms/{code}", put(create))
        .route("/rooms/{code}/seats", post(join))
        .route("/rooms/{code}/seat", get(look).delete(leave))
        .route("/rooms/{code}/socket", get(connect))
}

impl FromRequestParts<Arc<App>> for RoomCode {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        let Path(text) = Path::<String>::from_request_parts(parts, app).await?;
        let refuse = |why: BadRoomCode| ApiError::new(ErrorKind::BadCode, why.to_string());
        text.parse().map_err(refuse)
    }
}

async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    body: Body,
) -> Answer<Created<Seat>> {
    let (request, token) = (seat_request(&body)?, new_token());
    let hash = TokenHash::of(&token);
    let held = app.rooms.create(client.address, code, request, hash)?;
    Ok(created(describe(&app, held, token)))
}

async fn join(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    body: Body,
) -> Answer<Created<Seat>> {
    let (request, token) = (seat_request(&body)?, new_token());
    let hash = TokenHash::of(&token);
    let held = app.rooms.join(client.address, code, &request, hash)?;
    Ok(created(describe(&app, held, token)))
}

async fn look(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    Bearer(token): Bearer,
) -> Answer<Json<Seat>> {
    let held = app
        .rooms
        .find(client.address, code, TokenHash::of(&token))?;
    Ok(Json(describe(&app, held, token)))
}

async fn leave(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    Bearer(token): Bearer,
) -> Answer<StatusCode> {
    let held = app
        .rooms
        .find(client.address, code, TokenHash::of(&token))?;
    app.rooms.leave(held.key);
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
struct SocketQuery {
    #[serde(default)]
    token: Secret,
}

/// The token is checked before the upgrade, since a refusal after it looks like a clean close.
async fn connect(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    code: RoomCode,
    Query(SocketQuery { token }): Query<SocketQuery>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let held = app
        .rooms
        .find(client.address, code, TokenHash::of(&token))?;
    let upgrade = upgrade.map_err(bad_request)?;
    Ok(socket::accept(upgrade, app, client, held.key))
}

fn seat_request(body: &Body) -> Answer<SeatRequest> {
    /// Read first, since another version's request may differ in everything else.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }

    if body.0.is_empty() {
        return Ok(SeatRequest::default());
    }
    let version = body.json::<Versioned>()?.version.unwrap_or(VERSION);
    if version != VERSION {
        let [ours, theirs] = [VERSION, version].map(|n| format!("signaling protocol {n}"));
        return Err(version_mismatch("server", &ours, &theirs));
    }
    let request: SeatRequest = body.json()?;
    if request.game_version.len() > MAX_GAME_VERSION_BYTES {
        let why = format!("game_version may have {MAX_GAME_VERSION_BYTES} bytes at most");
        return Err(bad_request(why));
    }
    Ok(request)
}

fn describe(app: &App, Held { key, peer }: Held, token: Secret) -> Seat {
    Seat {
        code: key.code,
        seat: peer.seat,
        role: peer.role,
        token,
        ice: app.ice_servers(key),
        web: app.health.web,
    }
}
