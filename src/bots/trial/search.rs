//! Choosing a command, a little in each step.
//!
//! Every level first weighs each legal command by the average of its results over the die's faces.
//! Each unit's best few are then followed, with both sides playing their best-looking command:
//! by Normal for one turn, and by Hard to the end of the round. One call of [`Search::advance`]
//! weighs one position's commands, so that no frame waits for a whole search. A choice takes at
//! most 47 steps.

use super::judge::{POINT, judge};
use crate::bots::Level;
use crate::sim::Rng;
use crate::sim::trial::{
    Board, Command, Side, Tuning, Unit, each_command, execute, odds, retried_faces,
};

/// How many of each unit's commands are followed up.
const LINES_PER_UNIT: usize = 3;

/// The most by which a level misjudges a command.
fn error(level: Level) -> i32 {
    match level {
        Level::Easy => 6 * POINT,
        Level::Normal => 2 * POINT,
        // Only enough to break ties differently from match to match.
        Level::Hard => POINT / 20,
    }
}

/// How many turns a level looks past its own, when the round has `turns_left` after that.
fn turns_ahead(level: Level, turns_left: usize) -> usize {
    match level {
        Level::Easy => 0,
        Level::Normal => 1,
        Level::Hard => turns_left.max(2),
    }
}

/// A command, and where it has been followed to.
#[derive(Clone, Copy)]
struct Line {
    command: Command,
    /// The position if every die so far fell the likeliest way.
    board: Board,
    /// The worth of that position to the survivors.
    likely: i32,
    /// The worth to expect, with the other falls counted in.
    expected: i32,
}

impl Line {
    fn new(tuning: &Tuning, board: &Board, command: Command) -> Self {
        let mut line = Self {
            command,
            board: *board,
            likely: 0,
            expected: 0,
        };
        let mut most_chances = 0;
        let retried = retried_faces(tuning, board, command).fold(0_u8, |set, face| set | 1 << face);
        for faces in odds(tuning, board, command.action) {
            let mut after = *board;
            execute(tuning, &mut after, command, || *faces.start(), |_| {});
            let worth = judge(tuning, &after);
            // In 36ths: each face comes up at once, unless that is rolled again, or on a second try.
            let at_once = if retried >> faces.start() & 1 == 1 {
                0
            } else {
                6
            };
            let chances = faces.len() as i32 * (at_once + retried.count_ones() as i32);
            line.expected += worth * chances;
            if chances > most_chances {
                (most_chances, line.board, line.likely) = (chances, after, worth);
            }
        }
        line.expected /= 36;
        line
    }

    /// Plays the best-looking command of whoever is next.
    fn extend(&mut self, tuning: &Tuning) {
        if self.board.winner().is_some() {
            return;
        }
        let sign = sign(self.board.side());
        let mut best: Option<Self> = None;
        each_command(tuning, &self.board, |command| {
            let reply = Self::new(tuning, &self.board, command);
            if best.is_none_or(|best| reply.expected * sign > best.expected * sign) {
                best = Some(reply);
            }
        });
        if let Some(reply) = best {
            let luck = self.expected - self.likely;
            *self = Self {
                command: self.command,
                expected: reply.expected + luck,
                ..reply
            };
        }
    }
}

/// The worth to expect of a legal command, to the side that plays it.
pub fn worth_to_mover(tuning: &Tuning, board: &Board, command: Command) -> i32 {
    sign(board.side()) * Line::new(tuning, board, command).expected
}

fn sign(side: Side) -> i32 {
    if side == Side::Survivors { 1 } else { -1 }
}

/// The choice of one turn's command.
pub struct Search {
    sign: i32,
    lines: Vec<Line>,
    /// The calls of [`Line::extend`] that are still to be made, taking the lines in turn.
    work_left: usize,
}

impl Search {
    /// Weighs the commands of the side whose turn it is.
    pub fn new(tuning: &Tuning, board: &Board, level: Level, rng: &mut Rng) -> Self {
        let sign = sign(board.side());
        let mut lines = Vec::new();
        each_command(tuning, board, |command| {
            let mut line = Line::new(tuning, board, command);
            line.expected += rng.between(-error(level), error(level));
            lines.push(line);
        });
        lines.sort_by_key(|line| -sign * line.expected);
        let mut kept = [0; Unit::COUNT];
        lines.retain(|line| {
            kept[line.command.unit as usize] += 1;
            kept[line.command.unit as usize] <= LINES_PER_UNIT
        });
        let ready = Unit::ALL.iter().filter(|&&unit| board.is_ready(unit));
        let work_left = lines.len() * turns_ahead(level, ready.count().saturating_sub(1));
        Self {
            sign,
            lines,
            work_left,
        }
    }

    /// Does one step's share of the work, and gives the choice once there is none left.
    pub fn advance(&mut self, tuning: &Tuning) -> Option<Command> {
        if self.work_left == 0 {
            let best = self
                .lines
                .iter()
                .max_by_key(|line| self.sign * line.expected);
            return best.map(|line| line.command);
        }
        self.work_left -= 1;
        let next = self.work_left % self.lines.len();
        self.lines[next].extend(tuning);
        None
    }
}
