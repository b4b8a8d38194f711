//! WebTorrent's tracker protocol. The topic is a swarm, and a message is the text of an offer.
//!
//! A tracker gives each offer to one other member of the swarm, at random. So a message goes as one
//! offer for each other member, and again if the tracker's answer shows that there are more.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::json;

use super::{Dialect, MAX_MESSAGE_BYTES, Reading, Trouble};
use crate::net::api::printable;
use crate::net::websocket::Message;
use crate::platform;

/// Aquatic, which most public trackers run, takes no longer frame and no more offers.
pub const MAX_ANNOUNCE_BYTES: usize = 16 * 1024;
const MAX_OFFERS: usize = 10;
/// What JSON adds to an announce, and to each offer, at most.
const ANNOUNCE_OVERHEAD_BYTES: usize = 256;
const OFFER_OVERHEAD_BYTES: usize = 80;
const MAX_UNANSWERED: usize = 4;
/// The tracker's own wish is followed within these. Aquatic forgets a member after 180 s.
const SHORTEST_INTERVAL_S: u64 = 30;
const LONGEST_INTERVAL_S: u64 = 120;

#[derive(Deserialize)]
struct Answer {
    #[serde(rename = "failure reason")]
    failure: Option<String>,
    interval: Option<u64>,
    #[serde(default)]
    complete: u32,
    #[serde(default)]
    incomplete: u32,
    #[serde(default)]
    peer_id: String,
    offer: Option<Offer>,
}

#[derive(Deserialize)]
struct Offer {
    sdp: String,
}

pub struct Tracker {
    swarm: String,
    /// How all our pool's ids start.
    identity: String,
    /// New for each connection: Aquatic ignores an id that an older connection still holds.
    peer_id: String,
    is_member: bool,
    others: usize,
    /// Messages since the tracker last told the swarm's size.
    unanswered: Vec<String>,
    interval: Duration,
}

/// An id has twenty characters.
fn new_id(start: &str) -> String {
    let mut id = format!(
        "{start}{:032x}",
        u128::from_le_bytes(platform::random_bytes())
    );
    id.truncate(20);
    id
}

impl Tracker {
    pub fn new(swarm: String, identity: u32) -> Self {
        let identity = format!("{identity:08x}");
        Self {
            swarm,
            peer_id: new_id(&identity),
            identity,
            is_member: false,
            others: 1,
            unanswered: Vec::new(),
            interval: Duration::from_secs(LONGEST_INTERVAL_S),
        }
    }

    fn announce(&self, text: Option<&str>) -> Message {
        let copies = text.into_iter().flat_map(|text| {
            let room = (MAX_ANNOUNCE_BYTES - ANNOUNCE_OVERHEAD_BYTES)
                / (text.len() + OFFER_OVERHEAD_BYTES);
            std::iter::repeat_n(text, self.others.min(room))
        });
        let offer = |text| json!({"offer": {"type": "offer", "sdp": text}, "offer_id": new_id("")});
        let offers: Vec<_> = copies.map(offer).collect();
        let mut announce = json!({
            "action": "announce", "info_hash": self.swarm, "peer_id": self.peer_id,
            // Some trackers introduce no two members who have the whole torrent.
            "uploaded": 0, "downloaded": 0, "left": 1,
            "numwant": offers.len(), "offers": offers,
        });
        if !self.is_member {
            announce["event"] = "started".into();
        }
        Message::Text(announce.to_string())
    }

    fn count_members(&mut self, members: u32) -> Vec<Reading> {
        let was_member = std::mem::replace(&mut self.is_member, true);
        let others = (members.saturating_sub(1) as usize).clamp(1, MAX_OFFERS);
        let mut missed = std::mem::take(&mut self.unanswered);
        missed.retain(|_| others > self.others);
        self.others = others;
        let again = missed
            .iter()
            .map(|text| Reading::Reply(self.announce(Some(text))));
        again
            .chain([if was_member {
                Reading::Alive
            } else {
                Reading::Listening
            }])
            .collect()
    }
}

