//! What a browser gets from a server without the browser client: how to connect.

use axum::{
    http::{HeaderMap, header},
    response::{Html, IntoResponse, Response},
};

use crate::protocol::RoomCode;

/// The page, for the room `code`. A link may lack a valid one.
pub(super) fn render(headers: &HeaderMap, code: Option<RoomCode>, is_link: bool) -> Response {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    // The page shows a command to paste, so nothing but a plain address may get into it.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-:[]".contains(c);
    let host = text(header::HOST.as_str()).filter(|host| host.chars().all(is_plain));
    let scheme = match text("x-forwarded-proto") {
        Some("https") => "https",
        _ => "http",
    };
    let complaint = match code {
        None if is_link => {
            "<p><b>That link has no room code of this server: one has six letters and digits.</b></p>"
        }
        _ => "",
    };
    let page = include_str!("front_page.html")
        .replace("{complaint}", complaint)
        .replace("{code}", &code.map_or("CODE".into(), String::from))
        .replace(
            "{server}",
            &format!("{scheme}://{}", host.unwrap_or("ADDRESS")),
        );
    Html(page).into_response()
}
