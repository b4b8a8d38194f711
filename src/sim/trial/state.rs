//! A match in time: the board, the die, and the clock that turns inputs into turns.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::amounts::FACES;
use super::board::Table;
use super::command::{picked, unmarked};
use super::party::Party;
use super::{
    Action, Board, Cause, Command, Event, LOADOUTS, Map, Side, Tuning, Unit, Verdict, check,
    execute,
};
use crate::sim::{Events, FRAMES_PER_SECOND, Input, MAX_SLOTS, Rng, Slot};

/// The match's figures, for the results screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Tally {
    /// Points taken off generators.
    pub repaired: u16,
    /// Points that generators got back.
    pub regained: u16,
    /// Skill checks that rolled a six.
    pub great_checks: u16,
    /// Health that survivors got back.
    pub healed: u16,
    /// Damage from the cleaver, traps and Haemorrhage.
    pub damage: u16,
    /// Survivors caught in traps.
    pub caught: u16,
}

impl Tally {
    fn count(&mut self, event: Event) {
        let (figure, amount) = match event {
            Event::Repaired(_, points) => (&mut self.repaired, points),
            Event::Regained(_, points, _) => (&mut self.regained, points),
            Event::SkillCheck(_, _, Verdict::Great) => (&mut self.great_checks, 1),
            Event::Healed(_, amount, _) => (&mut self.healed, amount),
            Event::Hurt(_, damage, Cause::Tool(_) | Cause::Trap | Cause::Effect(_)) => {
                (&mut self.damage, damage)
            }
            Event::TrapSprung(..) => (&mut self.caught, 1),
            _ => return,
        };
        *figure = figure.saturating_add(amount.into());
    }
}

/// The whole match. The position is in two parts, because the first version of the rules ends
/// before `party`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct State {
    pub(super) tally: Tally,
    pub(super) rng: Rng,
    pub(super) board: Table,
    turn: u16,
    pause_frames: u16,
    clock_frames: u16,
    /// Only for the checksums of released replays: the rules read `party`.
    survivors_seat: u16,
    pub(super) party: Party,
    /// A bit for each slot that has said that it is new, and above those, one for each whose time
    /// has run out.
    newcomers: u8,
}

impl State {
    pub(super) fn new(tuning: &Tuning, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let any_map = || Map::from_index(rng.below(Map::COUNT as u32) as u8);
        let Board { table, party } = Board::new(tuning, tuning.map().unwrap_or_else(any_map));
        Self {
            rng,
            board: table,
            party,
            turn: 1,
            survivors_seat: tuning.survivors as u16,
            ..Self::zeroed()
        }
    }

    /// The position.
    pub fn board(&self) -> Board {
        Board {
            table: self.board,
            party: self.party,
        }
    }

    /// The match's figures so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The number that a command must carry to be played now. It moves on as one is played.
    pub fn turn(&self) -> u16 {
        self.turn
    }

    /// The side that `slot` plays for.
    pub fn side_of(&self, slot: Slot) -> Side {
        self.board().side_of(slot)
    }

    /// Whose turn it is, until a side has won.
    pub fn mover(&self) -> Option<Slot> {
        let board = self.board();
        board.winner().is_none().then(|| board.mover())
    }

    /// The frames until the last turn has been shown. A quick player needn't wait for them.
    pub fn pause_frames(&self) -> u16 {
        self.pause_frames
    }

    /// The frames that this turn has taken since its pause.
    pub fn clock_frames(&self) -> u16 {
        self.clock_frames
    }

    /// The frames that the timer gives this turn in all, help included.
    pub fn turn_frames(&self, tuning: &Tuning) -> u32 {
        let help = tuning.help(self.board().mover()) as i32;
        (tuning.turn_seconds + help * tuning.help_seconds) as u32 * FRAMES_PER_SECOND
    }

    /// The frames left for this turn, if it is timed. A newcomer's first round has no timer until
    /// a turn is about to reach the cap, and nobody is waited for so long twice (T31).
    pub fn frames_left(&self, tuning: &Tuning) -> Option<u32> {
        let (board, usual) = (self.board(), self.turn_frames(tuning));
        let waited_for = self.newcomers & !(self.newcomers >> MAX_SLOTS);
        let is_new = board.round() == 1 && waited_for >> board.mover().index() & 1 == 1;
        let cap = u32::from(is_new) * tuning.newcomer_seconds as u32 * FRAMES_PER_SECOND;
        let left = usual.max(cap).saturating_sub(self.clock_frames.into());
        (tuning.timer != 0 && left <= usual).then_some(left)
    }

    pub(super) fn step(&mut self, tuning: &Tuning, inputs: &[Input], events: &mut Events<Event>) {
        match self.pause_frames {
            0 => self.clock_frames = self.clock_frames.saturating_add(1),
            _ => self.pause_frames -= 1,
        }
        let Some(slot) = self.mover() else { return };
        let board = self.board();
        if tuning.is_party() && board.round() == 1 {
            for (slot, &input) in Slot::ALL.into_iter().zip(inputs) {
                self.newcomers |= u8::from(unmarked(input).is_some()) << slot.index();
            }
        }
        let input = inputs.get(slot.index()).copied().unwrap_or_default();
        let command = Command::read(input, self.turn);
        if let Some(command) = command.filter(|&command| check(tuning, &board, command).is_ok()) {
            self.play(tuning, command, events);
        } else if self.frames_left(tuning) == Some(0) {
            self.newcomers |= u8::from(tuning.is_party()) << (MAX_SLOTS + slot.index());
            events.push(Event::TimedOut(board.side()));
            self.play(tuning, unconfirmed_turn(tuning, &board, input), events);
        }
    }

    fn play(&mut self, tuning: &Tuning, command: Command, events: &mut Events<Event>) {
        let mut board = self.board();
        let report = |event| {
            self.tally.count(event);
            events.push(event);
        };
        execute(tuning, &mut board, command, || roll(&mut self.rng), report);
        (self.board, self.party) = (board.table, board.party);
        self.turn = self.turn.wrapping_add(1);
        self.pause_frames = events.iter().map(|event| event.show_frames(tuning)).sum();
        self.clock_frames = 0;
    }
}

/// What is played when time runs out: a party's draft if it is legal (T32). Otherwise the unit
/// that was picked, or else the first, waits (T9).
fn unconfirmed_turn(tuning: &Tuning, board: &Board, input: Input) -> Command {
    if board.round() == 0 {
        return Command::share(LOADOUTS[0]);
    }
    let input = unmarked(input)
        .filter(|_| tuning.is_party())
        .unwrap_or(input);
    let draft = Command::read(input, 0).filter(|_| tuning.is_party());
    if let Some(draft) = draft.filter(|&draft| check(tuning, board, draft).is_ok()) {
        return draft;
    }
    let unit = (board.movable().find(|&unit| picked(input) == Some(unit)))
        .or_else(|| board.movable().next());
    // Only a damaged state has nobody ready, and passing the turn on mends it.
    Command::in_place(unit.unwrap_or(Unit::Entity), Action::Wait)
}

/// One roll of the die.
pub(super) fn roll(rng: &mut Rng) -> u8 {
    1 + rng.below(FACES.into()) as u8
}
