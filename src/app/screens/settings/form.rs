//! Where the settings' tabs are, and the rows of the one that is open.

use crate::app::prelude::*;

const TABS: Rect = Rect::new(40.0, 116.0, 270.0, 560.0);
const BOARD: Rect = Rect::new(336.0, 112.0, 904.0, 572.0);
pub const ROWS: Rect = Rect::new(360.0, 134.0, 856.0, 528.0);
const REMARK_SIZE: f32 = 21.0;

/// Hands out rows from the top of a board.
pub struct Form {
    pub board: Rect,
    /// What has not been handed out.
    pub room: Rect,
    tabs: Rect,
    is_upright: bool,
}

impl Form {
    pub fn of(ui: &Ui) -> Self {
        let (tabs, board, room) = match ui.upright_page() {
            Some(mut page) => (page.cut_top(152.0, 24.0), page, page.inset(12.0)),
            None => (TABS, BOARD, ROWS),
        };
        Self {
            board,
            room,
            tabs,
            is_upright: ui.canvas.is_upright(),
        }
    }

    /// In a column the open one stands out, and in a grid it is lower.
    pub fn tab(&self, index: usize, count: usize, is_open: bool) -> Rect {
        let (rect, out) = if self.is_upright {
            (
                self.tabs.cell(index, [3, count.div_ceil(3)], 16.0),
                vec2(0.0, 5.0),
            )
        } else {
            (self.tabs.row(index, count, 26.0), vec2(14.0, 0.0))
        };
        rect.offset(out * f32::from(is_open))
    }

    pub fn row(&mut self) -> Rect {
        let (height, gap) = if self.is_upright {
            (86.0, 4.0)
        } else {
            (ROWS.row(0, 6, 10.0).h, 10.0)
        };
        self.room.cut_top(height, gap).inset(5.0)
    }

    /// Says more about the row before.
    pub fn remark(&mut self, ui: &mut Ui, text: Phrase, color: Color) {
        let width = self.room.w - 50.0;
        let row = if self.is_upright {
            let height = ui.canvas.text_height(&text, width, REMARK_SIZE) + 1.0;
            self.room.cut_top(height, 14.0)
        } else {
            self.row()
        };
        let style = Style::new(REMARK_SIZE).color(color).left().top();
        ui.canvas
            .text(text, centred(row.center(), width, row.h), style);
    }
}
