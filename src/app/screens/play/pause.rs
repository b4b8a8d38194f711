//! The pause menu.

use super::{Page, Play, controls, news, pause_button};
use crate::app::prelude::*;
use crate::app::screens::manual::Manual;
use crate::app::screens::settings::SettingsScreen;
use crate::app::ui::ToastPlace;
use crate::session::{Phase, Request, Role};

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
            if phase == Phase::Paused || (pause_button::is_asked(ui, app) && !is_counting_in) {
                self.session.request(Request::Pause);
                menu = Menu::Main;
                ui.sound.play(Sfx::UI_PAUSE);
            }
        }
        let mut go = Go::Stay;
        if ui.canvas.is_upright() {
            app.toast_place = ToastPlace::OverHeading;
        }
        let next = match menu {
            Menu::Closed => {
                app.cursor = self.presenter.cursor();
                pause_button::draw(ui);
                draw_turn_hint(ui);
                let corner = self.presenter.view().and_then(|view| view.news_corner());
                // What holds play up has the corner first.
                let is_free = news::holdup(self.session.status()).is_none();
                if let Some(corner) = corner.filter(|_| is_free) {
                    app.toast_place = ToastPlace::Corner(corner);
                }
                let (status, seating) = (self.session.status(), &self.presenter.seating);
                self.news
                    .draw(&mut ui.canvas, status, seating, app.now, corner);
                Menu::Closed
            }
            Menu::Main => self.main_menu(ui, &mut go),
            Menu::Controls => ui.modal("controls", |ui| {
                ui.canvas.dim(0.75);
                let mut page = ui.canvas.frame().inset(22.0);
                let back = page.cut_bottom(BUTTON_HEIGHT, 24.0).center();
                let (room, back) = ui.canvas.pick(
                    (CARDS, centred((CENTRE.x, 660.0), 280.0, 64.0)),
                    (page, centred(back, 280.0, BUTTON_HEIGHT)),
                );
                if let Some(view) = self.presenter.view() {
                    controls::draw_cards(ui, view, room, &mut self.controls_scroll);
                }
                let leaves = ui.button(back, tr!("ui-back")) || ui.back();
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
        let lacks_device = self.presenter.seating.lacks_device();
        let goes_on = self.plays_online() && matches!(self.phase(), Phase::Playing { .. });
        let title = if goes_on {
            tr!("pause-requested")
        } else {
            tr!("pause-title")
        };
        let remark = match self.phase() {
            _ if lacks_device => self
                .party()
                .and_then(|it| news::missing(&self.presenter.seating, it, true)),
            Phase::Interrupted { .. } => news::holdup(self.session.status()),
            _ => goes_on.then(|| tr!("pause-goes-on")),
        };
        let has_chat = self.has_company() && self.role() != Role::Spectator;
        let rows = 4 + usize::from(has_chat);
        let height = ui.canvas.pick(86.0, 94.0) * rows as f32;
        let lacks_phone =
            (self.presenter.seating.lacking()).any(|(_, it)| it.kind() == DeviceKind::Phone);
        let board_height = height + if remark.is_some() { 196.0 } else { 116.0 };
        let (board, address) = board_and_address(&ui.canvas, board_height, lacks_phone);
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
            if let Some(address) = address {
                ui.canvas.panel(address, DUSK);
                (self.phone_board).draw_address(&mut ui.canvas, address.inset(22.0));
            }
            let mut next = Menu::Main;
            let color = if lacks_device { NIGHT } else { DEEP_GREEN };
            let resumes = ui.button_in(row(0), tr!("pause-resume"), color) || ui.back();
            if resumes && lacks_device {
                ui.sound.play(Sfx::UI_ERROR);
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

/// The menu's place, and beside or under it that of the way back in for a missing phone.
fn board_and_address(canvas: &Canvas, height: f32, lacks_phone: bool) -> (Rect, Option<Rect>) {
    if lacks_phone && canvas.is_upright() {
        let mut both = centred(CENTRE, 500.0, height + 280.0);
        return (both.cut_top(height, 14.0), Some(both));
    }
    let board = centred(CENTRE, 500.0, height);
    let beside = centred((board.right() + 190.0, CENTRE.y), 330.0, 380.0);
    (board, lacks_phone.then_some(beside))
}

/// Only a phone or a tablet can be turned.
fn draw_turn_hint(ui: &mut Ui) {
    if !(ui.canvas.is_upright() && ui.is_touched()) {
        return;
    }
    let canvas = &mut ui.canvas;
    let top = canvas.match_picture().bottom() + 40.0;
    let mut sign = Rect::new(CENTRE.x - 240.0, top, 480.0, 104.0);
    canvas.rounded(sign, 24.0, INK.with_alpha(0.8));
    let turn = (0.5 + canvas.sway(0.3, 0.0)).clamp(0.0, 1.0) * std::f32::consts::FRAC_PI_2;
    canvas.group(
        at(sign.cut_left(112.0, 0.0).center()).rotate(turn),
        |canvas| {
            canvas.rounded(
                centred(Vec2::ZERO, 42.0, 72.0),
                9.0,
                Paint::fill(SKY).outline(5.0, CREAM),
            );
            canvas.circle(vec2(0.0, 25.0), 3.5, CREAM);
        },
    );
    canvas.text(
        tr!("play-turn-phone"),
        sign.inset(10.0),
        Style::new(24.0).left(),
    );
}
