//! A guest's wait to be let in, and why a session ended badly.

use super::Way;
use super::share::SharePanel;
use crate::app::prelude::*;
use crate::app::screens::{net_words, scenery};
use crate::net::{Awaited, NetError};
use crate::platform::{self, Shelf};
use crate::replay::MAX_FILE_BYTES;

/// Draws the wait. True if the player gives up.
pub fn draw(ui: &mut Ui, awaited: Option<Awaited>, share: &SharePanel) -> bool {
    ui.sound.tune(Tune::Fair);
    ui.part(share.screen().unwrap_or("connecting"));
    let leaves = ui.page(tr!("online-title"));
    let board = centred(CENTRE, 760.0, ui.canvas.pick(300.0, 420.0));
    if !share.reply(ui, ui.canvas.narrowed(board, 16.0)) {
        ui.canvas
            .icon("online/join", centred((CENTRE.x, 320.0), 340.0, 250.0));
        let text = awaited.map_or(tr!("online-connecting"), net_words::awaited);
        scenery::waiting(&mut ui.canvas, vec2(CENTRE.x, 490.0), text);
    }
    leaves
}

/// What the player wants after a failure.
pub enum Answer {
    /// To try this way.
    Retry(Way),
    /// To go back to the menus.
    Back,
}

/// What a failure's first button does.
enum Offer {
    Retry(Phrase, Box<Way>),
    /// Hands the player the report with this name.
    Save(String),
}

/// Why a session ended, and what can be done about it.
pub struct Failure {
    /// In a few words.
    pub heading: Phrase,
    explanation: Phrase,
    offer: Option<Offer>,
}

impl Failure {
    /// With the `way` that failed, if it can be tried again.
    pub fn new(error: &NetError, way: Option<&Way>, is_spectator: bool) -> Self {
        let (heading, explanation) = match error {
            NetError::PeerLeft | NetError::HostLeft if is_spectator => {
                (tr!("online-show-over-title"), tr!("online-show-over"))
            }
            _ => net_words::failure(error),
        };
        let retry = match (error, way) {
            (
                NetError::RoomFull {
                    can_watch: true, ..
                },
                Some(Way::Join(target)),
            ) => Some((tr!("online-watch"), Way::Watch(target.clone()))),
            (_, None | Some(Way::Paired(..))) => None,
            (_, Some(way)) => Some((tr!("online-retry"), way.clone())),
        };
        let offer = retry.map(|(label, way)| Offer::Retry(label, Box::new(way)));
        Self {
            heading,
            explanation,
            offer,
        }
    }

    /// With where the report was saved, or why it wasn't.
    pub fn of_desync(report: Result<String, String>) -> Self {
        Self {
            heading: tr!("online-desync-title"),
            explanation: match &report {
                Ok(report) => tr!("online-desync", report = report.clone()),
                Err(cause) => tr!("online-desync-unsaved", cause = cause.clone()),
            },
            // In a page, a file's place is just its name.
            offer: platform::transfer().and(report.ok()).map(Offer::Save),
        }
    }

    /// Explains it, until the player answers.
    pub fn explain(&self, ui: &mut Ui, app: &mut App) -> Option<Answer> {
        let buttons = match &self.offer {
            Some(Offer::Retry(label, _)) => vec![label.clone(), tr!("ui-back")],
            Some(Offer::Save(_)) => vec![tr!("online-desync-save"), tr!("ui-ok")],
            None => vec![tr!("ui-ok")],
        };
        match (
            ui.dialog(&self.heading, &self.explanation, &buttons)?,
            &self.offer,
        ) {
            (0, Some(Offer::Retry(_, way))) => Some(Answer::Retry(Way::clone(way))),
            (0, Some(Offer::Save(name))) => {
                match platform::folder(Shelf::Reports).read(name, MAX_FILE_BYTES) {
                    Ok(bytes) => platform::transfer()?.download(name, &bytes),
                    Err(error) => app.toast(error.to_string().into()),
                }
                None
            }
            _ => Some(Answer::Back),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_room_is_named_as_such_and_offers_watching_only_if_it_can_be_watched() {
        for can_watch in [true, false] {
            let code = "BCDFGH".to_owned();
            let way = Way::Join(code.parse().unwrap());
            let failure = Failure::new(&NetError::RoomFull { code, can_watch }, Some(&way), false);
            assert_eq!(failure.heading, tr!("online-room-full-title"));
            let Some(Offer::Retry(_, way)) = failure.offer else {
                panic!("nothing is offered");
            };
            assert_eq!(matches!(*way, Way::Watch(_)), can_watch);
        }
    }
}
