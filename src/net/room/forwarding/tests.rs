use std::sync::Arc;

use super::*;
use crate::net::{Channel, MAX_MESSAGE_BYTES};
use crate::platform::Shared;

const NOW: Duration = Duration::from_secs(1);
const GUEST: SeatId = SeatId(1);

/// One seat, with what it has sent and the links that it has been given.
struct End {
    seat: SeatId,
    forwarding: Forwarding,
    sent: Shared<Vec<Vec<u8>>>,
    links: Vec<Opened>,
}

impl End {
    fn new(seat: SeatId, key: u8) -> Self {
        let sent = Shared::new(Vec::new());
        let record = sent.clone();
        let outlet = Arc::new(move |_, frame: &[u8]| record.lock().push(frame.to_vec()));
        let side = if seat == SeatId::HOST {
            Side::Answerer
        } else {
            Side::Caller
        };
        Self {
            seat,
            forwarding: Forwarding::new(side, outlet, [key; 32], Path::Relay),
            sent,
            links: Vec::new(),
        }
    }

    fn hear(&mut self, from: SeatId, frames: &[Vec<u8>]) {
        for frame in frames {
            self.links.extend(self.forwarding.hear(from, frame));
        }
    }

    /// Delivers all that `other` has sent, and gives it.
    fn hear_from(&mut self, other: &mut Self) -> Vec<Vec<u8>> {
        other.forwarding.poll(NOW);
        let frames = std::mem::take(&mut *other.sent.lock());
        self.hear(other.seat, &frames);
        frames
    }

    fn link(&mut self) -> &mut dyn Link {
        self.links.last_mut().unwrap().link.as_mut()
    }

    fn received(&mut self, channel: Channel) -> Vec<Vec<u8>> {
        std::iter::from_fn(|| self.link().receive(NOW, channel)).collect()
    }
}

/// Opens a link, and gives all that the guest sent for it.
fn shake_hands(host: &mut End, guest: &mut End) -> Vec<Vec<u8>> {
    let mut frames = host.hear_from(guest);
    guest.hear_from(host);
    guest.link().send(NOW, Channel::Reliable, b"hello");
    frames.extend(host.hear_from(guest));
    assert_eq!(host.received(Channel::Reliable), [b"hello"]);
    host.link().send(NOW, Channel::Reliable, b"hello");
    guest.hear_from(host);
    assert_eq!(guest.received(Channel::Reliable), [b"hello"]);
    frames
}

fn pair(guests_key: u8) -> (End, End) {
    let (host, mut guest) = (End::new(SeatId::HOST, 7), End::new(GUEST, guests_key));
    guest.forwarding.call(b"it is me".into());
    (host, guest)
}

#[test]
fn messages_of_any_length_cross_and_the_server_can_read_none() {
    let (mut host, mut guest) = pair(7);
    let mut seen = shake_hands(&mut host, &mut guest);
    assert_eq!(host.links[0].introduction, b"it is me");
    let messages = [0, 1, 2048, 2049, MAX_MESSAGE_BYTES].map(|length| vec![b'e'; length]);
    for message in &messages {
        guest.link().send(NOW, Channel::Reliable, message);
    }
    seen.extend(host.hear_from(&mut guest));
    assert_eq!(host.received(Channel::Reliable), messages);
    let holds = |text: &[u8]| seen.concat().windows(text.len()).any(|at| at == text);
    assert!(!holds(b"hello") && !holds(b"it is me") && !holds(b"eeeeee"));

    guest.links.clear();
    host.hear_from(&mut guest);
    assert!(host.link().is_closed());
}

#[test]
fn a_caller_with_another_key_gets_no_answer() {
    let (mut host, mut guest) = pair(8);
    assert_eq!(host.hear_from(&mut guest).len(), 1);
    assert!(guest.hear_from(&mut host).is_empty());
}

#[test]
fn a_caller_does_not_answer_its_own_call() {
    let (mut host, mut guest) = pair(7);
    let call = host.hear_from(&mut guest);
    guest.hear(SeatId(2), &call);
    assert!(std::mem::take(&mut *guest.sent.lock()).is_empty());
}

#[test]
fn replayed_and_altered_frames_change_nothing() {
    let (mut host, mut guest) = pair(7);
    let mut frames = shake_hands(&mut host, &mut guest);
    guest.link().send(NOW, Channel::Unreliable, b"input");
    let datagram = std::mem::take(&mut *guest.sent.lock()).remove(0);
    for at in 0..datagram.len() {
        let mut altered = datagram.clone();
        altered[at] ^= 1;
        frames.extend([altered, datagram[..at].to_vec()]);
    }
    frames.extend([datagram.clone(), datagram]);
    host.hear(GUEST, &frames);
    host.hear(SeatId(2), &frames);
    assert_eq!(host.links.len(), 1);
    assert_eq!(host.received(Channel::Unreliable), [b"input"]);
    assert!(host.received(Channel::Reliable).is_empty());
}

#[test]
fn a_lost_datagram_is_only_lost_and_a_lost_message_brings_a_new_link() {
    for host_sends in [true, false] {
        let (mut host, mut guest) = pair(7);
        shake_hands(&mut host, &mut guest);
        let (sender, receiver) = match host_sends {
            true => (&mut host, &mut guest),
            false => (&mut guest, &mut host),
        };
        for (lost, arrives) in [(Channel::Unreliable, 1), (Channel::Reliable, 0)] {
            sender.link().send(NOW, lost, b"lost");
            std::mem::take(&mut *sender.sent.lock());
            sender.link().send(NOW, Channel::Unreliable, b"next");
            receiver.hear_from(sender);
            assert_eq!(receiver.received(Channel::Unreliable).len(), arrives);
        }
        guest.hear_from(&mut host);
        shake_hands(&mut host, &mut guest);
        assert_eq!((host.links.len(), guest.links.len()), (2, 2));
        assert!(host.links[0].link.is_closed() && guest.links[0].link.is_closed());
    }
}
