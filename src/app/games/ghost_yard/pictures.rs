//! The cast in pictures and words: ghosts, their features, hunters and abilities.

use super::layout;
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Direction, Feature, GHOST_SIZE_PX, Ghost, Hunter};

const KINDS: [&str; 6] = ["sheet", "cat", "bat", "octopus", "skull", "cyclops"];
pub const COLOURS: [&str; 6] = ["red", "yellow", "green", "blue", "pink", "purple"];
/// The first three are worn, and the rest carried.
const PROPS: [&str; 6] = ["hat", "crown", "bow", "balloon", "lantern", "umbrella"];
const WAYS: [&str; 4] = ["up", "left", "right", "down"];

/// The size of a hunter's art, boots included.
const HUNTER_SIZE: Vec2 = vec2(160.0, 170.0);

fn name(feature: Feature, value: u8) -> &'static str {
    let names: &[&str] = match feature {
        Feature::Kind => &KINDS,
        Feature::Colour => &COLOURS,
        Feature::Prop => &PROPS,
        Feature::Way => &WAYS,
    };
    names[usize::from(value) % names.len()]
}

/// A feature's value in words. `form` is empty for a label, or else names a form for sentences.
pub fn words(feature: Feature, value: u8, form: &str) -> Phrase {
    tr!(format!("ghost-yard-{}{form}", name(feature, value)))
}

/// The name of a hunter or an ability, or with `form` something more about it.
pub fn text(name: &str, form: &str) -> Phrase {
    tr!(format!("ghost-yard-{name}{form}"))
}

pub fn icon(canvas: &mut Canvas, name: &str, centre: Vec2, size: f32) {
    canvas.sprite(&icon_art(name), at(centre).scale(size / 96.0));
}

pub fn icon_art(name: &str) -> String {
    format!("ghost-yard/icons#{name}")
}

/// A ghost with its prop, in a square of side `size`.
pub fn ghost(canvas: &mut Canvas, ghost: Ghost, centre: Vec2, size: f32) {
    let (kind, colour) = (
        name(Feature::Kind, ghost.kind),
        name(Feature::Colour, ghost.colour),
    );
    let prop = format!("ghost-yard/props#{}", name(Feature::Prop, ghost.prop));
    canvas.group(at(centre).scale(size / GHOST_SIZE_PX as f32), |canvas| {
        canvas.sprite(
            &format!("ghost-yard/ghosts#{kind}-{colour}"),
            at(Vec2::ZERO),
        );
        let pose = match ghost.prop {
            0..=2 => at((0.0, -56.0)).scale(0.8).rotate(-0.08),
            3 => at((58.0, -38.0)).scale(1.05).rotate(0.1),
            4 => at((60.0, 34.0)).scale(0.86),
            _ => at((48.0, -38.0)).scale(0.92).rotate(0.2),
        };
        canvas.sprite(&prop, pose);
    });
}

/// The art of one value of one feature: a white ghost, a splash of paint, a prop or an arrow.
pub fn feature_art(feature: Feature, value: u8) -> String {
    let name = name(feature, value);
    match feature {
        Feature::Kind => format!("ghost-yard/ghosts#{name}-plain"),
        Feature::Colour => format!("ghost-yard/ghosts#swatch-{name}"),
        Feature::Prop => format!("ghost-yard/props#{name}"),
        Feature::Way => "ghost-yard/icons#arrow".into(),
    }
}

/// Draws it by itself.
pub fn feature(canvas: &mut Canvas, feature: Feature, value: u8, centre: Vec2, size: f32) {
    let pose = match feature {
        // The art leaves room for a hat.
        Feature::Kind => at(centre).anchor(0.5, 0.57).scale(size / 156.0),
        Feature::Colour => at(centre).scale(size / 160.0),
        Feature::Prop => at(centre).scale(size / 100.0),
        Feature::Way => {
            let angle = layout::unit(Direction::from_index(value)).to_angle();
            at(centre).scale(size / 104.0).rotate(angle)
        }
    };
    canvas.sprite(&feature_art(feature, value), pose);
}

/// A hunter's expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Idle,
    Effort,
    Hit,
    Gloat,
    Sulk,
}

impl From<Mood> for Face {
    fn from(mood: Mood) -> Self {
        match mood {
            Mood::Idle => Self::Idle,
            Mood::Gloat => Self::Gloat,
            Mood::Sulk => Self::Sulk,
        }
    }
}

