//! A bot's hunter: it walks to its platform or a sweet around what is in the way, and fights for it.

use crate::sim::ghost_yard::ground::{BODY_RADIUS, Solid};
use crate::sim::ghost_yard::{
    Ability, Action, Body, Controls, Direction, PIXEL, State, Tuning, Vector,
};
use crate::sim::{MAX_SLOTS, Rng, Slot};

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
    slot: Slot,
    /// The platform that each rival was last seen to make for.
    rivals_platforms: [Option<Direction>; MAX_SLOTS],
    /// Where the sweet was that it last set out for.
    sweet: Option<Vector>,
    frames_to_look: i32,
    frames_to_release: i32,
    held: Controls,
}

impl Brawler {
    pub fn new(skill: Skill, slot: Slot) -> Self {
        Self {
            skill,
            slot,
            rivals_platforms: [None; MAX_SLOTS],
            sweet: None,
            frames_to_look: 0,
            frames_to_release: 0,
            held: Controls::default(),
        }
    }

    /// The controls for a frame of the arena, making for the `believed` platform unless it
    /// `follows` its rivals.
    pub fn answer(
        &mut self,
        tuning: &Tuning,
        state: &State,
        believed: Direction,
        follows: bool,
        rng: &mut Rng,
    ) -> Controls {
        let platform = if follows {
            self.most_wanted(believed)
        } else {
            believed
        };
        let goal = platform_ahead(tuning, state, platform);
        if self.looks(rng) {
            // A rival who has been thrown onto a platform didn't choose it.
            for rival in (state.rivals(self.slot)).filter(|&it| state.body(it).can_be_thrown()) {
                let seen = &mut self.rivals_platforms[rival.index()];
                *seen = state.platform_under(tuning, rival).or(*seen);
            }
            self.consider_attack(tuning, state, goal, rng);
        }
        self.head_for(tuning, state, goal)
    }

    /// The controls for a frame of a parade, going after the nearest sweet.
    pub fn gather(&mut self, tuning: &Tuning, state: &State, rng: &mut Rng) -> Controls {
        let position = state.body(self.slot).position;
        if self.looks(rng) {
            let sweets = state.sweets().map(|sweet| sweet.position);
            self.sweet = sweets.min_by_key(|&sweet| (sweet - position).length_squared());
            if let Some(sweet) = self.sweet {
                self.consider_attack(tuning, state, sweet, rng);
                self.held.ability = false;
            }
        }
        self.head_for(tuning, state, self.sweet.unwrap_or(position))
    }

    /// The platform that most rivals make for, and in a tie the `believed` one.
    fn most_wanted(&self, believed: Direction) -> Direction {
        let votes = |&platform: &Direction| {
            let rivals = self.rivals_platforms.iter();
            let count = rivals.filter(|&&it| it == Some(platform)).count();
            (count, platform == believed)
        };
        (Direction::ALL.into_iter().max_by_key(votes)).unwrap_or(believed)
    }

    /// Lets go of a button that has been held long enough, and says whether it is time to look.
    fn looks(&mut self, rng: &mut Rng) -> bool {
        self.frames_to_release -= 1;
        if self.frames_to_release <= 0 {
            (self.held.shove, self.held.ability) = (false, false);
        }
        self.frames_to_look -= 1;
        if self.frames_to_look > 0 {
            return false;
        }
        let reaction = self.skill.reaction_frames;
        self.frames_to_look = rng.between(reaction / 2, reaction * 3 / 2);
        true
    }

    fn head_for(&mut self, tuning: &Tuning, state: &State, goal: Vector) -> Controls {
        let me = state.body(self.slot);
        let about_to_strike = me.action() == Action::WindingUp
            || me.action() == Action::Charging && me.action_frames <= 2 * STEER_FRAMES;
        if about_to_strike {
            // With the stick at rest, a hunter faces the nearest rival.
            self.held.stick = [0, 0];
        } else if state.frame % STEER_FRAMES == 0 {
            self.held.stick = steer(tuning, state, self.slot, goal);
        }
        self.held
    }

    fn consider_attack(&mut self, tuning: &Tuning, state: &State, goal: Vector, rng: &mut Rng) {
        let is_free = state.body(self.slot).action() == Action::Free;
        if is_free && rng.chance(self.skill.aggression_percent) {
            self.attack(tuning, state, goal, rng.chance(HASTE_PERCENT));
        }
    }

    /// Presses a button if the nearest rival is contesting `goal` and is open to it.
    fn attack(&mut self, tuning: &Tuning, state: &State, goal: Vector, hasty: bool) {
        let me = state.body(self.slot);
        let rivals = state.rivals(self.slot).map(|rival| state.body(rival));
        let Some(rival) = rivals.min_by_key(|it| (it.position - me.position).length_squared())
        else {
            return;
        };
        let is_near_goal = |body: &Body, px| (body.position - goal).is_shorter_than(px * PIXEL);
        let is_within = |range| (rival.position - me.position).is_shorter_than(range);
        let open_in =
            |frames| rival.action() != Action::Reeling && (hasty || rival.immune_frames <= frames);

        // An ability is used early only if it will be back in time for the bell.
        let to_last_call = tuning.last_call_frame() - state.frame - tuning.ability_wind_up_frames;
        let ability = state.ability(self.slot);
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

/// How long a hunter takes to stop on this ground.
fn braking_frames(tuning: &Tuning, state: &State) -> i32 {
    70 / state.ground().grip_and_slide_percent(tuning).0
}

/// Where a platform will be by the time that a hunter could stop on it.
pub(super) fn platform_ahead(tuning: &Tuning, state: &State, platform: Direction) -> Vector {
    let centre = state.ground().platform(platform);
    let ahead = state.platform_speed(tuning) * 2 * braking_frames(tuning, state);
    centre + (centre.turned().direction()).map_or(Vector::ZERO, |way| way.times(ahead))
}

/// The stick that brings a slot's hunter to rest at `goal`.
pub(super) fn steer(tuning: &Tuning, state: &State, slot: Slot, goal: Vector) -> [i8; 2] {
    const FULL_TILT_DISTANCE: i32 = 24 * PIXEL;
    let body = state.body(slot);
    let to_goal = goal - body.position - body.velocity.scaled(braking_frames(tuning, state), 1);
    if to_goal.is_shorter_than(8 * PIXEL) {
        return [0, 0];
    }
    let walls = state.walls_against(tuning, slot);
    let way = (state.ground().solids(&walls)).find_map(|solid| detour(solid, body.position, goal));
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
