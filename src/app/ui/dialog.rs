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
                let size = ui.canvas.pick(42.0, 38.0);
                ui.canvas
                    .text(title, heading, Style::title(size).one_line());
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
        const GAP: f32 = 24.0;
        let width = self.canvas.narrowed(centred(CENTRE, 760.0, 0.0), 14.0).w;
        let (margin, most_text, button_height) = self
            .canvas
            .pick((40.0, 300.0, 62.0), (26.0, 540.0, BUTTON_HEIGHT));
        let text_width = width - 2.0 * margin;
        let text_height = self
            .canvas
            .text_height(&body, text_width, 26.0)
            .min(most_text);
        let columns = self.canvas.pick(buttons.len(), buttons.len().min(2)).max(1);
        let rows = buttons.len().div_ceil(columns);
        let buttons_height = rows as f32 * (button_height + GAP);
        let rect = centred(CENTRE, width, text_height + 140.0 + buttons_height);
        // Not the translation, or a change of language would open the dialog afresh.
        let name = format!("{title:?}");
        self.board(&name, rect, title, |ui| {
            let room = Rect::new(
                rect.x + margin,
                rect.y + 96.0,
                text_width,
                text_height + 1.0,
            );
            // The body may quote a file or a peer.
            ui.canvas.text(body, room, Style::new(26.0).elide());
            let width = (columns as f32 * 330.0).min(text_width);
            let top = rect.bottom() - buttons_height - 7.0;
            let grid = Rect::new(CENTRE.x - width / 2.0, top, width, buttons_height - GAP);
            let mut chosen = None;
            for (index, label) in buttons.iter().enumerate() {
                if index == focused {
                    ui.prefer_next();
                }
                // An odd one out has its row to itself.
                let (row, before) = (index / columns, index / columns * columns);
                let beside = columns.min(buttons.len() - before);
                if ui.button(
                    grid.row(row, rows, GAP).column(index - before, beside, GAP),
                    label,
                ) {
                    chosen = Some(index);
                }
            }
            chosen.or_else(|| buttons.len().checked_sub(1).filter(|_| ui.back()))
        })
    }
}
