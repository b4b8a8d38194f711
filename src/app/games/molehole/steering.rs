//! From a person's mouse, keys or pad to the game's controls, for either role (M4, M7, M8, M11).

use super::layout::{on_board, status_bar};
use crate::app::prelude::*;
use crate::sim::molehole::{self, Hole, MoleHole, Phase, Point, Role};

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
        Action::new("swing", &[Mouse(MouseButton::Left), Key(K::Enter), Pad(P::South), Pad(P::RightTrigger)]).role("pom"),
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

/// What a person aimed the mallet with last. The others leave it alone until they are touched.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Aim {
    #[default]
    Pointer,
    Direction,
    HoleKey,
}

/// The input of one person for one step.
pub fn input(aim: &mut Aim, seat: Seat, controls: &Controls, frame: &Frame<MoleHole>) -> Input {
    let state = &frame.predicted;
    // A finger has no second button, so the status bar is one.
    let taps_bar = controls.clicked()
        && controls
            .pointer()
            .is_some_and(|at| status_bar(seat).contains(at));
    let mut held = match (state.phase(), state.role(seat)) {
        (Phase::HalfTime, _) => return ready(controls, state.phase_frames).encode(),
        _ if taps_bar => molehole::Controls {
            power: true,
            ..Default::default()
        },
        (_, Role::Pom) => as_pom(aim, controls, frame),
        (_, Role::Pin) => as_pin(controls, frame),
    };
    held.power |= controls.pressed("power");
    held.encode()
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

fn as_pom(aim: &mut Aim, controls: &Controls, frame: &Frame<MoleHole>) -> molehole::Controls {
    let (key, direction) = (pressed_hole(controls), controls.direction(DIRECTIONS));
    if controls.pointer_moved() || controls.clicked() {
        *aim = Aim::Pointer;
    } else if key.is_some() {
        *aim = Aim::HoleKey;
    } else if direction != Vec2::ZERO {
        *aim = Aim::Direction;
    }
    let pointer = match aim {
        Aim::Pointer => controls.pointer().map(on_board),
        Aim::Direction => Some(stick_target(direction)),
        Aim::HoleKey => key.map(Hole::centre),
    };
    let state = &frame.predicted;
    let hole = pointer.and_then(|point| point.hole_within(frame.tuning.reach_percent));
    let taps_box = controls.device() == DeviceKind::Touch
        && controls.clicked()
        && can_take_box(state, Role::Pom, hole)
        && hole != state.pin.up_in();
    molehole::Controls {
        pointer,
        swing: controls.pressed("swing") && !taps_box,
        power: taps_box,
        ..Default::default()
    }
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

fn as_pin(controls: &Controls, frame: &Frame<MoleHole>) -> molehole::Controls {
    let state = &frame.predicted;
    let mut held = molehole::Controls {
        hole: pressed_hole(controls),
        ..Default::default()
    };
    if controls.pressed("pop") {
        let direction = controls.direction(DIRECTIONS);
        let step = |lean: f32| i32::from(lean > LEAN) - i32::from(lean < -LEAN);
        held.hole = Some(Hole::towards(step(direction.x), step(direction.y)));
    } else if let Some(at) = controls.pointer().filter(|_| controls.clicked()) {
        held.power = can_take_box(state, Role::Pin, state.pin.up_in());
        held.hole = on_board(at).hole_within(CLICK_REACH_PERCENT);
    }
    held
}

fn can_take_box(state: &molehole::State, role: Role, at: Option<Hole>) -> bool {
    at.is_some()
        && at == state.mystery_box.hole.get()
        && state.player(state.seat(role).into()).hand.is_free()
}

/// The card of controls for a role on a device.
pub fn hints(role: Role, device: DeviceKind) -> Vec<Hint> {
    let keys = [6, 7, 8, 3, 4, 5, 0, 1, 2].map(|index| HOLES[index]);
    let (aim, pop) = (tr!("molehole-aim"), tr!("molehole-action-pop"));
    let swing = Hint::actions(tr!("molehole-action-swing"), &["swing"]);
    let power = Hint::actions(tr!("molehole-action-power"), &["power"]);
    let others = Hint::alternatives(tr!("molehole-or-keys"), &keys);
    match (role, device) {
        (Role::Pom, DeviceKind::Mouse) => {
            vec![Hint::fixed(aim, tr!("control-mouse")), swing, power]
        }
        (Role::Pom, DeviceKind::Pad) => vec![Hint::fixed(aim, tr!("control-stick")), swing, power],
        (Role::Pom, DeviceKind::Keys) => vec![Hint::actions(aim, &keys), others, swing, power],
        (Role::Pin, DeviceKind::Keys) => vec![Hint::actions(pop, &keys), others, power],
        (Role::Pin, DeviceKind::Mouse) => vec![
            Hint::fixed(tr!("molehole-choose-hole"), tr!("control-mouse")),
            Hint::fixed(pop, tr!("control-mouse-left")),
            power,
        ],
        (Role::Pin, DeviceKind::Pad) => vec![
            Hint::fixed(tr!("molehole-choose-hole"), tr!("control-stick")),
            Hint::actions(pop, &["pop"]),
            power,
        ],
        (_, DeviceKind::Touch) => vec![
            Hint::fixed(
                if role == Role::Pin {
                    pop
                } else {
                    tr!("molehole-action-swing")
                },
                tr!("molehole-tap-hole"),
            ),
            Hint::fixed(tr!("molehole-take-box"), tr!("molehole-tap-box")),
            Hint::fixed(tr!("molehole-use-power"), tr!("molehole-tap-bar")),
        ],
    }
}
