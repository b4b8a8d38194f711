//! A party's treats: when they come, and how they are eaten (M31, M33).

use super::step::{Step, count_down, count_up};
use super::{Event, Hole, Spot, Treat};
use crate::sim::{Rng, Slot};

impl Step<'_> {
    pub fn age_treats(&mut self) {
        let field = &mut self.state.party.field;
        if self.state.clock_frames <= self.tuning.frenzy_frames && !field.is_frenzy.get() {
            field.is_frenzy = true.into();
            self.events.push(Event::Frenzy);
        }
        for (hole, spot) in Hole::ALL.into_iter().zip(&mut field.spots) {
            if let Some(treat) = spot.coming() {
                if count_down(&mut spot.coming_frames) {
                    self.events.push(Event::TreatLanded(hole, treat));
                }
            } else if spot.lying().is_some() && count_down(&mut spot.frames_left) {
                *spot = Spot::default();
                self.events.push(Event::TreatVanished(hole));
            }
        }
        if count_down(&mut field.next_treat_frames) && self.is_short_of_treats() {
            self.draw_treat();
        }
    }

    fn is_short_of_treats(&self) -> bool {
        let state = &*self.state;
        let on_holes = Hole::ALL.map(|hole| state.spot(hole).treat());
        let in_paws = state.moles().map(|mole| state.eating(mole));
        let count = on_holes.into_iter().chain(in_paws).flatten().count();
        let more = i32::from(state.is_frenzy()) * self.tuning.frenzy_treats;
        (count as i32) < self.tuning.treats() + more
    }

    fn draw_treat(&mut self) {
        let (tuning, party) = (self.tuning, &mut self.state.party);
        party.field.next_treat_frames = tuning.treat_gap_frames;
        let treat = match party.rng.between(0, 99) {
            roll if roll < tuning.large_percent => Treat::Large,
            roll if roll < tuning.large_percent + tuning.medium_percent => Treat::Medium,
            _ => Treat::Small,
        };
        let holes = shuffled(&mut party.rng);
        if let Some(hole) = holes.into_iter().find(|&hole| self.is_bare(hole)) {
            self.announce_treat(hole, treat, tuning.treat_coming_frames);
        }
    }

    /// Whether a hole has no treat and no box, and no wave is coming for it.
    pub fn is_bare(&self, hole: Hole) -> bool {
        let state = &*self.state;
        let eaten = state.mole_in(hole).and_then(|mole| state.eating(mole));
        state.spot(hole).treat().or(eaten).is_none()
            && state.mystery_box.hole.get() != Some(hole)
            && !state.party.field.tide_row.contains(hole)
    }

    pub fn announce_treat(&mut self, hole: Hole, treat: Treat, coming_frames: i32) {
        *self.state.spot_mut(hole) = Spot {
            treat: treat.into(),
            coming_frames,
            frames_left: self.tuning.treat_frames,
        };
        self.events.push(Event::TreatComing(hole));
    }

    /// A mole who is up starts on the treat that lies there, even if he came before it.
    pub fn take_treat(&mut self, mole: Slot) {
        if let Some(hole) = self.state.pin(mole).up_in()
            && self.state.eating(mole).is_none()
            && self.state.spot(hole).lying().is_some()
        {
            self.state.extras_mut(mole).paws = std::mem::take(self.state.spot_mut(hole));
            self.commit(mole);
        }
    }

    pub fn eat(&mut self, mole: Slot) {
        let Some(treat) = std::mem::take(&mut self.state.extras_mut(mole).paws).treat() else {
            return;
        };
        count_up(&mut self.state.extras_mut(mole).record.treats);
        let points = self.in_frenzy(self.tuning.treat_points(treat));
        let percent = self.tuning.lag_treat_percent;
        let points = self.with_points_lost_to_lag(mole, mole, points, percent);
        self.events.push(Event::Ate {
            slot: mole,
            hole: self.state.pin(mole).last_hole(),
            treat,
            points,
        });
        self.award(mole, points);
    }

    /// Puts back what a mole hasn't finished. If the belt has brought another, the bigger stays.
    pub fn drop_treat(&mut self, mole: Slot) {
        let dropped = std::mem::take(&mut self.state.extras_mut(mole).paws);
        let spot = self.state.spot_mut(self.state.pin(mole).last_hole());
        if dropped.treat() > spot.treat() {
            *spot = dropped;
        }
    }

    /// What a treat or a hit of so many points is worth now (M33).
    pub fn in_frenzy(&self, points: i32) -> i32 {
        match self.state.is_frenzy() {
            true => points * self.tuning.frenzy_factor,
            false => points,
        }
    }
}

/// The holes in a random order. Taking the first that suits, rather than drawing among those that
/// do, seldom comes out differently when a rollback changes one of them.
pub(super) fn shuffled(rng: &mut Rng) -> [Hole; 9] {
    let mut holes = Hole::ALL;
    rng.shuffle(&mut holes);
    holes
}
