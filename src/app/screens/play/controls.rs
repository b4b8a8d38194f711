//! A card of controls for each person at this machine: their character, device and actual keys.

use crate::app::games::{AnyView, Line, Presenter};
use crate::app::prelude::*;

const MAX_CARD_WIDTH: f32 = 760.0;
/// Three lines fill a card, and fewer stand in its middle.
const MAX_LINE_HEIGHT: f32 = 114.0;

/// What a card shows of a person who is trying the controls out.
#[derive(Clone, Default)]
pub struct Tryout {
    /// The names of the controls that they have pressed, or the labels of the lines that they have
    /// touched, each with a glow that fades from 1.
    pub tried: Vec<(Phrase, f32)>,
    /// Under their controls: how to say that they are ready, or that they are.
    pub footer: Option<(Phrase, Color)>,
}

impl Tryout {
    /// Makes a control or a line glow in full.
    pub fn light(&mut self, name: Phrase) {
        self.tried.retain(|(other, _)| *other != name);
        self.tried.push((name, 1.0));
    }

    /// The glow of the last tried of these controls, if any has been.
    pub fn glow(&self, controls: &[Phrase]) -> Option<f32> {
        let tried = self
            .tried
            .iter()
            .filter(|(name, _)| controls.contains(name));
        tried.map(|&(_, glow)| glow).reduce(f32::max)
    }
}

/// Where a line of someone's card was drawn.
pub struct Spot {
    pub slot: Slot,
    pub label: Phrase,
    pub rect: Rect,
}

/// The cards, side by side or two by two.
pub fn draw_cards(
    canvas: &mut Canvas,
    presenter: &Presenter,
    room: Rect,
    tryout: impl Fn(Slot) -> Tryout,
) -> Vec<Spot> {
    let mut spots = Vec::new();
    let Some(view) = presenter.view() else {
        return spots;
    };
    let is_person = |slot: &Slot| view.players()[slot.index()].device.is_some();
    let slots: Vec<_> = Slot::up_to(view.players().len())
        .filter(is_person)
        .collect();
    let rows: Vec<_> = slots.chunks(2).collect();
    for (row, slots) in rows.iter().enumerate() {
        for (column, &slot) in slots.iter().enumerate() {
            let place = room
                .row(row, rows.len(), 16.0)
                .column(column, rows[0].len(), 16.0);
            let rect = centred(place.center(), place.w.min(MAX_CARD_WIDTH), place.h);
            spots.extend(draw_card(canvas, view, slot, rect, &tryout(slot)));
        }
    }
    spots
}

fn draw_card(
    canvas: &mut Canvas,
    view: &dyn AnyView,
    slot: Slot,
    rect: Rect,
    tryout: &Tryout,
) -> Vec<Spot> {
    let briefing = view.briefing(slot);
    canvas.panel(rect, DUSK);
    let inside = rect.inset(10.0);
    let head = Rect {
        h: (rect.h * 0.2).min(96.0),
        ..inside
    };
    let hop = tryout
        .tried
        .iter()
        .map(|&(_, glow)| glow)
        .fold(0.0, f32::max);
    draw_head(canvas, view, slot, head, briefing.role, hop);
    let mut body = Rect::new(
        inside.x,
        head.bottom() + 5.0,
        inside.w,
        inside.h - head.h - 5.0,
    );
    if let Some((text, color)) = &tryout.footer {
        let height = (rect.h * 0.11).min(40.0);
        body.h -= height + 3.0;
        let footer = Rect::new(body.x, body.bottom() + 3.0, body.w, height);
        canvas.rounded(footer, 12.0, *color);
        canvas.text(
            text,
            footer,
            Style::new(height * 0.62).outlined().one_line(),
        );
    }
    let count = briefing.lines.len();
    let lines = centred(
        body.center(),
        body.w,
        body.h.min(MAX_LINE_HEIGHT * count as f32),
    );
    let mut spots = Vec::new();
    for (
        index,
        Line {
            label,
            controls,
            button,
        },
    ) in briefing.lines.into_iter().enumerate()
    {
        let line = lines.row(index, count, 3.0);
        let color = match tryout
            .glow(&controls)
            .or(tryout.glow(std::slice::from_ref(&label)))
        {
            Some(glow) => mix(mix(NIGHT, DEEP_GREEN, 0.55), GREEN, glow),
            None => NIGHT.with_alpha(0.7),
        };
        canvas.rounded(line, 12.0, color);
        let keys = Rect::new(
            line.center().x,
            line.y + 1.0,
            line.w / 2.0 - 8.0,
            line.h - 2.0,
        );
        let used = match button {
            Some(button) => {
                let place = Rect::new(keys.right() - keys.h, keys.y, keys.h, keys.h);
                button.draw(canvas, place.inset(keys.h * 0.06));
                keys.h
            }
            None => canvas.keycaps(&controls, keys),
        };
        let room = Rect::new(line.x + 12.0, line.y, line.w - used - 28.0, line.h);
        canvas.text(&label, room, Style::new((line.h * 0.6).min(23.0)).left());
        spots.push(Spot {
            slot,
            label,
            rect: line,
        });
    }
    spots
}

fn draw_head(
    canvas: &mut Canvas,
    view: &dyn AnyView,
    slot: Slot,
    head: Rect,
    role: Option<Phrase>,
    hop: f32,
) {
    let (player, color, side) = (&view.players()[slot.index()], palette::seat(slot), head.h);
    let paint = Paint::fill(mix(color, INK, 0.15)).fade_to(mix(color, INK, 0.45));
    canvas.rounded(head, 14.0, paint.inked());
    let rise = if canvas.comfort().reduced_motion {
        0.0
    } else {
        12.0 * hop
    };
    let mood = if hop > 0.0 { Mood::Gloat } else { Mood::Idle };
    view.portrait(slot, mood)
        .draw(canvas, Rect::new(head.x + 6.0, head.y - rise, side, side));
    if let Some(device) = player.device {
        let icon = Rect::new(head.right() - side, head.y, side, side);
        canvas.icon(device.icon(), icon.inset(side * 0.12));
    }
    let mut name = Rect::new(
        head.x + side + 12.0,
        head.y + 4.0,
        head.w - 2.0 * side - 12.0,
        side - 8.0,
    );
    if let Some(role) = role {
        name.h /= 2.0;
        let style = Style::new(22.0).color(GOLD).outlined().left();
        canvas.text(role, name.offset(Vec2::Y * name.h), style);
    }
    canvas.seat_badge(slot, vec2(name.x + 13.0, name.center().y), 12.0);
    let name = Rect {
        x: name.x + 34.0,
        w: name.w - 34.0,
        ..name
    };
    canvas.text(
        &player.name,
        name,
        Style::new(28.0).outlined().left().one_line().elide(),
    );
}
