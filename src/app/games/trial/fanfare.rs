//! The sound and sparks of each event.

use super::playback::Beat;
use super::{layout, pieces, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Board, Card, Cause, Event, Tool, Unit, Verdict};

pub fn play(beat: Beat, board: &Board, effects: &mut Effects, sound: &Sound) {
    let Beat::Told(event) = beat else {
        return sound.play(Sfx::TRIAL_DICE_ROLL);
    };
    if event.face().is_some() {
        sound.play(Sfx::TRIAL_DICE_LAND);
    }
    if let Some(sfx) = sound_of(event, board) {
        sound.play(sfx);
    }
    sparks(event, board, effects);
}

fn sound_of(event: Event, board: &Board) -> Option<Sfx> {
    Some(match event {
        Event::Shared(_) | Event::Began(_, Some(_)) => Sfx::TRIAL_CARD,
        Event::RoundBegan(_) => Sfx::TRIAL_ROUND,
        Event::HexBegan(_)
        | Event::HexChosen(_)
        | Event::Regained(_, _, Cause::Ruin | Cause::Wisp) => Sfx::TRIAL_HEX,
        Event::TimedOut(_) => Sfx::BELL,
        Event::Moved(unit, _) if board[unit].stance() == Some(Card::Sprint) => Sfx::TRIAL_SPRINT,
        Event::Moved(..) => Sfx::TRIAL_CROUCH,
        Event::Waited(_) => Sfx::TRIAL_WAIT,
        Event::SkillCheck(_, _, Verdict::Failed) => Sfx::TRIAL_EXPLOSION,
        Event::SkillCheck(_, _, Verdict::Great) => Sfx::TRIAL_GREAT,
        Event::Repaired(..) => Sfx::TRIAL_REPAIR,
        Event::Finished(_) => Sfx::TRIAL_GENERATOR_DONE,
        Event::Cleansed(..) => Sfx::TRIAL_CLEANSE,
        Event::TotemFell => Sfx::TRIAL_TOTEM_BREAK,
        Event::Used(_, Tool::Cleaver, _) => Sfx::TRIAL_CLEAVER,
        Event::Used(_, Tool::Flashlight, _) => Sfx::TRIAL_FLASHLIGHT,
        Event::Used(_, Tool::Whisper, _) => Sfx::TRIAL_MADNESS,
        Event::Evasion { face, needed, .. } if face >= needed => Sfx::TRIAL_EVADE,
        Event::Hurt(..) => Sfx::TRIAL_HURT,
        Event::Healed(..) => Sfx::TRIAL_HEAL,
        Event::Sacrificed(_) => Sfx::TRIAL_SACRIFICE,
        Event::TrapSet(_) => Sfx::TRIAL_TRAP_SET,
        Event::TrapSprung(..) => Sfx::TRIAL_TRAP_SNAP,
        Event::Blocked(..) => Sfx::TRIAL_BLOCK,
        Event::Collapsed(_) => Sfx::TRIAL_COLLAPSE,
        Event::Won(_) => Sfx::CHEER,
        Event::FerryMoved(_) => Sfx::TRIAL_FERRY,
        Event::Floated(..) | Event::Beckoned => Sfx::TRIAL_FLOAT,
        Event::Spooked(_) => Sfx::TRIAL_BOO,
        Event::Cheered(..) => Sfx::TRIAL_HEAL,
        Event::Retried { .. } | Event::Helped(..) => Sfx::TRIAL_LUCKY,
        _ => return None,
    })
}

fn sparks(event: Event, board: &Board, effects: &mut Effects) {
    let on = |unit| layout::token(board, unit).center();
    let machine = |zone| layout::fixture(zone) - vec2(0.0, 36.0);
    let (place, burst, shake) = match event {
        Event::SkillCheck(unit, _, Verdict::Failed) => (
            machine(board[unit].zone()),
            Burst::sparks(ORANGE).count(36),
            12.0,
        ),
        Event::Repaired(zone, _) => (machine(zone), Burst::sparks(GOLD), 0.0),
        Event::Finished(zone) => (machine(zone), Burst::confetti(), 4.0),
        Event::Regained(zone, ..) => (machine(zone), Burst::dust(PLUM), 0.0),
        Event::Cleansed(..) => (on(Unit::Totem), Burst::stars(TEAL), 0.0),
        Event::TotemFell => (on(Unit::Totem), Burst::stars(CREAM).count(24), 8.0),
        Event::Hurt(unit, damage, _) => (on(unit), Burst::stars(RED), f32::from(damage) * 1.5),
        Event::Healed(unit, ..) => (on(unit), Burst::stars(GREEN), 0.0),
        Event::Sacrificed(unit) => (on(unit), Burst::dust(PINK).count(24), 8.0),
        Event::TrapSet(zone) | Event::TrapLifted(zone) => {
            (layout::trap(zone), Burst::dust(CREAM), 0.0)
        }
        Event::TrapSprung(_, zone) => (layout::trap(zone), Burst::sparks(CREAM), 8.0),
        Event::Blocked(_, path) | Event::Unblocked(path) => {
            (layout::path(board.map(), path), Burst::dust(PINK), 3.0)
        }
        Event::HexChosen(_) | Event::HexBegan(_) => {
            return effects.ring(on(Unit::Totem), 130.0, PINK);
        }
        Event::Shielded(unit, _) => return effects.ring(on(unit), 60.0, SKY),
        Event::Collapsed(_) => return effects.shake(16.0),
        Event::Cheered(_, friend) => (on(friend), Burst::stars(PINK), 0.0),
        Event::Beckoned => return effects.ring(on(Unit::Totem), 130.0, TEAL),
        Event::Spooked(ghost) => {
            effects.pop(wording::name("spook"), on(ghost) - vec2(0.0, 60.0), CREAM);
            return effects.ring(on(ghost), 130.0, CREAM);
        }
        Event::Retried { unit, .. } => (on(unit), Burst::art("trial/icons#clover").count(14), 0.0),
        Event::Helped(unit, perk) => {
            effects.pop(wording::name(perk.name()), on(unit) - vec2(0.0, 90.0), GOLD);
            (on(unit), Burst::stars(GOLD).count(16), 0.0)
        }
        _ => return,
    };
    effects.burst(place, burst);
    effects.shake(shake);
    if let Some((text, colour)) = figure(event) {
        // Beside a bar, so that it can be seen to fill.
        let is_health = matches!(event, Event::Hurt(..) | Event::Healed(..));
        effects.pop(
            text,
            place + vec2(if is_health { 0.0 } else { 126.0 }, 0.0),
            colour,
        );
    }
}

/// The number that an event changes a bar or a survivor's health by, and its colour.
pub fn figure(event: Event) -> Option<(String, Color)> {
    Some(match event {
        Event::Repaired(_, points) | Event::Cleansed(_, points) => (format!("+{points}"), GOLD),
        Event::Regained(_, points, _) => (format!("−{points}"), PINK),
        Event::Hurt(_, damage, _) => (format!("−{damage}"), pieces::alarm()),
        Event::Healed(_, amount, _) => (format!("+{amount}"), GREEN),
        _ => return None,
    })
}
