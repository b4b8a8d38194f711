//! Breaks text into lines, and shrinks it until it fits its box.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use ttf_parser::GlyphId;

use super::Vec2;
use super::font::Font;

/// From one baseline to the next, in ems.
pub const LINE_EMS: f32 = 1.22;
/// Text shrinks through these fractions of its size. Any smaller would look like a mistake.
const SHRINKING: [f32; 6] = [1.0, 0.94, 0.88, 0.82, 0.76, 0.7];
/// The cache starts again at this many texts, since clocks and scores keep making new ones.
const MAX_CACHED: usize = 1024;

#[derive(Clone, Copy)]
struct Letter {
    character: char,
    glyph: GlyphId,
    advance_ems: f32,
}

/// One line: each glyph with its distance from the start, and the whole width, in ems.
pub struct Line {
    pub glyphs: Vec<(GlyphId, f32)>,
    pub width_ems: f32,
}

/// Text as it fits a box.
pub struct Layout {
    pub size: f32,
    pub lines: Vec<Line>,
    /// Whether some had to be left out.
    pub cut: bool,
    /// A character that the font lacks.
    pub missing: Option<char>,
}

impl Layout {
    pub fn height(&self) -> f32 {
        self.size * (1.0 + LINE_EMS * (self.lines.len().max(1) - 1) as f32)
    }
}

pub struct Typesetter {
    pub font: Font,
    cache: HashMap<(String, [u32; 3], bool), Rc<Layout>>,
}

impl Typesetter {
    pub fn new() -> Self {
        Self {
            font: Font::new(),
            cache: HashMap::new(),
        }
    }

    pub fn fit(&mut self, text: &str, room: Vec2, size: f32, wrap: bool) -> Rc<Layout> {
        let key = (
            text.to_owned(),
            [room.x, room.y, size].map(f32::to_bits),
            wrap,
        );
        if let Some(layout) = self.cache.get(&key) {
            return layout.clone();
        }
        if self.cache.len() >= MAX_CACHED {
            self.cache.clear();
        }
        let layout = Rc::new(self.lay_out(text, room, size, wrap));
        self.cache.insert(key, layout.clone());
        layout
    }

    fn lay_out(&self, text: &str, room: Vec2, full_size: f32, wrap: bool) -> Layout {
        let letters = self.letters(text);
        let missing = text
            .chars()
            .find(|&c| c != '\n' && self.font.glyph(c).is_none());
        let most_lines = |size: f32| {
            let most = ((room.y / size - 1.0) / LINE_EMS + 1.001).max(0.0) as usize;
            if wrap { most } else { most.min(1) }
        };
        for size in SHRINKING.map(|fraction| full_size * fraction) {
            let (ranges, split_word) = break_lines(&letters, room.x / size);
            if !split_word && ranges.len() <= most_lines(size) {
                let lines = ranges
                    .into_iter()
                    .map(|range| line(&letters[range]))
                    .collect();
                return Layout {
                    size,
                    lines,
                    cut: false,
                    missing,
                };
            }
        }
        let size = full_size * SHRINKING[SHRINKING.len() - 1];
        let (mut ranges, _) = break_lines(&letters, room.x / size);
        ranges.truncate(most_lines(size).max(1));
        let last = ranges.pop().map_or(0, |range| range.start);
        let mut lines: Vec<_> = ranges
            .into_iter()
            .map(|range| line(&letters[range]))
            .collect();
        lines.push(self.elided(&letters[last..], room.x / size));
        Layout {
            size,
            lines,
            cut: true,
            missing,
        }
    }

    fn letters(&self, text: &str) -> Vec<Letter> {
        let mut letters: Vec<Letter> = Vec::new();
        for character in text.chars() {
            let shown = if character == '\n' { ' ' } else { character };
            let glyph = self.font.glyph(shown).unwrap_or_default();
            if let Some(before) = letters.last_mut() {
                before.advance_ems += self.font.kerning(before.glyph, glyph);
            }
            letters.push(Letter {
                character,
                glyph,
                advance_ems: self.font.advance(glyph),
            });
        }
        letters
    }

    /// As much as fits on one line, with an ellipsis if that isn't all.
    fn elided(&self, letters: &[Letter], width_ems: f32) -> Line {
        let whole = line(letters);
        if whole.width_ems <= width_ems {
            return whole;
        }
        let mut kept = self.letters("…");
        let mut used = line(&kept).width_ems;
        let fitting = letters.iter().take_while(|letter| {
            used += letter.advance_ems;
            used <= width_ems
        });
        kept.splice(0..0, fitting.copied());
        line(&kept)
    }
}

fn line(letters: &[Letter]) -> Line {
    let mut width_ems = 0.0;
    let glyphs = letters.iter().map(|letter| {
        width_ems += letter.advance_ems;
        (letter.glyph, width_ems - letter.advance_ems)
    });
    Line {
        glyphs: glyphs.collect(),
        width_ems,
    }
}

/// The lines, and whether a word was too long for one.
fn break_lines(letters: &[Letter], width_ems: f32) -> (Vec<Range<usize>>, bool) {
    let (mut lines, mut split_word) = (Vec::new(), false);
    let (mut start, mut index, mut used, mut space) = (0, 0, 0.0, None);
    while let Some(letter) = letters.get(index) {
        if matches!(letter.character, ' ' | '\n') {
            space = Some(index);
        }
        used += letter.advance_ems;
        if letter.character != '\n' && (used <= width_ems + 0.001 || index == start) {
            index += 1;
            continue;
        }
        split_word |= space.is_none();
        lines.push(start..space.unwrap_or(index));
        start = space.map_or(index, |space| space + 1);
        (index, used, space) = (start, 0.0, None);
    }
    if start < letters.len() || lines.is_empty() {
        lines.push(start..letters.len());
    }
    (lines, split_word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::gfx::vec2;

    #[test]
    fn text_wraps_then_shrinks_then_is_cut_and_never_leaves_its_box() {
        let mut typesetter = Typesetter::new();
        let mut fit = |width, height| {
            let layout = typesetter.fit("¿Quién pasó primero?", vec2(width, height), 20.0, true);
            assert!(
                layout
                    .lines
                    .iter()
                    .all(|line| line.width_ems * layout.size <= width + 0.1)
            );
            assert!(layout.height() <= height);
            (layout.lines.len(), layout.size < 20.0, layout.cut)
        };
        assert_eq!(fit(400.0, 60.0), (1, false, false));
        assert_eq!(fit(180.0, 60.0), (2, false, false));
        assert_eq!(fit(180.0, 24.0), (1, true, false));
        assert_eq!(fit(90.0, 24.0), (1, true, true));
    }

    #[test]
    fn letters_are_kerned() {
        let font = Font::new();
        assert!(font.kerning(font.glyph('A').unwrap(), font.glyph('V').unwrap()) < -0.01);
    }
}
