//! Where the parts of the share panel are.

use crate::app::prelude::*;

const LOCK_WIDTH: f32 = 96.0;

/// The row of buttons at the foot of `room`.
pub fn buttons(canvas: &Canvas, mut room: Rect) -> Rect {
    room.h -= 2.0;
    room.cut_bottom(canvas.pick(48.0, 66.0), 0.0)
}

/// The panel of an open room.
pub struct RoomLayout {
    pub code: Rect,
    pub advice: Rect,
    /// For the QR code.
    pub squares: Rect,
    pub copy_code: Rect,
    pub pass_link: Rect,
    pub lock: Rect,
}

impl RoomLayout {
    pub fn of(canvas: &Canvas, mut room: Rect, has_link: bool, has_squares: bool) -> Self {
        let cut_squares = |room: &mut Rect| {
            let (side, gap) = if has_squares {
                (room.h, 14.0)
            } else {
                (0.0, 0.0)
            };
            room.cut_right(side, gap)
        };
        if canvas.is_upright() {
            let (code, advice) = (room.cut_top(62.0, 10.0), room.cut_top(84.0, 8.0));
            let squares = cut_squares(&mut room);
            let last = buttons(canvas, room);
            return Self {
                code,
                advice,
                squares,
                copy_code: last.column(0, 2, 12.0),
                pass_link: room.cut_top(last.h, 0.0),
                lock: last.column(1, 2, 12.0),
            };
        }
        let squares = cut_squares(&mut room);
        let mut copies = buttons(canvas, room);
        let lock = copies.cut_right(LOCK_WIDTH, 10.0);
        let copy = |index| copies.column(index, 1 + usize::from(has_link), 10.0);
        Self {
            code: room.cut_top(62.0, 10.0),
            advice: Rect {
                h: room.h - 8.0 - lock.h,
                ..room
            },
            squares,
            copy_code: copy(0),
            pass_link: copy(1),
            lock,
        }
    }
}
