//! The manual's pages, and the pictures that other screens borrow.

use super::pieces::{self, Look};
use crate::app::prelude::*;
use crate::sim::trial::{Side, Tuning, Unit};

/// A side's three units, the first in front.
pub fn team(side: Side, look: Look) -> Picture {
    Picture::new(move |canvas, rect| {
        let size = rect.w.min(rect.h * 1.3);
        let ground = vec2(rect.center().x, rect.bottom());
        let places = [(0.0, 0.36, 1.0), (-0.3, 0.28, 0.8), (0.3, 0.28, 0.8)];
        let members: Vec<_> = side.units().zip(places).collect();
        for (unit, (x, y, scale)) in members.into_iter().rev() {
            pieces::character(
                canvas,
                unit,
                look,
                at(ground + vec2(x, y - 0.385) * size).scale(scale * size / 220.0),
            );
        }
    })
}

/// The illustration of a side, a unit, or anything that has an icon.
pub fn picture(name: &'static str) -> Picture {
    if let Some(side) = Side::ALL.into_iter().find(|side| side.name() == name) {
        return team(side, Look::Idle);
    }
    match (name, Unit::ALL.into_iter().find(|unit| unit.name() == name)) {
        (_, Some(unit)) => {
            Picture::new(move |canvas, rect| pieces::figurine(canvas, unit, Look::Idle, rect))
        }
        ("turn", _) => Picture::art("trial/icons#wait"),
        ("repair", _) => Picture::new(|canvas, rect| {
            let size = rect.w.min(rect.h);
            pieces::generator(
                canvas,
                true,
                at(rect.center() + vec2(-0.08, 0.36) * size).scale(size / 110.0),
            );
            pieces::die(
                canvas,
                Some(6),
                at(rect.center() + vec2(0.28, 0.26) * size).rotate(0.2),
                size * 0.36,
            );
        }),
        _ => Picture::new(move |canvas, rect| {
            pieces::icon(canvas, name, at(rect.center()), rect.w.min(rect.h) * 0.85)
        }),
    }
}

pub fn pages(tuning: &Tuning) -> Vec<Page> {
    let pages: [(Phrase, &[&str]); 7] = [
        (
            tr!("trial-page-goal"),
            &["survivors", "horrors", "turn", "collapse"],
        ),
        (
            tr!("trial-page-cards"),
            &["sprint", "crouch", "repair", "cleanse"],
        ),
        (tr!("trial-survivors"), &["leader", "runner", "botanist"]),
        (tr!("trial-horrors"), &["trapper", "entity", "totem"]),
        (
            tr!("trial-page-items"),
            &["toolbox", "flashlight", "medkit", "cleaver"],
        ),
        (
            tr!("trial-page-powers"),
            &["trap", "block", "ruin", "dread"],
        ),
        (
            tr!("trial-page-effects"),
            &["adrenaline", "haemorrhage", "madness", "blinded"],
        ),
    ];
    let entry = |page: Page, &name: &&'static str| {
        page.entry(
            picture(name),
            pieces::name(name),
            pieces::about(name, tuning),
        )
    };
    pages
        .into_iter()
        .map(|(title, names)| names.iter().fold(Page::new(title), entry))
        .collect()
}
