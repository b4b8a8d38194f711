//! Keeps the session going under whatever page is showing, and the devices in step with it.

use super::{Page, Play, newcomers, pause};
use crate::app::Report;
use crate::app::devices::DeviceEvent;
use crate::app::prelude::*;
use crate::session::{Notice, Phase, Playlist, Request, Role};

impl Play {
    /// Keeps the session going, whatever is on screen.
    pub(super) fn poll(&mut self, app: &mut App, is_listening: bool) {
        let is_playing = matches!(self.phase(), Phase::Playing { .. });
        self.presenter.update_bindings(&app.settings);
        let lost_device = self.presenter.seating.follow_devices(&app.devices);
        if let Some(party) = &self.session.status().party {
            self.presenter.newcomers = newcomers::among(&self.presenter.seating, party, app);
        }
        if matches!(self.page, Page::Ready(_) | Page::Match(_)) {
            let is_live = is_playing && matches!(self.page, Page::Match(pause::Menu::Closed));
            self.presenter
                .queue_presses(&app.devices, is_listening && is_live);
        }
        let is_blurred = app.devices.events().contains(&DeviceEvent::Blurred);
        if is_playing && (lost_device || self.presenter.seating.lacks_device()) {
            self.session.request(Request::Pause);
        } else if is_blurred {
            self.pause_unseen();
        }
        for request in self.plan.requests.iter().flat_map(|it| it.try_iter()) {
            self.session.request(request);
        }
        self.session.poll(app.now, &mut self.presenter);
        while let Some(notice) = self.session.next_notice() {
            // Every machine quits then, so another's leaving is no news.
            if !(self.is_played_out() && matches!(notice, Notice::Failed(_))) {
                (app.report)(Report::Notice(&notice));
                self.hear(notice, app);
            }
        }
        self.follow_party(app);
        self.seat_phones(app);
    }

    /// A match or a night that only the people here play in waits while they look away.
    pub(super) fn pause_unseen(&mut self) {
        if self.presenter.seating.seated().next().is_some() && !self.has_company() {
            match self.phase() {
                Phase::Playing { .. } => self.session.request(Request::Pause),
                Phase::Gathering => self.is_brisk = false,
                _ => {}
            }
        }
    }

    /// Between matches, keeps the seats, the playlist and readiness in step with the party.
    fn follow_party(&mut self, app: &mut App) {
        if matches!(self.page, Page::Match(_)) && self.phase() == Phase::Gathering {
            self.page = Page::Party;
            app.sound.duck(false);
        }
        let Some(party) = self.party().filter(|_| self.is_before_match()).cloned() else {
            return;
        };
        self.presenter.seating.assign_slots(&party);
        if self.role() == Role::Local {
            let people = party.present().into_iter().map(|it| it.person.clone());
            app.last_sofa = Some((people.collect(), self.presenter.seating.clone()));
        }
        if self.phase() != Phase::Gathering {
            return;
        }
        // A new playlist would end a cup that is under way.
        if self.is_host() && party.leg == 0 {
            let chosen = self
                .chosen
                .get_or_insert_with(|| party.playlist.clone())
                .clone();
            let fitted = self.fitted(&chosen);
            if fitted != party.playlist {
                return self.session.request(Request::Propose(fitted));
            }
        }
        if let Some(request) = self.readiness.follow(&party, app.now) {
            self.session.request(request);
        }
    }

    fn fitted(&self, playlist: &Playlist) -> Playlist {
        // In a night nobody changes places.
        if !self.presenter.seating.shares_desk() || playlist.terms().is_some() {
            return playlist.clone();
        }
        let mut setups = playlist.setups().to_vec();
        setups.iter_mut().for_each(games::share_desk);
        Playlist::new(setups).with_frame_limit(Some(playlist.frame_limit()))
    }

    pub(super) fn request(&mut self, request: Request) {
        let request = match request {
            Request::Propose(playlist) => {
                let fitted = self.fitted(&playlist);
                self.chosen = Some(playlist);
                Request::Propose(fitted)
            }
            other => other,
        };
        self.session.request(request);
    }

    pub(super) fn leave(&mut self) {
        self.session.request(Request::Leave);
        self.page = Page::Party;
    }
}
