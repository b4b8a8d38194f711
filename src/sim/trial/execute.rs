//! Turns a checked command into events.

use super::check::springs_trap;
use super::event::byte;
use super::tables::Impact;
use super::{
    Action, Board, Card, Cause, Command, Effect, Event, Tool, Tuning, Unit, Verdict, Zone, amounts,
};

/// Plays a command that [`check`](super::check) allows, and all that follows up to the next turn.
/// `die` is asked at most once, and `report` hears of each event in order.
pub fn execute(
    tuning: &Tuning,
    board: &mut Board,
    command: Command,
    die: impl FnOnce() -> u8,
    report: impl FnMut(Event),
) {
    let mut turn = Turn {
        tuning,
        board,
        report,
    };
    turn.play(command, die);
    turn.pass(command.unit);
}

/// What a checked command itself would do if the die showed `face`, for showing beforehand (T22).
pub fn foresee(
    tuning: &Tuning,
    board: &Board,
    command: Command,
    face: u8,
    report: impl FnMut(Event),
) {
    Turn {
        tuning,
        board: &mut board.clone(),
        report,
    }
    .play(command, || face);
}

/// A turn being played out.
pub(super) struct Turn<'a, R> {
    pub tuning: &'a Tuning,
    pub board: &'a mut Board,
    report: R,
}

impl<R: FnMut(Event)> Turn<'_, R> {
    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.board.apply(self.tuning, event);
        (self.report)(event);
    }

    fn play(&mut self, command: Command, die: impl FnOnce() -> u8) {
        let Command {
            unit,
            card,
            route,
            action,
        } = command;
        if let Action::Share(loadout) = action {
            return self.emit(Event::Shared(loadout));
        }
        self.emit(Event::Began(unit, unit.row().walks.then_some(card)));
        for zone in route.zones() {
            self.emit(Event::Moved(unit, zone));
            if springs_trap(self.board, unit, card, zone) {
                self.spring_trap(unit, zone);
                break;
            }
        }
        if !self.board[unit].in_play() {
            return;
        }
        let zone = self.board[unit].zone();
        match action {
            Action::Wait | Action::Share(_) => self.emit(Event::Waited(unit)),
            Action::Repair => self.repair(unit, card, zone, die()),
            Action::Cleanse => self.cleanse(unit, card),
            Action::SetTrap => self.set_trap(zone),
            Action::Hex(hex) => self.emit(Event::HexChosen(hex)),
            Action::Block(path) => self.emit(Event::Blocked(unit, path)),
            Action::Use(tool, target) => self.use_tool(unit, card, tool, target, die),
        }
    }

    fn spring_trap(&mut self, unit: Unit, zone: Zone) {
        self.emit(Event::TrapSprung(unit, zone));
        let damage = self.tuning.trap_damage + amounts::exposure(self.tuning, &self.board[unit]);
        self.hurt(unit, damage, Cause::Trap);
        self.give(unit, Effect::Haemorrhage);
    }

    fn set_trap(&mut self, zone: Zone) {
        let full = self.board.traps().count() >= self.tuning.traps as usize;
        let oldest = self.board.traps().next();
        if let Some(oldest) = oldest.filter(|_| full) {
            self.emit(Event::TrapLifted(oldest));
        }
        self.emit(Event::TrapSet(zone));
    }

    fn repair(&mut self, unit: Unit, card: Card, zone: Zone, face: u8) {
        let (verdict, times) = match face {
            amounts::FACES => (Verdict::Great, 2),
            _ if face > amounts::failing_face(self.board) => (Verdict::Good, 1),
            _ => (Verdict::Failed, 0),
        };
        self.emit(Event::SkillCheck(unit, face, verdict));
        if verdict == Verdict::Failed {
            return self.explode(unit, zone);
        }
        let points = times * amounts::work(self.tuning, self.board, unit, card);
        self.emit(Event::Repaired(
            zone,
            byte(points.min(self.board.points(zone))),
        ));
        if self.board.points(zone) == 0 {
            self.emit(Event::Finished(zone));
        }
    }

    fn explode(&mut self, repairer: Unit, zone: Zone) {
        let damage = self.tuning.explosion_damage;
        let shield = self
            .board
            .survivors_at(zone)
            .find(|unit| unit.row().shields);
        match shield {
            Some(shield) => {
                if shield != repairer {
                    self.emit(Event::Shielded(shield, repairer));
                }
                self.hurt(shield, (damage + 1) / 2, Cause::Explosion);
            }
            None => self.hurt(repairer, damage, Cause::Explosion),
        }
        self.regain(zone, self.tuning.explosion_regain, Cause::Explosion);
    }

    fn cleanse(&mut self, unit: Unit, card: Card) {
        let points = amounts::work(self.tuning, self.board, unit, card);
        self.emit(Event::Cleansed(
            unit,
            byte(points.min(self.board[Unit::Totem].health())),
        ));
        if !self.board[Unit::Totem].in_play() {
            self.emit(Event::TotemFell);
        }
    }

    fn use_tool(
        &mut self,
        unit: Unit,
        card: Card,
        tool: Tool,
        target: Unit,
        die: impl FnOnce() -> u8,
    ) {
        self.emit(Event::Used(unit, tool, target));
        match tool.row().impact {
            Impact::None => {}
            Impact::Harm(base) => {
                if self.evades(target, die) {
                    return;
                }
                let damage = amounts::damage(self.tuning, card, base, &self.board[target]);
                self.hurt(target, damage, Cause::Tool(tool));
            }
            Impact::Heal(base) => {
                let amount = amounts::healing(self.tuning, self.board, unit, card, tool, base);
                self.heal(target, amount, Cause::Tool(tool));
                let cured = unit
                    .row()
                    .cures
                    .filter(|&effect| self.board[target].left(effect) > 0);
                if let Some(effect) = cured {
                    self.emit(Event::Lost(target, effect));
                }
            }
        }
        if let Some(effect) = tool.row().gives {
            self.give(target, effect);
        }
    }

    fn evades(&mut self, unit: Unit, die: impl FnOnce() -> u8) -> bool {
        amounts::evasion(self.tuning, self.board, unit).is_some_and(|needed| {
            let face = die();
            self.emit(Event::Evasion { unit, face, needed });
            face >= needed
        })
    }

    pub fn give(&mut self, unit: Unit, effect: Effect) {
        if self.board[unit].in_play() {
            self.emit(Event::Gained(unit, effect));
        }
    }

    pub fn hurt(&mut self, unit: Unit, damage: i32, cause: Cause) {
        let damage = damage.min(self.board[unit].health());
        if damage > 0 {
            self.emit(Event::Hurt(unit, byte(damage), cause));
            if !self.board[unit].in_play() {
                self.emit(Event::Sacrificed(unit));
            }
        }
    }

    pub fn heal(&mut self, unit: Unit, amount: i32, cause: Cause) {
        let amount = amount.min((unit.row().health)(self.tuning) - self.board[unit].health());
        if amount > 0 {
            self.emit(Event::Healed(unit, byte(amount), cause));
        }
    }

    pub fn regain(&mut self, zone: Zone, points: i32, cause: Cause) {
        let points = points.min(self.tuning.generator_points - self.board.points(zone));
        if points > 0 {
            self.emit(Event::Regained(zone, byte(points), cause));
        }
    }
}
