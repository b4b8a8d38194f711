//! The small things that every part of the screen draws: characters, icons, dice and words.

use crate::app::prelude::*;
use crate::sim::Tuning as _;
use crate::sim::trial::{Event, Side, Tuning, Unit, Word};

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
    let (name, pose) = (unit.name(), pose.anchor(0.5, 0.96));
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
    canvas.sprite(&format!("trial/{name}#body"), pose);
    canvas.sprite(&format!("trial/{face}"), pose);
}

/// A whole character, fitted in `rect`.
pub fn figurine(canvas: &mut Canvas, unit: Unit, look: Look, rect: Rect) {
    let scale = (rect.w / 120.0).min(rect.h / 140.0);
    character(
        canvas,
        unit,
        look,
        at(rect.center() + vec2(0.0, 64.0 * scale)).scale(scale),
    );
}

/// One of `icons.svg`, `size` units wide.
pub fn icon(canvas: &mut Canvas, name: &str, pose: Pose, size: f32) {
    canvas.group(pose, |canvas| {
        canvas.icon(
            &format!("trial/icons#{name}"),
            centred(Vec2::ZERO, size, size),
        )
    });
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
        h: rect.h + 3.0,
        ..rect
    }
    .inset(-6.0);
    canvas.rounded(rim, (rect.w.min(rect.h) * 0.3).min(24.0) + 6.0, colour);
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

/// The name of a unit, tool, effect, zone or action.
pub fn name(name: &str) -> Phrase {
    tr!(format!("trial-{name}"))
}

/// What that thing does, with this match's numbers.
pub fn about(name: &str, tuning: &Tuning) -> Phrase {
    let values: &[i32] = bytemuck::cast_slice(std::slice::from_ref(tuning));
    let fields = Tuning::FIELDS.iter().zip(values);
    fields.fold(
        tr!(format!("trial-about-{name}")),
        |phrase, (field, &value)| phrase.with(field.name, value),
    )
}

/// An event in words.
pub fn sentence(event: Event) -> Option<Phrase> {
    let sentence = event.sentence(crate::sim::trial::Map::Woods)?;
    let fill = |phrase: Phrase, (gap, word)| match word {
        Word::Number(number) => phrase.with(gap, i32::from(number)),
        Word::Name(text) => phrase.with(gap, name(text)),
    };
    Some(
        sentence
            .words
            .into_iter()
            .fold(tr!(format!("trial-log-{}", sentence.key)), fill),
    )
}

/// How a roll went, in a word, and its colour.
pub fn verdict(roll: Event) -> Option<(Phrase, Color)> {
    match roll {
        Event::SkillCheck(_, _, verdict) => Some((
            name(verdict.name()),
            [alarm(), GREEN, GOLD][verdict as usize],
        )),
        Event::Evasion { face, needed, .. } if face >= needed => Some((tr!("trial-evaded"), SKY)),
        Event::Evasion { .. } => Some((tr!("trial-hit"), alarm())),
        _ => None,
    }
}
