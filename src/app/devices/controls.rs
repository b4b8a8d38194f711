//! One slot's presses, dealt out to the steps of a match.
//!
//! Frames and steps don't line up: a slow frame may hold a whole double click, and a fast one no
//! step at all. So presses wait in a queue, and each step takes only as many as it can show. A tap
//! is held for at least one step, with a released step before the next.

use std::collections::VecDeque;

use macroquad::input::MouseButton;

use super::{Bindings, Control, DeviceKind, PhoneButton};
use crate::app::gfx::{Vec2, vec2};

/// While a match is stalled, presses beyond this many are not worth playing late.
const MAX_QUEUED: usize = 32;
/// A held cursor key repeats after this many steps, and then every so many.
const REPEAT_AFTER_STEPS: u32 = 22;
const REPEAT_EVERY_STEPS: u32 = 7;
/// The left button, which a finger presses too.
pub(super) const CLICK: Control = Control::Mouse(MouseButton::Left);

/// Something that a device did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ControlEvent {
    /// A control was pressed.
    Down(Control),
    /// The left button or a finger went down again, in the same place and soon after. It comes in
    /// place of `Down`, so that it can be ignored where the first click changed what is there.
    DoubleClick,
    /// It was let go.
    Up(Control),
    /// The pointer moved to this point of the canvas.
    Pointer(Vec2),
    /// The left stick moved. Its dead zone is already removed.
    Stick(Vec2),
}

impl ControlEvent {
    /// The control that went down, if one did.
    pub fn pressed(self) -> Option<Control> {
        match self {
            Self::Down(control) => Some(control),
            Self::DoubleClick => Some(CLICK),
            Self::Up(_) | Self::Pointer(_) | Self::Stick(_) => None,
        }
    }
}

/// A finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Where it came down.
    pub start: Vec2,
    /// Where it is.
    pub at: Vec2,
}

/// What a slot is pressing in one step.
#[derive(Clone, Debug)]
pub struct Controls {
    bindings: Bindings,
    queue: VecDeque<ControlEvent>,
    /// Each with the number of steps for which it has been down.
    held: Vec<(Control, u32)>,
    /// The press of this step.
    press: Option<ControlEvent>,
    /// Whether there has been a click since play began or resumed.
    has_clicked: bool,
    /// A press that waits while its actions, held by another control, show a released step.
    waiting: Option<Control>,
    pointer: Option<Vec2>,
    pointer_moved: bool,
    stick: Vec2,
    pub(crate) device: DeviceKind,
    pub(crate) touches: Vec<Touch>,
}

impl Controls {
    /// With the default bindings, and nothing pressed.
    #[cfg(test)]
    pub fn new(actions: &[super::Action]) -> Self {
        Self::bound(Bindings::new(actions))
    }

    /// With a player's bindings.
    pub fn bound(bindings: Bindings) -> Self {
        Self {
            bindings,
            queue: VecDeque::new(),
            held: Vec::new(),
            press: None,
            has_clicked: false,
            waiting: None,
            pointer: None,
            pointer_moved: false,
            stick: Vec2::ZERO,
            device: DeviceKind::Keys,
            touches: Vec::new(),
        }
    }

    /// Queues an event for the coming steps.
    pub fn queue(&mut self, event: ControlEvent) {
        self.has_clicked |= event == ControlEvent::Down(CLICK);
        match event {
            // Its first half pressed the button that started or resumed the match.
            ControlEvent::DoubleClick if !self.has_clicked => return,
            ControlEvent::DoubleClick => self.device = DeviceKind::Mouse,
            ControlEvent::Down(control) => self.device = control.device(),
            ControlEvent::Stick(tilt) if tilt != Vec2::ZERO => self.device = DeviceKind::Pad,
            _ => {}
        }
        let full = self.queue.len() >= MAX_QUEUED;
        let is_motion = |event: &ControlEvent| {
            matches!(event, ControlEvent::Pointer(_) | ControlEvent::Stick(_))
        };
        match event {
            // Between two presses only the latest position counts.
            ControlEvent::Pointer(_) | ControlEvent::Stick(_) => {
                let same = |old: &&mut ControlEvent| {
                    std::mem::discriminant(*old) == std::mem::discriminant(&event)
                };
                match self
                    .queue
                    .iter_mut()
                    .rev()
                    .take_while(|old| is_motion(old))
                    .find(same)
                {
                    Some(old) => *old = event,
                    None => self.queue.push_back(event),
                }
            }
            ControlEvent::Down(control) if full || self.will_hold(control) => {}
            ControlEvent::DoubleClick if full || self.will_hold(CLICK) => {}
            ControlEvent::Up(control) if !self.will_hold(control) => {}
            _ => self.queue.push_back(event),
        }
    }

