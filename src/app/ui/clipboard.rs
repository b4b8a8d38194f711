//! Copying, pasting and sharing, and what the player is told of how they went.

use crate::app::prelude::*;

/// What became of a text that was handed to the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    /// It is on the clipboard.
    Copied,
    /// The clipboard refused it.
    NotCopied,
    /// The share sheet refused it. One that worked, or was closed, speaks for itself.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    NotShared,
}

impl Handover {
    /// For a copy that `worked`, or didn't.
    pub fn of_copy(worked: bool) -> Self {
        if worked {
            Self::Copied
        } else {
            Self::NotCopied
        }
    }
}

/// The system's clipboard and share sheet, or a stand-in.
pub trait Clipboard {
    /// Its text, if it has any.
    fn get(&mut self) -> Option<String>;

    /// Replaces its contents, and says how that went unless the answer is [`late`](Self::late).
    fn set(&mut self, text: &str) -> Option<Handover>;

    /// Whether there is a share sheet.
    fn can_share(&self) -> bool {
        false
    }

    /// Opens the share sheet for a link.
    fn share(&mut self, _url: &str) {}

    /// An answer that has come since the last call.
    fn late(&mut self) -> Option<Handover> {
        None
    }
}

impl Clipboard for String {
    fn get(&mut self) -> Option<String> {
        Some(self.clone())
    }

    fn set(&mut self, text: &str) -> Option<Handover> {
        text.clone_into(self);
        Some(Handover::Copied)
    }
}

impl Ui {
    /// Puts text on the clipboard.
    pub fn copy(&mut self, text: &str) {
        self.handover = self.clipboard.set(text);
    }

    /// The clipboard's text.
    pub fn paste(&mut self) -> Option<String> {
        self.clipboard.get()
    }

    /// A button that copies `text`.
    pub fn copy_button(&mut self, rect: Rect, label: Phrase, text: &str) {
        if self.button(rect, label) {
            self.copy(text);
        }
    }

    /// A button that passes a link on: by the share sheet if there is one, or else by copying it.
    pub fn link_button(&mut self, rect: Rect, url: &str) {
        if !self.clipboard.can_share() {
            self.copy_button(rect, tr!("online-copy-link"), url);
        } else if self.button(rect, tr!("online-share")) {
            self.clipboard.share(url);
        }
    }

    /// What to tell the player of a copy or a share that has just ended.
    pub fn handover_news(&mut self) -> Option<Phrase> {
        let handover = self.handover.take().or_else(|| self.clipboard.late())?;
        Some(match handover {
            Handover::Copied => tr!("ui-copied"),
            Handover::NotCopied => tr!("ui-not-copied"),
            Handover::NotShared => tr!("ui-not-shared"),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, Sender, channel};

    use macroquad::miniquad::{EventHandler, TouchPhase};

    use super::*;
    use crate::app::gfx::Viewport;
    use crate::app::test_app::TestApp;

    /// A page's clipboard, which answers when the test says.
    struct Slow(Sender<String>, Receiver<Handover>);

    impl Clipboard for Slow {
        fn get(&mut self) -> Option<String> {
            None
        }

        fn set(&mut self, text: &str) -> Option<Handover> {
            self.0.send(text.to_owned()).unwrap();
            None
        }

        fn late(&mut self) -> Option<Handover> {
            self.1.try_recv().ok()
        }
    }

    struct Copier;

    impl Screen for Copier {
        fn name(&self) -> &'static str {
            "copier"
        }

        fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
            ui.link_button(centred(CENTRE, 200.0, 60.0), "the link");
            Go::Stay
        }
    }

    fn copier() -> (TestApp, Receiver<String>, Sender<Handover>) {
        let ((copy, copied), (answer, answers)) = (channel(), channel());
        let mut app = TestApp::new(Copier);
        app.shell.ui.clipboard = Box::new(Slow(copy, answers));
        (app, copied, answer)
    }

    #[test]
    fn copied_shows_only_once_the_clipboard_has_the_text() {
        let (mut app, copied, answer) = copier();
        let has_said = |app: &TestApp, words: &str| {
            let mut shown = app.shell.ui.canvas.shown.iter();
            shown.any(|text| text.contains(words))
        };
        app.touch(CENTRE);
        assert_eq!(copied.try_recv().unwrap(), "the link");
        answer.send(Handover::NotCopied).unwrap();
        app.wait(1);
        assert!(has_said(&app, "couldn't be copied") && !has_said(&app, "Copied."));
        answer.send(Handover::Copied).unwrap();
        app.wait(1);
        assert!(has_said(&app, "Copied."));
    }

    #[test]
    fn catching_up_answers_a_tap_that_waits_behind_others() {
        let (mut app, copied, _answer) = copier();
        for point in [Vec2::ZERO, Vec2::X * 200.0, CENTRE] {
            for phase in [TouchPhase::Started, TouchPhase::Ended] {
                app.devices().touch_event(phase, 1, point.x, point.y);
            }
        }
        app.wait(1);
        assert!(copied.try_recv().is_err());
        app.shell.catch_up(Viewport::default());
        assert_eq!(copied.try_iter().count(), 1);
    }
}
