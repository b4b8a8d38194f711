//! MoleHole as people see, hear and steer it.

mod banners;
mod board;
mod cues;
pub(crate) mod forecast;
mod hud;
mod layout;
mod mallet;
mod manual;
mod shots;
mod steering;
#[cfg(test)]
mod tests;

use crate::app::prelude::*;
use crate::sim::molehole::{Event, MoleHole, Phase, Role, State, Tally, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Setup};
use cues::{Flourishes, Reaction};
use forecast::{Forecast, pair};
use layout::{Face, on_canvas};
use steering::Aim;

/// The music quickens for this long before each bell.
const HURRY_SECONDS: u32 = 20;

impl Viewed for MoleHole {
    type View = MoleHoleView;
}

/// What the screen remembers between frames. The rest is drawn from the state.
#[derive(Default)]
pub struct MoleHoleView {
    aims: [Aim; 2],
    flourishes: Flourishes,
    /// Set while the mallet is steered from another machine.
    forecast: Option<Forecast>,
    /// The clock as it last ticked.
    seconds_left: u32,
}

impl MoleHoleView {
    fn mallet_position(&self, frame: &Frame<MoleHole>) -> Vec2 {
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

    fn input(&mut self, slot: Slot, controls: &Controls, frame: &Frame<MoleHole>) -> Input {
        let seat = slot.duel_seat();
        steering::input(&mut self.aims[seat.index()], seat, controls, frame)
    }

    fn cue(&mut self, event: Event, frame: &Frame<MoleHole>, effects: &mut Effects, sound: &Sound) {
        let mut reaction = Reaction {
            state: &frame.confirmed,
            flourishes: &mut self.flourishes,
            effects,
            sound,
        };
        reaction.event(event);
    }

    fn update(&mut self, frame: &Frame<MoleHole>, dt: f32, _: &mut Effects, sound: &Sound) {
        self.flourishes.update(dt);
        if frame.viewer == Viewer::Slot(frame.predicted.seat(Role::Pin).into()) {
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

        let is_playing = frame.confirmed.phase() == Phase::Play;
        let seconds_left = hud::seconds_left(&frame.confirmed);
        sound.hurry(is_playing && seconds_left <= HURRY_SECONDS);
        if is_playing && seconds_left < self.seconds_left && seconds_left <= hud::LAST_SECONDS {
            sound.play(Sfx::ClockTick);
        }
        self.seconds_left = seconds_left;
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame<MoleHole>) {
        canvas.backdrop("molehole/board");
        hud::draw(canvas, frame, &self.flourishes);
        board::draw(canvas, frame, &self.flourishes);
        hud::draw_marking_notice(canvas, frame);
        if matches!(frame.predicted.phase(), Phase::Countdown | Phase::Play) {
            mallet::draw(canvas, frame, self.mallet_position(frame));
        }
        hud::draw_flourishes(canvas, &self.flourishes);
        banners::draw(canvas, frame);
        for seat in Seat::BOTH {
            if let Some(pointer) = frame.player(seat).pointer
                && self.cursor(frame) == Cursor::Held
            {
                mallet::draw_crosshair(canvas, pointer, CREAM);
            }
        }
    }

    fn cursor(&self, frame: &Frame<MoleHole>) -> Cursor {
        match frame.confirmed.phase() {
            Phase::Over => Cursor::Free,
            _ => Cursor::Held,
        }
    }

    fn mouse_slot(_: &Tuning, state: &State) -> Option<Slot> {
        Some(state.seat(Role::Pom).into())
    }

    fn share_desk(setup: &mut Setup) {
        let waits = setup.set("half_time_waits", 1);
        debug_assert!(waits.is_ok(), "the field exists, and 1 is in its range");
    }

    fn card(frame: &Frame<MoleHole>, slot: Slot, device: DeviceKind) -> ControlsCard {
        let seat = slot.duel_seat();
        let role = frame.confirmed.role(seat);
        ControlsCard {
            role: Some(layout::role_name(role)),
            hints: steering::hints(role, device),
        }
    }

    fn figures(&self, frame: &Frame<MoleHole>) -> Vec<Figure> {
        let figure = |label, count: fn(Tally) -> i32| {
            Figure::new(
                label,
                frame.confirmed.players.map(|player| count(player.tally)),
            )
        };
        vec![
            figure(tr!("molehole-hits"), |tally| tally.hits),
            figure(tr!("molehole-misses"), |tally| tally.misses),
            figure(tr!("molehole-best-streak"), |tally| tally.best_streak),
            figure(tr!("molehole-boxes"), |tally| tally.boxes),
            figure(tr!("molehole-traps-sprung"), |tally| tally.traps_sprung),
        ]
    }

    fn portrait(frame: &Frame<MoleHole>, slot: Slot, mood: Mood) -> Picture {
        let seat = slot.duel_seat();
        let face = match mood {
            Mood::Idle => Face::Idle,
            Mood::Gloat => Face::Gloat,
            Mood::Sulk => Face::Sulk,
        };
        Picture::art(layout::figure_art(frame.confirmed.role(seat), face))
    }

    fn manual(tuning: &Tuning) -> Vec<Page> {
        manual::pages(tuning)
    }

    fn swap_roles(setup: &Setup) -> Option<Setup> {
        // A duel swaps them by itself.
        (setup.get("format")? == 1).then_some(())?;
        let mut swapped = setup.clone();
        swapped.set("first_pom", 1 - setup.get("first_pom")?).ok()?;
        Some(swapped)
    }

    fn shots() -> Vec<Shot<MoleHole>> {
        shots::all()
    }
}
