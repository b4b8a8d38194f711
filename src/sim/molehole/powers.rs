//! Using power-ups, and how their effects run and end (M12, M14, M17, M19, M21).

use super::step::{Step, count_down, count_up};
use super::{Event, Hole, Holes, Power, Role, Tuning};

impl Power {
    /// How long the effect runs. Trap's is the time to mark holes.
    pub fn effect_frames(self, tuning: &Tuning) -> i32 {
        match self {
            Self::Trap => tuning.marking_frames,
            Self::Block => tuning.block_frames,
            Self::Slam => tuning.slam_frames,
            Self::Upgrade => tuning.upgrade_frames,
            Self::ExtraTime => 0,
        }
    }
}

impl Step<'_> {
    pub fn age_effects(&mut self) {
        for role in [Role::Pom, Role::Pin] {
            let hand = &mut self.state.player_mut(role).hand;
            count_down(&mut hand.cooldown_frames);
            let Some(power) = hand.running.get() else {
                continue;
            };
            let over = count_down(&mut hand.effect_frames);
            let run_frames = self.tuning.block_frames - hand.effect_frames;
            if power == Power::Block && run_frames % self.tuning.block_point_frames == 0 {
                self.award(role, 1);
            }
            if over {
                self.finish_effect(role);
            }
        }
    }

    /// One button takes a box and uses what was in it. Pom goes first, so Slam wins a tie (M19).
    pub fn press_power_buttons(&mut self, pin_pressed: bool, pom_pressed: bool) {
        if pom_pressed {
            self.use_held(Role::Pom);
        }
        if pin_pressed && self.state.is_running(Power::Trap) {
            self.finish_effect(Role::Pin);
        } else if pin_pressed {
            self.use_held(Role::Pin);
        }
        // A hand that was just used is not free, so one press never does both.
        self.reach_for_box(pin_pressed, pom_pressed);
    }

    fn use_held(&mut self, role: Role) {
        let Some(power) = self.state.player(role).hand.held.get() else {
            return;
        };
        if matches!(power, Power::Trap | Power::Block) && self.state.is_running(Power::Slam) {
            self.events.push(Event::Refused(power));
            return;
        }
        let hand = &mut self.state.player_mut(role).hand;
        hand.held.take();
        hand.running = power.into();
        hand.effect_frames = power.effect_frames(self.tuning);
        self.events.push(Event::Used(self.state.seat(role), power));

        match power {
            Power::Trap | Power::Block => {
                self.duck();
                self.forget_key();
            }
            Power::Slam => self.overrule_pin(),
            Power::Upgrade => {}
            Power::ExtraTime => {
                let clock = &mut self.state.clock_frames;
                *clock = clock.saturating_add(self.tuning.extra_time_frames);
                count_up(&mut self.state.extra_times);
                self.start_cooldown(role);
            }
        }
    }

    fn overrule_pin(&mut self) {
        if let Some(power) = self.state.player(Role::Pin).hand.running.get() {
            self.events.push(Event::Overruled(power));
            self.start_cooldown(Role::Pin);
        }
        self.state.marks = Holes::NONE;
        if std::mem::take(&mut self.state.traps) != Holes::NONE {
            self.events.push(Event::TrapsCleared);
        }
    }

    pub fn mark(&mut self, hole: Hole) {
        let marks = &mut self.state.marks;
        if marks.count() < self.tuning.max_traps && !marks.contains(hole) {
            marks.insert(hole);
            let seat = self.state.seat(Role::Pin);
            self.events.push(Event::Marked { seat, hole });
        }
    }

    fn finish_effect(&mut self, role: Role) {
        if self.state.player(role).hand.running == Power::Trap.into() {
            if self.state.marks == Holes::NONE {
                self.mark(self.state.pin.last_hole());
            }
            self.state.traps = std::mem::take(&mut self.state.marks);
        }
        self.start_cooldown(role);
    }

    fn start_cooldown(&mut self, role: Role) {
        let hand = &mut self.state.player_mut(role).hand;
        hand.effect_frames = 0;
        hand.cooldown_frames = self.tuning.cooldown_frames;
        if let Some(power) = hand.running.take() {
            self.events.push(Event::Ended(self.state.seat(role), power));
        }
    }
}
