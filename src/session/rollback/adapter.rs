//! Stands in for the remote peers on ggrs's socket.
//!
//! One crafted packet can make ggrs panic or allocate without limit, and its timers read the real
//! clock. So ggrs never sees a byte from outside: inputs cross the network in our own packets, and
//! this adapter builds well-formed ggrs messages from the ones that passed our checks. Those
//! messages are opaque, so they are made through a mirror of their layout in the pinned version.

use ggrs::{Frame, Message, NULL_FRAME, NonBlockingSocket};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::Shared;
use crate::sim::{Input, MAX_SLOTS, Slot};

#[derive(Serialize, Deserialize)]
struct Mirror {
    magic: u16,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest {
        nonce: u32,
    },
    SyncReply {
        nonce: u32,
    },
    Input {
        /// Whether each player is disconnected, and their last frame.
        statuses: Vec<(bool, Frame)>,
        disconnect_requested: bool,
        start_frame: Frame,
        ack_frame: Frame,
        bytes: Vec<u8>,
    },
}

fn transcode<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    bincode::deserialize(&bincode::serialize(value).ok()?).ok()
}

/// ggrs's socket. A clone is another handle on the same one.
#[derive(Clone, Default)]
pub(super) struct Adapter(Shared<Inner>);

#[derive(Default)]
struct Inner {
    inbox: Vec<(Slot, Message)>,
    is_synchronized: bool,
    delivered: [usize; MAX_SLOTS],
}

impl Adapter {
    /// From here on nothing that ggrs sends needs an answer: our own packets do the resending.
    pub fn stop_answering(&self) {
        self.0.lock().is_synchronized = true;
    }

    /// How many of a slot's inputs ggrs has been given.
    pub fn delivered(&self, slot: Slot) -> usize {
        self.0.lock().delivered[slot.index()]
    }

    /// Gives a session of this many `players` the `inputs` of `slot` that follow `previous`.
    pub fn deliver(&self, slot: Slot, mut previous: Input, inputs: &[Input], players: usize) {
        let mut inner = self.0.lock();
        let start = inner.delivered[slot.index()];
        let mut deltas = Vec::with_capacity(inputs.len() * 6);
        for &input in inputs {
            deltas.extend((size_of::<Input>() as u16).to_le_bytes());
            deltas.extend((input.0 ^ previous.0).to_le_bytes());
            previous = input;
        }
        inner.delivered[slot.index()] += inputs.len();
        let body = Body::Input {
            statuses: vec![(false, NULL_FRAME); players],
            disconnect_requested: false,
            start_frame: start as Frame,
            ack_frame: NULL_FRAME,
            bytes: bitfield_rle::encode(deltas),
        };
        inner.post(slot, body);
    }
}

impl Inner {
    fn post(&mut self, slot: Slot, body: Body) {
        let message = transcode(&Mirror { magic: 1, body });
        self.inbox
            .push((slot, message.expect("the mirror matches the pinned ggrs")));
    }
}

impl NonBlockingSocket<Slot> for Adapter {
    /// Our greeting has done the work of ggrs's handshake, which is answered here at once. It
    /// would cost five more round trips.
    fn send_to(&mut self, message: &Message, slot: &Slot) {
        let mut inner = self.0.lock();
        if !inner.is_synchronized
            && let Some(Mirror { body, .. }) = transcode(message)
            && let Body::SyncRequest { nonce } = body
        {
            inner.post(*slot, Body::SyncReply { nonce });
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(Slot, Message)> {
        std::mem::take(&mut self.0.lock().inbox)
    }
}
