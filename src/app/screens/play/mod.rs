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
mod polling;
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
use crate::app::games::{Presenter, outfit_of};
use crate::app::prelude::*;
use crate::net::{self, Options};
use crate::session::{Party, Phase, Playlist, RejoinTicket, Request, Role, ServedSession, Session};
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
    Results {
        results: Box<Results>,
        /// Until they come up, the seconds for which the match's last frame stays.
        last_frame_s: Option<f32>,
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
    pub fn rejoin(ticket: RejoinTicket, plan: Plan, app: &App) -> Self {
        let session = Session::rejoin(ticket, net::reenter, plan.profile(app));
        Self::of(session, None, plan, app)
    }

    /// The same, for the menus.
    pub fn back_to(ticket: RejoinTicket, app: &App) -> Self {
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
        self.role().is_host()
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

    /// Whether the page on show is about the next match, and not the last.
    fn is_before_match(&self) -> bool {
        matches!(self.page, Page::Party | Page::Interlude(_) | Page::Ready(_))
    }

    /// The party whose slots the page on show is about.
    fn shown_party(&self) -> Option<&Party> {
        let is_after = matches!(self.page, Page::Results { .. } | Page::Finale(_));
        (self.presenter.party().filter(|_| is_after)).or(self.party())
    }

    fn is_connecting(&self) -> bool {
        self.phase() == Phase::Connecting || self.party().is_none()
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match (&self.page, self.phase()) {
            (
                Page::Results {
                    last_frame_s: Some(_),
                    ..
                },
                _,
            ) => "match",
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
            Page::Results {
                last_frame_s, then, ..
            } => last_frame_s.is_none() && then.is_none(),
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

    fn needs_every_frame(&self) -> bool {
        // A page has no thread for the network, so its frames serve that too.
        let serves_network = net::IN_PAGE && self.role() != Role::Local;
        let shows_practice = matches!(self.page, Page::Ready(_));
        serves_network || shows_practice || matches!(self.phase(), Phase::Playing { .. })
    }

    fn covered(&mut self, app: &mut App) {
        let was_paused = self.phase() == Phase::Paused;
        self.poll(app, false);
        self.fill_phones(app, false);
        if was_paused && self.phase() != Phase::Paused {
            app.sound.play(Sfx::UI_READY);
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
