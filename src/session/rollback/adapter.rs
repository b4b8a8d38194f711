//! Stands in for the remote peer on ggrs's socket.
//!
//! One crafted packet can make ggrs panic or allocate without limit, and its timers read the real
//! clock. So ggrs never sees a byte from outside: inputs cross the network in our own packets, and
//! this adapter builds well-formed ggrs messages from the ones that passed our checks. Those
//! messages are opaque, so they are made through a mirror of their layout in the pinned version.

use std::cell::RefCell;
use std::rc::Rc;

use ggrs::{Frame, Message, NULL_FRAME, NonBlockingSocket};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::sim::Input;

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
    InputAck {
        ack_frame: Frame,
    },
}

fn transcode<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    bincode::deserialize(&bincode::serialize(value).ok()?).ok()
}

/// ggrs's socket. A clone is another handle on the same one.
#[derive(Clone, Default)]
pub(super) struct Adapter(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    inbox: Vec<((), Message)>,
    /// How many of the rival's inputs ggrs has been given, and the last of them.
    delivered: usize,
    last_delivered: Input,
}

impl Adapter {
    /// Gives ggrs those of the rival's inputs, counted from frame 0, that it doesn't have yet.
    pub fn deliver(&self, rival_inputs: &[Input]) {
        let mut inner = self.0.borrow_mut();
        let start = inner.delivered;
        let fresh = rival_inputs.get(start..).unwrap_or_default();
        if fresh.is_empty() {
            return;
        }
        let mut deltas = Vec::with_capacity(fresh.len() * 6);
        for &input in fresh {
            deltas.extend((size_of::<Input>() as u16).to_le_bytes());
            deltas.extend((input.0 ^ inner.last_delivered.0).to_le_bytes());
            inner.last_delivered = input;
        }
        inner.delivered = rival_inputs.len();
        inner.post(Body::Input {
            statuses: vec![(false, NULL_FRAME); 2],
            disconnect_requested: false,
            start_frame: start as Frame,
            ack_frame: NULL_FRAME,
            bytes: bitfield_rle::encode(deltas),
        });
    }

    /// Tells ggrs that all its inputs have arrived. Our own packets do the resending.
    pub fn acknowledge(&self) {
        self.0.borrow_mut().post(Body::InputAck {
            ack_frame: Frame::MAX,
        });
    }
}

impl Inner {
    fn post(&mut self, body: Body) {
        let message = transcode(&Mirror { magic: 1, body });
        self.inbox
            .push(((), message.expect("the mirror matches the pinned ggrs")));
    }
}

impl NonBlockingSocket<()> for Adapter {
    /// Our greeting has done the work of ggrs's handshake, which is answered here at once. It
    /// would cost five more round trips.
    fn send_to(&mut self, message: &Message, (): &()) {
        if let Some(Mirror {
            body: Body::SyncRequest { nonce },
            ..
        }) = transcode(message)
        {
            self.0.borrow_mut().post(Body::SyncReply { nonce });
        }
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.0.borrow_mut().inbox)
    }
}
