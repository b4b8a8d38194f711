//! Limits on the text that peers show each other.
//!
//! They count code points, which bounds the bytes and is what every version and server counts.
//! Text is cut only between clusters, the characters that a reader sees.

use unicode_segmentation::UnicodeSegmentation;

use crate::net::reorders_text;

/// The longest player's name, in code points.
pub const MAX_NAME_CHARS: usize = 24;
/// The longest chat message, in code points.
pub const MAX_CHAT_CHARS: usize = 500;
/// The longest emoji has ten code points. A cluster with more than this is a pile of accents.
const MAX_CLUSTER_CHARS: usize = 12;

/// As many whole clusters of `text` as come to no more than `max_chars`.
pub fn cut_to(text: &str, max_chars: usize) -> &str {
    let Some((limit, _)) = text.char_indices().nth(max_chars) else {
        return text;
    };
    let starts = text.grapheme_indices(true).map(|(start, _)| start);
    let end = starts.take_while(|&start| start <= limit).last();
    &text[..end.unwrap_or(0)]
}

/// `text` with no cluster longer than any real character.
pub fn without_piles(text: &str) -> String {
    (text.graphemes(true))
        .flat_map(|cluster| cluster.chars().take(MAX_CLUSTER_CHARS))
        .collect()
}

/// Whether two names are one person's. Those with no name are all different people.
pub fn is_same_name(one: &str, other: &str) -> bool {
    !one.is_empty() && one.to_lowercase() == other.to_lowercase()
}

/// A name as a party shows it.
pub fn tidy_name(name: &str) -> String {
    tidy(name, MAX_NAME_CHARS).trim().to_owned()
}

/// `text` cut to length, without the characters that could steer a terminal or reorder a line.
pub(super) fn tidy(text: &str, max_chars: usize) -> String {
    let plain = text
        .trim()
        .replace(|c: char| c.is_control() || reorders_text(c), "");
    cut_to(&without_piles(&plain), max_chars).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(tidy(" Ñu\x1b[2J\n\u{202e}ñez and more", 9), "Ñu[2Jñez ");
    }

    #[test]
    fn a_limit_never_splits_a_character() {
        let cuts = [1, 2, 6, 7, 8, 9].map(|limit| tidy("a🇪🇸👨‍👩‍👧e\u{301}", limit));
        assert_eq!(cuts, ["a", "a", "a🇪🇸", "a🇪🇸", "a🇪🇸👨‍👩‍👧", "a🇪🇸👨‍👩‍👧"]);
    }

    #[test]
    fn a_pile_of_accents_is_cut_down_and_the_longest_emoji_is_not() {
        let piled = |accents| format!("a{}b", "\u{301}".repeat(accents));
        assert_eq!(tidy(&piled(900), 24), piled(MAX_CLUSTER_CHARS - 1));
        assert_eq!(tidy("🧑🏻‍❤️‍💋‍🧑🏼", 24), "🧑🏻‍❤️‍💋‍🧑🏼");
    }
}
