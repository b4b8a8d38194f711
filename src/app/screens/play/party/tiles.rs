//! The row of places: a tile for each player, and the way into the next free one.

use super::{Context, joining};
use crate::app::devices::{Holding, Source};
use crate::app::games::name_of;
use crate::app::prelude::*;
use crate::session::{self, Device, MemberId, Party, Role};
use crate::sim::{Help, MAX_SLOTS};

pub const HEIGHT: f32 = 246.0;
const GAP: f32 = 18.0;

/// Upright they stand two by two, as far as the next free place.
fn upright_rows(party: &Party) -> usize {
    (party.players.len() + 1).min(party.capacity).div_ceil(2)
}

pub fn upright_height(party: &Party) -> f32 {
    upright_rows(party) as f32 * (HEIGHT + GAP) - GAP
}

/// Draws every place, as two widgets each. Gives the player who was chosen.
pub fn frame(ui: &mut Ui, app: &App, room: Rect, context: &mut Context) -> Option<Slot> {
    let (party, mut chosen) = (context.party, None);
    let indent = (MAX_SLOTS - party.capacity) as f32 * (room.w + GAP) / MAX_SLOTS as f32 / 2.0;
    for slot in Slot::up_to(party.capacity) {
        let rect = match upright_rows(party) {
            _ if !ui.canvas.is_upright() => room
                .column(slot.index(), MAX_SLOTS, GAP)
                .offset(Vec2::X * indent),
            rows if slot.index() < 2 * rows => room.cell(slot.index(), [2, rows], GAP),
            _ => {
                ui.skip(2);
                continue;
            }
        };
        let Some(player) = party.players.get(slot.index()) else {
            let is_next =
                slot.index() == party.players.len() && context.status.role != Role::Spectator;
            free_place(ui, app, context, slot, rect, is_next);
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
            draw_player(canvas, face, context, slot, player)
        });
        chosen = chosen.or(response.clicked.then_some(slot));
    }
    chosen
}

fn free_place(
    ui: &mut Ui,
    app: &App,
    context: &mut Context,
    slot: Slot,
    rect: Rect,
    is_next: bool,
) {
    let paint = Paint::fill(INK.with_alpha(0.55)).outline(4.0, mix(palette::seat(slot), INK, 0.45));
    ui.canvas.rounded(rect, 24.0, paint);
    if !is_next {
        ui.canvas.group(at(Vec2::ZERO).alpha(0.35), |canvas| {
            canvas.seat_badge(slot, rect.center(), 30.0)
        });
        return ui.skip(2);
    }
    let (inside, source) = (rect.inset(ui.canvas.pick(16.0, 10.0)), ui.source());
    let free = joining::free_devices(&app.devices, context.seating);
    let how = match (free.contains(&Source::Keys), context.seating.shares_desk()) {
        (true, _) => tr!("party-join-how"),
        (false, false) if !app.devices.points_by_touch => tr!("party-join-keys-taken"),
        (false, _) => tr!("party-join-desk-taken"),
    };
    let (top, height) = ui.canvas.pick((104.0, 46.0), (82.0, 62.0));
    ui.canvas.text(
        how,
        Rect {
            h: top - 8.0,
            ..inside
        },
        Style::new(ui.canvas.pick(21.0, 20.0)),
    );
    let button = |index: f32| {
        Rect::new(
            inside.x,
            inside.y + top + (height + 14.0) * index,
            inside.w,
            height,
        )
    };
    // The device that asks, or if that has a player, any other.
    match free.iter().find(|&&it| it == source).or(free.first()) {
        Some(&source) => {
            if ui.button(button(0.0), tr!("party-join")) {
                joining::add_person(context, source);
                ui.ignore_double_click();
            }
        }
        None => ui.skip(1),
    }
    if !context.is_host() {
        ui.skip(1);
    } else if ui.button(button(1.0), tr!("party-add-bot")) {
        joining::add_bot(context);
        ui.ignore_double_click();
    }
}

