//! The board with what is to be passed on to the other side: a code and its link, or an invite.

use super::{BOARD, Meeting, Shown};
use crate::app::prelude::*;
use crate::app::screens::online::poster::{self, RoomLink};
use crate::app::screens::online::{Way, words};
use crate::net::Venue;

impl Meeting {
    pub(super) fn room(&self, ui: &mut Ui, app: &mut App, code: &str, link: Option<&RoomLink>) {
        let middle = BOARD.center().x;
        let Way::Host(hosting, _) = &self.plan.way else {
            return;
        };
        let advice = match (hosting.venue, &self.plan.options.server) {
            (Venue::Internet, _) if !self.lacks_brokers => tr!("online-room-anywhere"),
            (Venue::Listening(_), _) => tr!("online-room-listening"),
            (Venue::Server, Some(server)) => tr!("online-room-server", server = server.to_string()),
            _ => tr!("online-room-lan"),
        };
        ui.canvas.text(
            tr!("online-room-code"),
            centred((middle, 164.0), 600.0, 44.0),
            Style::new(32.0).outlined(),
        );
        poster::code(&mut ui.canvas, vec2(middle, 258.0), code);
        let Some(link) = link else {
            ui.canvas.text(
                advice,
                centred((middle, 398.0), 660.0, 110.0),
                Style::new(25.0).elide(),
            );
            return copy_button(
                ui,
                app,
                centred((middle, 516.0), 320.0, 68.0),
                tr!("online-copy-code"),
                code,
            );
        };
        link.draw_squares(
            &mut ui.canvas,
            Rect::new(BOARD.x + 40.0, 346.0, 216.0, 216.0),
        );
        let column = Rect::new(BOARD.x + 286.0, 346.0, 440.0, 216.0);
        ui.canvas.text(
            tr!("online-room-link"),
            Rect { h: 76.0, ..column },
            Style::new(23.0),
        );
        ui.canvas.text(
            &link.url,
            Rect::new(column.x, 428.0, column.w, 50.0),
            Style::new(23.0).color(GOLD).one_line().elide(),
        );
        let row = Rect::new(column.x, 494.0, column.w, 62.0);
        copy_button(
            ui,
            app,
            row.column(0, 2, 20.0),
            tr!("online-copy-code"),
            code,
        );
        copy_button(
            ui,
            app,
            row.column(1, 2, 20.0),
            tr!("online-copy-link"),
            &link.url,
        );
    }

    /// Shows an invite or a reply. Gives what the host pasted in return.
    pub(super) fn letter(
        &self,
        ui: &mut Ui,
        app: &mut App,
        board: Rect,
        text: &str,
    ) -> Option<String> {
        let is_host = matches!(self.shown, Shown::Invite(_));
        let line = |y: f32, height: f32| Rect::new(board.x + 36.0, y, board.w - 72.0, height);
        let step = Style::new(25.0).left();
        ui.canvas.text(
            if is_host {
                tr!("online-invite-send")
            } else {
                tr!("online-reply-send")
            },
            line(144.0, 64.0),
            step,
        );
        poster::note(
            &mut ui.canvas,
            Rect {
                w: 480.0,
                ..line(216.0, 100.0)
            },
            text,
        );
        copy_button(
            ui,
            app,
            Rect::new(board.right() - 220.0, 232.0, 184.0, 66.0),
            tr!("online-copy"),
            text,
        );
        ui.canvas.text(
            if is_host {
                tr!("online-invite-receive")
            } else {
                tr!("online-reply-wait")
            },
            line(334.0, 64.0),
            step,
        );
        ui.canvas.text(
            words::stun_note(&self.plan.options.stun),
            line(500.0, 70.0),
            Style::new(19.0).color(SKY).elide(),
        );
        let pasted = is_host
            && ui.button_in(
                centred((board.center().x, 442.0), 380.0, 66.0),
                tr!("online-paste-reply"),
                DEEP_GREEN,
            );
        pasted.then(|| ui.paste().unwrap_or_default())
    }
}

fn copy_button(ui: &mut Ui, app: &mut App, rect: Rect, label: Phrase, text: &str) {
    if ui.button(rect, label) {
        ui.copy(text);
        app.toast(tr!("online-copied"));
    }
}
