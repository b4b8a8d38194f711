//! The whole screen, from back to front.

use super::planner::Step;
use super::playback::Playback;
use super::{
    TrialView, bar, controls, details, guide, happening, marks, odds, sharing, table, teams, units,
};
use crate::app::prelude::*;
use crate::sim::trial::{Trial, Unit};

/// How long the name of whoever is to play crosses the board, when several share the screen.
pub const CALL_SECONDS: f32 = 1.1;

impl TrialView {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, frame: &Frame<Trial>) {
        let unsynced =
            (!self.is_synced).then(|| Playback::new(&frame.tuning, frame.confirmed.board()));
        let playback = unsynced.as_ref().unwrap_or(&self.playback);
        let (board, turn) = (&playback.board, self.turn.as_ref());
        let planner = turn.map(|turn| &turn.planner);
        canvas.backdrop(&format!("trial/{}", board.map().name()));
        if self.shows_details {
            teams::draw(canvas, frame, playback);
        } else if board.round() == 0 {
            teams::draw(canvas, frame, playback);
            sharing::draw(canvas, &frame.tuning, planner);
        } else {
            self.draw_board(canvas, frame, playback);
        }
        bar::draw(canvas, frame, playback, turn);
        let hands = turn
            .map(|turn| frame.player(turn.hands))
            .or_else(|| frame.people_here().next().map(|slot| frame.player(slot)));
        if self.shows_details {
            details::draw(canvas, &frame.tuning, playback, planner);
        } else if let Some((turn, hands)) = self.open_turn().zip(hands) {
            if let Some(lesson) = self.guide.lesson(frame, turn) {
                guide::draw(canvas, lesson, turn, hands);
            }
            if frame.people_here().count() > 1 && !turn.is_touched && turn.age < CALL_SECONDS {
                let call = tr!("trial-call", who = &frame.player(turn.slot).name);
                let colour = mix(canvas.slot_color(turn.slot), INK, 0.3);
                happening::ribbon(
                    canvas,
                    call,
                    colour,
                    Some(turn.slot),
                    turn.age / CALL_SECONDS,
                );
            }
        }
        if let Some(hands) = hands {
            details::button(canvas, self.shows_details, controls::key(hands, "details"));
        }
        if let Some(pointer) = frame.players.iter().find_map(|player| player.pointer) {
            teams::explain(canvas, frame, board, pointer);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback) {
        let (tuning, board, turn) = (&frame.tuning, &playback.board, self.open_turn());
        let planner = self.turn.as_ref().map(|turn| &turn.planner);
        table::draw(canvas, tuning, playback);
        planner
            .into_iter()
            .for_each(|planner| marks::route(canvas, planner));
        let lit: Vec<Unit> = match planner {
            Some(planner) if planner.step() != Step::Unit => vec![planner.plan().unit],
            _ if playback.animation.is_none() && playback.mover.is_some() => {
                board.movable().collect()
            }
            _ => playback.actor.into_iter().collect(),
        };
        units::draw(canvas, frame, playback, &lit);
        let planned =
            planner.map(|planner| odds::likely_board(tuning, &planner.board, planner.plan()));
        table::gauges(canvas, playback, planned.as_ref());
        if let Some(feature) = table::feature(tuning, board).filter(|_| board.round() == 1) {
            table::sign(canvas, tuning, feature);
        }
        teams::draw(canvas, frame, playback);
        if let Some(turn) = turn {
            marks::bubbles(canvas, &turn.planner);
        }
        happening::draw(canvas, playback);
    }
}
