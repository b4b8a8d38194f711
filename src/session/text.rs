//! Limits on the text that peers show each other.

/// The longest player's name, in characters.
pub const MAX_NAME_CHARS: usize = 24;
/// The longest chat message, in characters.
pub const MAX_CHAT_CHARS: usize = 500;

/// `text` cut to length, without the characters that could steer a terminal or reorder a line.
pub(super) fn tidy(text: &str, max_chars: usize) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = text
        .trim()
        .chars()
        .filter(|&c| !c.is_control() && !reorders(c));
    plain.take(max_chars).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        assert_eq!(
            super::tidy(" Ñu\x1b[2J\n\u{202e}ñez and more", 9),
            "Ñu[2Jñez "
        );
    }
}
