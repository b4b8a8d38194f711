//! Cuts text into words, and has each shaped once.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use unicode_bidi::{BidiInfo, Level};
use unicode_segmentation::UnicodeSegmentation;

use super::breaks;
use super::fonts::{Fonts, Glyph, Spelling};
use crate::session::without_piles;

/// The cache starts again at this many words, since chat keeps bringing new ones.
const MAX_CACHED: usize = 4096;
/// A longer word is shaped in parts, since a page draws each as one picture.
const MAX_WORD_CLUSTERS: usize = 32;

/// A shaped word.
pub struct Word {
    pub spelling: Spelling,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub width_ems: f32,
}

impl Word {
    /// The width of what comes before `byte` in reading order. Letters that share a glyph share
    /// its width equally.
    pub fn ems_before(&self, byte: usize) -> f32 {
        let text = &self.spelling.text;
        if byte >= text.len() {
            return self.width_ems;
        }
        let starts = || self.glyphs.iter().map(|glyph| glyph.start);
        let first = starts().filter(|&start| start <= byte).max().unwrap_or(0);
        let next = starts().filter(|&start| start > byte).min();
        let letters_to = |end| text.get(first..end).unwrap_or("").graphemes(true).count() as f32;
        let share = letters_to(byte) / letters_to(next.unwrap_or(text.len())).max(1.0);
        let passed = self.glyphs.iter().filter(|glyph| glyph.start <= first);
        passed
            .map(|glyph| glyph.advance * if glyph.start == first { share } else { 1.0 })
            .sum()
    }

    /// A character of it that the game's own font lacks.
    pub fn foreign(&self) -> Option<char> {
        let glyph = self.glyphs.iter().find(|glyph| glyph.is_foreign)?;
        self.spelling.text.get(glyph.start..)?.chars().next()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Letters,
    /// Each stands alone, so that clocks and scores need ten pictures and not thousands.
    Digit,
    Emoji,
    Space,
    LineEnd,
    /// A control character, or a mark of direction.
    Unseen,
}

impl Kind {
    fn of(cluster: &str) -> Self {
        const AS_TEXT: char = '\u{fe0e}';
        const AS_EMOJI: char = '\u{fe0f}';
        match cluster.chars().next().unwrap_or_default() {
            '\n' => Self::LineEnd,
            '\u{61c}' | '\u{200e}' | '\u{200f}' => Self::Unseen,
            first if crate::net::reorders_text(first) => Self::Unseen,
            first if first.is_whitespace() => Self::Space,
            first if first.is_control() => Self::Unseen,
            _ if cluster.contains(AS_TEXT) => Self::Letters,
            _ if cluster.contains(AS_EMOJI) => Self::Emoji,
            // The blocks of symbols and pictographs, which also hold the emoji yet to come.
            '\u{231a}'..='\u{23ff}' | '\u{25fd}'..='\u{27bf}' => Self::Emoji,
            '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => Self::Emoji,
            '0'..='9' => Self::Digit,
            _ => Self::Letters,
        }
    }
}

/// A word at its place in a text.
#[derive(Clone)]
pub struct Piece {
    pub word: Rc<Word>,
    pub bytes: Range<usize>,
    pub kind: Kind,
    /// How deep it is in changes of direction.
    pub level: Level,
    pub may_start_line: bool,
}

#[derive(Default)]
pub struct Words {
    pub fonts: Fonts,
    cache: HashMap<Spelling, Rc<Word>>,
}

impl Words {
    /// Has every word shaped again.
    pub fn forget(&mut self) {
        self.cache.clear();
    }

    /// All of `text`, in reading order.
    pub fn pieces(&mut self, text: &str) -> Vec<Piece> {
        let levels = BidiInfo::new(text, None).levels;
        let (mut clusters, mut pieces) = (breaks::clusters(text).peekable(), Vec::new());
        while let Some((start, first, may_start_line)) = clusters.next() {
            let (kind, level, mut end) = (Kind::of(first), levels[start], start + first.len());
            let goes_on = |&(at, next, may_start): &(usize, &str, bool)| {
                kind == Kind::Letters && !may_start && levels[at] == level && Kind::of(next) == kind
            };
            let rest = std::iter::from_fn(|| clusters.next_if(goes_on));
            if let Some((at, last, _)) = rest.take(MAX_WORD_CLUSTERS - 1).last() {
                end = at + last.len();
            }
            pieces.push(Piece {
                word: self.word(&text[start..end], kind, level),
                bytes: start..end,
                kind,
                level,
                may_start_line,
            });
        }
        pieces
    }

    /// Splits a piece after the last character that leaves it no wider than `width_ems`, or if
    /// there is none, before or after the first as `keeps_one` says.
    pub fn split(
        &mut self,
        text: &str,
        piece: &Piece,
        width_ems: f32,
        keeps_one: bool,
    ) -> [Option<Piece>; 2] {
        let Range { start, end } = piece.bytes;
        let mut part = |bytes: Range<usize>| {
            (!bytes.is_empty()).then(|| Piece {
                word: self.word(&text[bytes.clone()], piece.kind, piece.level),
                bytes,
                ..piece.clone()
            })
        };
        let clusters = text[start..end].grapheme_indices(true);
        let ends: Vec<_> = clusters.map(|(at, it)| start + at + it.len()).collect();
        let fitting = ends.partition_point(|&end| {
            part(start..end).is_some_and(|head| head.word.width_ems <= width_ems)
        });
        let last = fitting.max(keeps_one.into()).checked_sub(1);
        let cut = last.map_or(start, |last| ends[last]);
        [part(start..cut), part(cut..end)]
    }

    pub fn word(&mut self, text: &str, kind: Kind, level: Level) -> Rc<Word> {
        let text = match kind {
            Kind::Space | Kind::LineEnd => " ".to_owned(),
            Kind::Unseen => String::new(),
            _ => without_piles(text),
        };
        let is_emoji = kind == Kind::Emoji;
        let spelling = Spelling {
            text,
            // An emoji looks the same either way, but its parts join only from the left.
            is_rtl: level.is_rtl() && !is_emoji,
            is_emoji,
        };
        if let Some(word) = self.cache.get(&spelling) {
            return word.clone();
        }
        if self.cache.len() >= MAX_CACHED {
            self.forget();
        }
        let glyphs = self.fonts.shape(&spelling);
        let word = Rc::new(Word {
            spelling: spelling.clone(),
            width_ems: glyphs.iter().map(|glyph| glyph.advance).sum(),
            glyphs,
        });
        self.cache.insert(spelling, word.clone());
        word
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_chat_keeps_only_so_many_words() {
        let mut words = Words::default();
        for number in 0..2 * MAX_CACHED {
            words.word(&number.to_string(), Kind::Letters, Level::ltr());
        }
        assert!((1..=MAX_CACHED).contains(&words.cache.len()));
    }
}
