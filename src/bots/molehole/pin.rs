//! A bot as a duel's Pin: leave each hole as the commitment ends, for one that the mallet is far from.

use super::body::{Body, Noticed};
use super::power::PowerSense;
use crate::bots::Sight;
use crate::sim::Slot;
use crate::sim::molehole::{Controls, Hole, MoleHole, Point, Power, State};

/// How much further from the mallet a trapped hole feels, as a squared distance.
const TRAP_COMFORT: i64 = 4 * (Point::SPACING as i64).pow(2);

#[derive(Default)]
pub struct PinPlayer {
    /// The appearance or the spell underground that the plan below is for.
    planned_for: Option<(Option<Hole>, bool)>,
    key_at: i32,
    grab_at: Option<i32>,
    marks_wanted: i32,
    mystery_box: Noticed<Option<Hole>>,
    power: PowerSense,
}

impl PinPlayer {
    pub fn play(&mut self, body: &mut Body, sight: &Sight<MoleHole>, slot: Slot) -> Controls {
        let state = &sight.predicted;
        let marking = state.is_running(Power::Trap);
        self.mystery_box.watch(body, state.mystery_box.hole.get());
        let situation = Some((state.pin(slot).up_in(), marking));
        if situation != self.planned_for {
            self.planned_for = situation;
            self.plan(body, sight, slot);
        }

        let grabs = self.grab_at.take_if(|at| body.now >= *at).is_some();
        let mut controls = Controls {
            power: self.power.presses(body, state, slot) || grabs,
            ..Controls::default()
        };
        if body.now >= self.key_at && !state.is_running(Power::Block) {
            // If the key turns out to have come too early, it takes a reaction to see that.
            self.key_at = body.reacts_at() + body.input_delay_frames;
            if !marking {
                controls.hole = Some(self.choose_hole(body, state, slot));
            } else if state.marks(slot).count() < self.marks_wanted {
                controls.hole = Some(any_hole(body));
            } else {
                controls.power = true;
            }
        }
        controls
    }

    fn plan(&mut self, body: &mut Body, sight: &Sight<MoleHole>, slot: Slot) {
        let state = &sight.predicted;
        let lead_frames = body.input_delay_frames + 1;
        let release = body.now + state.pin(slot).held_frames() - lead_frames;
        self.key_at = release + body.timed(body.skill.dawdle_frames);
        self.grab_at = None;
        match state.pin(slot).up_in() {
            Some(hole) if self.wanted_box(state, slot) == Some(hole) => {
                self.grab_at = Some(body.reacts_at());
            }
            Some(_) => {}
            None => {
                self.key_at = self.key_at.max(body.reacts_at());
                self.marks_wanted = body.rng.between(1, sight.tuning.max_traps);
            }
        }
    }

    fn wanted_box(&self, state: &State, slot: Slot) -> Option<Hole> {
        let free = state.player(slot).hand.is_free();
        self.mystery_box.get().filter(|_| free)
    }

    fn choose_hole(&self, body: &mut Body, state: &State, slot: Slot) -> Hole {
        let here = state.pin(slot).up_in();
        if let Some(hole) = self.wanted_box(state, slot)
            && Some(hole) != here
            && body.rng.chance(body.skill.greed_percent)
        {
            return hole;
        }
        // The mallet is always on its way to where he last showed, so that is what he flees.
        let danger = here.map_or(state.mallet.position, Hole::centre);
        let safety = |hole: &Hole| {
            let comfort = i64::from(state.traps(slot).contains(*hole)) * TRAP_COMFORT;
            hole.centre().squared_distance(danger) + comfort
        };
        let weighed = body.skill.holes_weighed as usize;
        std::iter::repeat_with(|| any_hole(body))
            .filter(|&hole| Some(hole) != here)
            .take(weighed)
            .max_by_key(safety)
            .unwrap_or(Hole::CENTRE)
    }
}

pub fn any_hole(body: &mut Body) -> Hole {
    Hole::ALL[body.rng.below(Hole::ALL.len() as u32) as usize]
}
