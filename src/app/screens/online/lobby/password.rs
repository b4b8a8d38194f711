//! Changing one's password.

use crate::app::prelude::*;
use crate::app::screens::{net_words, scenery};
use crate::net::lobby::{Action, ErrorKind, LobbyError, MAX_PASSWORD_CHARS};

const BOARD: Rect = Rect::new(230.0, 110.0, 820.0, 520.0);

/// What the player does with the form.
pub enum Answer {
    Send(Action),
    Cancel,
}

pub struct PasswordForm {
    /// The old password, the new one, and that again, since a slip in it can't be seen.
    fields: [TextField; 3],
    /// A warning at first, if there is one, and then why the last try failed.
    remark: Option<Phrase>,
}

impl PasswordForm {
    /// Someone who came back with a saved login has not been warned of an `unencrypted` server.
    pub fn new(unencrypted: bool) -> Self {
        Self {
            fields: [(); 3].map(|()| TextField::new("", MAX_PASSWORD_CHARS).secret()),
            remark: unencrypted.then(|| tr!("lobby-plain")),
        }
    }

    pub fn refuse(&mut self, error: &LobbyError) {
        self.remark = Some(match error.kind {
            Some(ErrorKind::WrongCredentials) => tr!("lobby-password-wrong"),
            _ => net_words::refusal(error),
        });
    }

    pub fn frame(&mut self, ui: &mut Ui, is_working: bool) -> Option<Answer> {
        let (margin, taller) = ui.canvas.pick((40.0, 0.0), (20.0, 60.0));
        let board = centred(BOARD.center(), BOARD.w, BOARD.h + taller);
        let board = ui.canvas.narrowed(board, 14.0);
        let line = |y, height| {
            Rect::new(
                board.x + margin,
                board.y + y,
                board.w - 2.0 * margin,
                height,
            )
        };
        let labels = [
            tr!("lobby-password-old"),
            tr!("lobby-password-new"),
            tr!("lobby-password-again"),
        ];
        ui.board("password", board, tr!("lobby-password-title"), |ui| {
            let mut submitted = false;
            for (index, (field, label)) in self.fields.iter_mut().zip(labels).enumerate() {
                if submitted {
                    ui.focus_next();
                }
                let rect = line(96.0 + 76.0 * index as f32, 64.0);
                submitted = ui.text_field(rect, label, field) == Edit::Submitted;
            }
            let button = |index| line(426.0 + taller, 62.0).column(index, 2, 30.0);
            submitted |= ui.button_in(button(0), tr!("lobby-password-change"), DEEP_GREEN);
            if ui.button(button(1), tr!("ui-cancel")) || ui.back() {
                return Some(Answer::Cancel);
            }
            let room = line(322.0, 92.0 + taller);
            if is_working {
                scenery::waiting(&mut ui.canvas, room.center(), tr!("online-connecting"));
            } else if submitted {
                return self.submit();
            } else if let Some(remark) = &self.remark {
                let style = Style::new(22.0).color(PINK).outlined().elide();
                ui.canvas.text(remark, room, style);
            }
            None
        })
    }

    fn submit(&mut self) -> Option<Answer> {
        let [old, new, again] = self.fields.each_ref().map(TextField::text);
        self.remark = (new != again).then(|| tr!("lobby-password-differs"));
        (new == again).then_some(Answer::Send(Action::ChangePassword { old, new }))
    }
}
