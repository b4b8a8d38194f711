//! Shows confirmed events one after another, on a board of its own that follows them.
//!
//! All that is drawn comes from here, and nothing here comes from a predicted frame, so neither a
//! die nor anything else on the table is ever taken back (T23).

use std::collections::VecDeque;

use super::layout;
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::trial::{Board, Event, State, Tuning, Unit};

/// The part of a roll for which the die tumbles, with no face to be seen.
pub const TUMBLE: f32 = 0.55;
/// More lines than the log has room for.
const LOG_LINES: usize = 12;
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
    /// What has been told, oldest first.
    pub log: VecDeque<Event>,
    /// Where each unit is drawn, on its way to where it stands.
    pub feet: [Vec2; Unit::COUNT],
    pub hurried: bool,
    queue: VecDeque<Event>,
}

impl Playback {
    pub fn new(board: Board) -> Self {
        Self {
            board,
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
            self.board = confirmed.board();
            (self.roll, self.actor, self.hurried) = (None, None, false);
        }
        for unit in Unit::ALL
            .into_iter()
            .filter(|&unit| self.board[unit].in_play())
        {
            let feet = &mut self.feet[unit as usize];
            *feet = feet.lerp(
                layout::feet(&self.board, unit),
                ease::approach(0.0, 1.0, 9.0 * speed, dt),
            );
        }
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
            Event::Began(unit, _) => (self.actor, self.roll) = (Some(unit), None),
            Event::RoundEnded(_) | Event::Won(_) => (self.actor, self.roll) = (None, None),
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
        if event.sentence(crate::sim::trial::Map::Woods).is_some() {
            self.log.push_back(event);
            self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        }
        hear(Beat::Told(event), &self.board);
    }
}
