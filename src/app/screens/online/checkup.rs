//! The network checks of `verbena doctor`, in the menus.

use crate::app::prelude::*;
use crate::app::screens::{net_words, scenery};
use crate::net::{Checkup, Finding, Options, Verdict};

const BOARD: Rect = Rect::new(110.0, 108.0, 1060.0, 520.0);
const ROWS: usize = 5;

pub struct CheckupScreen {
    checkup: Option<Checkup>,
    findings: Vec<Finding>,
    scroll: Scroll,
}

impl CheckupScreen {
    pub fn new(options: &Options) -> Self {
        Self {
            checkup: Some(Checkup::start(options, options.server.is_none())),
            findings: Vec::new(),
            scroll: Scroll::default(),
        }
    }

    /// The screen once these have been found.
    pub fn posed(findings: Vec<Finding>) -> Self {
        Self {
            checkup: None,
            findings,
            scroll: Scroll::default(),
        }
    }
}

impl Screen for CheckupScreen {
    fn name(&self) -> &'static str {
        if self.checkup.is_some() {
            "checking"
        } else {
            "checked"
        }
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        if let Some(checkup) = &mut self.checkup {
            self.findings.extend(std::iter::from_fn(|| checkup.poll()));
        }
        self.checkup.take_if(|checkup| checkup.is_done());
        let leaves = ui.page(tr!("checkup-title"));
        let board = ui.upright_page().map_or(BOARD, |page| Rect {
            h: page.h - 60.0,
            ..page
        });
        ui.canvas.panel(board, DUSK);
        // The brokers share a row.
        let subjects: Vec<_> = self
            .findings
            .chunk_by(|a, b| a.subject() == b.subject())
            .collect();
        let room = board.inset(18.0);
        if ui.canvas.is_upright() {
            ui.list(
                room,
                160.0,
                subjects.len(),
                &mut self.scroll,
                |ui, index, row| {
                    ui.stop(row);
                    draw_row(&mut ui.canvas, row, subjects[index]);
                },
            );
        } else {
            for (index, findings) in subjects.iter().enumerate() {
                draw_row(
                    &mut ui.canvas,
                    room.row(index, subjects.len().max(ROWS), 6.0),
                    findings,
                );
            }
        }
        if self.checkup.is_some() {
            scenery::waiting(
                &mut ui.canvas,
                vec2(CENTRE.x, board.bottom() + 40.0),
                tr!("checkup-running"),
            );
        }
        if leaves { Go::Back } else { Go::Stay }
    }
}

fn draw_row(canvas: &mut Canvas, row: Rect, findings: &[Finding]) {
    let (verdict, text) = net_words::findings(findings);
    canvas.rounded(row, 16.0, Paint::fill(NIGHT).outline(3.0, INK));
    sign(canvas, vec2(row.x + 42.0, row.center().y), verdict);
    let subject = tr!(format!("checkup-{}", findings[0].subject()));
    let mut words = Rect::new(row.x + 82.0, row.y + 4.0, row.w - 98.0, row.h - 8.0);
    let heading = if canvas.is_upright() {
        words.cut_top(40.0, 0.0)
    } else {
        words.cut_left(170.0, 8.0)
    };
    canvas.text(
        subject,
        heading,
        Style::new(26.0).color(GOLD).outlined().left(),
    );
    canvas.text(text, words, Style::new(21.0).left().elide());
}

/// A verdict by shape as well as colour.
fn sign(canvas: &mut Canvas, centre: Vec2, verdict: Verdict) {
    let (color, strokes): (_, &[[f32; 4]]) = match verdict {
        Verdict::Good => (GREEN, &[[-11.0, 1.0, -3.0, 9.0], [-3.0, 9.0, 11.0, -8.0]]),
        Verdict::Warning => (GOLD, &[[0.0, -12.0, 0.0, 2.0], [0.0, 11.0, 0.0, 11.5]]),
        Verdict::Bad => (RED, &[[-9.0, -9.0, 9.0, 9.0], [-9.0, 9.0, 9.0, -9.0]]),
        Verdict::Skipped => (PLUM, &[[-10.0, 0.0, 10.0, 0.0]]),
    };
    canvas.circle(centre, 25.0, Paint::fill(color).inked());
    for &[x0, y0, x1, y1] in strokes {
        canvas.line(centre + vec2(x0, y0), centre + vec2(x1, y1), 6.0, INK);
    }
}
