//! The turn loop: who is next (T5), and what happens by itself when a round ends (T4, T20).

use super::event::byte;
use super::execute::Turn;
use super::tables::Impact;
use super::{Cause, Effect, Event, Hex, Side, Unit, amounts};

impl<R: FnMut(Event)> Turn<'_, R> {
    /// Ends `unit`'s turn, and the round or the match if that was its last.
    pub fn pass(&mut self, unit: Unit) {
        if self.board.round() == 0 {
            return self.begin_round();
        }
        self.wear_off(unit);
        if self.board.winner().is_none() {
            let side = self.board.side();
            let has_ready = |&side: &Side| self.board.ready(side).next().is_some();
            match [side.rival(), side].into_iter().find(has_ready) {
                Some(next) => return self.emit(Event::TurnOf(next)),
                None => self.end_round(),
            }
        }
        match self.board.winner() {
            Some(side) => self.emit(Event::Won(side)),
            None => self.begin_round(),
        }
    }

    /// Ends the effects that last for one of `unit`'s turns.
    fn wear_off(&mut self, unit: Unit) {
        let piece = self.board[unit];
        for effect in piece
            .effects()
            .filter(|effect| effect.row().rounds.is_none())
        {
            self.end_effect(unit, effect);
        }
    }

    fn end_effect(&mut self, unit: Unit, effect: Effect) {
        self.emit(Event::Lost(unit, effect));
        if let Some(next) = effect.row().leaves {
            self.give(unit, next);
        }
    }

    fn begin_round(&mut self) {
        self.emit(Event::RoundBegan(byte(self.board.round() + 1)));
        if let Some(hex) = self
            .board
            .next_hex()
            .filter(|&hex| Some(hex) != self.board.hex())
        {
            self.emit(Event::HexBegan(hex));
        }
        if let Some(crossing) = self.board.map().ferry(self.board.round()) {
            self.emit(Event::FerryMoved(crossing));
        }
        self.emit(Event::TurnOf(Side::Survivors));
    }

    fn end_round(&mut self) {
        self.emit(Event::RoundEnded(byte(self.board.round())));
        for effect in Effect::ALL {
            self.process(effect);
        }
        self.warm();
        self.collapse();
        if self.board.winner().is_none() {
            self.ruin();
            self.count_down();
        }
    }

    fn process(&mut self, effect: Effect) {
        for unit in Unit::ALL {
            if self.board[unit].left(effect) > 0 {
                match effect.row().each_round {
                    Impact::None => {}
                    Impact::Harm(damage) => {
                        self.hurt(unit, damage(self.tuning), Cause::Effect(effect))
                    }
                    Impact::Heal(amount) => {
                        self.heal(unit, amount(self.tuning), Cause::Effect(effect))
                    }
                }
            }
        }
    }

    fn warm(&mut self) {
        let before = *self.board;
        if let Some(zone) = before.map().campfire().filter(|_| self.tuning.is_party()) {
            for unit in before.survivors_at(zone) {
                self.heal(unit, self.tuning.campfire_heal, Cause::Campfire);
            }
        }
    }

    fn collapse(&mut self) {
        let damage = amounts::collapse(self.tuning, self.board.round());
        if damage > 0 && self.board.winner().is_none() {
            self.emit(Event::Collapsed(byte(damage)));
            for unit in Side::Survivors.units() {
                self.hurt(unit, damage, Cause::Collapse);
            }
        }
    }

    fn ruin(&mut self) {
        for zone in self.board.map().generators() {
            let unattended = self.board.survivors_at(zone).next().is_none();
            if self.board.hex() == Some(Hex::Ruin) && self.board.points(zone) > 0 && unattended {
                self.regain(zone, self.tuning.ruin_regain, Cause::Ruin);
            }
        }
    }

    fn count_down(&mut self) {
        let before = *self.board;
        self.emit(Event::CountedDown);
        for unit in Unit::ALL {
            for effect in before[unit].effects() {
                if self.board[unit].left(effect) == 0 {
                    self.end_effect(unit, effect);
                }
            }
        }
        for path in before
            .map()
            .paths()
            .filter(|&path| before.blocked(path) == 1)
        {
            self.emit(Event::Unblocked(path));
        }
    }
}
