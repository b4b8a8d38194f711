//! Shoves (G14) and the Blast (G4), and when abilities go off.
//!
//! Buttons act while they are held, so an early press isn't lost and hammering gains nothing.
//! Every blow of a frame is found before any lands, and those on one hunter are added up, so that
//! no slot strikes first (G34).

use super::controls::Intent;
use super::ground::BODY_RADIUS;
use super::state::count;
use super::tuning::{Build, per_frame};
use super::vector::UNIT;
use super::{Ability, Action, Body, Event, PIXEL, State, Tuning, Vector, gadgets, scoring};
use crate::sim::{Events, MAX_SLOTS, Slot};

/// How near two centres must be for a lunge to land: an arm's length more than touching.
const SHOVE_REACH: i32 = 2 * BODY_RADIUS + 10 * PIXEL;

/// The cosine of the widest angle off a lunge at which it lands. Generous, as keys aim coarsely.
const SHOVE_AIM: i32 = UNIT / 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Blow {
    Shove,
    Blast,
}

/// A frame's blows, by who strikes and then by who is struck.
type Blows = [[Option<Blow>; MAX_SLOTS]; MAX_SLOTS];

/// Plays one frame of everything but movement.
pub(super) fn act(
    tuning: &Tuning,
    state: &mut State,
    intents: &[Intent],
    events: &mut Events<Event>,
) {
    let mut used = [None; MAX_SLOTS];
    for (slot, &intent) in state.slots().zip(intents) {
        let build = tuning.build(state.player(slot).hunter());
        turn(state, slot, intent);
        let body = state.body_mut(slot);
        let released = carry_on(tuning, body, build, slot, events);
        obey(tuning, body, build, intent, slot, events);
        used[slot.index()] = released.then(|| state.ability(slot));
    }

    let mut blows = Blows::default();
    let strikes = |&slot: &Slot| {
        used[slot.index()] == Some(Ability::Blast) || state.body(slot).action() == Action::Lunging
    };
    for slot in state.slots().filter(strikes) {
        for rival in state.rivals(slot) {
            blows[slot.index()][rival.index()] =
                blow(tuning, state, slot, rival, used[slot.index()]);
        }
    }
    if blows != Blows::default() {
        land_blows(tuning, state, &blows, events);
    }

    for slot in state.slots() {
        if let Some(ability) = used[slot.index()] {
            count(&mut state.player_mut(slot).tally.abilities_used);
            events.push(Event::Used(slot, ability));
        }
    }
    gadgets::work(tuning, state, used, events);
}

/// A hunter faces the way of the stick, or with the stick at rest, the nearest rival.
fn turn(state: &mut State, slot: Slot, intent: Intent) {
    if !matches!(state.body(slot).action(), Action::Lunging | Action::Reeling)
        && let Some(facing) = (intent.thrust.direction()).or_else(|| towards_nearest(state, slot))
    {
        state.body_mut(slot).facing = facing;
    }
}

/// Midway between rivals who are equally near, since to pick one would favour a slot.
fn towards_nearest(state: &State, slot: Slot) -> Option<Vector> {
    let apart = |rival| (state.body(rival).position - state.body(slot).position).length_squared();
    let least = state.rivals(slot).map(apart).min()?;
    let nearest = state.rivals(slot).filter(|&rival| apart(rival) == least);
    let mut ways = nearest.map(|rival| state.away_from(slot, rival));
    let first = ways.next()?;
    match ways.reduce(|sum, way| sum + way) {
        Some(others) => (first + others).direction(),
        None => Some(first),
    }
}

/// Runs a body's timers, and ends an action that is over. True when that releases the ability.
fn carry_on(
    tuning: &Tuning,
    body: &mut Body,
    build: Build,
    slot: Slot,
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
            events.push(Event::Lunged(slot));
        }
        Action::Lunging => body.velocity = body.velocity.scaled(1, 2),
        Action::Charging => {
            body.ability_cooldown_frames =
                tuning.ability_cooldown_frames * build.cooldown_percent / 100;
        }
        Action::Reeling => body.immune_frames = tuning.safe_frames(),
    }
    finished == Action::Charging
}

