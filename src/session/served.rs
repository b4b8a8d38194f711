//! A session for a window, whose network is served even while a frame is slow or not drawn at all.
//!
//! The window only ever sees copies, so it can't keep the session locked while it draws.

use std::time::Duration;

use super::{Frontend, Notice, Request, Scene, Session, Status};
use crate::net::Room;
use crate::platform::{Repeater, Shared};
use crate::sim::Simulation;

/// Well under a frame, so that a host passes inputs on as they come.
const SERVE_INTERVAL: Duration = Duration::from_millis(4);

/// The frames of a [`Scene`], in its order, and its blend.
type SceneCopy = ([Simulation; 3], f32);

/// A [`Session`], and what it said at the latest poll or request.
pub struct ServedSession {
    /// First, so that it stops before the session is dropped.
    server: Option<Repeater>,
    session: Shared<Session>,
    notices: std::collections::VecDeque<Notice>,
    status: Status,
    scene: Option<SceneCopy>,
}

impl ServedSession {
    /// Nothing serves it yet.
    pub fn new(session: Session) -> Self {
        Self {
            server: None,
            status: session.status(),
            session: Shared::new(session),
            notices: Default::default(),
            scene: None,
        }
    }

    /// On a desktop, has a thread [serve](Session::serve) the session by the real clock.
    pub fn serve_in_background(&mut self) {
        let session = self.session.clone();
        self.server = Repeater::start(SERVE_INTERVAL, move |now| session.lock().serve(now));
    }

    /// See [`Session::serve`].
    pub fn serve(&mut self, now: Duration) {
        self.session.lock().serve(now);
    }

    /// See [`Session::open`].
    pub fn open(&mut self, room: Box<dyn Room>) {
        self.change(|session| session.open(room));
    }

    /// See [`Session::poll`].
    pub fn poll(&mut self, now: Duration, frontend: &mut dyn Frontend) {
        let mut session = self.session.lock();
        session.poll(now, frontend);
        self.status = session.status();
        // Only here, so that the frontend has been told of any match that these speak of.
        self.notices
            .extend(std::iter::from_fn(|| session.next_notice()));
        if let Some(scene) = session.scene() {
            let frames = [scene.previous, scene.predicted, scene.confirmed];
            let (copies, blend) =
                (self.scene).get_or_insert_with(|| (frames.map(Clone::clone), 0.0));
            (copies.iter_mut().zip(frames)).for_each(|(copy, frame)| copy.clone_from(frame));
            *blend = scene.blend;
        }
    }

    /// See [`Session::request`].
    pub fn request(&mut self, request: Request) {
        self.change(|session| session.request(request));
    }

    /// The status shows only what the change did: news from the thread waits for the next poll.
    fn change(&mut self, change: impl FnOnce(&mut Session)) {
        let mut session = self.session.lock();
        let before = session.status();
        change(&mut session);
        let after = session.status();
        if after.phase != before.phase {
            self.status.phase = after.phase;
        }
        if after.party != before.party {
            self.status.party = after.party;
        }
        self.status.role = after.role;
    }

    /// The next thing that happened. Drain these after each poll.
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    /// All that a screen shows, but for the match itself.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The running match, or the last one.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let ([previous, predicted, confirmed], blend) = self.scene.as_ref()?;
        Some(Scene {
            previous,
            predicted,
            confirmed,
            blend: *blend,
        })
    }
}
