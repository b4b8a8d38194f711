//! The stack of screens, and one frame of the whole app. It knows nothing of the real window.

use std::time::Duration;

use super::Report;
use super::attention::Attention;
use super::gfx::Viewport;
use super::prelude::*;
use super::ui::{Layer, ToastPlace};

/// Animation slows down below this frame rate, in place of jumping. Matches keep their own time.
const LONGEST_FRAME_SECONDS: f32 = 0.1;
const REVEAL_SECONDS: f32 = 0.32;

/// One page of the app. It is drawn and asked in one call.
pub trait Screen {
    /// What scripts and tests know it by. It may change as the screen does.
    fn name(&self) -> &'static str;

    /// Draws a frame, and says where to go.
    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go;

    /// Whether it needs every frame even while nobody touches anything, as a match does.
    fn needs_every_frame(&self) -> bool {
        false
    }

    /// Called in place of `frame` while another screen is on top, to keep a session alive.
    fn covered(&mut self, _app: &mut App) {}

    /// Called in place of either while nothing is drawn, as in a hidden tab.
    fn hidden(&mut self, app: &mut App) {
        self.covered(app);
    }

    /// The app is closing. Called each frame until it says that it has finished.
    fn close(&mut self, _app: &mut App) -> bool {
        true
    }
}

/// Where to go after a frame.
#[must_use]
pub enum Go {
    /// Nowhere.
    Stay,
    /// To the screen below.
    Back,
    /// Out of the app.
    Quit,
    /// To a screen on top of this one.
    Push(Box<dyn Screen>),
    /// To a screen in place of this one.
    Replace(Box<dyn Screen>),
}

impl Go {
    /// See [`Go::Push`].
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    /// See [`Go::Replace`].
    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// The app and its screens.
pub struct Shell {
    /// What they draw on.
    pub ui: Ui,
    /// What they share.
    pub app: App,
    /// How lately they have been used.
    pub attention: Attention,
    /// Each with the focus that it had when it was covered.
    stack: Vec<(Box<dyn Screen>, Layer)>,
    reported: &'static str,
    /// Seconds since the screen changed.
    shown_seconds: f32,
    closing: bool,
}

impl Shell {
    /// With no screen yet.
    pub fn new(ui: Ui, mut app: App) -> Self {
        app.sound = ui.sound.clone();
        Self {
            ui,
            app,
            attention: Attention::default(),
            stack: Vec::new(),
            reported: "",
            shown_seconds: 0.0,
            closing: false,
        }
    }

    /// The name of the screen on top.
    pub fn screen(&self) -> &'static str {
        self.stack.last().map_or("", |(screen, _)| screen.name())
    }

    /// Plays and records one frame. False once the app has closed.
    pub fn frame(&mut self, viewport: Viewport, now: Duration) -> bool {
        let Self { ui, app, .. } = self;
        let dt = now
            .saturating_sub(app.now)
            .as_secs_f32()
            .min(LONGEST_FRAME_SECONDS);
        (app.now, app.cursor, app.devices.chosen_layout) =
            (now, Cursor::Free, app.settings.keyboard);
        app.phones.listen(&mut app.devices, now);
        app.toast_place = ToastPlace::default();
        app.toast.iter_mut().for_each(|toast| toast.age_s += dt);
        app.toast.take_if(|toast| toast.is_over());
        ui.sound.set_volumes(app.settings.volumes);
        ui.canvas.configure(
            app.settings.language.unwrap_or(app.system_language),
            app.settings.comfort,
        );
        let viewport = viewport.for_menus();
        if viewport.is_upright() != ui.canvas.is_upright() {
            // What a finger was on is somewhere else now.
            app.devices.lift_fingers();
            ui.let_go();
        }
        ui.canvas.begin(viewport, now.as_secs_f32());
        if self.closing {
            self.stack.retain_mut(|(screen, _)| !screen.close(app));
        }
        let Some(((screen, _), below)) = self.stack.split_last_mut() else {
            return false;
        };
        below.iter_mut().for_each(|(screen, _)| screen.covered(app));
        ui.begin(&app.devices, dt);
        let go = screen.frame(ui, app);
        ui.end();
        app.phones.show(&mut ui.canvas);
        if let Some(news) = ui.handover_news() {
            app.toast(news);
        }
        self.attention.follow(&app.devices, now);
        app.devices.end_frame(now);
        if let Some(toast) = &app.toast {
            toast.draw(&mut ui.canvas, app.toast_place);
        }
        self.shown_seconds += dt;
        self.draw_reveal();
        let name = self.screen();
        // A match online goes on under the settings.
        let is_busy = self.stack.iter().any(|(it, _)| it.needs_every_frame());
        if is_busy || name != self.reported || self.app.toast.is_some() {
            self.attention.renew(now);
        }
        if std::mem::replace(&mut self.reported, name) != name {
            (self.app.report)(Report::Screen(name));
        }
        self.go(go);
        true
    }

