//! Logging in and registering.

use crate::app::prelude::*;
use crate::app::screens::scenery;
use crate::net::Server;
use crate::net::lobby::{Action, MAX_NAME_CHARS, MAX_PASSWORD_CHARS};

const BOARD: Rect = Rect::new(270.0, 210.0, 740.0, 440.0);

pub struct LoginForm {
    server: String,
    name: TextField,
    password: TextField,
    /// Whether the player has yet to agree to sending a password unencrypted.
    must_warn: bool,
    /// What waits on that answer.
    held: Option<Action>,
    pub complaint: Option<Phrase>,
}

impl LoginForm {
    pub fn new(server: &Server, name: &str) -> Self {
        Self {
            server: server.to_string(),
            name: TextField::new(name, MAX_NAME_CHARS),
            password: TextField::new("", MAX_PASSWORD_CHARS).secret(),
            must_warn: server.exposes_passwords(),
            held: None,
            complaint: None,
        }
    }

    pub fn is_warning(&self) -> bool {
        self.must_warn && self.held.is_some()
    }

    pub fn forget_password(&mut self) {
        self.password.set("");
    }

    pub fn frame(&mut self, ui: &mut Ui, is_working: bool) -> Option<Action> {
        // Upright it is high up, clear of a phone's keyboard.
        let rise = ui
            .upright_page()
            .map_or(0.0, |page| BOARD.y - page.y - 100.0);
        let board = ui.canvas.narrowed(BOARD, 16.0).offset(Vec2::NEG_Y * rise);
        let margin = ui.canvas.pick(50.0, 20.0);
        let line =
            |y: f32, height| Rect::new(board.x + margin, y - rise, board.w - 2.0 * margin, height);
        ui.canvas.panel(board, DUSK);
        ui.canvas.icon(
            "online/lobby",
            centred((CENTRE.x, board.y - 20.0), 230.0, 166.0),
        );
        ui.canvas.text(
            &self.server,
            line(278.0, 34.0),
            Style::new(22.0).color(SKY).one_line().elide(),
        );
        if ui.text_field(line(322.0, 64.0), tr!("lobby-name"), &mut self.name) == Edit::Submitted {
            ui.focus_next();
        }
        let submitted = ui.text_field(line(400.0, 64.0), tr!("lobby-password"), &mut self.password)
            == Edit::Submitted;
        let logs_in = ui.button_in(
            line(550.0, 68.0).column(0, 2, 30.0),
            tr!("lobby-log-in"),
            DEEP_GREEN,
        ) || submitted;
        let registers = ui.button(line(550.0, 68.0).column(1, 2, 30.0), tr!("lobby-register"));
        if is_working {
            scenery::waiting(
                &mut ui.canvas,
                line(476.0, 60.0).center(),
                tr!("online-connecting"),
            );
        } else if logs_in || registers {
            let (name, password) = (self.name.text(), self.password.text());
            self.complaint = None;
            self.held = Some(if logs_in {
                Action::LogIn { name, password }
            } else {
                Action::Register { name, password }
            });
        } else if let Some(complaint) = &self.complaint {
            ui.canvas.text(
                complaint,
                line(467.0, 78.0),
                Style::new(22.0).color(PINK).outlined().elide(),
            );
        }
        if self.is_warning() {
            let buttons = [tr!("lobby-plain-send"), tr!("ui-back")];
            match ui.dialog(tr!("lobby-plain-title"), tr!("lobby-plain"), &buttons)? {
                0 => self.must_warn = false,
                _ => self.held = None,
            }
        }
        self.held.take()
    }
}
