//! Pin's moves (M4 to M6), his points for dodging (M9), and how lag stretches both (M22).

use super::step::{Step, count_down, count_up};
use super::{Event, Hole, Power, Role};

impl Step<'_> {
    pub fn move_pin(&mut self, key: Option<Hole>) {
        count_down(&mut self.state.pin.daze_frames);
        if self.state.is_running(Power::Trap) {
            if let Some(hole) = key {
                self.mark(hole);
            }
            return;
        }
        if self.state.is_running(Power::Block) {
            return;
        }

        let pin = &mut self.state.pin;
        count_up(&mut pin.frames);
        let held_frames = pin.held_frames();
        if let Some(hole) = key.filter(|&hole| pin.up_in() != Some(hole))
            && held_frames <= self.tuning.key_buffer_frames
        {
            pin.kept_key = hole.into();
            pin.kept_early_frames = held_frames;
        }

        if held_frames == 0
            && let Some(hole) = pin.kept_key.get()
        {
            let early_frames = pin.kept_early_frames;
            self.duck();
            self.surface(hole, early_frames);
        } else if pin.up.get() {
            if pin.frames >= pin.sink_frames {
                self.duck();
            }
        } else if pin.frames >= self.tuning.hide_frames {
            let hole = pin.last_hole();
            self.surface(hole, self.tuning.hide_frames);
        }
    }

    /// Brings Pin up by a move that was settled `notice_frames` ago.
    fn surface(&mut self, hole: Hole, notice_frames: i32) {
        let late_frames = self.frames_pom_loses(notice_frames);
        let commitment_frames = self.tuning.commitment_frames(self.state.seat(Role::Pom));
        self.go_underground();
        let pin = &mut self.state.pin;
        pin.hole = hole.into();
        pin.up = true.into();
        pin.daze_frames = 0;
        pin.commitment_frames = commitment_frames + late_frames;
        pin.sink_frames = self.tuning.sink_frames.max(commitment_frames) + late_frames;
        count_up(&mut self.state.player_mut(Role::Pin).tally.appearances);
        self.events.push(Event::Popped(hole));
    }

    /// M22. A key that came early has had that long to cross the link, so Pom's machine shows the
    /// move less late. Making up for the whole lag there would hand Pom the difference.
    fn frames_pom_loses(&self, notice_frames: i32) -> i32 {
        let lag_frames = self.lag_frames();
        let foreseeable_frames = (lag_frames * self.tuning.lag_foresight_percent + 50) / 100;
        lag_frames - notice_frames.clamp(0, foreseeable_frames)
    }

    fn lag_frames(&self) -> i32 {
        self.state.lag.frames.clamp(0, self.tuning.max_lag_frames)
    }

    /// Ends an appearance in which Pin wasn't hit, if he is up.
    pub fn duck(&mut self) {
        let Some(hole) = self.state.pin.up_in() else {
            return;
        };
        self.go_underground();
        self.events.push(Event::Sank(hole));
        if self.state.is_running(Power::Slam) {
            return;
        }
        count_up(&mut self.state.pin.streak);
        let streak = self.state.pin.streak;
        let best = &mut self.state.player_mut(Role::Pin).tally.best_streak;
        *best = streak.max(*best);
        if streak % self.tuning.dodges_per_point == 0 {
            self.events.push(Event::Dodged(hole));
            let points = 1 + self.dodge_points_lost_to_lag();
            self.award(Role::Pin, points);
        }
    }

    /// M22. Longer commitments mean fewer appearances, so each point earns a part of another.
    fn dodge_points_lost_to_lag(&mut self) -> i32 {
        let earned = self.lag_frames() * self.tuning.lag_dodge_percent;
        let price = 100 * self.tuning.commitment_frames(self.state.seat(Role::Pom));
        let credit = self.state.lag.dodge_credit.clamp(0, price) + earned;
        self.state.lag.dodge_credit = credit % price;
        credit / price
    }

    /// Ends an appearance with a hit.
    pub fn knock_down(&mut self, daze_frames: i32) {
        self.go_underground();
        self.state.pin.streak = 0;
        self.state.pin.daze_frames = daze_frames;
        count_up(&mut self.state.player_mut(Role::Pom).tally.hits);
    }

    fn go_underground(&mut self) {
        self.state.pin.up = false.into();
        self.state.pin.frames = 0;
        self.forget_key();
    }

    pub fn forget_key(&mut self) {
        self.state.pin.kept_key.take();
        self.state.pin.kept_early_frames = 0;
    }
}
