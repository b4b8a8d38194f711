//! What a browser gets from a server without the browser client: how to connect.

use axum::{
    http::{HeaderMap, header},
    response::{Html, IntoResponse, Response},
};

use crate::protocol::RoomCode;

/// The page, for the room `code` if it was reached by a room's link.
pub(super) fn render(headers: &HeaderMap, code: Option<RoomCode>) -> Response {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    // The page shows a command to paste, so nothing but a plain address may get into it.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-:[]".contains(c);
    let host = text(header::HOST.as_str()).filter(|host| host.chars().all(is_plain));
    let scheme = match text("x-forwarded-proto") {
        Some("https") => "https",
        _ => "http",
    };
    let page = include_str!("front_page.html")
        .replace("{code}", &code.map_or("CODE".into(), String::from))
        .replace(
            "{server}",
            &format!("{scheme}://{}", host.unwrap_or("ADDRESS")),
        );
    Html(page).into_response()
}
