//! The ready card's looping picture: the start of a match between bots, small and silent.

use std::time::Duration;

use crate::app::devices::Seating;
use crate::app::games::Presenter;
use crate::app::prelude::*;
use crate::session::{
    Device, Party, Person, Phase, Playlist, Profile, Recording, Request, ServedSession, Session,
};
use crate::sim::FRAMES_PER_SECOND;

/// So many tenths of a second are passed over, since they hold only a countdown.
const LEAD_IN_TENTHS: u32 = 40;
const LOOP_FRAMES: u32 = 40 * FRAMES_PER_SECOND;

pub struct Demo {
    session: ServedSession,
    presenter: Presenter,
    now: Duration,
    /// It is never started, so nothing is heard.
    sound: Sound,
}

impl Demo {
    pub fn new(setup: &Setup, app: &App) -> Self {
        let bots =
            (0..setup.players() as u32).map(|id| Person::new(id, Device::Bot(Level::Normal)));
        let playlist = Playlist::single(setup.clone()).with_frame_limit(Some(LOOP_FRAMES));
        let profile = Profile {
            recording: Recording::Off,
            seed: Some(1),
            ..Profile::default()
        };
        let party = Party::new(playlist, bots.collect(), setup.players());
        Self {
            session: ServedSession::new(Session::local(party, profile)),
            presenter: Presenter::new(Seating::default(), &app.settings),
            now: Duration::ZERO,
            sound: Sound::new(),
        }
    }

    /// Plays on for `dt` seconds, and draws the match in `rect`, which has the screen's shape.
    pub fn frame(&mut self, canvas: &mut Canvas, rect: Rect, dt: f32) {
        if self.session.status().phase == Phase::Gathering {
            self.session.request(Request::Ready(true));
            (0..LEAD_IN_TENTHS).for_each(|_| self.advance(0.1));
        }
        if !canvas.comfort().reduced_motion {
            self.advance(dt);
        }
        canvas.panel(rect.inset(-8.0), WOOD);
        canvas.clipped(rect, |canvas| {
            canvas.group(at(rect.point()).scale(rect.w / WIDTH), |canvas| {
                self.presenter.draw(canvas)
            });
        });
    }

    fn advance(&mut self, dt: f32) {
        self.now += Duration::from_secs_f32(dt);
        self.session.poll(self.now, &mut self.presenter);
        while self.session.notice().is_some() {}
        if let Some(scene) = self.session.scene() {
            self.presenter.update(scene, dt, &self.sound);
        }
    }
}
