//! Drives a session to its end with no window.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::announce::announce;
use crate::cli::{Failure, Output};
use crate::platform;
use crate::session::{Notice, Phase, Request, Role, Session, Stage};

/// Well under a frame, so that packets wait little.
const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// How far a local match's clock is moved for each poll, since nobody is watching.
const FAST_FORWARD: Duration = Duration::from_millis(200);

/// Plays the session's programme `1 + rematches` times, passing on any requests that come.
pub fn drive(
    session: &mut dyn Session,
    stage: &mut dyn Stage,
    rematches: u32,
    requests: Option<&Receiver<Request>>,
    output: Output,
) -> Result<(), Failure> {
    platform::catch_stop();
    let mut rounds_left = u64::from(rematches) + 1;
    let mut result = Ok(());
    let mut now = Duration::ZERO;
    while session.phase() != Phase::Over {
        if session.role() == Role::Local {
            now += FAST_FORWARD;
        } else {
            std::thread::sleep(POLL_INTERVAL);
            now = platform::now();
        }
        session.poll(now, stage);
        // Once all is played, the rival's leaving is no failure.
        while rounds_left > 0
            && let Some(notice) = session.notice()
        {
            result = result.and(announce(&notice, output));
            if matches!(notice, Notice::Finished(_)) && is_complete(session) {
                rounds_left -= 1;
            }
        }
        if rounds_left == 0 || platform::stop_requested() {
            session.request(Request::Leave);
        }
        session.request(Request::Ready);
        for request in requests.into_iter().flat_map(Receiver::try_iter) {
            session.request(request);
        }
    }
    if rounds_left > 0 {
        result = result.and(Err(Failure::new(
            "stopped",
            "stopped before the match ended",
        )));
    }
    result
}

fn is_complete(session: &dyn Session) -> bool {
    let length = session
        .programme()
        .map_or(0, |programme| programme.setups().len());
    session.results().len() >= length
}
