//! Plays a replay, which shrinks to make room for a bar of controls while that is wanted.

use super::layout::{BAR, Layout};
use super::{clock, timeline};
use crate::app::devices::Seating;
use crate::app::games::Presenter;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::replay::{MatchLog, Mismatch, Playback, Replay, Speed};
use crate::session::{Certainty, Frontend, Scene};

/// The match's scale above the bar.
const SHRUNK_SCALE: f32 = (BAR.y - 10.0) / HEIGHT;
/// The bar hides after this long with nothing pressed, unless the replay is paused.
const SHOWN_SECONDS: f32 = 3.0;

/// The screen that plays a replay.
pub struct ReplayViewer {
    logs: Vec<MatchLog>,
    /// Which of them is playing.
    number: usize,
    playback: Playback,
    presenter: Presenter,
    shows_secrets: bool,
    /// Whether the player has yet to be told that the file stops short.
    must_say_truncated: bool,
    idle_seconds: f32,
    /// How far the match has made room for the bar, from 0 to 1.
    shrunk: f32,
    pointer: Option<Vec2>,
}

impl ReplayViewer {
    /// Starts at the first match, unless it doesn't play as it was recorded.
    pub fn new(replay: &Replay, settings: &Settings) -> Result<Self, Mismatch> {
        let logs = replay.logs().to_vec();
        let mut presenter = Presenter::new(Seating::default(), settings);
        presenter.set_viewer(Viewer::Public);
        presenter.prepare(logs[0].setup(), logs[0].slot_names());
        Ok(Self {
            playback: Playback::new(logs[0].clone())?,
            logs,
            number: 0,
            presenter,
            shows_secrets: false,
            must_say_truncated: replay.is_truncated(),
            idle_seconds: 0.0,
            shrunk: 1.0,
            pointer: None,
        })
    }

    fn play(&mut self, ui: &mut Ui, app: &App) {
        let Self {
            playback,
            presenter,
            ..
        } = self;
        playback.poll(app.now, |simulation| {
            presenter.stepped(simulation, Certainty::Predicted);
            presenter.stepped(simulation, Certainty::Confirmed);
        });
        let scene = Scene {
            previous: playback.previous(),
            blend: playback.blend(),
            ..Scene::still(playback.current())
        };
        let speed = if playback.is_paused() {
            0.0
        } else {
            playback.speed().factor()
        };
        presenter.update(scene, ui.dt() * speed, &ui.sound);
        ui.sound.tune(Tune::Game(playback.log().setup().game()));
    }

    fn draw_match(&mut self, ui: &mut Ui) {
        let goal = f32::from(self.idle_seconds < SHOWN_SECONDS);
        let arrived = ui.canvas.comfort().reduced_motion || (self.shrunk - goal).abs() < 0.01;
        self.shrunk = if arrived {
            goal
        } else {
            ease::approach(self.shrunk, goal, 14.0, ui.dt())
        };
        // Outside any group the backdrop is merely copied, which is much faster.
        if self.shrunk == 0.0 || ui.canvas.is_upright() {
            return ui.canvas.wide(|canvas| self.presenter.draw(canvas));
        }
        let scale = ease::lerp(1.0, SHRUNK_SCALE, self.shrunk);
        let (pose, picture) = (at((CENTRE.x * (1.0 - scale), 0.0)), ui.canvas.visible());
        ui.canvas.group(pose.scale(scale), |canvas| {
            canvas.clipped(picture, |canvas| self.presenter.draw(canvas));
            canvas.rounded(picture.inset(-4.0), 6.0, Paint::stroke(6.0, PLUM));
        });
    }

    fn bar_alpha(&self) -> f32 {
        ((SHOWN_SECONDS - self.idle_seconds) * 4.0).clamp(0.0, 1.0)
    }

    fn seek(&mut self, frame: u32) {
        if frame != self.playback.current().frame() {
            self.playback.seek(frame);
            self.presenter.jumped();
        }
    }

