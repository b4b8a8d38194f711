//! The Trial as a board game on the screen.
//!
//! [`Playback`] shows confirmed events in order, and once it has caught up a [`Turn`] lets the
//! person whose turn it is plan the next command. The other modules draw those two.

mod acting;
mod bar;
mod controls;
mod details;
mod fanfare;
mod figures;
mod guide;
mod happening;
mod layout;
mod manual;
mod marks;
mod odds;
mod offers;
mod phone;
mod pieces;
mod planner;
mod playback;
mod screen;
mod sharing;
mod shots;
mod sounds;
mod spots;
mod table;
mod teams;
#[cfg(test)]
mod tests;
mod turn;
mod units;
mod wording;

use crate::app::phones::Panel;
use crate::app::prelude::*;
use crate::sim::trial::{
    Board, Event, Map, Side, State, Trial, Tuning, Unit, learning, swap_sides,
};
use guide::Guide;
use pieces::Look;
use planner::{Pick, Planner};
use playback::Playback;
use turn::Turn;

/// The Trial's view.
pub struct TrialView {
    playback: Playback,
    /// False until the playback has been given the board that the match is at.
    is_synced: bool,
    turn: Option<Turn>,
    guide: Guide,
    shows_details: bool,
    seconds_left: Option<u32>,
    /// The answer that the last single click was on.
    clicked: Option<Pick>,
    /// The frame in which anybody last clicked or chose.
    last_press: Option<u32>,
}

impl TrialView {
    /// The turn that is being planned.
    fn open_turn(&self) -> Option<&Turn> {
        self.turn.as_ref().filter(|turn| turn.sent.is_none())
    }

    /// Whether this step has the second half of a double click whose first put something else under
    /// the pointer, as the suggestion does with Go.
    fn is_stray_click(&mut self, controls: &Controls) -> bool {
        let Some(pointer) = controls.pointer().filter(|_| controls.clicked()) else {
            return false;
        };
        let turn = self.open_turn().filter(|_| !self.shows_details);
        let pointed = turn.and_then(|turn| spots::under(&turn.planner, pointer));
        if !controls.double_clicked() {
            self.clicked = pointed;
            return false;
        }
        pointed.is_none() || pointed != self.clicked
    }

    /// Takes one step of the controls in `hands`.
    fn obey(&mut self, hands: Slot, controls: &Controls, frame: &Frame<Trial>) {
        let is_press = controls.clicked() || controls.pressed("choose");
        let since_press = self
            .last_press
            .map_or(u32::MAX, |last| frame.number.saturating_sub(last));
        self.last_press = is_press.then_some(frame.number).or(self.last_press);
        if self.is_stray_click(controls) {
            return;
        }
        let asks_for = |action, button: Rect| {
            let is_on_it = controls
                .pointer()
                .is_some_and(|pointer| button.contains(pointer));
            controls.pressed(action) || controls.clicked() && is_on_it
        };
        if asks_for("details", layout::DETAILS) {
            self.shows_details ^= true;
        } else if self.shows_details {
            self.shows_details = !is_press && !controls.pressed("back");
        } else if let Some(turn) = self.turn.as_mut().filter(|turn| turn.sent.is_none()) {
            if self.guide.lesson(frame, turn).is_some() && asks_for("skip", layout::SKIP) {
                self.guide.skip(turn);
                turn.feedback = Some(Sfx::UI_BACK);
            } else if !(is_press && turn.is_spill(since_press)) {
                turn.obey(hands, controls);
            }
        } else {
            self.playback.hurried |= is_press;
        }
    }

    /// Ends the turn that the confirmed state has moved on from, and begins one that is due.
    fn follow_turn(&mut self, frame: &Frame<Trial>) {
        let state = &frame.confirmed;
        if let Some(over) = self.turn.take_if(|turn| turn.number != state.turn()) {
            self.guide.finish(&over);
        }
        let is_here = |slot| {
            frame
                .players
                .get(Slot::index(slot))
                .is_some_and(|it| it.device.is_some())
        };
        if self.turn.is_none()
            && state.mover().is_some_and(is_here)
            && self.is_synced
            && self.playback.has_reached(state)
        {
            let planner = Planner::new(frame.tuning, state.board());
            self.turn = planner.map(|planner| Turn::new(state.turn(), planner));
            self.shows_details = false;
        }
    }
}

/// Whether a slot's device works on the turn in hand. A party passes only a pointer round, as
/// somebody's idle presses would play another's turn. Classic passes any device, unless each has their own.
fn has_a_say(frame: &Frame<Trial>, turn: Option<&Turn>, slot: Slot) -> bool {
    let is_passed_round = match frame.tuning.is_party() {
        true => frame.player(slot).device.is_some_and(DeviceKind::points),
        false => frame
            .people_here()
            .any(|it| !frame.player(it).device.is_some_and(DeviceKind::is_handheld)),
    };
    turn.is_none_or(|turn| turn.slot == slot) || is_passed_round
}

impl Viewed for Trial {
    type View = TrialView;
}

impl View<Trial> for TrialView {
    const ACTIONS: &'static [Action] = controls::ACTIONS;

