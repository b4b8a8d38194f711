//! The places of a party: a tile for each person, and the way into the next free one.

use super::{Context, joining, tile};
use crate::app::devices::DeviceId;
use crate::app::prelude::*;
use crate::session::{self, MAX_PEOPLE, Party, Role};
use crate::sim::MAX_SLOTS;

pub const HEIGHT: f32 = 246.0;
const GAP: f32 = 18.0;

/// Beside four full tiles, the way in for a fifth.
const NARROW_WIDTH: f32 = 150.0;

/// The people, and the next free place if there is one.
fn shown(party: &Party) -> usize {
    (party.present().len() + 1).min(party.most_people())
}

/// Upright they stand two by two.
pub fn upright_height(party: &Party) -> f32 {
    shown(party).div_ceil(2) as f32 * (HEIGHT + GAP) - GAP
}

fn places(canvas: &Canvas, party: &Party, mut room: Rect) -> Vec<Rect> {
    let grid = |room: Rect, count: usize, grid: [usize; 2]| {
        Vec::from_iter((0..count).map(|index| room.cell(index, grid, GAP)))
    };
    match shown(party) {
        count if canvas.is_upright() => {
            let rows = count.div_ceil(2);
            grid(room, count.max(party.capacity.min(2 * rows)), [2, rows])
        }
        ..=MAX_SLOTS => {
            let spare = (MAX_SLOTS - party.capacity) as f32 * (room.w + GAP) / MAX_SLOTS as f32;
            grid(
                room.offset(Vec2::X * spare / 2.0),
                party.capacity,
                [MAX_SLOTS, 1],
            )
        }
        count if count == MAX_SLOTS + 1 && party.present().len() == MAX_SLOTS => {
            let narrow = room.cut_right(NARROW_WIDTH, GAP);
            [grid(room, MAX_SLOTS, [MAX_SLOTS, 1]), vec![narrow]].concat()
        }
        count => grid(room, count, [MAX_SLOTS, 2]),
    }
}

/// Draws every place, as two widgets each. Gives the player who was chosen.
pub fn frame<'a>(
    ui: &mut Ui,
    app: &App,
    room: Rect,
    context: &mut Context<'a>,
) -> Option<&'a session::Player> {
    let (present, mut chosen) = (context.party.present(), None);
    let places = places(&ui.canvas, context.party, room);
    for (index, &rect) in places.iter().enumerate() {
        let Some(&player) = present.get(index) else {
            let is_next = index == present.len() && context.status.role != Role::Spectator;
            free_place(ui, app, context, Slot::new(index), rect, is_next);
            continue;
        };
        let response = if player.is_here || context.is_host() {
            ui.area(rect)
        } else {
            ui.skip(1);
            Default::default()
        };
        ui.skip(1);
        ui.raised(rect, DUSK, response, |canvas, face| {
            tile::draw(canvas, face, context, player)
        });
        chosen = chosen.or(response.clicked.then_some(player));
    }
    ui.skip(2 * (MAX_PEOPLE - places.len()));
    chosen
}

/// With no `slot` it is beyond a match's places, for someone who takes turns.
fn free_place(
    ui: &mut Ui,
    app: &App,
    context: &mut Context,
    slot: Option<Slot>,
    rect: Rect,
    is_next: bool,
) {
    let edge = mix(slot.map_or(CREAM, palette::seat), INK, 0.45);
    (ui.canvas).rounded(
        rect,
        24.0,
        Paint::fill(INK.with_alpha(0.55)).outline(4.0, edge),
    );
    if !is_next {
        ui.canvas.group(at(Vec2::ZERO).alpha(0.35), |canvas| {
            slot.inspect(|&slot| canvas.slot_badge(slot, rect.center(), 30.0))
        });
        return ui.skip(2);
    }
    let mut inside = rect.inset(if rect.h < HEIGHT {
        12.0
    } else {
        ui.canvas.pick(16.0, 10.0)
    });
    let (source, free) = (
        ui.source(),
        joining::free_devices(&app.devices, context.seating),
    );
    let [join, bot] = if slot.is_some() {
        let how = match (
            free.contains(&DeviceId::Keys),
            context.seating.shares_desk(),
        ) {
            (true, _) => tr!("party-join-how"),
            (false, false) if !app.devices.points_by_touch => tr!("party-join-keys-taken"),
            (false, _) => tr!("party-join-desk-taken"),
        };
        let is_low = rect.h < HEIGHT;
        let height = ui.canvas.pick(if is_low { 36.0 } else { 46.0 }, 62.0);
        inside.cut_bottom(4.0, 0.0);
        let [bot, join] =
            [(); 2].map(|()| inside.cut_bottom(height, if is_low { 10.0 } else { 14.0 }));
        inside.h += 8.0;
        let size = ui.canvas.pick(if is_low { 18.0 } else { 21.0 }, 20.0);
        ui.canvas.text(how, inside, Style::new(size));
        [Some(join), Some(bot)]
    } else {
        let room = centred(inside.center(), inside.w, inside.h.min(140.0) - 6.0);
        let halves = [0, 1].map(
            |half| match room.w > 1.8 * room.h && !ui.canvas.is_upright() {
                true => room.column(half, 2, 12.0),
                false => room.row(half, 2, 14.0),
            },
        );
        // With few devices, a bot can still fill a place in the matches.
        match context.party.players.len() < MAX_SLOTS {
            true => halves.map(Some),
            false => [Some(room), None],
        }
    };

    let device = joining::device_for(source, &free);
    match join.filter(|_| device.is_some() || joining::can_share(context)) {
        Some(join) if button(ui, join, tr!("party-join")) => {
            joining::add_person(context, device, None);
            ui.ignore_double_click();
        }
        Some(_) => {}
        None => ui.skip(1),
    }
    match bot.filter(|_| context.is_host()) {
        Some(bot) if button(ui, bot, tr!("party-add-bot")) => {
            joining::add_bot(context);
            ui.ignore_double_click();
        }
        Some(_) => {}
        None => ui.skip(1),
    }
}

/// A button whose label wraps if it is narrow. True when it is chosen.
fn button(ui: &mut Ui, rect: Rect, label: Phrase) -> bool {
    if rect.w > NARROW_WIDTH {
        return ui.button(rect, label);
    }
    let response = ui.area(rect);
    ui.raised(rect, PLUM, response, |canvas, face| {
        canvas.text(label, face.inset(3.0), Style::new(21.0).outlined())
    });
    response.clicked
}