    fn next_match(&mut self, app: &mut App) {
        self.number = (self.number + 1) % self.logs.len();
        match Playback::new(self.logs[self.number].clone()) {
            Ok(playback) => {
                let log = playback.log();
                self.presenter.prepare(log.setup(), log.slot_names());
                self.playback = playback;
            }
            Err(_) => app.toast(tr!("replays-damaged")),
        }
    }

    /// True if the player wants to leave.
    fn controls(&mut self, ui: &mut Ui, app: &mut App) -> bool {
        let layout = Layout::of(&ui.canvas);
        ui.canvas.rounded(
            layout.bar,
            20.0,
            Paint::fill(NIGHT.with_alpha(0.92)).inked(),
        );
        self.transport(ui, layout.transport);
        let leaves = ui.button(layout.back, tr!("ui-back"));
        self.speed(ui, layout.speed);
        if ui.toggle(
            layout.secrets,
            tr!("replays-secrets"),
            &mut self.shows_secrets,
        ) {
            self.presenter.set_viewer(if self.shows_secrets {
                Viewer::Everything
            } else {
                Viewer::Public
            });
        }
        if self.logs.len() > 1
            && ui.button(
                layout.next,
                tr!(
                    "replays-next",
                    number = self.number + 1,
                    count = self.logs.len()
                ),
            )
        {
            self.next_match(app);
        }
        let (frame, frames) = (self.playback.current().frame(), self.playback.frames());
        let time = layout.time;
        ui.canvas.text(
            format!("{} / {}", clock(frame), clock(frames)),
            time.row(0, 2, -8.0),
            Style::new(21.0).right().one_line(),
        );
        ui.canvas.text(
            tr!("replays-frame", frame = frame),
            time.row(1, 2, -4.0),
            Style::new(ui.canvas.pick(16.0, 20.0))
                .color(SKY)
                .right()
                .one_line(),
        );
        if let Some(frame) = timeline::seek(ui, layout.timeline, &self.playback) {
            self.seek(frame);
        }
        leaves
    }

    /// Play or pause, a frame back, and a frame on.
    fn transport(&mut self, ui: &mut Ui, [play, back, on]: [Rect; 3]) {
        let is_running = !self.playback.is_paused() && !self.playback.is_at_end();
        if sign_button(
            ui,
            play,
            DEEP_GREEN,
            if is_running {
                &[(-7.0, None), (7.0, None)]
            } else {
                &[(0.0, Some(1))]
            },
        ) {
            if self.playback.is_at_end() {
                self.seek(0);
            }
            self.playback.set_paused(is_running);
        }
        for (rect, step) in [(back, -1), (on, 1)] {
            let side = step as f32;
            if sign_button(
                ui,
                rect,
                PLUM,
                &[(-5.0 * side, Some((2 - step) as u8)), (11.0 * side, None)],
            ) {
                self.playback.step(step);
                self.presenter.jumped();
            }
        }
    }

    fn speed(&mut self, ui: &mut Ui, rect: Rect) {
        let faster = |speed: &Speed| (*speed < Speed::FASTEST).then(|| speed.faster());
        let speeds: Vec<_> = std::iter::successors(Some(Speed::SLOWEST), faster).collect();
        let label = |speed: &Speed| match speed.factor() {
            factor if factor < 1.0 => format!("1/{}×", 1.0 / factor),
            factor => format!("{factor}×"),
        };
        let labels: Vec<Phrase> = speeds.iter().map(|speed| label(speed).into()).collect();
        let mut index = speeds.partition_point(|&speed| speed < self.playback.speed());
        if ui.chooser(rect, "", &labels, &mut index) {
            self.playback.set_speed(speeds[index]);
        }
    }
}

/// A button with signs across it: each an arrow turned by so many quarters, or else a bar.
fn sign_button(ui: &mut Ui, rect: Rect, color: Color, signs: &[(f32, Option<u8>)]) -> bool {
    let response = ui.area(rect);
    ui.raised(rect, color, response, |canvas, _| {
        let paint = Paint::fill(CREAM).outline(3.0, INK);
        for &(x, quarters) in signs {
            match quarters {
                Some(quarters) => canvas.arrow(vec2(x, 0.0), 14.0, quarters, paint),
                None => canvas.rounded(centred((x, 0.0), 9.0, 24.0), 2.0, paint),
            }
        }
    });
    response.clicked
}

