//! What is kept out of any text that comes from the network.

/// Whether a character overrides the direction of those after it.
pub fn reorders_text(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
