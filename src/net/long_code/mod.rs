//! A room with a long code, which needs no server of ours: the code itself is the secret.
//!
//! The host listens at every broker and on its LAN. A visitor knocks, is welcomed or refused, and
//! then the two pass WebRTC's handshake in sealed letters. Once linked the visitor leaves the
//! brokers, and comes back only to dial again.

mod code;
mod host;
mod letter;
mod nearby;
mod post;
mod register;
mod visitor;

use std::time::Duration;

use super::room::Wish;
use super::system::Job;
use super::{Hosting, Need, Options, PeerId, Room, RoomEvent};
use code::Keys;
pub(super) use code::{LongCode, is_drawn, is_filler};

/// Opens a room under a new code.
pub(super) fn host(options: &Options, hosting: &Hosting) -> Box<dyn Room> {
    let (code, options, hosting) = (LongCode::draw(), options.clone(), hosting.clone());
    with_keys(code, move |now, keys| {
        Box::new(host::Host::new(now, code, keys, &options, hosting))
    })
}

pub(super) fn visit(options: &Options, code: LongCode, wish: Wish) -> Box<dyn Room> {
    let options = options.clone();
    with_keys(code, move |now, keys| {
        Box::new(visitor::Visitor::new(now, code, keys, options, wish))
    })
}

type Opener = Box<dyn FnOnce(Duration, Keys) -> Box<dyn Room> + Send>;

fn with_keys(
    code: LongCode,
    open: impl FnOnce(Duration, Keys) -> Box<dyn Room> + Send + 'static,
) -> Box<dyn Room> {
    Box::new(AfterStretching {
        keys: Job::start("keys", move || code.stretch()),
        open: Some(Box::new(open)),
        room: None,
    })
}

/// A room that opens once its code has been stretched, which takes several frames.
struct AfterStretching {
    keys: Job<Keys>,
    open: Option<Opener>,
    room: Option<Box<dyn Room>>,
}

impl Room for AfterStretching {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        if let Some(keys) = self.keys.poll() {
            self.room = self.open.take().map(|open| open(now, keys));
        }
        let event = self.room.as_mut()?.poll(now);
        // Dropping a room that has failed is what tells its host.
        self.room
            .take_if(|_| matches!(event, Some(RoomEvent::Failed(_))));
        event
    }

    fn redial(&mut self, peer: PeerId, need: Need) {
        if let Some(room) = &mut self.room {
            room.redial(peer, need);
        }
    }

    fn dismiss(&mut self, peer: PeerId) {
        if let Some(room) = &mut self.room {
            room.dismiss(peer);
        }
    }
}
