//! What a blow comes to.

use super::super::characters::Face;
use super::super::flourishes::Flourish;
use super::super::layout::Plate;
use super::Reaction;
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Verdict};

impl Reaction<'_> {
    pub(super) fn blow(
        &mut self,
        verdict: Verdict,
        hole: Option<Hole>,
        mole: Option<Slot>,
        at: Vec2,
    ) {
        let pom = self.before.pom();
        let above = at - vec2(0.0, 70.0);
        let aside = self.clear_of_gavel(at);
        match verdict {
            Verdict::Hit | Verdict::UpgradedHit | Verdict::Slammed { occupied: true } => {
                let heavy = verdict == Verdict::UpgradedHit;
                if let Some(hole) = hole {
                    self.flourishes.start(Flourish::Impact(hole));
                }
                self.effects.burst(
                    // Up and away from the top of his head, so that his face stays in sight.
                    above - vec2(0.0, 24.0),
                    Burst::stars(GOLD)
                        .aim(0.0, 3.4)
                        .count(if heavy { 10 } else { 6 })
                        .speed(820.0)
                        .life(0.45),
                );
                self.shake(if heavy { 16.0 } else { 10.0 });
                // A party's board is busy, and shows only the points there.
                if !self.frame.tuning.is_party() {
                    let word = if heavy {
                        tr!("molehole-heavy-hit")
                    } else {
                        tr!("molehole-hit")
                    };
                    self.effects.pop(word, aside, GOLD);
                }
                self.react(pom, Face::Gloat);
                if let Some(mole) = mole {
                    self.react(mole, Face::Hit);
                }
                self.play_at(Sfx::MOLE_HIT, at);
            }
            Verdict::Slammed { occupied: false } => {
                self.effects.burst(at, Burst::sparks(GOLD));
                self.shake(7.0);
                self.react(pom, Face::Gloat);
                self.play_at(Sfx::SCORE_UP, at);
            }
            Verdict::Miss => {
                self.effects.pop(tr!("molehole-miss"), aside, PINK);
                self.react(pom, Face::Sulk);
                self.duel_mole_reacts(Face::Gloat);
                self.play_at(Sfx::MOLE_MISS, at);
            }
            Verdict::Trapped { .. } => {
                self.flourishes.start(Flourish::Blast(at - vec2(0.0, 30.0)));
                self.effects.burst(at, Burst::sparks(ORANGE).count(22));
                self.shake(20.0);
                self.effects
                    .pop(tr!("molehole-trapped"), above - vec2(0.0, 50.0), CREAM);
                self.react(pom, Face::Hit);
                self.duel_mole_reacts(Face::Gloat);
                self.play_at(Sfx::MOLE_EXPLOSION, at);
            }
            Verdict::Disarmed { .. } => {
                self.effects.burst(at, Burst::sparks(GREEN));
                self.effects.pop(tr!("molehole-disarmed"), above, GREEN);
                self.sound
                    .play(Sfx::MOLE_EXPLOSION.at_x(at.x).pitch(12.0).gain(0.4));
            }
            // The lid that it smashes has an event of its own.
            Verdict::Blocked if self.frame.tuning.is_party() => {}
            Verdict::Blocked => {
                self.effects.burst(at, Burst::sparks(SKY));
                self.effects.pop(tr!("molehole-blocked"), above, SKY);
                self.react(pom, Face::Sulk);
            }
            Verdict::Hat => {
                if let Some(hole) = hole {
                    self.flourishes.start(Flourish::HardHat(hole));
                }
                self.effects.burst(above, Burst::sparks(GOLD));
                self.effects.pop(tr!("molehole-saved"), aside, CREAM);
                self.react(pom, Face::Sulk);
                self.play_at(Sfx::MOLE_HAT_OFF, at);
            }
            Verdict::Wide | Verdict::Fetched => {}
        }
    }

    /// Where a blow's word goes: to the left, since the gavel comes from the right.
    pub(super) fn clear_of_gavel(&self, blow: Vec2) -> Vec2 {
        // In a party, further would be over another mole or a plate.
        blow - if self.frame.tuning.is_party() {
            vec2(62.0, 70.0)
        } else {
            vec2(128.0, 56.0)
        }
    }

    pub(super) fn hat_is_back(&mut self, slot: Slot) {
        let plate = Plate::of(self.frame, slot);
        let head = plate.feet - Vec2::Y * 400.0 * plate.figure_scale;
        self.effects.burst(head, Burst::sparks(GOLD));
        self.play_at(Sfx::MOLE_HAT_BACK, head);
    }
}
