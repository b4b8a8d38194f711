//! The wait for the other side, and what went wrong if they never came.

mod sharing;

use super::contest::Contest;
use super::plan::{Plan, Way};
use super::poster::{self, RoomLink};
use super::words;
use crate::app::devices::{Seating, Sitter};
use crate::app::prelude::*;
use crate::app::screens::play::Play;
use crate::app::shell::Report;
use crate::net::NetError;
use crate::platform;
use crate::session::{BotStage, Notice, Request, Role, Session};

const BOARD: Rect = Rect::new(70.0, 120.0, 760.0, 470.0);
const SIDE: Rect = Rect::new(860.0, 120.0, 350.0, 470.0);
const STATUS: Vec2 = vec2(CENTRE.x, 648.0);

/// What there is to pass on to the other side.
pub(super) enum Shown {
    Nothing,
    Room {
        code: String,
        link: Option<RoomLink>,
    },
    Invite(String),
    Reply(String),
}

/// Opens or finds a room, and gives way to the match once the other side has answered.
pub struct Meeting {
    plan: Plan,
    session: Option<Box<dyn Session>>,
    /// Whether the plan has yet to be tried.
    is_fresh: bool,
    shown: Shown,
    /// Whether a long code works only on the LAN for now.
    lacks_brokers: bool,
    /// Why someone couldn't get into the host's room, until that has been read.
    warning: Option<NetError>,
    failure: Option<NetError>,
}

impl Meeting {
    /// Nothing is sent until the screen shows.
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            session: None,
            is_fresh: true,
            shown: Shown::Nothing,
            lacks_brokers: false,
            warning: None,
            failure: None,
        }
    }

    /// The screen at one moment, with no network behind it.
    pub(super) fn posed(plan: Plan, shown: Shown, failure: Option<NetError>) -> Self {
        Self {
            is_fresh: false,
            shown,
            failure,
            ..Self::new(plan)
        }
    }

    /// Takes what a waiting host is told.
    pub(super) fn warn(&mut self, warning: NetError) {
        match warning {
            NetError::BrokersUnreachable(_) => self.lacks_brokers = true,
            _ => self.warning = Some(warning),
        }
    }

    /// Gives the session once it has met the other side. Later notices are left for the match.
    fn listen(&mut self, ui: &Ui, app: &mut App) -> Option<Box<dyn Session>> {
        if std::mem::take(&mut self.is_fresh) {
            self.session = Some(self.plan.start(app));
        }
        let session = self.session.as_mut()?;
        for request in self
            .plan
            .requests
            .iter()
            .flat_map(|requests| requests.try_iter())
        {
            session.request(request);
        }
        session.poll(app.now, &mut BotStage::new([None; 2], 0));
        while let Some(notice) = self.session.as_mut()?.notice() {
            (app.report)(Report::Notice(&notice));
            match notice {
                Notice::RoomOpened { code, url } => {
                    self.shown = Shown::Room {
                        code,
                        link: url.map(RoomLink::new),
                    }
                }
                Notice::Warning(warning) => self.warn(warning),
                Notice::BrokersBack => self.lacks_brokers = false,
                Notice::Invite(text) => self.shown = Shown::Invite(text),
                Notice::Reply(text) => self.shown = Shown::Reply(text),
                Notice::BadReply(error) => app.toast(words::failure(&error).1),
                Notice::Failed(error) => {
                    ui.sound.play(Sfx::UiError);
                    self.failure = Some(error);
                }
                Notice::Met => return self.session.take(),
                _ => {}
            }
        }
        None
    }

    fn ask(&mut self, request: Request) {
        if let Some(session) = &mut self.session {
            session.request(request);
        }
    }

    /// Lets the host change what will be played while waiting.
    fn booth(&mut self, ui: &mut Ui, app: &App) {
        let (Way::Host(_, programme) | Way::Invite(programme)) = &mut self.plan.way else {
            return;
        };
        let mut contest = Contest::of(programme);
        ui.canvas.panel(SIDE, NIGHT);
        contest.draw_booth(
            &mut ui.canvas,
            Rect::new(SIDE.x + 16.0, SIDE.y + 20.0, SIDE.w - 32.0, 350.0),
        );
        if contest.choose(
            ui,
            Rect::new(SIDE.x + 18.0, SIDE.bottom() - 86.0, SIDE.w - 36.0, 62.0),
        ) {
            *programme = contest.programme(&app.settings);
            let proposal = Request::Propose(programme.clone());
            self.ask(proposal);
        }
    }

    fn explain(&mut self, ui: &mut Ui, error: &NetError) -> Go {
        let (title, advice) = words::failure(error);
        let (way, label) = match (error, &self.plan.way) {
            (
                NetError::RoomFull {
                    can_watch: true, ..
                },
                Way::Join(target),
            ) => (Way::Watch(target.clone()), tr!("online-watch")),
            (_, way) => (way.clone(), tr!("online-retry")),
        };
        match ui.dialog(title, advice, &[label, tr!("ui-back")]) {
            Some(0) => {
                *self = Self::new(Plan {
                    way,
                    ..self.plan.clone()
                })
            }
            Some(_) => return Go::Back,
            None => {}
        }
        Go::Stay
    }
}

