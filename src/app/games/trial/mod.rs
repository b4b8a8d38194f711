//! The Trial as a board game on the screen.
//!
//! [`Playback`] shows confirmed events in order, and once it has caught up a [`Planner`] lets the
//! player whose turn it is put together the next command. The other modules draw those two.

mod acting;
mod advice;
mod controls;
mod fanfare;
mod layout;
mod manual;
mod panels;
mod pieces;
mod planner;
mod playback;
mod shots;
mod table;
#[cfg(test)]
mod tests;
mod tray;

use crate::app::prelude::*;
use crate::sim::trial::{Board, Event, Refusal, Side, Trial, Tuning, picking};
use pieces::Look;
use planner::{Pick, Planner};
use playback::Playback;

/// How long the reason for a refusal stays up.
const REFUSAL_SECONDS: f32 = 2.5;

/// A turn of a person at this machine.
struct Turn {
    number: u16,
    planner: Planner,
    /// The confirmed command, held until the confirmed state has moved on.
    sent: Option<Input>,
    /// Why the last answer was refused, and for how many seconds more to say so.
    refused: Option<(Refusal, f32)>,
    /// Whose device was last used on it.
    hands: Seat,
}

/// The Trial's view.
pub struct TrialView {
    playback: Playback,
    /// False until the playback has been given the board that the match is at.
    is_synced: bool,
    turn: Option<Turn>,
    /// The answer to the player's last press, to be sounded with the next drawn frame.
    feedback: Option<Sfx>,
    seconds_left: Option<u32>,
    /// The answer that the last single click was on.
    clicked: Option<Pick>,
}

impl TrialView {
    fn choose(&mut self, pick: Pick) {
        let Some(turn) = &mut self.turn else { return };
        let result = turn.planner.choose(pick);
        turn.refused = result.err().map(|refusal| (refusal, REFUSAL_SECONDS));
        turn.sent = result
            .ok()
            .flatten()
            .map(|command| command.input(turn.number));
        self.feedback = Some(match (result, pick) {
            (Err(_), _) => Sfx::UiError,
            (_, Pick::Confirm) => Sfx::UiConfirm,
            (_, Pick::Back) => Sfx::UiBack,
            (_, Pick::Card(_)) => Sfx::TrialCard,
            _ => Sfx::TrialSelect,
        });
    }

    /// Whether this step has the second half of a double click whose first put another answer
    /// under the pointer, as Wait does with Go.
    fn is_stray_click(&mut self, controls: &Controls) -> bool {
        let Some(pointer) = controls.pointer().filter(|_| controls.clicked()) else {
            return false;
        };
        let turn = self.turn.as_ref().filter(|turn| turn.sent.is_none());
        let pointed = turn.and_then(|turn| turn.planner.pointed_at(pointer));
        if !controls.double_clicked() {
            self.clicked = pointed;
        }
        pointed != self.clicked
    }

    fn obey(&mut self, seat: Seat, controls: &Controls) {
        let is_pressed = controls.clicked() || controls.pressed("choose");
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.sent.is_none()) else {
            self.playback.hurried |= is_pressed;
            return;
        };
        let (planner, mut pick) = (&mut turn.planner, None);
        let before = planner.focus;
        if controls.clicked() || controls.pointer_moved() {
            let pointed = controls
                .pointer()
                .and_then(|pointer| planner.pointed_at(pointer));
            planner.focus = pointed.unwrap_or(before);
            pick = pointed.filter(|_| controls.clicked());
        }
        for (action, direction) in [
            ("up", -Vec2::Y),
            ("down", Vec2::Y),
            ("left", -Vec2::X),
            ("right", Vec2::X),
        ] {
            if controls.repeated(action) {
                planner.move_focus(direction);
            }
        }
        if planner.focus != before {
            (turn.hands, self.feedback) = (seat, Some(Sfx::UiMove));
        }
        let by_button = [("choose", planner.focus), ("back", Pick::Back)]
            .into_iter()
            .find(|(action, _)| controls.pressed(action));
        if let Some(pick) = pick.or(by_button.map(|(_, pick)| pick)) {
            turn.hands = seat;
            self.choose(pick);
        }
        // The next question's answers may have appeared under a pointer that is at rest.
        if let Some((turn, pointer)) = self
            .turn
            .as_mut()
            .zip(controls.pointer().filter(|_| controls.clicked()))
        {
            turn.planner.focus = turn
                .planner
                .pointed_at(pointer)
                .unwrap_or(turn.planner.focus);
        }
    }

    /// Ends the turn that the confirmed state has moved on from, and begins one that is due.
    fn follow_turn(&mut self, frame: &Frame<Trial>) {
        let state = &frame.confirmed;
        self.turn.take_if(|turn| turn.number != state.turn());
        let person = state
            .mover()
            .map(Slot::duel_seat)
            .filter(|&seat| frame.player(seat).device.is_some());
        if let Some(hands) =
            person.filter(|_| self.turn.is_none() && self.playback.has_reached(state))
        {
            let planner = Planner::new(frame.tuning, state.board());
            self.turn = Some(Turn {
                number: state.turn(),
                planner,
                sent: None,
                refused: None,
                hands,
            });
            self.feedback = Some(Sfx::TrialTurn);
        }
    }
}

/// Whether `seat`'s device works on the turn in hand. Two people at one machine may pass any
/// device between them, unless each has a pad.
fn has_a_say(frame: &Frame<Trial>, seat: Seat) -> bool {
    let own_pads = frame
        .players
        .iter()
        .all(|player| player.device == Some(DeviceKind::Pad));
    frame.confirmed.mover() == Some(seat.into()) || !own_pads
}

impl Viewed for Trial {
    type View = TrialView;
}

