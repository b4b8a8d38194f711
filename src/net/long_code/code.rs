//! Ten characters, and the keys that are made from them.
//!
//! All that others see of a code comes out of Argon2id, so each guess at it costs 32 MiB of memory,
//! gone through three times. There are 28¹⁰ codes, or 48 bits.

use std::fmt;

use argon2::{Algorithm, Argon2, Params, Version};

use crate::net::Code;
use crate::net::broker::Topic;
use crate::platform;

/// As for short codes: no vowels, so that none spells a word, and no 0, 1 or L.
const DRAWN_FROM: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXYZ";
/// None of these may ever change, or two releases could not even name each other's version.
const SALT: &[u8] = b"verbena long code 1";
const MEMORY_KIB: u32 = 32 * 1024;
const PASSES: u32 = 3;

/// Whether a drawn code of either length may have this character, in either case.
pub fn is_drawn(character: char) -> bool {
    u8::try_from(character).is_ok_and(|byte| DRAWN_FROM.contains(&byte.to_ascii_uppercase()))
}

/// Whether this is a space or a dash, which may stand anywhere in a code.
pub fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '\u{2010}'..='\u{2015}')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongCode([u8; LongCode::LENGTH]);

/// Unrelated values, so that those which are public say nothing of the others.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Keys {
    pub letters: [u8; 32],
    pub links: [u8; 32],
    pub topic: Topic,
    lan: [u8; 8],
}

impl Keys {
    /// The short code by which the LAN knows the room.
    pub fn lan_code(&self) -> Code {
        Code::from_random(self.lan)
    }
}

impl LongCode {
    pub const LENGTH: usize = 10;

    pub fn draw() -> Self {
        let base = DRAWN_FROM.len() as u64;
        Self(std::array::from_fn(|_| {
            DRAWN_FROM[(platform::random_seed() % base) as usize]
        }))
    }

    /// Letter case, spaces and dashes don't matter.
    pub fn read(text: &str) -> Option<Self> {
        let symbols = text.chars().filter(|&c| !is_filler(c));
        let symbols = symbols.map(|c| is_drawn(c).then_some(c.to_ascii_uppercase() as u8));
        symbols
            .collect::<Option<Vec<_>>>()?
            .try_into()
            .ok()
            .map(Self)
    }

    /// It blocks for about a tenth of a second.
    pub fn stretch(self) -> Keys {
        let mut keys: Keys = bytemuck::Zeroable::zeroed();
        let params = Params::new(MEMORY_KIB, PASSES, 1, None).expect("they are within its limits");
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(&self.0, SALT, bytemuck::bytes_of_mut(&mut keys))
            .expect("the lengths are within its limits");
        keys
    }
}

impl fmt::Display for LongCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_codes_differ_and_read_back() {
        let (first, second) = (LongCode::draw(), LongCode::draw());
        assert_ne!(first, second);
        assert_eq!(
            LongCode::read(&first.to_string().to_lowercase()),
            Some(first)
        );
    }

    /// The topic is what the reference implementation of Argon2id gives.
    #[test]
    fn a_code_gives_the_same_topic_in_every_release() {
        let topic = LongCode::read("K7MQ2XBCD4").unwrap().stretch().topic;
        assert_eq!(topic, [228, 248, 208, 104, 231, 90, 16, 32, 200, 128]);
    }
}
