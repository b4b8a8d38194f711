//! Using power-ups, and how their effects run and end (M12, M14, M17, M19, M21, M34).

use super::step::{Pressed, Step, count_down, count_up};
use super::{Event, Hole, Holes, Power, Tuning};
use crate::sim::Slot;

impl Power {
    /// How long the effect runs. Trap's is the time to mark holes.
    pub fn effect_frames(self, tuning: &Tuning) -> i32 {
        match self {
            Self::Trap => tuning.marking_frames,
            Self::Block => tuning.block_frames,
            Self::Slam => tuning.slam_frames,
            Self::Upgrade => tuning.pace().upgrade_frames,
            Self::ExtraTime => 0,
        }
    }
}

impl Step<'_> {
    pub fn age_effects(&mut self) {
        for slot in self.state.pom_then_moles() {
            let hand = &mut self.state.player_mut(slot).hand;
            count_down(&mut hand.cooldown_frames);
            let Some(power) = hand.running.get() else {
                continue;
            };
            let over = count_down(&mut hand.effect_frames);
            let run_frames = self.tuning.block_frames - hand.effect_frames;
            if power == Power::Block
                && !self.tuning.is_party()
                && run_frames % self.tuning.block_point_frames == 0
            {
                self.award(slot, 1);
            }
            if over {
                self.finish_effect(slot);
            }
        }
    }

    /// Pom goes first, so Slam wins a tie (M19).
    pub fn press_power_buttons(&mut self, pressed: &Pressed) {
        for slot in self.state.pom_then_moles() {
            if !pressed[slot.index()].power {
                continue;
            }
            if self.state.runs(slot, Power::Trap) {
                self.finish_effect(slot);
            } else {
                self.use_held(slot);
            }
        }
        // A hand that was just used is not free, so one press never both uses and takes.
        if !self.tuning.is_party() {
            self.reach_for_box(pressed);
        }
    }

    fn use_held(&mut self, slot: Slot) {
        let Some(power) = self.state.player(slot).hand.held.get() else {
            return;
        };
        if matches!(power, Power::Trap | Power::Block) && self.state.is_running(Power::Slam) {
            self.events.push(Event::Refused(slot, power));
            return;
        }
        let hand = &mut self.state.player_mut(slot).hand;
        hand.held.take();
        hand.running = power.into();
        hand.effect_frames = power.effect_frames(self.tuning);
        self.events.push(Event::Used(slot, power));

        match power {
            Power::Block if self.tuning.is_party() => self.state.party.field.lids = Holes::ALL,
            Power::Trap | Power::Block => {
                self.duck(slot);
                self.forget_key(slot);
            }
            Power::Slam => self.overrule_moles(),
            Power::Upgrade => {}
            Power::ExtraTime => {
                let clock = &mut self.state.clock_frames;
                *clock = clock.saturating_add(self.tuning.pace().extra_time_frames);
                count_up(&mut self.state.extra_times);
                self.start_cooldown(slot);
            }
        }
    }

    fn overrule_moles(&mut self) {
        let mut had_traps = false;
        for mole in self.state.moles() {
            if let Some(power) = self.state.player(mole).hand.running.get() {
                self.events.push(Event::Overruled(mole, power));
                self.start_cooldown(mole);
            }
            *self.state.marks_mut(mole) = Holes::NONE;
            had_traps |= std::mem::take(self.state.traps_mut(mole)) != Holes::NONE;
        }
        if had_traps {
            self.events.push(Event::TrapsCleared);
        }
    }

    pub fn mark(&mut self, slot: Slot, hole: Hole) {
        let marks = self.state.marks_mut(slot);
        if marks.count() < self.tuning.max_traps && !marks.contains(hole) {
            marks.insert(hole);
            self.events.push(Event::Marked { slot, hole });
        }
    }

    pub fn smash_lid(&mut self, slot: Slot, hole: Hole) {
        self.state.party.field.lids.remove(hole);
        self.events.push(Event::LidSmashed(slot, hole));
    }

    fn finish_effect(&mut self, slot: Slot) {
        if self.state.runs(slot, Power::Trap) {
            if self.state.marks(slot) == Holes::NONE {
                self.mark(slot, self.state.pin(slot).last_hole());
            }
            *self.state.traps_mut(slot) = std::mem::take(self.state.marks_mut(slot));
        }
        self.start_cooldown(slot);
    }

    fn start_cooldown(&mut self, slot: Slot) {
        let hand = &mut self.state.player_mut(slot).hand;
        hand.effect_frames = 0;
        hand.cooldown_frames = self.tuning.cooldown_frames;
        if let Some(power) = hand.running.take() {
            self.events.push(Event::Ended(slot, power));
        }
        if !self.state.is_running(Power::Block) {
            self.state.party.field.lids = Holes::NONE;
        }
    }
}
