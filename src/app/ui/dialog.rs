//! A question or a message over the screen.

use super::Ui;
use crate::app::prelude::*;

impl Ui {
    /// Dims the screen, and draws a board that springs up with a title on it and `contents` below.
    pub fn board<T>(
        &mut self,
        name: &str,
        rect: Rect,
        title: Phrase,
        contents: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.modal(name, |ui| {
            let arrival = ui.age() / 0.22;
            ui.canvas.dim(0.66 * ease::out(arrival));
            let drop = if ui.canvas.comfort().reduced_motion {
                0.0
            } else {
                40.0 * (1.0 - ease::back(arrival))
            };
            ui.group(at((0.0, drop)).alpha(arrival * 2.0), |ui| {
                ui.canvas.panel(rect, DUSK);
                let heading = Rect::new(rect.x + 30.0, rect.y + 22.0, rect.w - 60.0, 56.0);
                ui.canvas
                    .text(title, heading, Style::title(42.0).one_line());
                contents(ui)
            })
        })
    }

    /// Asks until a button is chosen, and gives its index. Going back chooses the last.
    pub fn dialog(
        &mut self,
        title: impl Into<Phrase>,
        body: impl Into<Phrase>,
        buttons: &[Phrase],
    ) -> Option<usize> {
        self.ask(title.into(), body.into(), buttons, 0)
    }

    /// Asks before something that can't be undone. It starts on Cancel, so that a double press
    /// does no harm.
    pub fn confirm(&mut self, title: Phrase, body: Phrase, deed: Phrase) -> Option<bool> {
        let choice = self.ask(title, body, &[deed, tr!("ui-cancel")], 1)?;
        Some(choice == 0)
    }

    fn ask(
        &mut self,
        title: Phrase,
        body: Phrase,
        buttons: &[Phrase],
        focused: usize,
    ) -> Option<usize> {
        const TEXT_WIDTH: f32 = 680.0;
        let text_height = self.canvas.text_height(&body, TEXT_WIDTH, 26.0).min(300.0);
        let rect = centred(
            CENTRE,
            TEXT_WIDTH + 80.0,
            text_height + if buttons.is_empty() { 140.0 } else { 226.0 },
        );
        // Not the translation, or a change of language would open the dialog afresh.
        let name = format!("{title:?}");
        self.board(&name, rect, title, |ui| {
            let room = Rect::new(rect.x + 40.0, rect.y + 96.0, TEXT_WIDTH, text_height + 1.0);
            // The body may quote a file or a peer.
            ui.canvas.text(body, room, Style::new(26.0).elide());
            let width = (buttons.len() as f32 * 330.0).min(TEXT_WIDTH);
            let row = centred((CENTRE.x, rect.bottom() - 62.0), width, 62.0);
            let mut chosen = None;
            for (index, label) in buttons.iter().enumerate() {
                if index == focused {
                    ui.prefer_next();
                }
                if ui.button(row.column(index, buttons.len(), 24.0), label) {
                    chosen = Some(index);
                }
            }
            chosen.or_else(|| buttons.len().checked_sub(1).filter(|_| ui.back()))
        })
    }
}
