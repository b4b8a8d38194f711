//! One page of the manual, on its sheet of paper.

use crate::app::games::Entry;
use crate::app::prelude::*;
use crate::app::screens::scenery;

const GAP: f32 = 20.0;
const UPRIGHT_SIZE: f32 = 24.0;
const UPRIGHT_PICTURE: Vec2 = vec2(162.0, 120.0);

/// Upright, entries are as tall as their words, and scroll.
pub fn draw(ui: &mut Ui, paper: Rect, page: &Page, scroll: &mut Scroll) {
    scenery::paper(&mut ui.canvas, paper);
    let heading = Rect::new(paper.x + 26.0, paper.y + 8.0, paper.w - 52.0, 46.0);
    let style = Style::new(32.0).color(PLUM).left().one_line();
    ui.canvas.text(&page.title, heading, style);
    let body = Rect::new(
        paper.x + 22.0,
        paper.y + 58.0,
        paper.w - 44.0,
        paper.h - 76.0,
    );
    let entries = page.entries.iter();
    let entries = Vec::from_iter(entries.filter(|entry| entry.by_touch != Some(!ui.is_touched())));
    if !ui.canvas.is_upright() {
        for (index, entry) in entries.iter().enumerate() {
            draw_in_row(&mut ui.canvas, entry, body.row(index, entries.len(), 8.0));
        }
        return;
    }
    // A page of few entries has pictures with more in them, which need the whole width.
    let is_stacked = entries.len() <= 2;
    let heights = entries
        .iter()
        .map(|entry| upright_height(&mut ui.canvas, entry, body.w, is_stacked));
    let heights = Vec::from_iter(heights);
    let height = heights.iter().map(|height| height + GAP).sum::<f32>() - GAP;
    let window = centred(body.center(), body.w, body.h - 16.0);
    ui.scrolled(window, height, scroll, |ui, mut all| {
        for (entry, height) in entries.iter().zip(heights) {
            let mut room = all.cut_top(height, GAP);
            if ui.stop(room).focused && !ui.is_touched() {
                ui.canvas
                    .rounded(room.inset(-7.0), 20.0, mix(CREAM, GOLD, 0.4));
            }
            let frame = if is_stacked {
                room.cut_top(2.0 * UPRIGHT_PICTURE.y, GAP)
            } else {
                Rect {
                    h: UPRIGHT_PICTURE.y,
                    ..room.cut_left(UPRIGHT_PICTURE.x, GAP)
                }
            };
            let heading_height = heading_height(&mut ui.canvas, entry, room.w);
            let heading = room.cut_top(heading_height, 0.0);
            draw_entry(&mut ui.canvas, entry, [frame, heading, room], UPRIGHT_SIZE);
        }
    });
}

fn heading_height(canvas: &mut Canvas, entry: &Entry, width: f32) -> f32 {
    canvas.text_height(&entry.heading, width, 1.2 * UPRIGHT_SIZE) + 8.0
}

fn upright_height(canvas: &mut Canvas, entry: &Entry, width: f32, is_stacked: bool) -> f32 {
    let mut words = |width| {
        heading_height(canvas, entry, width)
            + canvas.text_height(&entry.text, width, UPRIGHT_SIZE)
            + 1.0
    };
    if is_stacked {
        2.0 * UPRIGHT_PICTURE.y + GAP + words(width)
    } else {
        words(width - UPRIGHT_PICTURE.x - GAP).max(UPRIGHT_PICTURE.y)
    }
}

fn draw_in_row(canvas: &mut Canvas, entry: &Entry, mut row: Rect) {
    let frame = row.cut_left((row.h * 1.35).min(340.0), GAP);
    // Pages with fewer entries have room for larger type.
    let size = (row.h / 6.0).clamp(22.0, 24.0);
    let heading_height = size * 1.5;
    let height = heading_height + canvas.text_height(&entry.text, row.w, size) + 1.0;
    let mut words = centred(row.center(), row.w, height.min(row.h));
    let heading = words.cut_top(heading_height, 0.0);
    draw_entry(canvas, entry, [frame, heading, words], size);
}

fn draw_entry(canvas: &mut Canvas, entry: &Entry, [frame, heading, text]: [Rect; 3], size: f32) {
    canvas.rounded(frame, 16.0, Paint::fill(PLUM).fade_to(DUSK).inked());
    entry.picture.draw(canvas, frame.inset(9.0));
    let style = Style::new(size * 1.2).color(mix(RED, INK, 0.2)).left();
    canvas.text(&entry.heading, heading, style);
    canvas.text(&entry.text, text, Style::new(size).color(INK).left().top());
}
