//! What a phone's page says, and is told. Both ends are in this program, so there is no version.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A stick pushed all the way along an axis.
pub const FULL_TILT: f32 = 100.0;

/// From a phone.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FromPhone {
    /// The first message on each link.
    Hello(Hello),
    /// Where the stick is. It is also said five times a second, as a sign of life.
    Stick(i8, i8),
    /// A button went down or came up. It is said again on each new link until it is taken.
    Press {
        number: u32,
        button: String,
        down: bool,
    },
    /// The player wants a slot under this name. Each new link repeats it until it is answered.
    Name(String),
    /// The page is hidden or closing.
    Away,
}

#[derive(Debug, Deserialize)]
pub struct Hello {
    /// The phone's own secret, by which it gets its slot back.
    pub key: String,
    /// The number of the page's latest press. A page that has just loaded has made none.
    pub pressed: u32,
    /// A number that the page drew when it loaded, and how many links it has opened since.
    pub dial: (u32, u32),
}

/// To a phone.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToPhone {
    /// The number of the latest press that has come. It also answers signs of life.
    Taken(u32),
    Panel(Value),
    /// The page is not to connect again.
    End(End),
}

/// Why. The server has reasons of its own.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    /// The same phone has opened the page again.
    Replaced,
    /// There are too many phones.
    Full,
    /// The port is closing.
    TurnedOff,
}

impl ToPhone {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
