//! What a name may be, and when two names are the same.

use unicode_normalization::UnicodeNormalization;

use crate::{
    common::{Limit, Limits, http::Answer},
    protocol::{ApiError, ErrorKind},
};

#[derive(Clone, Debug)]
pub(super) struct Name {
    /// As typed, but composed, and with single spaces only between words.
    pub shown: String,
    /// Equal for names that differ only in case, spacing or normal form.
    pub key: String,
}

impl Name {
    /// Any text as a name, to look one up.
    pub fn new(typed: &str) -> Self {
        let shown: String = single_spaced(typed).nfc().collect();
        // There and back again folds what one direction misses: ẞ, ß and SS, or ς and σ.
        let folded = shown
            .nfkd()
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
        let refuse = |why: String| Err(ApiError::new(ErrorKind::BadName, why));
        if let Some(c) = typed
            .trim()
            .chars()
            .find(|&c| c.is_control() || is_invisible(c))
        {
            return refuse(format!(
                "a name can't have the character {}",
                c.escape_unicode()
            ));
        }
        match name.shown.chars().count() {
            0 => refuse("a name can't be empty".into()),
            count if count > limits.count(Limit::NameChars) => {
                Err(limits.refusal(ErrorKind::BadName, Limit::NameChars))
            }
            _ => Ok(name),
        }
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Characters that draw nothing or turn text around, with which one name could pass for another.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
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
        assert_ne!(key("José"), key("Jose"));
    }

    #[test]
    fn length_counts_composed_characters() {
        let check = |typed: &str| Name::checked(typed, &Limits::default());
        assert!(check(&"e\u{301}".repeat(24)).is_ok());
        for bad in [
            "é".repeat(25).as_str(),
            " ",
            "a\nb",
            "a\u{200b}b",
            "\u{202e}ba",
        ] {
            assert_eq!(check(bad).unwrap_err().error, ErrorKind::BadName, "{bad:?}");
        }
    }
}
