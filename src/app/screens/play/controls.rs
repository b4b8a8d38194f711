//! A card of controls for each person at this machine: their character, device and actual keys.

use crate::app::games::{AnyView, BoundControl, BoundControls};
use crate::app::prelude::*;
use crate::sim::Help;

const MAX_CARD_WIDTH: f32 = 760.0;
/// A few lines stand in the middle of a tall card.
const MAX_LINE_HEIGHT: f32 = 84.0;
const STACK_GAP: f32 = 20.0;
const LINE_GAP: f32 = 3.0;
const GLOW_SECONDS: f32 = 0.4;

/// The names of the controls that a person has tried, each with a glow that fades from 1.
#[derive(Default)]
pub struct Tryout(Vec<(Phrase, f32)>);

impl Tryout {
    /// Makes a control glow in full.
    pub fn light(&mut self, name: Phrase) {
        self.0.retain(|(other, _)| *other != name);
        self.0.push((name, 1.0));
    }

    /// Lets `dt` seconds pass.
    pub fn fade(&mut self, dt: f32) {
        for (_, glow) in &mut self.0 {
            *glow = (*glow - dt / GLOW_SECONDS).max(0.0);
        }
    }

    /// The glow of the last tried of the controls that `counts`, if any has been.
    pub fn glow(&self, counts: impl Fn(&Phrase) -> bool) -> Option<f32> {
        let tried = self.0.iter().filter(|(name, _)| counts(name));
        tried.map(|&(_, glow)| glow).reduce(f32::max)
    }
}

/// Under a person's controls: how to say that they are ready, or that they are.
pub struct Footer {
    pub text: Phrase,
    /// How far they have got with saying it, from 0 to 1.
    pub done: f32,
}

/// One person's controls in their role of the moment.
pub struct PlayerCard {
    pub slot: Slot,
    pub player: Player,
    pub briefing: BoundControls,
    /// At rest, and while they try a control.
    portraits: [Picture; 2],
}

/// A card for each person here.
pub fn cards(view: &dyn AnyView) -> Vec<PlayerCard> {
    let players = Slot::ALL.into_iter().zip(view.players());
    let people = players.filter(|(_, player)| player.device.is_some());
    let cards = people.map(|(slot, player)| PlayerCard {
        slot,
        player: player.clone(),
        briefing: view.briefing(slot),
        portraits: [Mood::Idle, Mood::Gloat].map(|mood| view.portrait(slot, mood)),
    });
    cards.collect()
}

/// The height of these cards one under another, as they stand upright.
pub fn stacked_height(cards: &[PlayerCard]) -> f32 {
    cards
        .iter()
        .map(|card| card.height() + STACK_GAP)
        .sum::<f32>()
        - STACK_GAP
}

/// Their places, from the top of `room`.
pub fn stack(cards: &[PlayerCard], mut room: Rect) -> Vec<Rect> {
    Vec::from_iter(
        cards
            .iter()
            .map(|card| room.cut_top(card.height(), STACK_GAP)),
    )
}

/// Those cards, side by side or two by two, or upright one under another.
pub fn draw_cards(ui: &mut Ui, view: &dyn AnyView, room: Rect, scroll: &mut Scroll) {
    let cards = cards(view);
    if ui.canvas.is_upright() {
        let height = stacked_height(&cards);
        let window = centred(room.center(), room.w, room.h.min(height));
        return ui.scrolled(window, height, scroll, |ui, all| {
            for (card, rect) in cards.iter().zip(stack(&cards, all)) {
                card.draw(&mut ui.canvas, rect, &Tryout::default(), None);
            }
        });
    }
    let rows = if cards.len() > 3 { 2 } else { 1 };
    let columns = cards.len().div_ceil(rows);
    for (index, card) in cards.iter().enumerate() {
        let place = (room.row(index / columns, rows, 16.0)).column(index % columns, columns, 16.0);
        let rect = centred(place.center(), place.w.min(MAX_CARD_WIDTH), place.h);
        card.draw(&mut ui.canvas, rect, &Tryout::default(), None);
    }
}

/// A keypad's three rows of keys take the room of two lines.
fn share(line: &BoundControl) -> f32 {
    if line.controls.len() > 6 { 2.0 } else { 1.0 }
}

impl PlayerCard {
    /// What it needs upright, for a phone's reader.
    fn height(&self) -> f32 {
        let shares = self.briefing.lines.iter().map(share);
        let pitch = if shares.clone().any(|share| share > 1.0) {
            66.0
        } else {
            58.0
        };
        (shares.sum::<f32>() * pitch + 136.0).max(300.0)
    }

    /// For a finger, that is touching the picture, which each game names in its own way.
    pub fn first_control(&self) -> Option<Phrase> {
        self.briefing.lines.first()?.controls.first().cloned()
    }

    /// The control that a phone's button counts as: itself, or if no line names it, the first.
    pub fn line_of(&self, button: Phrase) -> Option<Phrase> {
        let is_named = (self.briefing.lines.iter()).any(|line| line.controls.contains(&button));
        is_named.then_some(button).or_else(|| self.first_control())
    }

