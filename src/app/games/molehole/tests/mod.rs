//! What people press and what they are shown, with no window.

mod duel;
mod party;
mod phone;

use super::characters::Face;
use super::flourishes::Flourish;
use super::layout::{Plate, hole_centre};
use super::*;
use crate::app::devices::{Bindings, ControlEvent, PhoneButton};
use crate::app::gfx::Viewport;
use crate::app::text::{Language, Translator};
use crate::sim::Simulation;
use crate::sim::molehole::{self as rules, Hole, Point, Power, Verdict};

const POM: Slot = Slot::FIRST;
const PIN: Slot = Slot::SECOND;

/// One person, with rivals who do only what a test makes them, and a view that hears everything.
struct Desk {
    slot: Slot,
    view: MoleHoleView,
    controls: Controls,
    simulation: Simulation,
    /// What each rival presses in the next step.
    rivals: [rules::Controls; MAX_SLOTS],
    sound: Sound,
}

impl Desk {
    /// At the start of a duel's play.
    fn new(slot: Slot, changes: &[(&str, i32)]) -> Self {
        let mut setup = Setup::new(GameId::MoleHole, 1);
        for &(field, value) in [&[("countdown_frames", 1)], changes].concat().iter() {
            setup.set(field, value).unwrap();
        }
        let mut desk = Self::at(slot, setup.start());
        desk.play(1);
        desk
    }

    fn at(slot: Slot, simulation: Simulation) -> Self {
        Self {
            slot,
            view: MoleHoleView::default(),
            controls: Controls::new(MoleHoleView::ACTIONS),
            simulation,
            rivals: Default::default(),
            sound: Sound::new(),
        }
    }

    fn frame(&self) -> Frame {
        Frame::of(&self.simulation, Viewer::Slot(self.slot))
    }

    /// The same with a person at each of these devices.
    fn frame_with(&self, people: &[(Slot, DeviceKind)]) -> Frame {
        let mut frame = self.frame();
        for &(slot, device) in people {
            let player = &mut frame.players[slot];
            player.device = Some(device);
            player.bindings = Bindings::new(MoleHoleView::ACTIONS).within(|_| true, device);
        }
        frame
    }

    fn state(&self) -> State {
        self.frame().confirmed
    }

    fn play(&mut self, frames: u32) -> Vec<Event> {
        let (mut events, mut effects) = (Vec::new(), Effects::default());
        for _ in 0..frames {
            self.controls.step();
            let (frame, mut inputs) = (
                self.frame(),
                std::mem::take(&mut self.rivals).map(|it| it.encode()),
            );
            inputs[self.slot.index()] = self.view.input(self.slot, &self.controls, &frame);
            self.simulation.step_slots(&inputs[..frame.players.len()]);
            let frame = self.frame();
            for &event in self.simulation.events::<MoleHole>() {
                self.view.cue(event, &frame, &mut effects, &self.sound);
                events.push(event);
            }
            self.view
                .update(&frame, 1.0 / 60.0, &mut effects, &self.sound);
        }
        events
    }

    fn play_until(&mut self, is_time: impl Fn(&State) -> bool) {
        while !is_time(&self.state()) {
            assert_ne!(self.state().phase(), Phase::Over);
            self.play(1);
        }
    }

    fn tap(&mut self, control: Control) {
        self.controls.queue(ControlEvent::Down(control));
        self.controls.queue(ControlEvent::Up(control));
    }

    fn click(&mut self, place: Vec2) {
        self.controls.queue(ControlEvent::Pointer(place));
        self.tap(Mouse(MouseButton::Left));
    }

    /// The hole that the next blow strikes.
    fn struck(&mut self) -> Option<Hole> {
        self.play(10).into_iter().find_map(|event| match event {
            Event::Blow { hole, .. } => hole,
            _ => None,
        })
    }
}

fn on_phone(hole: Hole) -> Control {
    Control::Phone(PhoneButton::named(steering::HOLES[hole.index()]))
}

fn direction(hole: Hole) -> Vec2 {
    Vec2::from(pair(hole.centre())).normalize_or_zero()
}

/// Where every triangle's corners are, and their colours, in the order of drawing.
fn drawn(canvas: &mut Canvas, time: f32, draw: impl FnOnce(&mut Canvas)) -> Vec<(Vec2, [u8; 4])> {
    canvas.begin(Viewport::default(), time);
    draw(canvas);
    let batches = canvas.finish().1.batches;
    let vertices = batches.iter().flat_map(|batch| &batch.vertices);
    vertices
        .map(|it| (it.position.truncate(), it.color))
        .collect()
}

fn english(phrase: Phrase) -> String {
    Translator::new(Language::English).say(&phrase).unwrap()
}

/// Whether each person's own device changes what covers the board.
fn shows_each_persons_controls(desk: &Desk) -> bool {
    let canvas = &mut Canvas::new(Language::English);
    let all_mice: Vec<_> = desk
        .state()
        .slots()
        .map(|slot| (slot, DeviceKind::Mouse))
        .collect();
    let mut cover = |people: &[_]| {
        drawn(canvas, 0.0, |canvas| {
            banners::draw(canvas, &desk.frame_with(people))
        })
    };
    let plain = cover(&all_mice);
    desk.state().slots().all(|slot| {
        let mut people = all_mice.clone();
        people[slot.index()].1 = DeviceKind::Pad;
        cover(&people) != plain
    })
}
