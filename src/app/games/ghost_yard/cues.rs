//! What is heard, and what bursts and shakes, when something happens.

use super::puppet::Puppet;
use super::{Frame, layout, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Ability, Event, Phase, ROUNDS, Standing, State};

const SHOVE_STOP_SECONDS: f32 = 0.06;
const HEAVY_STOP_SECONDS: f32 = 0.09;

/// From a hunter's feet to its chest, where blows land.
const CHEST: Vec2 = vec2(0.0, -24.0);

fn place(state: &State, seat: impl Into<Slot>) -> Vec2 {
    layout::point(state.body(seat.into()).position)
}

pub fn hear(event: Event, frame: &Frame, sound: &Sound) {
    let (sfx, seat) = match event {
        Event::Began(Phase::Abilities) => (Sfx::UiWhoosh, None),
        Event::Began(Phase::Title) => (Sfx::GhostFilm, None),
        Event::Began(Phase::Reading) => (Sfx::GhostQuestion, None),
        Event::Began(Phase::Arena) => (Sfx::Go, None),
        Event::Began(Phase::Reveal) => (Sfx::GhostBell, None),
        Event::GhostEntered => (Sfx::GhostPass, None),
        Event::LastCall => (Sfx::GhostWarning, None),
        Event::Clashed(seat, _) => (Sfx::GhostClash, Some(seat)),
        Event::Pointed(seat) => (Sfx::UiMove, Some(seat)),
        Event::Locked(seat) => (Sfx::GhostPick, Some(seat)),
        Event::Unlocked(seat) => (Sfx::UiBack, Some(seat)),
        // One sound for every direction, since the rival may be listening.
        Event::Hunched(seat, _) => (Sfx::GhostHunch, Some(seat)),
        Event::Lunged(seat) => (Sfx::GhostShove, Some(seat)),
        Event::Shoved(seat, _) | Event::Blasted(seat) => (Sfx::GhostBump, Some(seat)),
        Event::Charged(seat) => (Sfx::GhostWindUp, Some(seat)),
        Event::Used(seat, Ability::Blast) => (Sfx::GhostBlast, Some(seat)),
        Event::Used(seat, Ability::Snare) => (Sfx::GhostSnareThrow, Some(seat)),
        Event::Used(seat, Ability::Wall) => (Sfx::GhostWall, Some(seat)),
        Event::Snared(seat) => (Sfx::GhostSnareCatch, Some(seat)),
        Event::Shrugged(seat) | Event::Bumped(seat) | Event::Evicted(seat) => {
            let x = place(&frame.predicted, seat).x;
            return sound.play(Sfx::GhostBump.at_x(x).pitch(5.0).gain(0.5));
        }
        // Verdicts wait for the end of the suspense: see `Watcher`.
        Event::Began(_)
        | Event::Scored(..)
        | Event::Ended
        | Event::SweetDropped
        | Event::SweetTaken(..) => return,
    };
    sound.play(sfx.at_x(seat.map_or(CENTRE.x, |seat| place(&frame.predicted, seat).x)));
}

