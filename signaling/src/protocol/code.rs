//! Room codes: six characters that survive being read aloud and typed by someone else.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{SeatRequest, Secret};

/// What new codes are drawn from. It has no vowels, so that no code spells a word, and no 0 or 1,
/// so that nobody has to ask "letter or digit?". That leaves 482 million codes.
const DRAWN_FROM: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXYZ";

/// The name of a room. Parsing ignores letter case, spaces and dashes, and reads look-alikes as
/// one character: O as 0, and I and L as 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; RoomCode::LENGTH]);

/// Why a text is no [`RoomCode`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRoomCode {
    /// It has this many letters and digits, not six.
    #[error("a room code has six letters and digits, and this has {0}")]
    Length(usize),
    /// It holds this character, which no code does.
    #[error("a room code has only letters and digits, and this has {0:?}")]
    Character(char),
}

impl RoomCode {
    /// How many characters a code has.
    pub const LENGTH: usize = 6;

    /// Draws a code from random bytes.
    pub fn from_random(bytes: [u8; 8]) -> Self {
        let base = DRAWN_FROM.len() as u64;
        let mut rest = u64::from_le_bytes(bytes);
        Self(std::array::from_fn(|_| {
            let symbol = DRAWN_FROM[(rest % base) as usize];
            rest /= base;
            symbol
        }))
    }

    /// Where a `PUT` makes the room. All its other paths start with this, so that a proxy can
    /// route by code.
    pub fn room_path(self) -> String {
        format!("/rooms/{self}")
    }

    /// Where a `POST` takes a seat.
    pub fn seats_path(self) -> String {
        format!("/rooms/{self}/seats")
    }

    /// The path and query of a websocket that takes a seat as it opens, which saves a connection.
    pub fn join_path(self, request: &SeatRequest) -> String {
        let query = serde_urlencoded::to_string(request).expect("a request is flat");
        format!("/rooms/{self}/join?{query}")
    }

    /// Where, with a seat's bearer token, a `GET` gives the seat again and a `DELETE` gives it up.
    pub fn seat_path(self) -> String {
        format!("/rooms/{self}/seat")
    }

    /// The path and query of a seat's websocket. The token is in the query because a browser
    /// can't set a websocket's headers.
    pub fn socket_path(self, token: &Secret) -> String {
        format!("/rooms/{self}/socket?token={}", token.expose())
    }

    /// The page that opens straight into the room, on a server with the browser client.
    pub fn link_path(self) -> String {
        format!("/r/{self}")
    }
}

impl FromStr for RoomCode {
    type Err = BadRoomCode;

    fn from_str(text: &str) -> Result<Self, BadRoomCode> {
        // Chat programs turn a hyphen into any of the Unicode dashes.
        let is_filler = |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let mut code = [0; Self::LENGTH];
        let mut length = 0;
        for typed in text.chars().filter(|c| !is_filler(c)) {
            let symbol = match typed.to_ascii_uppercase() {
                'O' => b'0',
                'I' | 'L' => b'1',
                plain if plain.is_ascii_alphanumeric() => plain as u8,
                _ => return Err(BadRoomCode::Character(typed)),
            };
            if let Some(place) = code.get_mut(length) {
                *place = symbol;
            }
            length += 1;
        }
        if length == Self::LENGTH {
            Ok(Self(code))
        } else {
            Err(BadRoomCode::Length(length))
        }
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RoomCode({self})")
    }
}

impl TryFrom<String> for RoomCode {
    type Error = BadRoomCode;

    fn try_from(text: String) -> Result<Self, BadRoomCode> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn case_spaces_dashes_and_look_alikes_do_not_matter() {
        for typed in ["K0R11X", "kor-ilx", " K o R\u{2013}L i x\n"] {
            assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "K0R11X");
        }
    }

    #[test]
    fn a_bad_code_says_what_is_wrong() {
        let parse = str::parse::<RoomCode>;
        assert_eq!(parse(""), Err(BadRoomCode::Length(0)));
        assert_eq!(parse("BCD-FGH-J"), Err(BadRoomCode::Length(7)));
        assert_eq!(parse("BCDFGñ"), Err(BadRoomCode::Character('ñ')));
    }

    #[test]
    fn drawn_codes_differ_and_read_back() {
        let draw = |n: u64| RoomCode::from_random((n * 48_271).to_le_bytes());
        let codes: BTreeSet<_> = (0..1000).map(draw).collect();
        assert_eq!(codes.len(), 1000);
        for code in codes {
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}
