//! What is inside a [`RoomKey`]: the options that a room was reached by, and its own part.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use verbena_signaling::protocol::Secret;

use super::{Brokers, NetError, Options, RoomKey, Stun, Trust};
use crate::platform;

/// A key of any other version opens nothing.
const VERSION: u32 = 1;

/// Which kind of room wrote a key.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeyKind {
    ShortCode,
    LongCode,
    Invite,
}

/// [`Options`] are kept as a player would write them.
#[derive(Serialize, Deserialize)]
struct Written {
    version: u32,
    kind: KeyKind,
    server: Option<String>,
    stun: String,
    trust: String,
    brokers: String,
    turn: Option<String>,
    page: Option<String>,
    port_mapping: bool,
    place: Value,
}

/// A key that has been read.
pub struct WayBack {
    pub kind: KeyKind,
    pub options: Options,
    place: Value,
}

/// The secret by which a place is known to be this player's.
pub fn draw_token() -> Secret {
    let token = u128::from_le_bytes(platform::random_bytes());
    Secret::new(format!("{token:032x}"))
}

impl RoomKey {
    pub(super) fn write(
        code: String,
        kind: KeyKind,
        options: &Options,
        place: &impl Serialize,
    ) -> Self {
        let written = Written {
            version: VERSION,
            kind,
            server: options.server.as_ref().map(ToString::to_string),
            stun: options.stun.to_string(),
            trust: options.trust.to_pem(),
            brokers: options.brokers.to_string(),
            turn: options.turn.as_ref().map(|turn| turn.written().into()),
            page: options.page.as_ref().map(ToString::to_string),
            port_mapping: options.port_mapping,
            place: serde_json::to_value(place).expect("a place is plain data"),
        };
        let way = serde_json::to_value(written).expect("a key is plain data");
        Self { code, way }
    }

    pub(super) fn read(&self) -> Result<WayBack, NetError> {
        let written = Written::deserialize(&self.way).ok();
        (written.filter(|written| written.version == VERSION))
            .and_then(|written| written.read().ok())
            .ok_or(NetError::NothingToRejoin)
    }
}

impl Written {
    fn read(self) -> Result<WayBack, NetError> {
        let options = Options {
            server: self.server.as_deref().map(str::parse).transpose()?,
            lan_too: false,
            stun: self.stun.parse()?,
            trust: match self.trust.as_bytes() {
                [] => Trust::default(),
                pem => Trust::from_pem(pem)?,
            },
            brokers: self.brokers.parse()?,
            turn: self.turn.as_deref().map(str::parse).transpose()?,
            page: self.page.as_deref().map(str::parse).transpose()?,
            port_mapping: self.port_mapping,
        };
        Ok(WayBack {
            kind: self.kind,
            options,
            place: self.place,
        })
    }
}

impl WayBack {
    /// The part that the room itself wrote.
    pub fn place<T: DeserializeOwned>(&self) -> Result<T, NetError> {
        T::deserialize(&self.place).map_err(|_| NetError::NothingToRejoin)
    }

    /// Lets whatever a player has chosen `anew` replace what was kept. The server stays, since the
    /// key's token is for no other.
    pub fn prefer(&mut self, anew: &Options) {
        let (kept, anew) = (&mut self.options, anew.clone());
        if anew.stun != Stun::Auto {
            kept.stun = anew.stun;
        }
        if anew.brokers != Brokers::Auto {
            kept.brokers = anew.brokers;
        }
        if !anew.trust.to_pem().is_empty() {
            kept.trust = anew.trust;
        }
        kept.turn = anew.turn.or(kept.turn.take());
        kept.page = anew.page.or(kept.page.take());
        kept.port_mapping = anew.port_mapping;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen() -> Options {
        Options {
            server: "wss://fair.test/games".parse().ok(),
            stun: "stun.test:9".parse().unwrap(),
            brokers: "mqtt+ws://a.test:1/m tracker+wss://b.test".parse().unwrap(),
            turn: "turn:99%3Aana:key@relay.test".parse().ok(),
            page: "fair.test/play".parse().ok(),
            port_mapping: true,
            ..Options::default()
        }
    }

    fn key(options: &Options) -> RoomKey {
        RoomKey::write("BCDFGH".into(), KeyKind::ShortCode, options, &7)
    }

    #[test]
    fn a_key_keeps_every_option() {
        let private = Options {
            stun: Stun::None,
            brokers: "none".parse().unwrap(),
            ..Options::default()
        };
        for options in [chosen(), private, Options::default()] {
            let way = key(&options).read().unwrap();
            assert_eq!(format!("{:?}", way.options), format!("{options:?}"));
            assert_eq!((&way.options.turn, way.place()), (&options.turn, Ok(7)));
        }
    }

    #[test]
    fn a_new_choice_replaces_a_kept_one_but_never_the_server() {
        let mut way = key(&chosen()).read().unwrap();
        way.prefer(&Options {
            server: "other.test".parse().ok(),
            stun: Stun::None,
            ..Options::default()
        });
        let (options, kept) = (way.options, chosen());
        assert_eq!(
            (options.server, options.brokers),
            (kept.server, kept.brokers)
        );
        assert_eq!((options.stun, options.turn), (Stun::None, kept.turn));
    }

    #[test]
    fn a_damaged_or_newer_key_opens_nothing() {
        for (field, value) in [
            ("version", Value::from(2)),
            ("kind", "pigeon".into()),
            ("server", "a b".into()),
            ("trust", "junk".into()),
            ("stun", Value::Null),
        ] {
            let mut key = key(&chosen());
            key.way[field] = value;
            assert_eq!(key.read().err(), Some(NetError::NothingToRejoin), "{field}");
        }
    }
}