impl View<Trial> for TrialView {
    const ACTIONS: &'static [Action] = controls::ACTIONS;

    fn new(tuning: &Tuning) -> Self {
        Self {
            playback: Playback::new(Board::new(tuning, crate::sim::trial::Map::Woods)),
            is_synced: false,
            turn: None,
            feedback: None,
            seconds_left: None,
            clicked: None,
        }
    }

    fn input(&mut self, slot: Slot, controls: &Controls, frame: &Frame<Trial>) -> Input {
        let seat = slot.duel_seat();
        self.follow_turn(frame);
        if has_a_say(frame, seat) && !self.is_stray_click(controls) {
            self.obey(seat, controls);
        }
        let turn = self
            .turn
            .as_ref()
            .filter(|_| frame.confirmed.mover() == Some(seat.into()));
        let input = turn.and_then(|turn| turn.sent.or(turn.planner.draft().unit.map(picking)));
        input.unwrap_or(Input::NEUTRAL)
    }

    fn cue(&mut self, event: Event, _: &Frame<Trial>, _: &mut Effects, _: &Sound) {
        // Before the first update there is no board to play an event on.
        if self.is_synced {
            self.playback.push(event);
        }
    }

    fn update(&mut self, frame: &Frame<Trial>, dt: f32, effects: &mut Effects, sound: &Sound) {
        if !std::mem::replace(&mut self.is_synced, true) {
            self.playback = Playback::new(frame.confirmed.board());
        }
        self.playback
            .update(&frame.tuning, &frame.confirmed, dt, |beat, board| {
                fanfare::play(beat, board, effects, sound)
            });
        self.follow_turn(frame);
        let seconds_left = panels::seconds_left(frame, &self.playback.board);
        let seconds_before = std::mem::replace(&mut self.seconds_left, seconds_left);
        if let Some(turn) = &mut self.turn {
            turn.refused = turn
                .refused
                .map(|(refusal, left)| (refusal, left - dt))
                .filter(|&(_, left)| left > 0.0);
            if self.seconds_left < seconds_before && self.seconds_left <= Some(panels::LAST_SECONDS)
            {
                sound.play(Sfx::ClockTick);
            }
        }
        if let Some(sfx) = self.feedback.take() {
            sound.play(sfx);
        }
        let board = &self.playback.board;
        sound.hurry(
            board.round() >= frame.tuning.collapse_round
                || Side::ALL.iter().any(|&side| board.score(side) >= 2),
        );
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame<Trial>) {
        let unsynced = (!self.is_synced).then(|| Playback::new(frame.confirmed.board()));
        let playback = unsynced.as_ref().unwrap_or(&self.playback);
        let turn = self.turn.as_ref();
        let planner = turn.map(|turn| &turn.planner);
        table::draw(canvas, &frame.tuning, playback, planner);
        panels::draw(
            canvas,
            frame,
            playback,
            planner.and_then(|planner| planner.draft().unit),
        );
        if playback.board.round() == 0 {
            tray::welcome(canvas);
        }
        tray::draw(
            canvas,
            frame,
            playback,
            planner,
            turn.and_then(|turn| Some(turn.refused?.0)),
        );
        let at_the_keys = turn
            .map(|turn| frame.player(turn.hands))
            .filter(|player| matches!(player.device, Some(DeviceKind::Keys | DeviceKind::Pad)));
        let pointer = frame.players.iter().find_map(|player| player.pointer);
        advice::draw(
            canvas,
            &frame.tuning,
            &playback.board,
            planner,
            pointer.filter(|_| at_the_keys.is_none()),
        );
        if let Some(player) = at_the_keys {
            tray::keys(canvas, player);
        }
    }

    fn card(frame: &Frame<Trial>, slot: Slot, device: DeviceKind) -> ControlsCard {
        let seat = slot.duel_seat();
        ControlsCard {
            role: Some(pieces::name(frame.confirmed.side_of(seat.into()).name())),
            hints: controls::hints(device),
        }
    }

    fn figures(&self, frame: &Frame<Trial>) -> Vec<Figure> {
        let (state, tally) = (&frame.confirmed, frame.confirmed.tally());
        // The sides count different things, so each one's word stands next to its own number.
        let pair = |by_side: [(Phrase, u16); 2]| {
            let [(left, first), (right, second)] =
                Seat::BOTH.map(|seat| by_side[state.side_of(seat.into()) as usize].clone());
            Figure::new(
                tr!("trial-figure-pair", left = left, right = right),
                [first, second],
            )
        };
        vec![
            pair([
                (tr!("trial-figure-repaired"), tally.repaired),
                (tr!("trial-figure-undone"), tally.regained),
            ]),
            pair([
                (tr!("trial-figure-healed"), tally.healed),
                (tr!("trial-figure-damage"), tally.damage),
            ]),
            pair([
                (tr!("trial-figure-sixes"), tally.great_checks),
                (tr!("trial-figure-caught"), tally.caught),
            ]),
            Figure::new(tr!("trial-figure-rounds"), [state.board().round(); 2]),
        ]
    }

    fn portrait(frame: &Frame<Trial>, slot: Slot, mood: Mood) -> Picture {
        let seat = slot.duel_seat();
        let look = match mood {
            Mood::Idle => Look::Idle,
            Mood::Gloat => Look::Glad,
            Mood::Sulk => Look::Sad,
        };
        manual::team(frame.confirmed.side_of(seat.into()), look)
    }

    fn manual(tuning: &Tuning) -> Vec<Page> {
        manual::pages(tuning)
    }

    fn swap_roles(setup: &Setup) -> Option<Setup> {
        crate::sim::trial::swap_sides(setup)
    }

    fn shots() -> Vec<Shot<Trial>> {
        shots::all()
    }
}
