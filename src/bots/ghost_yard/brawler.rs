//! A bot in the arena: it walks to its platform around what is in the way, and fights for it.

use crate::sim::ghost_yard::yard::{self, BODY_RADIUS, Solid};
use crate::sim::ghost_yard::{
    Ability, Action, Body, Controls, Direction, PIXEL, State, Tuning, Vector,
};
use crate::sim::{Rng, Seat};

/// A hand doesn't move the stick in every frame. Nor does a bot, which also keeps replays small.
const STEER_FRAMES: i32 = 3;

/// How long a button is held.
const PRESS_FRAMES: i32 = 4;

/// The distance between centres from which a lunge is likely to land.
const SHOVE_RANGE: i32 = 120 * PIXEL;

/// How often a bot overlooks that its rival is immune, as people do.
const HASTE_PERCENT: i32 = 15;

/// How well a bot fights.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The mean time between two looks for an opening.
    pub reaction_frames: i32,
    /// The chance of taking one. At zero, the bot never shoves or uses an ability.
    pub aggression_percent: i32,
}

pub(super) struct Brawler {
    skill: Skill,
    seat: Seat,
    /// The platform that the rival was last seen to make for.
    rivals_platform: Option<Direction>,
    frames_to_look: i32,
    frames_to_release: i32,
    held: Controls,
}

impl Brawler {
    pub fn new(skill: Skill, seat: Seat) -> Self {
        Self {
            skill,
            seat,
            rivals_platform: None,
            frames_to_look: 0,
            frames_to_release: 0,
            held: Controls::default(),
        }
    }

    /// The controls for a frame, making for the `believed` platform unless it `follows` the rival.
    pub fn controls(
        &mut self,
        tuning: &Tuning,
        state: &State,
        believed: Direction,
        follows: bool,
        rng: &mut Rng,
    ) -> Controls {
        let (me, rival) = (
            &state.bodies[self.seat.index()],
            &state.bodies[self.seat.rival().index()],
        );
        let platform = self.rivals_platform.filter(|_| follows).unwrap_or(believed);
        let goal = yard::platform(platform);

        self.frames_to_release -= 1;
        if self.frames_to_release <= 0 {
            (self.held.shove, self.held.ability) = (false, false);
        }
        self.frames_to_look -= 1;
        if self.frames_to_look <= 0 {
            let reaction = self.skill.reaction_frames;
            self.frames_to_look = rng.between(reaction / 2, reaction * 3 / 2);
            // A rival who has been thrown onto a platform didn't choose it.
            if rival.can_be_thrown() {
                self.rivals_platform =
                    yard::platform_under(tuning, rival.position).or(self.rivals_platform);
            }
            if me.action() == Action::Free && rng.chance(self.skill.aggression_percent) {
                self.attack(tuning, state, goal, rng.chance(HASTE_PERCENT));
            }
        }

        let about_to_strike = me.action() == Action::WindingUp
            || me.action() == Action::Charging && me.action_frames <= 2 * STEER_FRAMES;
        if about_to_strike {
            // With the stick at rest, a hunter faces the rival.
            self.held.stick = [0, 0];
        } else if state.frame % STEER_FRAMES == 0 {
            self.held.stick = steer(me, goal, Solid::wall(tuning, &rival.wall));
        }
        self.held
    }

    /// Presses a button if the rival is contesting `goal` and is open to it.
    fn attack(&mut self, tuning: &Tuning, state: &State, goal: Vector, hasty: bool) {
        let (me, rival) = (
            &state.bodies[self.seat.index()],
            &state.bodies[self.seat.rival().index()],
        );
        let is_near_goal = |body: &Body, px| (body.position - goal).is_shorter_than(px * PIXEL);
        let is_within = |range| (rival.position - me.position).is_shorter_than(range);
        let open_in =
            |frames| rival.action() != Action::Reeling && (hasty || rival.immune_frames <= frames);

        // An ability is used early only if it will be back in time for the bell.
        let to_last_call = tuning.last_call_frame() - state.frame - tuning.ability_wind_up_frames;
        let ability = state.ability(self.seat);
        let lead_frames = match ability {
            Ability::Blast => 0,
            Ability::Snare => tuning.root_frames / 3,
            Ability::Wall => tuning.wall_frames / 3,
        };
        let timely = to_last_call <= lead_frames || to_last_call > tuning.ability_cooldown_frames;
        let worthwhile = match ability {
            Ability::Blast => {
                // A rival within a shove of it would spoil the wind-up.
                let is_safe = !is_within(SHOVE_RANGE)
                    || me.immune_frames.max(rival.shove_cooldown_frames)
                        > tuning.ability_wind_up_frames / 2;
                is_safe
                    && is_near_goal(rival, 220)
                    && is_within((tuning.blast_range_px + 40) * PIXEL)
                    && open_in(tuning.ability_wind_up_frames)
            }
            Ability::Snare => {
                is_near_goal(rival, 240) && !is_near_goal(rival, 70) && is_within(300 * PIXEL)
            }
            Ability::Wall => {
                is_near_goal(me, 50) && is_near_goal(rival, 260) && !is_near_goal(rival, 70)
            }
        };
        self.held.ability = me.ability_cooldown_frames == 0 && timely && worthwhile;
        self.held.shove = me.shove_cooldown_frames == 0
            && is_near_goal(rival, 90)
            && is_within(SHOVE_RANGE)
            && open_in(tuning.shove_wind_up_frames);
        self.frames_to_release = PRESS_FRAMES;
    }
}

/// The stick that brings a body to rest at `goal`.
fn steer(body: &Body, goal: Vector, wall: Option<Solid>) -> [i8; 2] {
    const BRAKING_FRAMES: i32 = 5;
    const FULL_TILT_DISTANCE: i32 = 24 * PIXEL;
    let to_goal = goal - body.position - body.velocity.scaled(BRAKING_FRAMES, 1);
    if to_goal.is_shorter_than(8 * PIXEL) {
        return [0, 0];
    }
    let way = yard::solids(wall.as_ref()).find_map(|solid| detour(solid, body.position, goal));
    let way = way.map_or(to_goal, |way| way.times(FULL_TILT_DISTANCE));
    let tilt = (way.at_most(FULL_TILT_DISTANCE))
        .scaled(Controls::FULL_TILT.into(), FULL_TILT_DISTANCE - PIXEL / 2);
    [tilt.x as i8, tilt.y as i8]
}

/// The direction along the edge of a solid that is close by and in the way.
fn detour(solid: &Solid, position: Vector, goal: Vector) -> Option<Vector> {
    let offset = solid.offset(position);
    if !offset.is_shorter_than(solid.radius + BODY_RADIUS + 14 * PIXEL) {
        return None;
    }
    let (outwards, to_goal) = (offset.direction()?, goal - position);
    if to_goal.along(outwards) > -10 * PIXEL {
        return None;
    }
    // Go round on the side of the straight line that the solid's centre is not on.
    let passes_left = (solid.centre - position).along(to_goal.direction()?.turned()) > 0;
    Some(if passes_left {
        outwards.turned()
    } else {
        -outwards.turned()
    })
}
