//! What the screen makes of the session's notices.

use super::connecting::Failure;
use super::party::joining;
use super::{Page, Play, Way, newcomers, pause};
use crate::app::Report;
use crate::app::prelude::*;
use crate::app::screens::game_choice::GameChoice;
use crate::app::screens::net_words;
use crate::app::screens::results::{Results, Summary};
use crate::net::NetError;
use crate::replay::Ending;
use crate::session::{MatchResult, Notice, Phase, Request, Role};

/// The last frame of a match stays up this long, so that its final blow is seen.
const LINGER_SECONDS: f32 = 1.6;

impl Play {
    pub(super) fn hear(&mut self, notice: Notice, app: &mut App) {
        self.share.hear(&notice);
        self.overlay.hear(&notice, app);
        self.news.hear(&notice, app.now);
        match notice {
            Notice::Started { .. } => {
                (self.page, self.plan.starts_with) = (Page::Match(pause::Menu::Closed), None);
                (self.party_page, self.is_brisk) = (Default::default(), true);
                self.readiness.note_start(self.presenter.party());
            }
            Notice::Finished(result) => {
                let was_played = matches!(result.ending, Ending::Played | Ending::FrameLimit);
                if let Some(party) = self.presenter.party().filter(|_| was_played) {
                    newcomers::note_played(&self.presenter.seating, party, app);
                }
                self.show_results(&result, app);
                self.record_match(&result, app);
            }
            Notice::NightEnded(night) => {
                self.end_night(&night);
                self.record_night(&night, app);
            }
            Notice::Abandoned(error) => {
                (self.page, self.party_page.message) =
                    (Page::Party, Some(net_words::abandoned(&error)));
                app.sound.duck(false);
            }
            Notice::Proposed if !self.is_host() => {
                if let Some(party) = self.party() {
                    app.toast(tr!(
                        "online-proposed",
                        game = GameChoice::of(&party.playlist).title()
                    ));
                }
            }
            Notice::Arrived { .. } if self.is_host() && self.phase() == Phase::Gathering => {
                app.sound.play(Sfx::UI_JOIN);
                if let Some(request) = self.party().and_then(|party| joining::make_room(party, 0)) {
                    self.session.request(request);
                }
            }
            Notice::Admitted | Notice::Arrived { .. } | Notice::Resumed { .. } => {
                app.sound.play(Sfx::UI_JOIN)
            }
            Notice::Interrupted { .. } => app.sound.play(Sfx::UI_LEAVE),
            // The lobby's room is for one rival, and without them there is no party to go on with.
            Notice::RoomFailed(error) if self.is_paired() => {
                self.fail(error, app);
                self.session.request(Request::Leave);
            }
            Notice::Departed { .. } if self.is_paired() && !self.has_company() => {
                (app.report)(Report::Notice(&Notice::Failed(NetError::PeerLeft)));
                self.hear(Notice::RoomFailed(NetError::PeerLeft), app);
            }
            Notice::Departed { name } => {
                app.sound.play(Sfx::UI_LEAVE);
                // One with no name may be just a bot that has made way.
                if !name.is_empty() {
                    app.toast(tr!("party-departed", name = name));
                }
            }
            Notice::Warning(NetError::BrokersUnreachable(_)) => {}
            Notice::Warning(error) => {
                self.party_page.message = Some(net_words::guest_failed(&error));
            }
            Notice::BadReply(error) => app.toast(net_words::failure(&error).1),
            Notice::NotRecorded(cause) => app.toast(tr!("play-not-recorded", cause = cause)),
            Notice::NoTicket(cause) => app.toast(tr!("play-no-ticket", cause = cause)),
            Notice::Desync { report, .. } => {
                let goes_on = self.is_host()
                    && self
                        .presenter
                        .party()
                        .is_some_and(|it| it.players.len() > 2);
                if goes_on {
                    app.toast(tr!("online-guest-desync"));
                } else {
                    self.failure = Some(Failure::of_desync(report));
                }
            }
            Notice::RoomFailed(_) => app.sound.play(Sfx::UI_ERROR),
            Notice::Failed(error) => self.fail(error, app),
            _ => {}
        }
    }

    fn is_paired(&self) -> bool {
        matches!(self.way, Some(Way::Paired(..)))
    }

    fn fail(&mut self, error: NetError, app: &App) {
        app.sound.duck(false);
        app.sound.play(Sfx::UI_ERROR);
        // A way in that never led to a party can be tried again.
        let way = self.way.as_ref().filter(|_| self.party().is_none());
        let failure = Failure::new(&error, way, self.role() == Role::Spectator);
        self.failure.get_or_insert(failure);
    }

    fn show_results(&mut self, result: &MatchResult, app: &mut App) {
        // The view has yet to hear of the last steps, which its figures may count.
        if let Some(scene) = self.session.scene() {
            self.presenter.update(scene, 0.0, &app.sound);
        }
        app.sound.duck(false);
        let Some(summary) = self.summary(result) else {
            return self.page = Page::Party;
        };
        if let Ending::Forfeit(seat) = result.ending {
            app.toast(tr!("play-gave-up", name = &summary.names[seat.index()]));
        }
        self.page = Page::Results {
            results: Box::new(Results::new(summary)),
            last_frame_s: Some(LINGER_SECONDS),
            then: None,
        };
    }

    fn summary(&self, result: &MatchResult) -> Option<Summary> {
        let (view, party) = self.presenter.view().zip(self.presenter.party())?;
        let mut summary = Summary::of(view, result.clone());
        summary.here = self
            .presenter
            .seating
            .seated()
            .map(|(slot, _)| slot)
            .collect();
        if party.playlist.is_cup() {
            summary.games = party.playlist.setups().iter().map(Setup::game).collect();
            summary.earlier = party.results.iter().take(party.leg).cloned().collect();
        }
        Some(summary)
    }
}
