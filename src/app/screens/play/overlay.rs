//! What lies over every page of an online party: the gauges, and the players' chat.

use super::gauges::Gauges;
use crate::app::prelude::*;
use crate::app::screens::chat::{Chat, Remark};
use crate::session::{Notice, Request, ServedSession};

/// The chat forgets what is older than this many remarks.
const MAX_REMARKS: usize = 200;
const BOARD: Rect = Rect::new(210.0, 80.0, 860.0, 560.0);

#[derive(Default)]
pub struct Overlay {
    gauges: Gauges,
    chat: Chat,
    remarks: Vec<Remark>,
    shows_chat: bool,
}

impl Overlay {
    pub fn open_chat(&mut self) {
        self.shows_chat = true;
    }

    pub fn close_chat(&mut self) {
        self.shows_chat = false;
    }

    pub fn hear(&mut self, notice: &Notice, app: &mut App) {
        match notice {
            Notice::Started { .. } => self.close_chat(),
            Notice::Chat {
                slot,
                name,
                is_own,
                text,
            } => {
                let name = match (name.as_str(), slot) {
                    ("", Some(slot)) => Player::nameless(*slot).name,
                    ("", None) => tr!("party-newcomer"),
                    (name, _) => name.into(),
                };
                if !is_own && !self.shows_chat {
                    app.sound.play(Sfx::UI_CHAT);
                    app.toast(tr!("chat-heard", name = &name, text = text.clone()));
                }
                self.remarks
                    .drain(..self.remarks.len().saturating_sub(MAX_REMARKS - 1));
                self.remarks.push(Remark {
                    name,
                    text: text.clone(),
                    is_ours: *is_own,
                });
            }
            _ => {}
        }
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        app: &App,
        session: &mut ServedSession,
        is_in_match: bool,
    ) {
        if let Some(report) = session.status().link {
            self.gauges.is_open ^= app.devices.pressed(Key(KeyCode::F3));
            self.gauges.sample(app.now, &report);
            if self.gauges.is_open || is_in_match {
                self.gauges.draw(&mut ui.canvas, &report);
            }
        }
        if self.shows_chat {
            let board = ui.canvas.pick(BOARD, ui.canvas.frame().inset(14.0));
            ui.board("chat", board, tr!("chat-title"), |ui| {
                self.talk(ui, board, session)
            });
        }
    }

    fn talk(&mut self, ui: &mut Ui, board: Rect, session: &mut ServedSession) {
        let inside = Rect::new(
            board.x + 24.0,
            board.y + 96.0,
            board.w - 48.0,
            board.h - 122.0,
        );
        if let Some(text) = self.chat.entry(ui, inside) {
            session.request(Request::Chat(text));
        }
        let (top, height) = ui.canvas.pick((24.0, 52.0), (16.0, 64.0));
        let back = Rect::new(board.x + 24.0, board.y + top, 140.0, height);
        if ui.button(back, tr!("ui-back")) || ui.back() {
            self.close_chat();
        }
        self.chat.history(ui, inside, &self.remarks);
    }
}
