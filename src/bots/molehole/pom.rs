//! A bot as a duel's Pom: chase Pin, swing if there still seems to be time, and learn his habits.

use super::body::{Body, Noticed, Reach};
use super::power::PowerSense;
use crate::bots::Sight;
use crate::sim::molehole::{Controls, Hole, MoleHole, Pin, Power, State};

/// After this many right guesses running, Pom waits at the hole that he expects.
const GUESSES_TO_TRUST: u32 = 2;
/// The longest that Pom leaves a box under his mallet.
const BAIT_FRAMES: i32 = 45;

/// Why the hand is moving.
#[derive(Clone, Copy, Default, PartialEq)]
enum Errand {
    #[default]
    None,
    /// To strike Pin, in an appearance that releases him at this frame.
    Strike { release: i32 },
    /// To stay on Pin, in case he is still there at this frame.
    Lurk { until: i32 },
    /// To hold still until the blow has landed.
    FollowThrough { until: i32 },
    /// To get to the box.
    Fetch,
    /// To wait over the box, which may lure Pin under the mallet, and take it when he next moves.
    Bait { until: i32 },
}

#[derive(Default)]
pub struct PomPlayer {
    hand: Reach,
    errand: Errand,
    pin: Noticed<Option<Hole>>,
    mystery_box: Noticed<Option<Hole>>,
    slamming: Noticed<bool>,
    next_slam_at: i32,
    habits: Habits,
    power: PowerSense,
}

impl PomPlayer {
    pub fn play(&mut self, body: &mut Body, sight: &Sight<MoleHole>) -> Controls {
        let state = &sight.predicted;
        let grabs = self.look(body, state);
        let mut controls = Controls {
            pointer: Some(self.hand.at(body.now)),
            power: self.power.presses(body, state, state.pom()) || grabs,
            ..Controls::default()
        };
        if self.slamming.get() {
            controls.swing = self.slam(body, sight);
        } else if self.hand.is_done(body.now) {
            controls.swing = self.arrive(body, sight);
        }
        controls
    }

    /// Takes in the screen, and says whether it is the moment to take the box.
    fn look(&mut self, body: &mut Body, state: &State) -> bool {
        self.mystery_box.watch(body, state.mystery_box.hole.get());
        if self.slamming.watch(body, state.is_running(Power::Slam)) {
            self.go(body, self.pin.get().unwrap_or(Hole::CENTRE), Errand::None);
        }
        let pin_moved = self.pin.watch(body, rival(state).up_in()) && !self.slamming.get();
        if let Some(hole) = self.pin.get().filter(|_| pin_moved) {
            self.habits.learn(hole);
        }
        let prize = self.wanted_box(state);
        match self.errand {
            Errand::Bait { until } if pin_moved || body.now >= until => {
                self.choose_errand(body, state, None);
                return prize.is_some();
            }
            Errand::Fetch => {}
            _ if pin_moved => self.choose_errand(body, state, prize),
            _ => {}
        }
        false
    }

    fn choose_errand(&mut self, body: &mut Body, state: &State, prize: Option<Hole>) {
        match (self.pin.get(), prize) {
            (_, Some(prize)) if body.rng.chance(body.skill.greed_percent) => {
                self.go(body, prize, Errand::Fetch);
            }
            (Some(hole), _) => {
                let release = body.now + rival(state).held_frames();
                self.go(body, hole, Errand::Strike { release });
            }
            (None, _) => {
                let hole = self.habits.expected().unwrap_or(Hole::CENTRE);
                self.go(body, hole, Errand::None);
            }
        }
    }

    /// Does what the hand came for, and says whether to swing.
    fn arrive(&mut self, body: &mut Body, sight: &Sight<MoleHole>) -> bool {
        let mut swings = false;
        let blow_at = body.now + body.input_delay_frames + sight.tuning.wind_up_frames + 1;
        let can_swing = sight.predicted.mallet.recovery_frames <= body.input_delay_frames + 1;
        match self.errand {
            Errand::Strike { release } if can_swing => {
                swings = blow_at < release + body.timed(body.skill.daring_frames);
                let until = body.reacts_at().max(release + 20);
                self.errand = Errand::Lurk { until };
            }
            Errand::Lurk { until } if body.now >= until => {
                swings = can_swing && rival(&sight.predicted).up_in() == self.pin.get();
                self.errand = Errand::None;
            }
            Errand::FollowThrough { until } if body.now >= until => self.anticipate(body),
            Errand::Lurk { .. } if self.habits.expected().is_some() => self.anticipate(body),
            Errand::Fetch => {
                let until = body.now + BAIT_FRAMES;
                self.errand = Errand::Bait { until };
            }
            _ => {}
        }
        if swings {
            let until = body.now + sight.tuning.wind_up_frames;
            self.errand = Errand::FollowThrough { until };
        }
        swings
    }

    /// Hammers the hole under the hand, in about the rhythm of the mallet.
    fn slam(&mut self, body: &mut Body, sight: &Sight<MoleHole>) -> bool {
        let swings = self.hand.is_done(body.now) && body.now >= self.next_slam_at;
        if swings {
            let cycle_frames = sight.tuning.wind_up_frames + sight.tuning.recovery_frames;
            self.next_slam_at = body.now + cycle_frames + body.timed(0.0).abs();
        }
        // The bar shows Slam running out, so its end needs no reaction.
        let left_frames = sight
            .predicted
            .player(sight.predicted.pom())
            .hand
            .effect_frames;
        swings && left_frames > sight.tuning.wind_up_frames + body.input_delay_frames + 1
    }

    fn anticipate(&mut self, body: &mut Body) {
        self.errand = Errand::None;
        if let Some(hole) = self.habits.expected() {
            self.go(body, hole, Errand::None);
        }
    }

    fn go(&mut self, body: &mut Body, hole: Hole, errand: Errand) {
        self.hand = body.reach(self.hand.at(body.now), hole.centre());
        self.errand = errand;
    }

    fn wanted_box(&self, state: &State) -> Option<Hole> {
        let free = state.player(state.pom()).hand.is_free();
        self.mystery_box.get().filter(|_| free)
    }
}

/// A duel's one mole.
pub fn rival(state: &State) -> &Pin {
    state.pin(state.moles().next().unwrap_or(state.pom()))
}

/// Where Pin went from each hole last time: enough to see through a fixed round of keys.
#[derive(Default)]
struct Habits {
    next: [Option<Hole>; 9],
    last: Option<Hole>,
    right_guesses: u32,
}

impl Habits {
    fn learn(&mut self, hole: Hole) {
        if let Some(last) = self.last.replace(hole) {
            let guess = self.next[last.index()].replace(hole);
            self.right_guesses = match guess == Some(hole) {
                true => self.right_guesses + 1,
                false => 0,
            };
        }
    }

    fn expected(&self) -> Option<Hole> {
        self.next[self.last?.index()].filter(|_| self.right_guesses >= GUESSES_TO_TRUST)
    }
}