/// The art of a hunter's body, and of the face that goes over it.
pub fn hunter_art(hunter: Hunter, face: Face) -> [String; 2] {
    let face = ["idle", "effort", "hit", "gloat", "sulk"][face as usize];
    [
        format!("ghost-yard/{}#body", hunter.name()),
        format!("ghost-yard/faces#{face}"),
    ]
}

/// A hunter in a slot's colour, with its feet at the pose. `step` lifts one foot (1) or the other (-1).
pub fn hunter(canvas: &mut Canvas, hunter: Hunter, slot: Slot, face: Face, step: f32, pose: Pose) {
    let stance = if hunter == Hunter::Heavy { 25.0 } else { 17.0 };
    let [body_art, face_art] = hunter_art(hunter, face);
    canvas.group(pose, |canvas| {
        for side in [-1.0, 1.0] {
            let lift = 12.0 * f32::max(step * side, 0.0);
            canvas.sprite(
                "ghost-yard/boot",
                at((side * stance, -10.0 - lift)).flip(side < 0.0),
            );
        }
        let body = at((0.0, -5.0 * step.abs())).anchor(0.5, 1.0);
        canvas.sprite(&body_art, body.paint(canvas.slot_color(slot)));
        canvas.sprite(&face_art, body);
        let brim = at((2.0, -134.0 - 5.0 * step.abs()))
            .scale(0.44)
            .rotate(-0.08);
        canvas.hat(canvas.slot_hat(slot), brim);
    });
}

/// An outline in a slot's colour, to go behind [`hunter`] and tell it from the others in a scrum.
pub fn rim(canvas: &mut Canvas, hunter: Hunter, slot: Slot, pose: Pose) {
    /// The art holds it this much smaller, so that it fits the frame.
    const SHRUNK: f32 = 0.8;
    canvas.group(pose, |canvas| {
        let middle = at((0.0, -HUNTER_SIZE.y / 2.0)).scale(1.0 / SHRUNK);
        let art = format!("ghost-yard/{}#rim", hunter.name());
        canvas.sprite(&art, middle.tint(canvas.slot_color(slot)));
    });
}

/// A hunter standing in a box, facing the middle of the screen and breathing.
pub fn portrait(canvas: &mut Canvas, who: Hunter, slot: Slot, face: Face, rect: Rect) {
    let scale = (rect.size() / HUNTER_SIZE).min_element();
    let feet = rect.center() + vec2(0.0, HUNTER_SIZE.y * scale / 2.0);
    let breath = 0.015 * canvas.sway(0.7, who as usize as f32 * 0.3);
    hunter(
        canvas,
        who,
        slot,
        face,
        0.0,
        at(feet)
            .scale(scale)
            .squash(breath)
            .flip(slot.index() % 2 == 1),
    );
}

/// The small arrow that shows which direction picks a card. It lies `reach` from the cards' middle.
pub fn direction_tab(canvas: &mut Canvas, direction: Direction, middle: Vec2, reach: Vec2) {
    let centre = middle + layout::unit(direction) * reach;
    canvas.arrow(
        centre,
        15.0,
        [0, 3, 1, 2][direction as usize],
        Paint::fill(GOLD).inked(),
    );
}

/// One of the three sorts of sweet, by its number.
pub fn sweet(canvas: &mut Canvas, number: u16, pose: Pose) {
    let sort = ["toffee", "lolly", "corn"][usize::from(number % 3)];
    canvas.sprite(&format!("ghost-yard/sweets#{sort}"), pose);
}

/// The name of the control with which a person here does an action, unless they have only fingers.
pub fn key(player: &Player, action: &str) -> Option<Phrase> {
    let has_keys = player
        .device
        .is_some_and(|device| device != DeviceKind::Touch);
    player.binding(action).filter(|_| has_keys)
}

/// A key that is as wide as its name needs, in the middle of `room`.
pub fn keycap(canvas: &mut Canvas, name: Phrase, room: Rect) {
    let width = (canvas.text_width(&name, room.h * 0.52) + 24.0).clamp(room.h + 4.0, room.w);
    canvas.keycap(name, centred(room.center(), width, room.h));
}

/// A round clock face whose rim empties as `left` goes from 1 to 0.
pub fn dial(canvas: &mut Canvas, centre: Vec2, radius: f32, left: f32, color: Color) {
    canvas.circle(centre, radius, Paint::fill(NIGHT).inked());
    if left > 0.0 {
        let width = radius * 0.17;
        canvas.arc(
            centre,
            radius - 3.0 - width / 2.0,
            width,
            0.0,
            left.min(1.0) * std::f32::consts::TAU,
            color,
        );
    }
}
