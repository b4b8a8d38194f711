//! The small things that every part of the screen draws: characters, icons, dice and buttons.

use crate::app::prelude::*;
use crate::sim::trial::{Side, Unit};

/// How a character looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Idle,
    Blink,
    Glad,
    Hurt,
    Sad,
    Dazed,
}

/// A character, 120 by 140 units, standing on the pose's point.
pub fn character(canvas: &mut Canvas, unit: Unit, look: Look, pose: Pose) {
    for art in character_art(unit, look) {
        canvas.sprite(&art, pose.anchor(0.5, 0.96));
    }
}

/// The art of its body, and of the face that goes over that.
pub fn character_art(unit: Unit, look: Look) -> [String; 2] {
    let name = unit.name();
    // The survivors share their faces, and have more of them.
    let face = match (unit.row().side, look) {
        (Side::Survivors, _) => format!(
            "faces#{}",
            ["idle", "blink", "glad", "hurt", "sad", "dazed"][look as usize]
        ),
        (Side::Horrors, Look::Idle | Look::Blink) => format!("{name}#idle"),
        (Side::Horrors, Look::Glad) => format!("{name}#glad"),
        (Side::Horrors, _) => format!("{name}#sad"),
    };
    [format!("trial/{name}#body"), format!("trial/{face}")]
}

/// A character, or what is left of it once it has become a ghost or a wisp.
pub fn figure(canvas: &mut Canvas, unit: Unit, is_spirit: bool, look: Look, pose: Pose) {
    match (is_spirit, unit.row().side) {
        (false, _) => character(canvas, unit, look, pose),
        (true, Side::Horrors) => canvas.sprite("trial/spirits#wisp", pose.anchor(0.5, 0.96)),
        (true, Side::Survivors) => {
            character(canvas, unit, look, pose.flash(0.4));
            canvas.sprite("trial/spirits#ghost", pose.anchor(0.5, 0.96));
        }
    }
}

/// The hat that its player has won, if any, for a [`character`] in the same pose.
pub fn hat(canvas: &mut Canvas, player: Slot, pose: Pose) {
    let brim = at((3.0, -112.0)).scale(0.33).rotate(0.1);
    canvas.group(pose, |canvas| canvas.hat(canvas.slot_hat(player), brim));
}

/// The pose in which a whole character fits in `rect`.
pub fn fitted(rect: Rect) -> Pose {
    let scale = (rect.w / 120.0).min(rect.h / 140.0);
    at(rect.center() + vec2(0.0, 64.0 * scale)).scale(scale)
}

/// One of `icons.svg`, `size` units wide.
pub fn icon(canvas: &mut Canvas, name: &str, pose: Pose, size: f32) {
    canvas.group(pose, |canvas| {
        canvas.icon(&icon_art(name), centred(Vec2::ZERO, size, size))
    });
}

pub fn icon_art(name: &str) -> String {
    let name = match name {
        "mend" => "repair",
        "stride" => "sprint",
        "might" => "cleaver",
        "woods" => "campfire",
        "lake" => "ferry",
        "mine" => "tunnel",
        _ => name,
    };
    format!("trial/icons#{name}")
}

/// What large movements are multiplied by: 0 with reduced motion, and otherwise 1.
pub fn liveliness(canvas: &Canvas) -> f32 {
    f32::from(!canvas.comfort().reduced_motion)
}

/// The scale of something that springs up as `time` goes from 0 to 1.
pub fn springing(canvas: &Canvas, time: f32) -> f32 {
    ease::lerp(1.0, ease::back(time), liveliness(canvas))
}

/// A raised button, with a rim while it is in focus.
pub fn button(canvas: &mut Canvas, rect: Rect, colour: Color, is_in_focus: bool) {
    if is_in_focus {
        halo(canvas, rect, GOLD);
    }
    canvas.panel(rect, colour);
}

/// A small key, on whatever it works.
pub fn key(canvas: &mut Canvas, key: Option<Phrase>, centre: Vec2) {
    if let Some(key) = key {
        let width = key_width(canvas, &key);
        canvas.keycap(key, centred(centre, width, 27.0));
    }
}

pub fn key_width(canvas: &mut Canvas, key: &Phrase) -> f32 {
    (canvas.text_width(key, 14.0) + 18.0).max(28.0)
}

/// A note in ink on paper, with its foot or its head at `point`, and within the screen.
pub fn note(canvas: &mut Canvas, text: Phrase, point: Vec2, colour: Color) {
    const SIZE: f32 = 20.0;
    let width = (canvas.text_width(&text, SIZE) + 4.0).min(460.0);
    let height = canvas.text_height(&text, width, SIZE) + 2.0;
    let (half, away) = (
        vec2(width, height) / 2.0 + 12.0,
        (CENTRE.y - point.y).signum(),
    );
    let centre = vec2(
        point.x.clamp(half.x + 12.0, WIDTH - half.x - 12.0),
        point.y + away * half.y,
    );
    canvas.rounded(
        centred(centre, 2.0 * half.x, 2.0 * half.y),
        16.0,
        Paint::fill(colour).inked(),
    );
    canvas.text(
        text,
        centred(centre, width, height),
        Style::new(SIZE).color(INK),
    );
}

/// A generator, 90 units square, standing on the pose's point.
pub fn generator(canvas: &mut Canvas, running: bool, pose: Pose) {
    let pose = pose.anchor(0.5, 0.95);
    canvas.sprite("trial/generator#body", pose);
    if running {
        canvas.sprite("trial/generator#lit", pose);
    }
}

/// A rim around the panel that is about to be drawn in `rect`.
pub fn halo(canvas: &mut Canvas, rect: Rect, colour: Color) {
    let rim = Rect {
        h: rect.h + 5.0,
        ..rect
    }
    .inset(-6.0);
    canvas.rounded(rim, (rect.w.min(rect.h) * 0.34).min(24.0) + 6.0, colour);
}

/// Red that can be read on the dark panels.
pub fn alarm() -> Color {
    mix(RED, CREAM, 0.3)
}

/// A number in a small disc.
pub fn count(canvas: &mut Canvas, centre: Vec2, number: i32) {
    canvas.circle(centre, 10.0, Paint::fill(CREAM).outline(2.5, INK));
    canvas.text(
        number.to_string(),
        centred(centre, 20.0, 20.0),
        Style::new(14.0).color(INK).one_line(),
    );
}

/// A die, `size` units wide. With no face it is a blur.
pub fn die(canvas: &mut Canvas, face: Option<u8>, pose: Pose, size: f32) {
    canvas.group(pose, |canvas| {
        let body = Paint::fill(WHITE)
            .fade_to(mix(CREAM, PLUM, 0.15))
            .outline((size / 15.0).max(2.0), INK);
        canvas.rounded(centred(Vec2::ZERO, size, size), size * 0.22, body);
        let Some(face) = face else {
            for (radius, from) in [(0.14, 0.0), (0.28, 2.5)] {
                canvas.arc(
                    Vec2::ZERO,
                    size * radius,
                    size * 0.08,
                    from,
                    3.6,
                    INK.with_alpha(0.4),
                );
            }
            return;
        };
        let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)];
        let pairs = pairs
            .into_iter()
            .take(usize::from(face / 2))
            .flat_map(|pip| [pip, -pip]);
        for pip in pairs.chain((face % 2 == 1).then_some(Vec2::ZERO)) {
            canvas.circle(
                pip * size * 0.25,
                size * 0.1,
                if face == 1 { RED } else { INK },
            );
        }
    });
}
