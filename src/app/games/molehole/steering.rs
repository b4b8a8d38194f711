//! From a person's device to the game's controls, for either role (M4, M7, M8, M11, M30).

use super::Frame;
use super::layout::{Plate, on_board};
use crate::app::prelude::*;
use crate::sim::molehole::{self, Hole, Phase, Point, Role};

/// The actions of holes 1 to 9.
pub const HOLES: [&str; 9] = [
    "hole-1", "hole-2", "hole-3", "hole-4", "hole-5", "hole-6", "hole-7", "hole-8", "hole-9",
];
pub const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];

#[rustfmt::skip]
pub const ACTIONS: &[Action] = {
    use KeyCode as K;
    use PadButton as P;
    &[
        Action::new("swing", &[Mouse(MouseButton::Left), Key(K::Enter), Key(K::F), Pad(P::South), Pad(P::RightTrigger)]).role("pom"),
        Action::new("pop", &[Key(K::Enter), Pad(P::South), Pad(P::RightTrigger)]).role("pin"),
        Action::new("power", &[Key(K::Space), Mouse(MouseButton::Right), Pad(P::East), Pad(P::LeftTrigger)]),
        Action::new(HOLES[6], &[Key(K::Key7), Key(K::Kp7), Key(K::Q)]),
        Action::new(HOLES[7], &[Key(K::Key8), Key(K::Kp8), Key(K::W)]),
        Action::new(HOLES[8], &[Key(K::Key9), Key(K::Kp9), Key(K::E)]),
        Action::new(HOLES[3], &[Key(K::Key4), Key(K::Kp4), Key(K::A)]),
        Action::new(HOLES[4], &[Key(K::Key5), Key(K::Kp5), Key(K::S)]),
        Action::new(HOLES[5], &[Key(K::Key6), Key(K::Kp6), Key(K::D)]),
        Action::new(HOLES[0], &[Key(K::Key1), Key(K::Kp1), Key(K::Z)]),
        Action::new(HOLES[1], &[Key(K::Key2), Key(K::Kp2), Key(K::X)]),
        Action::new(HOLES[2], &[Key(K::Key3), Key(K::Kp3), Key(K::C)]),
        Action::new("up", &[Key(K::Up), Pad(P::Up)]),
        Action::new("left", &[Key(K::Left), Pad(P::Left)]),
        Action::new("down", &[Key(K::Down), Pad(P::Down)]),
        Action::new("right", &[Key(K::Right), Pad(P::Right)]),
    ]
};

/// How far a direction must lean along an axis to leave the middle row or column. This is the
/// sine of 22.5°, which gives the eight directions equal shares of the stick's rim.
const LEAN: f32 = 0.38;
/// Pin's click picks a hole from further off than a blow does: he has no wind-up to correct in.
const CLICK_REACH_PERCENT: i32 = 49;
/// Presses that were meant for the last moment of a round don't count as ready.
const READY_AFTER_FRAMES: i32 = 45;

/// What a person chose a hole with last. The others leave the mallet alone until they are touched.
#[derive(Clone, Copy, Default, PartialEq)]
enum Aim {
    #[default]
    Pointer,
    Direction,
    HoleKey,
}

/// One person's steering.
#[derive(Clone, Copy, Default)]
pub struct Steering {
    aim: Aim,
    /// The hole that their stick or arrows point to, unless those are at rest.
    pub leans_to: Option<Hole>,
}

impl Steering {
    /// Their input for one step.
    pub fn input(&mut self, slot: Slot, controls: &Controls, frame: &Frame) -> Input {
        let (state, direction) = (&frame.predicted, controls.direction(DIRECTIONS));
        self.leans_to = (direction != Vec2::ZERO).then(|| hole_towards(direction));
        self.follow_hand(controls, direction);
        // A finger has no second button, so the status bar is one.
        let bar = Plate::of(frame, slot).status_bar;
        let taps_bar = controls.clicked() && controls.pointer().is_some_and(|at| bar.contains(at));
        let mut held = match (state.phase(), state.role(slot)) {
            (Phase::HalfTime, _) => return ready(controls, state.phase_frames).encode(),
            _ if taps_bar => molehole::Controls {
                power: true,
                ..Default::default()
            },
            (_, Role::Pom) => self.as_pom(slot, controls, frame),
            (_, Role::Pin) => as_pin(slot, controls, frame),
        };
        held.power |= controls.pressed("power");
        held.encode()
    }

