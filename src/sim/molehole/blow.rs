//! Pom's swing (M8), and what its blow comes to under each power-up (M9, M15, M17, M18, M20).

use super::step::{Step, count_down, count_up};
use super::{Event, Hole, Power, Role, State, Verdict};

impl Step<'_> {
    pub fn swing(&mut self, clicked: bool) {
        let blocked = self.state.is_running(Power::Block);
        let mallet = &mut self.state.mallet;
        if mallet.wind_up_frames > 0 {
            if count_down(&mut mallet.wind_up_frames) {
                mallet.recovery_frames = self.tuning.recovery_frames;
                self.land_blow();
            }
        } else if count_down(&mut mallet.recovery_frames) && clicked && !blocked {
            mallet.wind_up_frames = self.tuning.wind_up_frames;
            self.events.push(Event::Swung);
        }
    }

    fn land_blow(&mut self) {
        let tuning = self.tuning;
        let at = self.state.mallet.position;
        let hole = at.hole_within(tuning.reach_percent);
        let verdict = judge(self.state, hole);
        self.events.push(Event::Thud(at));
        self.events.push(Event::Blow { hole, at, verdict });

        match verdict {
            Verdict::Hit => self.hit(tuning.hit_points),
            Verdict::UpgradedHit => self.hit(tuning.upgrade_points),
            Verdict::Miss => {
                count_up(&mut self.state.player_mut(Role::Pom).tally.misses);
                self.pay_pom(-tuning.miss_points);
            }
            Verdict::Trapped { occupied } => {
                count_up(&mut self.state.player_mut(Role::Pin).tally.traps_sprung);
                self.pay_pom(match occupied {
                    true => -tuning.occupied_trap_points,
                    false => -tuning.trap_points,
                });
            }
            Verdict::Slammed { occupied } => {
                if occupied {
                    self.knock_down(0);
                }
                self.award(Role::Pom, tuning.slam_points);
            }
            Verdict::Disarmed { .. } | Verdict::Wide | Verdict::Blocked => {}
        }
        if let (Verdict::Trapped { .. } | Verdict::Disarmed { .. }, Some(hole)) = (verdict, hole) {
            self.state.traps.remove(hole);
        }
    }

    fn hit(&mut self, points: i32) {
        self.knock_down(self.tuning.daze_frames);
        self.pay_pom(points);
    }

    /// Moves points from Pin to Pom, or back if they are negative.
    fn pay_pom(&mut self, points: i32) {
        self.award(Role::Pom, points);
        self.award(Role::Pin, -points);
    }
}

fn judge(state: &State, struck: Option<Hole>) -> Verdict {
    let occupied = struck.is_some() && struck == state.pin.up_in();
    let trapped = struck.is_some_and(|hole| state.traps.contains(hole));
    if state.is_running(Power::Slam) {
        return struck.map_or(Verdict::Wide, |_| Verdict::Slammed { occupied });
    }
    if state.is_running(Power::Block) {
        return Verdict::Blocked;
    }
    match (trapped, occupied, state.is_running(Power::Upgrade)) {
        (true, _, true) => Verdict::Disarmed { occupied },
        (true, _, false) => Verdict::Trapped { occupied },
        (false, true, true) => Verdict::UpgradedHit,
        (false, true, false) => Verdict::Hit,
        (false, false, _) => Verdict::Miss,
    }
}