impl Screen for ReplayViewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn needs_every_frame(&self) -> bool {
        !self.playback.is_paused()
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if std::mem::take(&mut self.must_say_truncated) {
            app.toast(tr!("replays-truncated"));
        }
        self.play(ui, app);
        self.draw_match(ui);
        // A finger can't hover, so its first tap only brings the bar back.
        if self.bar_alpha() < 1.0 && matches!(ui.press(), Some((_, Mouse(MouseButton::Left)))) {
            ui.swallow();
            ui.ignore_double_click();
        }
        let moved = std::mem::replace(&mut self.pointer, app.devices.pointer()) != self.pointer;
        let is_wanted = moved
            || !app.devices.events().is_empty()
            || self.playback.is_paused()
            || self.playback.is_at_end();
        self.idle_seconds = if is_wanted {
            0.0
        } else {
            self.idle_seconds + ui.dt()
        };
        let pose = at(Vec2::ZERO).alpha(self.bar_alpha());
        let leaves = ui.group(pose, |ui| self.controls(ui, app));
        if leaves || ui.back() {
            Go::Back
        } else {
            Go::Stay
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::screens::replays::ReplayList;
    use crate::app::screens::replays::samples::{sample_library, sample_viewer};
    use crate::app::test_app::TestApp;

    #[test]
    fn the_viewer_pauses_steps_and_seeks() {
        let (mut app, viewer) = TestApp::watching(sample_viewer());
        let frame = || viewer.borrow().playback.current().frame();
        app.wait(5);
        app.tap(&[Key(KeyCode::Enter)]);
        let paused_at = frame();
        app.wait(5);
        assert!(paused_at > 0 && frame() == paused_at);
        app.tap(&[Key(KeyCode::Right), Key(KeyCode::Enter)]);
        assert_eq!(frame(), paused_at + 1);
        app.tap(&[Key(KeyCode::PageDown)]);
        assert_eq!(frame(), viewer.borrow().playback.moments()[0].frame);
        app.click(vec2(CENTRE.x, BAR.y + 30.0));
        assert_eq!(frame(), 750);
    }

    #[test]
    fn a_tap_on_the_hidden_bar_only_shows_it() {
        let (mut app, viewer) = TestApp::watching(sample_viewer());
        let frame = || viewer.borrow().playback.current().frame();
        let line_start = vec2(BAR.x + 30.0, BAR.y + 30.0);
        app.wait(40);
        let before = frame();
        app.touch(line_start);
        assert!(frame() > before && viewer.borrow().bar_alpha() == 1.0);
        app.touch(line_start);
        assert!(frame() < before);

        let back = vec2(BAR.x + 70.0, BAR.y + 88.0);
        let mut app = TestApp::new(ReplayList::new(sample_library(60)));
        app.open(sample_viewer());
        app.wait(40);
        assert_eq!([app.touch(back), app.touch(back)], ["replay", "replays"]);
    }

    #[test]
    fn the_list_keeps_deletes_and_opens_replays() {
        let library = sample_library(60);
        let kept = || {
            library
                .list()
                .unwrap()
                .iter()
                .map(|entry| u8::from(entry.kept))
                .collect::<Vec<_>>()
        };
        let mut app = TestApp::new(ReplayList::new(library.clone()));
        app.wait(3);
        app.click(vec2(1120.0, 175.0));
        app.tap(&[Key(KeyCode::Enter)]);
        assert_eq!(kept().len(), 3, "a hasty press deletes nothing");
        app.click(vec2(1120.0, 175.0));
        app.tap(&[Key(KeyCode::Left)]);
        app.tap(&[Key(KeyCode::Enter)]);
        app.click(vec2(975.0, 175.0));
        assert_eq!((kept().len(), kept().iter().sum()), (2, 1u8));
        assert_eq!(app.click(vec2(400.0, 175.0)), "replay");
    }
}
