//! Ghost Yard on screen. Each phase has a file that draws it from the state alone; the view itself
//! keeps only what eases and fades.

mod arena;
mod asking;
mod choosing;
mod cues;
mod film;
mod gadgets;
mod help;
mod hud;
mod input;
mod layout;
mod pictures;
mod proof;
mod puppet;
mod reveal;
mod shots;
#[cfg(test)]
mod tests;

use crate::app::prelude::*;
use crate::sim::ghost_yard::{Event, GhostYard, Phase, Tuning};

type Frame = crate::app::games::Frame<GhostYard>;

/// The view.
#[derive(Default)]
pub struct GhostYardView {
    hands: [input::Hand; 2],
    puppets: [puppet::Puppet; 2],
    watcher: cues::Watcher,
}

impl Viewed for GhostYard {
    type View = GhostYardView;
}

impl View<GhostYard> for GhostYardView {
    const ACTIONS: &'static [Action] = input::ACTIONS;
    const SPLITS_KEYBOARD: bool = true;

    fn new(_: &Tuning) -> Self {
        Self::default()
    }

    fn input(&mut self, slot: Slot, controls: &Controls, frame: &Frame) -> Input {
        let seat = slot.duel_seat();
        self.hands[seat.index()].read(seat, controls, frame).into()
    }

    fn cue(&mut self, event: Event, frame: &Frame, effects: &mut Effects, sound: &Sound) {
        cues::hear(event, frame, sound);
        cues::show(event, frame, &mut self.puppets, effects);
    }

    fn update(&mut self, frame: &Frame, dt: f32, effects: &mut Effects, sound: &Sound) {
        for seat in Seat::BOTH {
            let puppet = &mut self.puppets[seat.index()];
            if puppet.follow(frame, seat, dt) {
                cues::footfall(puppet.position(frame, seat), effects, sound);
            }
        }
        self.watcher.update(frame, effects, sound);
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let phase = frame.predicted.phase();
        match phase {
            Phase::Hunters | Phase::Abilities => choosing::draw(canvas, frame, &self.puppets),
            Phase::Title => film::draw_title(canvas, frame),
            Phase::Parade => film::draw_parade(canvas, frame),
            Phase::Reading | Phase::Arena | Phase::Reveal | Phase::Over => {
                arena::draw(canvas, frame, &self.puppets);
                hud::draw(canvas, frame);
                asking::draw(canvas, frame);
                if phase == Phase::Reveal {
                    reveal::draw(canvas, frame);
                }
            }
        }
    }

    fn card(_: &Frame, _: Slot, device: DeviceKind) -> ControlsCard {
        help::card(device)
    }

    fn figures(&self, frame: &Frame) -> Vec<Figure> {
        help::figures(&frame.confirmed)
    }

    fn portrait(frame: &Frame, slot: Slot, mood: Mood) -> Picture {
        let seat = slot.duel_seat();
        let hunter = frame.confirmed.player(seat.into()).hunter();
        Picture::new(move |canvas, rect| {
            pictures::portrait(canvas, hunter, seat, mood.into(), rect)
        })
    }

    fn manual(tuning: &Tuning) -> Vec<Page> {
        help::manual(tuning)
    }

    fn shots() -> Vec<Shot<GhostYard>> {
        shots::all()
    }
}

/// Frames since the phase began, to the fraction of one that is being drawn.
fn phase_frames(frame: &Frame) -> f32 {
    (frame.predicted.frame as f32 - 1.0 + frame.blend).max(0.0)
}
