//! Shoves (G14) and abilities (G4).
//!
//! Buttons act while they are held, so an early press isn't lost and hammering gains nothing.
//! Every blow of a frame is found before any lands, so that neither seat strikes first.

use super::motion::{self, away_from_rival};
use super::state::{Gadget, count};
use super::tuning::{Build, per_frame};
use super::vector::UNIT;
use super::yard::{self, BODY_RADIUS, Solid, WALL_DISTANCE};
use super::{Ability, Action, Body, Controls, Event, PIXEL, State, Tuning, Vector};
use crate::sim::{Events, Seat};

/// How near two centres must be for a lunge to land: an arm's length more than touching.
const SHOVE_REACH: i32 = 2 * BODY_RADIUS + 10 * PIXEL;

/// The cosine of the widest angle off a lunge at which it lands. Generous, as keys aim coarsely.
const SHOVE_AIM: i32 = UNIT / 3;

/// How near its centre a Snare catches the rival's.
const SNARE_REACH: i32 = BODY_RADIUS + 18 * PIXEL;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Blow {
    Shove,
    Blast,
}

/// Plays one frame of everything but movement.
pub(super) fn act(
    tuning: &Tuning,
    state: &mut State,
    controls: [Controls; 2],
    events: &mut Events<Event>,
) {
    let used = Seat::BOTH.map(|seat| {
        let build = tuning.build(state.players[seat.index()].hunter());
        turn(&mut state.bodies, seat, controls[seat.index()]);
        let body = &mut state.bodies[seat.index()];
        let released = carry_on(tuning, body, build, seat, events);
        obey(tuning, body, build, controls[seat.index()], seat, events);
        released.then(|| state.ability(seat))
    });
    let blows = Seat::BOTH.map(|seat| blow(tuning, &state.bodies, seat, used[seat.index()]));
    land_blows(tuning, state, blows, events);

    let before = state.bodies;
    for seat in Seat::BOTH {
        if let Some(ability) = used[seat.index()] {
            count(&mut state.players[seat.index()].tally.abilities_used);
            events.push(Event::Used(seat, ability));
            let Body {
                position, facing, ..
            } = before[seat.index()];
            match ability {
                Ability::Blast => {}
                Ability::Snare => {
                    let frames_left = tuning.snare_flight_frames + tuning.snare_wait_frames;
                    state.bodies[seat.index()].snare = Gadget {
                        position,
                        facing,
                        frames_left,
                    };
                }
                Ability::Wall => raise_wall(tuning, &mut state.bodies, seat, position, events),
            }
        }
    }
    for seat in Seat::BOTH {
        work_snare(tuning, &mut state.bodies, seat, events);
    }
}

/// A hunter faces the way of the stick, or with the stick at rest, the rival.
fn turn(bodies: &mut [Body; 2], seat: Seat, controls: Controls) {
    if !matches!(
        bodies[seat.index()].action(),
        Action::Lunging | Action::Reeling
    ) {
        let steered = controls.thrust().direction();
        bodies[seat.index()].facing = steered.unwrap_or_else(|| -away_from_rival(bodies, seat));
    }
}

/// Runs a body's timers, and ends an action that is over. True when that releases the ability.
fn carry_on(
    tuning: &Tuning,
    body: &mut Body,
    build: Build,
    seat: Seat,
    events: &mut Events<Event>,
) -> bool {
    for frames in [
        &mut body.action_frames,
        &mut body.shove_cooldown_frames,
        &mut body.ability_cooldown_frames,
        &mut body.immune_frames,
        &mut body.rooted_frames,
        &mut body.snare.frames_left,
        &mut body.wall.frames_left,
    ] {
        *frames = frames.saturating_sub(1).max(0);
    }
    if body.action_frames > 0 {
        return false;
    }
    let finished = body.action();
    body.begin(Action::Free, 0);
    match finished {
        Action::Free => {}
        Action::WindingUp => {
            body.begin(Action::Lunging, tuning.lunge_frames);
            body.velocity = body.facing.times(per_frame(tuning.lunge_speed));
            events.push(Event::Lunged(seat));
        }
        Action::Lunging => body.velocity = body.velocity.scaled(1, 2),
        Action::Charging => {
            body.ability_cooldown_frames =
                tuning.ability_cooldown_frames * build.cooldown_percent / 100;
        }
        Action::Reeling => body.immune_frames = tuning.immune_frames,
    }
    finished == Action::Charging
}

fn obey(
    tuning: &Tuning,
    body: &mut Body,
    build: Build,
    controls: Controls,
    seat: Seat,
    events: &mut Events<Event>,
) {
    if body.action() != Action::Free {
        return;
    }
    if controls.ability && body.ability_cooldown_frames == 0 {
        body.begin(Action::Charging, tuning.ability_wind_up_frames);
        events.push(Event::Charged(seat));
    } else if controls.shove && body.shove_cooldown_frames == 0 && body.rooted_frames == 0 {
        body.begin(Action::WindingUp, tuning.shove_wind_up_frames);
        body.shove_cooldown_frames = tuning.shove_cooldown_frames * build.cooldown_percent / 100;
    }
}