fn obey(
    tuning: &Tuning,
    body: &mut Body,
    build: Build,
    intent: Intent,
    slot: Slot,
    events: &mut Events<Event>,
) {
    if body.action() != Action::Free {
        return;
    }
    if intent.ability && body.ability_cooldown_frames == 0 {
        body.begin(Action::Charging, tuning.ability_wind_up_frames);
        events.push(Event::Charged(slot));
    } else if intent.shove && body.shove_cooldown_frames == 0 && body.rooted_frames == 0 {
        body.begin(Action::WindingUp, tuning.shove_wind_up_frames);
        body.shove_cooldown_frames = tuning.shove_cooldown_frames * build.cooldown_percent / 100;
    }
}

/// The Blast or else the lunge of `slot`, if it reaches `rival` in this frame.
fn blow(
    tuning: &Tuning,
    state: &State,
    slot: Slot,
    rival: Slot,
    used: Option<Ability>,
) -> Option<Blow> {
    let body = state.body(slot);
    let to_rival = state.body(rival).position - body.position;
    if used == Some(Ability::Blast) {
        let ahead = i64::from(to_rival.along(body.facing));
        let aside = i64::from(to_rival.along(body.facing.turned())).abs();
        let half_width =
            ahead * i64::from(tuning.blast_spread_percent) / 100 + i64::from(BODY_RADIUS);
        let in_range = to_rival.is_shorter_than(tuning.blast_range_px * PIXEL + BODY_RADIUS);
        return (in_range && ahead >= 0 && aside <= half_width).then_some(Blow::Blast);
    }
    let lands = to_rival.is_shorter_than(SHOVE_REACH + tuning.extra_reach(slot))
        && state.away_from(slot, rival).along(body.facing) > SHOVE_AIM;
    lands.then_some(Blow::Shove)
}

fn land_blows(tuning: &Tuning, state: &mut State, blows: &Blows, events: &mut Events<Event>) {
    let open = Slot::ALL.map(|slot| state.body(slot).can_be_thrown());
    for slot in state.slots() {
        if blows[slot.index()].contains(&Some(Blow::Shove)) {
            // The lunge spends itself on the rival, which leaves the shover where the rival was.
            let body = state.body_mut(slot);
            body.begin(Action::Free, 0);
            body.velocity = body.velocity.scaled(1, 4);
        }
    }
    for slot in state.slots() {
        for victim in state.rivals(slot) {
            let is_met =
                blows[victim.index()][slot.index()] == Some(Blow::Shove) && open[slot.index()];
            match blows[slot.index()][victim.index()] {
                None => {}
                Some(_) if !open[victim.index()] => events.push(Event::Shrugged(victim)),
                Some(Blow::Blast) => events.push(Event::Blasted(victim)),
                Some(Blow::Shove) if !is_met => {
                    count(&mut state.player_mut(slot).tally.shoves_landed);
                    events.push(Event::Shoved(victim, slot));
                }
                Some(Blow::Shove) if slot < victim => events.push(Event::Clashed(slot, victim)),
                Some(Blow::Shove) => {}
            }
        }
    }
    for victim in state.slots().filter(|victim| open[victim.index()]) {
        throw(tuning, state, blows, victim);
    }
}

/// Several blows at once throw a hunter no faster, and for no longer, than the worst of them.
fn throw(tuning: &Tuning, state: &mut State, blows: &Blows, victim: Slot) {
    let mass_percent = state.mass_percent(tuning, victim);
    let (mut velocity, mut top_speed, mut reel_frames) = (Vector::ZERO, 0, 0);
    for rival in state.rivals(victim) {
        let (speed, frames) = match blows[rival.index()][victim.index()] {
            None => continue,
            Some(Blow::Shove) => (tuning.shove_speed, tuning.reel_frames),
            Some(Blow::Blast) => (tuning.blast_speed, tuning.blast_reel_frames),
        };
        let speed = per_frame(speed) * 100 / mass_percent;
        velocity = velocity + state.away_from(rival, victim).times(speed);
        (top_speed, reel_frames) = (top_speed.max(speed), reel_frames.max(frames));
    }
    if reel_frames > 0 {
        scoring::stake_claim(tuning, state, victim);
        let body = state.body_mut(victim);
        body.velocity = velocity.at_most(top_speed);
        body.begin(Action::Reeling, reel_frames);
    }
}
