//! The messages that have come on a link and that the game has yet to read, within limits.

use std::collections::VecDeque;

use super::{Channel, MAX_MESSAGE_BYTES};

/// Unread reliable messages may take this much memory; a peer that sends more is cut off.
const MAX_RELIABLE_BYTES: usize = 4 << 20;
/// Unread unreliable messages may take this much; then the oldest go.
const MAX_UNRELIABLE_BYTES: usize = 256 << 10;
/// What a queued message costs besides its bytes, so that empty ones count too.
const MESSAGE_OVERHEAD_BYTES: usize = 64;

#[derive(Default)]
struct Queue {
    messages: VecDeque<Vec<u8>>,
    bytes: usize,
}

impl Queue {
    fn pop(&mut self) -> Option<Vec<u8>> {
        let message = self.messages.pop_front()?;
        self.bytes -= message.len() + MESSAGE_OVERHEAD_BYTES;
        Some(message)
    }
}

#[derive(Default)]
pub struct Unread {
    /// Nothing more will arrive.
    pub ended: bool,
    reliable: Queue,
    unreliable: Queue,
}

impl Unread {
    pub fn push(&mut self, channel: Channel, message: &[u8]) {
        if self.ended || message.len() > MAX_MESSAGE_BYTES {
            return;
        }
        let queue = self.queue(channel);
        queue.bytes += message.len() + MESSAGE_OVERHEAD_BYTES;
        queue.messages.push_back(message.to_vec());
        while self.unreliable.bytes > MAX_UNRELIABLE_BYTES {
            self.unreliable.pop();
        }
        self.ended = self.reliable.bytes > MAX_RELIABLE_BYTES;
    }

    pub fn pop(&mut self, channel: Channel) -> Option<Vec<u8>> {
        self.queue(channel).pop()
    }

    /// Whether the link has ended and its last words have been read.
    pub fn is_spent(&self) -> bool {
        self.ended && self.reliable.messages.is_empty()
    }

    fn queue(&mut self, channel: Channel) -> &mut Queue {
        match channel {
            Channel::Reliable => &mut self.reliable,
            Channel::Unreliable => &mut self.unreliable,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unreliable_flood_loses_its_oldest_messages() {
        let mut unread = Unread::default();
        for number in 0..100_000_u32 {
            unread.push(Channel::Unreliable, &number.to_le_bytes());
        }
        unread.push(Channel::Unreliable, &[0; MAX_MESSAGE_BYTES + 1]);
        let kept: Vec<_> = std::iter::from_fn(|| unread.pop(Channel::Unreliable)).collect();
        assert!(kept.len() <= MAX_UNRELIABLE_BYTES / MESSAGE_OVERHEAD_BYTES);
        assert_eq!(kept.last().unwrap(), &99_999_u32.to_le_bytes());
        assert!(!unread.ended);
    }

    #[test]
    fn a_reliable_flood_ends_the_link() {
        let mut unread = Unread::default();
        for _ in 0..100_000 {
            unread.push(Channel::Reliable, &[]);
        }
        assert!(unread.ended);
        assert!(unread.reliable.bytes <= MAX_RELIABLE_BYTES + MESSAGE_OVERHEAD_BYTES);
    }
}
