//! One person's tile: who they are, what they play with, and whether they are ready.

use super::{Context, labels};
use crate::app::devices::Holding;
use crate::app::games::{name_of, outfit_of};
use crate::app::prelude::*;
use crate::app::screens::avatar;
use crate::app::screens::person_form::help_label;
use crate::session::{self, MemberId};
use crate::sim::Help;

/// A tile that is lower than this has room for a name and one line.
const FULL_FROM_HEIGHT: f32 = 150.0;

pub fn draw(canvas: &mut Canvas, face: Rect, context: &Context, player: &session::Player) {
    let outfit = outfit_of(context.party, player);
    let holding = (context.seating.holding_of(player.person.id)).filter(|_| player.is_here);
    let (state, color) = state(context, player, holding);
    canvas.rounded(face.inset(6.0), 19.0, Paint::stroke(5.0, outfit.color));

    let mut room = face.inset(if face.h < FULL_FROM_HEIGHT {
        12.0
    } else {
        15.0
    });
    if face.h < FULL_FROM_HEIGHT {
        draw_face(
            canvas,
            room.cut_left(room.h.min(76.0), 8.0),
            outfit,
            player,
            holding,
        );
        draw_name(
            canvas,
            room.cut_top(0.56 * room.h, 0.0),
            context,
            player,
            26.0,
        );
        let line = if color == RED {
            (state, PINK)
        } else {
            (held(player, holding), CREAM)
        };
        let style = Style::new(20.0).color(line.1).left().one_line().elide();
        return canvas.text(line.0, room, style);
    }
    let is_low = face.h < super::tiles::HEIGHT;
    draw_name(
        canvas,
        room.cut_top(if is_low { 36.0 } else { 44.0 }, 2.0),
        context,
        player,
        32.0,
    );
    let sign = room.cut_bottom(canvas.pick(if is_low { 32.0 } else { 38.0 }, 54.0), 4.0);
    canvas.rounded(sign, 14.0, Paint::fill(color).outline(3.0, INK));
    canvas.text(state, sign.inset(3.0), Style::new(21.0).outlined());

    let side = room.h.min(canvas.pick(0.4, 0.32) * room.w);
    draw_face(canvas, room.cut_left(side, 10.0), outfit, player, holding);
    // The hand beside the name says as much as the last, which is left out if there is no room.
    let most = (room.h / 25.0) as usize;
    let lines = Vec::from_iter(facts(context, player, holding).take(most));
    let facts = centred(
        room.center(),
        room.w,
        room.h * lines.len() as f32 / most as f32,
    );
    for (index, (text, color)) in lines.iter().enumerate() {
        let style = Style::new(22.0).color(*color).outlined().left().one_line();
        canvas.text(text, facts.row(index, lines.len(), 0.0), style.elide());
    }
}

/// With the sign of their slot, if they play next, and their helping hand.
fn draw_name(
    canvas: &mut Canvas,
    mut room: Rect,
    context: &Context,
    player: &session::Player,
    size: f32,
) {
    let party = context.party;
    if let Some(slot) = party.slot_of(player) {
        canvas.slot_badge(slot, room.cut_left(size * 1.15, 6.0).center(), size * 0.46);
    }
    if party.help_of(player) != Help::Off {
        let hand = room.cut_right(size * 1.5, 0.0).center() - Vec2::Y * 2.0;
        canvas.helping_hand(party.help_of(player), hand, size * 1.5);
    }
    let style = Style::title(size.min(room.h * 0.8))
        .left()
        .one_line()
        .elide();
    canvas.text(name_of(party, player), room, style);
}

/// With their device at its chin.
fn draw_face(
    canvas: &mut Canvas,
    room: Rect,
    outfit: Outfit,
    player: &session::Player,
    holding: Option<Holding>,
) {
    let tilt = 0.05 * canvas.sway(0.5, player.person.id.0 as f32 * 2.0);
    canvas.group(at(room.center()).rotate(tilt), |canvas| {
        let room = centred(Vec2::ZERO, room.w, room.h);
        avatar::draw(canvas, outfit, player.person.level(), Mood::Idle, room);
    });
    if let Some(holding) = holding.or(Holding::of(player.person.device)) {
        let (corner, side) = (room.center() + room.w * vec2(0.32, 0.3), room.w * 0.48);
        canvas.icon(holding.kind().icon(), centred(corner, side, side));
    }
}

fn held(player: &session::Player, holding: Option<Holding>) -> Phrase {
    holding.map_or_else(|| labels::device(player.person.device), labels::holding)
}

fn facts(
    context: &Context,
    player: &session::Player,
    holding: Option<Holding>,
) -> impl Iterator<Item = (Phrase, Color)> {
    let (party, person) = (context.party, &player.person);
    // Among several on one sofa, "You" would tell nobody which is theirs.
    let stands_out = context.has_company() || context.seating.lone_person().is_some();
    let whose = match holding {
        Some(_) => stands_out.then(|| (tr!("party-you"), GOLD)),
        None if person.level().is_some() || player.is_here => None,
        None => (player.member == MemberId::HOST).then(|| (tr!("party-host"), SKY)),
    };
    let held = (person.level().is_none() || !person.name.is_empty())
        .then(|| (held(player, holding), CREAM));
    let ping = player.rtt_ms.map(|ms| (tr!("party-ping", ms = ms), SKY));
    // In a night, the wheel has yet to tell what is played.
    let setup = party.setup().ok().filter(|_| party.night.is_none());
    let side = setup.and_then(|setup| Some((games::side(&setup, party.slot_of(player)?)?, GREEN)));
    let help = party.help_of(player);
    let help = (help != Help::Off).then(|| (help_label(help), PINK));
    [whose, held, ping, side, help].into_iter().flatten()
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
        _ if player.is_here && !context.has_company() => (tr!("party-edit"), NIGHT),
        _ => (tr!("party-not-ready"), NIGHT),
    }
}
