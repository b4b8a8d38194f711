//! Breaks text into lines, and shrinks it until it fits its box.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use unicode_bidi::{Direction, Level};

use super::line::Line;
use super::words::{Kind, Piece, Words};
use crate::app::gfx::Vec2;

/// From one baseline to the next, in ems.
pub const LINE_EMS: f32 = 1.22;
/// Text shrinks through these fractions of its size. Any smaller would look like a mistake.
const SHRINKING: [f32; 6] = [1.0, 0.94, 0.88, 0.82, 0.76, 0.7];
/// The cache starts again at this many texts, since clocks and scores keep making new ones.
const MAX_CACHED: usize = 1024;

/// Text as it fits a box.
pub struct Layout {
    pub size: f32,
    pub lines: Vec<Rc<Line>>,
    /// Whether some had to be left out.
    pub cut: bool,
    /// A character that the game's own font lacks.
    pub foreign: Option<char>,
}

impl Layout {
    pub fn height(&self) -> f32 {
        self.size * (1.0 + LINE_EMS * (self.lines.len().max(1) - 1) as f32)
    }
}

#[derive(Default)]
pub struct Typesetter {
    pub(super) words: Words,
    /// Whether the system's fonts came in after some text had been measured without them.
    pub(super) got_fonts_late: bool,
    cache: HashMap<(String, [u32; 3], bool), Rc<Layout>>,
}

impl Typesetter {
    pub fn begin_frame(&mut self) {
        if self.words.fonts.have_arrived() {
            self.words.forget();
            self.cache.clear();
            self.got_fonts_late = true;
        }
    }

    pub(super) fn fit(&mut self, text: &str, room: Vec2, size: f32, wrap: bool) -> Rc<Layout> {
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

    /// The lines of `text`, each of which keeps the direction of the whole when drawn by itself.
    pub(super) fn wrap(&mut self, text: &str, width_ems: f32) -> Vec<String> {
        let pieces = self.words.pieces(text);
        let mark = match base_level(text).is_rtl() {
            true => "\u{200f}",
            false if pieces.iter().any(|piece| piece.level.is_rtl()) => "\u{200e}",
            false => "",
        };
        let (rows, _) = self.break_rows(text, &pieces, width_ems);
        let spelled = |row: Vec<Piece>| {
            let parts = row.into_iter().map(|piece| &text[piece.bytes]);
            std::iter::once(mark).chain(parts).collect()
        };
        rows.into_iter().map(spelled).collect()
    }

    fn lay_out(&mut self, text: &str, room: Vec2, full_size: f32, wrap: bool) -> Layout {
        let (pieces, base) = (self.words.pieces(text), base_level(text));
        let layout = |size, rows: &[Vec<Piece>], cut| Layout {
            size,
            lines: Vec::from_iter(rows.iter().map(|row| Rc::new(Line::new(row, base)))),
            cut,
            foreign: pieces.iter().find_map(|piece| piece.word.foreign()),
        };
        let most_lines = |size: f32| {
            let most = ((room.y / size - 1.0) / LINE_EMS + 1.001).max(0.0) as usize;
            if wrap { most } else { most.min(1) }
        };
        let (mut rows, mut size) = (Vec::new(), full_size);
        for fraction in SHRINKING {
            size = full_size * fraction;
            let split_word;
            (rows, split_word) = self.break_rows(text, &pieces, room.x / size);
            if !split_word && rows.len() <= most_lines(size) {
                return layout(size, &rows, false);
            }
        }
        rows.truncate(most_lines(size).max(1));
        let last = rows.pop().and_then(|row| Some(row.first()?.bytes.start));
        let rest = self.pieces_from(text, &pieces, last.unwrap_or(text.len()));
        rows.push(self.elided(text, rest, room.x / size, base));
        layout(size, &rows, true)
    }

    /// The pieces of each line, and whether a word was too long for one.
    fn break_rows(
        &mut self,
        text: &str,
        pieces: &[Piece],
        width_ems: f32,
    ) -> (Vec<Vec<Piece>>, bool) {
        let mut waiting = VecDeque::from(pieces.to_vec());
        let (mut rows, mut row, mut used, mut split_word) = (Vec::new(), Vec::new(), 0.0, false);
        while let Some(piece) = waiting.pop_front() {
            let room = width_ems + 0.001 - used;
            if piece.kind != Kind::LineEnd && piece.word.width_ems <= room {
                used += piece.word.width_ems;
                row.push(piece);
                continue;
            }
            let start = row.iter().rposition(|piece: &Piece| piece.may_start_line);
            let carried = match (piece.kind, start) {
                (Kind::LineEnd | Kind::Space, _) => Vec::new(),
                _ if piece.may_start_line && !row.is_empty() => vec![piece],
                (_, Some(start @ 1..)) => row.drain(start..).chain([piece]).collect(),
                _ => {
                    let [head, tail] = self.words.split(text, &piece, room, row.is_empty());
                    split_word = true;
                    row.extend(head);
                    Vec::from_iter(tail)
                }
            };
            (carried.into_iter().rev()).for_each(|piece| waiting.push_front(piece));
            while row.pop_if(|piece| piece.kind == Kind::Space).is_some() {}
            rows.push(std::mem::take(&mut row));
            used = 0.0;
        }
        if !row.is_empty() || rows.is_empty() {
            rows.push(row);
        }
        (rows, split_word)
    }

    /// The pieces from byte `start` on, which may be inside one.
    fn pieces_from(&mut self, text: &str, pieces: &[Piece], start: usize) -> Vec<Piece> {
        let mut rest = pieces[pieces.partition_point(|piece| piece.bytes.end <= start)..].to_vec();
        if let Some(first) = rest.first_mut() {
            first.bytes.start = start;
            first.word = (self.words).word(&text[first.bytes.clone()], first.kind, first.level);
        }
        rest
    }

    /// As much as fits on one line, with an ellipsis if that isn't all.
    fn elided(&mut self, text: &str, all: Vec<Piece>, width_ems: f32, base: Level) -> Vec<Piece> {
        if all.iter().map(|piece| piece.word.width_ems).sum::<f32>() <= width_ems {
            return all;
        }
        let word = self.words.word("…", Kind::Letters, base);
        let (mut kept, mut room) = (Vec::new(), width_ems - word.width_ems);
        for piece in all {
            if piece.word.width_ems > room {
                let [head, _] = self.words.split(text, &piece, room, false);
                kept.extend(head);
                break;
            }
            room -= piece.word.width_ems;
            kept.push(piece);
        }
        kept.push(Piece {
            word,
            bytes: text.len()..text.len(),
            kind: Kind::Letters,
            level: base,
            may_start_line: false,
        });
        kept
    }
}

/// Text runs as its first letter does, not counting names that were put into it.
fn base_level(text: &str) -> Level {
    match unicode_bidi::get_base_direction(text) {
        Direction::Rtl => Level::rtl(),
        Direction::Ltr | Direction::Mixed => Level::ltr(),
    }
}
