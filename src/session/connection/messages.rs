//! Numbers the reliable messages and keeps each until the peer has it, so that a fresh link carries
//! on where a dead one stopped.

use std::collections::VecDeque;

use serde::Serialize;

use super::{encode, garbled};
use crate::net::NetError;

/// A peer that leaves this many messages unacknowledged is not reading them.
pub(super) const MAX_UNACKNOWLEDGED: usize = 256;

pub(super) struct Messages {
    /// Ours from number `acknowledged` on, each already framed.
    pub outbox: VecDeque<Vec<u8>>,
    pub acknowledged: u32,
    /// One more than the number of the peer's newest.
    pub received: u32,
}

impl Messages {
    /// For a peer that has counted `its_received` in an earlier connection. Ours start above any
    /// of that one's that are still on their way.
    pub fn after(its_received: u32) -> Self {
        Self {
            outbox: VecDeque::new(),
            acknowledged: match its_received {
                0 => 0,
                counted => counted.min(u32::MAX / 2) + 2 * MAX_UNACKNOWLEDGED as u32,
            },
            received: 0,
        }
    }

    pub fn push(&mut self, message: &impl Serialize) {
        let number = self.acknowledged + self.outbox.len() as u32;
        self.outbox.push_back(encode(&(number, message)));
    }

    /// The message in `framed`, unless another link has delivered it already.
    pub fn take<'a>(&mut self, framed: &'a [u8]) -> Result<Option<&'a [u8]>, NetError> {
        let (number, message) = postcard::take_from_bytes::<u32>(framed).map_err(garbled)?;
        let is_new = number >= self.received;
        self.received = self.received.max(number.saturating_add(1));
        Ok(is_new.then_some(message))
    }

    pub fn acknowledge(&mut self, its_received: u32) {
        let newly = its_received.saturating_sub(self.acknowledged);
        if newly as usize <= self.outbox.len() {
            self.outbox.drain(..newly as usize);
            self.acknowledged += newly;
        }
    }
}
