//! What a name may be, and when two names are the same or look alike. Scripts and look-alikes are
//! judged by Unicode's UTS 39.

use std::collections::BTreeSet;

use unicode_normalization::{
    UnicodeNormalization,
    char::{canonical_combining_class, is_combining_mark},
};
use unicode_security::{
    MixedScript, RestrictionLevel, RestrictionLevelDetection, mixed_script::AugmentedScriptSet,
    skeleton,
};

use crate::{
    common::{Limit, Limits, http::Answer},
    protocol::{ApiError, ErrorKind},
};

/// The most accents on one letter, by section 5.4 of UTS 39.
const MAX_ACCENTS: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Name {
    /// As typed, but composed, and with single spaces only between words.
    pub shown: String,
    /// Equal for names that differ only in case, spacing, normal form or joiners.
    pub key: String,
}

impl Name {
    /// Any text as a name, to look one up.
    pub fn new(typed: &str) -> Self {
        let shown: String = single_spaced(typed).nfc().collect();
        // There and back again folds what one direction misses: ẞ, ß and SS, or ς and σ.
        let folded = shown
            .nfkd()
            .filter(|&c| !is_shaping(c))
            .flat_map(char::to_lowercase)
            .flat_map(char::to_uppercase);
        let key: String = folded.flat_map(char::to_lowercase).nfkc().collect();
        Self {
            shown,
            key: single_spaced(&key),
        }
    }

    /// A name for a new account.
    pub fn checked(typed: &str, limits: &Limits) -> Answer<Self> {
        let name = Self::new(typed);
        let refuse = |cause, why: &str| Err(ApiError::new(ErrorKind::BadName, why).because(cause));
        if name.shown.chars().all(is_invisible_or_space) {
            refuse("empty", "a name needs something that can be seen")
        } else if let Some(c) = forbidden_character(typed.trim()) {
            let why = format!("a name can't have the character {}", c.escape_unicode());
            refuse("character", &why)
        } else if name.shown.chars().count() > limits.count(Limit::NameChars) {
            let refusal = limits.refusal(ErrorKind::BadName, Limit::NameChars);
            Err(refusal.because("too-long"))
        } else if has_stray_accent(&name.shown) {
            refuse("accent", "a name can't have an accent alone, or piled up")
        } else if mixes_scripts(&name.shown) {
            let why = "a word of a name can't mix alphabets, such as Latin and Cyrillic";
            refuse("mixed-scripts", why)
        } else {
            Ok(name)
        }
    }

