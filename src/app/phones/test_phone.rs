//! A phone's page, played by a test over a link with no network.

use serde_json::{Value, json};

use super::Phones;
use crate::net::PhoneLink;

pub const URL: &str = "http://192.0.2.7:7780/K7MQ2X";

pub struct TestPhone {
    key: String,
    /// `None` while it is off the network.
    pub link: Option<PhoneLink>,
    /// The number of its latest press.
    pub pressed: u32,
    /// How many links it has opened.
    pub dials: u32,
    /// The latest of each kind of message that it has been told.
    told: Value,
}

impl TestPhone {
    /// A phone that has yet to [`connect`](Self::connect).
    pub fn new(key: &str) -> Self {
        Self {
            key: key.to_owned(),
            link: None,
            pressed: 0,
            dials: 0,
            told: json!({}),
        }
    }

    /// Opens a new link, and gives the old one.
    pub fn connect(&mut self, phones: &mut Phones, now: std::time::Duration) -> Option<PhoneLink> {
        let [games, own] = PhoneLink::pair();
        phones.accept(games, now);
        let old = self.link.replace(own);
        self.dials += 1;
        let hello = json!({"key": self.key, "pressed": self.pressed, "dial": [0, self.dials]});
        self.say(json!({"hello": hello}));
        old
    }

    /// Says nothing if there is no link.
    pub fn say(&mut self, message: Value) {
        if let Some(link) = &mut self.link {
            let _ = link.send(message.to_string());
        }
    }

    /// Gives the message, to say it again.
    pub fn press(&mut self, button: &str, down: bool) -> Value {
        self.pressed += 1;
        let press = json!({"press": {"number": self.pressed, "button": button, "down": down}});
        self.say(press.clone());
        press
    }

    pub fn tap(&mut self, button: &str) -> [Value; 2] {
        [true, false].map(|down| self.press(button, down))
    }

    /// The latest message of a kind, such as `panel`.
    pub fn told(&mut self, kind: &str) -> &Value {
        while let Some(Ok(Some(text))) = self.link.as_mut().map(PhoneLink::receive) {
            let message: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
            self.told.as_object_mut().unwrap().extend(message);
        }
        &self.told[kind]
    }
}