    /// Whether they have chosen a hole by other means since the pointer last moved.
    pub fn has_left_pointer(&self) -> bool {
        self.aim != Aim::Pointer
    }

    fn follow_hand(&mut self, controls: &Controls, direction: Vec2) {
        // A pad chooses the centre by leaving its stick alone.
        let is_pads_swing = controls.device() == DeviceKind::Pad && controls.pressed("swing");
        if controls.pointer_moved() || controls.clicked() {
            self.aim = Aim::Pointer;
        } else if pressed_hole(controls).is_some() {
            self.aim = Aim::HoleKey;
        } else if direction != Vec2::ZERO || is_pads_swing {
            self.aim = Aim::Direction;
        }
    }

    fn as_pom(&self, slot: Slot, controls: &Controls, frame: &Frame) -> molehole::Controls {
        let (key, direction) = (pressed_hole(controls), controls.direction(DIRECTIONS));
        let (swing, is_party) = (controls.pressed("swing"), frame.tuning.is_party());
        let pointer = match self.aim {
            Aim::Pointer => controls.pointer().map(on_board),
            Aim::Direction if is_party => Some(hole_towards(direction).centre()),
            Aim::Direction => Some(stick_target(direction)),
            Aim::HoleKey => key.map(Hole::centre),
        };
        let hole = pointer.and_then(|point| point.hole_within(frame.tuning.reach(slot)));
        if is_party {
            // Both roles press a hole, so nobody learns new controls when the gavel comes round.
            let hole = key.or(hole.filter(|_| swing));
            return molehole::Controls {
                pointer,
                hole,
                swing: swing && hole.is_none(),
                ..Default::default()
            };
        }
        // A finger aims and swings at once.
        let is_tap = match controls.device() {
            DeviceKind::Touch => controls.clicked(),
            device => device == DeviceKind::Phone && key.is_some(),
        };
        let taps_box = is_tap
            && must_press_for_box(frame, slot, hole)
            && hole
                .and_then(|hole| frame.predicted.mole_in(hole))
                .is_none();
        molehole::Controls {
            pointer,
            swing: (swing || is_tap) && !taps_box,
            power: taps_box,
            ..Default::default()
        }
    }
}

fn ready(controls: &Controls, phase_frames: i32) -> molehole::Controls {
    let pressed = ["swing", "pop", "power"].map(|action| controls.pressed(action));
    molehole::Controls {
        ready: phase_frames >= READY_AFTER_FRAMES && pressed.contains(&true),
        ..Default::default()
    }
}

fn pressed_hole(controls: &Controls) -> Option<Hole> {
    (Hole::ALL.into_iter()).find(|hole| controls.pressed(HOLES[hole.index()]))
}

/// The key to show for a hole. By default the last is a letter, which lies where the hole does on
/// any keyboard.
pub fn hole_key(player: &Player, hole: Hole) -> Option<Phrase> {
    player.bindings(HOLES[hole.index()]).last()
}

fn hole_towards(direction: Vec2) -> Hole {
    let step = |lean: f32| i32::from(lean > LEAN) - i32::from(lean < -LEAN);
    Hole::towards(step(direction.x), step(direction.y))
}

/// Stretches the stick's circle over the board's square, so that its rim reaches every outer hole.
fn stick_target(direction: Vec2) -> Point {
    let to_square = direction.length() / direction.abs().max_element().max(f32::EPSILON);
    let target = (direction * to_square * Point::SPACING as f32).round();
    Point {
        x: target.x as i32,
        y: target.y as i32,
    }
}

fn as_pin(slot: Slot, controls: &Controls, frame: &Frame) -> molehole::Controls {
    let mut held = molehole::Controls {
        hole: pressed_hole(controls),
        ..Default::default()
    };
    if controls.pressed("pop") {
        held.hole = Some(hole_towards(controls.direction(DIRECTIONS)));
    } else if let Some(at) = controls.pointer().filter(|_| controls.clicked()) {
        held.power = must_press_for_box(frame, slot, frame.predicted.pin(slot).up_in());
        held.hole = on_board(at).hole_within(CLICK_REACH_PERCENT);
    }
    held
}

/// Whether the power-up button would take a box at this hole. In a party it never does (M34).
fn must_press_for_box(frame: &Frame, slot: Slot, at: Option<Hole>) -> bool {
    let state = &frame.predicted;
    let is_there = at.is_some() && at == state.mystery_box.hole.get();
    is_there && state.player(slot).hand.is_free() && !frame.tuning.is_party()
}
