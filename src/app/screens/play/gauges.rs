//! How the connection is doing: a small sign that is always there, and graphs on request.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::prelude::*;
use crate::net::{Path, Transport};
use crate::session::LinkReport;

/// Ten seconds, at one sample each tenth.
const SAMPLES: usize = 100;
const SAMPLE_EVERY: Duration = Duration::from_millis(100);
const BOARD: Rect = Rect::new(14.0, 250.0, 340.0, 420.0);

#[derive(Default)]
pub struct Gauges {
    /// Ping, loss, and the deepest rollback since the sample before.
    samples: VecDeque<[f32; 3]>,
    sampled_at: Duration,
    deepest: u32,
    pub is_open: bool,
}

impl Gauges {
    pub fn sample(&mut self, now: Duration, report: &LinkReport) {
        self.deepest = self.deepest.max(report.rollback_depth);
        if now >= self.sampled_at + SAMPLE_EVERY {
            self.sampled_at = now;
            self.samples.truncate(SAMPLES - 1);
            self.samples.push_front([
                report.rtt_ms as f32,
                report.loss_percent,
                std::mem::take(&mut self.deepest) as f32,
            ]);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, report: &LinkReport) {
        sign(canvas, report);
        if !self.is_open {
            return;
        }
        let board = BOARD.offset(Vec2::X * canvas.frame().x);
        canvas.rounded(
            board,
            16.0,
            Paint::fill(INK.with_alpha(0.88)).outline(3.0, PLUM),
        );
        let row = |index| board.inset(14.0).row(index, 4, 8.0);
        let graphs = [
            (tr!("link-ping", ms = report.rtt_ms), 300.0, SKY),
            (
                tr!("link-loss", percent = report.loss_percent.round()),
                20.0,
                PINK,
            ),
            (
                tr!(
                    "link-rollback",
                    frames = self.samples.front().map_or(0.0, |sample| sample[2])
                ),
                20.0,
                GOLD,
            ),
        ];
        for (index, (label, usual_top, color)) in graphs.into_iter().enumerate() {
            let values: Vec<_> = self.samples.iter().map(|sample| sample[index]).collect();
            graph(canvas, row(index), label, &values, usual_top, color);
        }
        let facts = [
            match (report.path, report.transport) {
                (Path::Direct, Transport::Udp) => tr!("link-direct"),
                (Path::Relay, Transport::Udp) => tr!("link-relayed"),
                (Path::Direct, Transport::Tcp) => tr!("link-direct-tcp"),
                (Path::Relay, Transport::Tcp) => tr!("link-relayed-tcp"),
            },
            tr!(
                "link-delay",
                delay = report.input_delay,
                stalled = report.stalled_frames
            ),
            tr!("link-spectators", count = report.spectators),
        ];
        for (index, fact) in facts.into_iter().enumerate() {
            canvas.text(
                fact,
                row(3).row(index, 3, 0.0),
                Style::new(18.0).left().one_line(),
            );
        }
    }
}

/// Four bars, fewer as the link gets worse. It is small, so that it covers nothing in any game.
fn sign(canvas: &mut Canvas, report: &LinkReport) {
    let limits = [(90, 2.0), (170, 6.0), (280, 14.0)];
    let lit = 1 + limits
        .iter()
        .filter(|&&(rtt_ms, loss)| report.rtt_ms < rtt_ms && report.loss_percent < loss)
        .count();
    let frame = canvas.frame();
    let sign = Rect::new(frame.x + 2.0, frame.bottom() - 30.0, 46.0, 28.0);
    canvas.rounded(sign, 10.0, INK.with_alpha(0.75));
    for bar in 0..4 {
        let height = 6.0 + 4.0 * bar as f32;
        let color = if bar < lit {
            [RED, GOLD, GREEN, GREEN][lit - 1]
        } else {
            DUSK
        };
        canvas.rounded(
            Rect::new(
                sign.x + 8.0 + 8.0 * bar as f32,
                sign.bottom() - 5.0 - height,
                6.0,
                height,
            ),
            2.0,
            color,
        );
    }
}

/// `values` are newest first, and run from the right.
fn graph(
    canvas: &mut Canvas,
    rect: Rect,
    label: Phrase,
    values: &[f32],
    usual_top: f32,
    color: Color,
) {
    canvas.text(
        label,
        Rect { h: 26.0, ..rect },
        Style::new(18.0).color(color).left().one_line(),
    );
    let plot = Rect::new(rect.x, rect.y + 28.0, rect.w, rect.h - 28.0);
    canvas.rounded(plot, 4.0, NIGHT);
    let top = values.iter().copied().fold(usual_top, f32::max);
    let width = plot.w / SAMPLES as f32;
    for (age, value) in values.iter().enumerate() {
        let height = (value / top * plot.h).max(1.0);
        canvas.rounded(
            Rect::new(
                plot.right() - width * (age + 1) as f32,
                plot.bottom() - height,
                width,
                height,
            ),
            0.0,
            color,
        );
    }
}
