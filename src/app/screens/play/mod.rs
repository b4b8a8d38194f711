//! The screen of a party, local or online, from its gathering to its end. It runs the session, and
//! shows one [`Page`] at a time.

pub mod connecting;
mod controls;
mod gauges;
mod newcomers;
mod news;
pub mod night;
mod notices;
#[cfg(test)]
mod online_tests;
mod overlay;
mod pages;
pub mod party;
mod pause;
mod pause_button;
pub mod phone_board;
mod phones;
mod plan;
mod readiness;
mod ready;
pub mod records;
pub mod share;
#[cfg(test)]
mod tests;

pub use news::News;
pub use plan::{Plan, Way};

use super::night::{Finale, Interlude};
use super::results::Results;
use crate::app::devices::DeviceEvent;
use crate::app::games::{Presenter, outfit_of};
use crate::app::prelude::*;
use crate::app::shell::Report;
use crate::net::{self, Options};
use crate::session::{
    Notice, Party, Phase, Playlist, Request, Role, ServedSession, Session, Ticket,
};
use connecting::Failure;
use overlay::Overlay;
use party::PartyPage;
use phone_board::PhoneBoard;
use readiness::Readiness;
use ready::ReadyCard;
use records::NewHats;
use share::SharePanel;

/// What the screen shows of a party.
enum Page {
    Party,
    /// A night's table and wheel.
    Interlude(Interlude),
    Ready(Box<ReadyCard>),
    Match(pause::Menu),
    /// The match's last frame for `linger_s` more seconds, and then its results.
    Results {
        results: Box<Results>,
        linger_s: f32,
        /// What follows, if this match has ended a night.
        then: Option<Box<Finale>>,
    },
    Finale(Box<Finale>),
}

/// Runs a session to its end.
pub struct Play {
    session: ServedSession,
    /// `None` for a party that was rejoined by its ticket.
    way: Option<Way>,
    plan: Plan,
    presenter: Presenter,
    page: Page,
    party_page: PartyPage,
    share: SharePanel,
    phone_board: PhoneBoard,
    readiness: Readiness,
    news: News,
    new_hats: NewHats,
    overlay: Overlay,
    /// Whether a night's pages go on by themselves: until someone asks for longer.
    is_brisk: bool,
    /// Of the controls in the pause menu.
    controls_scroll: Scroll,
    /// The host's choice, before it is fitted to how the people here sit.
    chosen: Option<Playlist>,
    /// Why the session ends, if it ends badly.
    failure: Option<Failure>,
}

impl Play {
    /// Starts the party at once.
    pub fn new(way: Way, plan: Plan, app: &App) -> Self {
        Self::of(plan.start(&way, app), Some(way), plan, app)
    }

    /// Goes back to the party of a ticket. Its people come with it.
    pub fn rejoin(ticket: Ticket, plan: Plan, app: &App) -> Self {
        let session = Session::rejoin(ticket, net::reenter, plan.profile(app));
        Self::of(session, None, plan, app)
    }

    /// The same, for the menus.
    pub fn back_to(ticket: Ticket, app: &App) -> Self {
        Self::rejoin(ticket, Plan::new(Vec::new(), Options::default()), app)
    }

    fn of(session: Session, way: Option<Way>, plan: Plan, app: &App) -> Self {
        let mut session = ServedSession::new(session);
        if app.has_real_clock {
            session.serve_in_background();
        }
        Self {
            session,
            presenter: Presenter::new(plan.seating.clone(), &app.settings),
            page: Page::Party,
            party_page: PartyPage::default(),
            share: SharePanel::new(way.as_ref(), &plan.options),
            phone_board: PhoneBoard::default(),
            readiness: Readiness::default(),
            news: News::default(),
            new_hats: NewHats::default(),
            overlay: Overlay::default(),
            is_brisk: true,
            controls_scroll: Scroll::default(),
            chosen: None,
            failure: None,
            way,
            plan,
        }
    }

    fn phase(&self) -> Phase {
        self.session.status().phase
    }

    fn role(&self) -> Role {
        self.session.status().role
    }

    fn party(&self) -> Option<&Party> {
        self.session.status().party.as_ref()
    }

    fn is_host(&self) -> bool {
        matches!(self.role(), Role::Local | Role::Host)
    }

    /// Whether anyone in the party is at another machine.
    fn has_company(&self) -> bool {
        (self.party()).is_some_and(|party| party.everyone().any(|player| !player.is_here))
    }

    /// Whether the command line's errand is done.
    fn is_played_out(&self) -> bool {
        let is_last = match &self.page {
            Page::Results { then, .. } if self.played_night() => then.is_some(),
            Page::Results { results, .. } => results.is_last(),
            page => matches!(page, Page::Finale(_)),
        };
        self.plan.quits_at_end && is_last
    }

