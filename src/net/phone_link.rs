//! The messages between the game and one phone's page.

use futures::channel::mpsc::{Receiver, Sender, TryRecvError, channel};

/// Messages that may wait in each direction. A phone that is this far ahead is not read for a while.
const MAX_WAITING: usize = 128;

/// One end of a phone's connection. Dropping it hangs up, once what it sent has gone out.
pub struct PhoneLink {
    pub(super) incoming: Receiver<String>,
    pub(super) outgoing: Sender<String>,
}

/// The other end has hung up, or has stopped reading.
#[derive(Debug, PartialEq, Eq)]
pub struct HungUp;

impl PhoneLink {
    /// The two ends of a new link.
    pub fn pair() -> [Self; 2] {
        let [(to_one, one), (to_other, other)] = [(); 2].map(|()| channel(MAX_WAITING));
        [(one, to_other), (other, to_one)].map(|(incoming, outgoing)| Self { incoming, outgoing })
    }

    /// The next message, if one has come.
    pub fn receive(&mut self) -> Result<Option<String>, HungUp> {
        match self.incoming.try_recv() {
            Ok(text) => Ok(Some(text)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Closed) => Err(HungUp),
        }
    }

    /// Sends a message.
    pub fn send(&mut self, text: String) -> Result<(), HungUp> {
        self.outgoing.try_send(text).map_err(|_| HungUp)
    }
}

/// The media type and the contents of the file at a path, if the phones' page has one there.
pub type PageFiles = fn(&str) -> Option<(&'static str, &'static [u8])>;
