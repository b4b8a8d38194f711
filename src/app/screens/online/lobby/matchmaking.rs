//! Who is there, the chat, challenges and quick matches.

use super::layout::Layout;
use crate::app::prelude::*;
use crate::app::screens::chat::{Chat, Remark};
use crate::app::screens::game_choice::GameChoice;

use crate::net::lobby::{Action, Challenge, ChallengeState, ChatMessage, User, UserId, Visit};
use crate::platform;

/// What there is to see in a lobby.
pub struct LobbyView<'a> {
    pub me: UserId,
    pub connected: &'a [User],
    pub disconnected: &'a [User],
    pub chat: &'a [ChatMessage],
    pub incoming: Option<&'a Challenge>,
    pub outgoing: Option<&'a Challenge>,
    pub is_searching: bool,
    pub is_reachable: bool,
}

impl<'a> LobbyView<'a> {
    pub fn of(visit: &'a Visit) -> Self {
        Self {
            me: visit.me().id,
            connected: visit.connected(),
            disconnected: visit.disconnected(),
            chat: visit.chat(),
            incoming: visit.incoming().first(),
            outgoing: visit.outgoing(),
            is_searching: visit.is_searching(),
            is_reachable: visit.is_reachable(),
        }
    }
}

enum Dialog {
    /// With whether they can be challenged.
    Person(User, bool),
    Account,
    Deleting,
}

/// What a dialog's button does.
enum Offer {
    Ask(Action),
    ChangePassword,
    Delete,
}

#[derive(Default)]
pub struct Matchmaking {
    pub chat: Chat,
    game_choice: GameChoice,
    scroll: Scroll,
    shows_last_user: bool,
    dialog: Option<Dialog>,
    /// The newest challenge that has been answered here, which the server may not know yet.
    answered: Option<u64>,
    is_challenged: bool,
    /// Set when the player asks to change their password.
    pub wants_password_form: bool,
    heard: (Option<i64>, Option<u64>),
}

impl Matchmaking {
    pub fn frame(&mut self, ui: &mut Ui, sights: &LobbyView) -> Option<Action> {
        let heard = (
            sights.chat.last().map(|message| message.id),
            sights.incoming.map(|challenge| challenge.id),
        );
        if std::mem::replace(&mut self.heard, heard) != heard {
            ui.sound.play(Sfx::UI_CHAT);
        }
        let layout = Layout::of(ui);
        ui.canvas.panel(layout.people, DUSK);
        ui.canvas.panel(layout.talk, DUSK);
        let said = self
            .chat
            .entry(ui, layout.talk.inset(18.0))
            .map(Action::Say);
        let challenge = sights
            .incoming
            .filter(|challenge| self.answered != Some(challenge.id));
        self.is_challenged = challenge.is_some();
        // Each has two widgets, with places of their own so that the focus never passes between them.
        let asked = if let Some(challenge) = challenge {
            ui.skip(2);
            self.challenge(ui, &layout, challenge)
        } else {
            let asked = self.bar(ui, &layout, sights);
            ui.skip(2);
            asked
        };
        if ui.button(
            ui.corner(Rect::new(1080.0, 26.0, 170.0, 56.0)),
            tr!("lobby-account"),
        ) {
            self.dialog = Some(Dialog::Account);
        }
        self.people(ui, layout.people, sights);
        let remarks = sights.chat.iter().map(|message| Remark {
            name: Phrase::from(&message.name),
            text: message.text.clone(),
            is_ours: message.user == sights.me,
        });
        self.chat
            .history(ui, layout.talk.inset(18.0), &remarks.collect::<Vec<_>>());
        if asked.is_some() {
            // That button is about to mean something else.
            ui.ignore_double_click();
        }
        said.or(asked).or(self.show_dialog(ui))
    }

    /// Lets the player try again what has failed.
    pub fn give_back(&mut self, action: &Action) {
        match action {
            Action::Say(text) => self.chat.restore(text),
            Action::Accept(_) | Action::Decline(_) => self.answered = None,
            _ => {}
        }
    }

