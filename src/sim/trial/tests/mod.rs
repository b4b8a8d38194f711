//! Each numbered rule on a small scene, with the exact events; and what holds for any input.

mod help;
mod horrors;
mod maps;
mod party;
mod properties;
mod rounds;
mod spirits;
mod survivors;
mod turns;

use super::Card::{Crouch, Sprint};
use super::Event::*;
use super::Unit::{Botanist, Entity, Leader, Runner, Totem, Trapper};
use super::*;
use crate::sim::{Outcome, Seat, Slot};

const WOODS: Map = Map::Woods;
const CAMPFIRE: Zone = Zone::new(0);
const MILL: Zone = Zone::new(1);
const PUMPKINS: Zone = Zone::new(2);
const SHACK: Zone = Zone::new(3);
const MARSH: Zone = Zone::new(4);
const GREENHOUSE: Zone = Zone::new(5);
const STONES: Zone = Zone::CENTRE;

/// The face for a command that must not roll.
const NO_ROLL: u8 = 0;

const BLEEDING: Cause = Cause::Effect(Effect::Haemorrhage);
const CLEAVER: Cause = Cause::Tool(Tool::Cleaver);

fn command(unit: Unit, card: Card, zones: &[Zone], action: Action) -> Command {
    let route = zones.iter().copied().fold(Route::STAY, Route::then);
    Command {
        unit,
        card,
        route,
        action,
    }
}

fn path(from: Zone, to: Zone) -> Path {
    WOODS.path_between(from, to).unwrap()
}

fn strike(card: Card, target: Unit) -> Command {
    command(Trapper, card, &[], Action::Use(Tool::Cleaver, target))
}

/// A full party for two.
fn party(map: Map) -> Tuning {
    Tuning {
        format: 1,
        board: map as i32,
        ..Tuning::default()
    }
}

/// The first round, with the default items, to be arranged at will.
#[derive(Clone)]
struct Scene {
    tuning: Tuning,
    board: Board,
}

impl Scene {
    fn new() -> Self {
        Self::of(Tuning::default())
    }

    fn of(tuning: Tuning) -> Self {
        let board = Board::new(&tuning, tuning.map().unwrap());
        let mut scene = Self { tuning, board };
        if !tuning.is_party() {
            scene.turn(Command::share(LOADOUTS[0]), NO_ROLL);
        }
        scene
    }

    fn with(mut self, event: Event) -> Self {
        self.board.apply(&self.tuning, event);
        self
    }

    fn at(self, unit: Unit, zone: Zone) -> Self {
        self.with(Moved(unit, zone))
    }

    fn stance(mut self, unit: Unit, card: Card) -> Self {
        self.board.table.pieces[unit as usize].stance = card.byte();
        self
    }

    fn health(mut self, unit: Unit, health: u8) -> Self {
        self.board.table.pieces[unit as usize].health = health;
        self
    }

    fn points(mut self, points: [u8; 3]) -> Self {
        self.board.table.generators = points;
        self
    }

    /// The board with the turn handed to the command's side, and its unit ready.
    fn readied(&self, command: Command) -> Board {
        let mut board = self.board;
        board.table.side = command.unit.row().side.byte();
        board.table.pieces[command.unit as usize].acted = 0;
        board
    }

    fn check(&self, command: Command) -> Result<(), Refusal> {
        check(&self.tuning, &self.readied(command), command)
    }

    /// The events of a command in its proper turn, and of all that follows it.
    fn turn(&mut self, command: Command, face: u8) -> Vec<Event> {
        assert_eq!(check(&self.tuning, &self.board, command), Ok(()));
        let mut events = Vec::new();
        let die = || {
            assert_ne!(face, NO_ROLL);
            face
        };
        execute(&self.tuning, &mut self.board, command, die, |event| {
            events.push(event)
        });
        events
    }

    /// The events of a command, whoever's turn it was, between `Began` and the next `TurnOf`.
    fn act(&mut self, command: Command, face: u8) -> Vec<Event> {
        self.board = self.readied(command);
        let walks = self.board.walks(command.unit);
        let mut events = self.turn(command, face);
        let card = walks.then_some(command.card);
        assert_eq!(events.remove(0), Began(command.unit, card));
        events.pop_if(|event| matches!(event, TurnOf(_)));
        events
    }

    /// The events between `RoundEnded` and `RoundBegan`, once everybody has acted.
    fn end_round(&mut self) -> Vec<Event> {
        self.board
            .table
            .pieces
            .iter_mut()
            .for_each(|piece| piece.acted = 1);
        let round = self.board.table.round;
        let mut events = self.act(Command::in_place(Entity, Action::Wait), NO_ROLL);
        assert!(events.drain(..2).eq([Waited(Entity), RoundEnded(round)]));
        events.pop_if(|event| *event == RoundBegan(round + 1));
        events
    }
}