    /// Plays the frames that waiting events need, in no time. Safari lets a page copy, share or
    /// ask for a file only while the event that asks is being handled.
    pub fn catch_up(&mut self, viewport: Viewport) {
        while self.ui.is_behind() && self.frame(viewport, self.app.now) {}
    }

    /// Keeps every screen's session going, and draws nothing.
    pub fn hidden_frame(&mut self, now: Duration) {
        self.app.now = now;
        for (screen, _) in &mut self.stack {
            screen.hidden(&mut self.app);
        }
        self.app.devices.end_frame(now);
    }

    /// Changes screens.
    pub fn go(&mut self, go: Go) {
        let (kept, new) = match go {
            Go::Stay => return,
            Go::Quit => return self.closing = true,
            Go::Back if self.stack.len() < 2 => return,
            Go::Back => (self.stack.len() - 1, None),
            Go::Push(screen) => (self.stack.len(), Some(screen)),
            Go::Replace(screen) => (self.stack.len().saturating_sub(1), Some(screen)),
        };
        let focus = self.ui.exchange(Layer::default());
        if let Some((_, kept_focus)) = self.stack.last_mut() {
            *kept_focus = focus;
        }
        self.stack.truncate(kept);
        self.stack
            .extend(new.map(|screen| (screen, Layer::default())));
        if let Some((_, focus)) = self.stack.last_mut() {
            self.ui.exchange(std::mem::take(focus));
        }
        self.shown_seconds = 0.0;
        self.app.toast.take_if(|toast| toast.age_s > 0.0);
        self.ui.sound.play(Sfx::UI_WHOOSH);
    }

    /// A new screen opens like the end of a cartoon, backwards.
    fn draw_reveal(&mut self) {
        let (canvas, progress) = (&mut self.ui.canvas, self.shown_seconds / REVEAL_SECONDS);
        let comfort = canvas.comfort();
        if progress >= 1.0 || comfort.reduced_motion || comfort.reduced_flashing {
            return;
        }
        let outer = canvas.visible().size().length() / 2.0 + 20.0;
        let hole = ease::lerp(0.25, 1.0, ease::out(progress)) * outer;
        canvas.circle(
            CENTRE,
            outer + 12.0,
            Paint::stroke(outer + 12.0 - hole, INK),
        );
        canvas.circle(CENTRE, hole + 4.0, Paint::stroke(8.0, GOLD));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::screens::title::Title;
    use crate::app::test_app::TestApp;

    #[test]
    fn a_toast_stays_behind_unless_it_comes_with_the_change_of_screen() {
        let mut app = TestApp::new(Title::default());
        app.shell.app.toast("Copied.".into());
        app.open(Title::default());
        assert!(app.shell.app.toast.is_some());
        assert_eq!(app.tap(&[Key(KeyCode::Enter)]), "seats");
        assert!(app.shell.app.toast.is_none());
    }
}
