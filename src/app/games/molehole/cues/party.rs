//! What happens only in a party: treats, bumps, smashed lids, the frenzy and the tide.

use super::super::characters::Face;
use super::super::flourishes::Flourish;
use super::super::layout::{BOARD_CENTRE, CLOCK_CENTRE, hole_centre};
use super::super::treats::{IN_PAWS, OVER_HOLE};
use super::Reaction;
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Holes, Treat};

/// A bigger treat sounds higher, by so many semitones.
fn pitch(treat: Treat) -> f32 {
    match treat {
        Treat::Small => 0.0,
        Treat::Medium => 3.0,
        Treat::Large => 7.0,
    }
}

impl Reaction<'_> {
    pub(super) fn treat_lands(&mut self, hole: Hole, treat: Treat) {
        let at = hole_centre(hole) + OVER_HOLE;
        if treat == Treat::Large {
            self.effects.burst(at, Burst::sparks(GOLD).count(8));
        }
        self.sound
            .play(Sfx::MOLE_TREAT.at_x(at.x).pitch(pitch(treat)));
    }

    pub(super) fn treat_vanishes(&mut self, hole: Hole) {
        let puff = Burst::dust(CREAM).count(4);
        self.effects.burst(hole_centre(hole) + OVER_HOLE, puff);
    }

    pub(super) fn treat_grows(&mut self, hole: Hole, treat: Treat) {
        let at = hole_centre(hole) + OVER_HOLE;
        self.effects.ring(at, 70.0, TEAL);
        self.sound
            .play(Sfx::MOLE_ICING.at_x(at.x).pitch(pitch(treat)));
    }

    pub(super) fn eat(&mut self, slot: Slot, hole: Hole, treat: Treat) {
        let at = hole_centre(hole) + IN_PAWS;
        self.effects.burst(
            at,
            Burst::sparks(self.frame.player(slot).outfit.color).count(7),
        );
        self.react(slot, Face::Gloat);
        self.sound
            .play(Sfx::MOLE_EAT.at_x(at.x).pitch(pitch(treat)));
    }

    /// Each mole of a bump has the event, and the first speaks for all.
    pub(super) fn bump(&mut self, slot: Slot, hole: Hole) {
        self.react(slot, Face::Hit);
        if self.flourishes.start_once(Flourish::Bump(hole)) {
            let at = hole_centre(hole) - Vec2::Y * 90.0;
            self.effects.pop(tr!("molehole-bump"), at, SKY);
            self.shake(10.0);
            self.play_at(Sfx::MOLE_BUMP, at);
        }
    }

    /// Only the person whose key it was needs telling.
    pub(super) fn barred(&mut self, slot: Slot, hole: Hole) {
        if self.frame.people_here().any(|person| person == slot) {
            self.flourishes.start_once(Flourish::Barred(slot, hole));
            self.play_at(Sfx::MOLE_BARRED, hole_centre(hole));
        }
    }

    pub(super) fn smash_lid(&mut self, hole: Hole) {
        let at = hole_centre(hole);
        let shards = Burst::art("molehole/shard")
            .count(9)
            .size(34.0)
            .speed(620.0);
        self.effects.burst(at, shards.aim(0.0, 3.0));
        self.effects
            .pop(tr!("molehole-smashed"), at - Vec2::Y * 50.0, SKY);
        self.shake(12.0);
        self.play_at(Sfx::MOLE_SMASH, at);
    }

    pub(super) fn frenzy(&mut self) {
        self.effects.ring(BOARD_CENTRE, 380.0, GOLD);
        self.effects
            .burst(CLOCK_CENTRE, Burst::confetti().count(24));
        self.announce(tr!("molehole-frenzy"), GOLD);
        self.sound.play(Sfx::MOLE_FRENZY);
    }

    pub(super) fn flood(&mut self, row: Holes) {
        for hole in row.iter() {
            self.effects
                .burst(hole_centre(hole), Burst::dust(WHITE).count(5));
        }
        self.sound.play(Sfx::MOLE_WAVE);
    }

    pub(super) fn wash(&mut self, slot: Slot, hole: Hole) {
        let above = hole_centre(hole) - Vec2::Y * 60.0;
        self.effects.pop(tr!("molehole-splash"), above, CREAM);
        self.react(slot, Face::Sulk);
    }
}
