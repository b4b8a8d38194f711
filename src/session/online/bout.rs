//! One online match from its first frame to a result that both peers have confirmed.

use std::time::Duration;

use super::inquest::Inquest;
use super::message::{Message, Playing};
use super::pause::Pause;
use crate::replay::Ending;
use crate::session::connection::Connection;
use crate::session::ledger::Ledger;
use crate::session::rollback::Trail;
use crate::session::{MatchResult, Phase, Rollback, Stage};
use crate::sim::Seat;

/// How far a match has got.
enum Progress {
    Running,
    /// We have sent our result, and wait for the rival's.
    Claimed,
    Agreed,
    Diverged(Box<Inquest>),
    /// The desync's report is saved.
    Reported,
}

pub(super) struct Bout {
    seat: Seat,
    pub rollback: Rollback,
    starts_at: Duration,
    progress: Progress,
    pause: Pause,
    /// The earliest forfeit's frame and seat.
    forfeit: Option<(u32, usize)>,
    rival_result: Option<(u32, Trail)>,
}

impl Bout {
    pub fn new(seat: Seat, rollback: Rollback, starts_at: Duration) -> Self {
        Self {
            seat,
            rollback,
            starts_at,
            progress: Progress::Running,
            pause: Pause::Off,
            forfeit: None,
            rival_result: None,
        }
    }

    pub fn is_agreed(&self) -> bool {
        matches!(self.progress, Progress::Agreed)
    }

    pub fn is_reported(&self) -> bool {
        matches!(self.progress, Progress::Reported)
    }

    pub fn phase(&self, now: Duration) -> Phase {
        self.pause.phase(now)
    }

    pub fn ask_pause(&mut self, now: Duration, wanted: bool, connection: &mut Connection) {
        if matches!(self.progress, Progress::Running)
            && let Some(word) = self.pause.wish(now, self.seat, wanted)
        {
            connection.send(now, &Message::Playing(Playing::Pause(word)));
        }
    }

    /// Gives up. Both peers play on to a frame that neither has confirmed, so their logs are equal.
    pub fn give_up(&mut self, now: Duration, connection: &mut Connection) {
        if matches!(self.progress, Progress::Running) && self.forfeit.is_none() {
            let frame = self.rollback.first_open_frame();
            self.note_forfeit(frame, self.seat);
            connection.send(now, &Message::Playing(Playing::Forfeit { frame }));
        }
    }

    fn note_forfeit(&mut self, frame: u32, seat: Seat) {
        self.forfeit = self
            .forfeit
            .into_iter()
            .chain([(frame, seat.index())])
            .min();
        self.rollback.set_limit(frame);
    }

    pub fn hear(&mut self, now: Duration, message: Playing, connection: &mut Connection) {
        match (message, &mut self.progress) {
            (_, Progress::Agreed | Progress::Reported) => {}
            (Playing::Pause(word), _) => {
                if let Some(answer) = self.pause.hear(now, self.seat.rival(), word) {
                    connection.send(now, &Message::Playing(Playing::Pause(answer)));
                }
            }
            (Playing::Forfeit { frame }, _) => self.note_forfeit(frame, self.seat.rival()),
            (Playing::Result { frames, trail }, _) => self.rival_result = Some((frames, trail)),
            (
                Playing::Checksums {
                    first_frame,
                    checksums,
                },
                Progress::Diverged(inquest),
            ) => {
                if let Some(state) = inquest.compare(&self.rollback, first_frame, &checksums) {
                    connection.send(now, &Message::Playing(state));
                }
            }
            (checksums @ Playing::Checksums { .. }, _) => {
                self.diverge(now, connection);
                self.hear(now, checksums, connection);
            }
            (Playing::State(state), Progress::Diverged(inquest)) => inquest.hear_state(state),
            (Playing::State(_), _) => {}
        }
    }

    /// Plays the frames that are due.
    pub fn play(
        &mut self,
        now: Duration,
        connection: &Connection,
        ledger: &mut Ledger,
        stage: &mut dyn Stage,
    ) {
        // Once either side is done the other needs a last few frames, pause or no pause.
        if self.forfeit.is_some() || self.rival_result.is_some() {
            self.pause = Pause::Off;
        }
        let running = matches!(
            (&self.progress, self.phase(now)),
            (Progress::Running, Phase::Playing { .. })
        );
        if running && now >= self.starts_at {
            ledger.logging(stage, |stage| self.rollback.advance(now, connection, stage));
        } else {
            self.rollback.hold(now);
        }
    }

    /// Moves towards the end of the match, as far as what is known allows.
    pub fn settle(&mut self, now: Duration, connection: &mut Connection, ledger: &mut Ledger) {
        let ours = (self.rollback.confirmed().frame(), self.rollback.trail());
        match &self.progress {
            Progress::Running | Progress::Claimed if self.rollback.diverged() => {
                self.diverge(now, connection)
            }
            Progress::Running if self.rollback.is_finished() => {
                let (frames, trail) = ours;
                connection.send(now, &Message::Playing(Playing::Result { frames, trail }));
                self.progress = Progress::Claimed;
                self.settle(now, connection, ledger);
            }
            Progress::Claimed if self.rival_result == Some(ours) => {
                self.progress = Progress::Agreed;
                if let Some(game) = ledger.upcoming().map(|setup| setup.game()) {
                    let result = MatchResult::new(game, self.rollback.confirmed(), self.ending());
                    ledger.finish(MatchResult {
                        link: Some(self.rollback.report(connection)),
                        ..result
                    });
                }
            }
            Progress::Claimed if self.rival_result.is_some() => self.diverge(now, connection),
            Progress::Diverged(inquest) if inquest.is_done(now) => {
                self.report_desync(connection, ledger)
            }
            _ => {}
        }
    }

    fn ending(&self) -> Ending {
        let last = self.rollback.confirmed();
        match self.forfeit {
            _ if last.outcome().is_some() => Ending::Played,
            Some((frame, seat)) if frame <= last.frame() => Ending::Forfeit(Seat::BOTH[seat]),
            _ => Ending::FrameLimit,
        }
    }

    fn diverge(&mut self, now: Duration, connection: &mut Connection) {
        let (inquest, checksums) = Inquest::open(now, &self.rollback);
        connection.send(now, &Message::Playing(checksums));
        self.progress = Progress::Diverged(Box::new(inquest));
    }

    /// Saves what is known of a desync, if there was one.
    pub fn report_desync(&mut self, connection: &Connection, ledger: &mut Ledger) {
        let Progress::Diverged(inquest) = &self.progress else {
            return;
        };
        ledger.close(Ending::Desync);
        if let Some(log) = &ledger.log {
            ledger.tell(inquest.close(
                log,
                self.seat,
                &self.rollback,
                connection,
                &*ledger.reports,
            ));
        }
        self.progress = Progress::Reported;
    }
}