    /// Keeps the session going, whatever is on screen.
    fn poll(&mut self, app: &mut App, is_listening: bool) {
        let is_playing = matches!(self.phase(), Phase::Playing { .. });
        self.presenter.follow(&app.settings);
        let lost_device = self.presenter.seating.follow_devices(&app.devices);
        if let Some(party) = &self.session.status().party {
            self.presenter.newcomers = newcomers::among(&self.presenter.seating, party, app);
        }
        if matches!(self.page, Page::Ready(_) | Page::Match(_)) {
            let is_live = is_playing && matches!(self.page, Page::Match(pause::Menu::Closed));
            self.presenter.listen(&app.devices, is_listening && is_live);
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
        while let Some(notice) = self.session.notice() {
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
    fn pause_unseen(&mut self) {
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
        self.presenter.seating.follow(&party);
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

    /// Whether the page on show is about the next match, and not the last.
    fn is_before_match(&self) -> bool {
        matches!(self.page, Page::Party | Page::Interlude(_) | Page::Ready(_))
    }

    /// The party whose slots the page on show is about.
    fn shown_party(&self) -> Option<&Party> {
        let is_after = matches!(self.page, Page::Results { .. } | Page::Finale(_));
        (self.presenter.party().filter(|_| is_after)).or(self.party())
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

    fn request(&mut self, request: Request) {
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

    fn leave(&mut self) {
        self.session.request(Request::Leave);
        self.page = Page::Party;
    }

    fn is_connecting(&self) -> bool {
        self.phase() == Phase::Connecting || self.party().is_none()
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match (&self.page, self.phase()) {
            (Page::Results { linger_s, .. }, _) if *linger_s > 0.0 => "match",
            (Page::Results { results, .. }, _) => results.name(),
            (Page::Finale(finale), _) => finale.name(),
            _ if self.failure.is_some() && self.party().is_none() => "not-connected",
            _ if self.failure.is_some() => "ended",
            (_, Phase::Leaving | Phase::Over) => "ended",
            _ if self.party().is_none() => self.share.screen().unwrap_or("connecting"),
            (_, Phase::Connecting) => "connecting",
            (Page::Interlude(_), _) => "night",
            (Page::Ready(_), _) => "controls",
            (Page::Match(_), Phase::Paused) => "pause",
            (Page::Match(pause::Menu::Closed), _) => "match",
            (Page::Match(_), _) => "match-menu",
            (Page::Party, _) if self.share.has_failed() => "not-connected",
            (Page::Party, _) if self.role() == Role::Local => "seats",
            (Page::Party, _) if self.has_company() => "party",
            (Page::Party, _) => self.share.screen().unwrap_or("connecting"),
        }
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        // The press that pauses is not also the match's.
        self.poll(app, !pause_button::is_asked(ui, app));
        let has_ended = self.phase() == Phase::Over || self.share.has_failed();
        if self.is_played_out() || (self.plan.quits_at_end && has_ended) {
            return Go::Quit;
        }
        if let Some(party) = self.shown_party() {
            (ui.canvas).dress(party.players.iter().map(|player| outfit_of(party, player)));
        }
        let go = self.draw_page(ui, app);
        // The crown would give the night's winner away.
        let shows_hats = match &self.page {
            Page::Results { linger_s, then, .. } => *linger_s <= 0.0 && then.is_none(),
            Page::Finale(finale) => finale.has_told_winner(),
            page => matches!(page, Page::Interlude(_)),
        };
        if shows_hats {
            self.new_hats.frame(ui);
        }
        if self.failure.is_none() {
            let is_in_match = matches!(self.page, Page::Match(_));
            self.overlay.frame(ui, app, &mut self.session, is_in_match);
        }
        self.fill_phones(app, true);
        go
    }

    fn covered(&mut self, app: &mut App) {
        let was_paused = self.phase() == Phase::Paused;
        self.poll(app, false);
        self.fill_phones(app, false);
        if was_paused && self.phase() != Phase::Paused {
            app.sound.play(Sfx::UiReady);
            app.toast(tr!("pause-rival-resumed"));
        }
    }

    fn hidden(&mut self, app: &mut App) {
        self.pause_unseen();
        if matches!(self.page, Page::Match(_)) && self.has_company() {
            self.session.serve(app.now);
        } else {
            self.poll(app, false);
        }
    }

    fn close(&mut self, app: &mut App) -> bool {
        // A page can't tell its closing from a reload, after which it comes back. So the session
        // goes down with the page, since even dropping it would give up its place in the room.
        if net::IN_PAGE {
            return false;
        }
        self.session.request(Request::Leave);
        self.poll(app, false);
        self.phase() == Phase::Over
    }
}
