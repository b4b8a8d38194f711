//! Ghost Yard on screen. Each phase has a file that draws it from the state alone; the view itself
//! keeps only what eases and fades. Both formats share the arena and all that is in it. Around it,
//! a classic match has `hud`, and a party `notices` and `plates`.

mod arena;
mod asking;
mod choosing;
mod cues;
mod film;
mod gadgets;
mod hud;
mod hunters;
mod input;
mod kit;
mod layout;
mod manual;
mod notices;
mod phone;
mod pictures;
mod plates;
mod platforms;
mod proof;
mod puppet;
mod reveal;
mod shots;
mod sounds;
#[cfg(test)]
mod tests;

use crate::app::phones::Panel;
use crate::app::prelude::*;
use crate::sim::MAX_SLOTS;
use crate::sim::ghost_yard::{Board, Event, GhostYard, Phase, State, Tuning};

type Frame = crate::app::games::Frame<GhostYard>;

/// The view.
#[derive(Default)]
pub struct GhostYardView {
    hands: [input::Hand; MAX_SLOTS],
    puppets: puppet::Puppets,
    watcher: cues::Watcher,
    /// A parade's effects, which are drawn under the ghosts and shake nothing (G31).
    under_ghosts: Effects,
    /// How often each slot's phone has been buzzed.
    buzzes: [u32; MAX_SLOTS],
}

impl GhostYardView {
    fn draw_classic(&self, canvas: &mut Canvas, frame: &Frame) {
        match frame.predicted.phase() {
            Phase::Title => film::draw_title(canvas, frame),
            Phase::Parade => film::draw_parade(canvas, frame),
            phase => {
                canvas.backdrop("ghost-yard/yard");
                arena::draw(canvas, frame, &self.puppets);
                hud::draw(canvas, frame);
                asking::draw_board(canvas, frame);
                asking::draw_cards(canvas, frame);
                if phase == Phase::Reveal {
                    reveal::draw(canvas, frame);
                }
            }
        }
    }

    fn draw_party(&self, canvas: &mut Canvas, frame: &Frame, board: Board) {
        canvas.backdrop(&format!("ghost-yard/board-{}", board.name()));
        notices::draw(canvas, frame);
        plates::draw(canvas, frame);
        arena::draw(canvas, frame, &self.puppets);
        asking::draw_cards(canvas, frame);
        plates::draw_gains(canvas, frame);
        notices::draw_call(canvas, frame);
        hud::touch_buttons(canvas, frame);
        self.under_ghosts.draw(canvas);
        if frame.predicted.phase() == Phase::Parade {
            film::draw_ghosts(canvas, frame);
        }
    }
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
        self.hands[slot.index()].read(slot, controls, frame).into()
    }

    fn cue(&mut self, event: Event, frame: &Frame, effects: &mut Effects, sound: &Sound) {
        let effects = if is_parading(frame) {
            &mut self.under_ghosts
        } else {
            effects
        };
        for slot in phone::felt_by(event, frame) {
            self.buzzes[slot.index()] += 1;
        }
        cues::hear(event, frame, sound);
        cues::show(event, frame, &mut self.puppets, effects);
    }

    fn update(&mut self, frame: &Frame, dt: f32, effects: &mut Effects, sound: &Sound) {
        self.under_ghosts.update(dt);
        let effects = if is_parading(frame) {
            &mut self.under_ghosts
        } else {
            effects
        };
        for (slot, puppet) in frame.predicted.slots().zip(&mut self.puppets) {
            if puppet.follow(frame, slot, dt) {
                cues::footfall(frame, puppet.position(frame, slot), effects, sound);
            }
        }
        self.watcher.update(frame, effects, sound);
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        match (frame.predicted.phase(), frame.predicted.board()) {
            (Phase::Hunters | Phase::Abilities, _) => choosing::draw(canvas, frame, &self.puppets),
            (_, None) => self.draw_classic(canvas, frame),
            (_, Some(board)) => self.draw_party(canvas, frame, board),
        }
    }

    fn can_practise(_: &Tuning, state: &State, _: Slot) -> bool {
        state.hunters_move()
    }

    fn card(frame: &Frame, slot: Slot, device: DeviceKind) -> ControlsCard {
        manual::card(device, frame.confirmed.ability(slot))
    }

    fn panel(&self, frame: &Frame, slot: Slot) -> Panel {
        phone::panel(frame, slot, self.buzzes[slot.index()])
    }

    fn figures(&self, frame: &Frame) -> Vec<Figure> {
        manual::figures(&frame.confirmed)
    }

    fn portrait(frame: &Frame, slot: Slot, mood: Mood) -> Picture {
        let hunter = frame.confirmed.player(slot).hunter();
        Picture::new(move |canvas, rect| {
            pictures::portrait(canvas, hunter, slot, mood.into(), rect)
        })
    }

    fn manual(tuning: &Tuning) -> Vec<Page> {
        manual::pages(tuning)
    }

    fn rules_page(tuning: &Tuning) -> usize {
        manual::rules_page(tuning)
    }

    fn news_corner(frame: &Frame) -> Option<Rect> {
        is_parading(frame).then_some(layout::NEWS)
    }

    fn shots() -> Vec<Shot<GhostYard>> {
        shots::all()
    }
}

/// Whether ghosts are on screen, or about to be.
fn is_parading(frame: &Frame) -> bool {
    matches!(frame.predicted.phase(), Phase::Title | Phase::Parade)
}

/// Frames since the phase began, to the fraction of one that is being drawn.
fn phase_frames(frame: &Frame) -> f32 {
    (frame.predicted.frame as f32 - 1.0 + frame.blend).max(0.0)
}