    /// Two names look alike if they share one of these. A skeleton keeps case, and one case's
    /// look-alikes are not the other's (Greek Ν is an N, but ν is a v), so each case has its own.
    pub fn skeletons(&self) -> BTreeSet<String> {
        let of = |text: &str| single_spaced(&skeleton(text).collect::<String>());
        let as_seen = of(&self.shown).nfkc().collect::<String>().to_lowercase();
        [&as_seen, &self.key, &self.key.to_uppercase()]
            .map(|form| of(form))
            .into()
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first character that is a control, is in no script, or draws nothing and shapes nothing.
/// Joiners and the like may follow anything but a space or an ASCII letter.
fn forbidden_character(text: &str) -> Option<char> {
    let mut base = ' ';
    text.chars().find(|&c| {
        if is_shaping(c) {
            return base.is_whitespace() || base.is_ascii_alphabetic();
        }
        base = c;
        c.is_control() || is_invisible(c) || AugmentedScriptSet::for_char(c).is_empty()
    })
}

/// Whether it is only accents, or has one with no letter under it, twice over, or in a tall pile.
fn has_stray_accent(name: &str) -> bool {
    // Those that a dead key types by itself, and that don't decompose into a space and a mark.
    let is_spacing = |c| matches!(c, '`' | '^' | '~' | '\u{2b9}'..='\u{2ff}');
    let is_accent = |c: char| c == ' ' || is_combining_mark(c) || is_spacing(c);
    let letters: Vec<_> = name.nfd().collect();
    let mut piles = letters.split(|&c| canonical_combining_class(c) == 0);
    name.nfkd().all(is_accent)
        || (name.split(' ')).any(|word| word.starts_with(is_combining_mark))
        || piles.any(|pile| pile.len() > MAX_ACCENTS || pile.windows(2).any(|two| two[0] == two[1]))
}

/// Whether any word is less than Moderately Restrictive: in one writing system, or in Latin and
/// one that can't pass for it. Word by word, since a person may be called Жанна Smith.
fn mixes_scripts(name: &str) -> bool {
    let is_in_word = |c: char| c.is_alphanumeric() || is_combining_mark(c) || is_shaping(c);
    name.split(|c| !is_in_word(c)).any(|word| {
        // Only now, or the № of Саша№1 would be Latin letters in her word.
        let word: String = word.nfkc().collect();
        let has_script = |&c: &char| !AugmentedScriptSet::for_char(c).is_all();
        let letters: String = word.chars().filter(has_script).collect();
        !word.is_single_script()
            && !letters.check_restriction_level(RestrictionLevel::ModeratelyRestrictive)
    })
}

/// Invisible characters that change how the one before is drawn: the joiners of Persian, Indic
/// scripts and emoji, variation selectors, and the tags of a region's flag.
fn is_shaping(c: char) -> bool {
    matches!(c,
        '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Characters that draw nothing or turn text around, with which one name could pass for another.
fn is_invisible(c: char) -> bool {
    // A skeleton leaves out Unicode's default ignorable characters.
    skeleton(c.encode_utf8(&mut [0; 4])).next().is_none()
        || matches!(
            c,
            '\u{2028}' | '\u{2029}' | '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{1d159}'
        )
}

fn is_invisible_or_space(c: char) -> bool {
    c == ' ' || is_invisible(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_normal_form_make_no_difference_but_accents_do() {
        let key = |typed| Name::new(typed).key;
        assert_eq!(key("José Luis"), key("  JOSE\u{301}\u{a0} luis "));
        assert_eq!(key("Straße"), key("STRASSE"));
        assert_eq!(key("STRAẞE"), key("strasse"));
        assert_eq!(key("ΟΔΟΣ"), key("οδος"));
        assert_eq!(key("Ｐｏｍ"), key("pom"));
        assert_eq!(key("❤\u{fe0f}Ana"), key("❤ana"));
        assert_ne!(key("José"), key("Jose"));
    }

    fn cause(typed: &str) -> Option<String> {
        let refusal = Name::checked(typed, &Limits::default()).err()?;
        assert_eq!(refusal.error, ErrorKind::BadName);
        Some(refusal.cause.unwrap())
    }

    #[test]
    fn people_are_named_in_every_script() {
        let names = "Ñandú, Łucja, Şule|Nguyễn|Жанна, Ελένη|王明 李华|こんにちは、たろう|山田タロー|\
            辻\u{e0100}さん|DJ太郎|안녕하세요|김Ana|مرحبا يا صديقي 123|علی\u{200c}رضا|Aliعلي|\
            שלום (בוקר) טוב|שָׁלוֹם|नमस्ते क्षत्रिय|ශ්\u{200d}රී|สวัสดีครับ|မြှော်|Ива\u{301}н|O'Brien-2|^_^|\
            😀 👍🏽 ❤️ 👨‍👩‍👧 🇪🇸|❤️Ana|Ana❤️Жанна|Саша№1|Жанна™|1\u{fe0f}\u{20e3}|\
            🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for name in names.split('|').chain([&*"e\u{301}".repeat(24)]) {
            assert_eq!(cause(name), None, "{name}");
        }
    }

    #[test]
    fn a_refusal_has_its_true_cause() {
        for (expected, names) in [
            ("empty", "| |\u{200d}|\u{fe0f}|\u{3164} \u{2800}"),
            (
                "character",
                "a\nb|a\u{200b}b|\u{202e}ba|A\u{200d}na|\u{200c}王|a\u{e000}",
            ),
            ("too-long", &"é".repeat(25)),
            ("accent", "\u{301}|´|^|\u{301}Ana|Ana \u{301}|ा|é\u{301}"),
            ("accent", "a\u{300}\u{301}\u{302}\u{303}\u{304}"),
            ("mixed-scripts", "\u{410}na|An\u{3b1}|\u{13aa}na|Жαν"),
        ] {
            for name in names.split('|') {
                assert_eq!(cause(name).as_deref(), Some(expected), "{name:?}");
            }
        }
    }

    #[test]
    fn look_alikes_share_a_skeleton_in_any_case_and_other_names_do_not() {
        let are_alike = |pair: &str| {
            let (one, other) = pair.split_once('=').unwrap();
            let [one, other] = [one, other].map(|name| Name::new(name).skeletons());
            !one.is_disjoint(&other)
        };
        let alike = "Ana=\u{410}n\u{430} Ana=ΑΝΑ Ana=ανα ana=Αna Ana=𝐀𝐧𝐚 coco=СОСО troll=TroII \
            Bob=B0B タロ=夕口";
        for pair in alike.split(' ') {
            assert!(are_alike(pair), "{pair}");
        }
        for pair in "Ana=Ava Ana=Анна Ana=❤️Ana José=Jose 王明=李华 👍=👍🏽 🇪🇸=🇫🇷".split(' ')
        {
            assert!(!are_alike(pair), "{pair}");
        }
    }
}
