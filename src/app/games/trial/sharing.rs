//! The card on which the classic format's survivors share out their items (T17).

use super::pieces::{self, Look};
use super::planner::{Pick, Planner};
use super::{layout, teams, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Action, LOADOUTS, Side, Tuning};

/// With a planner it has buttons, and otherwise it shows the usual sharing.
pub fn draw(canvas: &mut Canvas, tuning: &Tuning, planner: Option<&Planner>) {
    let card = layout::SHARING;
    canvas.panel(card, NIGHT);
    let heading = Rect::new(card.x + 24.0, card.y + 18.0, card.w - 48.0, 54.0);
    canvas.text(tr!("trial-items"), heading, Style::title(38.0).one_line());
    let loadout = match planner.map(|planner| planner.plan().action) {
        Some(Action::Share(loadout)) => loadout,
        _ => LOADOUTS[0],
    };
    for (place, (unit, item)) in Side::Survivors.units().zip(loadout).enumerate() {
        let tile = layout::share(place);
        let line = |y, height| Rect::new(tile.x + 14.0, tile.y + y, tile.w - 28.0, height);
        canvas.rounded(
            tile,
            18.0,
            Paint::fill(teams::colour(Side::Survivors))
                .fade_to(DUSK)
                .inked(),
        );
        canvas.text(
            wording::name(unit.name()),
            line(8.0, 32.0),
            Style::new(24.0).outlined().one_line(),
        );
        pieces::character(canvas, unit, Look::Idle, pieces::fitted(line(42.0, 140.0)));
        pieces::icon(
            canvas,
            item.name(),
            at((tile.center().x + 42.0, tile.y + 166.0)),
            72.0,
        );
        canvas.text(
            wording::name(item.name()),
            line(204.0, 32.0),
            Style::title(24.0).one_line(),
        );
        canvas.text(
            wording::about(item.name(), tuning),
            line(236.0, 98.0),
            Style::new(18.0),
        );
    }
    for (planner, place) in planner
        .into_iter()
        .flat_map(|planner| [(planner, 0), (planner, 1)])
    {
        pieces::button(
            canvas,
            layout::swap(place),
            PLUM,
            planner.focus() == Pick::Swap(place),
        );
        pieces::icon(canvas, "swap", at(layout::swap(place).center()), 44.0);
    }
}
