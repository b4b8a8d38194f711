//! A whole match of Ghost Yard as plain data.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::{Ability, Direction, Hunter, Parade, Question, Vector};
use crate::sim::{Rng, Seat, listed};

/// Rounds in a match: one for each ability. Later ones are the extra questions of a tie.
pub(crate) const ROUNDS: u8 = 3;

/// In place of a byte that the viewer may not know.
pub(super) const HIDDEN: u8 = u8::MAX;

/// In place of a hunch that was never locked in.
pub(super) const NO_HUNCH: u8 = 4;

listed! {
    /// Where a match is (G2).
    pub enum Phase {
        /// The players choose their hunters.
        Hunters,
        /// They put their abilities in order.
        Abilities,
        /// A round is announced.
        Title,
        /// The ghosts go by.
        Parade,
        /// A question is shown, and hunches are locked in.
        Reading,
        /// The hunters fight for the platforms.
        Arena,
        /// The truth is shown.
        Reveal,
        /// The match has ended.
        Over,
    }
}

listed! {
    /// What a hunter's body is busy with.
    pub(crate) enum Action {
        Free,
        /// About to lunge.
        WindingUp,
        Lunging,
        /// About to use the ability.
        Charging,
        /// Thrown, and out of control.
        Reeling,
    }
}

/// Everything about a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct State {
    pub(super) rng: Rng,
    /// Frames since the phase began.
    pub(crate) frame: i32,
    /// The value of `frame` that ends the phase. In the arena that is the bell.
    pub(crate) ends_at: i32,
    /// One bit for each topic that has been dealt.
    pub(super) topics_dealt: u32,
    pub(super) phase: u8,
    /// From zero.
    pub(crate) round: u8,
    /// Which of `questions` is being played.
    pub(crate) question_index: u8,
    /// How many questions have been scored.
    pub(crate) questions_scored: u8,
    pub(crate) parade: Parade,
    pub(super) questions: [Question; 2],
    pub(crate) players: [Player; 2],
    pub(crate) bodies: [Body; 2],
}

/// What stays with a seat from one question to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Player {
    pub score: i32,
    /// The last frame's controls, for finding presses.
    pub(super) held: u32,
    pub tally: Tally,
    pub(super) hunter: u8,
    /// The abilities by round. While they are being ordered, the first unlocked one is pointed at.
    pub(super) abilities: [u8; 3],
    /// How many choices of this phase are final.
    pub locked: u8,
    pub(super) hunch: u8,
}

/// A player's figures for the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Tally {
    pub right_platforms: u16,
    pub alone: u16,
    pub right_hunches: u16,
    pub shoves_landed: u16,
    pub abilities_used: u16,
}

/// A hunter in the arena. Each question starts it afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Body {
    pub position: Vector,
    pub velocity: Vector,
    pub facing: Vector,
    pub(super) action: u32,
    /// Frames left of the action.
    pub action_frames: i32,
    pub shove_cooldown_frames: i32,
    pub ability_cooldown_frames: i32,
    pub immune_frames: i32,
    pub rooted_frames: i32,
    pub snare: Gadget,
    pub wall: Gadget,
}

/// A Snare or an Ecto-wall, which is in the yard while it has frames left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Gadget {
    pub position: Vector,
    /// The way that its owner faced.
    pub facing: Vector,
    pub frames_left: i32,
}

impl State {
    /// Where the match is.
    pub fn phase(&self) -> Phase {
        Phase::from_index(self.phase)
    }

    pub(crate) fn question(&self) -> &Question {
        &self.questions[usize::from(self.question_index & 1)]
    }

    /// A seat's ability in this round. A tie's extra questions keep the third (G17).
    pub(crate) fn ability(&self, seat: Seat) -> Ability {
        self.players[seat.index()].abilities()[usize::from(self.round.min(ROUNDS - 1))]
    }
}

impl Player {
    pub fn hunter(&self) -> Hunter {
        Hunter::from_index(self.hunter)
    }

    pub fn abilities(&self) -> [Ability; 3] {
        self.abilities.map(Ability::from_index)
    }

    pub fn has_hunch(&self) -> bool {
        self.hunch != NO_HUNCH
    }

    /// The hunch, if there is one and the viewer may know it.
    pub fn hunch(&self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.hunch)).copied()
    }
}

impl Body {
    pub fn action(&self) -> Action {
        Action::from_index(self.action as u8)
    }

    pub(super) fn begin(&mut self, action: Action, frames: i32) {
        self.action = action as u32;
        self.action_frames = frames;
    }

    /// Whether a shove or a Blast would throw this hunter (G14).
    pub fn can_be_thrown(&self) -> bool {
        self.action() != Action::Reeling && self.immune_frames <= 0
    }
}

impl Gadget {
    pub fn is_out(&self) -> bool {
        self.frames_left > 0
    }
}

/// Adds one to a tally.
pub(super) fn count(tally: &mut u16) {
    *tally = tally.wrapping_add(1);
}
