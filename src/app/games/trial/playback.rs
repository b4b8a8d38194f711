//! Shows confirmed events one after another, on a board of its own that follows them.
//!
//! All that is drawn comes from here, and nothing here comes from a predicted frame, so neither a
//! die nor anything else on the table is ever taken back (T23).

use std::collections::VecDeque;

use super::{layout, offers};
use crate::app::prelude::*;
use crate::bots::trial::Aim;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::trial::{
    Action, Board, Command, Event, LOADOUTS, State, Tuning, Unit, Zone, execute,
};

/// The part of a roll for which the die tumbles, with no face to be seen.
pub const TUMBLE: f32 = 0.55;
/// More lines than the log has room for.
const LOG_LINES: usize = 20;
/// How much faster events go by for a player who is in a hurry.
const HURRY: f32 = 5.0;

/// The event that is being shown.
#[derive(Clone, Copy)]
pub struct Animation {
    pub event: Event,
    /// From 0 to 1.
    pub progress: f32,
}

impl Animation {
    pub fn is_tumbling(self) -> bool {
        self.event.face().is_some() && self.progress < TUMBLE
    }
}

/// A moment at which there is something to hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    /// The die is thrown.
    Thrown,
    /// An event is made known: a roll when the die lands, any other at once.
    Told(Event),
}

pub struct Playback {
    pub board: Board,
    pub animation: Option<Animation>,
    /// The latest roll of the turn that is being shown, once it has landed.
    pub roll: Option<Event>,
    /// The unit whose turn is being shown.
    pub actor: Option<Unit>,
    /// Whose turn is being shown or waited for: nobody's while a round ends, or after a win.
    pub mover: Option<Slot>,
    /// Whose turn comes after that.
    pub next: Option<Slot>,
    /// The latest that has been told of this turn, or of this end of a round.
    pub caption: Option<Event>,
    /// How full each zone's bar is drawn, on its way to how full it is.
    pub gauges: [f32; Zone::COUNT],
    /// Where the ferry is drawn, likewise.
    pub ferry: Option<Vec2>,
    /// What has been told, oldest first.
    pub log: VecDeque<Event>,
    /// Where each unit is drawn, on its way to where it stands.
    pub feet: [Vec2; Unit::COUNT],
    pub hurried: bool,
    queue: VecDeque<Event>,
}

impl Playback {
    pub fn new(tuning: &Tuning, board: Board) -> Self {
        Self {
            board,
            mover: mover(&board),
            next: next_mover(tuning, board),
            caption: None,
            gauges: std::array::from_fn(|index| fullness(&board, Zone::new(index as u8))),
            ferry: ferry(&board),
            animation: None,
            roll: None,
            actor: None,
            log: VecDeque::new(),
            feet: Unit::ALL.map(|unit| layout::feet(&board, unit)),
            hurried: false,
            queue: VecDeque::new(),
        }
    }

    pub fn push(&mut self, event: Event) {
        self.queue.push_back(event);
    }

    /// Whether all has been shown, up to `confirmed`.
    pub fn has_reached(&self, confirmed: &State) -> bool {
        self.animation.is_none() && self.queue.is_empty() && self.board == confirmed.board()
    }

    pub fn update(
        &mut self,
        tuning: &Tuning,
        confirmed: &State,
        dt: f32,
        mut hear: impl FnMut(Beat, &Board),
    ) {
        let speed = self.speed(tuning, confirmed);
        let mut frames = dt * FRAMES_PER_SECOND as f32 * speed;
        while let Some(mut animation) = self
            .animation
            .take()
            .or_else(|| self.begin_next(tuning, &mut hear))
        {
            let (length, was_tumbling) = (
                f32::from(animation.event.show_frames(tuning)),
                animation.is_tumbling(),
            );
            let left = length * (1.0 - animation.progress);
            animation.progress = if frames >= left {
                1.0
            } else {
                animation.progress + frames / length
            };
            if was_tumbling && !animation.is_tumbling() {
                self.roll = Some(animation.event);
                self.tell(animation.event, &mut hear);
            }
            if frames < left {
                self.animation = Some(animation);
                break;
            }
            frames -= left;
        }
        if self.animation.is_none() {
            // The same board, unless frames were skipped.
            (self.board, self.hurried) = (confirmed.board(), false);
            self.await_turn(tuning);
        }
        self.settle(ease::approach(0.0, 1.0, 9.0 * speed, dt));
    }