impl Dialect for Tracker {
    fn greet(&mut self) -> Vec<Message> {
        vec![self.announce(None)]
    }

    fn read(&mut self, message: Message) -> Result<Vec<Reading>, Trouble> {
        let answer = match message {
            Message::Text(text) => serde_json::from_str::<Answer>(&text),
            Message::Binary(bytes) => serde_json::from_slice(&bytes),
        };
        // Any member can have the tracker pass on a malformed offer.
        let Ok(answer) = answer else {
            return Ok(Vec::new());
        };
        if let Some(why) = answer.failure {
            return Err(Trouble::Refused(format!(
                "it refused us: {}",
                printable(&why)
            )));
        }
        Ok(match (answer.offer, answer.interval) {
            (Some(_), _) if answer.peer_id.starts_with(&self.identity) => vec![Reading::OwnMessage],
            (Some(Offer { sdp }), _) => (BASE64_STANDARD.decode(sdp).into_iter())
                .filter(|bytes| bytes.len() <= MAX_MESSAGE_BYTES)
                .map(Reading::Carried)
                .collect(),
            (None, Some(seconds)) => {
                self.interval =
                    Duration::from_secs(seconds.clamp(SHORTEST_INTERVAL_S, LONGEST_INTERVAL_S));
                self.count_members(answer.complete.saturating_add(answer.incomplete))
            }
            (None, None) => Vec::new(),
        })
    }

    fn carry(&mut self, bytes: &[u8]) -> Message {
        let text = BASE64_STANDARD.encode(bytes);
        let announce = self.announce(Some(&text));
        self.unanswered.push(text);
        self.unanswered.truncate(MAX_UNANSWERED);
        announce
    }

    fn keep_alive(&mut self) -> Message {
        self.announce(None)
    }

    fn keep_alive_gap(&self) -> Duration {
        self.interval
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn read(tracker: &mut Tracker, message: Value) -> Vec<Reading> {
        tracker.read(Message::Text(message.to_string())).unwrap()
    }

    fn offers(message: &Message) -> usize {
        let Message::Text(text) = message else {
            unreachable!()
        };
        assert!(text.len() <= MAX_ANNOUNCE_BYTES);
        text.matches("offer_id").count()
    }

    #[test]
    fn a_message_goes_again_when_the_swarm_proves_larger() {
        let mut tracker = Tracker::new("0".repeat(20), 1);
        let size = |members: u32| json!({"interval": 120, "complete": 0, "incomplete": members});
        assert_eq!(read(&mut tracker, size(1)), [Reading::Listening]);
        assert_eq!(offers(&tracker.carry(b"welcome")), 1);
        let [Reading::Reply(again), Reading::Alive] = &read(&mut tracker, size(4))[..] else {
            panic!("it wasn't sent again");
        };
        assert_eq!(offers(again), 3);
        assert_eq!(read(&mut tracker, size(u32::MAX)), [Reading::Alive]);
        assert_eq!(offers(&tracker.carry(b"answer")), MAX_OFFERS);
        assert_eq!(offers(&tracker.carry(&[0; MAX_MESSAGE_BYTES])), 2);
        assert_eq!(read(&mut tracker, size(2)), [Reading::Alive]);
    }

    #[test]
    fn offers_are_carried_unless_they_are_our_own_or_malformed() {
        let mut tracker = Tracker::new("0".repeat(20), 1);
        let mut offer = |from: &str, sdp: Value| {
            read(
                &mut tracker,
                json!({"peer_id": from, "offer": {"sdp": sdp}}),
            )
        };
        assert_eq!(
            offer("00000002", "aGk=".into()),
            [Reading::Carried(b"hi".into())]
        );
        assert_eq!(offer("00000001", "aGk=".into()), [Reading::OwnMessage]);
        assert_eq!(offer("00000002", "v=0 o=-".into()), []);
        assert_eq!(offer("00000002", 7.into()), []);
    }
}
