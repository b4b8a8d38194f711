//! The card of controls: each player's character, device and actual keys.

use super::sitter_icon;
use crate::app::games::{AnyView, Presenter};
use crate::app::prelude::*;

const CARDS: Rect = Rect::new(48.0, 112.0, 1184.0, 494.0);
/// Three lines fill a card, and fewer stand in its middle.
const MAX_LINE_HEIGHT: f32 = 114.0;
const KEYS_WIDTH: f32 = 290.0;

/// Both seats' cards over a button, or over what is being waited for. True when it is pressed.
pub fn draw(ui: &mut Ui, presenter: &Presenter, waiting: Option<Phrase>) -> bool {
    draw_cards(&mut ui.canvas, presenter);
    let button = centred((CENTRE.x, 660.0), 340.0, 68.0);
    let Some(waiting) = waiting else {
        return ui.button_in(button, tr!("play-start"), DEEP_GREEN);
    };
    // It keeps the focus, so that a second press doesn't fall on the next button.
    ui.area(button);
    ui.canvas.text(
        waiting,
        centred(button.center(), 1000.0, 60.0),
        Style::title(28.0),
    );
    false
}

/// Both seats' cards.
pub fn draw_cards(canvas: &mut Canvas, presenter: &Presenter) {
    let Some(show) = presenter.view() else { return };
    for seat in Seat::BOTH {
        let (rect, player) = (
            CARDS.column(seat.index(), 2, 28.0),
            &show.players()[seat.index()],
        );
        let icon = player
            .device
            .map_or(sitter_icon(presenter.seating.of(seat)), |device| {
                device.icon().to_owned()
            });
        draw_card(canvas, show, seat, rect);
        canvas.icon(
            &icon,
            Rect::new(rect.right() - 108.0, rect.y + 26.0, 84.0, 84.0),
        );
    }
}

fn draw_card(canvas: &mut Canvas, show: &dyn AnyView, seat: Seat, rect: Rect) {
    let (player, briefing) = (&show.players()[seat.index()], show.briefing(seat.into()));
    canvas.panel(rect, DUSK);
    let head = Rect::new(rect.x + 12.0, rect.y + 14.0, rect.w - 24.0, 108.0);
    let color = palette::seat(seat);
    canvas.rounded(
        head,
        16.0,
        Paint::fill(mix(color, INK, 0.15))
            .fade_to(mix(color, INK, 0.45))
            .inked(),
    );
    canvas.seat_badge(seat, vec2(head.x + 136.0, head.y + 36.0), 14.0);
    let name = Rect::new(head.x + 162.0, head.y + 12.0, head.w - 266.0, 46.0);
    canvas.text(
        &player.name,
        name,
        Style::new(34.0).outlined().left().one_line().elide(),
    );
    if let Some(role) = briefing.role {
        let room = Rect::new(head.x + 120.0, head.y + 58.0, head.w - 224.0, 42.0);
        canvas.text(role, room, Style::new(24.0).color(GOLD).outlined().left());
    }
    let (portrait, body) = (
        show.portrait(seat.into(), Mood::Idle),
        Rect::new(rect.x + 24.0, rect.y + 138.0, rect.w - 48.0, 340.0),
    );
    if player.device.is_none() {
        canvas.glow(body.center(), 190.0, color.with_alpha(0.5));
        return portrait.draw(
            canvas,
            body.inset(8.0)
                .offset(Vec2::Y * 4.0 * canvas.sway(0.5, 0.0)),
        );
    }
    portrait.draw(canvas, Rect::new(head.x + 10.0, head.y + 2.0, 104.0, 104.0));
    let count = briefing.lines.len();
    let lines = centred(
        body.center(),
        body.w,
        body.h.min(MAX_LINE_HEIGHT * count as f32),
    );
    for (index, (label, controls)) in briefing.lines.into_iter().enumerate() {
        let line = lines.row(index, count, 6.0);
        canvas.rounded(line, 12.0, NIGHT.with_alpha(0.7));
        let keys = Rect::new(line.right() - KEYS_WIDTH - 10.0, line.y, KEYS_WIDTH, line.h);
        let used = draw_keys(canvas, &controls, keys);
        canvas.text(
            label,
            Rect::new(
                line.x + 16.0,
                line.y + 2.0,
                line.w - used - 38.0,
                line.h - 4.0,
            ),
            Style::new(23.0).left(),
        );
    }
}

/// Keycaps against the right of `room`: in a row, or if there are many, as a keypad. Gives their width.
pub fn draw_keys(canvas: &mut Canvas, controls: &[Phrase], room: Rect) -> f32 {
    const HEIGHT: f32 = 40.0;
    const GAP: f32 = 5.0;
    let rows: Vec<_> = controls
        .chunks(if controls.len() > 6 { 3 } else { 6 })
        .collect();
    let widths = |canvas: &mut Canvas, row: &[Phrase]| -> Vec<f32> {
        row.iter()
            .map(|name| (canvas.text_width(name, HEIGHT * 0.52) + 24.0).max(HEIGHT))
            .collect()
    };
    let span = |widths: Vec<f32>| widths.iter().map(|width| width + GAP).sum::<f32>();
    let width = rows
        .iter()
        .map(|row| span(widths(canvas, row)))
        .fold(1.0, f32::max);
    let height = rows.len() as f32 * (HEIGHT + 1.0);
    let scale = (room.w / width).min(room.h / height).min(1.0);
    canvas.group(
        at((
            room.right() - width * scale,
            room.center().y - height * scale / 2.0,
        ))
        .scale(scale),
        |canvas| {
            for (index, row) in rows.iter().enumerate() {
                let mut x = GAP;
                for (name, width) in row.iter().zip(widths(canvas, row)) {
                    canvas.keycap(
                        name,
                        Rect::new(x, index as f32 * (HEIGHT + 1.0), width, HEIGHT),
                    );
                    x += width + GAP;
                }
            }
        },
    );
    width * scale
}
