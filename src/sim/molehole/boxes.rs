//! Mystery boxes: when they come (M10), who gets one (M11, M34) and what it holds (M13).

use super::step::{Pressed, Step, count_down, count_up};
use super::treats::shuffled;
use super::{Event, Hole, Power, Role};
use crate::sim::Slot;

impl Step<'_> {
    pub fn schedule_box(&mut self) {
        let pace = self.tuning.pace();
        let (min, max) = (pace.box_gap_min_frames, pace.box_gap_max_frames);
        self.state.mystery_box.next_in_frames = self.state.rng.between(min, max);
    }

    pub fn age_box(&mut self) {
        let mystery_box = &mut self.state.mystery_box;
        if count_down(&mut mystery_box.frames_left)
            && let Some(hole) = mystery_box.hole.take()
        {
            self.events.push(Event::BoxVanished(hole));
        }
        if count_down(&mut mystery_box.next_in_frames) && mystery_box.hole.get().is_none() {
            self.place_box();
        }
    }

    fn place_box(&mut self) {
        let Some(hole) = self.draw_box_hole() else {
            return;
        };
        let mystery_box = &mut self.state.mystery_box;
        mystery_box.hole = hole.into();
        mystery_box.last_hole = hole.into();
        mystery_box.frames_left = self.tuning.box_frames;
        self.schedule_box();
        self.events.push(Event::BoxAppeared(hole));
    }

    /// Any hole but the last box's. In a party it must also be empty.
    fn draw_box_hole(&mut self) -> Option<Hole> {
        let (rng, last) = (&mut self.state.rng, self.state.mystery_box.last_hole.get());
        if self.tuning.is_party() {
            return shuffled(rng).into_iter().find(|&hole| {
                Some(hole) != last && self.is_bare(hole) && self.state.mole_in(hole).is_none()
            });
        }
        let count = Hole::ALL.len() as u32;
        let index = match last {
            Some(last) => (last.index() as u32 + 1 + rng.below(count - 1)) % count,
            None => rng.below(count),
        };
        Some(Hole::ALL[index as usize])
    }

    /// M11. Gives a duel's box to a player who pressed for it and can have it.
    pub fn reach_for_box(&mut self, pressed: &Pressed) {
        let state = &mut *self.state;
        let Some(hole) = state.mystery_box.hole.get() else {
            return;
        };
        let reaches =
            |&slot: &Slot| pressed[slot.index()].power && state.player(slot).hand.is_free();
        let mole = state.mole_in(hole).filter(reaches);
        // Pom's click counts where he points, not where the mallet has got to: there is no
        // wind-up here in which it could catch up.
        let aimed_at = (state.mallet.target).hole_within(self.tuning.reach(state.pom()));
        let pom = (aimed_at == Some(hole))
            .then(|| state.pom())
            .filter(reaches);
        let taker = match (mole, pom) {
            (None, None) => return,
            (Some(slot), None) | (None, Some(slot)) => slot,
            (Some(mole), Some(pom)) => {
                self.events.push(Event::CoinTossed);
                [mole, pom][state.rng.below(2) as usize]
            }
        };
        self.take_box(taker, hole);
    }

    /// M34. Whether a pop or a blow of this slot's at `hole` would take the box.
    pub fn takes_box_by_touch(&self, slot: Slot, hole: Hole) -> bool {
        self.tuning.is_party()
            && self.state.mystery_box.hole.get() == Some(hole)
            && self.state.player(slot).hand.is_free()
    }

    pub fn take_box_at(&mut self, slot: Slot, hole: Hole) {
        if self.takes_box_by_touch(slot, hole) {
            self.take_box(slot, hole);
        }
    }

    fn take_box(&mut self, slot: Slot, hole: Hole) {
        let power = self.draw(slot);
        self.state.mystery_box.hole.take();
        self.state.mystery_box.frames_left = 0;
        self.state.last_drawn = power.into();
        let player = self.state.player_mut(slot);
        player.hand.held = power.into();
        player.hand.last_drawn = power.into();
        count_up(&mut player.tally.boxes);
        self.events.push(Event::BoxTaken { slot, hole, power });
    }

    fn draw(&mut self, slot: Slot) -> Power {
        if self.may_draw_extra_time(slot) && self.state.rng.chance(self.tuning.extra_time_percent) {
            return Power::ExtraTime;
        }
        let kinds = match self.state.role(slot) {
            Role::Pin => [Power::Trap, Power::Block],
            Role::Pom => [Power::Slam, Power::Upgrade],
        };
        let last = self.state.player(slot).hand.last_drawn.get();
        let rng = &mut self.state.rng;
        match kinds.iter().position(|&kind| Some(kind) == last) {
            Some(last) if rng.chance(self.tuning.repeat_percent) => kinds[last],
            Some(last) => kinds[1 - last],
            None => kinds[rng.below(2) as usize],
        }
    }

    /// Not twice running, for the board or for this player, and not beyond its limit (M21).
    fn may_draw_extra_time(&self, slot: Slot) -> bool {
        let (state, extra_time) = (&*self.state, Power::ExtraTime.into());
        let hands = state.slots().map(|slot| state.player(slot).hand.held);
        let copies = hands.filter(|&held| held == extra_time).count() as i32;
        state.last_drawn != extra_time
            && state.player(slot).hand.last_drawn != extra_time
            && state.extra_times.saturating_add(copies) < self.tuning.max_extra_times
    }
}
