//! What each event looks and sounds like.

mod blows;
mod party;

use super::Frame;
use super::characters::Face;
use super::flourishes::{Flourish, Flourishes};
use super::forecast::pair;
use super::layout::{self, Plate, hole_centre, on_canvas};
use super::plates;
use crate::app::prelude::*;
use crate::sim::molehole::{Event, Power, Role, State};

/// All that an event can set off.
pub struct Reaction<'a> {
    pub frame: &'a Frame,
    /// The confirmed state before the event. The frame's own may already be of the next round, in
    /// which the roles have changed and every effect is over.
    pub before: &'a State,
    pub flourishes: &'a mut Flourishes,
    pub effects: &'a mut Effects,
    pub sound: &'a Sound,
}

impl Reaction<'_> {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Count(_) => self.sound.play(Sfx::COUNT),
            Event::RoundStarted => self.sound.play(Sfx::GO),
            Event::HalfTime => {
                self.sound.play(Sfx::BELL);
                self.sound.play(Sfx::MOLE_SWAP);
            }
            Event::Ready(_) => self.sound.play(Sfx::UI_READY),
            Event::MatchEnded => self.last_bell(),

            Event::Popped(slot, hole) => {
                let clods = Burst::art("molehole/clod").count(5).aim(0.0, 2.0);
                self.effects
                    .burst(hole_centre(hole), clods.size(16.0).life(0.4));
                self.play_for(slot, Sfx::MOLE_POP, hole_centre(hole));
            }
            Event::Sank(slot, hole) => {
                self.flourishes.start(Flourish::Dive(slot, hole));
                self.sound
                    .play(Sfx::MOLE_SINK.at_x(hole_centre(hole).x).gain(0.5));
            }
            Event::Swung => self.sound.play(Sfx::MOLE_SWING),
            Event::Thud(at) => {
                let at = on_canvas(pair(at));
                for (side, radians) in [(-44.0, -1.4), (44.0, 1.4)] {
                    let dust = Burst::dust(CREAM).count(3).speed(260.0).aim(radians, 0.7);
                    self.effects.burst(at + vec2(side, 6.0), dust);
                }
                self.shake(3.0);
                self.play_at(Sfx::MOLE_THUD, at);
            }
            Event::Blow {
                hole,
                at,
                verdict,
                mole,
            } => {
                self.blow(
                    verdict,
                    hole,
                    mole,
                    hole.map_or(on_canvas(pair(at)), hole_centre),
                );
            }
            Event::Scored { slot, points } => self.score(slot, points),
            Event::Dodged(hole) => {
                self.effects.pop(
                    tr!("molehole-dodged"),
                    hole_centre(hole) - vec2(0.0, 30.0),
                    SKY,
                );
                self.duel_mole_reacts(Face::Gloat);
                self.sound.play(Sfx::MOLE_DODGE);
            }

            Event::BoxAppeared(hole) => {
                self.effects.ring(hole_centre(hole), 90.0, PINK);
                self.play_at(Sfx::MOLE_BOX_APPEAR, hole_centre(hole));
            }
            Event::BoxVanished(hole) => {
                self.effects
                    .burst(hole_centre(hole) - vec2(0.0, 30.0), Burst::dust(PINK));
                self.play_at(Sfx::MOLE_BOX_VANISH, hole_centre(hole));
            }
            Event::CoinTossed => self.announce(tr!("molehole-coin"), GOLD),
            Event::BoxTaken { slot, hole, power } => {
                self.flourishes.start(Flourish::Prize(slot, hole, power));
                self.effects
                    .burst(hole_centre(hole), Burst::confetti().count(18));
                self.play_at(Sfx::MOLE_BOX_TAKE, hole_centre(hole));
            }
            Event::Used(slot, power) => self.power(slot, power),
            Event::Refused(slot, _) => {
                let bar = Plate::of(self.frame, slot).status_bar.center();
                self.effects
                    .pop(tr!("molehole-overruled"), bar - vec2(0.0, 60.0), RED);
                self.sound.play(Sfx::UI_ERROR);
            }
            Event::Overruled(slot, _) => {
                self.announce(tr!("molehole-overruled"), ORANGE);
                self.react(slot, Face::Sulk);
            }
            Event::Ended(_, Power::ExtraTime) => {}
            Event::Ended(..) => self.sound.play(Sfx::MOLE_POWER_END),
            // M16: never panned, since the rival may be in earshot.
            Event::Marked { .. } => self.sound.play(Sfx::MOLE_TRAP_MARK),
            Event::TrapsCleared => {
                let below = layout::BOARD_CENTRE + vec2(0.0, 60.0);
                self.effects
                    .pop(tr!("molehole-traps-cleared"), below, CREAM);
            }
            Event::HatBack(slot) => self.hat_is_back(slot),

            Event::Bumped(slot, hole) => self.bump(slot, hole),
            Event::Barred(slot, hole) => self.barred(slot, hole),
            Event::TrapSprung(slot, _) => self.react(slot, Face::Gloat),
            Event::LidSmashed(_, hole) => self.smash_lid(hole),
            Event::TreatLanded(hole, treat) => self.treat_lands(hole, treat),
            Event::TreatVanished(hole) => self.treat_vanishes(hole),
            Event::TreatGrew(hole, treat) => self.treat_grows(hole, treat),
            Event::Ate {
                slot, hole, treat, ..
            } => self.eat(slot, hole, treat),
            Event::Frenzy => self.frenzy(),
            Event::TideComing(_) => self.sound.play(Sfx::MOLE_TIDE_WARNING),
            Event::TideIn(row) => self.flood(row),
            Event::Washed(slot, hole) => self.wash(slot, hole),
            Event::BeltMoved => self.sound.play(Sfx::MOLE_BELT),
            // The board shows these, and a sound for each would drown the rest.
            Event::TreatComing(_) | Event::TideOut(_) => {}
        }
    }

    fn score(&mut self, slot: Slot, points: i32) {
        self.flourishes.start(Flourish::Score(slot, points));
        let (text, colour) = match points > 0 {
            true => (format!("+{points}"), GREEN),
            false => (format!("−{}", points.unsigned_abs()), RED),
        };
        if self.frame.tuning.is_party() {
            // Nobody has time to look at their plate, so the points show where they are.
            let place = match self.before.role(slot) {
                Role::Pom => self.clear_of_gavel(on_canvas(pair(self.before.mallet.target))),
                Role::Pin => hole_centre(self.before.pin(slot).last_hole()),
            };
            return self
                .effects
                .pop(text, place, self.frame.player(slot).outfit.color);
        }
        let plate = Plate::of(self.frame, slot);
        let beside = vec2(122.0 * plate.inwards, 92.0);
        self.effects
            .pop(text, plate.score.center() + beside, colour);
        // Every other point has the sound of what earned it.
        if self.before.runs(slot, Power::Block) {
            self.sound.play(Sfx::SCORE_UP);
        }
    }

    fn power(&mut self, slot: Slot, power: Power) {
        self.flourishes.start(Flourish::Shout(slot, power));
        self.react(slot, Face::Gloat);
        let colour = layout::power_colour(power);
        self.effects.burst(
            Plate::of(self.frame, slot).power_slot(),
            Burst::sparks(colour),
        );
        match power {
            Power::Slam | Power::Block => self.shake(9.0),
            Power::ExtraTime => self
                .effects
                .burst(layout::CLOCK_CENTRE, Burst::stars(colour)),
            Power::Trap | Power::Upgrade => {}
        }
        self.sound.play(match power {
            Power::Trap => Sfx::MOLE_TRAP_SET,
            Power::Block => Sfx::MOLE_BLOCK,
            Power::Slam => Sfx::MOLE_SLAM,
            Power::Upgrade => Sfx::MOLE_UPGRADE,
            Power::ExtraTime => Sfx::MOLE_EXTRA_TIME,
        });
    }

    fn last_bell(&mut self) {
        self.sound.play(Sfx::BELL);
        let state = &self.frame.confirmed;
        for slot in state.slots().filter(|&slot| plates::leads(state, slot)) {
            let score = Plate::of(self.frame, slot).score;
            self.effects.burst(score.center(), Burst::confetti());
        }
    }

    fn react(&mut self, slot: Slot, face: Face) {
        self.flourishes.start(Flourish::Face(slot, face));
    }

    /// A duel's mole takes all that Pom does personally. A party's have their treats to think of.
    fn duel_mole_reacts(&mut self, face: Face) {
        if !self.frame.tuning.is_party() {
            self.before.moles().for_each(|slot| self.react(slot, face));
        }
    }

    /// A party has so many blows that full shakes would never stop.
    fn shake(&mut self, strength: f32) {
        let share = if self.frame.tuning.is_party() {
            0.5
        } else {
            1.0
        };
        self.effects.shake(strength * share);
    }

    fn announce(&mut self, text: Phrase, colour: Color) {
        self.effects.pop(text, layout::BOARD_CENTRE, colour);
    }

    fn play_at(&self, effect: Sfx, at: Vec2) {
        self.sound.play(effect.at_x(at.x));
    }

    /// In a party each slot has a note of its own.
    fn play_for(&self, slot: Slot, effect: Sfx, at: Vec2) {
        let semitones = match self.frame.tuning.is_party() {
            true => [0.0, 3.0, 5.0, 7.0][slot.index()],
            false => 0.0,
        };
        self.sound.play(effect.at_x(at.x).pitch(semitones));
    }
}
