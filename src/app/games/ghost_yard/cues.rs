//! What is heard, and what bursts and shakes, when something happens.

use super::puppet::Puppets;
use super::{Frame, layout, reveal};
use crate::app::prelude::*;
use crate::sim::MAX_SLOTS;
use crate::sim::ghost_yard::{Ability, Board, Event, Phase, Standing};

const SHOVE_STOP_SECONDS: f32 = 0.06;
const HEAVY_STOP_SECONDS: f32 = 0.09;

/// From a hunter's feet to its chest, where blows land.
const CHEST: Vec2 = vec2(0.0, -24.0);

/// Each slot's note above the first's, in semitones, so that a player knows their own sweet by ear.
const NOTES: [f32; MAX_SLOTS] = [0.0, 3.0, 5.0, 7.0];

fn place(frame: &Frame, slot: Slot) -> Vec2 {
    layout::point(frame, frame.predicted.body(slot).position)
}

pub fn hear(event: Event, frame: &Frame, sound: &Sound) {
    let (sfx, slot) = match event {
        Event::Began(Phase::Abilities) => (Sfx::UI_WHOOSH, None),
        Event::Began(Phase::Title) => (Sfx::GHOST_FILM, None),
        Event::Began(Phase::Reading) => (Sfx::GHOST_QUESTION, None),
        Event::Began(Phase::Arena) => (Sfx::GO, None),
        Event::Began(Phase::Reveal) => (Sfx::GHOST_BELL, None),
        Event::GhostEntered => (Sfx::GHOST_PASS, None),
        Event::SweetDropped => (Sfx::GHOST_SWEET_DROP, None),
        Event::LastCall => (Sfx::GHOST_WARNING, None),
        Event::Clashed(slot, _) => (Sfx::GHOST_CLASH, Some(slot)),
        Event::Pointed(slot) => (Sfx::UI_MOVE, Some(slot)),
        Event::Locked(slot) => (Sfx::GHOST_PICK, Some(slot)),
        Event::Unlocked(slot) => (Sfx::UI_BACK, Some(slot)),
        // One sound for every direction, since the rival may be listening.
        Event::Hunched(slot, _) => (Sfx::GHOST_HUNCH, Some(slot)),
        Event::Lunged(slot) => (Sfx::GHOST_SHOVE, Some(slot)),
        Event::Shoved(slot, _) | Event::Blasted(slot) => (Sfx::GHOST_BUMP, Some(slot)),
        Event::Charged(slot) => (Sfx::GHOST_WIND_UP, Some(slot)),
        Event::Used(slot, Ability::Blast) => (Sfx::GHOST_BLAST, Some(slot)),
        Event::Used(slot, Ability::Snare) => (Sfx::GHOST_SNARE_THROW, Some(slot)),
        Event::Used(slot, Ability::Wall) => (Sfx::GHOST_WALL, Some(slot)),
        Event::Snared(slot) => (Sfx::GHOST_SNARE_CATCH, Some(slot)),
        Event::Shrugged(slot) | Event::Bumped(slot) | Event::Evicted(slot) => {
            let x = place(frame, slot).x;
            return sound.play(Sfx::GHOST_BUMP.at_x(x).pitch(5.0).gain(0.5));
        }
        Event::SweetTaken(slot, _) => {
            let x = place(frame, slot).x;
            return sound.play(Sfx::GHOST_SWEET.at_x(x).pitch(NOTES[slot.index()]));
        }
        // A question's verdicts wait for the end of the suspense: see `Watcher`.
        Event::Began(_) | Event::Scored(..) | Event::Ended => return,
    };
    sound.play(sfx.at_x(slot.map_or(CENTRE.x, |slot| place(frame, slot).x)));
}

pub fn show(event: Event, frame: &Frame, puppets: &mut Puppets, effects: &mut Effects) {
    let places = Slot::ALL.map(|slot| puppets[slot.index()].position(frame, slot));
    let chest = |slot: Slot| places[slot.index()] + CHEST;
    let is_party = frame.tuning.is_party();
    let mut thump = |victims: &[Slot], [one, other]: [Slot; 2], stop_seconds: f32| {
        let point = chest(one).midpoint(chest(other));
        // In a party, a blow stops no bystander, and shakes only the screens of those in it.
        let is_in_it = |slot: &Slot| !is_party || [one, other].contains(slot);
        for slot in frame.predicted.slots().filter(is_in_it) {
            puppets[slot.index()].hit_stop(stop_seconds);
        }
        let is_felt = !is_party || frame.people_here().any(|slot| is_in_it(&slot));
        victims
            .iter()
            .for_each(|victim| puppets[victim.index()].jolt = 1.0);
        effects.burst(
            point,
            Burst::stars(GOLD)
                .count(6)
                .speed(620.0)
                .size(16.0)
                .life(0.35),
        );
        effects.ring(point, 70.0, CREAM);
        effects.shake(stop_seconds * if is_felt { 120.0 } else { 30.0 });
    };
    match event {
        Event::Shoved(slot, by) => thump(&[slot], [slot, by], SHOVE_STOP_SECONDS),
        Event::Clashed(one, other) => thump(&[one, other], [one, other], HEAVY_STOP_SECONDS),
        Event::Blasted(slot) => thump(&[slot], [slot; 2], HEAVY_STOP_SECONDS),
        // A jolt in the arena would look like a blow.
        Event::Hunched(slot, _) if frame.predicted.phase() == Phase::Arena => {
            effects.ring(chest(slot), 60.0, GOLD);
        }
        Event::Pointed(slot) | Event::Locked(slot) | Event::Hunched(slot, _) => {
            puppets[slot.index()].jolt = 1.0
        }
        Event::SweetTaken(slot, sweet) => {
            let (point, color) = (
                layout::point(frame, sweet.position),
                frame.player(slot).outfit.color,
            );
            effects.burst(point, Burst::sparks(color).count(8).speed(320.0));
            effects.pop(
                format!("+{}", frame.tuning.sweet_points),
                point + CHEST,
                color,
            );
        }
        Event::Lunged(slot) => effects.burst(places[slot.index()], dust(4)),
        Event::Shrugged(slot) => effects.ring(chest(slot), 60.0, SKY),
        Event::Used(_, Ability::Blast) => effects.shake(5.0),
        Event::Used(slot, Ability::Wall) => {
            let wall = layout::point(frame, frame.predicted.body(slot).wall.position);
            effects.burst(wall, Burst::sparks(GREEN));
        }
        Event::Snared(slot) => effects.burst(places[slot.index()], Burst::sparks(PINK)),
        Event::Bumped(slot) | Event::Evicted(slot) => {
            effects.burst(places[slot.index()], dust(5));
            effects.shake(3.0);
        }
        Event::Began(Phase::Reveal) => effects.shake(6.0),
        _ => {}
    }
}

