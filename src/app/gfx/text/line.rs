//! One line of text as the eye meets it, from left to right.

use std::ops::Range;

use unicode_bidi::{BidiInfo, Level};

use super::words::Piece;

/// Lengths are in ems from its left end.
pub struct Line {
    /// Each with where it starts.
    pub(super) pieces: Vec<(f32, Piece)>,
    /// Its whole width.
    pub width_ems: f32,
    /// Whether it is read from the right.
    pub is_rtl: bool,
}

impl Line {
    /// From pieces in reading order, of a text whose own direction is `base`.
    pub(super) fn new(pieces: &[Piece], base: Level) -> Self {
        let levels: Vec<_> = pieces.iter().map(|piece| piece.level).collect();
        let mut width_ems = 0.0;
        let placed = BidiInfo::reorder_visual(&levels).into_iter().map(|index| {
            let (left, piece) = (width_ems, pieces[index].clone());
            width_ems += piece.word.width_ems;
            (left, piece)
        });
        Self {
            pieces: placed.collect(),
            width_ems,
            is_rtl: base.is_rtl(),
        }
    }

    /// Where a caret at this byte of the text stands: just after the character that it would erase.
    pub fn caret_ems(&self, byte: usize) -> f32 {
        let before = byte.saturating_sub(1);
        let placed = (self.pieces.iter()).find(|(_, piece)| piece.bytes.contains(&before));
        placed.map_or(0.0, |placed| edge(placed, byte))
    }

    /// The stretches that these bytes cover, which are several where the direction changes.
    pub fn stretches_ems(&self, bytes: Range<usize>) -> Vec<Range<f32>> {
        let mut stretches: Vec<Range<f32>> = Vec::new();
        for placed in &self.pieces {
            let own = &placed.1.bytes;
            let (start, end) = (own.start.max(bytes.start), own.end.min(bytes.end));
            if start >= end {
                continue;
            }
            let [a, b] = [start, end].map(|byte| edge(placed, byte));
            match stretches.last_mut() {
                Some(last) if a.min(b) - last.end < 0.01 => last.end = a.max(b),
                _ => stretches.push(a.min(b)..a.max(b)),
            }
        }
        stretches
    }
}

fn edge((left, piece): &(f32, Piece), byte: usize) -> f32 {
    let passed = piece.word.ems_before(byte - piece.bytes.start);
    match piece.level.is_rtl() {
        true => left + piece.word.width_ems - passed,
        false => left + passed,
    }
}
