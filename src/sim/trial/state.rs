//! A match in time: the board, the die, and the clock that turns inputs into turns.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::amounts::FACES;
use super::command::picked;
use super::{
    Action, Board, Cause, Command, Event, LOADOUTS, Side, Tuning, Verdict, check, execute,
};
use crate::sim::{Events, FRAMES_PER_SECOND, Input, Rng, Seat};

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

/// The whole match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct State {
    pub(super) tally: Tally,
    pub(super) rng: Rng,
    pub(super) board: Board,
    turn: u16,
    pause_frames: u16,
    clock_frames: u16,
    survivors_seat: u16,
}

impl State {
    pub(super) fn new(tuning: &Tuning, seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            board: Board::new(tuning),
            turn: 1,
            survivors_seat: tuning.survivors as u16,
            ..Self::zeroed()
        }
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The match's figures so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The number that a command must carry to be played now. It moves on as one is played.
    pub fn turn(&self) -> u16 {
        self.turn
    }

    /// The seat that leads `side`.
    pub fn seat(&self, side: Side) -> Seat {
        Seat::from_bit(u32::from(self.survivors_seat) + side as u32)
    }

    /// The side that `seat` leads.
    pub fn side_of(&self, seat: Seat) -> Side {
        Side::ALL[usize::from(seat != self.seat(Side::Survivors))]
    }

    /// The seat whose turn it is, until a side has won.
    pub fn mover(&self) -> Option<Seat> {
        self.board
            .winner()
            .is_none()
            .then(|| self.seat(self.board.side()))
    }

    /// The frames until the last turn has been shown. A quick player needn't wait for them.
    pub fn pause_frames(&self) -> u16 {
        self.pause_frames
    }

    /// The frames that this turn has taken since its pause.
    pub fn clock_frames(&self) -> u16 {
        self.clock_frames
    }

    /// The frames left for this turn, if turns are timed.
    pub fn frames_left(&self, tuning: &Tuning) -> Option<u32> {
        let allowed = tuning.turn_seconds as u32 * FRAMES_PER_SECOND;
        (tuning.timer != 0).then(|| allowed.saturating_sub(self.clock_frames.into()))
    }

    pub(super) fn step(&mut self, tuning: &Tuning, inputs: [Input; 2], events: &mut Events<Event>) {
        match self.pause_frames {
            0 => self.clock_frames = self.clock_frames.saturating_add(1),
            _ => self.pause_frames -= 1,
        }
        let Some(seat) = self.mover() else { return };
        let input = inputs[seat.index()];
        let command = Command::read(input, self.turn);
        if let Some(command) =
            command.filter(|&command| check(tuning, &self.board, command).is_ok())
        {
            self.play(tuning, command, events);
        } else if self.frames_left(tuning) == Some(0) {
            events.push(Event::TimedOut(self.board.side()));
            self.play(tuning, self.forfeited_turn(input), events);
        }
    }

    /// What is played when time runs out: the unit that was picked, or else the first, waits.
    fn forfeited_turn(&self, input: Input) -> Command {
        if self.board.round() == 0 {
            return Command::share(LOADOUTS[0]);
        }
        let ready = || self.board.ready(self.board.side());
        let unit = ready()
            .find(|&unit| picked(input) == Some(unit))
            .or_else(|| ready().next());
        // Only a damaged state has nobody ready, and passing the turn on mends it.
        Command::in_place(unit.unwrap_or(super::Unit::Entity), Action::Wait)
    }

    fn play(&mut self, tuning: &Tuning, command: Command, events: &mut Events<Event>) {
        let Self {
            rng, board, tally, ..
        } = self;
        execute(
            tuning,
            board,
            command,
            || roll(rng),
            |event| {
                tally.count(event);
                events.push(event);
            },
        );
        self.turn = self.turn.wrapping_add(1);
        self.pause_frames = events.iter().map(|event| event.show_frames()).sum();
        self.clock_frames = 0;
    }
}

/// One roll of the die.
pub(super) fn roll(rng: &mut Rng) -> u8 {
    1 + rng.below(FACES.into()) as u8
}
