//! Pom's aim and swing (M7, M8, M30), and what a blow comes to (M9, M15, M17 to M20, M31, M34).

use super::step::{Step, count_down, count_up};
use super::{Controls, Event, Hole, Phase, Power, Verdict};
use crate::sim::Slot;

impl Step<'_> {
    pub fn aim(&mut self, pom: Controls) {
        let key = self.tuning.is_party().then(|| self.keep_swing(pom));
        let pointer = key.flatten().map(Hole::centre).or(pom.pointer);
        self.state.mallet.follow(self.tuning, pointer);
    }

    /// M30. In a party a hole's key both aims and swings, and a swing that is asked for a little
    /// early is kept. Gives the hole that a key aims at.
    fn keep_swing(&mut self, pom: Controls) -> Option<Hole> {
        let is_playing = self.state.phase() == Phase::Play;
        let (mallet, field) = (&self.state.mallet, &mut self.state.party.field);
        if mallet.wind_up_frames > 0 {
            return field.gavel_key.get();
        }
        if is_playing && mallet.recovery_frames <= self.tuning.party_key_buffer_frames {
            if let Some(hole) = pom.hole {
                field.gavel_key = hole.into();
            }
            if pom.swing || pom.hole.is_some() {
                field.is_swing_kept = true.into();
            }
        }
        field.gavel_key.get().or(pom.hole)
    }

    pub fn swing(&mut self, clicked: bool) {
        let blocked = self.state.is_running(Power::Block) && !self.tuning.is_party();
        let (mallet, field) = (&mut self.state.mallet, &mut self.state.party.field);
        let wanted = clicked || field.is_swing_kept.get();
        if mallet.wind_up_frames > 0 {
            if count_down(&mut mallet.wind_up_frames) {
                field.gavel_key.take();
                self.land_blow();
            }
        } else if count_down(&mut mallet.recovery_frames) && wanted && !blocked {
            mallet.wind_up_frames = self.tuning.wind_up_frames;
            field.is_swing_kept = false.into();
            self.events.push(Event::Swung);
        }
    }

    fn land_blow(&mut self) {
        let (pom, at) = (self.state.pom(), self.state.mallet.position);
        let hole = at.hole_within(self.tuning.reach(pom));
        let mole = hole.and_then(|hole| self.state.mole_in(hole));
        let verdict = self.judge(hole, mole);
        self.events.push(Event::Thud(at));
        self.events.push(Event::Blow {
            hole,
            at,
            verdict,
            mole,
        });
        let recovery_frames = self.tuning.recovery_after(verdict);
        self.state.mallet.recovery_frames = recovery_frames;
        self.state.party.recovery_total_frames = recovery_frames;

        let pace = self.tuning.pace();
        match (verdict, hole, mole) {
            (Verdict::Hit, _, Some(mole)) => self.hit(mole, pace.hit_points),
            (Verdict::UpgradedHit, _, Some(mole)) => self.hit(mole, pace.upgrade_points),
            (Verdict::Hat, _, Some(mole)) => self.knock_hat_off(mole),
            (Verdict::Miss, ..) => self.miss(),
            (Verdict::Trapped { .. } | Verdict::Disarmed { .. }, Some(hole), _) => {
                self.spend_traps(hole, verdict);
            }
            (Verdict::Slammed { .. }, ..) => self.slam(mole),
            (Verdict::Blocked, Some(hole), _) if self.tuning.is_party() => {
                self.smash_lid(pom, hole);
            }
            _ => {}
        }
        if let Some(hole) = hole.filter(|_| verdict != Verdict::Blocked) {
            self.take_box_at(pom, hole);
        }
    }

    fn judge(&self, struck: Option<Hole>, mole: Option<Slot>) -> Verdict {
        let (state, occupied) = (&*self.state, mole.is_some());
        if state.is_running(Power::Slam) {
            return struck.map_or(Verdict::Wide, |_| Verdict::Slammed { occupied });
        }
        let is_blocked = match self.tuning.is_party() {
            true => struck.is_some_and(|hole| state.lids().contains(hole)),
            false => state.is_running(Power::Block),
        };
        let is_trapped = |hole| state.moles().any(|owner| state.traps(owner).contains(hole));
        let is_upgraded = state.is_running(Power::Upgrade);
        match (struck, mole) {
            _ if is_blocked => Verdict::Blocked,
            (Some(hole), _) if is_trapped(hole) && is_upgraded => Verdict::Disarmed { occupied },
            (Some(hole), _) if is_trapped(hole) => Verdict::Trapped { occupied },
            (_, Some(mole)) if state.has_hat(mole) => Verdict::Hat,
            (_, Some(_)) if is_upgraded => Verdict::UpgradedHit,
            (_, Some(_)) => Verdict::Hit,
            (Some(hole), None) if self.takes_box_by_touch(state.pom(), hole) => Verdict::Fetched,
            (_, None) => Verdict::Miss,
        }
    }

    fn hit(&mut self, mole: Slot, points: i32) {
        self.knock_down(mole, self.tuning.pace().daze_frames);
        if self.tuning.is_party() {
            let (pom, percent) = (self.state.pom(), self.tuning.lag_hit_percent);
            let points = self.with_points_lost_to_lag(pom, mole, self.in_frenzy(points), percent);
            self.award(pom, points);
        } else {
            self.pay_pom(mole, points);
        }
    }

    fn miss(&mut self) {
        count_up(&mut self.state.player_mut(self.state.pom()).tally.misses);
        if !self.tuning.is_party() {
            for mole in self.state.moles() {
                self.pay_pom(mole, -self.tuning.miss_points);
            }
        }
    }

    fn slam(&mut self, mole: Option<Slot>) {
        match mole {
            Some(mole) if self.tuning.is_party() => {
                return self.hit(mole, self.tuning.party_hit_points);
            }
            Some(mole) => self.knock_down(mole, 0),
            None => {}
        }
        self.award(self.state.pom(), self.tuning.slam_points);
    }

    /// Every mole's trap in the hole goes off, and unless it is disarmed pays him.
    fn spend_traps(&mut self, hole: Hole, verdict: Verdict) {
        for owner in self.state.moles() {
            if !self.state.traps(owner).contains(hole) {
                continue;
            }
            self.state.traps_mut(owner).remove(hole);
            let Verdict::Trapped { occupied } = verdict else {
                continue;
            };
            count_up(&mut self.state.player_mut(owner).tally.traps_sprung);
            if self.tuning.is_party() {
                self.events.push(Event::TrapSprung(owner, hole));
                self.award(owner, self.tuning.party_trap_points);
            } else if occupied {
                self.pay_pom(owner, -self.tuning.occupied_trap_points);
            } else {
                self.pay_pom(owner, -self.tuning.trap_points);
            }
        }
    }

    /// Moves points from a duel's mole to Pom, or back if they are negative.
    fn pay_pom(&mut self, mole: Slot, points: i32) {
        self.award(self.state.pom(), points);
        self.award(mole, -points);
    }
}