    fn new(tuning: &Tuning) -> Self {
        Self {
            playback: Playback::new(tuning, Board::new(tuning, Map::Woods)),
            is_synced: false,
            turn: None,
            guide: Guide::default(),
            shows_details: false,
            seconds_left: None,
            clicked: None,
            last_press: None,
        }
    }

    fn input(&mut self, slot: Slot, controls: &Controls, frame: &Frame<Trial>) -> Input {
        self.follow_turn(frame);
        if has_a_say(frame, self.turn.as_ref(), slot) {
            self.obey(slot, controls, frame);
        }
        let mut turn = self.turn.as_mut().filter(|turn| turn.slot == slot);
        if turn
            .as_mut()
            .is_some_and(|turn| turn.send_at_last_call(frame))
        {
            // The rules see a turn that came in time, and so say nothing.
            self.playback
                .push(Event::TimedOut(frame.confirmed.side_of(slot)));
        }
        let input = turn.map_or(Input::NEUTRAL, |turn| turn.input(frame));
        if frame.tuning.is_party() && self.guide.is_leading(frame, slot) {
            return learning(input);
        }
        input
    }

    fn cue(&mut self, event: Event, _: &Frame<Trial>, _: &mut Effects, _: &Sound) {
        // Before the first update there is no board to play an event on.
        if self.is_synced {
            self.playback.push(event);
        }
    }

    fn update(&mut self, frame: &Frame<Trial>, dt: f32, effects: &mut Effects, sound: &Sound) {
        if !std::mem::replace(&mut self.is_synced, true) {
            self.playback = Playback::new(&frame.tuning, frame.confirmed.board());
        }
        self.playback
            .update(&frame.tuning, &frame.confirmed, dt, |beat, board| {
                fanfare::play(beat, board, effects, sound)
            });
        self.follow_turn(frame);
        let seconds_left = teams::seconds_left(frame, &self.playback);
        let has_ticked = std::mem::replace(&mut self.seconds_left, seconds_left) > seconds_left;
        if let Some(turn) = &mut self.turn {
            if turn.age == 0.0 && dt > 0.0 {
                // Each slot is called at a pitch of its own.
                sound.play(Sfx::TRIAL_TURN.pitch([0.0, 4.0, -3.0, 7.0][turn.slot.index()]));
            }
            if has_ticked && seconds_left.is_some_and(|left| left <= teams::LAST_SECONDS) {
                sound.play(Sfx::CLOCK_TICK);
            }
            if let Some(sfx) = turn.feedback.take() {
                sound.play(sfx);
            }
            turn.update(dt);
        }
        let board = &self.playback.board;
        sound.hurry(
            board.round() >= frame.tuning.first_collapse()
                || Side::ALL.iter().any(|&side| board.score(side) >= 2),
        );
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame<Trial>) {
        self.draw_screen(canvas, frame);
    }

    fn adapt_to_practice(setup: &mut Setup) {
        setup.set("timer", 0).ok();
    }

    fn can_practise(_: &Tuning, state: &State, slot: Slot) -> bool {
        state.mover() == Some(slot) && state.board().round() > 0
    }

    fn goal(frame: &Frame<Trial>, slot: Slot) -> Option<Phrase> {
        Some(tr!(format!(
            "trial-goal-{}",
            frame.tuning.side_of(slot).name()
        )))
    }

    fn side(frame: &Frame<Trial>, slot: Slot) -> Option<Phrase> {
        Some(wording::name(frame.tuning.side_of(slot).name()))
    }

    fn card(frame: &Frame<Trial>, slot: Slot, device: DeviceKind) -> ControlsCard {
        ControlsCard {
            role: Some(wording::role(&frame.confirmed.board(), slot)),
            hints: controls::hints(device),
        }
    }

    fn panel(&self, frame: &Frame<Trial>, slot: Slot) -> Panel {
        self.phone_panel(frame, slot)
    }

    fn figures(&self, frame: &Frame<Trial>) -> Vec<Figure> {
        figures::of(frame)
    }

    fn portrait(frame: &Frame<Trial>, slot: Slot, mood: Mood) -> Picture {
        let look = match mood {
            Mood::Idle => Look::Idle,
            Mood::Gloat => Look::Glad,
            Mood::Sulk => Look::Sad,
        };
        manual::group(units_of(&frame.confirmed.board(), slot), look, Some(slot))
    }

    fn manual(tuning: &Tuning) -> Vec<Page> {
        manual::pages(tuning)
    }

    fn rules_page(tuning: &Tuning) -> usize {
        manual::rules_page(tuning)
    }

    fn news_corner(_: &Frame<Trial>) -> Option<Rect> {
        Some(layout::NEWS)
    }

    fn swap_roles(setup: &Setup) -> Option<Setup> {
        swap_sides(setup)
    }

    fn shots() -> Vec<Shot<Trial>> {
        shots::all()
    }
}

/// The units that a slot plays in any round, its own first.
fn units_of(board: &Board, slot: Slot) -> Vec<Unit> {
    let mut units = Vec::from_iter(board.side_of(slot).units());
    units.retain(|&unit| board.is_shared(unit) || board.owner(unit) == slot);
    units.sort_by_key(|&unit| board.is_shared(unit));
    units
}