fn draw_player(
    canvas: &mut Canvas,
    face: Rect,
    context: &Context,
    slot: Slot,
    player: &session::Player,
) {
    let (color, person, holding) = (
        palette::seat(slot),
        &player.person,
        context.seating.of(slot),
    );
    let inside = face.inset(16.0);
    canvas.rounded(face.inset(6.0), 19.0, Paint::stroke(5.0, color));
    canvas.seat_badge(slot, vec2(inside.x + 18.0, inside.y + 22.0), 15.0);
    let hand_width = if person.help == Help::Off { 0.0 } else { 48.0 };
    let name = Rect::new(
        inside.x + 44.0,
        inside.y,
        inside.w - 44.0 - hand_width,
        44.0,
    );
    canvas.helping_hand(
        person.help,
        vec2(inside.right() - 22.0, inside.y + 20.0),
        48.0,
    );
    canvas.text(
        name_of(slot, person),
        name,
        Style::title(32.0).left().one_line().elide(),
    );

    let (side, sign_height) = canvas.pick((108.0, 38.0), (72.0, 54.0));
    let middle = inside.y + canvas.pick(108.0, 102.0);
    let picture = Rect::new(inside.x, middle - side / 2.0, side, side);
    let disc = Paint::fill(mix(color, WHITE, 0.25)).fade_to(color);
    canvas.circle(picture.center(), picture.w / 2.0, disc.outline(4.0, INK));
    let tilt = 0.06 * canvas.sway(0.5, slot.index() as f32 * 2.0);
    let device = holding.map_or(person.device, Holding::device);
    canvas.icon_with(&icon(device), picture.inset(side * 0.12), |pose| {
        pose.rotate(tilt)
    });

    // Among several on one sofa, "You" would tell nobody which is theirs.
    let stands_out = context.has_company() || context.seating.lone_person().is_some();
    let whose = match player.rtt_ms {
        _ if holding.is_some() => stands_out.then(|| (tr!("party-you"), GOLD)),
        _ if person.level().is_some() => None,
        _ if player.member == MemberId::HOST => Some((tr!("party-host"), SKY)),
        _ => None,
    };
    let ping = player.rtt_ms.map(|ms| (tr!("party-ping", ms = ms), SKY));
    let help = (person.help != Help::Off).then(|| (help_label(person.help), PINK));
    let side = (context.party.setup().ok()).and_then(|setup| games::side(&setup, slot));
    let side = side.map(|side| (side, GREEN));
    let held = (person.level().is_none() || !person.name.is_empty()).then(|| {
        (
            holding.map_or_else(|| device_label(device), holding_label),
            CREAM,
        )
    });
    let gap = canvas.pick(12.0, 8.0);
    let facts = Rect::new(
        picture.right() + gap,
        middle - 58.0,
        inside.w - picture.w - gap,
        116.0,
    );
    // The hand beside the name says as much as the last, which is left out if there is no room.
    let lines = [whose, held, ping, side, help].into_iter().flatten();
    let lines: Vec<_> = lines.take(4).collect();
    let facts = centred(facts.center(), facts.w, facts.h * lines.len() as f32 / 4.0);
    for (index, (text, color)) in lines.iter().enumerate() {
        let style = Style::new(22.0).color(*color).outlined().left().one_line();
        canvas.text(text, facts.row(index, lines.len(), 0.0), style);
    }

    let (state, color) = state(context, player, holding);
    let sign = Rect::new(
        inside.x,
        inside.bottom() - sign_height,
        inside.w,
        sign_height,
    );
    canvas.rounded(sign, 14.0, Paint::fill(color).outline(3.0, INK));
    canvas.text(state, sign.inset(3.0), Style::new(21.0).outlined());
}

fn state(context: &Context, player: &session::Player, holding: Option<Holding>) -> (Phrase, Color) {
    let is_ready = if player.is_here {
        context.is_ready
    } else {
        player.is_ready
    };
    match holding {
        _ if player.is_away => (tr!("party-away"), RED),
        Some(it @ (Holding::Lost(_) | Holding::Awaiting(_))) => match it.kind() {
            DeviceKind::Phone => (tr!("party-no-phone"), RED),
            _ => (tr!("party-no-pad"), RED),
        },
        _ if player.person.level().is_some() => (tr!("party-ready"), DEEP_GREEN),
        _ if is_ready && context.party.is_complete() => (tr!("party-wants-rematch"), DEEP_GREEN),
        _ if is_ready => (tr!("party-ready"), DEEP_GREEN),
        Some(_) if !context.has_company() => (tr!("party-edit"), NIGHT),
        _ => (tr!("party-not-ready"), NIGHT),
    }
}

fn kind(device: Device) -> Result<DeviceKind, Level> {
    match device {
        Device::Mouse => Ok(DeviceKind::Mouse),
        Device::Keys => Ok(DeviceKind::Keys),
        Device::Pad => Ok(DeviceKind::Pad),
        Device::Touch => Ok(DeviceKind::Touch),
        Device::Phone => Ok(DeviceKind::Phone),
        Device::Bot(level) => Err(level),
    }
}

fn icon(device: Device) -> String {
    kind(device).map_or_else(
        |level| format!("fair/bot-{}", level.name()),
        |kind| kind.icon().to_owned(),
    )
}

pub fn device_label(device: Device) -> Phrase {
    kind(device).map_or_else(
        |level| tr!(format!("player-bot-{}", level.name())),
        DeviceKind::label,
    )
}

pub fn holding_label(holding: Holding) -> Phrase {
    match holding {
        Holding::Device(Source::Pad(pad)) => tr!("party-pad", n = pad.0 + 1),
        _ => holding.kind().label(),
    }
}

pub fn help_label(help: Help) -> Phrase {
    tr!(format!("party-help-{help:?}").to_lowercase())
}
