//! The screen of any session: the card of controls, the match, its pause menu and its results.

mod card;
mod interval;
mod pause;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use card::draw_keys;
use interval::Interval;

use super::online::Companion;
use super::results::{Portraits, Results, Summary};
use crate::app::devices::{Seating, Signal, Sitter};
use crate::app::games::Presenter;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::app::shell::Report;
use crate::replay::Ending;
use crate::session::{
    LocalSession, MatchResult, Notice, Phase, Programme, Recording, Request, Role, Session,
};

/// The last frame of a match stays up this long, so that its final blow is seen.
const LINGER_SECONDS: f32 = 1.6;
/// Runs a session to its end.
pub struct Play {
    session: Box<dyn Session>,
    presenter: Presenter,
    interval: Interval,
    pause: pause::Menu,
    /// Another programme to start in place of the session's own.
    proposal: Option<Programme>,
    companion: Companion,
    /// Why the session ended, if it ended badly: a heading and an explanation.
    failure: Option<(Phrase, Phrase)>,
    /// Where the report of a desync was saved.
    report: Option<String>,
    /// Whether a match has started and has yet to finish.
    is_in_match: bool,
    /// Whether this side is ready for the next match, which an interrupted session doesn't say.
    is_ready: bool,
    /// Whether the player is being asked about leaving between matches.
    is_leaving: bool,
    starts_unasked: bool,
    quits_at_end: bool,
}

impl Play {
    /// Online, `seating` has whoever is here in either seat and [`Sitter::Away`] in the other.
    pub fn new(
        session: Box<dyn Session>,
        seating: Seating,
        settings: &Settings,
        seed: u64,
    ) -> Self {
        Self {
            session,
            presenter: Presenter::new(seating, settings, seed),
            interval: Interval::Card(None),
            pause: pause::Menu::default(),
            proposal: None,
            companion: Companion::default(),
            failure: None,
            report: None,
            starts_unasked: !seating.0.iter().any(|sitter| sitter.is_person()),
            quits_at_end: false,
            is_in_match: false,
            is_ready: false,
            is_leaving: false,
        }
    }

    /// Both seats at this machine.
    pub fn local(
        programme: &Programme,
        seating: Seating,
        settings: &Settings,
        seed: u64,
        recording: Recording,
    ) -> Self {
        let mut setups = programme.setups().to_vec();
        if seating.shares_desk() {
            setups.iter_mut().for_each(games::share_desk);
        }
        let programme = Programme::new(setups).with_frame_limit(Some(programme.frame_limit()));
        let owner = Seat::BOTH
            .into_iter()
            .find(|&seat| seating.of(seat).is_person());
        let names = Seat::BOTH.map(|seat| {
            if Some(seat) == owner {
                settings.name.clone()
            } else {
                String::new()
            }
        });
        Self::new(
            Box::new(LocalSession::new(programme, names, seed, recording)),
            seating,
            settings,
            seed,
        )
    }

    /// For the command line: the first match starts by itself, and if `quits_at_end`, the app
    /// closes after the programme's last.
    #[must_use]
    pub fn unattended(self, quits_at_end: bool) -> Self {
        Self {
            starts_unasked: true,
            quits_at_end,
            ..self
        }
    }

    fn is_local(&self) -> bool {
        self.session.role() == Role::Local
    }

    fn is_online_player(&self) -> bool {
        matches!(self.session.role(), Role::Player(_))
    }

    /// Whether the programme's last match has been played.
    fn is_complete(&self) -> bool {
        self.session
            .programme()
            .is_some_and(|programme| self.session.results().len() >= programme.setups().len())
    }

    /// Keeps the session going, whatever is on screen.
    fn poll(&mut self, app: &mut App, listening: bool) {
        let playing = matches!(self.session.phase(), Phase::Playing { .. });
        self.presenter.follow(&app.settings);
        let unplugged = self
            .presenter
            .listen(&app.devices, listening && playing && !self.pause.is_open());
        let has_person = self
            .presenter
            .seating
            .0
            .iter()
            .any(|sitter| sitter.is_person());
        let blurred =
            has_person && self.is_local() && app.devices.signals().contains(&Signal::Blurred);
        if playing && (unplugged || blurred || self.presenter.seating.seat_without_pad().is_some())
        {
            self.session.request(Request::Pause);
        }
        self.session.poll(app.now, &mut self.presenter);
        while let Some(notice) = self.session.notice() {
            // Both sides quit then, so the rival's leaving is no news.
            if self.quits_at_end && self.is_complete() && matches!(notice, Notice::Failed(_)) {
                continue;
            }
            (app.report)(Report::Notice(&notice));
            self.hear(notice, app);
        }
    }