    pub fn awaits_answer(&self) -> bool {
        self.is_challenged
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Asks for the next page of whichever list has been scrolled to its end.
    pub fn fetch_more(&self, visit: &mut Visit) {
        if self.chat.shows_oldest {
            visit.want_older_chat();
        }
        if self.shows_last_user {
            visit.want_more_users();
        }
    }

    fn bar(&mut self, ui: &mut Ui, layout: &Layout, sights: &LobbyView) -> Option<Action> {
        self.game_choice.choose(ui, layout.game);
        let open = sights
            .outgoing
            .filter(|challenge| challenge.state == ChallengeState::Open);
        let (label, action) = match open {
            Some(challenge) => (tr!("lobby-cancel"), Action::Decline(challenge.id)),
            None if sights.is_searching => (tr!("lobby-cancel"), Action::CancelQuickMatch),
            None => (
                tr!("lobby-quick-match"),
                Action::QuickMatch(vec![self.game_choice.name().into()]),
            ),
        };
        let clicked = ui.button_in(layout.quick_match, label, DEEP_GREEN);
        let rival = sights
            .outgoing
            .map(|challenge| (challenge.state, challenge.to.name.clone()));
        let status = match rival {
            _ if !sights.is_reachable => tr!("lobby-reconnecting"),
            _ if sights.is_searching => tr!("lobby-searching"),
            Some((ChallengeState::Open, name)) => tr!("lobby-challenge-open", name = name),
            Some((ChallengeState::Declined, name)) => tr!("lobby-challenge-declined", name = name),
            Some((_, name)) => tr!("lobby-challenge-expired", name = name),
            None => tr!("lobby-hint"),
        };
        ui.canvas.text(
            status,
            layout.status,
            Style::new(23.0).outlined().left().elide(),
        );
        clicked.then_some(action)
    }

    fn people(&mut self, ui: &mut Ui, panel: Rect, sights: &LobbyView) {
        let heading = Rect::new(panel.x + 20.0, panel.y + 12.0, panel.w - 40.0, 44.0);
        ui.canvas.text(
            tr!("lobby-here", count = sights.connected.len()),
            heading,
            Style::title(28.0).one_line(),
        );
        let list = Rect::new(
            panel.x + 14.0,
            panel.y + 60.0,
            panel.w - 28.0,
            panel.h - 78.0,
        );
        let count = sights.connected.len() + sights.disconnected.len();
        let pitch = ui.canvas.pick(60.0, 74.0);
        ui.list(list, pitch, count, &mut self.scroll, |ui, index, row| {
            let here = sights.connected.get(index);
            let user = here.unwrap_or_else(|| &sights.disconnected[index - sights.connected.len()]);
            let response = ui.area(row);
            self.shows_last_user = row.overlaps(&list);
            if response.clicked {
                self.dialog = Some(if user.id == sights.me {
                    Dialog::Account
                } else {
                    Dialog::Person(user.clone(), here.is_some() && !user.busy)
                });
            }
            let (color, status) = match here {
                _ if user.id == sights.me => (GOLD, tr!("lobby-you")),
                _ if user.muted => (PLUM, tr!("lobby-muted")),
                Some(_) if user.busy => (ORANGE, tr!("lobby-busy")),
                Some(_) => (GREEN, tr!("lobby-free")),
                None => (PLUM, last_seen(user.last_seen)),
            };
            let canvas = &mut ui.canvas;
            let (status_width, status_size) = canvas.pick((122.0, 18.0), (170.0, 21.0));
            canvas.rounded(
                row,
                14.0,
                Paint::fill(mix(NIGHT, PLUM, 0.5 * response.lift))
                    .outline(3.0, if response.focused { GOLD } else { INK }),
            );
            canvas.circle(
                vec2(row.x + 24.0, row.center().y),
                10.0,
                Paint::fill(color).outline(3.0, INK),
            );
            let style = Style::new(22.0)
                .one_line()
                .elide()
                .color(if here.is_some() {
                    CREAM
                } else {
                    mix(CREAM, DUSK, 0.45)
                });
            canvas.text(
                &user.name,
                Rect::new(row.x + 44.0, row.y, row.w - 58.0 - status_width, row.h),
                style.left(),
            );
            let room = Rect::new(
                row.right() - 12.0 - status_width,
                row.y,
                status_width,
                row.h,
            );
            canvas.text(
                status,
                room,
                Style::new(status_size)
                    .color(mix(color, CREAM, 0.4))
                    .one_line()
                    .right(),
            );
        });
    }

    /// A challenge comes unasked, so it takes neither the focus nor the place of any button. Gives
    /// the answer.
    fn challenge(&mut self, ui: &mut Ui, layout: &Layout, challenge: &Challenge) -> Option<Action> {
        let glow = 0.2 + 0.15 * ui.canvas.sway(1.0, 0.0);
        ui.canvas.panel(layout.banner, mix(WOOD, ORANGE, glow));
        let [heading, words, accept, decline] = layout.challenge;
        ui.canvas.text(
            tr!("lobby-challenged-title"),
            heading,
            Style::title(32.0).one_line(),
        );
        let game = GameChoice::named(&challenge.game)
            .unwrap_or_default()
            .title();
        let name = challenge.from.name.clone();
        ui.canvas.text(
            tr!("lobby-challenged", name = name, game = game),
            words,
            Style::new(24.0).outlined().left().elide(),
        );
        let accepts = ui.button_in(accept, tr!("lobby-accept"), DEEP_GREEN);
        let declines = ui.button(decline, tr!("lobby-decline"));
        let answer = if accepts {
            Action::Accept
        } else if declines {
            Action::Decline
        } else {
            return None;
        };
        self.answered = Some(challenge.id);
        Some(answer(challenge.id))
    }

    fn show_dialog(&mut self, ui: &mut Ui) -> Option<Action> {
        let dialog = self.dialog.as_ref()?;
        let (title, body, offers) = match dialog {
            Dialog::Person(user, is_free) => {
                let game = self.game_choice.title();
                let challenge = (
                    tr!("lobby-challenge"),
                    Offer::Ask(Action::Challenge(user.id, self.game_choice.name().into())),
                );
                let mute = (
                    if user.muted {
                        tr!("lobby-unmute")
                    } else {
                        tr!("lobby-mute")
                    },
                    Offer::Ask(Action::Mute(user.id, !user.muted)),
                );
                let body = if *is_free {
                    tr!("lobby-person-free", name = user.name.clone(), game = game)
                } else {
                    tr!("lobby-person-away", name = user.name.clone())
                };
                (
                    tr!("lobby-person"),
                    body,
                    is_free
                        .then_some(challenge)
                        .into_iter()
                        .chain([mute])
                        .collect(),
                )
            }
            Dialog::Account => (
                tr!("lobby-account"),
                tr!("lobby-account-about"),
                vec![
                    (tr!("lobby-log-out"), Offer::Ask(Action::LogOut)),
                    (tr!("lobby-password"), Offer::ChangePassword),
                    (tr!("lobby-delete"), Offer::Delete),
                ],
            ),
            Dialog::Deleting => {
                let is_sure = ui.confirm(
                    tr!("lobby-delete-title"),
                    tr!("lobby-delete-about"),
                    tr!("lobby-delete"),
                )?;
                self.dialog = None;
                return is_sure.then_some(Action::DeleteAccount);
            }
        };
        let labels: Vec<_> = offers
            .iter()
            .map(|(label, _)| label.clone())
            .chain([tr!("ui-back")])
            .collect();
        let choice = ui.dialog(title, body, &labels)?;
        self.dialog = None;
        match offers.into_iter().nth(choice)?.1 {
            Offer::Ask(action) => return Some(action),
            Offer::ChangePassword => self.wants_password_form = true,
            Offer::Delete => self.dialog = Some(Dialog::Deleting),
        }
        None
    }
}

fn last_seen(unix_seconds: i64) -> Phrase {
    match (platform::unix_seconds()
        .cast_signed()
        .saturating_sub(unix_seconds)
        / 60)
        .max(1)
    {
        minutes @ ..60 => tr!("lobby-seen-minutes", count = minutes),
        minutes @ ..1440 => tr!("lobby-seen-hours", count = minutes / 60),
        minutes => tr!("lobby-seen-days", count = (minutes / 1440).min(999)),
    }
}