    /// Whether a unit is drawn as a spirit. It has left play a little before it is shown to.
    pub fn is_spirit(&self, unit: Unit) -> bool {
        let is_leaving = self.animation.is_some_and(|shown| match shown.event {
            Event::Hurt(who, ..) => who == unit && self.is_about_to(Event::Sacrificed(unit)),
            Event::Cleansed(..) => unit == Unit::Totem,
            Event::Sacrificed(who) => who == unit && shown.progress < 0.6,
            Event::TotemFell => unit == Unit::Totem && shown.progress < 0.6,
            _ => false,
        });
        self.board.is_spirit(unit) && !is_leaving
    }

    fn is_about_to(&self, event: Event) -> bool {
        self.queue.front() == Some(&event)
    }

    /// Nothing that was said or rolled outlasts its speaker.
    fn show_turn(&mut self, mover: Option<Slot>, actor: Option<Unit>) {
        (self.mover, self.actor, self.roll, self.caption) = (mover, actor, None, None);
    }

    fn await_turn(&mut self, tuning: &Tuning) {
        self.show_turn(mover(&self.board), None);
        self.next = next_mover(tuning, self.board);
    }

    /// Moves all that glides this part of the way to where it belongs.
    fn settle(&mut self, part: f32) {
        let board = &self.board;
        for unit in Unit::ALL {
            if board[unit].in_play() || self.is_spirit(unit) {
                let feet = &mut self.feet[unit as usize];
                *feet = feet.lerp(layout::feet(board, unit), part);
            }
        }
        for (zone, gauge) in Zone::all().zip(&mut self.gauges) {
            *gauge = ease::lerp(*gauge, fullness(board, zone), part);
        }
        self.ferry = ferry(board).map(|to| self.ferry.unwrap_or(to).lerp(to, part / 2.0));
    }

    /// Faster when more is waiting than the match's own pause has time for, as in a fast replay.
    fn speed(&self, tuning: &Tuning, confirmed: &State) -> f32 {
        let waiting: f32 = self
            .queue
            .iter()
            .map(|event| f32::from(event.show_frames(tuning)))
            .sum();
        let least = if self.hurried { HURRY } else { 1.0 };
        (waiting / (f32::from(confirmed.pause_frames()) + 10.0)).max(least)
    }

    fn begin_next(
        &mut self,
        tuning: &Tuning,
        hear: &mut impl FnMut(Beat, &Board),
    ) -> Option<Animation> {
        let event = self.queue.pop_front()?;
        self.board.apply(tuning, event);
        match event {
            Event::Began(unit, _) => self.show_turn(self.mover, Some(unit)),
            Event::RoundEnded(_) | Event::RoundBegan(_) | Event::Won(_) => {
                self.show_turn(None, None)
            }
            Event::TurnOf(_) => self.await_turn(tuning),
            _ => {}
        }
        match event.face() {
            Some(_) => hear(Beat::Thrown, &self.board),
            None => self.tell(event, hear),
        }
        Some(Animation {
            event,
            progress: 0.0,
        })
    }

    fn tell(&mut self, event: Event, hear: &mut impl FnMut(Beat, &Board)) {
        if event.sentence(self.board.map()).is_some() {
            self.caption = Some(event);
            self.log.push_back(event);
            self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        }
        hear(Beat::Told(event), &self.board);
    }
}

/// The work that is done in a zone, and all that its generator or Totem needs.
pub fn progress(board: &Board, zone: Zone) -> Option<(i32, i32)> {
    let (left, full) = match offers::fixture(board, zone)? {
        Aim::Generator(_) => (board.points(zone), board.full_points(zone)),
        _ => (board[Unit::Totem].health(), board.full_health(Unit::Totem)),
    };
    Some(((full - left).max(0), full.max(1)))
}

/// The same from 0 to 1.
pub fn fullness(board: &Board, zone: Zone) -> f32 {
    progress(board, zone).map_or(0.0, |(done, full)| done as f32 / full as f32)
}

fn ferry(board: &Board) -> Option<Vec2> {
    board.ferry().map(|path| layout::path(board.map(), path))
}

fn mover(board: &Board) -> Option<Slot> {
    board.winner().is_none().then(|| board.mover())
}

/// Who plays after this turn, by the rules themselves, if the turn changes nothing.
fn next_mover(tuning: &Tuning, mut board: Board) -> Option<Slot> {
    mover(&board)?;
    let command = match board.round() {
        0 => Command::share(LOADOUTS[0]),
        _ => Command::in_place(board.movable().next()?, Action::Wait),
    };
    execute(tuning, &mut board, command, || 1, |_| {});
    mover(&board)
}
