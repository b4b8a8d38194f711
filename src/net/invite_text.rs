//! The text of a direct invite, and of its reply.
//!
//! It is `verbena-invite-` or `verbena-reply-`, then in hexadecimal: a version, the number of
//! addresses, a key, each IPv4 address with its port, and a checksum. Reading looks at letters and
//! digits only, so nothing that a chat program does to spaces, lines or punctuation matters, and
//! the text knows its own length, so words around it don't either.

use std::net::SocketAddrV4;

use sha2::{Digest, Sha256};

use super::NetError;

const VERSION: u8 = 1;
/// Enough for a public address and a machine's several interfaces.
pub const MAX_ADDRESSES: usize = 8;
/// Text past this is not looked at.
const MAX_TEXT_CHARS: usize = 16 * 1024;
const KEY_BYTES: usize = 16;
const HEADER_BYTES: usize = 2;
const ADDRESS_BYTES: usize = 6;
const CHECKSUM_BYTES: usize = 4;

/// The secret that both ends of an invite prove that they hold.
pub type Key = [u8; KEY_BYTES];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Invite,
    Reply,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Invite => "invite",
            Self::Reply => "reply",
        }
    }

    fn marker(self) -> String {
        format!("verbena{}", self.name())
    }
}

/// Where one player can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InviteText {
    pub key: Key,
    pub addresses: Vec<SocketAddrV4>,
}

/// Whether `text` seems meant as an invite or a reply, sound or not.
pub fn is_mentioned(text: &str) -> bool {
    let letters = letters_and_digits(text);
    // A server may well be called verbena-invite.example, but no version number follows then.
    [Kind::Invite, Kind::Reply]
        .iter()
        .any(|kind| letters.contains(&(kind.marker() + "0")))
}

impl InviteText {
    pub fn write(&self, kind: Kind) -> String {
        let addresses = &self.addresses[..self.addresses.len().min(MAX_ADDRESSES)];
        let mut bytes = vec![VERSION, addresses.len() as u8];
        bytes.extend(self.key);
        for address in addresses {
            bytes.extend(address.ip().octets());
            bytes.extend(address.port().to_be_bytes());
        }
        bytes.extend_from_slice(&Sha256::digest(&bytes)[..CHECKSUM_BYTES]);
        format!("verbena-{}-{}", kind.name(), hex::encode(bytes))
    }

    /// The last whole text of this kind in `text`: a pasted conversation ends with the newest.
    pub fn read(text: &str, kind: Kind) -> Result<Self, NetError> {
        let letters = letters_and_digits(text);
        let marker = kind.marker();
        let mut complaint = None;
        for (at, _) in letters.rmatch_indices(&marker) {
            match Self::decode(&letters[at + marker.len()..], kind) {
                Ok(read) => return Ok(read),
                Err(why) => complaint = complaint.or(Some(why)),
            }
        }
        let absent = match kind {
            Kind::Invite if is_mentioned(text) => {
                "that is a reply, for the host to paste; you need the host's invite"
            }
            Kind::Reply if is_mentioned(text) => {
                "that is an invite; you need the reply that your friend got by joining with yours"
            }
            Kind::Invite => "there is no invite in that text; one starts with verbena-invite",
            Kind::Reply => "there is no reply in that text; one starts with verbena-reply",
        };
        Err(NetError::BadInvite(
            complaint.unwrap_or_else(|| absent.into()),
        ))
    }

    fn decode(digits: &str, kind: Kind) -> Result<Self, String> {
        let name = kind.name();
        let damaged = || format!("the {name} is cut short or altered; copy all of it again");
        let bytes = |count| unhex(digits, count).ok_or_else(damaged);
        let header = bytes(HEADER_BYTES)?;
        let (version, addresses) = (header[0], usize::from(header[1]));
        if version != VERSION {
            return Err(format!(
                "the {name} has format {version} and this Verbena reads {VERSION}; update the older one"
            ));
        }
        if addresses > MAX_ADDRESSES {
            return Err(damaged());
        }
        let length = HEADER_BYTES + KEY_BYTES + addresses * ADDRESS_BYTES;
        let bytes = bytes(length + CHECKSUM_BYTES)?;
        let (body, checksum) = bytes.split_at(length);
        if *checksum != Sha256::digest(body)[..CHECKSUM_BYTES] {
            return Err(damaged());
        }
        let (&key, addresses) = body[HEADER_BYTES..]
            .split_first_chunk()
            .ok_or_else(damaged)?;
        let addresses = (addresses.as_chunks::<ADDRESS_BYTES>().0.iter())
            .map(|&[ip @ .., high, low]| {
                SocketAddrV4::new(ip.into(), u16::from_be_bytes([high, low]))
            })
            .filter(is_one_machine)
            .collect();
        Ok(Self { key, addresses })
    }
}