/// What of `seat`'s reaches the rival in this frame.
fn blow(tuning: &Tuning, bodies: &[Body; 2], seat: Seat, used: Option<Ability>) -> Option<Blow> {
    let (body, rival) = (&bodies[seat.index()], &bodies[seat.rival().index()]);
    let to_rival = rival.position - body.position;
    if used == Some(Ability::Blast) {
        let ahead = i64::from(to_rival.along(body.facing));
        let aside = i64::from(to_rival.along(body.facing.turned())).abs();
        let half_width =
            ahead * i64::from(tuning.blast_spread_percent) / 100 + i64::from(BODY_RADIUS);
        let in_range = to_rival.is_shorter_than(tuning.blast_range_px * PIXEL + BODY_RADIUS);
        return (in_range && ahead >= 0 && aside <= half_width).then_some(Blow::Blast);
    }
    let lands = body.action() == Action::Lunging
        && to_rival.is_shorter_than(SHOVE_REACH)
        && away_from_rival(bodies, seat.rival()).along(body.facing) > SHOVE_AIM;
    lands.then_some(Blow::Shove)
}

fn land_blows(
    tuning: &Tuning,
    state: &mut State,
    blows: [Option<Blow>; 2],
    events: &mut Events<Event>,
) {
    let clash = blows == [Some(Blow::Shove); 2] && state.bodies.iter().all(Body::can_be_thrown);
    if clash {
        events.push(Event::Clashed);
    }
    for (body, blow) in state.bodies.iter_mut().zip(blows) {
        if blow == Some(Blow::Shove) {
            // The lunge spends itself on the rival, which leaves the shover where the rival was.
            body.begin(Action::Free, 0);
            body.velocity = body.velocity.scaled(1, 4);
        }
    }
    for seat in Seat::BOTH {
        let (Some(blow), victim) = (blows[seat.index()], seat.rival()) else {
            continue;
        };
        if !state.bodies[victim.index()].can_be_thrown() {
            events.push(Event::Shrugged(victim));
            continue;
        }
        let (speed, reel_frames) = match blow {
            Blow::Shove => (tuning.shove_speed, tuning.reel_frames),
            Blow::Blast => (tuning.blast_speed, tuning.blast_reel_frames),
        };
        let mass_percent = tuning
            .build(state.players[victim.index()].hunter())
            .mass_percent;
        let away = away_from_rival(&state.bodies, victim);
        let body = &mut state.bodies[victim.index()];
        body.velocity = away.times(per_frame(speed) * 100 / mass_percent);
        body.begin(Action::Reeling, reel_frames);
        match blow {
            Blow::Blast => events.push(Event::Blasted(victim)),
            Blow::Shove if clash => {}
            Blow::Shove => {
                count(&mut state.players[seat.index()].tally.shoves_landed);
                events.push(Event::Shoved(victim));
            }
        }
    }
}

/// Raises a wall in front of `from`. One that would leave the rival nowhere to go fizzles out.
fn raise_wall(
    tuning: &Tuning,
    bodies: &mut [Body; 2],
    seat: Seat,
    from: Vector,
    events: &mut Events<Event>,
) {
    let facing = bodies[seat.index()].facing;
    let wall = Gadget {
        position: from + facing.times(WALL_DISTANCE),
        facing,
        frames_left: tuning.wall_frames,
    };
    let rival = &mut bodies[seat.rival().index()];
    if let Some(solid) = Solid::wall(tuning, &wall).filter(|solid| solid.blocks(rival.position)) {
        let Some(place) = motion::way_out(&solid, facing, rival.position, seat.rival()) else {
            return;
        };
        rival.position = place;
        events.push(Event::Evicted(seat.rival()));
    }
    bodies[seat.index()].wall = wall;
}

/// A Snare flies over everything but the fence, and catches the rival in the air or on the ground.
fn work_snare(tuning: &Tuning, bodies: &mut [Body; 2], seat: Seat, events: &mut Events<Event>) {
    let rival_position = bodies[seat.rival().index()].position;
    let snare = &mut bodies[seat.index()].snare;
    if snare.frames_left > tuning.snare_wait_frames {
        let step = snare.facing.times(per_frame(tuning.snare_speed));
        snare.position = yard::within_fence(snare.position + step);
    }
    if snare.is_out() && (rival_position - snare.position).is_shorter_than(SNARE_REACH) {
        snare.frames_left = 0;
        let rival = &mut bodies[seat.rival().index()];
        rival.rooted_frames = tuning.root_frames;
        if rival.action() != Action::Reeling {
            rival.velocity = Vector::ZERO;
        }
        if matches!(rival.action(), Action::WindingUp | Action::Lunging) {
            rival.begin(Action::Free, 0);
        }
        events.push(Event::Snared(seat.rival()));
    }
}
