//! Draws the page that is due, and acts on what is chosen there.

use super::connecting::{self, Answer};
use super::night::{CARD_SECONDS, RESULTS_SECONDS};
use super::party::{Choice, Context};
use super::ready::{self, ReadyCard};
use super::{Page, Play, Way};
use crate::app::devices::DeviceId;
use crate::app::prelude::*;
use crate::app::screens::{options, scenery, servers};
use crate::app::ui::ToastPlace;
use crate::session::{Party, Phase, Playlist, Request};

/// A match from the command line shows its card for this long, and then starts by itself.
const GLANCE_SECONDS: f32 = 2.0;

impl Play {
    pub(super) fn draw_page(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let (phase, party) = (self.phase(), self.party().cloned());
        match (&self.page, party) {
            (Page::Results { .. }, _) => return self.results(ui, app),
            (Page::Finale(_), _) => return self.finale(ui, app),
            _ if self.failure.is_some() || phase.is_ending() => {
                return self.after_session(ui, app);
            }
            (_, None) => self.connect(ui),
            _ if self.is_connecting() => self.connect(ui),
            (Page::Match(_), _) => {
                ui.part("match");
                self.draw_match(ui);
                return self.over_match(ui, app);
            }
            (Page::Interlude(_), Some(party)) => self.interlude(ui, &party),
            (Page::Party, Some(party)) if !self.starts_unasked(&party) => {
                self.gather(ui, app, &party)
            }
            (_, Some(party)) => self.get_ready(ui, app, &party),
        }
        if self.phase() == Phase::Over {
            Go::Back
        } else {
            Go::Stay
        }
    }

    fn starts_unasked(&self, party: &Party) -> bool {
        let has_enough = |players| party.players.len() >= players;
        self.plan.starts_with.is_some_and(has_enough)
            && party.setup().is_ok()
            && !self.presenter.seating.awaits_phone()
    }

    fn connect(&mut self, ui: &mut Ui) {
        if connecting::draw(ui, self.session.status().awaited, &self.share) {
            self.leave();
        }
    }

    fn gather(&mut self, ui: &mut Ui, app: &mut App, party: &Party) {
        app.toast_place = ToastPlace::OverHeading;
        let mut context = Context {
            status: self.session.status(),
            party,
            seating: &mut self.presenter.seating,
            share: &mut self.share,
            is_ready: self.readiness.is_wanted(),
            requests: Vec::new(),
        };
        let choice = self.party_page.frame(ui, app, &mut context);
        let requests = context.requests;
        if (self.phone_board).frame(ui, app, party, &self.presenter.seating) {
            self.turn_phones_off(party, app);
        }
        requests
            .into_iter()
            .for_each(|request| self.request(request));
        match choice {
            Some(Choice::Play) if self.readiness.is_wanted() => self.readiness.want(false),
            Some(Choice::Play) if party.night.is_some() => {
                (self.page, self.is_brisk) = (Page::Interlude(Default::default()), true);
            }
            // They have just played this very match, and know its controls.
            Some(Choice::Play)
                if self.readiness.is_rematch() && !self.presenter.seating.lacks_device() =>
            {
                ui.sound.play(Sfx::UI_READY);
                self.readiness.want(true);
            }
            Some(Choice::Play) => self.page = Page::Ready(Box::default()),
            Some(Choice::Invite) => self.open_room(app, party),
            Some(Choice::Phones) => self.phone_board.open(app),
            Some(Choice::Chat) => self.overlay.open_chat(),
            Some(Choice::Leave) => self.leave(),
            None => {}
        }
    }

    /// Opens the room that failed once more, or else the menus' usual one.
    fn open_room(&mut self, app: &mut App, party: &Party) {
        if !matches!(self.way, Some(Way::Host(..) | Way::Invite(_))) {
            self.plan.options = servers::options(app);
            self.way = Some(Way::Host(
                servers::hosting(&app.settings),
                party.playlist.clone(),
            ));
        }
        self.share = super::SharePanel::new(self.way.as_ref(), &self.plan.options);
        if let Some(room) = self
            .way
            .as_ref()
            .and_then(|way| way.room(&self.plan.options))
        {
            self.session.open(room);
        }
    }

