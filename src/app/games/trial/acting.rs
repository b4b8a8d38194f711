//! How each character reacts to what is being shown, on the board and in its portrait alike.

use super::pieces::{self, Look};
use super::playback::{Animation, Playback};
use crate::app::prelude::*;
use crate::sim::trial::{Card, Cause, Effect, Event, Side, Tool, Unit, Verdict};

/// A survivor with this much health or less looks worried.
const LOW_HEALTH: i32 = 3;
/// The size of a character on the board.
pub const SCALE: f32 = 0.66;

pub fn look(playback: &Playback, unit: Unit, time: f32) -> Look {
    let (piece, side) = (&playback.board[unit], unit.row().side);
    let favours = |pleased: Side| {
        if pleased == side {
            Look::Glad
        } else {
            Look::Sad
        }
    };
    let told = playback
        .animation
        .filter(|animation| !animation.is_tumbling())
        .map(|animation| animation.event);
    match told {
        Some(Event::Hurt(who, ..) | Event::TrapSprung(who, _) | Event::Sacrificed(who))
            if who == unit =>
        {
            Look::Hurt
        }
        Some(Event::Cheered(who, friend)) if unit == who || unit == friend => Look::Glad,
        Some(Event::Spooked(who) | Event::Retried { unit: who, .. } | Event::Helped(who, _))
            if who == unit =>
        {
            Look::Glad
        }
        Some(Event::Spooked(_)) if unit == Unit::Trapper => Look::Hurt,
        _ if !piece.in_play() && !playback.is_spirit(unit) => Look::Sad,
        Some(Event::SkillCheck(who, _, Verdict::Failed)) if who == unit => Look::Hurt,
        Some(Event::Healed(who, ..) | Event::SkillCheck(who, _, Verdict::Great)) if who == unit => {
            Look::Glad
        }
        Some(Event::Evasion {
            unit: who,
            face,
            needed,
        }) if face >= needed && (who == unit || unit == Unit::Trapper) => favours(Side::Survivors),
        Some(Event::Finished(_) | Event::TotemFell) => favours(Side::Survivors),
        Some(Event::Sacrificed(_) | Event::Collapsed(_)) => favours(Side::Horrors),
        Some(Event::Hurt(_, _, Cause::Tool(_) | Cause::Trap)) if side == Side::Horrors => {
            Look::Glad
        }
        Some(Event::Cleansed(..)) if unit == Unit::Totem => Look::Hurt,
        Some(Event::HexChosen(_) | Event::Blocked(..) | Event::Repaired(..))
            if playback.actor == Some(unit) =>
        {
            Look::Glad
        }
        _ => match playback.board.winner() {
            Some(winner) => favours(winner),
            None if piece.left(Effect::Madness) > 0 || piece.left(Effect::Blinded) > 0 => {
                Look::Dazed
            }
            None if side == Side::Survivors && (1..=LOW_HEALTH).contains(&piece.health()) => {
                Look::Sad
            }
            None if (time + 2.0 + unit as u8 as f32 * 1.3) % 4.0 < 0.14 => Look::Blink,
            None => Look::Idle,
        },
    }
}

/// A unit's pose on the board, or `None` once it has left.
pub fn pose(canvas: &Canvas, playback: &Playback, unit: Unit) -> Option<Pose> {
    let (piece, feet) = (&playback.board[unit], playback.feet[unit as usize]);
    let stance = match piece.stance() {
        Some(Card::Crouch) => 0.13,
        _ => 0.0,
    };
    let squash = stance + 0.025 * canvas.sway(0.6, unit as u8 as f32 * 0.37);
    let is_spirit = playback.is_spirit(unit);
    let floats = is_spirit || unit.row().start.is_none();
    let lift = vec2(
        0.0,
        f32::from(floats) * (8.0 + 4.0 * canvas.sway(0.5, unit as u8 as f32)),
    );
    let standing = |offset: Vec2| at(feet + offset - lift).scale(SCALE).squash(squash);
    let is_there = piece.in_play() || is_spirit;
    let Some(Animation { event, progress }) = playback.animation else {
        return is_there.then(|| standing(Vec2::ZERO));
    };
    let swell = ease::pulse(progress) * pieces::liveliness(canvas);
    let hop = |height: f32| standing(vec2(0.0, -height * swell));
    Some(match event {
        Event::Sacrificed(who) if who == unit && is_spirit => hop(20.0).flash(1.0 - progress),
        Event::Sacrificed(who) if who == unit => {
            standing(Vec2::ZERO).alpha(1.0 - progress * progress)
        }
        Event::TotemFell if unit == Unit::Totem && !is_spirit => standing(Vec2::ZERO)
            .rotate(1.5 * ease::bounce(progress) * pieces::liveliness(canvas))
            .alpha(1.0 - progress * progress),
        // Out of play, but the event that shows it leaving is yet to come.
        Event::Hurt(who, ..) if who == unit => standing(Vec2::ZERO)
            .flash(1.0 - progress)
            .rotate(-0.3 * swell),
        Event::Cleansed(..) if unit == Unit::Totem => standing(Vec2::ZERO).flash(1.0 - progress),
        _ if !is_there => return None,
        Event::Spooked(who) if who == unit => hop(20.0).scale(1.0 + 0.6 * swell),
        Event::Spooked(_) if unit == Unit::Trapper => hop(40.0),
        Event::Cheered(who, _) | Event::Helped(who, _) if who == unit => hop(24.0),
        Event::Moved(who, _) if who == unit => hop(if stance > 0.0 { 8.0 } else { 30.0 }),
        Event::Began(who, _) | Event::Healed(who, ..) | Event::Shielded(who, _) if who == unit => {
            hop(14.0)
        }
        Event::Used(who, Tool::Cleaver, target) if who == unit => {
            let towards = playback.feet[target as usize] - feet;
            standing(towards * 0.5 * swell).rotate(0.4 * swell * towards.x.signum())
        }
        Event::Repaired(..) | Event::Cleansed(..) if playback.actor == Some(unit) => {
            hop(10.0).rotate(0.2 * swell)
        }
        Event::Won(side) if side == unit.row().side => {
            standing(vec2(0.0, -16.0 * canvas.sway(1.5, 0.0).abs()))
        }
        _ => standing(Vec2::ZERO),
    })
}
