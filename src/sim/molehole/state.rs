//! The whole of a match, as plain data, and what of it each viewer may see.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::party::Party;
use super::{Flag, Hole, Holes, Mallet, StoredHole, StoredPhase, StoredPower};
use crate::sim::{Input, MAX_SLOTS, Rng, Slot, Viewer, listed};

listed! {
    /// A stage of the match.
    #[derive(Serialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Phase {
        /// Before a round. Only the mallet moves.
        Countdown,
        /// The clock runs.
        Play,
        /// Between two rounds. The gavel has already changed hands.
        HalfTime,
        /// The last bell has rung.
        Over,
    }
}

/// Whom a slot plays in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A mole.
    Pin,
    /// The penguin with the mallet.
    Pom,
}

listed! {
    /// What a mystery box can hold.
    #[derive(Serialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Power {
        /// Pin hides traps in holes (M14).
        Trap = "trap",
        /// Pin shuts every hole (M17).
        Block = "block",
        /// Every hole scores for Pom (M18).
        Slam = "slam",
        /// Pom's hits count double, and traps don't hurt him (M20).
        Upgrade = "upgrade",
        /// Either player adds to the clock (M21).
        ExtraTime = "extra-time",
    }
}

/// A match of MoleHole at one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct State {
    pub(super) phase: StoredPhase,
    /// How long the phase has run.
    pub phase_frames: i32,
    /// The round, from 1.
    pub round: i32,
    /// The time left in the round.
    pub clock_frames: i32,
    pub(super) pom_slot: u32,
    /// The first two slots.
    pub(super) players: [Player; 2],
    /// The first mole, who is the next to have the gavel. `traps`, `marks` and `lag` are his too.
    pub(super) pin: Pin,
    /// Pom's mallet.
    pub mallet: Mallet,
    /// The box on the board, and the next one.
    pub mystery_box: MysteryBox,
    pub(super) traps: Holes,
    pub(super) marks: Holes,
    /// How often Extra Time has been used.
    pub extra_times: i32,
    pub(super) last_drawn: StoredPower,
    pub(super) lag: Lag,
    pub(super) rng: Rng,
    pub(super) party: Party,
}

/// What belongs to a person, whichever role they play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Player {
    /// Their points, which outside a party can be below zero.
    pub score: i32,
    /// Their power-up.
    pub hand: Hand,
    /// Whether they have pressed ready at half time.
    pub ready: Flag,
    /// Their input of the frame before, against which presses are found.
    pub last_input: Input,
    /// Their figures for the results screen.
    pub tally: Tally,
}

/// A player's power-up, which is held, then runs, then cools down (M12).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Hand {
    /// What is waiting to be used.
    pub held: StoredPower,
    /// What is in effect.
    pub running: StoredPower,
    /// The time left of the effect.
    pub effect_frames: i32,
    /// The time left of the cooldown.
    pub cooldown_frames: i32,
    pub(super) last_drawn: StoredPower,
}

impl Hand {
    /// Whether this hand can take a box.
    pub fn is_free(&self) -> bool {
        self.held.get().is_none() && self.running.get().is_none() && self.cooldown_frames <= 0
    }
}

/// What a player has done in the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Tally {
    /// Blows on Pin, as Pom.
    pub hits: i32,
    /// Blows that cost a plain miss, as Pom.
    pub misses: i32,
    /// Times out of a hole, as Pin.
    pub appearances: i32,
    /// The most appearances running without a hit, as Pin.
    pub best_streak: i32,
    /// Traps of theirs that Pom struck.
    pub traps_sprung: i32,
    /// Boxes taken.
    pub boxes: i32,
}

/// A mole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Pin {
    pub(super) hole: StoredHole,
    pub(super) up: Flag,
    /// How long he has been up, or down.
    pub frames: i32,
    /// How long this appearance commits him (M5, M22).
    pub commitment_frames: i32,
    /// When this appearance ends by itself.
    pub sink_frames: i32,
    /// The time left of his daze.
    pub daze_frames: i32,
    /// Appearances running in which he wasn't hit.
    pub streak: i32,
    pub(super) kept_key: StoredHole,
    /// How long before his release the kept key came.
    pub(super) kept_early_frames: i32,
}

impl Pin {
    /// The hole that he is in, or was in last.
    pub fn last_hole(&self) -> Hole {
        self.hole.get().unwrap_or(Hole::CENTRE)
    }

    /// The hole that he is up in.
    pub fn up_in(&self) -> Option<Hole> {
        self.up.get().then(|| self.last_hole())
    }

    /// The time until a key moves him: what is left of his commitment or daze.
    pub fn held_frames(&self) -> i32 {
        match self.up_in() {
            Some(_) => self.commitment_frames.saturating_sub(self.frames).max(0),
            None => self.daze_frames.max(0),
        }
    }
}

/// The mystery box (M10). It has no content: that is drawn for whoever takes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct MysteryBox {
    /// Where it is, if there is one.
    pub hole: StoredHole,
    /// The time until it vanishes.
    pub frames_left: i32,
    pub(super) last_hole: StoredHole,
    pub(super) next_in_frames: i32,
}

