//! From keys, a pad, a mouse or fingers to the controls of the rules.

use super::{Frame, layout};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{self as rules, Direction, Phase};

/// One player has the letters and the other the arrows, so two can share a keyboard with no keypad.
pub const ACTIONS: &[Action] = {
    use KeyCode::{A, D, Down, E, Enter, Left, Right, RightShift, S, Space, Up, W};
    use PadButton as P;
    &[
        Action::new("up", &[Key(W), Key(Up), Pad(P::Up)]),
        Action::new("left", &[Key(A), Key(Left), Pad(P::Left)]),
        Action::new("down", &[Key(S), Key(Down), Pad(P::Down)]),
        Action::new("right", &[Key(D), Key(Right), Pad(P::Right)]),
        Action::new(
            "shove",
            &[
                Key(Space),
                Key(Enter),
                Mouse(MouseButton::Left),
                Pad(P::South),
            ],
        ),
        Action::new(
            "ability",
            &[
                Key(E),
                Key(RightShift),
                Mouse(MouseButton::Right),
                Pad(P::East),
            ],
        ),
    ]
};

/// The stick counts this long before the arena opens, so that input delay costs no head start.
const HEAD_START_FRAMES: i32 = 20;

/// A hunter stands still this close to the pointer, and runs flat out from this far.
const POINTER_REST: f32 = 10.0;
const POINTER_RUN: f32 = 44.0;

/// What one person's devices have been doing.
#[derive(Default)]
pub struct Hand {
    /// They have steered with keys or a pad in this question, so a click is only a button.
    steers_itself: bool,
    /// Whether the pointer was used more lately than a direction, once either has been. Other
    /// presses don't count: someone who steers by mouse may shove with a key.
    points: Option<bool>,
    /// Where a finger last sent the hunter.
    touched: Option<Vec2>,
    /// Whether they have pointed at a hunter, after which their favourite is no longer offered.
    has_picked: bool,
}

impl Hand {
    pub fn read(&mut self, slot: Slot, controls: &Controls, frame: &Frame) -> rules::Controls {
        let state = &frame.predicted;
        let tilt = controls.direction(["left", "right", "up", "down"]);
        if tilt != Vec2::ZERO {
            self.points = Some(false);
        } else if controls.pointer_moved() || controls.clicked() {
            self.points = Some(true);
        }
        match state.phase() {
            Phase::Arena => self.fight(slot, controls, frame, tilt),
            Phase::Hunters => {
                let chosen = choose(slot, controls, frame, tilt);
                self.has_picked |= chosen.pick.is_some();
                let favourite = frame
                    .player(slot)
                    .favourite_hunter
                    .filter(|_| !self.has_picked);
                rules::Controls {
                    pick: chosen
                        .pick
                        .or(favourite.map(|it| Direction::from_index(it as u8))),
                    ..chosen
                }
            }
            Phase::Abilities => choose(slot, controls, frame, tilt),
            // The rules take no direction for a hunch if they know that it was held from before.
            _ if state.hunters_move() => rules::Controls {
                pick: pick(tilt),
                ..self.fight(slot, controls, frame, tilt)
            },
            _ => {
                (self.steers_itself, self.touched) = (false, None);
                let opening = is_opening(state);
                // A party's hunch can be changed, but not by setting off for its platform.
                let sets_off = opening && frame.tuning.is_party() && state.player(slot).has_hunch();
                let clicked = controls.pointer().filter(|_| controls.clicked());
                let card_at = |point| layout::card_at(point, |it| layout::answer_card(frame, it));
                rules::Controls {
                    stick: if opening { stick(tilt) } else { [0, 0] },
                    pick: pick(tilt)
                        .filter(|_| !sets_off)
                        .or(clicked.and_then(card_at)),
                    ..Default::default()
                }
            }
        }
    }

