//! What each event looks and sounds like, and the short animations that it starts.

use super::forecast::pair;
use super::layout::{self, Face, hole_centre, on_canvas};
use crate::app::prelude::*;
use crate::sim::Outcome;
use crate::sim::molehole::{Event, Hole, Power, Role, State, Verdict};

/// How long a character keeps a face.
const FACE_SECONDS: f32 = 0.7;

/// Something that is drawn for a moment after its event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flourish {
    /// Pin dives out of this hole.
    Dive(Hole),
    /// A hit's starburst.
    Impact(Hole),
    /// A trap's fireball.
    Blast(Vec2),
    /// A power-up flies from its box to a status bar.
    Prize(Seat, Hole, Power),
    /// A power-up's name crosses its player's column.
    Shout(Seat, Power),
    /// A score swells, or shrinks.
    Score(Seat, i32),
    /// A character reacts.
    Face(Seat, Face),
}

impl Flourish {
    fn seconds(self) -> f32 {
        match self {
            Self::Dive(_) => 0.08,
            Self::Impact(_) => 0.3,
            Self::Blast(_) | Self::Score(..) => 0.4,
            Self::Prize(..) => 0.7,
            Self::Shout(..) => 1.2,
            Self::Face(..) => FACE_SECONDS,
        }
    }
}

/// The flourishes under way, oldest first, each with how far it has got, from 0 to 1.
#[derive(Default)]
pub struct Flourishes(Vec<(Flourish, f32)>);

impl Flourishes {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Flourish, f32)> {
        self.0.iter().copied()
    }

    pub fn update(&mut self, dt: f32) {
        self.0.retain_mut(|(flourish, progress)| {
            *progress += dt / flourish.seconds();
            *progress < 1.0
        });
    }

    /// The face that a seat's character made last, if it still holds.
    pub fn face(&self, of: Seat) -> Option<(Face, f32)> {
        self.iter()
            .rev()
            .find_map(|(flourish, progress)| match flourish {
                Flourish::Face(seat, face) if seat == of => Some((face, progress)),
                _ => None,
            })
    }

    fn start(&mut self, flourish: Flourish) {
        self.0.push((flourish, 0.0));
    }
}

/// Where a blow's word goes: to the left, since the gavel comes from the right.
fn clear_of_gavel(blow: Vec2) -> Vec2 {
    blow - vec2(128.0, 56.0)
}

/// All that an event can set off.
pub struct Reaction<'a> {
    pub state: &'a State,
    pub flourishes: &'a mut Flourishes,
    pub effects: &'a mut Effects,
    pub sound: &'a Sound,
}