    /// Whether a control is down once the queue has been played.
    fn will_hold(&self, control: Control) -> bool {
        let latest = self.queue.iter().rev().find_map(|event| match *event {
            _ if event.pressed() == Some(control) => Some(true),
            ControlEvent::Up(other) if other == control => Some(false),
            _ => None,
        });
        latest.unwrap_or_else(|| self.held.iter().any(|&(other, _)| other == control))
    }

    /// Lets go of everything, and forgets what was waiting.
    pub fn release(&mut self) {
        *self = Self {
            device: self.device,
            ..Self::bound(self.bindings.clone())
        };
    }

    /// Takes up other bindings. What is held stays held.
    pub fn rebind(&mut self, bindings: Bindings) {
        self.bindings = bindings;
    }

    /// Says where a pointer is that has yet to move.
    pub fn place_pointer(&mut self, point: Vec2) {
        self.pointer.get_or_insert(point);
    }

    /// Moves on to the next step.
    pub fn step(&mut self) {
        let shown: Vec<_> = self.held.iter().map(|&(control, _)| control).collect();
        let has_waited = self.waiting.take().is_some();
        self.held.iter_mut().for_each(|(_, steps)| *steps += 1);
        (self.press, self.pointer_moved) = (None, false);
        while let Some(&event) = self.queue.front() {
            match event {
                // A press is made where the pointer and stick were at that moment.
                _ if self.press.is_some() => break,
                ControlEvent::Pointer(point) => {
                    (self.pointer, self.pointer_moved) = (Some(point), true)
                }
                ControlEvent::Stick(tilt) => self.stick = tilt,
                ControlEvent::Up(control) => self.held.retain(|&(other, _)| other != control),
                ControlEvent::Down(_) | ControlEvent::DoubleClick => {
                    let control = event.pressed().unwrap_or(CLICK);
                    if !has_waited && shown.iter().any(|&other| self.overlap(control, other)) {
                        self.waiting = Some(control);
                        break;
                    }
                    tracing::debug!(device = ?control.device(), "a step takes a press");
                    self.held.push((control, 0));
                    self.press = Some(event);
                }
            }
            self.queue.pop_front();
        }
    }

    /// Whether two controls do the same thing.
    fn overlap(&self, one: Control, other: Control) -> bool {
        let both = |controls: &[Control]| controls.contains(&one) && controls.contains(&other);
        one == other || self.bindings.iter().any(|(_, controls)| both(controls))
    }

    /// For how many steps before this one the action has been held.
    fn held_steps(&self, action: &str) -> Option<u32> {
        let (bound, on_phone) = (self.bindings.of(action), PhoneButton::named(action));
        let does_it = |control| bound.contains(&control) || control == Control::Phone(on_phone);
        let held = self.held.iter().filter(|&&(control, _)| does_it(control));
        let resting = self.waiting.is_some_and(does_it);
        held.map(|&(_, steps)| steps).min().filter(|_| !resting)
    }

    /// Whether the action is held.
    pub fn held(&self, action: &str) -> bool {
        self.held_steps(action).is_some()
    }

    /// Whether the action began in this step. At most one control goes down in a step.
    pub fn pressed(&self, action: &str) -> bool {
        self.held_steps(action) == Some(0)
    }

