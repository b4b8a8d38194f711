//! The screen of any session: the card of controls, the match, its pause menu and its results.

mod card;
mod pause;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use card::draw_keys;

use super::online::Companion;
use super::results::{Portraits, Results, Summary};
use crate::app::devices::{Seating, Signal, Sitter};
use crate::app::games::Theatre;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::app::shell::Report;
use crate::session::{
    LocalSession, MatchResult, Notice, Phase, Programme, Recording, Request, Role, Session,
};

/// The last frame of a match stays up this long, so that its final blow is seen.
const LINGER_SECONDS: f32 = 1.6;
/// A match from the command line shows its card for this long, and then starts by itself.
const GLANCE_SECONDS: f32 = 2.0;

/// What shows between matches.
enum Interval {
    /// The controls of the upcoming match, and the setup that the stage was prepared for.
    Card(Option<Setup>),
    /// The end of the last match, for so many seconds more.
    Lingering(f32, Box<Results>),
    Results(Box<Results>),
}

/// What can be done after a match.
enum Choice {
    /// The session's next match, or this programme in its place.
    Play(Option<Programme>),
    ChangeGame,
    Chat,
    Leave,
}

/// Runs a session to its end.
pub struct Play {
    session: Box<dyn Session>,
    theatre: Theatre,
    interval: Interval,
    pause: pause::Menu,
    /// Another programme to start in place of the session's own.
    proposal: Option<Programme>,
    companion: Companion,
    /// Why the session ended, if it ended badly: a heading and an explanation.
    failure: Option<(Phrase, Phrase)>,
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
            theatre: Theatre::new(seating, settings, seed),
            interval: Interval::Card(None),
            pause: pause::Menu::default(),
            proposal: None,
            companion: Companion::default(),
            failure: None,
            starts_unasked: !seating.0.iter().any(|sitter| sitter.is_person()),
            quits_at_end: false,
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
        self.theatre.follow(&app.settings);
        let unplugged = self
            .theatre
            .listen(&app.devices, listening && playing && !self.pause.is_open());
        let has_person = self
            .theatre
            .seating
            .0
            .iter()
            .any(|sitter| sitter.is_person());
        let blurred =
            has_person && self.is_local() && app.devices.signals().contains(&Signal::Blurred);
        if playing && (unplugged || blurred || self.theatre.seating.seat_without_pad().is_some()) {
            self.session.request(Request::Pause);
        }
        self.session.poll(app.now, &mut self.theatre);
        while let Some(notice) = self.session.notice() {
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
            }
            Notice::Finished(result) => {
                // The view has yet to hear of the last steps, which its figures may count.
                if let Some(scene) = self.session.scene() {
                    self.theatre.update(scene, 0.0, &app.sound);
                }
                self.pause = pause::Menu::default();
                if let Some(summary) = self.summary(&result) {
                    self.interval =
                        Interval::Lingering(LINGER_SECONDS, Box::new(Results::new(summary)));
                }
            }
            // The new game's card takes the place of the last one's results.
            Notice::Proposed => (self.interval, self.proposal) = (Interval::Card(None), None),
            Notice::NotRecorded(cause) => app.toast(tr!("play-not-recorded", cause = cause)),
            _ => {}
        }
    }

    fn summary(&self, result: &MatchResult) -> Option<Summary> {
        let show = self.theatre.show()?;
        let is_cup = self.session.programme()?.is_cup();
        Some(Summary {
            game: result.game,
            names: show.players().each_ref().map(|player| player.name.clone()),
            scores: result.scores,
            winner: result.outcome.winner(),
            figures: show.figures(),
            portraits: Seat::BOTH.map(|seat| Portraits::new(|mood| show.portrait(seat, mood))),
            here: self.theatre.seating.lone_person(),
            cup: is_cup.then(|| self.session.results().to_vec()),
        })
    }

    fn draw_match(&mut self, ui: &mut Ui) {
        let frozen = matches!(
            self.session.phase(),
            Phase::Paused | Phase::Interrupted { .. }
        );
        ui.sound
            .tune(self.theatre.game().map_or(Tune::Fair, Tune::of));
        if let Some(scene) = self.session.scene() {
            self.theatre
                .update(scene, if frozen { 0.0 } else { ui.dt() }, &ui.sound);
        }
        self.theatre.draw(&mut ui.canvas);
    }

    fn between_matches(&mut self, ui: &mut Ui, ready: bool) -> Go {
        match &mut self.interval {
            Interval::Card(_) => self.card(ui, ready),
            Interval::Lingering(left, _) if *left > 0.0 => {
                *left -= ui.dt();
                self.draw_match(ui);
                ui.flush();
                Go::Stay
            }
            Interval::Lingering(..) => {
                if let Interval::Lingering(_, results) =
                    std::mem::replace(&mut self.interval, Interval::Card(None))
                {
                    self.interval = Interval::Results(results);
                }
                self.results(ui)
            }
            Interval::Results(_) => self.results(ui),
        }
    }

    fn results(&mut self, ui: &mut Ui) -> Go {
        let single = self
            .session
            .programme()
            .filter(|programme| !programme.is_cup());
        let swapped = single.and_then(|programme| {
            let setup = games::swap_roles(&programme.setups()[0])?;
            Some(Programme::single(setup).with_frame_limit(Some(programme.frame_limit())))
        });
        let onward = if self.is_complete() {
            tr!("play-rematch")
        } else {
            tr!("play-next")
        };
        let mut choices = vec![(onward, Choice::Play(None))];
        choices.extend(swapped.map(|programme| (tr!("play-swap"), Choice::Play(Some(programme)))));
        if self.is_online_player() {
            choices.extend(
                self.is_complete()
                    .then(|| (tr!("online-change-game"), Choice::ChangeGame)),
            );
            choices.push((tr!("chat-title"), Choice::Chat));
        }
        let is_over = self.session.phase() == Phase::Over;
        if is_over || self.session.role() == Role::Spectator {
            choices.clear();
        }
        choices.push((tr!("play-leave"), Choice::Leave));
        let (labels, mut choices): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let Interval::Results(results) = &mut self.interval else {
            return Go::Stay;
        };
        match results
            .frame(ui, &labels)
            .map(|index| choices.swap_remove(index))
        {
            Some(Choice::Play(proposal)) => {
                (self.interval, self.proposal) = (Interval::Card(None), proposal)
            }
            Some(Choice::ChangeGame) => self.companion.open_games(&*self.session),
            Some(Choice::Chat) => self.companion.open_chat(),
            Some(Choice::Leave) if is_over => return Go::Back,
            Some(Choice::Leave) => self.leave(),
            None => {}
        }
        Go::Stay
    }

    fn card(&mut self, ui: &mut Ui, ready: bool) -> Go {
        ui.sound.tune(Tune::Fair);
        if let Role::Player(seat) = self.session.role() {
            self.theatre.sit(seat);
        }
        let upcoming = self
            .proposal
            .as_ref()
            .map_or(self.session.upcoming(), |programme| {
                programme.setups().first()
            });
        let (Some(setup), Interval::Card(prepared)) = (upcoming, &mut self.interval) else {
            return self.wait(ui);
        };
        if prepared.as_ref() != Some(setup) {
            self.theatre.prepare(setup, self.session.names());
            *prepared = Some(setup.clone());
        }
        ui.part("controls");
        let leaves = ui.page(games::title(setup.game()));
        let can_start = !ready && self.theatre.seating.seat_without_pad().is_none();
        let starts = card::draw(ui, &self.theatre, can_start);
        if self.is_online_player()
            && ui.button(Rect::new(1092.0, 26.0, 160.0, 56.0), tr!("chat-title"))
        {
            self.companion.open_chat();
        }
        if leaves {
            self.leave();
        } else if can_start && (starts || (self.starts_unasked && ui.age() > GLANCE_SECONDS)) {
            self.session.request(
                self.proposal
                    .take()
                    .map_or(Request::Ready, Request::Propose),
            );
        }
        Go::Stay
    }

    /// Until there is a rival and a game.
    fn wait(&mut self, ui: &mut Ui) -> Go {
        ui.part("connecting");
        if ui.page(tr!("play-connecting")) {
            self.leave();
        }
        Go::Stay
    }

    fn leave(&mut self) {
        self.session.request(Request::Leave);
        self.interval = Interval::Card(None);
    }

    /// A result that both sides have stays up, whatever became of the link afterwards.
    fn after_session(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if !matches!(self.interval, Interval::Card(_)) {
            self.failure
                .take()
                .into_iter()
                .for_each(|(heading, _)| app.toast(heading));
            return self.between_matches(ui, false);
        }
        ui.canvas.backdrop("fair/menu");
        let Some((heading, explanation)) = &self.failure else {
            return Go::Back;
        };
        ui.dialog(heading, explanation, &[tr!("ui-ok")])
            .map_or(Go::Stay, |_| Go::Back)
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match (self.session.phase(), &self.interval) {
            (Phase::Connecting, _) => "connecting",
            (Phase::Paused, _) => "pause",
            (Phase::Waiting { .. } | Phase::Over, Interval::Results(results)) => results.name(),
            (Phase::Waiting { .. }, Interval::Card(_)) => "controls",
            (Phase::Leaving | Phase::Over, Interval::Card(_)) => "ended",
            _ if self.pause.is_open() => "match-menu",
            _ => "match",
        }
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        self.poll(app, true);
        if self.quits_at_end && (self.is_complete() || self.session.phase() == Phase::Over) {
            return Go::Quit;
        }
        let go = match self.session.phase() {
            Phase::Connecting => self.wait(ui),
            Phase::Waiting { ready, .. } => self.between_matches(ui, ready),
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
        self.poll(app, false);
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
