//! The party page, local and online alike: who is in, what they play, and how friends get in.

mod editor;
mod game_panel;
pub(super) mod joining;
pub(super) mod labels;
mod layout;
mod regulars;
mod tile;
mod tiles;

use super::share::{ShareAction, SharePanel};
use super::{news, phone_board};
use crate::app::devices::Seating;
use crate::app::games::name_of;
use crate::app::prelude::*;
use crate::app::screens::net_words;
use crate::net;
use crate::session::{self, MemberId, Party, Request, Role, Status};
use editor::Editor;
use layout::{Foot, Panels};

/// What the page shows, and what it asks of the session.
pub struct Context<'a> {
    /// The session's.
    pub status: &'a Status,
    /// The party in it.
    pub party: &'a Party,
    /// The devices of the people here.
    pub seating: &'a mut Seating,
    /// The room.
    pub share: &'a mut SharePanel,
    /// Whether this machine has asked for the next match.
    pub is_ready: bool,
    /// Filled in during the frame.
    pub requests: Vec<Request>,
}

impl Context<'_> {
    fn is_host(&self) -> bool {
        self.status.role.is_host()
    }

    /// Whether a night is under way, and this machine keeps it.
    fn is_hosting_night(&self) -> bool {
        self.is_host() && self.party.night.is_some() && self.party.leg > 0
    }

    /// A page can't open a port.
    fn takes_phones(&self) -> bool {
        self.status.role != Role::Spectator && !net::IN_PAGE
    }

    fn has_company(&self) -> bool {
        self.party.everyone().any(|player| !player.is_here)
    }
}

/// What leads away from the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// On to the next match, or if this machine is ready for it, not yet after all.
    Play,
    /// Open a room.
    Invite,
    /// Show phones the way in.
    Phones,
    /// Open the chat.
    Chat,
    /// Leave the party on purpose.
    Leave,
}

enum Dialog {
    Editing(Box<Editor>),
    Removing(MemberId, Phrase),
    Leaving,
}

/// The page between matches.
#[derive(Default)]
pub struct PartyPage {
    /// A heading and an explanation, until they have been read.
    pub message: Option<(Phrase, Phrase)>,
    dialog: Option<Dialog>,
    options: Scroll,
    /// Upright, the panels scroll as one.
    panels: Scroll,
    /// The first of the people to pick that shows.
    first_regular: usize,
}

impl PartyPage {
    /// Draws the page, and gives what was chosen on it.
    pub fn frame(&mut self, ui: &mut Ui, app: &mut App, context: &mut Context) -> Option<Choice> {
        ui.sound.tune(Tune::Fair);
        ui.part("party");
        let plays = context.status.role != Role::Spectator;
        if let Some((source, Mouse(MouseButton::Left))) = ui.press() {
            joining::follow_pointer(context, source);
        }
        if let Some((source, control)) = ui.press().filter(|_| plays)
            && joining::by_press(context, source, control)
        {
            ui.swallow();
            ui.sound.play(Sfx::UI_JOIN);
        }
        let leaves = ui.page(tr!("party-title"));
        ui.prefer_next();
        let mut page = ui.upright_page();
        let foot = page.as_mut().map(|page| page.cut_bottom(76.0, 28.0));
        let mut choice = play_button(ui, foot, context).then_some(Choice::Play);
        if !(plays && context.has_company()) {
            ui.skip(1);
        } else if ui.button(
            ui.corner(Rect::new(1092.0, 26.0, 160.0, 56.0)),
            tr!("chat-title"),
        ) {
            choice = Some(Choice::Chat);
        }
        let has_regulars = !regulars::absent(app, context).is_empty();
        let on_panels = match page {
            Some(page) => {
                let height = Panels::upright(page, context, has_regulars).height();
                let mut scroll = self.panels;
                let choice = ui.scrolled(page, height, &mut scroll, |ui, all| {
                    self.draw_panels(
                        ui,
                        app,
                        context,
                        Panels::upright(all, context, has_regulars),
                    )
                });
                self.panels = scroll;
                choice
            }
            None => self.draw_panels(ui, app, context, Panels::wide(has_regulars)),
        };
        choice = on_panels.or(choice);
        news::draw_banner(&mut ui.canvas, context.status);

        // A slip of the finger must not cost a party, or a cup or night that is under way.
        if leaves && ((plays && context.has_company()) || context.party.leg > 0) {
            self.dialog = Some(Dialog::Leaving);
        } else if leaves {
            choice = Some(Choice::Leave);
        }
        choice.or(self.show_dialog(ui, app, context))
    }

