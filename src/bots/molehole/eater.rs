//! A bot as a party's mole: weigh each treat against the gavel, and go for the best.
//!
//! It chooses from the screen as it is, but its key comes a reaction and a finger's move later. So
//! the gavel may have moved by then, and a rival may have got there first.

use super::body::{Body, spacings};
use super::pin::any_hole;
use super::power::PowerSense;
use crate::bots::Sight;
use crate::sim::Slot;
use crate::sim::molehole::{Board, Controls, Hole, MoleHole, Power, State, Tuning};

/// How soon a mole who saw nothing worth the risk looks again.
const GLANCE_FRAMES: i32 = 6;
/// What a mole expects of Pom: to react in this long,
const POM_REACTION_FRAMES: f32 = 16.0;
/// to take this long to get to the next hole, and this much more for each one further.
const POM_REACH_FRAMES: (f32, f32) = (12.0, 4.0);
/// A margin over Pom of this much makes escaping about three times as likely as being hit.
const DOUBT_FRAMES: f32 = 4.0;
/// How much quicker Pom seems for each hit more than was expected, and the most in all.
const LESSON_FRAMES: (f32, f32) = (2.0, 12.0);
/// What a box seems to be worth, in points.
const BOX_POINTS: f32 = 2.5;

#[derive(Default)]
pub struct Eater {
    /// The key that the finger is on its way to, and when it gets there.
    next_key: Option<(Hole, i32)>,
    look_at: i32,
    experience: Experience,
    power: PowerSense,
}

impl Eater {
    pub fn play(&mut self, body: &mut Body, sight: &Sight<MoleHole>, slot: Slot) -> Controls {
        let (tuning, state) = (&sight.tuning, &sight.predicted);
        self.experience.update(state, slot);
        let mut controls = Controls::default();
        // Trap would cost him the treat in his paws.
        if state.eating(slot).is_none() {
            controls.power = self.power.presses(body, state, slot);
        }
        if let Some((hole, _)) = self.next_key.take_if(|(_, at)| body.now >= *at) {
            controls.hole = Some(hole);
            self.look_at = body.now + body.input_delay_frames + GLANCE_FRAMES;
        } else if self.next_key.is_none() && body.now >= self.look_at {
            controls.power |= state.marks(slot).count() >= tuning.max_traps;
            self.look(body, sight, slot);
        }
        controls
    }

    fn look(&mut self, body: &mut Body, sight: &Sight<MoleHole>, slot: Slot) {
        let (tuning, state) = (&sight.tuning, &sight.predicted);
        self.look_at = body.now + GLANCE_FRAMES;
        let (key_frames, held_frames) = (body.key_frames(), state.pin(slot).held_frames());
        let lead_frames = body.input_delay_frames + 1;
        if held_frames > key_frames + lead_frames + GLANCE_FRAMES {
            return;
        }
        let at_release = held_frames - lead_frames + body.timed(body.skill.dawdle_frames);
        let wait_frames = key_frames.max(at_release);
        let choice = if state.runs(slot, Power::Trap) {
            Some(hole_to_trap(body, state, slot))
        } else {
            let prospect = Prospect {
                tuning,
                state,
                slot,
                in_frames: wait_frames + lead_frames,
                slowness_frames: self.experience.slowness_frames,
            };
            prospect.best(body).map(|(hole, risk)| {
                self.experience.risk_taken = risk;
                hole
            })
        };
        self.next_key = choice.map(|hole| (hole, body.now + wait_frames));
    }
}

/// What a mole has learnt of this round's Pom, from being hit more or less than he expected.
#[derive(Default)]
struct Experience {
    slowness_frames: f32,
    /// The chance of a hit that he saw in his latest choice.
    risk_taken: f32,
    /// His appearances and the hits on him, when he last looked.
    counts: Option<(i32, i32)>,
}

impl Experience {
    fn update(&mut self, state: &State, slot: Slot) {
        let now = (
            state.player(slot).tally.appearances,
            state.record(slot).times_hit,
        );
        let before = self.counts.replace(now).unwrap_or(now);
        let expected = now.0.saturating_sub(before.0) as f32 * self.risk_taken;
        let surprise = expected - now.1.saturating_sub(before.1) as f32;
        let (step, most) = LESSON_FRAMES;
        self.slowness_frames = (self.slowness_frames + step * surprise).clamp(-most, most);
    }
}

/// Pom strikes where the treats are.
fn hole_to_trap(body: &mut Body, state: &State, slot: Slot) -> Hole {
    let unmarked = Hole::ALL.into_iter();
    let unmarked = unmarked.filter(|&hole| !state.marks(slot).contains(hole));
    let baited = unmarked.filter_map(|hole| Some((hole, state.spot(hole).treat()?)));
    let richest = baited.max_by_key(|&(_, treat)| treat);
    richest.map_or_else(|| any_hole(body), |(hole, _)| hole)
}

