//! A bot with a party's gavel: wait over a rich treat, and go for any mole that can still be caught.

use super::body::{Body, Noticed, Reach, spacings};
use super::power::PowerSense;
use crate::bots::Sight;
use crate::sim::molehole::{Controls, Hole, MoleHole, Power, State};
use crate::sim::{MAX_SLOTS, Slot};

/// How long Pom waits over one treat before he thinks again.
const WATCH_FRAMES: (i32, i32) = (30, 80);
/// From this near to a hole, in spacings, he strikes without moving his hand.
const OVER_HOLE: f32 = 0.3;

/// Why the hand is moving.
#[derive(Clone, Copy, PartialEq)]
enum Errand {
    /// To wait over a treat.
    Watch { until: i32 },
    /// To strike a mole, who goes down at this frame.
    Strike { mole: Slot, release: i32 },
    /// To strike the box.
    Fetch,
    /// To hold still until the blow has landed.
    FollowThrough { until: i32 },
}

impl Default for Errand {
    fn default() -> Self {
        Self::Watch { until: 0 }
    }
}

#[derive(Default)]
pub struct Guard {
    hand: Reach,
    errand: Errand,
    moles: [Noticed<Option<Hole>>; MAX_SLOTS],
    /// When Pom will have seen what came of his last try at each mole.
    tried_until: [i32; MAX_SLOTS],
    mystery_box: Noticed<Option<Hole>>,
    slamming: Noticed<bool>,
    power: PowerSense,
}

impl Guard {
    pub fn play(&mut self, body: &mut Body, sight: &Sight<MoleHole>) -> Controls {
        let state = &sight.predicted;
        self.mystery_box.watch(body, state.mystery_box.hole.get());
        self.slamming.watch(body, state.is_running(Power::Slam));
        for mole in state.moles() {
            self.moles[mole.index()].watch(body, state.pin(mole).up_in());
        }
        self.choose_errand(body, sight);
        Controls {
            pointer: Some(self.hand.at(body.now)),
            swing: self.hand.is_done(body.now) && self.arrive(body, sight),
            power: self.power.presses(body, state, state.pom()),
            ..Controls::default()
        }
    }

    fn choose_errand(&mut self, body: &mut Body, sight: &Sight<MoleHole>) {
        let state = &sight.predicted;
        let until = match self.errand {
            Errand::Watch { until } => until,
            Errand::FollowThrough { until } if body.now >= until => until,
            _ => return,
        };
        if let Some((mole, hole)) = self.quarry(body, sight) {
            let release = body.now.saturating_add(state.pin(mole).held_frames());
            self.go(body, hole, Errand::Strike { mole, release });
        } else if body.now >= until {
            let free = state.player(state.pom()).hand.is_free();
            match self.mystery_box.get().filter(|_| free) {
                Some(hole) if body.rng.chance(2 * body.skill.greed_percent) => {
                    self.go(body, hole, Errand::Fetch);
                }
                _ => {
                    let until = body.now + body.rng.between(WATCH_FRAMES.0, WATCH_FRAMES.1);
                    let hole = hole_to_watch(body, state);
                    self.go(body, hole, Errand::Watch { until });
                }
            }
        }
    }

    /// Of the moles that Pom has noticed and may yet catch, the one with the most time to spare.
    fn quarry(&self, body: &Body, sight: &Sight<MoleHole>) -> Option<(Slot, Hole)> {
        let (state, hand) = (&sight.predicted, self.hand.at(body.now));
        let chances = state.moles().filter_map(|mole| {
            let hole = self.moles[mole.index()].get()?;
            let is_there = state.pin(mole).up_in() == Some(hole);
            let reach_frames = match spacings(hand, hole.centre()) {
                ..OVER_HOLE => 0,
                distance => body.usual_reach_frames(distance),
            };
            let blow_frames = reach_frames.max(state.mallet.recovery_frames);
            let spare_frames = (state.pin(mole).held_frames().saturating_sub(blow_frames))
                .saturating_sub(frames_to_blow(body, sight));
            let is_worth_it = spare_frames as f32 > -body.skill.timing_error_frames;
            (is_there && is_worth_it && body.now >= self.tried_until[mole.index()]).then_some((
                spare_frames,
                mole,
                hole,
            ))
        });
        let (_, mole, hole) = chances.max_by_key(|&(spare_frames, ..)| spare_frames)?;
        Some((mole, hole))
    }

    /// Does what the hand came for, and says whether to swing.
    fn arrive(&mut self, body: &mut Body, sight: &Sight<MoleHole>) -> bool {
        let mallet = &sight.predicted.mallet;
        if mallet.recovery_frames > body.input_delay_frames + 1 || mallet.wind_up_frames > 0 {
            return false;
        }
        let blow_at = body.now + frames_to_blow(body, sight);
        let swings = match self.errand {
            Errand::Strike { mole, release } => {
                self.tried_until[mole.index()] = body.reacts_at() + sight.tuning.wind_up_frames;
                self.errand = Errand::Watch { until: body.now };
                blow_at < release.saturating_add(body.timed(body.skill.daring_frames))
            }
            Errand::Fetch => {
                self.errand = Errand::Watch { until: body.now };
                self.mystery_box.get().is_some()
            }
            Errand::Watch { .. } => self.slamming.get(),
            Errand::FollowThrough { .. } => false,
        };
        if swings {
            self.errand = Errand::FollowThrough { until: blow_at };
        }
        swings
    }

    fn go(&mut self, body: &mut Body, hole: Hole, errand: Errand) {
        let hand = self.hand.at(body.now);
        self.hand = match spacings(hand, hole.centre()) {
            ..OVER_HOLE => Reach::resting(hand),
            _ => body.reach(hand, hole.centre()),
        };
        self.errand = errand;
    }
}

fn frames_to_blow(body: &Body, sight: &Sight<MoleHole>) -> i32 {
    body.input_delay_frames + sight.tuning.wind_up_frames + 1
}

/// The treat that a mole seems likeliest to go for.
fn hole_to_watch(body: &mut Body, state: &State) -> Hole {
    let mut best = (Hole::CENTRE, 0.0);
    for hole in Hole::ALL.into_iter().filter(|&it| !state.is_flooded(it)) {
        if let Some(treat) = state.spot(hole).treat() {
            let lure = (2 + treat as i32) as f32 * body.judged();
            if lure > best.1 {
                best = (hole, lure);
            }
        }
    }
    best.0
}
