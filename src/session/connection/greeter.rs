//! Holds fresh links until the other end has said who it is.
//!
//! Nothing unreliable is sent before then: if it came before the peer had opened that channel,
//! WebRTC would silently make the channel reliable.

use std::time::Duration;

use super::{Greeting, encode};
use crate::net::{Channel, Link, NetError};

/// One of each transport for every guest and spectator that a room can hold.
const MAX_WAITING: usize = 24;

/// A link and who is at its other end, or why that isn't known.
pub(in crate::session) type Greeted = Result<(Greeting, Box<dyn Link>), NetError>;

/// Links that wait for a greeting, each with a tag that says where it came from.
pub(in crate::session) struct Greeter<Tag> {
    patience: Duration,
    waiting: Vec<(Tag, Box<dyn Link>, Duration)>,
}

impl<Tag> Greeter<Tag> {
    pub fn new(patience: Duration) -> Self {
        Self {
            patience,
            waiting: Vec::new(),
        }
    }

    pub fn greet(&mut self, now: Duration, tag: Tag, mut link: Box<dyn Link>, ours: &Greeting) {
        link.send(now, Channel::Reliable, &encode(ours));
        if self.waiting.len() >= MAX_WAITING {
            self.waiting.remove(0);
        }
        self.waiting.push((tag, link, now + self.patience));
    }

    /// The links that have been answered on, or given up on.
    pub fn poll(&mut self, now: Duration) -> Vec<(Tag, Greeted)> {
        let mut settled = Vec::new();
        for (tag, mut link, deadline) in std::mem::take(&mut self.waiting) {
            let is_closed = link.is_closed();
            match link.receive(now, Channel::Reliable) {
                Some(bytes) => settled.push((tag, Greeting::decode(&bytes).map(|it| (it, link)))),
                None if is_closed || now >= deadline => settled.push((tag, Err(NetError::NoRoute))),
                None => self.waiting.push((tag, link, deadline)),
            }
        }
        settled
    }

    pub fn tags(&self) -> impl Iterator<Item = &Tag> {
        self.waiting.iter().map(|(tag, ..)| tag)
    }
}