/// Nobody gets to aim this machine's packets at a whole network.
fn is_one_machine(address: &SocketAddrV4) -> bool {
    let ip = address.ip();
    address.port() != 0 && !(ip.is_unspecified() || ip.is_multicast() || ip.is_broadcast())
}

fn letters_and_digits(text: &str) -> String {
    let kept = text
        .chars()
        .take(MAX_TEXT_CHARS)
        .filter(char::is_ascii_alphanumeric);
    kept.map(|letter| letter.to_ascii_lowercase()).collect()
}

fn unhex(digits: &str, count: usize) -> Option<Vec<u8>> {
    hex::decode(digits.get(..2 * count)?).ok()
}

/// For fuzzers: reads `text` in every way that pasted text is read.
///
/// # Panics
/// If a text that was read doesn't survive being written and read again.
pub fn fuzz_invite(text: &str) {
    let _ = text.parse::<super::Target>();
    for kind in [Kind::Invite, Kind::Reply] {
        if let Ok(read) = InviteText::read(text, kind) {
            assert_eq!(InviteText::read(&read.write(kind), kind), Ok(read));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    fn sample(addresses: u8) -> InviteText {
        let addresses = (0..addresses).map(|n| SocketAddrV4::new([192, 168, n, 7].into(), 40_000));
        InviteText {
            key: [addresses.len() as u8; KEY_BYTES],
            addresses: addresses.collect(),
        }
    }

    fn complaint(text: &str, kind: Kind) -> String {
        InviteText::read(text, kind).unwrap_err().to_string()
    }

    #[test]
    fn even_the_longest_text_fits_a_chat_message() {
        let text = sample(200).write(Kind::Invite);
        assert!(text.len() < 200);
        assert_eq!(
            InviteText::read(&text, Kind::Invite)
                .unwrap()
                .addresses
                .len(),
            MAX_ADDRESSES
        );
    }

    #[test]
    fn a_text_survives_what_chat_programs_do() {
        let text = sample(2).write(Kind::Invite);
        let wrapped: Vec<_> = text
            .as_bytes()
            .chunks(9)
            .map(String::from_utf8_lossy)
            .collect();
        for pasted in [
            format!("hey, here's my verbena invite: `{text}` add a face!"),
            format!("“{}”", text.to_uppercase().replace('-', "\u{2011}")),
            format!("```\r\n> {}\r\n```", wrapped.join("\r\n> ")),
            wrapped.join("\u{200b} "),
            format!(
                "{} no wait, {text} is the verbena invite",
                sample(1).write(Kind::Invite)
            ),
        ] {
            assert_eq!(
                InviteText::read(&pasted, Kind::Invite),
                Ok(sample(2)),
                "{pasted}"
            );
        }
    }

    #[test]
    fn each_mistake_has_its_own_message() {
        let (invite, reply) = (sample(2).write(Kind::Invite), sample(2).write(Kind::Reply));
        assert!(complaint(&invite[..invite.len() - 1], Kind::Invite).contains("cut short"));
        assert!(complaint(&invite.replace("c0a8", "c0a9"), Kind::Invite).contains("altered"));
        assert!(complaint(&invite.replace("-01", "-02"), Kind::Invite).contains("format 2"));
        assert!(complaint(&reply, Kind::Invite).contains("that is a reply"));
        assert!(complaint(&invite, Kind::Reply).contains("that is an invite"));
        assert!(complaint("hello", Kind::Reply).contains("no reply"));
    }

    #[test]
    fn addresses_of_whole_networks_are_dropped() {
        let mut aimed = sample(1);
        let networks = [
            "224.0.0.1:9",
            "255.255.255.255:9",
            "0.0.0.0:9",
            "10.0.0.1:0",
        ];
        aimed
            .addresses
            .extend(networks.map(|text| text.parse::<SocketAddrV4>().unwrap()));
        assert_eq!(
            InviteText::read(&aimed.write(Kind::Reply), Kind::Reply),
            Ok(sample(1))
        );
    }

    #[test]
    fn mangled_text_gives_the_true_text_or_none() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
        let mut below = |limit: usize| rng.next_u32() as usize % limit;
        let noise: Vec<char> = "0123456789abcdefxyz -/:[]`\n\0é漢".chars().collect();
        let mut survivors = 0;
        for _ in 0..3000 {
            let original = sample(below(MAX_ADDRESSES + 1) as u8);
            let mut text: Vec<char> = original.write(Kind::Invite).chars().collect();
            for _ in 0..=below(3) {
                let at = below(text.len() + 1);
                let removed = at..text.len().min(at + below(2));
                text.splice(removed, (0..below(3)).map(|_| noise[below(noise.len())]));
            }
            let text: String = text.into_iter().collect();
            fuzz_invite(&text);
            if let Ok(read) = InviteText::read(&text, Kind::Invite) {
                assert_eq!(read, original, "{text}");
                survivors += 1;
            }
        }
        assert!((100..2900).contains(&survivors), "{survivors}");
    }
}
