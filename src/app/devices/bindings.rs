//! A game's named actions, and the controls that do them.

use super::seating::is_on_the_right;
use super::{Control, DeviceKind, PhoneButton};

/// Something that a player can do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Its name in the code, the settings file and the translations.
    pub name: &'static str,
    /// The controls that do it unless the player chooses others.
    pub defaults: &'static [Control],
    role: Option<&'static str>,
}

impl Action {
    /// An action of every role.
    pub const fn new(name: &'static str, defaults: &'static [Control]) -> Self {
        Self {
            name,
            defaults,
            role: None,
        }
    }

    /// An action of one role only, which may share a control with another role's.
    #[must_use]
    pub const fn role(self, role: &'static str) -> Self {
        Self {
            role: Some(role),
            ..self
        }
    }
}

/// One game's actions as a player has bound them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Action, Vec<Control>)>);

impl Bindings {
    /// The defaults.
    pub fn new(actions: &[Action]) -> Self {
        Self(
            actions
                .iter()
                .map(|action| (*action, action.defaults.to_vec()))
                .collect(),
        )
    }

    /// Each action with its controls.
    pub fn iter(&self) -> impl Iterator<Item = (&Action, &[Control])> {
        self.0
            .iter()
            .map(|(action, controls)| (action, &controls[..]))
    }

    /// The controls of an action.
    pub fn of(&self, action: &str) -> &[Control] {
        self.iter()
            .find(|(known, _)| known.name == action)
            .map_or(&[], |(_, controls)| controls)
    }

    /// Gives an action these controls and no others.
    pub fn set(&mut self, action: &str, controls: Vec<Control>) {
        if let Some(entry) = self.0.iter_mut().find(|(known, _)| known.name == action) {
            entry.1 = controls;
        }
    }

    /// Makes `control` the action's only one on its device. In a game that `splits_keyboard`
    /// between two players, each side of the keyboard is a device of its own.
    pub fn rebind(&mut self, action: &str, control: Control, splits_keyboard: bool) {
        let place = |control: Control| {
            (
                control.device(),
                splits_keyboard && is_on_the_right(control),
            )
        };
        let others = self
            .of(action)
            .iter()
            .filter(|&&other| place(other) != place(control));
        self.set(action, others.copied().chain([control]).collect());
    }

    /// Another action that `control` does at the same time as this one. The defaults share some on
    /// purpose, and those are no conflict.
    pub fn conflict(&self, action: &Action, control: Control) -> Option<&Action> {
        let clashes = |other: &Action| {
            let apart = action
                .role
                .zip(other.role)
                .is_some_and(|(one, another)| one != another);
            let meant = action.defaults.contains(&control) && other.defaults.contains(&control);
            other.name != action.name && !apart && !meant
        };
        let found = self
            .iter()
            .find(|(other, controls)| controls.contains(&control) && clashes(other));
        found.map(|(other, _)| other)
    }

    /// The same without the controls that a slot can't reach, and those of `device` first.
    #[must_use]
    pub fn within(&self, reaches: impl Fn(Control) -> bool, device: DeviceKind) -> Self {
        let device = if device == DeviceKind::Touch {
            DeviceKind::Mouse
        } else {
            device
        };
        let mut reached = self.clone();
        for (action, controls) in &mut reached.0 {
            controls.push(Control::Phone(PhoneButton::named(action.name)));
            controls.retain(|&control| reaches(control));
            controls.sort_by_key(|control| control.device() != device);
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::prelude::{Key, KeyCode, Pad, PadButton};

    #[test]
    fn only_actions_of_one_role_conflict() {
        const JUMP: Action =
            Action::new("jump", &[Key(KeyCode::J), Pad(PadButton::South)]).role("cat");
        const HISS: Action = Action::new("hiss", &[Key(KeyCode::H)]).role("cat");
        const BARK: Action = Action::new("bark", &[Key(KeyCode::B)]).role("dog");
        let mut bindings = Bindings::new(&[JUMP, HISS, BARK]);
        bindings.rebind("jump", Key(KeyCode::B), false);
        assert_eq!(
            bindings.of("jump"),
            [Pad(PadButton::South), Key(KeyCode::B)]
        );
        assert_eq!(bindings.conflict(&JUMP, Key(KeyCode::B)), None);
        bindings.rebind("jump", Key(KeyCode::H), false);
        assert_eq!(bindings.conflict(&JUMP, Key(KeyCode::H)), Some(&HISS));
    }
}
