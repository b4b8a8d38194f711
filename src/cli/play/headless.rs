//! Drives a session to its end with no window.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::announce::announce;
use crate::cli::{Failure, Output};
use crate::net::NetError;
use crate::platform;
use crate::session::{NoFrontend, Notice, Phase, Request, Role, Session};

/// Well under a frame, so that packets wait little.
const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// How far a local match's clock is moved for each poll, since nobody is watching.
const FAST_FORWARD: Duration = Duration::from_millis(200);
/// With the silence after which its place is freed, a guest has a minute to come back.
const RETURN_PATIENCE: Duration = Duration::from_secs(50);

/// How far the command has got.
struct HeadlessRun {
    /// How often the playlist has yet to be played.
    rounds_left: u64,
    has_played: bool,
    /// Whether the running match counts: a guest who came late only watches it.
    is_counted: bool,
    /// When a guest was last silent, since that tells one who is lost from one who has left.
    away_at: Option<Duration>,
    result: Result<(), Failure>,
}

impl HeadlessRun {
    fn hear(&mut self, notice: &Notice, session: &Session, output: Output) {
        // Once all is played, the others' leaving is no news.
        if self.rounds_left == 0 && !matches!(notice, Notice::NotRecorded(_)) {
            return;
        }
        let mut outcome = announce(notice, output);
        let party = session.party();
        match notice {
            Notice::Started { own, .. } => {
                self.is_counted =
                    session.role() != Role::Guest || own.is_some_and(|it| !it.is_empty());
            }
            Notice::Finished(result) if self.is_counted => {
                let party = party.filter(|party| party.night.is_none());
                let last = party.and_then(|party| party.playlist.setups().last());
                self.rounds_left -= u64::from(last.is_some_and(|it| it.game() == result.game));
                self.has_played = true;
            }
            Notice::NightEnded(_) => self.rounds_left -= 1,
            // With three or more, the host plays on with a bot in that guest's place.
            Notice::Desync { .. } if !session.phase().is_ending() => {
                if let Err(failure) = std::mem::replace(&mut outcome, Ok(())) {
                    output.remark(format_args!("warning: {}", failure.message));
                }
            }
            _ => {}
        }
        if self.result.is_ok() {
            self.result = outcome;
        }
    }

    /// Fails a host that has more to play, and nobody left to play it with.
    fn miss_guests(&mut self, now: Duration, session: &Session) {
        let players = session.party().map_or(&[][..], |party| &party.players);
        if players.len() >= 2 {
            self.away_at = players.iter().any(|it| it.is_away).then_some(now);
        } else if session.role() == Role::Local && session.phase() == Phase::Gathering {
            // A night whose guests were in a room that has gone.
            let cause = "a match needs two players; take this night up in the window";
            let earlier = std::mem::replace(&mut self.result, Ok(()));
            self.result = earlier.and(Err(Failure::new("too-few-players", cause)));
        } else if self.has_played
            && self.rounds_left > 0
            && self.result.is_ok()
            && session.role() == Role::Host
        {
            self.result = match self.away_at {
                None => Err(NetError::PeerLeft.into()),
                Some(at) if now >= at + RETURN_PATIENCE => Err(NetError::PeerLost.into()),
                Some(_) => Ok(()),
            };
        }
    }

    /// A host waits with its first match until all the places are taken.
    fn is_ready(&self, session: &Session) -> bool {
        let is_full = session
            .party()
            .is_some_and(|it| it.players.len() == it.capacity || session.role() == Role::Local);
        session.phase() == Phase::Gathering
            && (self.has_played || is_full || session.role() == Role::Guest)
    }
}

/// Plays the session's playlist `1 + rematches` times, passing on any requests that come.
pub fn drive(
    mut session: Session,
    rematches: u32,
    requests: Option<&Receiver<Request>>,
    output: Output,
) -> Result<(), Failure> {
    platform::catch_stop();
    let mut errand = HeadlessRun {
        rounds_left: u64::from(rematches) + 1,
        has_played: false,
        is_counted: false,
        away_at: None,
        result: Ok(()),
    };
    let (is_local, mut now) = (session.role() == Role::Local, Duration::ZERO);
    while session.phase() != Phase::Over {
        if is_local {
            now += FAST_FORWARD;
        } else {
            std::thread::sleep(POLL_INTERVAL);
            now = platform::now();
        }
        session.poll(now, &mut NoFrontend);
        while let Some(notice) = session.next_notice() {
            errand.hear(&notice, &session, output);
        }
        errand.miss_guests(now, &session);
        if errand.rounds_left == 0 || errand.result.is_err() || platform::stop_requested() {
            session.request(Request::Leave);
        } else if errand.is_ready(&session) {
            session.request(Request::Ready(true));
        }
        for request in requests.into_iter().flat_map(Receiver::try_iter) {
            session.request(request);
        }
    }
    match errand.rounds_left {
        0 => errand.result,
        _ => (errand.result).and(Err(Failure::new(
            "stopped",
            "stopped before the match ended",
        ))),
    }
}
