//! Makes what sense it can of a link that was mistyped, or that a chat ran into its punctuation.

use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Redirect, Response},
};

use crate::protocol::RoomCode;

/// Whether a person's browser asks, to show the answer, and not a program.
pub(super) fn is_from_person(headers: &HeaderMap) -> bool {
    let mut accepted = headers.get_all(header::ACCEPT).iter();
    accepted.any(|types| {
        types
            .to_str()
            .is_ok_and(|types| types.contains("text/html"))
    })
}

/// What stands for a room's code in `path`. It need not be a valid one: the page says so.
pub(super) fn written_code(path: &str) -> Option<String> {
    let code_in = |part: &str| {
        let part = part.replace("%20", "-");
        let rest = part.trim_start_matches(|c: char| c.is_ascii_punctuation() && c != '%');
        let mut runs = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        runs.next().filter(|run| !run.is_empty()).map(String::from)
    };
    let parts = || path.split('/').filter(|part| !part.is_empty());
    let mut from_r = parts().skip_while(|part| !part.eq_ignore_ascii_case("r"));
    match from_r.nth(1) {
        Some(part) => code_in(part),
        None => code_in(parts().next_back()?).filter(|code| code.parse::<RoomCode>().is_ok()),
    }
}

/// Sends a browser from `path` to a room's link, or with no code to the front page. The address is
/// relative, since a proxy may serve all this under a path of its own.
pub(super) fn redirect(path: &str, code: Option<&str>) -> Response {
    let up = "../".repeat(path.matches('/').count().saturating_sub(1));
    let room = code.map(|code| format!("r/{code}")).unwrap_or_default();
    Redirect::temporary(&format!("./{up}{room}")).into_response()
}
