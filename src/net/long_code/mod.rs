//! A room with a long code, which needs no server of ours: the code itself is the secret.
//!
//! The host listens at every broker and on its LAN. A visitor knocks, is welcomed or refused, and
//! then the two pass WebRTC's handshake in sealed letters. Once linked the visitor leaves the
//! brokers, and comes back only to dial again. It then knocks again too, so a host who has been
//! restarted need remember nothing but the code.

mod code;
mod host;
mod letter;
mod messenger;
mod nearby;
mod visitor;
mod visitor_table;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use verbena_signaling::protocol::Secret;

use super::key::{KeyKind, WayBack, draw_token};
use super::peer::Side;
use super::room::{RETURN_PATIENCE, WantedSeat};
use super::system::Job;
use super::{Need, NetError, Options, PeerId, Room, RoomEvent, RoomKey};
use code::Keys;
pub(super) use code::{LongCode, is_drawn, is_filler};
use visitor::{JoinRequest, Visitor};

/// A host who doesn't answer can't be told from a wrong code. But nobody mistypes a link, and its
/// sender's phone may be asleep for as long as it shows another app.
const LINK_PATIENCE: Duration = Duration::from_secs(2 * 60);

/// This room's part of a key.
#[derive(Clone, Serialize, Deserialize)]
struct KeptPlace {
    wish: WantedSeat,
    token: Secret,
    /// The stretched code, so that a page that is reloaded needn't work it out again.
    keys: Vec<u8>,
}

impl KeptPlace {
    fn new(wish: WantedSeat) -> Self {
        let (token, keys) = (draw_token(), Vec::new());
        Self { wish, token, keys }
    }
}

/// Opens a room under a new code.
pub(super) fn host(options: &Options, wish: WantedSeat) -> Box<dyn Room> {
    open(options, LongCode::draw(), KeptPlace::new(wish), None)
}

pub(super) fn visit(
    options: &Options,
    code: LongCode,
    wish: WantedSeat,
    by_link: bool,
) -> Box<dyn Room> {
    let patience = by_link.then_some(LINK_PATIENCE);
    open(options, code, KeptPlace::new(wish), patience)
}

pub(super) fn reenter(code: &str, way: &WayBack) -> Result<Box<dyn Room>, NetError> {
    let code = LongCode::read(code).ok_or(NetError::NothingToRejoin)?;
    Ok(open(
        &way.options,
        code,
        way.place()?,
        Some(RETURN_PATIENCE),
    ))
}

/// A visitor who is sure of its code waits for the host with this `patience`.
fn open(
    options: &Options,
    code: LongCode,
    mut place: KeptPlace,
    patience: Option<Duration>,
) -> Box<dyn Room> {
    let (options, kept) = (
        options.clone(),
        bytemuck::try_pod_read_unaligned(&place.keys).ok(),
    );
    let keys = Job::start("keys", move || kept.unwrap_or_else(|| code.stretch()));
    with_keys(keys, move |now, keys| {
        place.keys = bytemuck::bytes_of(&keys).into();
        let key = RoomKey::write(code.to_string(), KeyKind::LongCode, &options, &place);
        match place.wish {
            WantedSeat::Host { guests, spectators } => {
                let register = visitor_table::VisitorTable::new(guests, spectators);
                let nearby = nearby::Nearby::host(&keys, place.token);
                let post = messenger::Messenger::new(&keys, Side::Answerer, &options, nearby);
                Box::new(host::Host::new(now, code, key, &options, post, register))
            }
            wish => {
                let quest = JoinRequest {
                    code,
                    wish,
                    token: place.token,
                    patience,
                };
                Box::new(Visitor::new(now, quest, key, &keys, options))
            }
        }
    })
}

type Opener = Box<dyn FnOnce(Duration, Keys) -> Box<dyn Room> + Send>;

fn with_keys(
    keys: Job<Keys>,
    open: impl FnOnce(Duration, Keys) -> Box<dyn Room> + Send + 'static,
) -> Box<dyn Room> {
    Box::new(AfterStretching {
        keys,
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
