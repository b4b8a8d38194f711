//! What the match screen has only online: the gauges, the players' chat, and a change of game.

use super::chat::{Chat, Remark};
use super::contest::Contest;
use super::gauges::Gauges;
use super::words;
use crate::app::prelude::*;
use crate::net::NetError;
use crate::session::{Notice, Phase, Programme, Request, Role, Session};

/// The chat forgets what is older than this many remarks.
const MAX_REMARKS: usize = 200;

#[derive(Clone, Copy)]
enum Board {
    Chat,
    Games(Contest),
}

/// Listens to an online session, and draws over whatever the match screen shows.
#[derive(Default)]
pub struct Companion {
    gauges: Gauges,
    chat: Chat,
    remarks: Vec<Remark>,
    board: Option<Board>,
}

impl Companion {
    /// Opens the chat.
    pub fn open_chat(&mut self) {
        self.board = Some(Board::Chat);
    }

    /// Closes the chat, or whatever else is open.
    pub fn close_board(&mut self) {
        self.board = None;
    }

    /// Opens the choice of another game.
    pub fn open_games(&mut self, session: &dyn Session) {
        self.board = Some(Board::Games(
            session.programme().map(Contest::of).unwrap_or_default(),
        ));
    }

    /// Takes a notice. If it ends the session, gives a heading and an explanation.
    pub fn hear(
        &mut self,
        notice: &Notice,
        session: &dyn Session,
        app: &mut App,
    ) -> Option<(Phrase, Phrase)> {
        match notice {
            Notice::Started { .. } => self.board = None,
            Notice::Chat { seat, text } => {
                let name = Some(&session.names()[seat.index()]).filter(|name| !name.is_empty());
                let name = name.map_or(Player::nameless(*seat).name, Phrase::from);
                let is_ours = session.role() == Role::Player(*seat);
                if !is_ours && !matches!(self.board, Some(Board::Chat)) {
                    app.sound.play(Sfx::UiChat);
                    app.toast(tr!("chat-heard", name = name.clone(), text = text.clone()));
                }
                self.remarks
                    .drain(..self.remarks.len().saturating_sub(MAX_REMARKS - 1));
                self.remarks.push(Remark {
                    name,
                    text: text.clone(),
                    is_ours,
                });
            }
            Notice::Proposed => app.toast(tr!(
                "online-proposed",
                game = Contest::of(session.programme()?).title()
            )),
            Notice::Interrupted { .. } => app.sound.play(Sfx::UiLeave),
            Notice::Resumed { .. } => app.sound.play(Sfx::UiJoin),
            Notice::Failed(NetError::PeerLeft) if session.role() == Role::Spectator => {
                return Some((tr!("online-host-left-title"), tr!("online-host-left")));
            }
            Notice::Failed(error) => return Some(words::failure(error)),
            Notice::Desync { report, .. } => {
                let explanation = match report {
                    Ok(report) => tr!("online-desync", report = report.clone()),
                    Err(cause) => tr!("online-desync-unsaved", cause = cause.clone()),
                };
                return Some((tr!("online-desync-title"), explanation));
            }
            _ => {}
        }
        None
    }

    /// Draws the gauges and any open board. Gives the programme that the player chose on one.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        app: &App,
        session: &mut dyn Session,
    ) -> Option<Programme> {
        let report = session.link_report()?;
        self.gauges.is_open ^= app.devices.pressed(Key(KeyCode::F3));
        self.gauges.sample(app.now, &report);
        // Between matches that corner has buttons in it.
        if self.gauges.is_open || !matches!(session.phase(), Phase::Waiting { .. }) {
            self.gauges.draw(&mut ui.canvas, &report);
        }
        match self.board? {
            Board::Chat => self.talk(ui, session),
            Board::Games(contest) => {
                return self
                    .choose(ui, contest)
                    .map(|contest| contest.programme(&app.settings));
            }
        }
        None
    }

    fn talk(&mut self, ui: &mut Ui, session: &mut dyn Session) {
        let board = centred(CENTRE, 860.0, 560.0);
        let inside = Rect::new(
            board.x + 24.0,
            board.y + 96.0,
            board.w - 48.0,
            board.h - 122.0,
        );
        ui.board("chat", board, tr!("chat-title"), |ui| {
            if let Some(text) = self.chat.entry(ui, inside) {
                session.request(Request::Chat(text));
            }
            if ui.button(
                Rect::new(board.x + 24.0, board.y + 24.0, 140.0, 52.0),
                tr!("ui-back"),
            ) || ui.back()
            {
                self.board = None;
            }
            self.chat.history(ui, inside, &self.remarks);
        });
    }

    fn choose(&mut self, ui: &mut Ui, mut contest: Contest) -> Option<Contest> {
        let board = centred(CENTRE, 560.0, 640.0);
        ui.board("games", board, tr!("online-change-game"), |ui| {
            contest.draw_booth(
                &mut ui.canvas,
                centred((CENTRE.x, board.y + 270.0), 400.0, 350.0),
            );
            contest.choose(ui, centred((CENTRE.x, board.bottom() - 148.0), 440.0, 62.0));
            let row = centred((CENTRE.x, board.bottom() - 62.0), 480.0, 62.0);
            let proposes = ui.button_in(row.column(0, 2, 24.0), tr!("online-propose"), DEEP_GREEN);
            let leaves = ui.button(row.column(1, 2, 24.0), tr!("ui-back")) || ui.back();
            self.board = (!proposes && !leaves).then_some(Board::Games(contest));
            proposes.then_some(contest)
        })
    }
}
