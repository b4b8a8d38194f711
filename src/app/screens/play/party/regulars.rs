//! The people whom this machine remembers and who aren't in the party, each a press away.

use super::{Context, joining};
use crate::app::prelude::*;
use crate::app::screens::avatar;
use crate::people::Regular;
use crate::session::Role;

/// Its height in a wide window, and upright.
pub const HEIGHTS: (f32, f32) = (52.0, 178.0);

/// Whom there is to pick, if there is a place for anyone.
pub fn absent<'a>(app: &'a App, context: &Context) -> Vec<&'a Regular> {
    let party = context.party;
    let has_place = context.status.role != Role::Spectator
        && (joining::has_place(party) || joining::nameless(party).next().is_some());
    let is_in = |name| (party.everyone()).any(|it| it.is_here && it.person.is_called(name));
    let people = app.people.people().all().iter();
    Vec::from_iter(people.filter(|it| has_place && !is_in(&it.name)))
}

/// Draws those from `first` on. If they are too many, the last button turns to the others.
pub fn frame(ui: &mut Ui, app: &mut App, mut room: Rect, context: &mut Context, first: &mut usize) {
    let absent = absent(app, context);
    if absent.is_empty() {
        return;
    }
    let (label, grid) = match ui.canvas.is_upright() {
        true => (room.cut_top(34.0, 4.0), [3, 2]),
        false => (room.cut_left(180.0, 8.0), [6, 1]),
    };
    let style = Style::new(26.0).color(GOLD).outlined().left().one_line();
    ui.canvas.text(tr!("party-who-is-here"), label, style);
    let (cells, count) = (grid[0] * grid[1], absent.len());
    let shown = if count > cells { cells - 1 } else { count };
    *first = if count > cells { *first % count } else { 0 };
    let mut refusal = None;
    for (index, regular) in absent.iter().cycle().skip(*first).take(shown).enumerate() {
        let rect = room.cell(index, grid, 14.0);
        let response = ui.area(rect);
        ui.raised(rect, PLUM, response, |canvas, face| {
            draw(canvas, face, regular)
        });
        if response.clicked {
            // The others are about to move up.
            ui.ignore_double_click();
            if !joining::pick(context, &app.devices, ui.source(), regular) {
                refusal = Some(tr!("party-no-device", name = &regular.name));
            } else if count == 1 {
                ui.reset_focus();
            }
        }
    }
    if let Some(refusal) = refusal {
        app.toast(refusal);
    }
    if count > cells && ui.button_in(room.cell(shown, grid, 14.0), tr!("party-more"), DUSK) {
        *first += shown;
    }
}

fn draw(canvas: &mut Canvas, face: Rect, regular: &Regular) {
    let (mut room, outfit) = (face.inset(5.0), avatar::outfit_of(regular.looks));
    avatar::draw(canvas, outfit, None, Mood::Idle, room.cut_left(46.0, 2.0));
    canvas.text(
        &regular.name,
        room,
        Style::new(23.0).outlined().one_line().elide(),
    );
}
