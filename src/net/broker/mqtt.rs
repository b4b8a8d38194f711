//! MQTT 3.1.1 over a websocket. Each direction has a topic, so that nobody hears themselves.

use std::time::Duration;

use mqtt_proto::v3::{
    Connect, ConnectReturnCode, Header, Packet, Publish, Subscribe, SubscribeReturnCode,
};
use mqtt_proto::{Pid, QoS, QosPid, TopicFilter, TopicName};

use super::{Dialect, MAX_MESSAGE_BYTES, MAX_PER_SECOND, Reading, Trouble};
use crate::net::peer::Side;
use crate::net::websocket::Message;
use crate::platform;

pub const SUBPROTOCOL: &str = "mqtt";
/// Under the minute after which proxies drop a quiet connection.
const KEEP_ALIVE: Duration = Duration::from_secs(45);
/// Anyone may publish on the topic. A longer packet is passed over unread.
const MAX_PACKET_BYTES: usize = MAX_MESSAGE_BYTES;

pub struct Mqtt {
    heard_on: TopicFilter,
    sent_on: TopicName,
    /// A websocket's messages needn't end where packets do.
    unread: Vec<u8>,
    bytes_to_skip: usize,
}

impl Mqtt {
    pub fn new(topic: &str, side: Side) -> Self {
        let [ours, theirs] = match side {
            Side::Answerer => ["host", "guests"],
            Side::Caller => ["guests", "host"],
        }
        .map(|reader| format!("verbena/{topic}/{reader}"));
        Self {
            heard_on: ours.as_str().try_into().expect("it has no wildcard"),
            sent_on: theirs.as_str().try_into().expect("it has no wildcard"),
            unread: Vec::new(),
            bytes_to_skip: 0,
        }
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, mqtt_proto::Error> {
        loop {
            let skipped = self.bytes_to_skip.min(self.unread.len());
            self.unread.drain(..skipped);
            self.bytes_to_skip -= skipped;
            let length = match Header::decode(&self.unread) {
                Err(error) if error.is_eof() => return Ok(None),
                // Not its `total_len`, which this way of decoding gets wrong.
                header => mqtt_proto::total_len(header?.remaining_len as usize)?,
            };
            if length <= MAX_PACKET_BYTES {
                let Some(bytes) = self.unread.get(..length) else {
                    return Ok(None);
                };
                self.bytes_to_skip = length;
                return Packet::decode(bytes)?
                    .ok_or(mqtt_proto::Error::InvalidRemainingLength)
                    .map(Some);
            }
            self.bytes_to_skip = length;
        }
    }
}

fn encode(packet: impl Into<Packet>) -> Message {
    let bytes = packet.into().encode().expect("our packets are small");
    Message::Binary(bytes.as_ref().to_vec())
}

impl Dialect for Mqtt {
    /// MQTT lets a client go on without waiting to be accepted, which saves a round trip.
    fn greet(&mut self) -> Vec<Message> {
        let name = format!("{:016x}", platform::random_seed());
        let topics = vec![(self.heard_on.clone(), QoS::Level0)];
        vec![
            encode(Connect::new(name.into(), 2 * KEEP_ALIVE.as_secs() as u16)),
            encode(Subscribe::new(Pid::default(), topics)),
        ]
    }

    fn read(&mut self, message: Message) -> Result<Vec<Reading>, Trouble> {
        let foreign = || Trouble::Refused("it doesn't speak MQTT".into());
        let Message::Binary(bytes) = message else {
            return Err(foreign());
        };
        self.unread.extend(bytes);
        let mut readings = Vec::new();
        while let Some(packet) = self.next_packet().map_err(|_| foreign())? {
            if readings.len() > MAX_PER_SECOND {
                break;
            }
            readings.push(match packet {
                Packet::Connack(answer) if answer.code != ConnectReturnCode::Accepted => {
                    return Err(Trouble::Refused(format!(
                        "it refused us: {:?}",
                        answer.code
                    )));
                }
                Packet::Suback(answer) if answer.topics.contains(&SubscribeReturnCode::Failure) => {
                    return Err(Trouble::Refused("it refused our topic".into()));
                }
                Packet::Suback(_) => Reading::Listening,
                Packet::Publish(publish) => Reading::Carried(publish.payload.into()),
                _ => Reading::Alive,
            });
        }
        Ok(readings)
    }

    fn carry(&mut self, bytes: &[u8]) -> Message {
        encode(Publish::new(
            QosPid::Level0,
            self.sent_on.clone(),
            bytes.to_vec().into(),
        ))
    }

    fn keep_alive(&mut self) -> Message {
        encode(Packet::Pingreq)
    }

    fn keep_alive_gap(&self) -> Duration {
        KEEP_ALIVE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn publication(payload: &[u8]) -> Vec<u8> {
        match Mqtt::new("00", Side::Caller).carry(payload) {
            Message::Binary(bytes) => bytes,
            Message::Text(_) => unreachable!(),
        }
    }

    #[test]
    fn packets_are_read_however_they_are_cut_and_a_huge_one_is_passed_over() {
        let subscribed = vec![0x20, 2, 0, 0, 0x90, 3, 0, 1, 0];
        let stream = [subscribed, publication(&[1; 70_000]), publication(b"knock")].concat();
        for size in [1, 7, 5000, stream.len()] {
            let mut mqtt = Mqtt::new("00", Side::Answerer);
            let read = |part: &[u8]| mqtt.read(Message::Binary(part.into())).unwrap();
            let readings: Vec<_> = stream.chunks(size).flat_map(read).collect();
            let carried = Reading::Carried(b"knock".into());
            assert_eq!(readings, [Reading::Alive, Reading::Listening, carried]);
        }
    }

    #[test]
    fn a_flood_is_read_no_further_than_it_takes_to_know_it() {
        let flood = Message::Binary([0xd0, 0].repeat(16_000));
        let readings = Mqtt::new("00", Side::Caller).read(flood).unwrap();
        assert_eq!(readings.len(), MAX_PER_SECOND + 1);
    }

    #[test]
    fn a_refused_connection_or_topic_and_another_protocol_are_refusals() {
        for bytes in [
            &[0x20, 2, 0, 5][..],
            &[0x90, 3, 0, 1, 0x80],
            &[0, 0],
            &[0x20, 0],
        ] {
            let reading = Mqtt::new("00", Side::Caller).read(Message::Binary(bytes.into()));
            assert!(matches!(reading, Err(Trouble::Refused(_))), "{bytes:?}");
        }
    }
}