/// Thin and brief, so that it never hides the fight.
fn dust(puffs: u32) -> Burst {
    Burst::dust(CREAM.with_alpha(0.4))
        .count(puffs)
        .size(12.0)
        .life(0.3)
}

pub fn footfall(frame: &Frame, position: Vec2, effects: &mut Effects, sound: &Sound) {
    effects.burst(position + vec2(0.0, 10.0), dust(1).speed(30.0));
    let step = match frame.predicted.board() {
        Some(Board::Pond) => Sfx::GHOST_SKATE,
        _ => Sfx::GHOST_STEP,
    };
    sound.play(step.at_x(position.x));
}

/// Notices the moments that the rules have no event for.
#[derive(Default)]
pub struct Watcher {
    /// By slot: whether the ability was cooling down, a wall stood, and the hunter was on no platform.
    cooling: [bool; MAX_SLOTS],
    walled: [bool; MAX_SLOTS],
    off_platform: [bool; MAX_SLOTS],
    in_suspense: bool,
}

impl Watcher {
    pub fn update(&mut self, frame: &Frame, effects: &mut Effects, sound: &Sound) {
        let state = &frame.confirmed;
        sound.duck(matches!(state.phase(), Phase::Title | Phase::Parade));
        let last_question = i32::from(frame.tuning.rounds()) * frame.tuning.questions_in(0) - 1;
        sound.hurry(
            state.phase() == Phase::Arena && i32::from(state.questions_scored) >= last_question,
        );

        // These follow the confirmed state, in which nothing happens twice.
        for slot in frame.predicted.slots() {
            let (index, body) = (slot.index(), state.body(slot));
            let ended = |was: &mut bool, is: bool| {
                std::mem::replace(was, is) && !is && state.phase() == Phase::Arena
            };
            if ended(&mut self.cooling[index], body.ability_cooldown_frames > 0)
                && frame.player(slot).device.is_some()
            {
                sound.play(Sfx::GHOST_RECHARGED.at_x(place(frame, slot).x));
            }
            let is_off = state.platform_under(&frame.tuning, slot).is_none();
            if ended(&mut self.off_platform[index], is_off)
                && frame.tuning.is_party()
                && frame.player(slot).device.is_some()
            {
                sound.play(
                    Sfx::GHOST_PLATFORM
                        .at_x(place(frame, slot).x)
                        .pitch(NOTES[index]),
                );
            }
            if ended(&mut self.walled[index], body.wall.is_out()) {
                sound.play(Sfx::GHOST_WALL_FALL.at_x(layout::point(frame, body.wall.position).x));
            }
        }

        let told = reveal::verdicts(frame).is_some();
        let in_suspense = !told && frame.predicted.phase() == Phase::Reveal;
        if std::mem::replace(&mut self.in_suspense, in_suspense) && told {
            celebrate(frame, effects, sound);
        }
    }
}

fn celebrate(frame: &Frame, effects: &mut Effects, sound: &Sound) {
    let state = &frame.confirmed;
    if let Some(truth) = state.question().truth() {
        effects.burst(layout::platform(frame, truth), Burst::confetti());
        effects.ring(layout::platform(frame, truth), 130.0, GREEN);
    }
    for slot in frame.predicted.slots() {
        let verdict = state.verdict(&frame.tuning, slot);
        // A party's points stay beside the plates.
        if verdict.points > 0 && !frame.tuning.is_party() {
            effects.pop(
                format!("+{}", verdict.points),
                vec2(layout::side(slot, 308.0), 110.0),
                frame.player(slot).outfit.color,
            );
        }
    }
    // The sound takes the side of whoever is at this machine.
    let is_right = |slot| state.verdict(&frame.tuning, slot).standing != Standing::Elsewhere;
    let is_good_news = match frame.people_here().next() {
        Some(_) => frame.people_here().any(is_right),
        None => state.slots().any(is_right),
    };
    sound.play(if is_good_news {
        Sfx::GHOST_RIGHT
    } else {
        Sfx::GHOST_WRONG
    });
}