impl Screen for Meeting {
    fn name(&self) -> &'static str {
        match (&self.failure, &self.shown) {
            (Some(_), _) => "not-connected",
            (None, Shown::Nothing) => "connecting",
            (None, Shown::Room { .. }) => "room",
            (None, Shown::Invite(_) | Shown::Reply(_)) => "invite",
        }
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        let met = self.listen(ui, app);
        ui.part(self.name());
        let title = match self.plan.way {
            _ if self.plan.is_invite() => tr!("online-invite"),
            Way::Host(..) => tr!("online-your-room"),
            _ => tr!("online-title"),
        };
        if ui.page(title) {
            return Go::Back;
        }
        if self.plan.quits_at_end && self.failure.is_some() {
            return Go::Quit;
        }
        if let Some(session) = met {
            ui.sound.play(Sfx::UiJoin);
            let here = self
                .plan
                .bot
                .map_or(Sitter::Person(ui.source()), Sitter::Bot);
            let seating = Seating(
                [
                    if session.role() == Role::Spectator {
                        Sitter::Away
                    } else {
                        here
                    },
                    Sitter::Away,
                ]
                .into(),
            );
            let play = Play::new(session, seating, &app.settings, platform::random_seed());
            return Go::replace(if self.plan.quits_at_end {
                play.unattended(true)
            } else {
                play
            });
        }
        let is_host = matches!(self.plan.way, Way::Host(..) | Way::Invite(_));
        let board = if is_host {
            BOARD
        } else {
            centred((CENTRE.x, BOARD.center().y), BOARD.w, BOARD.h)
        };
        match &self.shown {
            Shown::Room { code, link } if is_host => {
                ui.canvas.panel(board, DUSK);
                self.room(ui, app, code, link.as_ref());
            }
            Shown::Invite(text) | Shown::Reply(text) => {
                ui.canvas.panel(board, DUSK);
                if let Some(reply) = self.letter(ui, app, board, text) {
                    self.ask(Request::AcceptReply(reply));
                }
            }
            _ if self.failure.is_some() => {}
            _ => {
                ui.canvas
                    .icon("online/join", centred((CENTRE.x, 320.0), 340.0, 250.0));
                poster::waiting(
                    &mut ui.canvas,
                    vec2(CENTRE.x, 490.0),
                    tr!("online-connecting"),
                );
            }
        }
        if is_host && !matches!(self.shown, Shown::Nothing) {
            self.booth(ui, app);
            let status = match self.lacks_brokers {
                true if crate::net::IN_PAGE => tr!("online-no-brokers-in-page"),
                true => tr!("online-no-brokers"),
                false => tr!("online-waiting"),
            };
            poster::waiting(&mut ui.canvas, STATUS, status);
        }
        if let Some(warning) = self.warning.as_ref().filter(|_| self.failure.is_none()) {
            let (title, advice) = (tr!("online-guest-failed"), words::failure(warning).1);
            if ui
                .dialog(title, advice, &[tr!("online-keep-waiting")])
                .is_some()
            {
                self.warning = None;
            }
        }
        self.failure
            .clone()
            .map_or(Go::Stay, |error| self.explain(ui, &error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::rig::Rig;
    use crate::net::Options;

    #[test]
    fn a_full_room_is_named_as_such_and_offers_watching_only_if_it_can_be_watched() {
        for can_watch in [true, false] {
            let code = "BCDFGH".to_owned();
            let plan = Plan::new(Way::Join(code.parse().unwrap()), Options::default());
            let full = NetError::RoomFull { code, can_watch };
            assert_eq!(words::failure(&full).0, tr!("online-room-full-title"));
            let (mut rig, meeting) =
                Rig::watching(Meeting::posed(plan, Shown::Nothing, Some(full)));
            rig.wait(4);
            // One frame only: the next would start on the new plan.
            rig.devices().tap(Key(KeyCode::Enter));
            rig.wait(1);
            let meeting = meeting.borrow();
            assert!(meeting.is_fresh);
            assert_eq!(matches!(meeting.plan.way, Way::Watch(_)), can_watch);
        }
    }
}
