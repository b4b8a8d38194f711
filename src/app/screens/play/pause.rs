//! The pause button and menu.

use super::{Page, Play, controls, news};
use crate::app::prelude::*;
use crate::app::screens::manual::Manual;
use crate::app::screens::settings::SettingsScreen;
use crate::app::shell::ToastPlace;
use crate::app::ui::is_pause;
use crate::session::{Phase, Request, Role};

const BUTTON: Rect = Rect::new(1228.0, 668.0, 44.0, 44.0);
const CARDS: Rect = Rect::new(48.0, 60.0, 1184.0, 546.0);

/// The page of the pause menu that shows. Online it may be open while the match goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Closed,
    Main,
    Controls,
    Quitting,
}

impl Play {
    pub(super) fn over_match(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let (&Page::Match(mut menu), phase) = (&self.page, self.phase()) else {
            return Go::Stay;
        };
        let is_counting_in = matches!(phase, Phase::Resuming { .. });
        if is_counting_in {
            menu = Menu::Closed;
            self.overlay.close_chat();
        }
        if menu == Menu::Closed {
            // Presses during play are the match's, and the one that pauses must not also resume.
            ui.flush();
            if phase == Phase::Paused || (asks_for_pause(app) && !is_counting_in) {
                self.session.request(Request::Pause);
                menu = Menu::Main;
                ui.sound.play(Sfx::UiPause);
            }
        }
        let mut go = Go::Stay;
        let next = match menu {
            Menu::Closed => {
                app.cursor = self.presenter.cursor();
                draw_button(&mut ui.canvas);
                let corner = self.presenter.view().and_then(|view| view.news_corner());
                // What holds play up has the corner first.
                let is_free = news::holdup(self.session.status()).is_none();
                if let Some(corner) = corner.filter(|_| is_free) {
                    app.toast_place = ToastPlace::Corner(corner);
                }
                self.news
                    .draw(&mut ui.canvas, self.session.status(), app.now, corner);
                Menu::Closed
            }
            Menu::Main => self.main_menu(ui, &mut go),
            Menu::Controls => ui.modal("controls", |ui| {
                ui.canvas.dim(0.75);
                if let Some(view) = self.presenter.view() {
                    controls::draw_cards(&mut ui.canvas, view, CARDS);
                }
                let leaves =
                    ui.button(centred((CENTRE.x, 660.0), 280.0, 64.0), tr!("ui-back")) || ui.back();
                if leaves { Menu::Main } else { Menu::Controls }
            }),
            Menu::Quitting => self.ask_to_quit(ui),
        };
        ui.sound.duck(next != Menu::Closed);
        if let Page::Match(menu) = &mut self.page {
            *menu = next;
        }
        go
    }

    /// Whether someone here and someone elsewhere both have slots in the match.
    fn plays_online(&self) -> bool {
        let has = |is_here| {
            self.party()
                .is_some_and(|party| party.players.iter().any(|it| it.is_here == is_here))
        };
        has(true) && has(false)
    }

    fn ask_to_quit(&mut self, ui: &mut Ui) -> Menu {
        let is_duel = self.party().is_some_and(|party| party.players.len() == 2);
        let leave = (tr!("play-leave"), Request::Leave);
        let (text, offers) = match self.role() {
            Role::Spectator => {
                self.leave();
                return Menu::Closed;
            }
            _ if self.plays_online() && is_duel => (
                tr!("online-forfeit-about"),
                vec![(tr!("online-forfeit"), Request::Forfeit), leave],
            ),
            Role::Guest if self.plays_online() => (tr!("pause-quit-guest"), vec![leave]),
            Role::Guest => (tr!("play-leave-guest"), vec![leave]),
            _ if self.plays_online() => (tr!("play-leave-host"), vec![leave]),
            _ => (
                tr!("pause-quit-text"),
                vec![(tr!("pause-quit"), Request::Abandon)],
            ),
        };
        let labels = offers.iter().map(|(label, _)| label.clone());
        let labels: Vec<_> = labels.chain([tr!("ui-cancel")]).collect();
        let Some(choice) = ui.dialog(tr!("pause-quit-title"), text, &labels) else {
            return Menu::Quitting;
        };
        let Some((_, request)) = offers.into_iter().nth(choice) else {
            return Menu::Main;
        };
        self.session.request(request);
        Menu::Closed
    }

    fn main_menu(&mut self, ui: &mut Ui, go: &mut Go) -> Menu {
        let lacks_pad = self.presenter.seating.lacks_pad();
        let goes_on = self.plays_online() && matches!(self.phase(), Phase::Playing { .. });
        let title = if goes_on {
            tr!("pause-requested")
        } else {
            tr!("pause-title")
        };
        let remark = match self.phase() {
            _ if lacks_pad => Some(tr!("play-plug-pad")),
            Phase::Interrupted { .. } => news::holdup(self.session.status()),
            _ => goes_on.then(|| tr!("pause-goes-on")),
        };
        let has_chat = self.has_company() && self.role() != Role::Spectator;
        let rows = 4 + usize::from(has_chat);
        let height = 86.0 * rows as f32;
        let board = centred(
            CENTRE,
            500.0,
            height + if remark.is_some() { 196.0 } else { 116.0 },
        );
        let buttons = Rect::new(
            board.x + 40.0,
            board.bottom() - height - 16.0,
            420.0,
            height - 22.0,
        );
        let row = |index| buttons.row(index, rows, 22.0);
        ui.board("pause", board, title, |ui| {
            if let Some(remark) = remark {
                let room = Rect::new(board.x + 30.0, board.y + 88.0, board.w - 60.0, 84.0);
                ui.canvas.text(remark, room, Style::new(23.0));
            }
            let mut next = Menu::Main;
            let color = if lacks_pad { NIGHT } else { DEEP_GREEN };
            let resumes = ui.button_in(row(0), tr!("pause-resume"), color) || ui.back();
            if resumes && lacks_pad {
                ui.sound.play(Sfx::UiError);
            } else if resumes {
                self.session.request(Request::Resume);
                next = Menu::Closed;
            }
            if ui.button(row(1).column(0, 2, 22.0), tr!("pause-controls")) {
                next = Menu::Controls;
            }
            if ui.button(row(1).column(1, 2, 22.0), tr!("pause-rules"))
                && let Some(manual) = Manual::at_rules(&self.presenter)
            {
                *go = Go::push(manual);
            }
            if ui.button(row(2), tr!("settings-title")) {
                *go = Go::push(SettingsScreen::default());
            }
            if has_chat && ui.button(row(3), tr!("chat-title")) {
                self.overlay.open_chat();
            }
            if ui.button(row(rows - 1), tr!("pause-quit")) {
                next = Menu::Quitting;
            }
            next
        })
    }
}

/// Whether this frame has a press that pauses.
pub fn asks_for_pause(app: &App) -> bool {
    let on_button = |&point: &Vec2| BUTTON.inset(-6.0).contains(point);
    app.devices.clicked().iter().any(on_button) || app.devices.events().iter().any(is_pause)
}

fn draw_button(canvas: &mut Canvas) {
    canvas.circle(
        BUTTON.center(),
        BUTTON.w / 2.0,
        Paint::fill(PLUM).fade_to(DUSK).inked(),
    );
    for side in [-5.5, 5.5] {
        canvas.rounded(
            centred(BUTTON.center() + Vec2::X * side, 6.0, 18.0),
            2.0,
            CREAM,
        );
    }
}