    fn fight(
        &mut self,
        slot: Slot,
        controls: &Controls,
        frame: &Frame,
        tilt: Vec2,
    ) -> rules::Controls {
        self.steers_itself |= tilt != Vec2::ZERO;
        let mut buttons = [controls.held("shove"), controls.held("ability")];
        let target = match controls.device() {
            DeviceKind::Touch => {
                let on = |button: Vec2, touch: &Touch| {
                    touch.start.distance(button) < layout::TOUCH_RADIUS
                };
                let (places, touches) = (
                    [layout::TOUCH_SHOVE, layout::TOUCH_ABILITY],
                    controls.touches(),
                );
                buttons = places.map(|button| touches.iter().any(|touch| on(button, touch)));
                let steering = touches
                    .iter()
                    .find(|touch| !places.iter().any(|&button| on(button, touch)));
                self.touched = steering.map(|touch| touch.at).or(self.touched);
                self.touched
            }
            device => {
                let points = self.points.unwrap_or(device == DeviceKind::Mouse);
                controls.pointer().filter(|_| points && !self.steers_itself)
            }
        };
        let body = frame.predicted.body(slot);
        rules::Controls {
            stick: stick(target.map_or(tilt, |target| towards(target, frame, body))),
            shove: buttons[0],
            ability: buttons[1],
            pick: None,
        }
    }
}

/// Whether the reading is so nearly over that the stick counts.
pub fn is_opening(state: &rules::State) -> bool {
    state.phase() == Phase::Reading && state.frame >= state.ends_at - HEAD_START_FRAMES
}

fn choose(slot: Slot, controls: &Controls, frame: &Frame, tilt: Vec2) -> rules::Controls {
    let player = frame.predicted.player(slot);
    let is_open = |&card: &Direction| {
        let mut unplaced = player.abilities().into_iter().skip(player.locked.into());
        frame.predicted.phase() == Phase::Hunters
            || unplaced.any(|ability| ability as u8 == card as u8)
    };
    let card_at = |point| layout::card_at(point, layout::card);
    let hovered = controls.pointer().and_then(card_at).filter(is_open);
    let points = controls.device().points();
    // In a party, a click on the abilities reorders them, and any other accepts (G33).
    let is_party = frame.tuning.is_party();
    let is_on_order = |point| is_party && layout::kit_order(frame, slot).contains(point);
    let on_order = controls.pointer().is_some_and(is_on_order);
    let accepts = if is_party {
        !on_order
    } else {
        hovered.is_some()
    };
    rules::Controls {
        stick: [0, 0],
        shove: controls.held("shove") && (accepts || !points),
        ability: controls.held("ability") || (on_order && controls.clicked()),
        pick: pick(tilt).or(hovered.filter(|_| controls.pointer_moved() || controls.clicked())),
    }
}

/// The tilt that brings a body to rest at `target`, allowing for its slide.
fn towards(target: Vec2, frame: &Frame, body: &rules::Body) -> Vec2 {
    const SLIDE_FRAMES_ON_GRASS: f32 = 4.0;
    let (grip_percent, _) = frame
        .predicted
        .ground()
        .grip_and_slide_percent(&frame.tuning);
    let slide_frames =
        SLIDE_FRAMES_ON_GRASS * (frame.tuning.grip_percent as f32 / grip_percent as f32);
    let gap =
        target - layout::point(frame, body.position) - layout::offset(body.velocity) * slide_frames;
    if gap.length() < POINTER_REST {
        return Vec2::ZERO;
    }
    (gap / POINTER_RUN).clamp_length_max(1.0)
}

fn stick(tilt: Vec2) -> [i8; 2] {
    let steps = (tilt * f32::from(rules::Controls::FULL_TILT)).round();
    [steps.x as i8, steps.y as i8]
}

/// A hunch can't be taken back, so a slight or diagonal tilt picks nothing.
fn pick(tilt: Vec2) -> Option<Direction> {
    let is_clear = |&direction: &Direction| {
        let ahead = tilt.dot(layout::unit(direction));
        ahead > 0.6 && ahead > 0.82 * tilt.length()
    };
    Direction::ALL.into_iter().find(is_clear)
}