/// The board as a mole expects it to be when he comes up.
struct Prospect<'a> {
    tuning: &'a Tuning,
    state: &'a State,
    slot: Slot,
    in_frames: i32,
    slowness_frames: f32,
}

impl Prospect<'_> {
    /// The hole to go to, if any is worth it, and the risk there.
    fn best(&self, body: &mut Body) -> Option<(Hole, f32)> {
        // He would rather choose a poor hole than be pushed up in his last one.
        let pin = self.state.pin(self.slot);
        let hidden_frames = pin.frames.saturating_add(2 * self.in_frames);
        let must_move = pin.up_in().is_none() && hidden_frames > self.tuning.pace().hide_frames;
        let mut best = (None, if must_move { f32::MIN } else { 0.0 });
        for hole in Hole::ALL.into_iter().filter(|&hole| self.is_open(hole)) {
            let (prize, frames) = self.prize(hole);
            let risk = self.risk(hole, frames);
            let loss = self.tuning.party_hit_points as f32 / self.state.moles().len() as f32;
            // The more rivals, the less he goes for the obvious, as they will too.
            let fancy = body.judged().powf((self.state.moles().len() as f32).sqrt());
            let worth = prize * fancy * (1.0 - risk * body.skill.caution)
                - loss * risk * body.skill.caution * 0.5;
            if worth > best.1 {
                best = (Some((hole, risk)), worth);
            }
        }
        best.0
    }

    fn is_open(&self, hole: Hole) -> bool {
        let is_taken = self.state.mole_in(hole).is_some();
        let tide = self.state.tide().filter(|tide| tide.row.contains(hole));
        let is_wet = tide.is_some_and(|tide| match tide.is_in {
            true => tide.frames_left > self.in_frames,
            false => tide.frames_left < self.in_frames + self.tuning.large_frames,
        });
        !is_taken && !is_wet
    }

    /// Where the treat is now that will be on `hole`.
    fn source(&self, hole: Hole) -> Hole {
        let is_belt = self.state.board() == Some(Board::Factory);
        let moves = is_belt && self.state.belt_frames() <= self.in_frames;
        let mut before = Hole::ALL.into_iter();
        (before.find(|it| moves && it.next_on_belt() == hole)).unwrap_or(hole)
    }

    /// What there is to gain at a hole, and for how long he would be up there.
    fn prize(&self, hole: Hole) -> (f32, i32) {
        let (tuning, state) = (self.tuning, self.state);
        let spot = state.spot(self.source(hole));
        let early_frames = spot.coming_frames.saturating_sub(self.in_frames).max(0);
        let bare_frames = tuning.commitment_frames(state.pom(), None);
        let lasts = spot.coming_frames.saturating_add(spot.frames_left) > self.in_frames;
        let treat = (spot.treat()).filter(|_| lasts && early_frames < bare_frames);
        let mut points = treat.map_or(0, |treat| tuning.treat_points(treat)) as f32;
        if state.mystery_box.hole.get() == Some(hole) && state.player(self.slot).hand.is_free() {
            points += BOX_POINTS;
        }
        let frames = tuning.commitment_frames(state.pom(), treat);
        (points, frames + treat.map_or(0, |_| early_frames))
    }

    /// The chance of being hit in an appearance of so many frames.
    fn risk(&self, hole: Hole, frames: i32) -> f32 {
        let (state, mallet) = (self.state, &self.state.mallet);
        let is_sheltered = state.has_hat(self.slot)
            || state.traps(self.slot).contains(hole)
            || state.runs(self.slot, Power::Block) && state.lids().contains(hole);
        let reach_frames = match spacings(mallet.target, hole.centre()) {
            ..0.5 => 0.0,
            distance => POM_REACH_FRAMES.0 + POM_REACH_FRAMES.1 * (distance - 1.0),
        };
        let busy_frames = mallet.recovery_frames.saturating_sub(self.in_frames) as f32;
        let wind_up_frames = self.tuning.wind_up_frames as f32;
        let chase_frames = POM_REACTION_FRAMES + reach_frames + self.slowness_frames;
        let blow_frames = chase_frames.max(busy_frames) + wind_up_frames;
        let cover_frames = if is_sheltered { 25.0 } else { 0.0 };
        let margin = (blow_frames + cover_frames - frames as f32) / DOUBT_FRAMES;
        // With rivals about, Pom may well be after one of them.
        let attention = 2.0 / (1.0 + state.moles().len() as f32);
        attention / (1.0 + margin.exp())
    }
}