    /// Leaves a control off each line that has another.
    pub fn spare(&mut self, control: &Phrase) {
        let lines = self.briefing.lines.iter_mut();
        for line in lines.filter(|line| line.controls.len() > 1) {
            line.controls.retain(|other| other != control);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, tryout: &Tryout, footer: Option<Footer>) {
        canvas.panel(rect, DUSK);
        let inside = rect.inset(9.0);
        let head = Rect {
            h: canvas.pick((rect.h * 0.19).min(88.0), 68.0),
            ..inside
        };
        self.draw_head(canvas, head, tryout.glow(|_| true).unwrap_or(0.0));
        let mut body = Rect::new(
            inside.x,
            head.bottom() + 4.0,
            inside.w,
            inside.h - head.h - 4.0,
        );
        if let Some(footer) = footer {
            let height = canvas.pick((rect.h * 0.11).min(46.0), 42.0);
            body.h -= height + LINE_GAP;
            let place = Rect::new(body.x, body.bottom() + LINE_GAP, body.w, height);
            draw_footer(canvas, footer, place);
        }
        let shares: f32 = self.briefing.lines.iter().map(share).sum();
        let pitch = ((body.h + LINE_GAP) / shares).min(MAX_LINE_HEIGHT);
        let size = (pitch * 0.55).min(body.w * 0.076).min(23.0);
        let mut y = body.center().y - (pitch * shares - LINE_GAP) / 2.0;
        for line in &self.briefing.lines {
            let place = Rect::new(body.x, y, body.w, pitch * share(line) - LINE_GAP);
            let glow = tryout.glow(|name| line.controls.contains(name));
            draw_line(canvas, line, place, size, glow);
            y = place.bottom() + LINE_GAP;
        }
    }

    fn draw_head(&self, canvas: &mut Canvas, head: Rect, hop: f32) {
        let (color, side) = (canvas.slot_color(self.slot), head.h);
        let paint = Paint::fill(mix(color, INK, 0.15)).fade_to(mix(color, INK, 0.45));
        canvas.rounded(head, 14.0, paint.inked());
        let rise = if canvas.comfort().reduced_motion {
            0.0
        } else {
            12.0 * hop
        };
        let portrait = Rect::new(head.x + 4.0, head.y - rise, side, side);
        self.portraits[usize::from(hop > 0.0)].draw(canvas, portrait);
        let small = side * 0.7;
        let icon = centred(
            (head.right() - small / 2.0 - 8.0, head.center().y),
            small,
            small,
        );
        if let Some(device) = self.player.device {
            canvas.icon(device.icon(), icon);
        }
        let left = portrait.right() + 4.0;
        let mut name = Rect::new(left, head.y + 3.0, icon.x - left - 2.0, side - 6.0);
        if let Some(role) = &self.briefing.role {
            name.h /= 2.0;
            let style = Style::new((name.h * 0.8).min(24.0)).color(GOLD).outlined();
            canvas.text(role, name.offset(Vec2::Y * name.h), style.left().one_line());
        }
        let size = (name.h * 0.8).min(28.0).min(side * 0.44);
        canvas.slot_badge(
            self.slot,
            vec2(name.x + size / 2.0, name.center().y),
            size * 0.44,
        );
        let hand = size * 1.5;
        let hand_width = if self.player.help == Help::Off {
            0.0
        } else {
            hand
        };
        let room = Rect {
            x: name.x + size * 1.25,
            w: name.w - size * 1.25 - hand_width,
            ..name
        };
        let style = Style::new(size).outlined().left().one_line().elide();
        canvas.text(&self.player.name, room, style);
        let end = room.x + (canvas.text_width(&self.player.name, size) + 6.0).min(room.w);
        canvas.helping_hand(
            self.player.help,
            vec2(end + hand / 2.0, name.center().y),
            hand,
        );
    }
}

/// A line turns green once it has been tried, and flashes each time.
fn draw_line(canvas: &mut Canvas, line: &BoundControl, rect: Rect, size: f32, glow: Option<f32>) {
    let color = glow.map_or(NIGHT.with_alpha(0.7), |glow| {
        mix(mix(NIGHT, DEEP_GREEN, 0.55), GREEN, glow)
    });
    canvas.rounded(rect, 12.0, color);
    let keys = Rect::new(
        rect.x + rect.w * 0.44,
        rect.y + 2.0,
        rect.w * 0.56 - 6.0,
        rect.h - 4.0,
    );
    let used = match &line.button {
        Some(button) => {
            let place = Rect::new(keys.right() - keys.h, keys.y, keys.h, keys.h);
            button.draw(canvas, place.inset(keys.h * 0.06));
            keys.h
        }
        None => canvas.keycaps(&line.controls, keys),
    };
    let room = Rect::new(rect.x + 10.0, rect.y, rect.w - used - 18.0, rect.h);
    canvas.text(&line.label, room, Style::new(size).left());
}

fn draw_footer(canvas: &mut Canvas, footer: Footer, rect: Rect) {
    canvas.rounded(rect, 12.0, PLUM);
    let filled = Rect {
        w: rect.w * footer.done,
        ..rect
    };
    canvas.clipped(filled, |canvas| canvas.rounded(rect, 12.0, DEEP_GREEN));
    let style = Style::new((rect.h * 0.66).min(25.0)).outlined().one_line();
    canvas.text(
        footer.text,
        centred(rect.center(), rect.w - 12.0, rect.h),
        style,
    );
}