    fn draw_panels(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        context: &mut Context,
        panels: Panels,
    ) -> Option<Choice> {
        let mut choice = None;
        match context.share.frame(ui, app, panels.share, context.status) {
            Some(ShareAction::OpenRoom) => choice = Some(Choice::Invite),
            Some(ShareAction::Ask(request)) => context.requests.push(request),
            None => {}
        }
        if let Some(player) = tiles::frame(ui, app, panels.tiles, context) {
            self.open_player(player, context);
        }
        game_panel::frame(ui, app, panels.game, context, &mut self.options);
        if context.takes_phones() && phone_board::button(ui, panels.phones) {
            choice = Some(Choice::Phones);
        }
        // Last, so that no other widget loses the focus as they come and go.
        regulars::frame(ui, app, panels.regulars, context, &mut self.first_regular);
        choice
    }

    fn open_player(&mut self, player: &session::Player, context: &Context) {
        self.dialog = Some(if player.is_here {
            Dialog::Editing(Box::new(Editor::new(context, player)))
        } else {
            Dialog::Removing(player.member, name_of(context.party, player))
        });
    }

    fn show_dialog(&mut self, ui: &mut Ui, app: &mut App, context: &mut Context) -> Option<Choice> {
        let (is_done, choice) = match &mut self.dialog {
            Some(Dialog::Editing(editor)) => (editor.frame(ui, app, context), None),
            Some(Dialog::Removing(member, name)) => {
                let about = tr!("party-remove-about", name = &*name);
                let answer = ui.confirm(tr!("party-remove-title"), about, tr!("party-remove"));
                context
                    .requests
                    .extend((answer == Some(true)).then_some(Request::Remove(*member)));
                (answer.is_some(), None)
            }
            Some(Dialog::Leaving) if context.is_hosting_night() => {
                let about = match context.has_company() {
                    true => tr!("night-leave-host"),
                    false => tr!("night-leave-about"),
                };
                let buttons = [tr!("night-leave"), tr!("night-end"), tr!("ui-cancel")];
                let answer = ui.dialog(tr!("play-leave-title"), about, &buttons);
                (context.requests).extend((answer == Some(1)).then_some(Request::EndNight));
                (
                    answer.is_some(),
                    (answer == Some(0)).then_some(Choice::Leave),
                )
            }
            Some(Dialog::Leaving) => {
                let about = match context.status.role {
                    Role::Guest | Role::Spectator => tr!("play-leave-guest"),
                    _ if context.has_company() => tr!("play-leave-host"),
                    _ => tr!("play-leave-about"),
                };
                let answer = ui.confirm(tr!("play-leave-title"), about, tr!("play-leave"));
                (
                    answer.is_some(),
                    (answer == Some(true)).then_some(Choice::Leave),
                )
            }
            None if context.share.has_failed() => {
                return context.share.explain_failure(ui).then_some(Choice::Invite);
            }
            None => {
                self.message.take_if(|(heading, text)| {
                    ui.dialog(&*heading, &*text, &[tr!("ui-ok")]).is_some()
                });
                return None;
            }
        };
        self.dialog.take_if(|_| is_done);
        choice
    }
}

/// The button that goes on, or in its place why no match can start. True when it is chosen.
fn play_button(ui: &mut Ui, upright: Option<Rect>, context: &Context) -> bool {
    let (party, status) = (context.party, context.status);
    let obstacle = match party.setup() {
        _ if status.role == Role::Spectator => Some(tr!("party-spectator-waits")),
        Err(_) => Some(match (status.awaited, status.role) {
            (Some(awaited), _) => net_words::awaited(awaited),
            _ if !party.resting.is_empty() => tr!("party-too-few-devices"),
            (None, Role::Host) => tr!("party-too-few-online"),
            (None, _) => tr!("party-too-few"),
        }),
        Ok(_) => None,
    };
    let note =
        (status.awaited.map(net_words::awaited)).or(context.is_ready.then(|| tr!("play-waiting")));
    let foot = Foot::of(upright, note.is_some());
    if let Some(obstacle) = obstacle {
        // It keeps the focus, so that the button has it when it comes.
        ui.area(foot.button);
        ui.canvas.rounded(foot.sign, 18.0, INK.with_alpha(0.75));
        ui.canvas
            .text(obstacle, foot.sign.inset(6.0), Style::new(24.0).color(GOLD));
        return false;
    }
    if let Some(note) = note {
        ui.canvas
            .text(note, foot.note, Style::new(22.0).outlined().left());
    }
    let (label, color) = match party.leg {
        _ if context.is_ready => (tr!("party-not-yet"), PLUM),
        0 if party.last_night.is_some() => (tr!("night-another"), DEEP_GREEN),
        0 if party.is_complete() => (tr!("play-rematch"), DEEP_GREEN),
        0 => (tr!("party-play"), DEEP_GREEN),
        _ => (tr!("play-next"), DEEP_GREEN),
    };
    let is_chosen = ui.button_in(foot.button, label, color);
    if is_chosen {
        // It is about to mean the opposite.
        ui.ignore_double_click();
    }
    is_chosen
}
