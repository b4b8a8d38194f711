//! A whole match of Ghost Yard as plain data.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::ground::Solid;
use super::sweets::{MAX_SWEETS, Sweet};
use super::{Ability, Board, Direction, Ground, Hunter, Parade, Question, Tuning, Vector};
use crate::sim::{MAX_SLOTS, Rng, Slot, listed};

/// Rounds in a full match: one for each ability. Later ones are the extra questions of a tie.
pub(crate) const ROUNDS: u8 = 3;

/// The most questions about one parade.
pub(crate) const MAX_QUESTIONS: usize = 3;

/// In place of a byte that the viewer may not know.
pub(super) const HIDDEN: u8 = u8::MAX;

/// In place of a hunch that was never locked in.
pub(super) const NO_HUNCH: u8 = 4;

listed! {
    /// Where a match is (G2).
    pub enum Phase {
        /// The players choose their hunters, and in a party the order of their abilities too.
        Hunters,
        /// They put their abilities in order, in the classic format.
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
///
/// The classic format's bytes come first and can't move, so the slots and questions that a party
/// adds are kept apart. [`Self::player`], [`Self::body`] and [`Self::question`] hide that.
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
    /// Which of the round's questions is being played.
    pub(crate) question_index: u8,
    /// How many questions have been scored.
    pub(crate) questions_scored: u8,
    pub(crate) parade: Parade,
    pub(super) questions: [Question; 2],
    pub(super) players: [Player; 2],
    pub(super) bodies: [Body; 2],
    #[serde(skip_serializing_if = "Party::is_unused")]
    pub(super) party: Party,
}

/// What the party format adds. In a classic match it is all zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(super) struct Party {
    third_question: Question,
    /// The third and fourth slots'.
    players: [Player; 2],
    bodies: [Body; 2],
    /// See [`Ground::spoke`].
    pub spoke: Vector,
    pub sweets: [Sweet; MAX_SWEETS],
    pub sweets_taken: [u16; MAX_SLOTS],
    /// Where each slot starts, clockwise from the top left.
    pub corners: [u8; MAX_SLOTS],
    /// The [`Direction::byte`] of the platform that each slot was thrown off.
    pub claims: [u8; MAX_SLOTS],
    /// How many sweets this parade has dropped.
    pub sweets_dropped: u16,
    /// A [`Board::byte`].
    pub board: u8,
    /// How many play, beyond two.
    pub extra_players: u8,
}

/// What stays with a slot from one question to the next.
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

    /// How many play.
    pub(crate) fn player_count(&self) -> usize {
        (2 + usize::from(self.party.extra_players)).min(MAX_SLOTS)
    }

    /// The slots that play.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> + Clone + use<> {
        (0..self.player_count()).filter_map(Slot::new)
    }

    /// Every slot that plays but this one.
    pub(crate) fn rivals(&self, slot: Slot) -> impl Iterator<Item = Slot> + Clone + use<> {
        self.slots().filter(move |&other| other != slot)
    }

    pub(crate) fn player(&self, slot: Slot) -> &Player {
        &[&self.players, &self.party.players][slot.index() / 2][slot.index() % 2]
    }

    pub(crate) fn player_mut(&mut self, slot: Slot) -> &mut Player {
        match slot.index() {
            index @ ..2 => &mut self.players[index],
            index => &mut self.party.players[index - 2],
        }
    }

    pub(crate) fn body(&self, slot: Slot) -> &Body {
        &[&self.bodies, &self.party.bodies][slot.index() / 2][slot.index() % 2]
    }

    pub(crate) fn body_mut(&mut self, slot: Slot) -> &mut Body {
        match slot.index() {
            index @ ..2 => &mut self.bodies[index],
            index => &mut self.party.bodies[index - 2],
        }
    }

    /// The question that is being played.
    pub(crate) fn question(&self) -> &Question {
        let early = self.questions.get(usize::from(self.question_index));
        early.unwrap_or(&self.party.third_question)
    }

    pub(super) fn set_questions(&mut self, [first, second, third]: [Question; MAX_QUESTIONS]) {
        (self.questions, self.party.third_question) = ([first, second], third);
    }

    /// A slot's ability in this round. A tie's extra questions keep the third (G17).
    pub(crate) fn ability(&self, slot: Slot) -> Ability {
        self.player(slot).abilities()[usize::from(self.round.min(ROUNDS - 1))]
    }

    /// A party's board, with `random` already drawn; `None` in a classic match.
    pub(crate) fn board(&self) -> Option<Board> {
        Board::stored(self.party.board)
    }

    /// The fence, the solids, the starts, and where the platforms are now.
    pub(crate) fn ground(&self) -> Ground {
        match self.board() {
            Some(board) => Ground::of(board, self.party.spoke, self.party.corners),
            None => Ground::CLASSIC,
        }
    }

    /// The Ecto-walls that stop a slot's hunter.
    pub(crate) fn walls_against(&self, tuning: &Tuning, slot: Slot) -> ArrayVec<Solid, MAX_SLOTS> {
        let wall = |rival| Solid::wall(tuning, &self.body(rival).wall);
        self.rivals(slot).filter_map(wall).collect()
    }

    /// The platform that a slot's hunter counts as standing on, help included (P5).
    pub(crate) fn platform_under(&self, tuning: &Tuning, slot: Slot) -> Option<Direction> {
        let radius = tuning.platform_radius() + tuning.extra_reach(slot);
        (self.ground()).platform_within(radius, self.body(slot).position)
    }
}

impl Party {
    fn is_unused(&self) -> bool {
        *self == Self::zeroed()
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
