//! MoleHole as people see, hear and steer it.

mod banners;
mod belt;
mod board;
mod booth;
mod characters;
mod cues;
mod flourishes;
pub(crate) mod forecast;
mod hints;
mod hud;
mod layout;
mod mallet;
mod manual;
mod moles;
mod phone;
mod plates;
mod pointers;
mod role_cards;
mod shots;
mod sounds;
mod steering;
#[cfg(test)]
mod tests;
mod tide;
mod treats;

use crate::app::phones::Panel;
use crate::app::prelude::*;
use crate::sim::molehole::{Event, MoleHole, Phase, Role, State, Tuning};
use crate::sim::{FRAMES_PER_SECOND, MAX_SLOTS};
use characters::Character;
use cues::Reaction;
use flourishes::Flourishes;
use forecast::{Forecast, pair};
use layout::on_canvas;
use steering::Steering;

type Frame = crate::app::games::Frame<MoleHole>;

impl Viewed for MoleHole {
    type View = MoleHoleView;
}

/// What the screen remembers between frames. The rest is drawn from the state.
#[derive(Default)]
pub struct MoleHoleView {
    steerings: [Steering; MAX_SLOTS],
    flourishes: Flourishes,
    /// Set while the mallet is steered from another machine.
    forecast: Option<Forecast>,
    /// The confirmed state at the last update.
    seen: Option<State>,
    /// How often each slot's phone has been buzzed.
    buzzes: [u32; MAX_SLOTS],
}

impl MoleHoleView {
    fn mallet_position(&self, frame: &Frame) -> Vec2 {
        if let Some(forecast) = &self.forecast {
            return on_canvas(forecast.position(frame.blend));
        }
        let [from, to] = [&frame.previous, &frame.predicted].map(|state| state.mallet.position);
        on_canvas(pair(from)).lerp(on_canvas(pair(to)), frame.blend)
    }
}

impl View<MoleHole> for MoleHoleView {
    const ACTIONS: &'static [Action] = steering::ACTIONS;

    fn new(_: &Tuning) -> Self {
        Self::default()
    }

    fn input(&mut self, slot: Slot, controls: &Controls, frame: &Frame) -> Input {
        self.steerings[slot.index()].input(slot, controls, frame)
    }

    fn cue(&mut self, event: Event, frame: &Frame, effects: &mut Effects, sound: &Sound) {
        for slot in phone::felt_by(event, frame) {
            self.buzzes[slot.index()] += 1;
        }
        let mut reaction = Reaction {
            frame,
            before: self.seen.as_ref().unwrap_or(&frame.confirmed),
            flourishes: &mut self.flourishes,
            effects,
            sound,
        };
        reaction.event(event);
    }

    fn update(&mut self, frame: &Frame, dt: f32, _: &mut Effects, sound: &Sound) {
        self.flourishes.update(dt);
        if is_gavel_elsewhere(frame) {
            let elapsed_frames = dt * FRAMES_PER_SECOND as f32;
            let forecast = self.forecast.get_or_insert_default();
            forecast.update(
                &frame.tuning,
                &frame.predicted,
                &frame.confirmed,
                elapsed_frames,
            );
        } else {
            self.forecast = None;
        }

        sound.hurry(hud::is_hurried(frame));
        let seconds_before = self.seen.as_ref().map_or(0, hud::seconds_left);
        if hud::is_late(frame) && hud::seconds_left(&frame.confirmed) < seconds_before {
            sound.play(Sfx::CLOCK_TICK);
        }
        self.seen = Some(frame.confirmed);
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        match frame.predicted.board() {
            Some(board) => canvas.backdrop(&format!("molehole/board-{}", board.name())),
            None => canvas.backdrop("molehole/board"),
        }
        // Only a damaged state has other players than its match.
        let fits = |state: &State| state.slots().len() == frame.players.len();
        if !fits(&frame.predicted) || !fits(&frame.confirmed) {
            return;
        }
        hud::draw_frenzy(canvas, frame);
        plates::draw(canvas, frame, &self.flourishes);
        if !banners::hides_board(frame) {
            board::draw(canvas, frame, &self.flourishes);
            hud::draw_marking_notice(canvas, frame);
            if matches!(frame.predicted.phase(), Phase::Countdown | Phase::Play) {
                mallet::draw(canvas, frame, self.mallet_position(frame));
            }
        }
        flourishes::draw(canvas, frame, &self.flourishes);
        banners::draw(canvas, frame);
        hud::draw_clock(canvas, frame);
        if self.cursor(frame) == Cursor::Held {
            pointers::draw(canvas, frame, &self.steerings);
        }
    }

