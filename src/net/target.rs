//! Finds the code, link or invite in whatever a guest typed or pasted.

use std::str::FromStr;

use super::invite_text::{self, InviteText, Kind};
use super::long_code::{self, LongCode, is_filler};
use super::{Code, NetError, Server};

/// Text past this is not looked at.
const MAX_TEXT_CHARS: usize = 16 * 1024;
/// A code that is read aloud may be written down in pairs.
const MAX_CODE_PARTS: usize = LongCode::LENGTH / 2;

/// What a guest was given: a code of either length, `ADDRESS/CODE`, a link, or a direct invite,
/// with any punctuation or words around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub(super) place: Place,
    /// Whether it came as a link, whose code nobody has had a chance to mistype.
    pub(super) is_link: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Room { server: Option<Server>, code: Code },
    Anywhere(LongCode),
    Invite(InviteText),
}

impl FromStr for Target {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        if invite_text::is_mentioned(text) {
            let place = Place::Invite(InviteText::read(text, Kind::Invite)?);
            let is_link = false;
            return Ok(Self { place, is_link });
        }
        let text: String = text.chars().take(MAX_TEXT_CHARS).collect();
        let words: Vec<_> = text.split_whitespace().collect();
        // A pasted conversation ends with the newest.
        let linked = (words.iter().rev()).find_map(|word| link(word, words.len() == 1));
        let is_link = linked.is_some();
        let place = linked
            .or_else(|| code(without_punctuation(&text)))
            .or_else(|| code_among_words(&words));
        place.map(|place| Self { place, is_link }).ok_or_else(|| {
            NetError::BadAddress(
                "there is no room code in that text; one has six or ten letters and digits".into(),
            )
        })
    }
}

fn without_punctuation(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

fn code(text: &str) -> Option<Place> {
    let short = |code| Place::Room { server: None, code };
    (LongCode::read(text).map(Place::Anywhere)).or_else(|| text.parse().ok().map(short))
}

/// `PAGE#CODE`, `ADDRESS/CODE` or `ADDRESS/r/CODE`.
fn link(word: &str, stands_alone: bool) -> Option<Place> {
    // A bracket may open an IPv6 address, or a link in Markdown, whose address comes last.
    let word = word.rsplit_once("](").map_or(word, |(_, address)| address);
    let word = word.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '[');
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
    if let Some(code) = LongCode::read(fragment) {
        return Some(Place::Anywhere(code));
    }
    // The folder before a code that was cut short may itself have six letters.
    if fragment.len() > Code::LENGTH && fragment.chars().all(long_code::is_drawn) {
        return None;
    }
    let path = address.split('?').next()?.trim_end_matches('/');
    let (address, last) = path.rsplit_once('/')?;
    let Place::Room { code, .. } = code(last)? else {
        return code(last);
    };
    // Among other words, neither `this/sunday` nor `a.test/latest` is a room.
    if !(stands_alone || address.ends_with("/r") || last.chars().all(long_code::is_drawn)) {
        return None;
    }
    let server = address.strip_suffix("/r").unwrap_or(address).parse().ok()?;
    Some(Place::Room {
        server: Some(server),
        code,
    })
}

/// Codes are drawn without vowels, which tells them from words. Of several, the likeliest is in
/// capitals, long, in one piece, and last.
fn code_among_words(words: &[&str]) -> Option<Place> {
    let words = words.iter().filter(|word| !word.contains("://"));
    let text = words.copied().collect::<Vec<_>>().join(" ");
    // Only spaces and dashes join parts, so the time of a chat's message isn't one.
    let is_in_phrase = |c: char| c.is_alphanumeric() || is_filler(c) || "'’".contains(c);
    let phrases = text.split(|c| !is_in_phrase(c)).map(|phrase| {
        let parts = phrase.split(is_filler).map(without_punctuation);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()
    });
    let phrases: Vec<_> = phrases.collect();
    let runs = (1..=MAX_CODE_PARTS)
        .rev()
        .flat_map(|parts| phrases.iter().flat_map(move |phrase| phrase.windows(parts)));
    let in_capitals =
        |run: &str| run.contains(char::is_uppercase) && !run.contains(char::is_lowercase);
    runs.map(<[_]>::concat)
        .filter(|run| run.chars().all(long_code::is_drawn))
        .filter_map(|run| Some((in_capitals(&run), run.len(), code(&run)?)))
        .max_by_key(|&(in_capitals, length, _)| (in_capitals, length))
        .map(|(.., place)| place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_reads(typed: &str, place: Place) {
        let read = typed.parse().map(|target: Target| target.place);
        assert_eq!(read, Ok(place), "{typed}");
    }

    fn room(server: Option<&str>, code: &str) -> Place {
        Place::Room {
            server: server.map(|server| server.parse().unwrap()),
            code: code.parse().unwrap(),
        }
    }

    #[test]
    fn a_short_code_reads_in_every_form() {
        for (typed, at) in [
            ("kor ilx", None),
            ("`K0R-11X`.", None),
            ("10.8.0.1:9000/korilx", Some("10.8.0.1:9000")),
            ("laptop/korilx", Some("laptop")),
            ("([::1]:9000/korilx)", Some("[::1]:9000")),
            (
                "<https://fair.test/r/K0R11X/?from=chat>",
                Some("https://fair.test"),
            ),
            (
                "http://fair.test/games/r/K0R11X#top",
                Some("http://fair.test/games"),
            ),
            (
                "Come to https://fair.test/r/K0R11X!",
                Some("https://fair.test"),
            ),
        ] {
            assert_reads(typed, room(at, "K0R11X"));
        }
    }

    #[test]
    fn a_short_code_is_found_among_words() {
        for typed in [
            "join K7MQ2X",
            "K7MQ2X 22:45",
            "it's k7m q2x, friend!",
            "try K7M Q2X this/sunday",
            "¿Vienes? «K7MQ2X» (rhythm)",
            "not BCDFGH, sorry: K7MQ2X",
        ] {
            assert_reads(typed, room(None, "K7MQ2X"));
        }
    }

    #[test]
    fn a_long_code_reads_in_every_form() {
        let code = LongCode::read("K7MQ2XBCD4").unwrap();
        for typed in [
            "k7mq2-xbcd4",
            " K7 MQ 2X BC D4\n",
            "Room K7MQ2XBCD4. Your rival can run `verbena join K7MQ2XBCD4`.",
            "my code is 'K7MQ2X BCD4' 🎉",
            "#K7MQ2XBCD4",
            "k7mq2xbcd4).",
            "K7MQ2XBCD4…",
            "22:45:33 k7mq2xbcd4",
            "23-24-25, k7mq2xbcd4",
            "K7MQ2XBCD4, get it at https://fair.test/releases/latest",
            "https://fair.test/arcade/#K7MQ2XBCD4",
            "see [this](https://fair.test/index.html?from=chat#k7mq2-xbcd4).",
            "https://fair.test/r/K7MQ2XBCD4",
        ] {
            assert_reads(typed, Place::Anywhere(code));
        }
    }

    #[test]
    fn text_with_no_code_is_refused() {
        for bad in [
            "",
            "/",
            "K0R11",
            "K7MQ2XBCD",
            "fair.test/",
            "https://fair.test",
            "https://fair.test/arcade/#K7MQ2XBCD",
            "a b/K0R11X",
            "see you tomorrow, friend",
        ] {
            let kind = bad.parse::<Target>().unwrap_err().kind();
            assert_eq!(kind, "bad-address", "{bad}");
        }
        let cut_short = "verbena-invite-01".parse::<Target>();
        assert_eq!(cut_short.unwrap_err().kind(), "bad-invite");
    }
}
