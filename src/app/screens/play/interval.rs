//! What shows while no match is running: the card of controls, the results, and the way out.

use super::{Play, card};
use crate::app::prelude::*;
use crate::app::screens::results::Results;
use crate::platform::{self, Shelf};
use crate::replay::MAX_FILE_BYTES;
use crate::session::{Phase, Programme, Request, Role};

/// A match from the command line shows its card for this long, and then starts by itself.
const GLANCE_SECONDS: f32 = 2.0;

/// What shows between matches.
pub enum Interval {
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

impl Play {
    pub(super) fn between_matches(&mut self, ui: &mut Ui) -> Go {
        match &mut self.interval {
            Interval::Card(_) => self.card(ui),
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

    fn card(&mut self, ui: &mut Ui) -> Go {
        ui.sound.tune(Tune::Fair);
        if let Role::Player(seat) = self.session.role() {
            self.presenter.sit(seat);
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
            self.presenter.prepare(setup, self.session.names());
            *prepared = Some(setup.clone());
        }
        let waiting = match self.session.phase() {
            _ if self.presenter.seating.seat_without_pad().is_some() => Some(tr!("play-plug-pad")),
            _ if !self.is_ready => None,
            Phase::Waiting {
                rival_ready: true, ..
            } => Some(tr!("play-starting")),
            _ => Some(tr!("play-waiting")),
        };
        let can_start = waiting.is_none();
        // A part of its own, so that the button has the focus again whenever it comes back.
        ui.part(if can_start { "controls" } else { "waiting" });
        let leaves = ui.page(games::title(setup.game()));

        let starts = card::draw(ui, &self.presenter, waiting);
        if self.is_online_player()
            && ui.button(Rect::new(1092.0, 26.0, 160.0, 56.0), tr!("chat-title"))
        {
            self.companion.open_chat();
        }
        // A slip of the finger must not cost a rival, or a cup that is under way.
        let has_stake =
            self.is_online_player() || !(self.session.results().is_empty() || self.is_complete());
        self.is_leaving |= leaves && has_stake;
        if self.is_leaving {
            let choice = ui.dialog(
                tr!("play-leave-title"),
                tr!("play-leave-about"),
                &[tr!("play-leave"), tr!("ui-cancel")],
            );
            self.is_leaving = choice.is_none();
            if choice == Some(0) {
                self.leave();
            }
        } else if leaves {
            self.leave();
        } else if can_start && (starts || (self.starts_unasked && ui.age() > GLANCE_SECONDS)) {
            self.session.request(
                self.proposal
                    .take()
                    .map_or(Request::Ready, Request::Propose),
            );
            self.is_ready = true;
        }
        Go::Stay
    }

    /// Until there is a rival and a game.
    pub(super) fn wait(&mut self, ui: &mut Ui) -> Go {
        ui.part("connecting");
        if ui.page(tr!("play-connecting")) {
            self.leave();
        }
        Go::Stay
    }

    /// A result that both sides have stays up, whatever became of the link afterwards.
    pub(super) fn after_session(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if !matches!(self.interval, Interval::Card(_)) {
            self.failure
                .take()
                .into_iter()
                .for_each(|(heading, _)| app.toast(heading));
            return self.between_matches(ui);
        }
        ui.canvas.backdrop("fair/menu");
        let Some((heading, explanation)) = &self.failure else {
            return Go::Back;
        };
        let offer = platform::transfer().zip(self.report.as_ref());
        let save = offer.map(|_| tr!("online-desync-save"));
        let buttons: Vec<_> = save.into_iter().chain([tr!("ui-ok")]).collect();
        match (ui.dialog(heading, explanation, &buttons), offer) {
            // In a page, a file's place is just its name.
            (Some(0), Some((transfer, name))) => {
                match platform::folder(Shelf::Reports).read(name, MAX_FILE_BYTES) {
                    Ok(bytes) => transfer.download(name, &bytes),
                    Err(error) => app.toast(error.to_string().into()),
                }
                Go::Stay
            }
            (Some(_), _) => Go::Back,
            (None, _) => Go::Stay,
        }
    }
}
