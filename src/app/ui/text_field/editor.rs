//! A line of text with a caret, which only ever stands between whole characters.

use std::ops::Range;

use unicode_bidi::Direction;
use unicode_segmentation::UnicodeSegmentation;

use crate::session::cut_to;

/// Places are in bytes, and distances in characters as a reader sees them.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    text: String,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    max_chars: usize,
}

impl Editor {
    /// Empty, and for no more than `max_chars` code points.
    pub fn new(max_chars: usize) -> Self {
        Self {
            max_chars,
            ..Self::default()
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn is_rtl(&self) -> bool {
        unicode_bidi::get_base_direction(self.text()) == Direction::Rtl
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.text.len());
    }

    /// Puts text in place of the selection, as far as it fits.
    pub fn insert(&mut self, text: &str) {
        let Range { start, end } = self.selection();
        let (head, tail) = (&self.text[..start], &self.text[end..]);
        let spaced = text.replace(char::is_whitespace, " ");
        // What is typed may be the second half of a character.
        let joined = head.to_owned() + &spaced.replace(char::is_control, "");
        let kept = cut_to(&joined, self.max_chars - tail.chars().count());
        let head = if kept.len() < start { head } else { kept };
        let (text, end) = ([head, tail].concat(), head.len());
        self.text = text;
        let next = self.starts().find(|&start| start >= end);
        self.caret = next.unwrap_or(self.text.len());
        self.anchor = self.caret;
    }

    /// Becomes what another editor has made of the text. If that is too long, it is the new part
    /// that is cut.
    pub fn follow(&mut self, edited: &str) {
        fn shared<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> usize {
            let same = pairs.take_while(|(ours, theirs)| ours == theirs);
            same.map(|(ours, _)| ours.len()).sum()
        }
        let start = shared(self.text.graphemes(true).zip(edited.graphemes(true)));
        let [ours, theirs] = [self.text(), edited].map(|text| text[start..].graphemes(true).rev());
        let tail = shared(ours.zip(theirs));
        (self.anchor, self.caret) = (start, self.text.len() - tail);
        self.insert(&edited[start..edited.len() - tail]);
    }

    /// Moves the caret on, or back.
    pub fn go(&mut self, by: isize, selecting: bool) {
        let index = self.starts().take_while(|&at| at < self.caret).count();
        let reached = self.starts().nth(index.saturating_add_signed(by));
        self.caret = reached.unwrap_or(self.text.len());
        if !selecting {
            self.anchor = self.caret;
        }
    }

    /// Deletes the selection, or else so many characters on from the caret.
    pub fn erase(&mut self, by: isize) {
        if self.selection().is_empty() {
            self.go(by, true);
        }
        self.insert("");
    }

    /// The distance to the far end of the word before (-1) or after (1).
    pub fn word(&self, direction: isize) -> isize {
        let (before, after) = self.text.split_at(self.caret);
        let ahead: Vec<_> = match direction < 0 {
            true => before.graphemes(true).rev().collect(),
            false => after.graphemes(true).collect(),
        };
        let is_letter = |cluster: &&&str| cluster.starts_with(char::is_alphanumeric);
        let gap = ahead.iter().take_while(|it| !is_letter(it)).count();
        let word = ahead[gap..].iter().take_while(is_letter).count();
        (gap + word) as isize * direction
    }

    fn starts(&self) -> impl Iterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(start, _)| start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One code point at a time, as a keyboard gives them.
    fn typed(text: &str, max_chars: usize) -> Editor {
        let mut editor = Editor::new(max_chars);
        (text.chars()).for_each(|letter| editor.insert(&letter.to_string()));
        editor
    }

    #[test]
    fn erasing_moving_and_selecting_go_by_whole_characters() {
        let characters = ["e\u{301}", "👨‍👩‍👧", "🇪🇸", "🇲🇽", "👍🏽", "क्षि", "ที่"];
        let mut editor = typed(&characters.concat(), 99);
        for count in (0..characters.len()).rev() {
            editor.go(-1, true);
            assert_eq!(&editor.text[editor.selection()], characters[count]);
            editor.go(1, false);
            editor.erase(-1);
            assert_eq!(editor.text, characters[..count].concat());
        }
    }

    #[test]
    fn a_full_field_takes_no_half_of_a_character_and_loses_nothing() {
        let mut editor = typed("ab", 5);
        editor.go(-1, false);
        editor.insert("🇪🇸🇲🇽");
        assert_eq!(editor.text, "a🇪🇸b");
        assert_eq!(typed("ab\u{301}", 2).text, "ab");
        editor.follow("axyz🇪🇸b");
        assert_eq!((editor.text(), editor.caret), ("ax🇪🇸b", 2));
    }

    #[test]
    fn the_caret_leaves_a_character_that_closes_around_it() {
        let mut editor = typed("👩💻", 9);
        editor.go(-1, false);
        editor.insert("\u{200d}");
        assert_eq!(editor.caret, "👩‍💻".len());
    }
}