    fn hear(&mut self, notice: Notice, app: &mut App) {
        if let Some(failure) = self.companion.hear(&notice, &*self.session, app) {
            self.failure = Some(failure);
        }
        match notice {
            Notice::Started { .. } => {
                (self.interval, self.proposal, self.starts_unasked) =
                    (Interval::Card(None), None, false);
                (self.is_in_match, self.is_leaving, self.pause) =
                    (true, false, pause::Menu::default());
                self.is_ready = false;
                // A spectator's first match may have begun before this screen opened.
                if let Some(setup) = self
                    .session
                    .upcoming()
                    .filter(|_| self.presenter.view().is_none())
                {
                    self.presenter.prepare(setup, self.session.names());
                }
            }
            Notice::Finished(result) => {
                // The view has yet to hear of the last steps, which its figures may count.
                if let Some(scene) = self.session.scene() {
                    self.presenter.update(scene, 0.0, &app.sound);
                }
                (self.is_in_match, self.pause) = (false, pause::Menu::default());
                app.sound.duck(false);
                if let (Ending::Forfeit(seat), Some(show)) = (result.ending, self.presenter.view())
                {
                    app.toast(tr!(
                        "play-gave-up",
                        name = show.players()[seat.index()].name.clone()
                    ));
                }
                if let Some(summary) = self.summary(&result) {
                    self.interval =
                        Interval::Lingering(LINGER_SECONDS, Box::new(Results::new(summary)));
                }
            }
            // The new game's card takes the place of the last one's results.
            Notice::Proposed => {
                (self.interval, self.proposal, self.is_ready) = (Interval::Card(None), None, false);
            }
            Notice::Desync { report, .. } => self.report = report.ok(),
            Notice::NotRecorded(cause) => app.toast(tr!("play-not-recorded", cause = cause)),
            _ => {}
        }
    }

    fn summary(&self, result: &MatchResult) -> Option<Summary> {
        let show = self.presenter.view()?;
        let is_cup = self.session.programme()?.is_cup();
        Some(Summary {
            game: result.game,
            names: Seat::BOTH.map(|seat| show.players()[seat.index()].name.clone()),
            scores: result.scores,
            winner: result.outcome.winner(),
            by_forfeit: matches!(result.ending, Ending::Forfeit(_)),
            figures: show.figures(),
            portraits: Seat::BOTH
                .map(|seat| Portraits::new(|mood| show.portrait(seat.into(), mood))),
            here: self.presenter.seating.lone_person().and_then(Slot::seat),
            cup: is_cup.then(|| self.session.results().to_vec()),
        })
    }

    fn draw_match(&mut self, ui: &mut Ui) {
        let frozen = matches!(
            self.session.phase(),
            Phase::Paused | Phase::Interrupted { .. }
        );
        ui.sound
            .tune(self.presenter.game().map_or(Tune::Fair, Tune::of));
        if let Some(scene) = self.session.scene() {
            self.presenter
                .update(scene, if frozen { 0.0 } else { ui.dt() }, &ui.sound);
        }
        self.presenter.draw(&mut ui.canvas);
    }

    fn leave(&mut self) {
        self.session.request(Request::Leave);
        self.interval = Interval::Card(None);
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match (self.session.phase(), &self.interval) {
            (Phase::Connecting, _) => "connecting",
            (Phase::Paused, _) => "pause",
            (Phase::Waiting { .. } | Phase::Over, Interval::Results(results)) => results.name(),
            (Phase::Waiting { .. }, Interval::Card(_)) => "controls",
            (Phase::Interrupted { .. }, Interval::Results(results)) => results.name(),
            (Phase::Interrupted { .. }, Interval::Card(_)) if !self.is_in_match => "controls",
            (Phase::Leaving | Phase::Over, Interval::Card(_)) => "ended",
            _ if self.pause.is_open() => "match-menu",
            _ => "match",
        }
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        // The press that pauses is not also the match's.
        self.poll(app, !pause::asks_for_pause(app));
        if self.quits_at_end && (self.is_complete() || self.session.phase() == Phase::Over) {
            return Go::Quit;
        }
        let go = match self.session.phase() {
            Phase::Connecting => self.wait(ui),
            Phase::Waiting { ready, .. } => {
                self.is_ready = ready;
                self.between_matches(ui)
            }
            phase @ Phase::Interrupted { .. } if !self.is_in_match => {
                let go = self.between_matches(ui);
                pause::draw_news(&mut ui.canvas, phase, self.session.role());
                go
            }
            Phase::Over => self.after_session(ui, app),
            Phase::Leaving => {
                ui.canvas.backdrop("fair/menu");
                Go::Stay
            }
            _ => {
                ui.part("match");
                self.draw_match(ui);
                self.over_match(ui, app)
            }
        };
        if !matches!(self.session.phase(), Phase::Leaving | Phase::Over)
            && let Some(programme) = self.companion.frame(ui, app, &mut *self.session)
        {
            (self.interval, self.proposal) = (Interval::Card(None), Some(programme));
        }
        go
    }

    fn covered(&mut self, app: &mut App) {
        let was_paused = self.session.phase() == Phase::Paused;
        self.poll(app, false);
        if was_paused && self.session.phase() != Phase::Paused {
            app.sound.play(Sfx::UiReady);
            app.toast(tr!("pause-rival-resumed"));
        }
    }

    fn close(&mut self, app: &mut App) -> bool {
        self.leave();
        self.poll(app, false);
        self.session.phase() == Phase::Over
    }
}

/// Whole seconds, rounded up, for a countdown.
fn seconds(left: Duration) -> f32 {
    left.as_secs_f32().ceil()
}

/// The picture of whoever or whatever is in a seat.
pub fn sitter_icon(sitter: Sitter) -> String {
    match sitter {
        Sitter::Person(source) => source.kind().icon().to_owned(),
        Sitter::AwaitingPad(_) => DeviceKind::Pad.icon().to_owned(),
        Sitter::Bot(level) => format!("fair/bot-{}", level.name()),
        Sitter::Away => "fair/device-online".to_owned(),
    }
}