    fn get_ready(&mut self, ui: &mut Ui, app: &mut App, party: &Party) {
        if matches!(self.page, Page::Party) {
            self.page = Page::Ready(Box::<ReadyCard>::default());
        }
        let (Page::Ready(card), Ok(setup)) = (&mut self.page, party.setup()) else {
            self.page = Page::Party;
            return self.gather(ui, app, party);
        };
        // The tap that opened the card came before the presenter was listening.
        if ui.is_touched() {
            self.presenter.seating.switch_to_device(DeviceId::Touch);
        }
        app.toast_place = ToastPlace::OverHeading;
        card.follow(party, &setup, &self.presenter, app);
        let leaves = card.frame(ui, app, &self.presenter, party) == Some(ready::Leave);
        let is_unasked = self.plan.starts_with.is_some() && ui.age() > GLANCE_SECONDS;
        self.is_brisk &= !card.has_been_tried();
        // Someone who is new to the game reads its card for as long as they like.
        let goes_on = party.night.is_some() && self.is_brisk && self.presenter.newcomers.is_empty();
        if goes_on {
            scenery::time_left(&mut ui.canvas, 1.0 - card.age_s() / CARD_SECONDS);
        }
        if is_unasked || (goes_on && card.age_s() >= CARD_SECONDS) {
            card.ready_everyone();
        }
        let seating = &self.presenter.seating;
        self.readiness
            .want(!leaves && card.is_ready(seating) && !seating.lacks_device());
        super::news::draw_banner(&mut ui.canvas, self.session.status());
        if leaves {
            (self.page, self.plan.starts_with) = (Page::Party, None);
        }
    }

    pub(super) fn draw_match(&mut self, ui: &mut Ui) {
        let is_frozen = matches!(self.phase(), Phase::Paused | Phase::Interrupted { .. });
        ui.sound
            .tune(self.presenter.game().map_or(Tune::Fair, Tune::Game));
        if let Some(scene) = self.session.scene() {
            self.presenter
                .update(scene, if is_frozen { 0.0 } else { ui.dt() }, &ui.sound);
        }
        ui.canvas.wide(|canvas| self.presenter.draw(canvas));
    }

    /// A result that everyone has stays up, whatever becomes of the links afterwards.
    fn results(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if let Some(failure) = self.failure.take() {
            app.toast(failure.heading);
        }
        let is_over = self.phase().is_ending();
        let swapped = self.swapped().filter(|_| !is_over);
        let is_night = self.played_night();
        let has_finale = matches!(self.page, Page::Results { then: Some(_), .. });
        let goes_on = is_night && self.is_brisk && (has_finale || !is_over);
        let onward = if is_over && !has_finale {
            tr!("play-leave")
        } else {
            tr!("play-continue")
        };
        let other = swapped.as_ref().map(|_| tr!("play-swap"));
        let other = other.or(goes_on.then(|| tr!("night-wait")));
        let labels: Vec<_> = [onward].into_iter().chain(other).collect();
        match &mut self.page {
            Page::Results {
                last_frame_s: left_s @ Some(_),
                ..
            } => {
                *left_s = left_s.map(|it| it - ui.dt()).filter(|&it| it > 0.0);
                self.draw_match(ui);
                ui.flush();
            }
            Page::Results { results, then, .. } => {
                let mut pressed = results.frame(ui, &labels);
                if goes_on {
                    let left = 1.0 - results.age_s() / RESULTS_SECONDS;
                    scenery::time_left(&mut ui.canvas, left);
                    pressed = pressed
                        .or(ui.back().then_some(1))
                        .or((left <= 0.0).then_some(0));
                }
                match (pressed, swapped) {
                    (None, _) => {}
                    (Some(1), Some(playlist)) => {
                        self.request(Request::Propose(playlist));
                        self.page = Page::Ready(Box::default());
                    }
                    (Some(1), None) => {
                        // The button that is left comes to lie under the pointer.
                        ui.ignore_double_click();
                        self.is_brisk = false;
                    }
                    (Some(_), _) => {
                        self.page = match then.take() {
                            Some(finale) => Page::Finale(finale),
                            None if is_over => return Go::Back,
                            None if is_night => Page::Interlude(Default::default()),
                            None => Page::Party,
                        }
                    }
                }
            }
            _ => {}
        }
        Go::Stay
    }

    /// The host's single match, with the roles swapped.
    fn swapped(&self) -> Option<Playlist> {
        let playlist = self
            .chosen
            .as_ref()
            .filter(|it| it.setups().len() == 1 && !self.played_night())?;
        let setup = options::swapped(&playlist.setups()[0], self.party()?.players.len())?;
        Some(Playlist::single(setup).with_frame_limit(Some(playlist.frame_limit())))
    }

    fn after_session(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.part("ended");
        ui.canvas.backdrop("fair/menu");
        let is_over = self.phase() == Phase::Over;
        match self
            .failure
            .as_ref()
            .map(|failure| failure.explain(ui, app))
        {
            Some(Some(Answer::Retry(way))) => Go::replace(Self::new(way, self.plan.clone(), app)),
            Some(Some(Answer::Back)) => Go::Back,
            None if is_over => Go::Back,
            _ => Go::Stay,
        }
    }
}