    fn cursor(&self, frame: &Frame) -> Cursor {
        match frame.confirmed.phase() {
            Phase::Over => Cursor::Free,
            _ => Cursor::Held,
        }
    }

    fn mouse_slot(tuning: &Tuning, state: &State) -> Option<Slot> {
        // In a party everyone keeps their own device (M30).
        (!tuning.is_party()).then(|| state.pom())
    }

    fn share_desk(setup: &mut Setup) {
        let waits = setup.set("half_time_waits", 1);
        debug_assert!(waits.is_ok(), "the field exists, and 1 is in its range");
    }

    fn adapt_to_practice(setup: &mut Setup) {
        let waits = setup.set("half_time_waits", 0);
        debug_assert!(waits.is_ok(), "the field exists, and 0 is in its range");
    }

    fn can_practise(_: &Tuning, state: &State, _: Slot) -> bool {
        state.phase() == Phase::Play
    }

    fn goal(frame: &Frame, _: Slot) -> Option<Phrase> {
        frame.tuning.is_party().then(|| tr!("molehole-party-goal"))
    }

    fn card(frame: &Frame, slot: Slot, device: DeviceKind) -> ControlsCard {
        let role = frame.confirmed.role(slot);
        ControlsCard {
            role: Some(layout::role_name(&frame.tuning, role)),
            hints: hints::card(&frame.tuning, role, device),
        }
    }

    fn panel(&self, frame: &Frame, slot: Slot) -> Panel {
        phone::panel(frame, slot, self.buzzes[slot.index()])
    }

    fn figures(&self, frame: &Frame) -> Vec<Figure> {
        manual::figures(frame)
    }

    fn portrait(frame: &Frame, slot: Slot, mood: Mood) -> Picture {
        // Who happened to have the gavel last says nothing on a party's podium.
        let role = match frame.confirmed.phase() {
            Phase::Over if frame.tuning.is_party() => Role::Pin,
            _ => frame.confirmed.role(slot),
        };
        Character::of(&frame.tuning, slot, role, mood.into()).picture()
    }

    fn manual(tuning: &Tuning) -> Vec<Page> {
        manual::pages(tuning)
    }

    fn rules_page(tuning: &Tuning) -> usize {
        manual::rules_page(tuning)
    }

    fn news_corner(frame: &Frame) -> Option<Rect> {
        // A party may have several lines of news, which would cover the front row.
        let is_playing = frame.predicted.phase() == Phase::Play;
        (is_playing && frame.tuning.is_party()).then_some(layout::NEWS)
    }

    fn swap_roles(setup: &Setup) -> Option<Setup> {
        // A duel or a party swaps them by itself.
        (setup.get("format")? == 1).then_some(())?;
        let mut swapped = setup.clone();
        swapped.set("first_pom", 1 - setup.get("first_pom")?).ok()?;
        Some(swapped)
    }

    fn draw_mascot(canvas: &mut Canvas, excitement: f32, hop: f32) {
        booth::draw_mascots(canvas, excitement, hop);
    }

    fn emblem() -> Picture {
        booth::emblem()
    }

    fn shots() -> Vec<Shot<MoleHole>> {
        shots::all()
    }
}

/// Whether someone who is not at this machine has the gavel.
fn is_gavel_elsewhere(frame: &Frame) -> bool {
    let has_it = |slot| slot == frame.predicted.pom();
    match frame.viewer {
        Viewer::Slot(own) => !has_it(own),
        _ => frame.people_here().next().is_some() && !frame.people_here().any(has_it),
    }
}
