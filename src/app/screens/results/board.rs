//! The board by the podium: a column for each player, and a row for each figure or match.

use crate::app::prelude::*;

/// Each player's part of a row, and the part that says what the row is. Two face each other across
/// their label, and more stand side by side after it.
fn cells(row: Rect, players: usize) -> (PerSlot<Rect>, Rect) {
    if players == 2 {
        const END: f32 = 112.0;
        let ends = [row.x, row.right() - END].map(|x| Rect { x, w: END, ..row });
        return (ends.into(), centred(row.center(), row.w - 2.0 * END, row.h));
    }
    let width = 80.0 * players as f32;
    let columns = Rect {
        x: row.right() - width,
        w: width,
        ..row
    };
    let label = Rect {
        x: row.x + 8.0,
        w: row.w - width - 8.0,
        ..row
    };
    (
        PerSlot::from_fn(players, |slot| columns.column(slot.index(), players, 0.0)),
        label,
    )
}

/// Draws the board with each player's badge and name at its head, and returns the room below.
pub fn draw(canvas: &mut Canvas, board: Rect, names: &[Phrase]) -> Rect {
    canvas.panel(board, DUSK);
    let head = Rect::new(board.x + 20.0, board.y + 14.0, board.w - 40.0, 56.0);
    let (cells, _) = cells(head, names.len());
    for (slot, name) in Slot::ALL.into_iter().zip(names) {
        canvas.slot_badge(slot, vec2(cells[slot].center().x, head.y + 16.0), 13.0);
        let style = Style::new(canvas.pick(18.0, 21.0))
            .color(canvas.slot_color(slot))
            .one_line()
            .elide();
        canvas.text(
            name,
            Rect {
                y: head.y + 32.0,
                h: 24.0,
                ..cells[slot].inset(3.0)
            },
            style,
        );
    }
    Rect::new(
        head.x,
        head.bottom() + 6.0,
        head.w,
        board.bottom() - head.bottom() - 26.0,
    )
}

/// Draws a row, and returns its cells.
pub fn draw_row(canvas: &mut Canvas, row: Rect, players: usize) -> (PerSlot<Rect>, Rect) {
    canvas.rounded(row, 16.0, INK.with_alpha(0.45));
    cells(row, players)
}

/// The largest row: what decided it.
pub fn draw_totals(canvas: &mut Canvas, row: Rect, label: Phrase, totals: PerSlot<i32>) {
    let (cells, middle) = draw_row(canvas, row, totals.len());
    canvas.text(label, middle, Style::title(30.0));
    for (&cell, &total) in cells.iter().zip(totals.iter()) {
        canvas.text(total, cell, Style::title(cell.w * 0.46).one_line());
    }
}
