//! The whole of a match, as plain data, and what of it each viewer may see.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::{Flag, Hole, Holes, Mallet, StoredHole, StoredPhase, StoredPower};
use crate::sim::{Input, Rng, Seat, Viewer, listed};

listed! {
    /// A stage of the match.
    #[derive(Serialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Phase {
        /// Before a round. Only the mallet moves.
        Countdown,
        /// The clock runs.
        Play,
        /// Between the rounds. The roles are already swapped.
        HalfTime,
        /// The last bell has rung.
        Over,
    }
}

/// Whom a seat plays in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The mole.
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
    pub(super) pom_seat: u32,
    /// The two people, by seat.
    pub players: [Player; 2],
    /// The mole.
    pub pin: Pin,
    /// Pom's mallet.
    pub mallet: Mallet,
    /// The box on the board, and the next one.
    pub mystery_box: MysteryBox,
    /// The holes that are trapped. Only Pin may know.
    pub traps: Holes,
    /// The holes that Pin has marked so far, while he sets traps. Only he may know.
    pub marks: Holes,
    /// How often Extra Time has been used.
    pub extra_times: i32,
    pub(super) last_drawn: StoredPower,
    /// How late Pom sees Pin in this round.
    pub lag: Lag,
    pub(super) rng: Rng,
}

/// What belongs to a person, whichever role they play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Player {
    /// Their points, which can be below zero.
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

/// The mole.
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

/// The lag that a round makes up for (M22).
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

impl State {
    /// The stage of the match.
    pub fn phase(&self) -> Phase {
        self.phase.get().unwrap_or(Phase::Over)
    }

    /// Who plays `role` now.
    pub fn seat(&self, role: Role) -> Seat {
        let pom = Seat::from_bit(self.pom_seat);
        match role {
            Role::Pom => pom,
            Role::Pin => pom.rival(),
        }
    }

    /// Whom `seat` plays now.
    pub fn role(&self, seat: Seat) -> Role {
        if seat == self.seat(Role::Pom) {
            Role::Pom
        } else {
            Role::Pin
        }
    }

    /// The person who plays `role` now.
    pub fn player(&self, role: Role) -> &Player {
        &self.players[self.seat(role).index()]
    }

    /// Whether `power` is in effect. Trap is while Pin marks holes.
    pub fn is_running(&self, power: Power) -> bool {
        let runs = |player: &Player| player.hand.running == power.into();
        self.players.iter().any(runs)
    }

    pub(super) fn player_mut(&mut self, role: Role) -> &mut Player {
        &mut self.players[self.seat(role).index()]
    }

    /// Blanks the future (M10) and, for anyone but Pin, his traps and his keys (M16).
    pub(super) fn conceal(&mut self, viewer: Viewer) {
        if viewer != Viewer::Everything {
            self.rng = Rng::zeroed();
            self.mystery_box.next_in_frames = 0;
        }
        if !viewer.knows(self.seat(Role::Pin)) {
            self.traps = Holes::NONE;
            self.marks = Holes::NONE;
            self.pin.kept_key = StoredHole::default();
            self.pin.kept_early_frames = 0;
            self.player_mut(Role::Pin).last_input = Input::NEUTRAL;
        }
    }
}
