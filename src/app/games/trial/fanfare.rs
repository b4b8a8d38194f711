//! The sound and sparks of each event.

use super::playback::Beat;
use super::{layout, pieces, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Board, Card, Cause, Event, Tool, Unit, Verdict};

pub fn play(beat: Beat, board: &Board, effects: &mut Effects, sound: &Sound) {
    let Beat::Told(event) = beat else {
        return sound.play(Sfx::TrialDiceRoll);
    };
    if event.face().is_some() {
        sound.play(Sfx::TrialDiceLand);
    }
    if let Some(sfx) = sound_of(event, board) {
        sound.play(sfx);
    }
    sparks(event, board, effects);
}

fn sound_of(event: Event, board: &Board) -> Option<Sfx> {
    Some(match event {
        Event::Shared(_) | Event::Began(_, Some(_)) => Sfx::TrialCard,
        Event::RoundBegan(_) => Sfx::TrialRound,
        Event::HexBegan(_)
        | Event::HexChosen(_)
        | Event::Regained(_, _, Cause::Ruin | Cause::Wisp) => Sfx::TrialHex,
        Event::TimedOut(_) => Sfx::Bell,
        Event::Moved(unit, _) if board[unit].stance() == Some(Card::Sprint) => Sfx::TrialSprint,
        Event::Moved(..) => Sfx::TrialCrouch,
        Event::Waited(_) => Sfx::TrialWait,
        Event::SkillCheck(_, _, Verdict::Failed) => Sfx::TrialExplosion,
        Event::SkillCheck(_, _, Verdict::Great) => Sfx::TrialGreat,
        Event::Repaired(..) => Sfx::TrialRepair,
        Event::Finished(_) => Sfx::TrialGeneratorDone,
        Event::Cleansed(..) => Sfx::TrialCleanse,
        Event::TotemFell => Sfx::TrialTotemBreak,
        Event::Used(_, Tool::Cleaver, _) => Sfx::TrialCleaver,
        Event::Used(_, Tool::Flashlight, _) => Sfx::TrialFlashlight,
        Event::Used(_, Tool::Whisper, _) => Sfx::TrialMadness,
        Event::Evasion { face, needed, .. } if face >= needed => Sfx::TrialEvade,
        Event::Hurt(..) => Sfx::TrialHurt,
        Event::Healed(..) => Sfx::TrialHeal,
        Event::Sacrificed(_) => Sfx::TrialSacrifice,
        Event::TrapSet(_) => Sfx::TrialTrapSet,
        Event::TrapSprung(..) => Sfx::TrialTrapSnap,
        Event::Blocked(..) => Sfx::TrialBlock,
        Event::Collapsed(_) => Sfx::TrialCollapse,
        Event::Won(_) => Sfx::Cheer,
        Event::FerryMoved(_) => Sfx::TrialFerry,
        Event::Floated(..) | Event::Beckoned => Sfx::TrialFloat,
        Event::Spooked(_) => Sfx::TrialBoo,
        Event::Cheered(..) => Sfx::TrialHeal,
        Event::Retried { .. } | Event::Helped(..) => Sfx::TrialLucky,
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