impl Reaction<'_> {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Count(_) => self.sound.play(Sfx::Count),
            Event::RoundStarted => self.sound.play(Sfx::Go),
            Event::HalfTime => {
                self.sound.play(Sfx::Bell);
                self.sound.play(Sfx::MoleSwap);
            }
            Event::Ready(_) => self.sound.play(Sfx::UiReady),
            Event::MatchEnded => {
                self.last_bell(Outcome::by_score(self.state.players.map(|it| it.score)))
            }

            Event::Popped(_, hole) => {
                let clods = Burst::art("molehole/clod").count(5).aim(0.0, 2.0);
                self.effects
                    .burst(hole_centre(hole), clods.size(16.0).life(0.4));
                self.play_at(Sfx::MolePop, hole_centre(hole));
            }
            Event::Sank(_, hole) => {
                self.flourishes.start(Flourish::Dive(hole));
                self.sound
                    .play(Sfx::MoleSink.at_x(hole_centre(hole).x).gain(0.5));
            }
            Event::Swung => self.sound.play(Sfx::MoleSwing),
            Event::Thud(at) => {
                let at = on_canvas(pair(at));
                for (side, radians) in [(-44.0, -1.4), (44.0, 1.4)] {
                    let dust = Burst::dust(CREAM).count(3).speed(260.0).aim(radians, 0.7);
                    self.effects.burst(at + vec2(side, 6.0), dust);
                }
                self.effects.shake(3.0);
                self.play_at(Sfx::MoleThud, at);
            }
            Event::Blow {
                hole, at, verdict, ..
            } => {
                self.blow(verdict, hole, hole.map_or(on_canvas(pair(at)), hole_centre));
            }
            Event::Scored { slot, points } => self.score(slot.duel_seat(), points),
            Event::Dodged(hole) => {
                self.effects.pop(
                    tr!("molehole-dodged"),
                    hole_centre(hole) - vec2(0.0, 30.0),
                    SKY,
                );
                self.react(Role::Pin, Face::Gloat);
                self.sound.play(Sfx::MoleDodge);
            }

            Event::BoxAppeared(hole) => {
                self.effects.ring(hole_centre(hole), 90.0, PINK);
                self.play_at(Sfx::MoleBoxAppear, hole_centre(hole));
            }
            Event::BoxVanished(hole) => {
                self.effects
                    .burst(hole_centre(hole) - vec2(0.0, 30.0), Burst::dust(PINK));
                self.play_at(Sfx::MoleBoxVanish, hole_centre(hole));
            }
            Event::CoinTossed => self.announce(tr!("molehole-coin"), GOLD),
            Event::BoxTaken { slot, hole, power } => {
                self.flourishes
                    .start(Flourish::Prize(slot.duel_seat(), hole, power));
                self.effects
                    .burst(hole_centre(hole), Burst::confetti().count(18));
                self.play_at(Sfx::MoleBoxTake, hole_centre(hole));
            }
            Event::Used(slot, power) => self.power(slot.duel_seat(), power),
            Event::Refused(..) => {
                let slot = layout::status_bar(self.state.seat(Role::Pin)).center();
                self.effects
                    .pop(tr!("molehole-overruled"), slot - vec2(0.0, 60.0), RED);
                self.sound.play(Sfx::UiError);
            }
            Event::Overruled(..) => {
                self.announce(tr!("molehole-overruled"), ORANGE);
                self.react(Role::Pin, Face::Sulk);
            }
            Event::Ended(_, Power::ExtraTime) => {}
            Event::Ended(..) => self.sound.play(Sfx::MolePowerEnd),
            // M16: never panned, since the rival may be in earshot.
            Event::Marked { .. } => self.sound.play(Sfx::MoleTrapMark),
            Event::TrapsCleared => {
                let below = layout::BOARD_CENTRE + vec2(0.0, 60.0);
                self.effects
                    .pop(tr!("molehole-traps-cleared"), below, CREAM);
            }
            _ => {}
        }
    }

    fn blow(&mut self, verdict: Verdict, hole: Option<Hole>, at: Vec2) {
        let above = at - vec2(0.0, 70.0);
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
                self.effects.shake(if heavy { 16.0 } else { 10.0 });
                let word = if heavy {
                    tr!("molehole-heavy-hit")
                } else {
                    tr!("molehole-hit")
                };
                self.effects.pop(word, clear_of_gavel(at), GOLD);
                self.react(Role::Pom, Face::Gloat);
                self.react(Role::Pin, Face::Hit);
                self.play_at(Sfx::MoleHit, at);
            }
            Verdict::Slammed { occupied: false } => {
                self.effects.burst(at, Burst::sparks(GOLD));
                self.effects.shake(7.0);
                self.react(Role::Pom, Face::Gloat);
                self.play_at(Sfx::ScoreUp, at);
            }
            Verdict::Miss => {
                self.effects
                    .pop(tr!("molehole-miss"), clear_of_gavel(at), PINK);
                self.react(Role::Pom, Face::Sulk);
                self.react(Role::Pin, Face::Gloat);
                self.play_at(Sfx::MoleMiss, at);
            }
            Verdict::Trapped { .. } => {
                self.flourishes.start(Flourish::Blast(at - vec2(0.0, 30.0)));
                self.effects.burst(at, Burst::sparks(ORANGE).count(22));
                self.effects.shake(20.0);
                self.effects
                    .pop(tr!("molehole-trapped"), above - vec2(0.0, 50.0), CREAM);
                self.react(Role::Pom, Face::Hit);
                self.react(Role::Pin, Face::Gloat);
                self.play_at(Sfx::MoleExplosion, at);
            }
            Verdict::Disarmed { .. } => {
                self.effects.burst(at, Burst::sparks(GREEN));
                self.effects.pop(tr!("molehole-disarmed"), above, GREEN);
                self.sound
                    .play(Sfx::MoleExplosion.at_x(at.x).pitch(12.0).gain(0.4));
            }
            Verdict::Blocked => {
                self.effects.burst(at, Burst::sparks(SKY));
                self.effects.pop(tr!("molehole-blocked"), above, SKY);
                self.react(Role::Pom, Face::Sulk);
            }
            Verdict::Wide | Verdict::Hat | Verdict::Fetched => {}
        }
    }

    fn score(&mut self, seat: Seat, points: i32) {
        let (text, colour) = match points > 0 {
            true => (format!("+{points}"), GREEN),
            false => (format!("−{}", points.unsigned_abs()), RED),
        };
        let inwards = [122.0, -122.0][seat.index()];
        self.effects.pop(
            text,
            layout::score_centre(seat) + vec2(inwards, 84.0),
            colour,
        );
        self.flourishes.start(Flourish::Score(seat, points));
        if self.state.is_running(Power::Block) {
            self.sound.play(Sfx::ScoreUp);
        }
    }

    fn power(&mut self, seat: Seat, power: Power) {
        self.flourishes.start(Flourish::Shout(seat, power));
        self.flourishes.start(Flourish::Face(seat, Face::Gloat));
        let colour = layout::power_colour(power);
        self.effects
            .burst(layout::power_slot(seat), Burst::sparks(colour));
        match power {
            Power::Slam | Power::Block => self.effects.shake(9.0),
            Power::ExtraTime => self
                .effects
                .burst(layout::CLOCK_CENTRE, Burst::stars(colour)),
            Power::Trap | Power::Upgrade => {}
        }
        self.sound.play(match power {
            Power::Trap => Sfx::MoleTrapSet,
            Power::Block => Sfx::MoleBlock,
            Power::Slam => Sfx::MoleSlam,
            Power::Upgrade => Sfx::MoleUpgrade,
            Power::ExtraTime => Sfx::MoleExtraTime,
        });
    }

    fn last_bell(&mut self, outcome: Outcome) {
        self.sound.play(Sfx::Bell);
        if let Some(seat) = outcome.winner() {
            self.effects
                .burst(layout::score_centre(seat), Burst::confetti());
        }
    }

    fn react(&mut self, role: Role, face: Face) {
        self.flourishes
            .start(Flourish::Face(self.state.seat(role), face));
    }

    fn announce(&mut self, text: Phrase, colour: Color) {
        self.effects.pop(text, layout::BOARD_CENTRE, colour);
    }

    fn play_at(&self, effect: Sfx, at: Vec2) {
        self.sound.play(effect.at_x(at.x));
    }
}
