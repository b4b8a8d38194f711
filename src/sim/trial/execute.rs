//! Turns a checked command into events.

use super::check::springs_trap;
use super::event::byte;
use super::tables::Impact;
use super::{
    Action, Board, Card, Cause, Command, Effect, Event, Perk, Tool, Tuning, Unit, Verdict, Zone,
    amounts, retrier,
};

/// Plays a command that [`check`](super::check) allows, and all that follows up to the next turn.
/// `die` is asked for each roll, and `report` hears of each event in order.
pub fn execute(
    tuning: &Tuning,
    board: &mut Board,
    command: Command,
    die: impl FnMut() -> u8,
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

/// What a checked command itself would do if the die showed `face`, on a second try too, for
/// showing beforehand (T22).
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

    fn play(&mut self, command: Command, mut die: impl FnMut() -> u8) {
        let Command {
            unit,
            card,
            route,
            action,
        } = command;
        if let Action::Share(loadout) = action {
            return self.emit(Event::Shared(loadout));
        }
        self.emit(Event::Began(unit, self.board.walks(unit).then_some(card)));
        for (step, zone) in route.zones().enumerate() {
            if step == amounts::unhelped_paths(self.tuning, unit, card) {
                self.emit(Event::Helped(unit, Perk::Stride));
            }
            self.emit(Event::Moved(unit, zone));
            if springs_trap(self.board, unit, card, zone) {
                self.spring_trap(unit, zone);
                if !self.board[unit].in_play() {
                    return;
                }
                break;
            }
        }
        let zone = self.board[unit].zone();
        match action {
            Action::Wait | Action::Share(_) => self.emit(Event::Waited(unit)),
            Action::Repair => {
                let face = self.roll(command, &mut die);
                self.repair(unit, card, zone, face);
            }
            Action::Cleanse => self.cleanse(unit, card),
            Action::SetTrap => self.set_trap(zone),
            Action::Hex(hex) => self.emit(Event::HexChosen(hex)),
            Action::Block(path) => self.emit(Event::Blocked(unit, path)),
            Action::Use(tool, target) => self.use_tool(command, tool, target, die),
            Action::Haunt(haunt) => self.haunt(unit, haunt, die),
        }
    }

    /// The face that counts, after any second try (T36).
    fn roll(&mut self, command: Command, mut die: impl FnMut() -> u8) -> u8 {
        let face = die();
        let Some(unit) = retrier(self.tuning, self.board, command, face) else {
            return face;
        };
        self.emit(Event::Retried { unit, face });
        die()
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
        self.progress(
            zone,
            times * amounts::work(self.tuning, self.board, unit, card),
        );
    }

    pub fn progress(&mut self, zone: Zone, points: i32) {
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

    fn use_tool(&mut self, command: Command, tool: Tool, target: Unit, die: impl FnMut() -> u8) {
        let Command { unit, card, .. } = command;
        self.emit(Event::Used(unit, tool, target));
        match tool.row().impact {
            Impact::None => {}
            Impact::Harm(base) => {
                if self.evades(command, target, die) {
                    return;
                }
                if self.board.has_perk(unit, Perk::Might) {
                    self.emit(Event::Helped(unit, Perk::Might));
                }
                let damage = amounts::damage(self.tuning, self.board, unit, card, base, target);
                self.hurt(target, damage, Cause::Tool(tool));
            }
            Impact::Heal(base) => {
                let amount = amounts::healing(self.tuning, self.board, unit, card, tool, base);
                self.heal(target, amount, Cause::Tool(tool));
                if let Some(effect) = unit.row().cures {
                    self.cure(target, effect);
                }
            }
        }
        if let Some(effect) = tool.row().gives {
            self.give(target, effect);
        }
    }

    fn evades(&mut self, command: Command, unit: Unit, die: impl FnMut() -> u8) -> bool {
        amounts::evasion(self.tuning, self.board, unit).is_some_and(|needed| {
            let face = self.roll(command, die);
            self.emit(Event::Evasion { unit, face, needed });
            face >= needed
        })
    }

    pub fn give(&mut self, unit: Unit, effect: Effect) {
        if self.board[unit].in_play() {
            self.emit(Event::Gained(unit, effect));
        }
    }

    pub fn cure(&mut self, unit: Unit, effect: Effect) {
        if self.board[unit].left(effect) > 0 {
            self.emit(Event::Lost(unit, effect));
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
        let amount = amount.min(self.board.full_health(unit) - self.board[unit].health());
        if amount > 0 {
            self.emit(Event::Healed(unit, byte(amount), cause));
        }
    }

    pub fn regain(&mut self, zone: Zone, points: i32, cause: Cause) {
        let points = points.min(self.board.full_points(zone) - self.board.points(zone));
        if points > 0 {
            self.emit(Event::Regained(zone, byte(points), cause));
        }
    }
}