pub fn show(event: Event, frame: &Frame, puppets: &mut [Puppet; 2], effects: &mut Effects) {
    let places = Slot::ALL
        .map(Slot::duel_seat)
        .map(|seat| puppets[seat.index()].position(frame, seat));
    let chest = |seat: Slot| places[seat.index()] + CHEST;
    let between = (places[0] + places[1]) / 2.0 + CHEST;
    let mut thump = |victims: &[Slot], point: Vec2, stop_seconds: f32| {
        puppets
            .iter_mut()
            .for_each(|puppet| puppet.hit_stop(stop_seconds));
        victims
            .iter()
            .for_each(|victim| puppets[victim.duel_seat().index()].jolt = 1.0);
        effects.burst(
            point,
            Burst::stars(GOLD)
                .count(6)
                .speed(620.0)
                .size(16.0)
                .life(0.35),
        );
        effects.ring(point, 70.0, CREAM);
        effects.shake(stop_seconds * 120.0);
    };
    match event {
        Event::Shoved(seat, _) => thump(&[seat], between, SHOVE_STOP_SECONDS),
        Event::Clashed(one, other) => thump(&[one, other], between, HEAVY_STOP_SECONDS),
        Event::Blasted(seat) => thump(&[seat], chest(seat), HEAVY_STOP_SECONDS),
        Event::Pointed(seat) | Event::Locked(seat) | Event::Hunched(seat, _) => {
            puppets[seat.duel_seat().index()].jolt = 1.0
        }
        Event::Lunged(seat) => effects.burst(places[seat.index()], dust(4)),
        Event::Shrugged(seat) => effects.ring(chest(seat), 60.0, SKY),
        Event::Used(_, Ability::Blast) => effects.shake(5.0),
        Event::Used(seat, Ability::Wall) => {
            let wall = layout::point(frame.predicted.body(seat).wall.position);
            effects.burst(wall, Burst::sparks(GREEN));
        }
        Event::Snared(seat) => effects.burst(places[seat.index()], Burst::sparks(PINK)),
        Event::Bumped(seat) | Event::Evicted(seat) => {
            effects.burst(places[seat.index()], dust(5));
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

pub fn footfall(position: Vec2, effects: &mut Effects, sound: &Sound) {
    effects.burst(position + vec2(0.0, 10.0), dust(1).speed(30.0));
    sound.play(Sfx::GhostStep.at_x(position.x));
}

/// Notices the moments that the rules have no event for.
#[derive(Default)]
pub struct Watcher {
    /// By seat: whether the ability was cooling down, and whether a wall stood.
    cooling: [bool; 2],
    walled: [bool; 2],
    in_suspense: bool,
}

impl Watcher {
    pub fn update(&mut self, frame: &Frame, effects: &mut Effects, sound: &Sound) {
        let state = &frame.confirmed;
        sound.duck(matches!(state.phase(), Phase::Title | Phase::Parade));
        let last_question = i32::from(ROUNDS) * frame.tuning.questions_per_round - 1;
        sound.hurry(
            state.phase() == Phase::Arena && i32::from(state.questions_scored) >= last_question,
        );

        // These follow the confirmed state, in which nothing happens twice.
        for seat in Seat::BOTH {
            let (index, body) = (seat.index(), state.body(seat.into()));
            let ended = |was: &mut bool, is: bool| {
                std::mem::replace(was, is) && !is && state.phase() == Phase::Arena
            };
            if ended(&mut self.cooling[index], body.ability_cooldown_frames > 0)
                && frame.player(seat).device.is_some()
            {
                sound.play(Sfx::GhostRecharged.at_x(place(state, seat).x));
            }
            if ended(&mut self.walled[index], body.wall.is_out()) {
                sound.play(Sfx::GhostWallFall.at_x(layout::point(body.wall.position).x));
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
        effects.burst(layout::platform(truth), Burst::confetti());
        effects.ring(layout::platform(truth), 130.0, GREEN);
    }
    for seat in Seat::BOTH {
        let verdict = state.verdict(&frame.tuning, seat.into());
        if verdict.points > 0 {
            effects.pop(
                format!("+{}", verdict.points),
                vec2(layout::side(seat, 308.0), 110.0),
                palette::seat(seat),
            );
        }
    }
    // The sound takes the side of whoever is at this machine.
    let is_here = |seat: Seat| frame.player(seat).device.is_some();
    let is_right =
        |seat: Seat| state.verdict(&frame.tuning, seat.into()).standing != Standing::Elsewhere;
    let good_news = |&seat: &Seat| is_right(seat) && (is_here(seat) || !is_here(seat.rival()));
    sound.play(if Seat::BOTH.iter().any(good_news) {
        Sfx::GhostRight
    } else {
        Sfx::GhostWrong
    });
}
