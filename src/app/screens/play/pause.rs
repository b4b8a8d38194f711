//! What lies over a running match: the pause button and menu, and word of a rival's link.

use super::{Play, card, seconds};
use crate::app::prelude::*;
use crate::app::screens::settings::SettingsScreen;
use crate::app::ui::is_pause;
use crate::session::{Phase, Request, Role};

const BUTTON: Rect = Rect::new(1228.0, 668.0, 44.0, 44.0);

/// The page of the pause menu that shows. Online it may be open while the match goes on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Menu {
    #[default]
    Closed,
    Main,
    Controls,
    Quitting,
}

impl Menu {
    pub fn is_open(self) -> bool {
        self != Self::Closed
    }
}

impl Play {
    pub(super) fn over_match(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let phase = self.session.phase();
        let is_counting_in = matches!(phase, Phase::Resuming { .. });
        if is_counting_in {
            self.pause = Menu::Closed;
            self.companion.close_board();
            ui.sound.duck(false);
        }
        if !self.pause.is_open() {
            // Presses during play are the match's, and the one that pauses must not also resume.
            ui.flush();
            if phase == Phase::Paused || (asks_for_pause(app) && !is_counting_in) {
                self.session.request(Request::Pause);
                self.pause = Menu::Main;
                ui.sound.play(Sfx::UiPause);
            }
        }
        match self.pause {
            Menu::Closed => {
                app.cursor = self.presenter.cursor();
                draw_button(&mut ui.canvas);
                draw_news(&mut ui.canvas, phase, self.session.role());
            }
            Menu::Main => return self.main_menu(ui),
            Menu::Controls => ui.modal("controls", |ui| {
                ui.canvas.dim(0.75);
                card::draw_cards(&mut ui.canvas, &self.presenter);
                if ui.button(centred((CENTRE.x, 660.0), 280.0, 64.0), tr!("ui-back")) || ui.back() {
                    self.pause = Menu::Main;
                }
            }),
            Menu::Quitting if self.is_online_player() => self.ask_to_forfeit(ui),
            Menu::Quitting if self.session.role() == Role::Spectator => {
                ui.sound.duck(false);
                self.leave();
            }
            Menu::Quitting => match ui.dialog(
                tr!("pause-quit-title"),
                tr!("pause-quit-text"),
                &[tr!("pause-quit"), tr!("ui-cancel")],
            ) {
                Some(0) => {
                    ui.sound.duck(false);
                    self.leave();
                }
                Some(_) => self.pause = Menu::Main,
                None => {}
            },
        }
        Go::Stay
    }

    /// Online there are two ways out: to lose this match and stay, or to leave altogether.
    fn ask_to_forfeit(&mut self, ui: &mut Ui) {
        let buttons = [tr!("online-forfeit"), tr!("play-leave"), tr!("ui-cancel")];
        let Some(choice) = ui.dialog(
            tr!("pause-quit-title"),
            tr!("online-forfeit-about"),
            &buttons,
        ) else {
            return;
        };
        self.pause = [Menu::Closed, Menu::Closed, Menu::Main][choice];
        ui.sound.duck(self.pause.is_open());
        match choice {
            0 => self.session.request(Request::Forfeit),
            1 => self.leave(),
            _ => {}
        }
    }

    fn main_menu(&mut self, ui: &mut Ui) -> Go {
        ui.sound.duck(true);
        let without_pad = self.presenter.seating.seat_without_pad();
        let goes_on =
            self.is_online_player() && matches!(self.session.phase(), Phase::Playing { .. });
        let title = if goes_on {
            tr!("pause-requested")
        } else {
            tr!("pause-title")
        };
        let remark = match self.session.phase() {
            _ if without_pad.is_some() => Some(tr!("play-plug-pad")),
            Phase::Interrupted { left } => Some(tr!("pause-interrupted", seconds = seconds(left))),
            _ => goes_on.then(|| tr!("pause-goes-on")),
        };
        let rows = if self.is_online_player() { 5 } else { 4 };
        let height = 86.0 * rows as f32;
        let board = centred(
            CENTRE,
            460.0,
            height + if remark.is_some() { 196.0 } else { 116.0 },
        );
        ui.board("pause", board, title, |ui| {
            if let Some(remark) = remark {
                ui.canvas.text(
                    remark,
                    Rect::new(board.x + 30.0, board.y + 88.0, board.w - 60.0, 84.0),
                    Style::new(23.0),
                );
            }
            let row = |index| {
                Rect::new(
                    board.x + 50.0,
                    board.bottom() - height - 16.0,
                    360.0,
                    height - 22.0,
                )
                .row(index, rows, 22.0)
            };
            let color = if without_pad.is_some() {
                NIGHT
            } else {
                DEEP_GREEN
            };
            let resumes = ui.button_in(row(0), tr!("pause-resume"), color) || ui.back();
            if resumes && without_pad.is_some() {
                ui.sound.play(Sfx::UiError);
            } else if resumes {
                self.session.request(Request::Resume);
                self.pause = Menu::Closed;
                ui.sound.duck(false);
            }
            if ui.button(row(1), tr!("pause-controls")) {
                self.pause = Menu::Controls;
            }
            let opens_settings = ui.button(row(2), tr!("settings-title"));
            if self.is_online_player() && ui.button(row(3), tr!("chat-title")) {
                self.companion.open_chat();
            }
            if ui.button(row(rows - 1), tr!("pause-quit")) {
                self.pause = Menu::Quitting;
            }
            if opens_settings {
                Go::push(SettingsScreen::default())
            } else {
                Go::Stay
            }
        })
    }
}

/// Whether this frame has a press that pauses.
pub fn asks_for_pause(app: &App) -> bool {
    let on_button = |&point: &Vec2| BUTTON.inset(-6.0).contains(point);
    app.devices.clicked().iter().any(on_button) || app.devices.signals().iter().any(is_pause)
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

pub fn draw_news(canvas: &mut Canvas, phase: Phase, role: Role) {
    let news = match phase {
        Phase::Playing {
            pause_asked_by: Some(seat),
        } if role == Role::Player(seat.rival()) => tr!("pause-asked"),
        Phase::Resuming { left } => tr!("pause-resuming", seconds = seconds(left)),
        Phase::Interrupted { left } => tr!("pause-interrupted", seconds = seconds(left)),
        _ => return,
    };
    let rect = centred(
        (CENTRE.x, 140.0),
        canvas.text_width(&news, 26.0) + 64.0,
        60.0,
    );
    canvas.panel(rect, WOOD);
    canvas.text(news, rect, Style::new(26.0).outlined());
}