/// The lag to one mole that a round makes up for (M22, M35).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Lag {
    /// The mean of what Pom reported in the countdown.
    pub frames: i32,
    pub(super) reported_sum: i32,
    pub(super) reports: i32,
    /// Dodging points owed to Pin, in hundredths of a commitment's frames.
    pub(super) dodge_credit: i32,
}

/// Declares how to change a part of a mole, which for the first is a field of the first rules.
macro_rules! part_of_mole {
    ($($name:ident: $part:ty = $first:ident, $others:ident;)*) => {$(
        pub(super) fn $name(&mut self, slot: Slot) -> &mut $part {
            match self.later_mole(slot) {
                None => &mut self.$first,
                Some(index) => &mut self.party.$others[index],
            }
        }
    )*};
}

impl State {
    /// The stage of the match.
    pub fn phase(&self) -> Phase {
        self.phase.get().unwrap_or(Phase::Over)
    }

    fn player_count(&self) -> usize {
        2 + self.party.more_players.min(MAX_SLOTS as u32 - 2) as usize
    }

    /// The slots of the match.
    pub fn slots(&self) -> impl ExactSizeIterator<Item = Slot> + Clone + use<> {
        Slot::up_to(self.player_count())
    }

    /// Who has the gavel.
    pub fn pom(&self) -> Slot {
        Slot::ALL[(self.pom_slot as usize).min(self.player_count() - 1)]
    }

    /// Everyone else, in the order in which the gavel comes to them.
    pub fn moles(&self) -> impl ExactSizeIterator<Item = Slot> + Clone + use<> {
        let (pom, count) = (self.pom().index(), self.player_count());
        (pom + 1..pom + count)
            .map(move |index| Slot::ALL[index.checked_sub(count).unwrap_or(index)])
    }

    pub(super) fn pom_then_moles(&self) -> impl Iterator<Item = Slot> + use<> {
        std::iter::once(self.pom()).chain(self.moles())
    }

    /// Whom `slot` plays now.
    pub fn role(&self, slot: impl Into<Slot>) -> Role {
        if slot.into() == self.pom() {
            Role::Pom
        } else {
            Role::Pin
        }
    }

    /// The person in a slot.
    pub fn player(&self, slot: Slot) -> &Player {
        match slot.index() {
            index @ ..2 => &self.players[index],
            index => &self.party.players[index - 2],
        }
    }

    pub(super) fn player_mut(&mut self, slot: Slot) -> &mut Player {
        match slot.index() {
            index @ ..2 => &mut self.players[index],
            index => &mut self.party.players[index - 2],
        }
    }

    /// A slot's mole. Pom's stays underground.
    pub fn pin(&self, slot: Slot) -> &Pin {
        (self.later_mole(slot)).map_or(&self.pin, |index| &self.party.pins[index])
    }

    /// The holes that a mole has trapped. Only he may know.
    pub fn traps(&self, slot: Slot) -> Holes {
        (self.later_mole(slot)).map_or(self.traps, |index| self.party.traps[index])
    }

    /// The holes that a mole has marked so far, while he sets traps. Only he may know.
    pub fn marks(&self, slot: Slot) -> Holes {
        (self.later_mole(slot)).map_or(self.marks, |index| self.party.marks[index])
    }

    /// How late Pom sees a mole in this round.
    pub fn lag_frames(&self, slot: Slot) -> i32 {
        (self.later_mole(slot)).map_or(self.lag.frames, |index| self.party.lags[index].frames)
    }

    part_of_mole! {
        pin_mut: Pin = pin, pins;
        traps_mut: Holes = traps, traps;
        marks_mut: Holes = marks, marks;
        lag_mut: Lag = lag, lags;
    }

    /// Where in the party's lists a slot's mole is, unless he is the first.
    fn later_mole(&self, slot: Slot) -> Option<usize> {
        let (pom, own, count) = (self.pom().index(), slot.index(), self.player_count());
        let place = match own.checked_sub(pom + 1) {
            _ if own == pom || own >= count => MAX_SLOTS - 1,
            Some(place) => place,
            None => own + count - pom - 1,
        };
        place.checked_sub(1)
    }

    /// Who is up in a hole.
    pub fn mole_in(&self, hole: Hole) -> Option<Slot> {
        (self.moles()).find(|&mole| self.pin(mole).up_in() == Some(hole))
    }

    /// Whether a slot's `power` is in effect. Trap is while he marks holes.
    pub fn runs(&self, slot: Slot, power: Power) -> bool {
        self.player(slot).hand.running == power.into()
    }

    /// Whether anyone's is.
    pub fn is_running(&self, power: Power) -> bool {
        self.slots().any(|slot| self.runs(slot, power))
    }

    /// Blanks the future (M10) and, for anyone but each mole, his traps and his keys (M16).
    pub(super) fn conceal(&mut self, viewer: Viewer) {
        if viewer != Viewer::Everything {
            self.rng = Rng::zeroed();
            self.party.rng = Rng::zeroed();
            self.mystery_box.next_in_frames = 0;
        }
        for mole in self.moles().filter(|&mole| !viewer.knows(mole)) {
            *self.traps_mut(mole) = Holes::NONE;
            *self.marks_mut(mole) = Holes::NONE;
            let pin = self.pin_mut(mole);
            pin.kept_key = StoredHole::default();
            pin.kept_early_frames = 0;
            self.player_mut(mole).last_input = Input::NEUTRAL;
        }
    }
}
