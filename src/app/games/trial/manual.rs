//! The manual's pages, and the pictures that other screens borrow.

use super::pieces::{self, Look};
use super::wording;
use crate::app::prelude::*;
use crate::sim::Help;
use crate::sim::trial::{Map, Side, Tuning, Unit};

/// Each page's name, and the names of its entries.
const PAGES: &[(&str, &[&str])] = &[
    ("goal", &["survivors", "horrors", "turn", "collapse"]),
    ("party", &["goal", "turn", "teams", "ghost"]),
    ("boards", &["woods", "lake", "mine", "short"]),
    ("cards", &["sprint", "crouch", "repair", "cleanse"]),
    ("survivors", &["leader", "runner", "botanist"]),
    ("horrors", &["trapper", "entity", "totem"]),
    ("items", &["toolbox", "flashlight", "medkit", "cleaver"]),
    ("powers", &["trap", "block", "ruin", "dread"]),
    (
        "effects",
        &["adrenaline", "haemorrhage", "madness", "blinded"],
    ),
    ("spirits", &["mend", "cheer", "spook", "wisp"]),
    ("help", &["help", "clover", "stride", "might"]),
];

/// The page with a format's rules.
pub fn rules_page(tuning: &Tuning) -> usize {
    let wanted = if tuning.is_party() { "party" } else { "goal" };
    PAGES
        .iter()
        .position(|&(name, _)| name == wanted)
        .unwrap_or(0)
}

/// Up to three units, the first in front, in any hat that their `player` wears.
pub fn group(units: Vec<Unit>, look: Look, player: Option<Slot>) -> Picture {
    Picture::new(move |canvas, rect| {
        let size = rect.w.min(rect.h * 1.3);
        let ground = vec2(rect.center().x, rect.bottom());
        let places: &[_] = match units.len() {
            1 => &[(0.0, 0.36, 1.15)],
            2 => &[(-0.16, 0.36, 1.0), (0.22, 0.3, 0.85)],
            _ => &[(0.0, 0.36, 1.0), (-0.3, 0.28, 0.8), (0.3, 0.28, 0.8)],
        };
        for (&unit, &(x, y, scale)) in units.iter().zip(places).rev() {
            let pose = at(ground + vec2(x, y - 0.385) * size).scale(scale * size / 220.0);
            pieces::character(canvas, unit, look, pose);
            player.inspect(|&slot| pieces::hat(canvas, slot, pose));
        }
    })
}

/// The illustration of a side, a unit, a map, or anything that has an icon.
fn picture(name: &'static str) -> Picture {
    let figure = |unit, is_spirit| {
        Picture::new(move |canvas, rect| {
            pieces::figure(canvas, unit, is_spirit, Look::Idle, pieces::fitted(rect))
        })
    };
    let icon = |name| {
        Picture::new(move |canvas, rect| {
            pieces::icon(canvas, name, at(rect.center()), rect.w.min(rect.h) * 0.85)
        })
    };
    if let Some(side) = Side::ALL.into_iter().find(|side| side.name() == name) {
        return group(side.units().collect(), Look::Idle, None);
    }
    if let Some(unit) = Unit::ALL.into_iter().find(|unit| unit.name() == name) {
        return figure(unit, false);
    }
    match name {
        _ if Map::ALL.iter().any(|map| map.name() == name) => {
            Picture::new(move |canvas, rect| map(canvas, name, rect))
        }
        "ghost" => figure(Unit::Runner, true),
        "wisp" => figure(Unit::Totem, true),
        "turn" => icon("star"),
        "short" => icon("collapse"),
        "repair" | "goal" => Picture::new(repair),
        "teams" => Picture::new(teams),
        "help" => Picture::new(|canvas, rect| {
            canvas.helping_hand(Help::High, rect.center(), rect.w.min(rect.h) * 0.8)
        }),
        _ => icon(name),
    }
}

/// A map from above, with its feature in the corner.
fn map(canvas: &mut Canvas, name: &str, rect: Rect) {
    let scale = (rect.w / WIDTH).min(rect.h / HEIGHT);
    let window = centred(rect.center(), WIDTH * scale, HEIGHT * scale);
    canvas.clipped(window, |canvas| {
        canvas.sprite(&format!("trial/{name}"), at(rect.center()).scale(scale))
    });
    canvas.rounded(window.inset(-2.0), 6.0, Paint::stroke(4.0, INK));
    pieces::icon(
        canvas,
        name,
        at(window.center() + window.size() * 0.34),
        window.h * 0.6,
    );
}

fn repair(canvas: &mut Canvas, rect: Rect) {
    let (size, middle) = (rect.w.min(rect.h), rect.center());
    pieces::generator(
        canvas,
        true,
        at(middle + vec2(-0.08, 0.44) * size).scale(size / 120.0),
    );
    canvas.bar(
        centred(middle - vec2(0.0, 0.36) * size, 0.9 * size, 0.18 * size),
        0.7,
        GOLD,
    );
    pieces::die(
        canvas,
        Some(6),
        at(middle + vec2(0.3, 0.3) * size).rotate(0.2),
        size * 0.34,
    );
}

fn teams(canvas: &mut Canvas, rect: Rect) {
    let size = rect.w.min(rect.h);
    let square = centred(rect.center(), size, size);
    for (place, (slot, unit)) in Slot::ALL.into_iter().zip(Unit::ALL).enumerate() {
        let cell = square.row(place / 2, 2, 2.0).column(place % 2, 2, 6.0);
        pieces::character(canvas, unit, Look::Idle, pieces::fitted(cell));
        canvas.slot_badge(slot, cell.center() + cell.size() * 0.33, size * 0.08);
    }
}

pub fn pages(tuning: &Tuning) -> Vec<Page> {
    let entry = |page: Page, &name: &&'static str| {
        page.entry(
            picture(name),
            wording::name(name),
            wording::about(name, tuning),
        )
    };
    let page = |(name, entries): &(&str, &[&'static str])| {
        entries
            .iter()
            .fold(Page::new(tr!(format!("trial-page-{name}"))), entry)
    };
    PAGES.iter().map(page).collect()
}