    /// [`pressed`](Self::pressed), and again and again while it is held.
    pub fn repeated(&self, action: &str) -> bool {
        let late = self
            .held_steps(action)
            .and_then(|steps| steps.checked_sub(REPEAT_AFTER_STEPS));
        self.pressed(action) || late.is_some_and(|steps| steps.is_multiple_of(REPEAT_EVERY_STEPS))
    }

    /// Whether the left button or a finger went down in this step, whatever the bindings.
    pub fn clicked(&self) -> bool {
        self.press.and_then(ControlEvent::pressed) == Some(CLICK)
    }

    /// Whether that was the second half of a double click.
    pub fn double_clicked(&self) -> bool {
        self.press == Some(ControlEvent::DoubleClick)
    }

    /// The pointer on the canvas, if the slot has one.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Whether the pointer moved in this step.
    pub fn pointer_moved(&self) -> bool {
        self.pointer_moved
    }

    /// The stick if it is tilted, or else the actions for left, right, up and down.
    pub fn direction(&self, actions: [&str; 4]) -> Vec2 {
        let [left, right, up, down] = actions.map(|action| f32::from(self.held(action)));
        if self.stick == Vec2::ZERO {
            vec2(right - left, down - up).normalize_or_zero()
        } else {
            self.stick
        }
    }

    /// What the player last used.
    pub fn device(&self) -> DeviceKind {
        self.device
    }

    /// The fingers on the screen.
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::prelude::{Key, KeyCode};

    const CONTROLS: [Control; 3] = [CLICK, Key(KeyCode::Space), Key(KeyCode::E)];
    use crate::app::devices::Action;

    const ACTIONS: &[Action] = &[
        Action::new("swing", &[CONTROLS[0], CONTROLS[1]]),
        Action::new("use", &[CONTROLS[2]]),
    ];

    proptest! {
        /// 0 to 2 flip a control, and 3 is a step.
        #[test]
        fn every_press_is_one_rising_edge(script in prop::collection::vec(0..4_usize, 0..30)) {
            let mut controls = Controls::new(ACTIONS);
            let (mut down, mut presses, mut edges, mut before) = ([false; 3], [0; 2], [0; 2], [false; 2]);
            for index in script.into_iter().chain([3; 64]) {
                if let Some(&control) = CONTROLS.get(index) {
                    down[index] ^= true;
                    presses[index / 2] += u32::from(down[index]);
                    controls.queue(if down[index] { ControlEvent::Down(control) } else { ControlEvent::Up(control) });
                    continue;
                }
                controls.step();
                for (action, name) in ["swing", "use"].into_iter().enumerate() {
                    let rose = controls.held(name) && !before[action];
                    prop_assert_eq!(rose, controls.pressed(name));
                    edges[action] += u32::from(rose);
                    before[action] = controls.held(name);
                }
            }
            prop_assert_eq!(edges, presses);
            prop_assert_eq!(before, [down[0] || down[1], down[2]]);
        }
    }

    #[test]
    fn a_click_is_made_where_the_pointer_was_then() {
        let mut controls = Controls::new(ACTIONS);
        for event in [
            ControlEvent::Pointer(Vec2::X),
            ControlEvent::Down(CLICK),
            ControlEvent::Up(CLICK),
            ControlEvent::Pointer(Vec2::Y),
        ] {
            controls.queue(event);
        }
        controls.step();
        assert_eq!(
            (controls.clicked(), controls.pointer()),
            (true, Some(Vec2::X))
        );
        controls.step();
        assert_eq!(
            (controls.held("swing"), controls.pointer()),
            (false, Some(Vec2::Y))
        );
    }

    #[test]
    fn a_full_queue_never_leaves_a_control_stuck() {
        let mut controls = Controls::new(ACTIONS);
        for _ in 0..1000 {
            for event in [
                ControlEvent::Down(CLICK),
                ControlEvent::Pointer(Vec2::X),
                ControlEvent::Up(CLICK),
            ] {
                controls.queue(event);
            }
        }
        assert!(controls.queue.len() <= MAX_QUEUED + 3);
        (0..100).for_each(|_| controls.step());
        assert!(!controls.held("swing"));
    }
}
