//! Mystery boxes: when they come (M10), who gets one (M11) and what it holds (M13).

use super::step::{Step, count_down, count_up};
use super::{Event, Hole, Power, Role};

impl Step<'_> {
    pub fn schedule_box(&mut self) {
        let (min, max) = (
            self.tuning.box_gap_min_frames,
            self.tuning.box_gap_max_frames,
        );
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
        let (rng, mystery_box) = (&mut self.state.rng, &mut self.state.mystery_box);
        let count = Hole::ALL.len() as u32;
        let index = match mystery_box.last_hole.get() {
            Some(last) => (last.index() as u32 + 1 + rng.below(count - 1)) % count,
            None => rng.below(count),
        };
        let hole = Hole::ALL[index as usize];
        mystery_box.hole = hole.into();
        mystery_box.last_hole = hole.into();
        mystery_box.frames_left = self.tuning.box_frames;
        self.schedule_box();
        self.events.push(Event::BoxAppeared(hole));
    }

    /// Gives the box to a player who pressed for it and can have it.
    pub fn reach_for_box(&mut self, pin_pressed: bool, pom_pressed: bool) {
        let state = &mut *self.state;
        let Some(hole) = state.mystery_box.hole.get() else {
            return;
        };
        let pin_reaches = pin_pressed
            && state.player(Role::Pin).hand.is_free()
            && state.pin.up_in() == Some(hole);
        // Pom's click counts where he points, not where the mallet has got to: there is no
        // wind-up here in which it could catch up.
        let pom_reaches = pom_pressed
            && state.player(Role::Pom).hand.is_free()
            && state.mallet.target.hole_within(self.tuning.reach_percent) == Some(hole);
        let role = match (pin_reaches, pom_reaches) {
            (false, false) => return,
            (true, false) => Role::Pin,
            (false, true) => Role::Pom,
            (true, true) => {
                self.events.push(Event::CoinTossed);
                [Role::Pin, Role::Pom][state.rng.below(2) as usize]
            }
        };
        self.take_box(role, hole);
    }

    fn take_box(&mut self, role: Role, hole: Hole) {
        let power = self.draw(role);
        self.state.mystery_box.hole.take();
        self.state.mystery_box.frames_left = 0;
        self.state.last_drawn = power.into();
        let player = self.state.player_mut(role);
        player.hand.held = power.into();
        player.hand.last_drawn = power.into();
        count_up(&mut player.tally.boxes);
        let seat = self.state.seat(role);
        self.events.push(Event::BoxTaken { seat, hole, power });
    }

    fn draw(&mut self, role: Role) -> Power {
        if self.may_draw_extra_time(role) && self.state.rng.chance(self.tuning.extra_time_percent) {
            return Power::ExtraTime;
        }
        let kinds = match role {
            Role::Pin => [Power::Trap, Power::Block],
            Role::Pom => [Power::Slam, Power::Upgrade],
        };
        let last = self.state.player(role).hand.last_drawn.get();
        let rng = &mut self.state.rng;
        match kinds.iter().position(|&kind| Some(kind) == last) {
            Some(last) if rng.chance(self.tuning.repeat_percent) => kinds[last],
            Some(last) => kinds[1 - last],
            None => kinds[rng.below(2) as usize],
        }
    }

    /// Not twice running, for the board or for this player, and not beyond its limit (M21).
    fn may_draw_extra_time(&self, role: Role) -> bool {
        let (state, extra_time) = (&*self.state, Power::ExtraTime.into());
        let hands = state.players.iter().map(|player| player.hand.held);
        let copies = hands.filter(|&held| held == extra_time).count() as i32;
        state.last_drawn != extra_time
            && state.player(role).hand.last_drawn != extra_time
            && state.extra_times.saturating_add(copies) < self.tuning.max_extra_times
    }
}
