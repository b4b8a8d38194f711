//! The board: its backdrop and feature, and its generators, traps and blocks.

use super::playback::{self, Animation, Playback};
use super::{layout, pieces, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Board, Event, Path, Tuning, Zone};

/// The map's feature, as the name of its icon and texts. The classic format has none.
pub fn feature(tuning: &Tuning, board: &Board) -> Option<&'static str> {
    tuning.is_party().then(|| board.map().name())
}

/// All that lies behind the units.
pub fn draw(canvas: &mut Canvas, tuning: &Tuning, playback: &Playback) {
    let (board, map) = (&playback.board, playback.board.map());
    if let Some(zone) = map.campfire().filter(|_| tuning.is_party()) {
        let over_the_fire = layout::zone(zone) + vec2(72.0, -92.0 + 3.0 * canvas.sway(0.7, 0.0));
        canvas.heart(over_the_fire, 44.0);
        let gain = format!("+{}", tuning.campfire_heal);
        canvas.text(
            gain,
            centred(over_the_fire, 40.0, 28.0),
            Style::new(19.0).outlined().one_line(),
        );
    }
    if let Some(ferry) = playback.ferry {
        let pose = at(ferry - vec2(0.0, 22.0)).rotate(0.06 * canvas.sway(0.5, 0.0));
        pieces::icon(canvas, "ferry", pose, 88.0);
    }
    for zone in Zone::all() {
        fixtures(canvas, board, zone);
    }
    for path in map.paths().filter(|&path| board.blocked(path) > 0) {
        block(canvas, playback, path);
    }
}

/// A zone's generator, trap and name.
fn fixtures(canvas: &mut Canvas, board: &Board, zone: Zone) {
    if board.map().generator(zone).is_some() {
        let (base, is_running) = (layout::fixture(zone), board.points(zone) == 0);
        if is_running {
            canvas.glow(base - vec2(10.0, 50.0), 130.0, GOLD.with_alpha(0.7));
        }
        let chug = f32::from(is_running) * 0.04 * canvas.sway(4.0, 0.0);
        pieces::generator(canvas, is_running, at(base).scale(0.92).squash(chug));
    }
    if board.is_trapped(zone) {
        canvas.glow(layout::trap(zone), 46.0, GREEN.with_alpha(0.6));
        pieces::icon(canvas, "trap", at(layout::trap(zone)), 58.0);
    }
    let label = centred(layout::zone(zone) + vec2(0.0, 68.0), 170.0, 26.0);
    let name = wording::name(board.map().zone_name(zone));
    if board.is_trapped(zone) {
        // Beside the name too, since a crowd would hide it.
        let beside = vec2(canvas.text_width(&name, 19.0) / 2.0 + 20.0, 0.0);
        pieces::icon(canvas, "trap", at(label.center() + beside), 30.0);
    }
    canvas.text(name, label, Style::new(19.0).outlined().one_line());
}

fn block(canvas: &mut Canvas, playback: &Playback, path: Path) {
    let centre = layout::path(playback.board.map(), path);
    let growth = match playback.animation {
        Some(Animation {
            event: Event::Blocked(_, new),
            progress,
        }) if new == path => pieces::springing(canvas, progress * 2.0),
        _ => 1.0,
    };
    canvas.glow(centre, 64.0, PINK.with_alpha(0.7));
    pieces::icon(
        canvas,
        "block",
        at(centre - vec2(0.0, 10.0)).scale(growth),
        68.0,
    );
    pieces::count(
        canvas,
        centre + vec2(30.0, 16.0),
        playback.board.blocked(path),
    );
}

/// The bars that fill as generators are repaired and the Totem is cleansed, with what `planned`
/// would add.
pub fn gauges(canvas: &mut Canvas, playback: &Playback, planned: Option<&Board>) {
    let board = &playback.board;
    for zone in Zone::all() {
        let Some((done, full)) = playback::progress(board, zone) else {
            continue;
        };
        let (icon, colour) = match board.map().generator(zone) {
            Some(_) if done == full => ("go", GREEN),
            Some(_) => ("repair", GOLD),
            None => ("cleanse", TEAL),
        };
        let (rect, shown) = (layout::gauge(zone), playback.gauges[zone.index()]);
        canvas.rounded(rect.inset(-2.0), rect.h, CREAM);
        canvas.bar(rect, shown, colour);
        // A Totem that the plan would finish has no bar left to measure.
        let hoped = planned.map(|after| {
            playback::progress(after, zone).map_or(1.0, |_| playback::fullness(after, zone))
        });
        if let Some(hoped) = hoped.filter(|&hoped| hoped > shown + 0.01) {
            let inside = rect.inset(4.0);
            let gain = WHITE.with_alpha(0.25 + 0.2 * canvas.blink(1.0));
            canvas.rounded(
                Rect {
                    w: inside.w * hoped,
                    ..inside
                },
                rect.h,
                gain,
            );
        }
        canvas.text(
            format!("{done}/{full}"),
            rect,
            Style::new(19.0).outlined().one_line(),
        );
        pieces::icon(
            canvas,
            icon,
            at(layout::gauge_icon(zone) + vec2(6.0, 0.0)),
            40.0,
        );
    }
}

/// The sign that explains the map's feature.
pub fn sign(canvas: &mut Canvas, tuning: &Tuning, feature: &str) {
    let rect = layout::SIGN;
    canvas.panel(rect, mix(WOOD, INK, 0.25));
    pieces::icon(canvas, feature, at(rect.point() + vec2(32.0, 26.0)), 42.0);
    let heading = Rect::new(rect.x + 58.0, rect.y + 10.0, rect.w - 68.0, 30.0);
    canvas.text(
        wording::name(feature),
        heading,
        Style::title(22.0).left().one_line(),
    );
    let text = Rect::new(rect.x + 12.0, rect.y + 46.0, rect.w - 24.0, rect.h - 52.0);
    canvas.text(
        wording::about(feature, tuning),
        text,
        Style::new(18.0).outlined(),
    );
}
